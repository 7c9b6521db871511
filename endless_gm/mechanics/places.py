"""Places: what is in them, the ways between them, the light and the weather."""

import heapq
from typing import Literal

from endless_gm.mechanics import actors, calendar, conditions, inventory, marks, traces
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Ref
from endless_gm.schema.definitions import Exit, Feature, PlaceDef
from endless_gm.schema.living import Site
from endless_gm.schema.records import Actor, Item, Trace
from endless_gm.world import clock, dice
from endless_gm.world.draft import Draft, derived

_DISUSED_MINUTES = 7 * clock.DAY
_WEATHER_MINUTES = 6 * clock.HOUR


def here(w: Draft, actor: str) -> PlaceDef:
    return w.place(actors.place(w, actor))


def exits(w: Draft, actor: str, place: str | None = None) -> dict[str, Exit]:
    """The ways out that can be seen, barred or not."""
    place = place or actors.place(w, actor)
    ways, unfound = w.place(place).exits, secrets(w, place)
    return {
        to: way for to, way in ways.items() if to not in unfound and (way.barred or is_open(w, actor, way))
    }


def is_disused(w: Draft, actor: str, place: str, to: str) -> bool:
    """An old nook drops out of descriptions and suggestions. It is still there, with all that is in it."""
    site = w.find(Site, to)
    return (
        site is not None
        and site.parent == place
        and not marks.has(w, actor, "sought", to, within=_DISUSED_MINUTES)
    )


def secrets(w: Draft, place: str) -> dict[str, Exit]:
    """The secret doors that nobody has found, from either side."""
    ways = w.place(place).exits
    return {
        to: way for to, way in ways.items() if way.secret and not marks.has(w, "found", *sorted((place, to)))
    }


def uncover(w: Draft, place: str, to: str) -> None:
    marks.put(w, "found", *sorted((place, to)))


def trap_state(w: Draft, place: str) -> Literal["none", "unseen", "spotted"]:
    if w.place(place).trap is None or marks.has(w, "trap_spent", place):
        return "none"
    return "spotted" if marks.has(w, "trap_spotted", place) else "unseen"


def is_open(w: Draft, actor: str, way: Exit) -> bool:
    return conditions.holds(w, actor, way.when)


def knows(w: Draft, actor: str, place: str) -> bool:
    return w.place(place).known or marks.has(w, actor, "knows", place)


def learn(w: Draft, actor: str, place: str) -> bool:
    return not knows(w, actor, place) and marks.first(w, actor, "knows", place)


def path(w: Draft, actor: str, goal: str, *, through_bars: bool = False) -> list[str]:
    """The way to the goal through known places, keeping to those already seen where it can; empty if none."""
    queue: list[tuple[int, int, str, list[str]]] = [(0, 0, actors.place(w, actor), [])]
    reached = set()
    while queue:
        unseen, minutes, place, route = heapq.heappop(queue)
        if place == goal:
            return route
        if place in reached:
            continue
        reached.add(place)
        for to, way in exits(w, actor, place).items():
            if to == goal and not route and is_open(w, actor, way):
                return [to]
            if (to == goal or knows(w, actor, to)) and (through_bars or is_open(w, actor, way)):
                strange = not marks.has(w, actor, "saw", to)
                heapq.heappush(queue, (unseen + strange, minutes + way.minutes, to, [*route, to]))
    return []


@derived(Actor, Item, Trace)
def is_dark(w: Draft, actor: str) -> bool:
    if not here(w, actor).dark or traces.at(w, actors.place(w, actor), "ignite"):
        return False
    holders = [actor, inventory.ground(actors.place(w, actor)), *(one.id for one in actors.around(w, actor))]
    lit = (item.state == "lit" for holder in holders for item in inventory.held(w, holder))
    return not any(lit)


def features(w: Draft, actor: str) -> dict[str, Feature]:
    if is_dark(w, actor):
        return {}
    return {key: one for key, one in here(w, actor).features.items() if conditions.holds(w, actor, one.when)}


def feature_key(w: Draft, actor: str, feature: str) -> str:
    return f"{actors.place(w, actor)}/{feature}"


def unsearched(w: Draft, actor: str, feature: str) -> bool:
    thing = here(w, actor).features[feature]
    return bool(thing.hides or thing.loot) and not marks.has(w, "searched", feature_key(w, actor, feature))


def lying(w: Draft, actor: str) -> list[Item]:
    """What can be seen on the ground."""
    return [] if is_dark(w, actor) else inventory.held(w, inventory.ground(actors.place(w, actor)))


def survey(w: Draft, actor: str, *, closely: bool = False) -> None:
    """Takes in the place: in full the first time or on request, else at a glance."""
    place = actors.place(w, actor)
    for known in (place, *exits(w, actor)):
        learn(w, actor, known)
    for body in actors.around(w, actor):
        if not body.alive:
            marks.put(w, actor, "saw_dead", body.id)
    if (site := w.find(Site, place)) and site.parent:
        marks.put(w, actor, "sought", place)
    dark = is_dark(w, actor)
    depth = "dark" if dark else "full" if marks.first(w, actor, "saw", place) or closely else "glance"
    record(
        w,
        "PlaceSeen",
        actor,
        *(one.id for one in actors.around(w, actor) if not actors.is_follower(w, one.id)),
        tags=(depth,),
        goods=inventory.goods(lying(w, actor)),
        subjects=tuple(Ref("place", to) for to in exits(w, actor)),
    )


def weather(w: Draft) -> str:
    kinds = w.rules.world.seasons[calendar.season(w)].weather
    return kinds[dice.fixed(w, len(kinds), "weather", clock.now(w) // _WEATHER_MINUTES)]


def part_of_day(w: Draft) -> str:
    hour = clock.now(w) % clock.DAY // clock.HOUR
    hours = w.rules.hours
    return hours[max((start for start in hours if start <= hour), default=max(hours))]


def way_out(w: Draft, hero: str) -> str | None:
    ways = [(w.place(to).indoors, to) for to, way in exits(w, hero).items() if is_open(w, hero, way)]
    return min(ways, key=lambda way: way[0])[1] if ways else None


def put_out(w: Draft, hero: str) -> None:
    if to := way_out(w, hero):
        actors.move(w, hero, to)
        record(w, "Moved", hero, tags=("told",), subjects=(Ref("place", to),))
        survey(w, hero)
