"""The world as the hero has it before them. Plain values, for prose, prompts and panels."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from endless_gm.schema.people import Pronouns


@dataclass(frozen=True)
class Noun:
    """Enough grammar to put a thing in a sentence."""

    name: str
    id: str = ""
    short: str = ""
    plural: str = ""
    article: Literal["a", "some", "none"] = "a"
    pronouns: Pronouns | Literal["you"] = "it"
    count: int = 1
    ordinal: str = ""  # tells it from others of its name
    note: str = ""  # a price, a direction


@dataclass(frozen=True)
class Thing:
    id: str
    definition: str
    noun: Noun
    state: str
    detail: str  # its numbers, in a few words
    aura: str
    glow: str | None
    category: str = ""
    description: str = ""
    verb: str = ""  # what can be done with it, besides looking and dropping


@dataclass(frozen=True)
class Status:
    id: str
    name: str
    rounds: int
    boon: bool


@dataclass(frozen=True)
class Person:
    id: str
    definition: str
    noun: Noun
    role: str
    description: str
    doing: str
    attitude: str  # in words
    condition: str
    hp: int
    max_hp: int
    hostile: bool
    speaks: bool
    follows: bool
    conditions: tuple[Status, ...] = ()
    portrait: Mapping[str, str] = field(default_factory=dict)
    mood: str = "calm"  # as a portrait shows it
    sells: bool = False

    @property
    def alive(self) -> bool:
        return self.condition != "dead"


@dataclass(frozen=True)
class Piece:
    """A fighter on the board."""

    person: Person
    ally: bool
    zone: str
    formation: str
    notes: tuple[str, ...]


@dataclass(frozen=True)
class Way:
    id: str
    name: str
    noun: Noun
    open: bool


@dataclass(frozen=True)
class Scene:
    id: str
    name: str
    noun: Noun
    within: tuple[str, ...]
    description: str
    senses: tuple[str, ...]
    painting: str
    indoors: bool
    dark: bool
    minute: int
    day: int
    part_of_day: str
    weather: str
    people: tuple[Person, ...]
    things: tuple[Thing, ...]
    features: tuple[Noun, ...]
    ways: tuple[Way, ...]
    in_fight: bool
    season: str = ""
    occasion: str = ""  # a festival, and how the place is faring
    tags: tuple[str, ...] = ()
    fortune: str = ""
    mood: str = ""
    sound: str = ""


@dataclass(frozen=True)
class Talent:
    """An ability, a perk, or something to learn."""

    id: str
    name: str
    description: str
    cost: int = 0
    spent: str = ""  # why it cannot be used now


@dataclass(frozen=True)
class Progress:
    level: int
    xp: int
    next_at: int | None
    choices: int
    lessons: tuple[Talent, ...]


@dataclass(frozen=True)
class Reading:
    """Of a meter."""

    id: str
    name: str
    value: int
    most: int
    stage: str
    description: str


@dataclass(frozen=True)
class Sheet:
    person: Person
    coins: int
    purse: str  # the coins, with their name
    things: tuple[Thing, ...]
    stats: tuple[tuple[str, int], ...]
    skills: tuple[tuple[str, int], ...]
    hidden: bool
    defence: int
    vigour: tuple[int, int]  # now, and at most
    ceiling: int  # to which healing can reach
    wounds: tuple[str, ...]
    progress: Progress
    abilities: tuple[Talent, ...]
    perks: tuple[Talent, ...]
    grace: tuple[int, int]  # the game master's budget for rulings
    saves: tuple[int, int, int] | None  # while dying: won, lost, and how many settle it
    readied: str
    meters: tuple[Reading, ...] = ()


@dataclass(frozen=True)
class Stall:
    """A merchant who will deal with the hero. Each thing comes with its price."""

    merchant: Person
    wares: tuple[tuple[Thing, int], ...]
    offers: tuple[tuple[Thing, int], ...]


@dataclass(frozen=True)
class Matter:
    id: str
    title: str
    status: str
    note: str
    ways: tuple[tuple[str, str], ...] = ()  # what to type, and what it takes


@dataclass(frozen=True)
class Note:
    """An entry on a person, a faction or a rumour."""

    title: str
    about: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Learned:
    standing: tuple[Note, ...]
    people: tuple[Note, ...]
    rumours: tuple[Note, ...]
    news: tuple[Note, ...] = ()
    town: tuple[Note, ...] = ()  # how the one that the hero is in is doing
    bounty: str = ""


@dataclass(frozen=True)
class MapPlace:
    id: str
    name: str
    noun: Noun
    label: str
    at: tuple[int, int] | None
    visited: bool
    links: tuple[str, ...]
    barred: tuple[str, ...]
    town: bool = False
    troubled: bool = False
    here: bool = False


@dataclass(frozen=True)
class Walker:
    """Someone on a map: at a place, or this far on the way to another."""

    name: str
    at: str
    to: str = ""
    percent: int = 0


@dataclass(frozen=True)
class View:
    scene: Scene
    sheet: Sheet
    matters: tuple[Matter, ...]
    map: tuple[MapPlace, ...]
    board: tuple[Piece, ...]
    learned: Learned
    land: tuple[MapPlace, ...] = ()
    walkers: tuple[Walker, ...] = ()
