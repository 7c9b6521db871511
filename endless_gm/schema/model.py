"""The small interface between the game and any model, and the catalogue of models to download."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from endless_gm.schema.base import Definition

Voice = Literal["plain", "anchored", "free"]
Role = Literal["system", "user", "assistant"]


@dataclass(frozen=True)
class Message:
    role: Role
    content: str


@dataclass(frozen=True)
class Sampling:
    temperature: float = 0.7
    top_k: int = 20
    top_p: float = 0.8
    repeat_penalty: float = 1.1


@dataclass(frozen=True)
class Gearing:
    """How a local model is run. What is left at None is chosen by rule of thumb."""

    threads: int | None = None
    reading_threads: int | None = None
    batch: int | None = None
    flash_attention: bool | None = None


@dataclass(frozen=True)
class Leaning:
    """After one of some words, the next is likelier to be one of these, or if `away`, less likely."""

    after: tuple[str, ...]
    words: tuple[str, ...]
    away: bool = False


@dataclass(frozen=True)
class Request:
    messages: tuple[Message, ...]
    schema: dict[str, Any]
    max_tokens: int
    seed: int
    shunned: tuple[str, ...] = ()  # words not to sample, where the back end can see to that
    shunned_first: tuple[str, ...] = ()  # likewise, for the first word alone
    leanings: tuple[Leaning, ...] = ()  # likewise; the first that fits is used
    lead: str = ""  # what the schema makes the narration begin with; a server has to be asked


def flat_schema(fields: dict[str, Any]) -> dict[str, Any]:
    """An object with these fields and no others, all required: the form that every back end can follow."""
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


@dataclass(frozen=True)
class Rendered:
    """Messages as the model will read them."""

    text: str
    tokens: int


@dataclass(frozen=True)
class Usage:
    tokens_read: int  # those that were not in the cache
    reply_tokens: int


@dataclass(frozen=True)
class ModelInfo:
    name: str
    parameters: int
    context: int
    gpu_layers: int = 0
    host: str = ""  # of a server
    device: str = ""  # the GPU, with the share of the model that is on it
    warning: str = ""  # for the player, once


class ModelFault(Exception):
    """The model failed. The message is for the player."""


class Meter(Protocol):
    def count(self, texts: Sequence[str]) -> list[int]: ...

    def render(self, messages: Sequence[Message]) -> Rendered: ...


class Estimate:
    """Stands in for a tokenizer where there is none to hand."""

    def count(self, texts: Sequence[str]) -> list[int]:
        return [math.ceil(len(text.encode()) / 3.8) for text in texts]

    def render(self, messages: Sequence[Message]) -> Rendered:
        text = "\n\n".join(f"[{message.role}]\n{message.content}" for message in messages)
        return Rendered(text, self.count([text])[0])


class Model(Meter, Protocol):
    """Any call may raise ModelFault."""

    def ready(self, *, wait: bool) -> ModelInfo | None:
        """None while it is still loading."""

    def prime(self, messages: Sequence[Message]) -> None:
        """Starts reading a prompt's beginning, and returns at once."""

    def prepare(self, requests: Sequence[Request]) -> None:
        """Starts on replies that may soon be asked for, and returns at once. Any other call breaks it off."""

    def reply(self, request: Request) -> Iterator[str | Usage]: ...

    def cancel(self) -> None:
        """Ends the reply in progress. Safe from any thread."""

    def close(self) -> None: ...


class Offer(Definition):
    title: str
    repo: str
    file: str  # its name in models/, and in the repository unless it is converted here
    convert: bool = False
    download_gb: float
    disk_gb: float
    needs_gpu: bool = False
    needs_memory_gb: float = 0
    offered: bool = True  # on the ladder that a first launch walks down
    sampling: Sampling = Sampling()


Catalogue = dict[str, Offer]
