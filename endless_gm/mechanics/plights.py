"""Passing states, such as drunk or frightened. Each changes behaviour by being attached."""

from endless_gm.schema.economy import PlightDef
from endless_gm.schema.living import Plight, Resident
from endless_gm.world import clock
from endless_gm.world.draft import Draft


def attach(w: Draft, who: str, kind: str) -> None:
    resident, until = w.find(Resident, who), clock.now(w) + w.rules.world.plights[kind].minutes
    w.put(Plight(f"{who}/{kind}", who, kind, resident.town if resident else "", until))


def of(w: Draft, who: str) -> dict[str, PlightDef]:
    held = w.where(Plight, "who", who)
    return {one.kind: w.rules.world.plights[one.kind] for one in held if one.until > clock.now(w)}


def in_town(w: Draft, town: str) -> dict[str, list[str]]:
    """By resident. Those that have passed are cleared away."""
    held: dict[str, list[str]] = {}
    for one in w.where(Plight, "town", town):
        if one.until > clock.now(w):
            held.setdefault(one.who, []).append(one.kind)
        else:
            w.delete(Plight, one.id)
    return held
