"""Followers: joining, waiting and parting. And the milestones of a bond."""

from dataclasses import replace
from typing import get_args

from endless_gm.mechanics import actors, fights
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.records import Actor, Bond, Follower
from endless_gm.schema.society import Milestone
from endless_gm.world import clock
from endless_gm.world.draft import Draft

MILESTONES: tuple[Milestone, ...] = get_args(Milestone)


def join(w: Draft, who: str, leader: str, *, wage: int = 0, minutes: int | None = None) -> None:
    """With `minutes`, they are only walking along."""
    w.put(Follower(who, leader, wage=wage, guest=minutes is not None))
    clock.cancel(w, "go_home", who)
    if wage or minutes:
        clock.schedule(w, "payday", who, minutes or clock.DAY)
    record(
        w, "Recruited", who, leader, amount=wage, tags=("guest",) if minutes else ("hired",) if wage else ()
    )


def part(w: Draft, who: str) -> None:
    record(w, "Parted", who, w.get(Follower, who).leader)
    w.delete(Follower, who)
    clock.cancel(w, "payday", who)
    fights.leave(w, who)
    if w.get(Actor, who).home != actors.place(w, who):
        clock.schedule(w, "go_home", who, w.rules.minutes["linger"])


def set_waiting(w: Draft, who: str, waiting: bool) -> None:
    w.put(replace(w.get(Follower, who), waiting=waiting))


def bond(w: Draft, who: str, hero: str) -> Milestone | None:
    held = w.find(Bond, f"{who}/{hero}")
    return held.milestone if held else None


def has_reached(w: Draft, who: str, hero: str, milestone: Milestone) -> bool:
    return bond(w, who, hero) in MILESTONES[MILESTONES.index(milestone) :]


def set_bond(w: Draft, who: str, hero: str, milestone: Milestone | None) -> None:
    if milestone:
        w.put(Bond(f"{who}/{hero}", milestone))
    else:
        w.delete(Bond, f"{who}/{hero}")
