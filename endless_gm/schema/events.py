"""What the stages of a turn tell each other."""

from dataclasses import dataclass

from endless_gm.schema.brief import Brief, Interception, Told
from endless_gm.schema.commands import Command
from endless_gm.schema.log import Entry
from endless_gm.schema.model import Usage
from endless_gm.schema.prompts import Prompt
from endless_gm.schema.routing import Routed
from endless_gm.schema.rulings import Outcome, Picks
from endless_gm.schema.turn import Turn


@dataclass(frozen=True)
class Event:
    pass


@dataclass(frozen=True)
class InputReceived(Event):
    line: str | None  # None opens the story


@dataclass(frozen=True)
class CommandRouted(Event):
    commands: tuple[Command, ...]
    readings: tuple[Routed, ...] = ()  # for the model to choose from; the first has these commands


@dataclass(frozen=True)
class AsideRouted(Event):
    """A question back, or something out of the game: it takes no time."""

    routed: Routed


@dataclass(frozen=True)
class RetellingAsked(Event):
    hint: str


@dataclass(frozen=True)
class OutcomeRolled(Event):
    outcome: Outcome


@dataclass(frozen=True)
class LoreGathered(Event):
    brief: Brief


@dataclass(frozen=True)
class PromptBuilt(Event):
    prompt: Prompt | None  # None where no model is asked


@dataclass(frozen=True)
class ReplyChunk(Event):
    text: str


@dataclass(frozen=True)
class ReplyEnded(Event):
    usage: Usage | None = None


@dataclass(frozen=True)
class RulingsAccepted(Event):
    picks: Picks


@dataclass(frozen=True)
class TurnCommitted(Event):
    brief: Brief
    told: tuple[Told, ...]
    entry: Entry
    shown: str  # the prose that appears at once
    outcome: Outcome | None  # None for a retelling


@dataclass(frozen=True)
class SentenceAccepted(Event):
    text: str  # with the space or paragraph break that goes before it
    model_text: str = ""


@dataclass(frozen=True)
class Intercepted(Event):
    interception: Interception


@dataclass(frozen=True)
class ProseEnded(Event):
    pass


@dataclass(frozen=True)
class Consulted(Event):
    """The prompt of an answer out of the story, and what a model made of it."""

    prompt: Prompt | None
    reply: str | None = None  # None where no model was asked
    shown: str = ""
    stopped: Interception | None = None


@dataclass(frozen=True)
class Answered(Event):
    entry: Entry
    keep: bool = False  # in the transcript


@dataclass(frozen=True)
class TurnFinished(Event):
    turn: Turn
