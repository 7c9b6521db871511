"""What an improvised act does to an enemy, or to someone who has just been made one."""

from endless_gm.mechanics import actors, fights, traces
from endless_gm.mechanics.chronicle import record
from endless_gm.rules.combat import blows, provoking
from endless_gm.schema.commands import Ref
from endless_gm.schema.facts import Fact
from endless_gm.schema.records import Actor, Trace
from endless_gm.world.draft import Draft


def land(w: Draft, fact: Fact) -> None:
    hero, (effect, outcome, *_) = fact.actor, fact.tags
    made = next(one for key, one in w.module.improvising.effects.items() if key == effect)
    for target in (one for one in fact.targets if w.get(Actor, one).conscious):
        if fights.is_hostile(w, target, hero) or made.offence in ("Assaulted", "Burned"):
            innocent = provoking.set_upon(w, hero, target)
            if outcome != "lost":
                blows.suffer(w, fact, made.damage, made.inflicts)
            blows.follow_through(w, hero)
            provoking.answer(w, hero, target, fact, innocent)


def spring(w: Draft, menaced: Fact) -> None:
    """The first enemy to come at the hero meets what was laid for them."""
    foe = menaced.actor
    for trace in traces.at(w, menaced.place, "snare", "slick")[:1] if w.get(Actor, foe).conscious else ():
        w.delete(Trace, trace.id)
        made = next(one for key, one in w.module.improvising.effects.items() if key == trace.effect)
        subjects = (Ref("scenery", trace.thing),) * bool(trace.thing)
        caught = record(w, "Snared", actors.hero(w), foe, tags=(trace.effect,), subjects=subjects)
        blows.suffer(w, caught, None, made.inflicts)
