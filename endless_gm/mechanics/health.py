"""The only writer of health: harm, healing, falling and getting up."""

from dataclasses import replace

from endless_gm.mechanics import actors, afflictions, marks, wounds
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.records import Actor, Dying, Windup
from endless_gm.world import clock
from endless_gm.world.draft import Draft


def set_to(w: Draft, actor: str, hp: int) -> None:
    before = w.get(Actor, actor)
    w.put(replace(before, hp=hp, max_hp=max(hp, before.max_hp), dead=before.dead and not hp))
    if hp:
        w.delete(Dying, actor)


def toughen(w: Draft, actor: str, by: int) -> None:
    before = w.get(Actor, actor)
    w.put(replace(before, hp=before.hp + by, max_hp=before.max_hp + by))


def harm(
    w: Draft, actor: str, amount: int, cause: str | None = None, *, wounding: str = "", spare: bool = False
) -> None:
    """`wounding` is the damage type, where the harm is of a kind that can leave a wound."""
    left = max(0, w.get(Actor, actor).hp - amount)
    set_to(w, actor, left)
    hero = actors.is_hero(w, actor)
    if hero and wounding and (not left or wounds.is_severe(w, actor, amount)):
        wounds.inflict(w, actor, wounding, cause)
    if left:
        return
    if not (hero or spare or actors.is_follower(w, actor)):
        kill(w, actor, cause)
        return
    _fall(w, actor)
    if hero:
        w.put(Dying(actor))
    else:
        clock.schedule(w, "wake", actor, w.rules.fights.dying.out_minutes)
    record(w, "Downed" if hero else "KnockedOut", actor, cause=cause)


def perish(w: Draft, actor: str) -> None:
    """With no fact of its own."""
    w.put(replace(w.get(Actor, actor), hp=0, dead=True))
    w.delete(Dying, actor)
    _fall(w, actor)


def kill(w: Draft, actor: str, cause: str | None = None) -> None:
    perish(w, actor)
    for witness in record(w, "Died", actor, cause=cause).witnesses:
        if actors.is_hero(w, witness):
            marks.put(w, witness, "saw_dead", actor)


def _fall(w: Draft, actor: str) -> None:
    afflictions.clear(w, actor)
    actors.set_hidden(w, actor, False)
    w.delete(Windup, actor)


def bring_round(w: Draft, actor: str) -> None:
    set_to(w, actor, max(1, w.get(Actor, actor).max_hp * w.rules.fights.dying.wake_percent // 100))


def missing(w: Draft, actor: str) -> int:
    """What healing could give back."""
    return max(0, wounds.ceiling(w, actor) - w.get(Actor, actor).hp)


def heal(w: Draft, actor: str, amount: int) -> None:
    before = w.get(Actor, actor)
    gained = min(amount, missing(w, actor))
    if gained > 0 and before.alive:
        set_to(w, actor, before.hp + gained)
        if not before.conscious:
            record(w, "Revived" if actors.is_hero(w, actor) else "Woke", actor)
        record(w, "Healed", actor, amount=gained, tags=(state(w.get(Actor, actor)),))


def state(actor: Actor) -> str:
    if not actor.conscious:
        return "senseless" if actor.alive else "dead"
    if actor.hp == actor.max_hp:
        return "whole"
    return (
        "scratched"
        if 3 * actor.hp > 2 * actor.max_hp
        else "hurt"
        if 3 * actor.hp > actor.max_hp
        else "failing"
    )
