"""Traps: met on the way in, and disarmed once seen."""

from endless_gm.mechanics import (
    actors,
    afflictions,
    fights,
    health,
    inventory,
    marks,
    places,
    prowess,
    skills,
)
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Disarm, Refusal, Verdict
from endless_gm.schema.definitions import Trap
from endless_gm.schema.facts import Fact, Goods
from endless_gm.schema.records import Actor
from endless_gm.world import dice
from endless_gm.world.draft import Draft


def meet(w: Draft, moved: Fact) -> None:
    """In the dark there is no spotting it."""
    hero, place = moved.actor, actors.place(w, moved.actor)
    trap = w.place(place).trap
    if trap is None or places.trap_state(w, place) != "unseen" or moved.tags == ("debug",):
        return
    roll = None if places.is_dark(w, hero) else skills.roll(w, hero, "notice", trap.difficulty)
    if roll and roll.won:
        marks.put(w, "trap_spotted", place)
        record(w, "TrapSpotted", hero, roll=roll, text=trap.spotted)
    else:
        _spring(w, hero, trap)


def _spring(w: Draft, hero: str, trap: Trap) -> None:
    marks.put(w, "trap_spent", actors.place(w, hero))
    roll = skills.roll(w, hero, "acrobatics", trap.difficulty)
    if roll.won:
        record(w, "TrapDodged", hero, roll=roll, text=trap.dodged)
        return
    damage = min(
        w.get(Actor, hero).hp, prowess.suffered(w, hero, dice.total(w, trap.damage, "trap", hero), trap.type)
    )
    sprung = record(w, "TrapSprung", hero, roll=roll, text=trap.sprung, amount=damage)
    health.harm(w, hero, damage, sprung.id, wounding=trap.type)
    for condition, rounds in trap.inflicts.items() if w.get(Actor, hero).conscious else ():
        afflictions.inflict(w, hero, condition, rounds, sprung.id)


def check_disarm(w: Draft, actor: str, _: Disarm) -> Verdict:
    known = places.trap_state(w, actors.place(w, actor)) == "spotted"
    return fights.check_peace(w, actor) if known else Refusal("no_trap")


def disarm(w: Draft, actor: str, _: Disarm) -> int:
    trap = places.here(w, actor).trap
    assert trap
    tools = max(
        (inventory.category(w, one.definition).aids.get("pick", 0) for one in inventory.held(w, actor)),
        default=0,
    )
    roll = skills.roll(w, actor, "sleight", trap.difficulty, tools)
    if not roll.won:
        record(w, "FeatFailed", actor, tags=("disarm",), roll=roll)
        _spring(w, actor, trap)
        return w.rules.minutes["feat"]
    marks.put(w, "trap_spent", actors.place(w, actor))
    record(w, "TrapDisarmed", actor, roll=roll, text=trap.name)
    for item in trap.salvage:
        inventory.create(w, item, actor)
    if trap.salvage:
        record(w, "ItemGained", actor, goods=tuple(map(Goods, trap.salvage)))
    return w.rules.minutes["feat"]
