"""Who has done what, and when: the small memory behind "first time" and "not again today"."""

from endless_gm.schema.records import Mark
from endless_gm.world import clock
from endless_gm.world.draft import Draft


def put(w: Draft, *parts: str) -> None:
    w.put(Mark("/".join(parts), clock.now(w)))


def clear(w: Draft, *parts: str) -> None:
    w.delete(Mark, "/".join(parts))


def has(w: Draft, *parts: str, within: int | None = None) -> bool:
    mark = w.find(Mark, "/".join(parts))
    return mark is not None and (within is None or clock.now(w) - mark.minute < within)


def first(w: Draft, *parts: str, within: int | None = None) -> bool:
    """Marks it, and says whether it was new."""
    if has(w, *parts, within=within):
        return False
    put(w, *parts)
    return True
