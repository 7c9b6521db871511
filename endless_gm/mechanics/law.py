"""Charges, the officers who know of them, and the doors that are shut to the hero."""

from dataclasses import replace
from typing import Literal

from endless_gm.mechanics import actors, marks, memories
from endless_gm.schema.commands import Ref, Refusal
from endless_gm.schema.records import Actor, Arrest, Ban, Charge, Memory
from endless_gm.world import clock
from endless_gm.world.draft import Draft

BanKind = Literal["service", "door"]

_SHORTEST_BAN = 4 * clock.HOUR
_CAPITAL = "Murdered"


def is_officer(w: Draft, actor: str) -> bool:
    return actors.definition(w, actor).temper == "lawful" and not actors.is_follower(w, actor)


def officers(w: Draft, town: str | None = None) -> list[Actor]:
    """Those on their feet, in one town or anywhere."""
    kinds = (key for key, one in w.module.actors.items() if one.temper == "lawful")
    return [
        one
        for key in kinds
        for one in w.where(Actor, "definition", key)
        if one.conscious and one.place and is_officer(w, one.id) and town in (None, w.place(one.place).town)
    ]


def charge(w: Draft, story: str, actor: str, kind: str) -> None:
    w.put(Charge(story, actor, kind, memories.deed(w, kind).fine))


def known_to(w: Draft, who: str, hero: str) -> list[Memory]:
    """The crimes, not yet answered for, that they believe of the hero. The gravest comes first."""
    charges = sorted(w.where(Charge, "actor", hero), key=lambda one: -one.fine)
    held = (memories.knows(w, who, one.id) for one in charges)
    return [one for one in held if one and memories.is_believed(w, one) and not one.hushed]


def fine(w: Draft, officer: str, hero: str) -> int:
    return sum(w.get(Charge, one.story).fine for one in known_to(w, officer, hero))


def bounty(w: Draft, hero: str) -> int:
    if not w.where(Charge, "actor", hero):
        return 0
    stories = {one.story for officer in officers(w) for one in known_to(w, officer.id, hero)}
    return sum(w.get(Charge, story).fine for story in stories)


def is_grave(memory: Memory) -> bool:
    return memory.type == _CAPITAL


def knows_a_killer(w: Draft, who: str, hero: str) -> bool:
    """No fine mends this."""
    return any(is_grave(one) and memories.is_believed(w, one) for one in memories.about(w, who, hero))


def halve(w: Draft, officer: str, hero: str) -> None:
    for one in known_to(w, officer, hero):
        before = w.get(Charge, one.story)
        w.put(replace(before, fine=(before.fine + 1) // 2))


def settle(w: Draft, officer: str, hero: str) -> None:
    for one in known_to(w, officer, hero):
        w.delete(Charge, one.story)
    w.delete(Arrest, hero)
    marks.clear(w, officer, "chasing", hero)


def state(w: Draft, officer: str, hero: str) -> Literal["patrol", "alert", "chase"]:
    if not known_to(w, officer, hero):
        return "patrol"
    return (
        "chase"
        if marks.has(w, officer, "chasing", hero, within=w.rules.people.law.chase_minutes)
        else "alert"
    )


def ban(w: Draft, who: str, hero: str, kind: BanKind, line: str) -> None:
    """It lifts by itself in the morning."""
    minutes = (w.rules.rests.wake_hour * clock.HOUR - clock.now(w)) % clock.DAY
    w.put(Ban(f"{who}/{hero}/{kind}", clock.now(w) + minutes + clock.DAY * (minutes < _SHORTEST_BAN), line))


def banned(w: Draft, who: str, hero: str, kind: BanKind) -> Ban | None:
    held = w.find(Ban, f"{who}/{hero}/{kind}")
    return held if held and held.until > clock.now(w) else None


def keeper(w: Draft, place: str) -> str | None:
    key = w.place(place).keeper
    return next(
        (one.id for one in w.where(Actor, "definition", key or "") if one.alive and one.home == place), None
    )


def check_door(w: Draft, hero: str, place: str) -> Refusal | None:
    owner, door, hours = keeper(w, place), Ref("place", place), w.place(place).hours
    if owner is None:
        return None
    if banned(w, owner, hero, "door"):
        return Refusal("barred_out", owner, subject=door)
    if knows_a_killer(w, owner, hero):
        return Refusal("unwelcome", owner, subject=door)
    return Refusal("shut", owner, subject=door) if hours and not clock.is_between(w, *hours) else None
