"""The providers of the two maps: the town or dungeon that the hero is in, and the land around."""

from collections.abc import Iterator

from endless_gm.mechanics import actors, errands, land, marks, memories, places, routine, stage
from endless_gm.perception import nouns
from endless_gm.schema.living import Cart, Heard, Resident, Town, Trouble
from endless_gm.schema.records import Actor
from endless_gm.schema.view import MapPlace, Walker
from endless_gm.world import clock
from endless_gm.world.draft import Draft

_SIGHT = 85  # on the land's map, each way from the hero


def _is_troubled(w: Draft, hero: str, place: str) -> bool:
    """As far as the hero knows."""
    return any(
        w.find(Heard, f"{hero}/{one.fact}") or errands.quest(w, one.id)
        for one in w.where(Trouble, "site", place)
    )


def local(w: Draft, hero: str) -> tuple[MapPlace, ...]:
    """Inside a dungeon it is that dungeon's map, as far as it has been explored. In open country there is none."""
    here, town = places.here(w, hero), land.town_of(w, actors.place(w, hero))
    area, at = here.area, land.outermost(w, actors.place(w, hero))
    if area:
        keys = [key for key in land.around(w, land.cell(w, at)) if w.place(key).area == area]
    else:
        own = (
            town.places
            if town
            else []
            if w.module.towns
            else [key for key, one in w.module.places.items() if not one.area]
        )
        doors = (to for key in own for to in w.place(key).exits if w.place(to).outer_map)
        keys = list(dict.fromkeys((*own, *doors)))
    known = {key: w.place(key) for key in keys if places.knows(w, hero, key)}
    mapped = []
    for key, place in known.items():
        visited = marks.has(w, hero, "saw", key)
        ways = places.exits(w, hero, key) if visited or not area else {}
        mapped.append(
            MapPlace(
                key,
                place.name,
                nouns.place(w, key),
                place.short or place.name,
                place.map if place.area == area else place.outer_map,
                visited,
                tuple(to for to in ways if to in known),
                tuple(to for to, way in ways.items() if not places.is_open(w, hero, way)),
                troubled=_is_troubled(w, hero, key),
                here=key == at,
            )
        )
    return tuple(mapped)


def _node(w: Draft, place: str) -> str:
    """What stands for it on the land's map: itself, its town's centre, or its dungeon's way in."""
    place = land.outermost(w, place)
    made = w.place(place)
    if made.land:
        return place
    if town := land.town_of(w, place):
        return town.centre
    outside = (near for near in land.minutes_from(w, place) if w.place(near).land or w.place(near).town)
    return next((_node(w, near) for near in outside), place)


def country(w: Draft, hero: str) -> tuple[MapPlace, ...]:
    at = _node(w, actors.place(w, hero))
    middle = w.place(at).land or (0, 0)
    shown = {
        key: spot
        for key in land.around(w, land.cell(w, at))
        if (spot := w.place(key).land)
        and land.distance(spot, middle) <= _SIGHT
        and places.knows(w, hero, key)
    }
    mapped = []
    for key, spot in shown.items():
        place, town = w.place(key), land.town_of(w, key)
        parts = town.places if town else (key,)
        beyond = (to for part in parts for to in w.place(part).exits if w.place(to).land or w.place(to).town)
        links = tuple(
            node for node in dict.fromkeys(_node(w, to) for to in beyond) if node in shown and node != key
        )
        name = town.name if town else place.name
        mapped.append(
            MapPlace(
                key,
                name,
                nouns.place(w, key),
                town.name if town else place.short or place.name,
                spot,
                marks.has(w, hero, "saw", key),
                links,
                (),
                town is not None,
                any(_is_troubled(w, hero, part) for part in parts),
                key == at,
            )
        )
    return tuple(mapped)


def walkers(w: Draft, hero: str) -> Iterator[Walker]:
    """Those of this town whom the hero has met, and the carts on the roads."""
    town = land.town_of(w, actors.place(w, hero))
    for one in (one for place in (town.places if town else ()) for one in w.where(Actor, "place", place)):
        if one.alive and marks.has(w, hero, "met", one.id) and not actors.is_follower(w, one.id):
            at, to = routine.journey(w, one.id) if routine.keeps_hours(w, one.id) else (one.place, one.place)
            step = land.route(w, at, to)[1][1] if at != to and at == one.place else ""
            yield Walker(memories.called(w, one.id), one.place, step, 40 * bool(step))
    for resident in w.where(Resident, "cast", town.id) if town else ():
        if (
            marks.has(w, hero, "met", resident.id)
            and not actors.place(w, resident.id)
            and (at := stage.whereabouts(w, resident)[0])
        ):
            yield Walker(resident.name, at)
    near = land.cell(w, actors.place(w, hero))
    for cart in w.all(Cart):
        road = land.road(w, cart)
        if cart.leaves <= clock.now(w) and land.distance(w.get(Town, road.to).cell, near) <= 1:
            nodes = list(dict.fromkeys(_node(w, place) for place in road.via))
            leg, percent = divmod(
                100 * (len(nodes) - 1) * (clock.now(w) - cart.leaves) // (cart.arrives - cart.leaves + 1), 100
            )
            yield Walker("", nodes[leg], nodes[min(leg + 1, len(nodes) - 1)], percent)
