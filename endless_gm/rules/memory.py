"""People remember what was done to them, and what they saw done. The hero picks up marks that they can notice."""

from endless_gm.mechanics import actors, factions, feelings, law, marks, memories, places, signs
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.facts import Fact
from endless_gm.schema.records import Actor
from endless_gm.world import clock
from endless_gm.world.draft import Draft

_MEMORABLE = 5
_FACTION_SHARE = 3
_DISCOVERY_MINUTES = 3 * clock.HOUR


def witness(w: Draft, fact: Fact) -> None:
    deed, target = w.rules.people.deeds.get(fact.type), fact.targets[0]
    if deed is None or "bribe" in fact.tags:
        return
    weight = feelings.combined(w, deed.trust, deed.affection)
    pointless = fact.type == "Apologised" and feelings.personal(w, target, fact.actor) >= 0
    # A kindness counts once a day, so that flattery cannot be farmed. Unkindness always counts.
    if pointless or (weight > 0 and memories.knows(w, target, memories.story_of(fact))):
        return
    minds = [
        one
        for one in fact.witnesses
        if one != fact.actor and actors.speaks(w, one) and w.get(Actor, one).alive
    ]
    for who in minds if deed.news else [one for one in minds if one == target]:
        memory = memories.witness(w, who, fact, feelings.share(w, who, target))
        felt = feelings.weight(w, memory)
        if abs(felt) >= _MEMORABLE and (who == target or abs(felt) > 2 * _MEMORABLE):
            record(
                w, "Remembered", who, fact.actor, tags=("fondly" if felt > 0 else "sorely",), cause=fact.id
            )
    honest = [
        one
        for one in minds
        if actors.definition(w, one).temper != "hostile" and not actors.is_follower(w, one)
    ]
    faction = actors.definition(w, target).faction
    if (
        faction
        and honest
        and (deed.fine or fact.type == "Helped")
        and marks.first(w, faction, "heard", memories.story_of(fact))
    ):
        factions.shift(w, faction, fact.actor, weight // _FACTION_SHARE)
    if deed.fine and honest:
        law.charge(w, memories.story_of(fact), fact.actor, fact.type)
        for who in honest:
            if not clock.is_scheduled(w, "report", who):
                clock.schedule(w, "report", who, w.rules.people.gossip.report_minutes)
    elif not w.get(Actor, target).alive:
        clock.schedule(w, "discover", target, _DISCOVERY_MINUTES)


def credit(w: Draft, finished: Fact) -> None:
    """A settled matter is news, if anyone is there to be glad of it."""
    hero = finished.actor
    glad = [
        one.id
        for one in actors.company(w, hero)
        if actors.speaks(w, one.id) and not actors.is_follower(w, one.id)
    ]
    if glad:
        record(
            w, "Helped", hero, max(glad, key=lambda one: feelings.personal(w, one, hero)), cause=finished.id
        )


def soil(w: Draft, fact: Fact) -> None:
    hero = actors.hero(w)
    if fact.type == "AttackHit":
        if (
            hero in (fact.actor, *fact.targets)
            and fact.amount
            and "shot" not in fact.tags
            and "blood" in w.rules.people.signs
        ):
            signs.leave(w, hero, "blood")
        return
    for place in (w.place(ref.id) for ref in fact.subjects):
        if place.leaves:
            signs.leave(w, hero, place.leaves)
        if not place.indoors and places.weather(w) in w.rules.people.signs:
            signs.leave(w, hero, places.weather(w))
