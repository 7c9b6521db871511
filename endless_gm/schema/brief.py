"""The brief: all that a narrator, plain or model, is given to tell one turn."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from endless_gm.schema.facts import Roll
from endless_gm.schema.people import Persona
from endless_gm.schema.rulings import Menu
from endless_gm.schema.view import Noun, Person, View

Slot = str | tuple[Noun, ...]
Mode = Literal["refusal", "combat", "trade", "talk", "explore"]  # the first that fits a turn wins
Tone = Literal["good", "bad", "info", "notable"]
Tier = Literal["core", "brief", "full"]


@dataclass(frozen=True)
class Line:
    """Something to say, not yet in words. The key finds its phrases, dropping dotted parts until one exists."""

    key: str
    slots: Mapping[str, Slot] = field(default_factory=dict)
    own: tuple[str, ...] = ()  # the actor's own phrases, used in place of the module's
    choices: Mapping[str, tuple[str, ...]] = field(
        default_factory=dict
    )  # slots to fill with a fresh one of these
    speech: tuple[tuple[str, ...], ...] = ()  # what may be said: a later group, once the earlier are used up
    roll: Roll | None = None
    secret: bool = False

    def nouns(self, slot: str) -> tuple[Noun, ...]:
        value = self.slots.get(slot, ())
        return () if isinstance(value, str) else value


@dataclass(frozen=True)
class Told:
    line: Line
    text: str
    new_paragraph: bool


@dataclass(frozen=True)
class Chip:
    text: str
    tone: Tone


@dataclass(frozen=True)
class Interception:
    rule: str
    text: str


@dataclass(frozen=True)
class LoreHit:
    id: str
    title: str
    text: str
    score: float
    tier: Tier
    tags: tuple[str, ...] = ()  # those that fired


@dataclass(frozen=True)
class Speaker:
    person: Person
    voice: str
    persona: Persona
    backstory: str
    mood: str
    notices: tuple[Line, ...]
    mind: tuple[str, ...]
    memories: tuple[str, ...]
    canon: tuple[str, ...]
    taboo: tuple[str, ...]
    earlier_lines: int  # of this conversation
    heard: tuple[tuple[str, str], ...] = ()  # earlier lines of the player's, each with its answer


@dataclass(frozen=True)
class Offstage:
    """What the module holds but this turn does not, so that the validator can tell a leak from a word."""

    people: tuple[str, ...]
    items: tuple[str, ...]
    places: tuple[str, ...]


@dataclass(frozen=True)
class Brief:
    mode: Mode
    words: str  # the player's: a claim, never a fact
    view: View
    lines: tuple[Line, ...]
    speaker: Speaker | None
    offstage: Offstage
    menus: tuple[tuple[Menu, Noun], ...] = ()
    lore: tuple[LoreHit, ...] = ()
    history: tuple[str, ...] = ()  # public gists of recent turns
    so_far: tuple[str, ...] = ()  # the Archivist's
    lately: str = ""  # what the model wrote in the last few turns
    passed_over: tuple[tuple[LoreHit, str], ...] = ()  # lore that was found and not taken, and why
    hint: str = ""
    note: str = ""  # the player's standing note on style
    length: str = "normal"
    overrides: Mapping[str, str] = field(default_factory=dict)  # prompt block -> plain text in its stead
