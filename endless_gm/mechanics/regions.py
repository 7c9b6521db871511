"""Makes a region from the seed and the module's tables, as the hero nears it.

A region depends only on the seed and its cell, so the order of exploring changes nothing in it. It is written
to the turn's draft, so it is made whole or not at all.
"""

from itertools import count, pairwise
from math import gcd
from random import Random
from typing import Any

from endless_gm.mechanics import dungeons, land, templates, towns, troubles
from endless_gm.mechanics.chronicle import note
from endless_gm.schema.definitions import Direction, Exit, LoreDef, PlaceDef
from endless_gm.schema.dungeons import Dungeon
from endless_gm.schema.land import Land
from endless_gm.schema.living import Cell, Legend, Passage, Region, Site, Town
from endless_gm.world import dice
from endless_gm.world.draft import Draft

_STEPS: dict[Direction, Cell] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
_CORNERS: dict[Direction, tuple[Direction, Direction]] = {
    "northeast": ("north", "east"), "southeast": ("south", "east"),
    "southwest": ("south", "west"), "northwest": ("north", "west"),
}  # fmt: skip
_OPPOSITE: dict[Direction, Direction] = {
    "north": "south", "south": "north", "east": "west", "west": "east", "in": "out",
    "northeast": "southwest", "southwest": "northeast", "northwest": "southeast", "southeast": "northwest",
}  # fmt: skip
_TOWN_MAP = ((22, 30), (80, 18), (84, 62), (14, 74), (52, 92), (46, 8), (90, 90), (6, 6), (6, 48))
_SIDE = 100
_WANDERER_PERCENT = 35


def approach(w: Draft, place: str) -> None:
    """Makes whatever lies beyond it."""
    side, (x, y) = w.place(place).frontier, land.cell(w, place)
    if side and w.module.land:
        beyond = (x + _STEPS[side][0], y + _STEPS[side][1])
        if beyond != land.HOME and w.find(Region, land.key(beyond)) is None:
            _Plan(w, w.module.land, beyond).make()


def _spiral(at: Cell) -> int:
    """A different number for each cell, smallest nearest home."""
    (x, y), ring = at, land.distance(at, land.HOME)
    round_it = x + y if y == -ring or x == ring else 4 * ring - x - y
    return (2 * ring - 1) ** 2 + round_it + 2 * ring - 1


def town_name(w: Draft, tables: Land, at: Cell) -> str:
    """Each cell has its own, for ever: the pairs of halves are dealt out, then again with each qualifier."""
    pairs = len(tables.starts) * len(tables.ends)
    lap, dealt = divmod(_spiral(at), pairs)
    stride = next(one for one in count(pairs * 5 // 13 + 1) if gcd(one, pairs) == 1)
    end, start = divmod((dealt * stride + dice.fixed(w, pairs, "names")) % pairs, len(tables.starts))
    words = [tables.starts[start] + tables.ends[end]]
    while lap:
        lap, qualifier = divmod(lap - 1, len(tables.qualifiers))
        words.insert(0, tables.qualifiers[qualifier])
    return " ".join(words)


def _slug(name: str) -> str:
    return "_".join(name.lower().split())


class _Plan:
    def __init__(self, w: Draft, tables: Land, at: Cell) -> None:
        self._w, self._tables, self._at = w, tables, at
        self._rng = Random(f"{w.seed}/region/{at}")
        self._name = town_name(w, tables, at)
        self._key = f"{_slug(self._name)}_"
        self._biome = self._rng.choice(list(tables.biomes))
        self._called = self._text(tables.biomes[self._biome].name)
        self._places: dict[str, PlaceDef] = {}
        self._exits: dict[str, dict[str, Exit]] = {}

    def _text(self, text: str) -> str:
        return templates.fill(self._w, text, self._key, name=self._name)

    def _add(self, part: str, template: PlaceDef, direction: str = "", **settings: Any) -> str:
        key = self._key + part
        made = templates.made_from(self._w, template, key, name=self._name, direction=direction)
        self._places[key] = made.model_copy(
            update={"within": (self._called[:1].upper() + self._called[1:],)} | settings
        )
        return key

    def _spot(self, *sides: Direction, reach: int) -> Cell:
        x, y = (
            _SIDE * self._at[axis]
            + _SIDE // 2
            + reach * sum(_STEPS[side][axis] for side in sides)
            + self._rng.randint(-5, 5)
            for axis in (0, 1)
        )
        return x, y

    def _link(self, one: str, other: str, direction: Direction | None, minutes: int) -> None:
        self._exits.setdefault(one, {})[other] = Exit(direction=direction, minutes=minutes)
        self._exits.setdefault(other, {})[one] = Exit(
            direction=direction and _OPPOSITE[direction], minutes=minutes
        )

    def _stretch(self, share: int = 100) -> int:
        return max(1, self._rng.randint(*self._tables.road_minutes) * share // 100)

    def make(self) -> None:
        w, rng, biome = self._w, self._rng, self._tables.biomes[self._biome]
        crossing = self._add("crossing", rng.choice(biome.crossings), land=self._spot(reach=0))
        for side, template in zip(_STEPS, rng.sample(biome.roads, len(_STEPS)), strict=True):
            self._link(
                crossing,
                self._add(side, template, side, land=self._spot(side, reach=36), frontier=side),
                side,
                self._stretch(),
            )
        corners = rng.sample(list(_CORNERS), 3)
        lots = self._town(crossing, corners[0])
        self._ruin(crossing, corners[1])
        if self._tables.dungeons and rng.randrange(100) < self._tables.dungeon_percent:
            self._dungeon(crossing, corners[2])
        for key, place in self._places.items():
            w.put(
                Site(
                    key, place.model_copy(update={"exits": place.exits | self._exits.get(key, {})}), self._at
                )
            )
        town = self._key.rstrip("_")
        w.put(Region(land.key(self._at), self._called, self._biome, town))
        towns.found(w, town, self._name, lots[0], lots, rng.randint(*self._tables.people))
        for key in self._places:
            towns.populate(w, key)
        made = note(w, "RegionMade", crossing, text=self._name)
        for side in _STEPS:
            self._connect(side, town)
        if rng.randrange(100) < _WANDERER_PERCENT:
            towns.add_wanderer(w, town)
        opening = [key for key, one in w.module.troubles.items() if one.opening]
        for kind in rng.sample(opening, min(len(opening), 1)):
            troubles.start(w, kind, w.get(Town, town), cause=made.id)

    def _beside_the_way(self, crossing: str, place: str, corner: Direction) -> None:
        """Off the crossing, with a way on to a road, so that nobody need go back on their tracks."""
        self._link(crossing, place, corner, self._stretch(30))
        road, other = self._rng.sample(_CORNERS[corner], 2)
        self._link(place, self._key + road, _OPPOSITE[other], self._stretch(60))

    def _town(self, crossing: str, corner: Direction) -> list[str]:
        rng, tables = self._rng, self._tables
        optional = tables.biomes[self._biome].lots
        kinds = dict.fromkeys((*tables.always, *rng.sample(optional, min(len(optional), rng.randint(1, 2)))))
        spots = [(50, 50), *rng.sample(_TOWN_MAP, len(_TOWN_MAP))]
        settings: dict[str, Any] = {"within": (self._name,), "town": self._key.rstrip("_")}
        centre, *lots = (
            self._add(kind, rng.choice(tables.lots[kind]), map=spots[at % len(spots)], **settings)
            for at, kind in enumerate(kinds)
        )
        custom, place = rng.choice(tables.customs), self._places[centre]
        own = {
            "description": f"{place.description} {self._text(custom.sight)}",
            "aliases": (self._name, *place.aliases),
            "land": self._spot(*_CORNERS[corner], reach=22),
        }
        self._places[centre] = place.model_copy(update=own)
        lore = LoreDef(
            title=self._name, brief=self._text(custom.lore), direct=(self._name,), context=custom.tags
        )
        self._w.put(Legend(centre, lore))
        self._beside_the_way(crossing, centre, corner)
        for lot in lots:
            indoors = self._w.rules.world.lodging in self._places[lot].tags
            self._link(centre, lot, "in" if indoors else None, 1 if indoors else rng.randint(3, 12))
        outlying = [one for one in lots if not self._places[one].indoors]
        for one, other in pairwise(outlying):
            self._link(one, other, None, rng.randint(5, 12))
        return [centre, *lots]

    def _ruin(self, crossing: str, corner: Direction) -> None:
        ruin = self._rng.choice(self._tables.ruins)
        key = self._add("ruin", ruin.place, land=self._spot(*_CORNERS[corner], reach=24))
        self._w.put(Legend(key, templates.made_from(self._w, ruin.lore, key, name=self._name)))
        self._beside_the_way(crossing, key, corner)

    def _dungeon(self, crossing: str, corner: Direction) -> None:
        w, kind = self._w, self._rng.choice(list(self._tables.dungeons))
        key, name = self._key + kind, self._text(self._rng.choice(self._tables.dungeons[kind]))
        way = Exit(direction=corner, minutes=self._stretch(30))
        written = w.module.dungeons[kind].model_dump_json(exclude_defaults=True)
        for town in w.module.towns.values():
            written = written.replace(town.name, self._name)
        plan = Dungeon.model_validate_json(written).model_copy(
            update={"name": name, "beside": crossing, "way": way}
        )
        rooms = dungeons.generate(
            key, plan, w.seed, self._places[crossing].within, w.module.phrases["secret_door.hint"]
        )
        own = {
            "name": name,
            "called": None,
            "outer_map": None,
            "land": self._spot(*_CORNERS[corner], reach=24),
        }
        self._places |= rooms | {key: rooms[key].model_copy(update=own)}
        self._exits[crossing][key] = way

    def _connect(self, side: Direction, town: str) -> None:
        """To the next region that way, if it has been made."""
        w, back = self._w, _OPPOSITE[side]
        beyond = (self._at[0] + _STEPS[side][0], self._at[1] + _STEPS[side][1])
        if beyond == land.HOME:
            other = next((key for key, one in w.module.places.items() if one.frontier == back), "")
        else:
            other = f"{region.town}_{back}" if (region := w.find(Region, land.key(beyond))) else ""
        if not other:
            return
        neighbour, road = land.nearest_town(w, other), self._key + side
        minutes = Random(f"{w.seed}/{sorted((road, other))}").randint(*self._tables.road_minutes)
        for origin, to, direction in ((road, other, side), (other, road, back)):
            w.put(Passage(f"{origin}>{to}", origin, to, Exit(direction=direction, minutes=minutes)))
        if neighbour:
            towns.join(w, town, neighbour.id)
