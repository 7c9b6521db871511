"""The shape of data/prompts: prompt blocks, and the validator's word lists and patterns."""

from dataclasses import dataclass

from endless_gm.schema.base import Definition, Texts
from endless_gm.schema.brief import Mode
from endless_gm.schema.model import Request, Role, Voice


class BlockDef(Definition):
    text: str  # a Jinja template; a block that comes out empty is left out
    answer: str = ""  # makes it a worked example, with this as the reply's narration
    telltales: Texts = ()  # words of the example that are a leak if they turn up in play
    role: Role = "user"
    voices: tuple[Voice, ...] = ("anchored", "free")
    modes: tuple[Mode, ...] = ()  # empty: every mode
    worth: int | None = None  # the least goes first when over budget; None is never dropped
    stable: bool = False  # does not depend on the player's line, so it can be read ahead


class Event(Definition):
    """Something that prose may assert only when the turn's facts bear it out."""

    rule: str
    patterns: Texts
    true_if: Texts = ()  # beginnings of line keys
    only_if: Texts = ()  # it is checked only in turns with such a line


class Checks(Definition):
    macros: dict[str, str]
    events: dict[str, Event]
    assistant: Texts
    hedges: str
    acting: str
    speaking: str
    valuables: Texts
    skies: dict[str, tuple[int, int]]
    similes: str
    backstory: tuple[str, ...]
    sequels: str
    rooms: Texts
    being_there: Texts
    turns: str
    not_names: tuple[str, ...]
    plain_capitals: Texts
    essential: Texts
    told_by: dict[str, str]


class Prompts(Definition):
    modes: dict[str, str]  # whole prompts for calls outside a turn of the story
    cpu_budget: int
    gpu_budget: int
    reply_tokens: dict[Voice, int]
    spare_sentences: dict[str, int]  # for each length: beyond those that the facts need
    free_voice_parameters: int
    continuation: str
    shunned: Texts
    unfitting: dict[str, str]
    shunned_first: dict[str, str]
    grounding: dict[str, str]
    blocks: dict[str, BlockDef]


@dataclass(frozen=True)
class Block:
    name: str
    text: str
    tokens: int
    dropped: bool = False


@dataclass(frozen=True)
class Prompt:
    request: Request
    text: str
    tokens: int
    budget: int
    blocks: tuple[Block, ...]
    lead: str  # the words that the reply's narration is forced to begin with
