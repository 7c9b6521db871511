"""Puts the view together: the scene, the sheet, the board, open matters and the map."""

from endless_gm.mechanics import marks, places
from endless_gm.perception import acquaintances, board, nouns, scene, sheet
from endless_gm.schema.records import Quest
from endless_gm.schema.view import Learned, MapPlace, Matter, View
from endless_gm.world.draft import Draft


def view(w: Draft, hero: str) -> View:
    learned = Learned(
        acquaintances.standing(w, hero), acquaintances.people(w, hero), acquaintances.rumours(w, hero)
    )
    return View(
        scene.scene(w, hero),
        sheet.sheet(w, hero),
        _matters(w),
        _known_map(w, hero),
        board.board(w, hero),
        learned,
    )


def _matters(w: Draft) -> tuple[Matter, ...]:
    return tuple(
        Matter(one.id, w.module.quests[one.definition].title, one.status, one.note) for one in w.all(Quest)
    )


def _known_map(w: Draft, hero: str) -> tuple[MapPlace, ...]:
    """Inside a dungeon it is that dungeon's map, as far as it has been explored."""
    area = places.here(w, hero).area
    known = {
        key: place
        for key, place in w.module.places.items()
        if (place.area == area or (not area and place.outer_map)) and places.knows(w, hero, key)
    }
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
            )
        )
    return tuple(mapped)
