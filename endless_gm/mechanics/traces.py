"""What improvised acts leave behind: marks on a place, a diversion, a disguise."""

from endless_gm.mechanics import marks
from endless_gm.schema.records import Trace
from endless_gm.world import clock
from endless_gm.world.draft import Draft

EDGE = 4  # on a roll that a diversion or a disguise helps
CHARRED = "charred"
_CHARRED_MINUTES = 7 * clock.DAY
_DIVERTED_MINUTES, _DISGUISED_MINUTES = 10, 4 * clock.HOUR
_MOST = 6  # in one place; the oldest fades


def at(w: Draft, place: str, *effects: str) -> list[Trace]:
    held = w.where(Trace, "place", place)
    return [one for one in held if one.until > clock.now(w) and (not effects or one.effect in effects)]


def leave(w: Draft, place: str, effect: str, thing: str, minutes: int) -> None:
    for old in sorted(w.where(Trace, "place", place), key=lambda one: -one.until)[_MOST:]:
        w.delete(Trace, old.id)
    w.put(Trace(f"{place}/{effect}/{thing}", place, effect, thing, clock.now(w) + minutes))
    if effect == "ignite":
        leave(w, place, CHARRED, thing, _CHARRED_MINUTES)


def clear(w: Draft, place: str, *effects: str) -> None:
    for one in at(w, place, *effects):
        w.delete(Trace, one.id)


def shown(w: Draft, place: str) -> list[Trace]:
    burning = {one.thing for one in at(w, place, "ignite")}
    return [one for one in at(w, place) if not (one.effect == CHARRED and one.thing in burning)]


def is_blocked(w: Draft, place: str) -> bool:
    return bool(at(w, place, "block"))


def cover(w: Draft, hero: str, place: str) -> int:
    """For hiding, stealing or getting away."""
    diverted = marks.has(w, hero, "diverted", place, within=_DIVERTED_MINUTES)
    return EDGE * (diverted or bool(at(w, place, "douse")))


def is_disguised(w: Draft, hero: str) -> bool:
    return marks.has(w, hero, "disguised", within=_DISGUISED_MINUTES)
