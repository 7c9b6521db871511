"""People remember what was done to them, and what they saw done."""

from endless_gm.mechanics import actors, feelings, marks
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.facts import Fact
from endless_gm.schema.records import Actor
from endless_gm.world import clock
from endless_gm.world.draft import Draft

_ONLOOKER_SHARE = 3
_MEMORABLE = 5


def witness(w: Draft, fact: Fact) -> None:
    shift = w.rules.feelings.shifts.get(fact.type, 0)
    target = fact.targets[0]
    if fact.type == "Apologised":
        shift = min(shift, max(0, -feelings.regard(w, target, fact.actor)))
    # A kindness counts once a day, so that flattery cannot be farmed. Unkindness always counts.
    if shift == 0 or (shift > 0 and not marks.first(w, target, fact.type, fact.actor, within=clock.DAY)):
        return
    for who in fact.witnesses:
        if who != fact.actor and actors.speaks(w, who) and w.get(Actor, who).conscious:
            felt = shift if who == target else min(0, shift) // _ONLOOKER_SHARE
            if felt:
                feelings.remember(w, who, fact, felt)
            if abs(felt) >= _MEMORABLE and (who == target or abs(felt) > 2 * _MEMORABLE):
                record(
                    w,
                    "Remembered",
                    who,
                    fact.actor,
                    tags=("fondly" if felt > 0 else "sorely",),
                    cause=fact.id,
                )
