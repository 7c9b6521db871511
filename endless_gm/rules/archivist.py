"""The Archivist: condenses old memories, keeps the important ones, audits canon, and notes the story so far."""

from collections import defaultdict
from dataclasses import replace

from endless_gm.mechanics import actors, canon, feelings, memories, tales
from endless_gm.schema.facts import Fact
from endless_gm.schema.records import Actor, Canon, Chapter, Charge, Job, Memory, Tale
from endless_gm.world import clock
from endless_gm.world.draft import Draft

_WEEK = 7 * clock.DAY
_WEIGHTS = {
    "QuestFinished": 3,
    "QuestFailed": 3,
    "Murdered": 4,
    "HeroCame": 4,
    "Promoted": 2,
    "Jailed": 1,
    "Robbed": 1,
    "Died": 1,
}
_MOST_CHAPTERS = 4


def condense(w: Draft, _: Job) -> None:
    """Runs weekly, off the job queue, for as long as anything is still fading."""
    alike: defaultdict[tuple[str, str, str], list[Memory]] = defaultdict(list)
    fading = False
    for memory in w.all(Memory):
        deed, spent = memories.deed(w, memory.type), feelings.strength(w, memory) == 0
        if memories.is_forgotten(w, memory) or (spent and not deed.news and not memory.tale):
            memories.forget(w, memory)
        elif not (memory.fresh or memory.tale or w.find(Charge, memory.story)):
            alike[memory.pair, memory.type, memory.target].append(memory)
        fading |= memory.hops > 0 or (deed.fades_days > 0 and not spent)
    for group in alike.values():
        *old, latest = (
            sorted(group, key=lambda one: one.learned)[: len(group) - w.rules.people.talk.memories // 2]
            or group[:1]
        )
        if old:  # one memory stands for them all
            for memory in old:
                memories.forget(w, memory)
            w.put(replace(latest, times=latest.times + sum(one.times for one in old)))
    for tale in w.all(Tale):
        if not tale.importance and clock.now(w) - tale.minute > _WEEK and len(tales.tags(w, tale.text)) < 2:
            w.delete(Tale, tale.id)
    _audit(w)
    if fading:
        clock.schedule(w, "archive", "town", _WEEK)


def _audit(w: Draft) -> None:
    """Drift shows as details that echo each other. The first stands, and the rest may be made afresh."""
    kept: defaultdict[str, list[str]] = defaultdict(list)
    for detail in w.all(Canon):
        words = len(tales.tags(w, detail.text))
        echoes = any(2 * tales.overlap(w, detail.text, other) > words for other in kept[detail.who])
        if echoes or not canon.is_harmless(w, detail.who, detail.text):
            w.delete(Canon, detail.id)
        else:
            kept[detail.who].append(detail.text)


def note_chapter(w: Draft, fact: Fact) -> None:
    """Keeps the few weightiest things that anyone might know of the story, and of equals the latest."""
    hero = actors.hero(w)
    if fact.type == "Died" and not (actors.has_trait(w, fact.actor, "leader") and fact.cause):
        return
    who = fact.targets[0] if fact.targets else fact.actor
    if fact.type == "Murdered" and len(fact.witnesses) < 2:
        return  # a secret
    name = w.get(Actor, who).name if fact.type == "HeroCame" else memories.called(w, who)
    text = w.module.phrases[f"chapter.{fact.type}"][0].replace("{name}", name).replace("{text}", fact.text)
    w.put(Chapter(w.new_id("c"), hero, text, _WEIGHTS[fact.type], fact.minute))
    chapters = w.where(Chapter, "hero", hero)
    if len(chapters) > _MOST_CHAPTERS:
        w.delete(Chapter, min(chapters, key=lambda one: (one.weight, one.minute)).id)
