"""News travels: to whoever is there each hour, next door each day, and straight to the watch if it is a crime."""

from dataclasses import replace

from endless_gm.mechanics import actors, feelings, land, law, memories, plights, residents, routine
from endless_gm.schema.facts import Fact
from endless_gm.schema.living import Resident, Town
from endless_gm.schema.records import Actor, Charge, Job, Memory
from endless_gm.world import clock, dice
from endless_gm.world.draft import Draft

_NOON = 12


def _can_talk(w: Draft, one: Actor) -> bool:
    return one.conscious and actors.speaks(w, one.id) and actors.definition(w, one.id).temper != "hostile"


def _tell(w: Draft, memory: Memory, listener: str) -> None:
    if listener == memory.actor:
        _hear_of_oneself(w, memory)
    else:
        share = 100 if memory.actor == memory.target else feelings.share(w, listener, memory.target)
        memories.retold(w, memory, listener, share)


def _hear_of_oneself(w: Draft, memory: Memory) -> None:
    """Someone slandered finds out who began it, if they hear it from the first to be told."""
    story = f"Grudge.{memory.story}"
    if memory.type == "Slandered" and memory.hops == 1 and not memories.knows(w, memory.actor, story):
        memories.keep(w, memories.blank(w, memory.actor, story, "Grudge", memory.source, memory.actor))


def spread(w: Draft, _: Job) -> None:
    """It runs each hour for as long as anything is fresh."""
    rules, now = w.rules.people.gossip, clock.now(w)
    routine.keep_hours(w, seen=False, except_at=actors.place(w, actors.hero(w)))
    talkers: dict[str, list[str]] = {}

    def people_at(place: str) -> list[str]:
        if place not in talkers:
            talkers[place] = [one.id for one in w.where(Actor, "place", place) if _can_talk(w, one)]
        return talkers[place]

    for memory in w.where(Memory, "fresh", True):
        teller = w.get(Actor, memory.who)
        stale = now - memory.learned > rules.fresh_days * clock.DAY
        if (
            stale
            or not residents.is_about(w, teller.id)
            or memory.belief * rules.belief_percent < 100 * rules.least_belief
        ):
            memories.amend(w, memory)
        elif teller.place and teller.id in people_at(teller.place) and not actors.is_follower(w, teller.id):
            near = [
                teller.place,
                *(w.place(teller.place).exits if now % clock.DAY == _NOON * clock.HOUR else ()),
            ]
            _gossip(w, memory, [one for place in near for one in people_at(place)])
    if w.where(Memory, "fresh", True):
        clock.schedule(w, "gossip", "town", clock.HOUR)


def _gossip(w: Draft, memory: Memory, met: list[str]) -> None:
    teller = memory.who
    if law.is_officer(w, teller) and w.find(Charge, memory.story):
        for comrade in law.officers(w, w.place(actors.place(w, teller)).town):
            if not memories.knows(w, comrade.id, memory.story):
                _tell(w, memory, comrade.id)
    chance = w.rules.people.gossip.percent + sum(trait.gossip for trait in actors.traits(w, teller))
    chance += sum(plight.gossip for plight in plights.of(w, teller).values())
    for listener in met:
        if (
            not memories.knows(w, listener, memory.story)
            and dice.fixed(w, 100, "gossip", memory.id, listener, clock.now(w)) < chance
        ):
            _tell(w, memory, listener)


def carry(w: Draft, came: Fact) -> None:
    """What one town is saying of somebody goes to the next with the carter."""
    origin, town = w.place(came.subjects[0].id).town, land.town_of(w, came.place)
    for memory in w.where(Memory, "fresh", True) if town else ():
        assert town
        heard_at = actors.place(w, memory.who)
        if heard_at and w.place(heard_at).town == origin and memories.is_believed(w, memory):
            met = (
                one for place in town.places for one in w.where(Actor, "place", place) if _can_talk(w, one)
            )
            listener = next((one.id for one in met if not actors.is_follower(w, one.id)), None)
            if listener and not memories.knows(w, listener, memory.story):
                _tell(w, memory, listener)


def report(w: Draft, job: Job) -> None:
    """A witness gets word to the nearest officer, unless they have been hushed or can no longer speak."""
    witness = w.get(Actor, job.subject)
    if not residents.is_about(w, witness.id) or actors.is_follower(w, witness.id):
        return
    if not witness.conscious:
        clock.schedule(w, "report", witness.id, clock.HOUR)
        return
    distances = land.minutes_from(w, witness.place or w.get(Town, w.get(Resident, witness.id).town).centre)
    officers = sorted(
        (one for one in law.officers(w) if one.place in distances), key=lambda one: distances[one.place]
    )
    for memory in w.where(Memory, "who", witness.id):
        if (
            officers
            and memory.fresh
            and w.find(Charge, memory.story)
            and not memories.knows(w, officers[0].id, memory.story)
        ):
            _tell(w, memory, officers[0].id)


def discover(w: Draft, job: Job) -> None:
    """A body is found, by whoever lives nearest. It names nobody."""
    body = w.get(Actor, job.subject)
    near = land.minutes_from(w, body.place) if body.place else {}
    finder = next(
        (one for place in near for one in w.where(Actor, "place", place) if _can_talk(w, one)), None
    )
    if finder:
        found = memories.blank(w, finder.id, f"FoundDead.{body.id}", "FoundDead", body.id, body.id)
        memories.keep(w, replace(found, place=body.place, fresh=True))
