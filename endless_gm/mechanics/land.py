"""Where places lie: their regions and towns, and the ways between them for anyone but the hero."""

import heapq
from itertools import pairwise

from endless_gm.schema.living import Cart, Cell, Passage, Region, Road, Site, Town
from endless_gm.world import clock
from endless_gm.world.draft import Draft, derived

HOME: Cell = (0, 0)
_A_WALK = 120  # minutes


def cell(w: Draft, place: str) -> Cell:
    site = w.find(Site, place)
    return site.cell if site else HOME


def key(at: Cell) -> str:
    return f"{at[0]},{at[1]}"


def distance(one: Cell, other: Cell) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def exists(w: Draft, place: str) -> bool:
    return place in w.module.places or w.find(Site, place) is not None


@derived(Site, lasting=True)
def around(w: Draft, at: Cell) -> tuple[str, ...]:
    """The places of this region and those that touch it."""
    cells = [(at[0] + x, at[1] + y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    made = (site.id for one in cells for site in w.where(Site, "cell", one))
    return (*(w.module.places if HOME in cells else ()), *made)


def town_of(w: Draft, place: str) -> Town | None:
    return w.find(Town, w.place(place).town) if place else None


def nearest_town(w: Draft, place: str) -> Town | None:
    if not place or (town := town_of(w, place)):
        return town if place else None
    if region := w.find(Region, key(cell(w, place))):
        return w.get(Town, region.town)
    return next(filter(None, (town_of(w, near) for near in minutes_from(w, place))), None)


def called(w: Draft, place: str) -> str:
    """Its name inside a sentence."""
    made = w.place(place)
    return made.called or f"the {made.name.removeprefix('The ')}"


@derived(Site, Passage, lasting=True)
def _reach(w: Draft, start: str, goal: str) -> dict[str, tuple[int, tuple[str, ...]]]:
    reached: dict[str, tuple[int, tuple[str, ...]]] = {}
    queue: list[tuple[int, str, tuple[str, ...]]] = [(0, start, (start,))]
    while queue and goal not in reached:
        minutes, place, route = heapq.heappop(queue)
        if place not in reached and (goal or minutes <= _A_WALK):
            reached[place] = minutes, route
            for to, way in w.place(place).exits.items():
                if not way.secret:
                    heapq.heappush(queue, (minutes + way.minutes, to, (*route, to)))
    return reached


def minutes_from(w: Draft, start: str) -> dict[str, int]:
    """To every place within a walk, nearest first."""
    return {place: minutes for place, (minutes, _) in _reach(w, start, "").items()}


def route(w: Draft, start: str, goal: str) -> tuple[int, tuple[str, ...]]:
    """Its minutes, and its places with both ends."""
    return _reach(w, start, goal).get(goal, (0, (goal,)))


def along(w: Draft, via: tuple[str, ...], minutes: int) -> int:
    """How many steps of a route someone has made after walking for so long."""
    for at, (place, to) in enumerate(pairwise(via)):
        minutes -= w.place(place).exits[to].minutes
        if minutes < 0:
            return at
    return len(via) - 1


def road(w: Draft, cart: Cart) -> Road:
    return w.get(Road, cart.id)


def cart_at(w: Draft, cart: Cart) -> str | None:
    """The place that it is nearest to; None while it is still loading."""
    via, gone = road(w, cart).via, clock.now(w) - cart.leaves
    legs = [w.place(place).exits[to].minutes for place, to in pairwise(via)]
    walked = gone * sum(legs) // max(1, cart.arrives - cart.leaves)
    return None if gone < 0 else min(enumerate(via), key=lambda pair: abs(sum(legs[: pair[0]]) - walked))[1]


def outermost(w: Draft, place: str) -> str:
    """The place itself, or the one that it is a nook of."""
    site = w.find(Site, place)
    return outermost(w, site.parent) if site and site.parent else place
