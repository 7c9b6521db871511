"""Sizing up a foe: roughly how a fight would go, and how it fights."""

from endless_gm.mechanics import actors, danger, fights, marks
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Refusal, SizeUp, Verdict
from endless_gm.schema.records import Actor
from endless_gm.world.draft import Draft


def check_size_up(w: Draft, actor: str, size_up: SizeUp) -> Verdict:
    if size_up.target is None:
        return None if fights.threats(w, actor) else Refusal("no_danger")
    return actors.check_awake(w, actor, size_up.target)


def size_up(w: Draft, actor: str, size_up: SizeUp) -> int:
    threats = [one.id for one in fights.threats(w, actor)]
    kinds = {
        actors.definition(w, one).name: one
        for one in reversed([size_up.target] if size_up.target else threats)
    }
    for one in reversed(kinds.values()):
        marks.put(w, actor, "sized", w.get(Actor, one).definition)
        record(w, "SizedUp", actor, one, tags=(danger.grade(w, actor, [one]),), secret=True)
    if len(threats) > 1 and size_up.target in (None, *threats):
        record(w, "SizedUp", actor, tags=("group", danger.grade(w, actor, threats)), secret=True)
    return w.rules.minutes["act"]
