"""Founding a town, stocking a place, and laying a road."""

from collections.abc import Sequence
from dataclasses import replace

from endless_gm.mechanics import actors, fortunes, inventory, land, residents, stores
from endless_gm.schema.living import Road, Town, Wanderer, Workplace
from endless_gm.schema.records import Actor
from endless_gm.world import dice
from endless_gm.world.draft import Draft

_CART_SLOWNESS = 2


def populate(w: Draft, key: str) -> None:
    place = w.place(key)
    for creature in place.creatures:
        actors.spawn(w, creature, key)
    for item in place.items:
        inventory.create(w, item, inventory.ground(key))
    for staff in place.staff:
        _hire(w, staff, key)


def _hire(w: Draft, definition: str, place: str) -> str:
    town = w.place(place).town
    who = actors.spawn(w, definition, place, residents.name(w, town, -w.bump(f"staff/{town}"))[0])
    return w.put(replace(w.get(Actor, who), christened=True)).id


def trades(w: Draft, town: str, count: int) -> list[str]:
    """For so many people, in proportion to its works, and in no order."""
    sizes: dict[str, int] = {}
    for one in w.where(Workplace, "town", town):
        sizes[one.kind] = sizes.get(one.kind, 0) + one.size
    shares = {
        key: task.share * sizes.get(task.at, 0) for key, task in w.rules.world.tasks.items() if task.role
    }
    held = dict.fromkeys(shares, 0)
    chosen = []
    for _ in range(count if any(shares.values()) else 0):
        chosen.append(max(shares, key=lambda key: shares[key] * 1000 // (2 * held[key] + 1)))
        held[chosen[-1]] += 1
    return chosen


def found(w: Draft, key: str, name: str, centre: str, places: Sequence[str], size: int) -> None:
    w.put(Town(key, name, centre, land.cell(w, centre), tuple(places), max(1, size)))
    for place in places:
        for kind, percent in w.place(place).works.items():
            fortunes.resize(w, place, kind, percent)
    if w.module.folk:
        residents.settle(w, key, trades(w, key, size))
    stores.make(w, key, stores.aims(w, w.get(Town, key)))
    stores.fund(w, key, reserve(w, w.get(Town, key)))


def reserve(w: Draft, town: Town) -> int:
    return 2 * w.rules.world.savings * town.size


def join(w: Draft, one: str, other: str) -> None:
    for origin, to in ((one, other), (other, one)):
        minutes, via = land.route(w, w.get(Town, origin).centre, w.get(Town, to).centre)
        w.put(Road(f"{origin}>{to}", origin, to, via, max(1, _CART_SLOWNESS * minutes)))


def works(w: Draft, town: str, kind: str) -> Workplace | None:
    return next((one for one in w.where(Workplace, "town", town) if one.kind == kind and one.size), None)


def pitch(w: Draft, town: Town) -> str:
    """Where a wanderer stops: on the way in."""
    road = next(iter(w.where(Road, "origin", town.id)), None)
    streets = (
        [one for one in road.via if "street" in w.place(one).tags and one in town.places] if road else []
    )
    return streets[-1] if streets else town.centre


def add_wanderer(w: Draft, town: str) -> None:
    if w.module.folk and w.module.folk.wanderer:
        w.put(Wanderer(_hire(w, w.module.folk.wanderer, pitch(w, w.get(Town, town))), town))


def adjust(w: Draft, key: str, *, safety: int = 0, skill: int = 0) -> None:
    town = w.get(Town, key)
    w.put(
        replace(
            town, safety=max(0, min(100, town.safety + safety)), skill=max(0, min(100, town.skill + skill))
        )
    )


def chance(w: Draft, percent: int, *parts: object) -> bool:
    """Today's answer for these parts. It moves no counter, so a whole town can roll without a row being written."""
    return dice.fixed(w, 100, *parts, w.count("clock") // 1440) < percent
