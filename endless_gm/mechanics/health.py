"""The only writer of health."""

from dataclasses import replace

from endless_gm.mechanics.chronicle import record
from endless_gm.schema.records import Actor
from endless_gm.world.draft import Draft


def set_to(w: Draft, actor: str, hp: int) -> None:
    before = w.get(Actor, actor)
    w.put(replace(before, hp=hp, max_hp=max(hp, before.max_hp)))


def harm(w: Draft, actor: str, amount: int, cause: str | None = None) -> None:
    set_to(w, actor, max(0, w.get(Actor, actor).hp - amount))
    if not w.get(Actor, actor).alive:
        record(w, "Died", actor, cause=cause)


def heal(w: Draft, actor: str, amount: int) -> None:
    before = w.get(Actor, actor)
    gained = min(amount, before.max_hp - before.hp)
    if gained > 0:
        set_to(w, actor, before.hp + gained)
        record(w, "Healed", actor, amount=gained, tags=(state(w.get(Actor, actor)),))


def state(actor: Actor) -> str:
    if not actor.alive:
        return "dead"
    if actor.hp == actor.max_hp:
        return "whole"
    return (
        "scratched"
        if 3 * actor.hp > 2 * actor.max_hp
        else "hurt"
        if 3 * actor.hp > actor.max_hp
        else "failing"
    )
