"""How a place is faring, and the size of the works there."""

from dataclasses import replace

from endless_gm.mechanics import land, stores
from endless_gm.mechanics.chronicle import note
from endless_gm.schema.economy import FortuneKind
from endless_gm.schema.living import Fortune, Workplace
from endless_gm.world import clock
from endless_gm.world.draft import Draft


def of(w: Draft, place: str) -> FortuneKind | None:
    held = w.find(Fortune, place)
    if held is None:
        return None
    return held.kind if not held.until or held.until > clock.now(w) else held.lasting


def befall(
    w: Draft, place: str, kind: FortuneKind, cause: str | None = None, days: int = 0, *, lasting: bool = False
) -> None:
    if of(w, place) != kind:
        note(w, "FortuneChanged", place, tags=(kind,), cause=cause)
    before = w.find(Fortune, place)
    until = days and clock.now(w) + days * clock.DAY
    w.put(Fortune(place, kind, until, kind if lasting else before.lasting if before else None))


def resize(w: Draft, place: str, kind: str, size: int) -> None:
    """Opens works, changes their size, or with 0 shuts them. A new source starts full."""
    if town := land.town_of(w, place):
        most = stores.per_hundred(town, w.rules.world.works[kind].holds, size)
        before = w.find(Workplace, f"{place}/{kind}") or Workplace(
            f"{place}/{kind}", town.id, place, kind, 0, most
        )
        w.put(replace(before, size=size, left=min(most, before.left)))
