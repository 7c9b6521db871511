"""What the router is shown of the world, and what it makes of a line."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from endless_gm.schema.brief import Line
from endless_gm.schema.commands import Command, Help, Intent, Ref
from endless_gm.schema.view import Noun

Where = Literal[
    "hero",
    "present",
    "carried",
    "ground",
    "stock",
    "theirs",
    "feature",
    "exit",
    "here",
    "far",
    "absent",
    "ability",
    "lesson",
    "faction",
    "nook",
]
Key = tuple[str, str]  # a kind and an id; for an item its definition, which outlasts stacking


@dataclass(frozen=True)
class Referent:
    """Something that words can point at."""

    ref: Ref
    key: Key
    where: Where
    noun: Noun
    names: tuple[str, ...]
    description: str = ""
    traits: frozenset[str] = (
        frozenset()
    )  # "alive", "hostile", "weapon", "use:eat", "feat:climb", "way:north"...
    link: str = ""  # an item's holder, an absent person's home, the place behind a door


@dataclass(frozen=True)
class Subject:
    """A topic that someone here can be asked about."""

    id: str
    label: str
    tags: tuple[str, ...]
    proof: tuple[str, ...]
    answer: str  # what they would say; a question that quotes it finds it
    fresh: bool  # worth asking next


@dataclass(frozen=True)
class Errand:
    """One way to help with a trouble that the hero knows of."""

    command: Help
    label: str
    cues: tuple[str, ...]
    here: bool  # it can be done on this spot
    near: bool
    party: str  # whom it is done with, if anyone
    skill: str
    takes_goods: bool
    coins: int


@dataclass(frozen=True)
class Surroundings:
    referents: tuple[Referent, ...]
    subjects: Mapping[str, tuple[Subject, ...]]  # by actor
    scenery: tuple[str, ...]  # sentences that describe the place
    in_fight: bool
    came_from: str
    minute: int
    coins: int
    crowd: tuple[str, ...] = ()  # words for one of it
    errands: tuple[Errand, ...] = ()
    tags: tuple[str, ...] = ()  # what kind of place it is
    alight: tuple[str, ...] = ()  # what has been set on fire here


@dataclass(frozen=True)
class Question:
    line: Line
    about: str = ""  # the words to route again once it is answered
    options: tuple[Referent, ...] = ()
    settled: tuple[Key, ...] = ()  # earlier answers about the same words
    readings: tuple[tuple[str, Intent], ...] = ()  # to choose from: each in words, and its intent
    intent: Intent | None = None  # that the words are to be read as


@dataclass(frozen=True)
class Routed:
    """Commands to resolve, or a question back, or the name of an out-of-game answer."""

    intent: Intent
    commands: tuple[Command, ...] = ()
    question: Question | None = None
    aside: str = ""
    argument: str = ""
    mentioned: tuple[Key, ...] = field(default=())
    rivals: tuple["Routed", ...] = ()  # readings that are about as likely
    understood: tuple[Line, ...] = ()
    alternatives: tuple[Intent, ...] = ()  # for a correction
    guessed: bool = False  # it is the classifier's reading, and not the rules'
