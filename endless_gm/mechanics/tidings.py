"""News of the world: what each town has heard, and what of it has reached a hero."""

from endless_gm.schema.living import Heard, Tiding
from endless_gm.world import clock
from endless_gm.world.draft import Draft

_FRESH = 6 * clock.DAY
_MOST_KEPT = 60


def post(w: Draft, town: str, fact: str, text: str, trouble: str = "") -> Tiding:
    return w.put(Tiding(f"{town}/{fact}", town, fact, text, clock.now(w), trouble))


def expire(w: Draft, town: str) -> None:
    for one in w.where(Tiding, "town", town):
        if clock.now(w) - one.minute > _FRESH:
            w.delete(Tiding, one.id)


def unheard(w: Draft, hero: str, town: str) -> list[Tiding]:
    """The town's own come first, and of those the latest."""
    held = [one for one in w.where(Tiding, "town", town) if w.find(Heard, f"{hero}/{one.fact}") is None]
    return sorted(held, key=lambda one: (one.hops, -one.minute))


def learn(w: Draft, hero: str, fact: str, text: str, source: str) -> None:
    w.put(Heard(f"{hero}/{fact}", hero, text, clock.now(w), source))
    for old in feed(w, hero)[_MOST_KEPT:]:
        w.delete(Heard, old.id)


def feed(w: Draft, hero: str) -> list[Heard]:
    """Latest first."""
    return sorted(w.where(Heard, "hero", hero), key=lambda one: one.minute)[::-1]
