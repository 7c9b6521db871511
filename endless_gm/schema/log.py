"""What a save keeps of each turn: the journal that undoes and replays it, and the transcript."""

from dataclasses import dataclass

from endless_gm.schema.brief import Chip
from endless_gm.schema.commands import Command
from endless_gm.schema.rulings import Picks, Status


@dataclass(frozen=True)
class LoggedTurn:
    number: int
    commands: tuple[Command, ...]
    rulings: Picks
    digest: str


@dataclass(frozen=True)
class Entry:
    """One exchange of the transcript."""

    turn: int
    input: str | None
    status: Status
    narration: str
    chips: tuple[Chip, ...] = ()
    model_text: str = ""
    gist: str = ""  # its public part, for prompts
    edited: bool = False  # the player wrote its narration, so no prompt takes that as fact


@dataclass(frozen=True)
class Cover:
    """What a list of saves shows of one, without loading it."""

    module: str = ""
    title: str = ""
    hero: str = ""
    role: str = ""
    level: int = 1
    alive: bool = True
    place: str = ""
    place_id: str = ""
    painting: str = ""
    minute: int = 0
    weather: str = ""
    turn: int = 0
    tags: tuple[str, ...] = ()  # the place's


@dataclass(frozen=True)
class Edition:
    """A save's copy of its module, in force from this turn."""

    turn: int
    text: str  # JSON
    stamp: str  # of the core that it was made with
