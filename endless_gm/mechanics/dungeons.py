"""Lays out a module's dungeons from a seed. They become places like any other, and the save keeps them.

A dungeon grows on a grid, one zone at a time. Each lock leads out of a zone, and its key is hidden inside
that zone, so every dungeon can be finished.
"""

from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import Any

from endless_gm.schema.definitions import Direction, Exit, Feat, Feature, PlaceDef, Script, Then, When
from endless_gm.schema.dungeons import Dungeon, Lock
from endless_gm.schema.module import Module

Cell = tuple[int, int]

_COMPASS: dict[Cell, Direction] = {(0, -1): "north", (0, 1): "south", (1, 0): "east", (-1, 0): "west"}
_CHAMBERS_A_LOCK = 3
_CHAMBERS_A_TRAP = 4
_LOOP_CHANCE = 0.5
_ONWARD_CHANCE = 0.55  # that a room opens off the latest one, and not off any in its zone
_SECRET_DIFFICULTY = 12
_MINUTES = 2


@dataclass
class _Room:
    id: str
    place: PlaceDef
    cell: Cell
    zone: int
    exits: dict[str, Exit] = field(default_factory=dict)
    features: dict[str, Feature] = field(default_factory=dict)
    extras: dict[str, Any] = field(default_factory=dict)


class _BoxedIn(Exception):
    pass


def with_dungeons(module: Module, seed: int) -> Module:
    places = dict(module.places)
    for key, dungeon in module.dungeons.items():
        outside = places[dungeon.beside]
        rooms = generate(key, dungeon, seed, outside.within[:1], module.phrases["secret_door.hint"])
        places[dungeon.beside] = outside.model_copy(update={"exits": outside.exits | {key: dungeon.way}})
        places |= rooms
    return module.model_copy(update={"places": places})


def generate(
    key: str, dungeon: Dungeon, seed: int, within: tuple[str, ...], hints: tuple[str, ...]
) -> dict[str, PlaceDef]:
    """The entrance comes first and has the dungeon's own id. The lair comes last."""
    for attempt in count():
        plan = _Plan(key, dungeon, Random(f"{seed}/{key}/{attempt}"))
        try:
            plan.dig(hints)
        except _BoxedIn:
            continue
        plan.furnish()
        return plan.places((*within, dungeon.name))
    raise AssertionError


class _Plan:
    def __init__(self, key: str, dungeon: Dungeon, rng: Random) -> None:
        self._key, self._dungeon, self._rng = key, dungeon, rng
        entrance = _Room(key, dungeon.entrance, (0, 0), 0, extras={"outer_map": dungeon.entrance.map})
        entrance.exits[dungeon.beside] = Exit(direction="out", minutes=dungeon.way.minutes)
        self._rooms = [entrance]
        self._chambers: list[_Room] = []
        self._caches = rng.sample(list(dungeon.caches), len(dungeon.caches))

    def dig(self, hints: tuple[str, ...]) -> None:
        rng, dungeon = self._rng, self._dungeon
        chosen = rng.sample(list(dungeon.chambers), rng.randint(*dungeon.size))
        locks = rng.sample(list(dungeon.locks), min(len(dungeon.locks), len(chosen) // _CHAMBERS_A_LOCK))
        zones = max(1, len(locks))
        for at, name in enumerate(chosen):
            self._chambers.append(
                self._extend(name, dungeon.chambers[name], at * zones // len(chosen), locks)
            )
        self._add_loops()
        self._add_nook(hints)
        lair = rng.choice(list(dungeon.lairs))
        self._extend(lair, dungeon.lairs[lair], zones, locks).extras["creatures"] = rng.choice(
            dungeon.climaxes
        )

    def _extend(self, name: str, place: PlaceDef, zone: int, locks: list[str]) -> _Room:
        latest = self._chambers[-1] if self._chambers else self._rooms[0]
        near = [one for one in self._chambers if one.zone == latest.zone] or [latest]
        onward = zone != latest.zone or self._rng.random() < _ONWARD_CHANCE
        parent = latest if onward else self._rng.choice(near)
        room = self._beside(parent, name, place, zone)
        if zone != parent.zone and locks:
            self._lock(parent, room, locks[parent.zone], near)
        return room

    def _beside(self, parent: _Room, name: str, place: PlaceDef, zone: int) -> _Room:
        taken = {one.cell for one in self._rooms}
        free = [cell for x, y in _COMPASS if (cell := (parent.cell[0] + x, parent.cell[1] + y)) not in taken]
        if not free:
            raise _BoxedIn
        room = _Room(f"{self._key}_{name}", place, self._rng.choice(free), zone)
        self._rooms.append(room)
        _join(parent, room)
        return room

    def _add_loops(self) -> None:
        for at, one in enumerate(self._chambers):
            for other in self._chambers[:at]:
                adjacent = _step(one, other) in _COMPASS and other.id not in one.exits
                if adjacent and one.zone == other.zone and self._rng.random() < _LOOP_CHANCE:
                    _join(one, other)

    def _add_nook(self, hints: tuple[str, ...]) -> None:
        rng, dungeon = self._rng, self._dungeon
        parent, name = rng.choice(self._chambers), rng.choice(list(dungeon.nooks))
        nook = self._beside(parent, name, dungeon.nooks[name], parent.zone)
        secret = {"secret": _SECRET_DIFFICULTY, "found": rng.choice(dungeon.secret_doors)}
        parent.exits[nook.id] = parent.exits[nook.id].model_copy(update=secret)
        parent.extras["description"] = f"{parent.place.description} {rng.choice(hints)}"

    def _lock(self, before: _Room, beyond: _Room, name: str, zone: list[_Room]) -> None:
        lock, flag = self._dungeon.locks[name], f"{self._key}_{name}_open"
        before.features[name] = _door(lock, flag)
        bar = {"when": When(flags=(flag,)), "door": name, "barred": lock.barred}
        before.exits[beyond.id] = before.exits[beyond.id].model_copy(update=bar)
        # A dead end is the best place for a key, since it makes the side passages worth walking.
        others = [one for one in zone if one is not before] or zone
        self._cache(
            min(self._rng.sample(others, len(others)), key=lambda one: len(one.exits)), hides=(lock.key,)
        )

    def _cache(self, room: _Room, hides: tuple[str, ...] = ()) -> None:
        name = self._caches[0]
        self._caches = [*self._caches[1:], name]
        room.features[name] = Feature(
            **dict(self._dungeon.caches[name]), hides=hides, loot=self._dungeon.loot
        )

    def furnish(self) -> None:
        rng, dungeon = self._rng, self._dungeon
        rooms = [one for one in rng.sample(self._chambers, len(self._chambers)) if not one.place.beds]
        groups = rng.sample(dungeon.encounters, min(len(dungeon.encounters), len(self._chambers) // 2))
        traps = rng.sample(
            list(dungeon.traps), min(len(dungeon.traps), len(self._chambers) // _CHAMBERS_A_TRAP)
        )
        for room, group in zip(rooms, groups, strict=False):
            room.extras["creatures"] = group
        for room, trap in zip(rooms[len(groups) :], traps, strict=False):
            room.extras["trap"] = dungeon.traps[trap]
        if bare := [one for one in rooms if not one.features]:
            self._cache(bare[0])

    def places(self, within: tuple[str, ...]) -> dict[str, PlaceDef]:
        return {
            one.id: one.place.model_copy(
                update={
                    "within": within,
                    "area": self._key,
                    "map": one.cell,
                    "exits": one.exits,
                    "features": one.place.features | one.features,
                    **one.extras,
                }
            )
            for one in self._rooms
        }


def _step(start: _Room, end: _Room) -> Cell:
    return end.cell[0] - start.cell[0], end.cell[1] - start.cell[1]


def _join(one: _Room, other: _Room) -> None:
    for start, end in ((one, other), (other, one)):
        start.exits[end.id] = Exit(direction=_COMPASS[_step(start, end)], minutes=_MINUTES)


def _door(lock: Lock, flag: str) -> Feature:
    shut, opened = When(not_flags=(flag,)), Then(flags=(flag,))
    return Feature(
        name=lock.name,
        aliases=lock.aliases,
        description=lock.description,
        uses={lock.key: Script(when=shut, tell=lock.unlocked, then=opened)},
        feats={
            feat: Feat(
                difficulty=lock.difficulty + hurt,
                when=shut,
                success=Script(tell=told, then=opened),
                failure=Script(tell=lock.held, then=Then(hurt=hurt)),
            )
            for feat, told, hurt in (("pick", lock.picked, 0), ("force", lock.forced, 3))
        },
    )
