"""The shape of the player's settings.yaml, and of what an audition leaves beside it."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from endless_gm.schema.base import Definition, Natural, Percent, Texts
from endless_gm.schema.model import Sampling, Voice

Tier = Literal["narration", "characters", "background"]
Length = Literal["short", "normal", "long"]


class Tuning(Definition):
    """What is left out stays as the catalogue has it."""

    temperature: Annotated[float, Field(ge=0, le=2)] | None = None
    top_k: Annotated[int, Field(ge=1, le=1000)] | None = None
    top_p: Annotated[float, Field(gt=0, le=1)] | None = None
    repeat_penalty: Annotated[float, Field(ge=1, le=2)] | None = None

    def over(self, sampling: Sampling) -> Sampling:
        return replace(sampling, **self.model_dump(exclude_none=True))


class Settings(Definition):
    sampling: Tuning = Tuning()
    tiers: dict[Tier, Texts] = {}  # each in fallback order
    most_server_calls: Natural | None = None  # while the game is open
    server_timeout: Annotated[float, Field(gt=0, le=600)] = 60  # seconds of silence
    prompts: dict[str, str] = {}  # block -> plain text in its stead


class Trial(Definition):
    """How a model did in one voice."""

    turns: int
    clean: int  # told in its own words, with nothing stopped or left out
    seconds: float  # for a turn, at the median
    tokens_a_second: float


class Audition(Definition):
    trials: dict[Voice, Trial]
    voice: Voice


class Comfort(Definition):
    """What the window's settings page keeps."""

    text_percent: Annotated[int, Field(ge=80, le=200)] = 100
    theme: Literal["dark", "light", "contrast"] = "dark"
    motion: bool = True
    full_screen: bool = False
    ambience: Percent = 50
    cues: Percent = 50
    hints: bool = True
    taught: Texts = ()  # the hints that have been shown
    model: str | None = None  # last chosen on the Models page
    voice: Literal["auto"] | Voice | None = None
    packs: dict[str, bool] = {}  # an art pack's address -> whether it may be fetched
