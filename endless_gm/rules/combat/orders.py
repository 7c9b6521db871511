"""Orders to a follower, and tying up the beaten."""

from dataclasses import replace

from endless_gm.mechanics import actors, fights, marks, positions
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Bind, Order, Refusal, Verdict
from endless_gm.schema.records import Fighter, Follower
from endless_gm.world.draft import Draft


def check_order(w: Draft, actor: str, order: Order) -> Verdict:
    if refusal := actors.check_awake(w, actor, order.follower):
        return refusal
    if order.target is None:
        return None if order.heel or fights.threats(w, actor) else Refusal("no_danger")
    hostile = fights.is_hostile(w, order.target, actor)
    return actors.check_awake(w, actor, order.target) or (
        None if hostile else Refusal("will_not", order.follower)
    )


def order(w: Draft, actor: str, order: Order) -> int:
    """It stands until the next one. A follower at heel keeps behind, and so the hero takes the front."""
    w.put(replace(w.get(Follower, order.follower), heel=order.heel, target=order.target or ""))
    me = w.find(Fighter, actor)
    if order.heel and me:
        positions.place(w, actor, "front", far=me.far)
        positions.place(w, order.follower, "rear", far=me.far)
    record(
        w,
        "Ordered",
        order.follower,
        *filter(None, [order.target]),
        tags=("heel" if order.heel else "attack",),
    )
    return 0


def check_bind(w: Draft, actor: str, bind: Bind) -> Verdict:
    if refusal := actors.check_at_hand(w, actor, bind.captive) or fights.check_peace(w, actor):
        return refusal
    if marks.has(w, bind.captive, "bound"):
        return Refusal("already_bound", bind.captive)
    return None if fights.is_at_mercy(w, bind.captive, actor) else Refusal("not_helpless", bind.captive)


def bind(w: Draft, actor: str, bind: Bind) -> int:
    marks.put(w, bind.captive, "bound")
    fights.calm(w, bind.captive, actor, for_good=True)
    record(w, "Bound", actor, bind.captive)
    return w.rules.minutes["feat"]
