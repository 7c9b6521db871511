"""Towns, and the tables from which the land beyond the written one is made.

In a table's places, {name} is the region's town, {direction} a road's side, and [one|other] a choice.
"""

from typing import Annotated

from pydantic import Field

from endless_gm.schema.base import Definition, Natural, Percent, Positive, Text, Texts
from endless_gm.schema.definitions import Direction, LoreDef, PlaceDef, Then

Places = Annotated[tuple[PlaceDef, ...], Field(min_length=1)]
Some = Annotated[Texts, Field(min_length=1)]


class TownDef(Definition):
    name: Text
    centre: str
    people: Positive  # besides its written ones
    roads: Texts = ()  # towns that it trades with
    troubles: Texts = ()  # that it has when the story begins


class Encounter(Definition):
    """Met on arriving, after a stretch of a journey."""

    tell: Text
    then: Then = Then()
    weight: Positive = 10
    ring: Natural = 0  # the fewest regions from the written land
    night: bool | None = None  # None: at any hour


class Biome(Definition):
    name: Text  # "the {name} Moors"
    roads: Annotated[tuple[PlaceDef, ...], Field(min_length=4)]
    crossings: Places
    lots: Texts = ()  # that its towns may have, beyond those that all do
    encounters: tuple[Encounter, ...] = ()


class Ruin(Definition):
    place: PlaceDef
    lore: LoreDef


class Custom(Definition):
    """What sets one town apart."""

    sight: Text  # added to its centre
    lore: Text  # as anyone there would explain it
    tags: Texts = ()


class Land(Definition):
    starts: Some  # of towns' names
    ends: Some
    qualifiers: Some  # "Upper", for when those run out
    biomes: Annotated[dict[str, Biome], Field(min_length=1)]
    lots: dict[str, Places]  # each kind of place in a town, in several versions
    always: Some  # the lots that every town has, its centre first
    customs: Annotated[tuple[Custom, ...], Field(min_length=1)]
    ruins: Annotated[tuple[Ruin, ...], Field(min_length=1)]
    dungeons: dict[str, Some] = {}  # one of the module's -> names for others like it
    dungeon_percent: Percent = 35
    people: tuple[Positive, Positive] = (20, 40)
    road_minutes: tuple[Positive, Positive] = (90, 180)


class Windfall(Definition):
    """Something that pacing may leave lying where the hero is."""

    fits: Some  # tags of places
    tell: Text
    item: str


class Folk(Definition):
    """What the unwritten people of any town are made from."""

    actors: Some
    surnames: Some
    looks: dict[str, Some] = {}  # part of a portrait -> its choices; "he.beard" is for one pronoun
    wanderer: str | None = None  # the actor who goes from town to town
    windfalls: tuple[Windfall, ...] = ()
    encounters: tuple[Encounter, ...] = ()  # on the written land's roads


class Nook(Definition):
    """A small place that is there once somebody looks for it. Its aliases are the words that ask for it."""

    fits: Some  # tags of the places that might have one
    direction: Direction | None = "in"
    percent: Percent = 100  # of those that do
    place: PlaceDef
    dressings: Annotated[dict[str, Text], Field(min_length=1)]  # one is added to its description
