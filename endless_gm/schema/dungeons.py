"""The parts from which a dungeon is generated. A room here is a place with no exits yet."""

from typing import Annotated

from pydantic import Field

from endless_gm.schema.base import Definition, Named, Positive, Text, Texts
from endless_gm.schema.definitions import Exit, PlaceDef, Trap

Groups = Annotated[tuple[Texts, ...], Field(min_length=1)]


class Lock(Named):
    """A door, and the item that opens it."""

    key: str
    difficulty: int = 15  # to pick or force
    barred: Text
    unlocked: Text
    picked: Text
    forced: Text
    held: Text  # when picking or forcing fails


class Dungeon(Definition):
    name: Text
    beside: str  # the place that it opens from
    way: Exit = Exit()  # from there
    level: Positive  # of the hero that it is meant for
    size: tuple[Positive, Positive]  # the fewest and most chambers
    entrance: PlaceDef  # its `map` is its spot on the outer map
    chambers: dict[str, PlaceDef]
    nooks: Annotated[dict[str, PlaceDef], Field(min_length=1)]  # one lies behind a secret door
    lairs: Annotated[dict[str, PlaceDef], Field(min_length=1)]  # each holds its prize in a feature's `loot`
    locks: dict[str, Lock] = {}
    caches: Annotated[dict[str, Named], Field(min_length=1)]  # things that may hold a key, or loot
    secret_doors: Annotated[Texts, Field(min_length=1)]  # how finding one is told
    traps: dict[str, Trap] = {}
    encounters: Groups
    climaxes: Groups
    loot: str
