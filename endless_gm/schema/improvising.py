"""A module's ordinary scenery, and the effects that an improvised act can have."""

from typing import Annotated, Literal

from pydantic import Field

from endless_gm.schema.base import Definition, Dice, Natural, Text, Texts
from endless_gm.schema.combat import Inflicts

Property = Literal[
    "flammable", "burning", "breakable", "heavy", "portable", "climbable", "liquid", "loose", "loud", "sharp",
    "slippery", "cord", "cloth", "hollow", "edible", "alive",
]  # fmt: skip
EffectKind = Literal[
    "ignite", "douse", "break", "cut", "move", "block", "mend", "tidy", "mark", "soak", "slick", "snare", "stash",
    "perch", "shelter", "distract", "blind", "trip", "pelt", "tie", "disguise", "signal", "amuse", "stunt",
    "contest",
    "disarm",
]  # fmt: skip


class Stuff(Definition):
    """Things of no value that are there when asked for. A real thing with such a name has these properties too."""

    names: Annotated[Texts, Field(min_length=1)]
    are: tuple[Property, ...] = ()
    found: Texts = ()  # places' tags, "indoors", "outdoors", "underground" or "anywhere"; empty: only if described


class EffectDef(Definition):
    name: Text  # completes "Try to ..."
    cues: Texts = ()  # words that ask for it, anywhere in the line
    skill: str
    difficulty: int = 10
    suits: tuple[Property, ...] = ()  # with none of these to hand it is harder
    needs: tuple[Property, ...] = ()  # of the things named, it is done to one that has one of these
    inflicts: Inflicts = {}  # on an enemy
    grants: Inflicts = {}  # on the hero, in a fight
    damage: Dice | None = None
    lasts: Natural = 0  # minutes for which the place shows it
    offence: Literal["Damaged", "Pranked", "Burned", "Assaulted"] | None = None  # to those who mind
    cost: Literal["hurt", "noise", "exposed"] = "noise"  # of a near miss
    instead: tuple[EffectKind, ...] = ()  # what else a game master might make of the same act


class Improvising(Definition):
    stuff: dict[str, Stuff] = {}
    effects: dict[EffectKind, EffectDef] = {}
