"""The provider of the People and Rumours tabs. It gives only what the hero has learned, in words."""

from collections.abc import Iterator

from endless_gm.mechanics import (
    actors,
    company,
    factions,
    feelings,
    goals,
    law,
    marks,
    memories,
    residents,
    stage,
)
from endless_gm.perception import nouns
from endless_gm.schema.records import Follower, Promise
from endless_gm.schema.view import Note
from endless_gm.words import capitalised
from endless_gm.world import clock
from endless_gm.world.draft import Draft

AFRAID = 40
_NOTICEABLE = 4
_MOST_UNWRITTEN = 8
_MOST_RUMOURS = 30


def feeling_words(w: Draft, who: str, hero: str, *, openly: bool = False) -> str:
    """Unless `openly`, a reason is given only if the hero was there for it, or has been told."""
    mood, attitude = feelings.mood(w, who, hero), feelings.attitude(w, who, hero)
    memory = feelings.foremost(w, who, hero)
    known = memory and (openly or not memory.hops or marks.has(w, who, "shared", hero, memory.story))
    unseen = not openly and actors.place(w, who) != actors.place(w, hero)
    if unseen and memory and not known:  # it has reached them since they last met
        return nouns.label(w, "attitude.met")
    if mood.fear >= AFRAID:
        return nouns.label(w, "attitude.afraid")
    if memory and known and abs(felt := feelings.weight(w, memory)) >= _NOTICEABLE and attitude != "shunning":
        key = "glad" if felt > 0 else "cross" if mood.annoyance >= w.rules.people.talk.annoyed else "sore"
        return nouns.label(w, f"attitude.{key}", text=feelings.cause(w, memory))
    if attitude != "neutral":
        return nouns.label(w, f"attitude.{attitude}")
    return nouns.label(w, "attitude.met" if marks.has(w, hero, "met", who) else "attitude.stranger")


def _notes(w: Draft, who: str, hero: str) -> Iterator[str]:
    persona = actors.definition(w, who).persona
    assert persona
    if follower := w.find(Follower, who):
        key = "waiting" if follower.waiting else "hired" if follower.wage else "following"
        yield nouns.label(
            w,
            f"note.{key}",
            coins=nouns.money(w, follower.wage),
            place=nouns.place(w, actors.place(w, who)).name,
        )
    if ban := law.banned(w, who, hero, "service"):
        yield nouns.label(w, "note.ban", text=ban.line)
    if feelings.favours(w, who, hero) > 0:
        yield nouns.label(w, "note.favour")
    for promise in w.where(Promise, "to", who):
        if promise.by == hero:
            yield nouns.label(w, "note.promise", text=promise.text)
    for key, goal in goals.open_goals(w, who).items():
        if marks.has(w, who, "raised", hero, "goal", key):
            yield nouns.label(w, "mind.goal", text=goal.label)
    for milestone, lock in persona.bond_locks.items():
        if marks.has(w, who, "hinted", hero, milestone) and not company.has_reached(w, who, hero, milestone):
            yield f"“{lock.hint}”"


def people(w: Draft, hero: str) -> tuple[Note, ...]:
    """Those here come first. Of the unwritten, only this town's are listed, and only so many."""
    known = [
        one
        for one in stage.of_note(w, hero)
        if marks.has(w, hero, "met", one.id) and actors.speaks(w, one.id)
    ]
    here = actors.place(w, hero)
    away = {
        one.id for one in [one for one in known if one.christened and one.place != here][:-_MOST_UNWRITTEN]
    }
    met = [one for one in known if one.id not in away]
    notes = []
    for one in sorted(met, key=lambda one: one.place != actors.place(w, hero)):
        made = actors.definition(w, one.id)
        faction = w.module.factions[made.faction].name if made.faction else None
        seen_dead = not one.alive and marks.has(w, hero, "saw_dead", one.id)
        feeling = nouns.label(w, "attitude.dead") if seen_dead else feeling_words(w, one.id, hero)
        role = residents.role(w, one.id)
        about = " · ".join(
            filter(None, (role if role != one.name else None, faction, company.bond(w, one.id, hero)))
        )
        notes.append(
            Note(capitalised(one.name), about, (feeling, *(() if seen_dead else _notes(w, one.id, hero))))
        )
    return tuple(notes)


def bounty(w: Draft, hero: str) -> str:
    return nouns.money(w, owed) if (owed := law.bounty(w, hero)) else ""


def standing(w: Draft, hero: str) -> tuple[Note, ...]:
    notes = []
    if coins := bounty(w, hero):
        notes.append(Note(nouns.label(w, "note.wanted"), "", (nouns.label(w, "note.bounty", coins=coins),)))
    for key, faction in w.module.factions.items():
        rank, ahead = factions.rank(w, key, hero), factions.next_rank(w, key, hero)
        if rank or marks.has(w, hero, "knows_of", key):
            near = ahead and 4 * factions.standing(w, key, hero).merit >= 3 * ahead.merit
            progress = (
                nouns.label(w, "note.rank.near" if near else "note.rank.far", text=ahead.name)
                if ahead
                else nouns.label(w, "note.leader")
            )
            notes.append(Note(faction.name, rank.name if rank else "", (progress, f"“{faction.asks}”")))
    return tuple(notes)


def rumours(w: Draft, hero: str) -> tuple[Note, ...]:
    """Latest first."""
    notes = []
    for memory in sorted(memories.held_by(w, hero), key=lambda one: -one.learned)[:_MOST_RUMOURS]:
        trail = [
            nouns.label(
                w, "note.source", name=memories.called(w, memory.source), day=memory.learned // clock.DAY + 1
            )
        ]
        theirs = memories.knows(w, memory.source, memory.story)
        if theirs and theirs.source and marks.has(w, hero, "traced", memory.source, memory.story):
            trail.append(nouns.label(w, "note.traced", name=memories.called(w, theirs.source)))
        notes.append(Note(memories.worded(w, memory, sentence=True), "", (", ".join(trail),)))
    return tuple(notes)
