"""What the fallen leave: carcasses to harvest, bodies that decay, and room for new creatures."""

from collections import Counter

from endless_gm.mechanics import actors, fights, inventory, marks, skills
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Harvest, Refusal, Verdict
from endless_gm.schema.facts import Fact, Goods
from endless_gm.schema.records import Actor, Job
from endless_gm.world import clock
from endless_gm.world.draft import Draft


def check_harvest(w: Draft, actor: str, harvest: Harvest) -> Verdict:
    body = w.get(Actor, harvest.body)
    if body.place != actors.place(w, actor):
        return Refusal("not_here", body.id)
    if body.alive:
        return Refusal("not_a_corpse", body.id)
    if not actors.can_harvest(w, body.id):
        return Refusal("nothing_to_harvest", body.id)
    return fights.check_peace(w, actor)


def harvest(w: Draft, actor: str, harvest: Harvest) -> int:
    """One try for each carcass."""
    body, roll = harvest.body, skills.roll(w, actor, "tend", w.rules.difficulty["harvest"])
    marks.put(w, body, "harvested")
    if roll.won:
        parts = Counter(actors.definition(w, body).harvest)
        for part, count in parts.items():
            inventory.create(w, part, actor, count)
        record(w, "Harvested", actor, body, roll=roll, goods=tuple(Goods(*part) for part in parts.items()))
    else:
        record(w, "HarvestSpoiled", actor, body, roll=roll)
    return w.rules.minutes["feat"]


def note_loss(w: Draft, fact: Fact) -> None:
    rules, gone = w.rules.fights, w.get(Actor, fact.actor)
    if not gone.alive:
        clock.schedule(
            w, "decay", gone.id, rules.burial_minutes if gone.name[:1].isupper() else rules.decay_minutes
        )
    home = gone.home or fact.place
    native = gone.definition in w.place(home).creatures
    if native and actors.definition(w, gone.id).respawns and not clock.is_scheduled(w, "respawn", home):
        clock.schedule(w, "respawn", home, rules.respawn_minutes)


def decay(w: Draft, job: Job) -> None:
    """What it carried is left lying, so that nothing the story needs goes with it."""
    body = w.get(Actor, job.subject)
    if body.alive or not body.place or actors.is_hero(w, body.id):
        return
    for item in inventory.held(w, body.id):
        inventory.move(w, item.id, inventory.ground(body.place), item.count)
    record(w, "Decayed", body.id)
    actors.move(w, body.id, "", for_good=True)


def respawn(w: Draft, job: Job) -> None:
    """One newcomer at a time, up to the place's own list, and never before the hero's eyes."""
    place = job.subject
    living = Counter(one.definition for one in w.where(Actor, "place", place) if one.alive)
    room = [
        key
        for key in (Counter(w.place(place).creatures) - living).elements()
        if w.module.actors[key].respawns
    ]
    if room and actors.place(w, actors.hero(w)) != place:
        actors.spawn(w, room.pop(0), place)
    if room:
        clock.schedule(w, "respawn", place, w.rules.fights.respawn_minutes)
