"""What each person remembers of deeds, how they came to know, and how it is worded when they tell it."""

from collections.abc import Iterable
from dataclasses import replace

from endless_gm.mechanics import actors, marks
from endless_gm.schema.facts import Fact
from endless_gm.schema.records import Actor, Memory
from endless_gm.schema.society import Deed
from endless_gm.words import capitalised
from endless_gm.world import clock, dice
from endless_gm.world.draft import Draft

_WILDEST = 2
_ARCHIVE_MINUTES = 7 * clock.DAY


def deed(w: Draft, kind: str) -> Deed:
    return w.rules.people.deeds[kind]


def story_of(fact: Fact) -> str:
    """The same deed to the same person on one day is one story, however often it is done."""
    return f"{fact.type}.{fact.actor}.{fact.targets[0]}.{fact.minute // clock.DAY}"


def _kept(w: Draft, held: Iterable[Memory]) -> list[Memory]:
    oldest = clock.now(w) - w.rules.people.gossip.forget_days * clock.DAY
    return [one for one in held if not one.hops or one.learned >= oldest]


def is_forgotten(w: Draft, memory: Memory) -> bool:
    return not _kept(w, (memory,))


def held_by(w: Draft, who: str) -> list[Memory]:
    return _kept(w, w.where(Memory, "who", who))


def about(w: Draft, who: str, doer: str) -> list[Memory]:
    return _kept(w, w.where(Memory, "pair", f"{who}/{doer}"))


def knows(w: Draft, who: str, story: str) -> Memory | None:
    memory = w.find(Memory, f"{who}/{story}")
    return memory if memory and not is_forgotten(w, memory) else None


def keep(w: Draft, memory: Memory) -> Memory:
    if memory.fresh and not clock.is_scheduled(w, "gossip", "town"):
        clock.schedule(w, "gossip", "town", clock.HOUR - clock.now(w) % clock.HOUR)
    if not clock.is_scheduled(w, "archive", "town"):
        clock.schedule(w, "archive", "town", _ARCHIVE_MINUTES)
    return w.put(memory)


def blank(w: Draft, who: str, story: str, kind: str, doer: str, victim: str) -> Memory:
    now = clock.now(w)
    return Memory(
        f"{who}/{story}", who, f"{who}/{doer}", story, kind, doer, victim, actors.place(w, who), now, now
    )


def witness(w: Draft, who: str, fact: Fact, share: int) -> Memory:
    before = knows(w, who, story_of(fact))
    news = deed(w, fact.type).news and not fact.secret and not (before and before.hushed)
    memory = (
        before
        if before and not before.hops
        else blank(w, who, story_of(fact), fact.type, fact.actor, fact.targets[0])
    )
    count = memory.count + (memory is before)
    return keep(
        w,
        replace(
            memory, fact=fact.id, line=fact.text, learned=fact.minute, share=share, count=count, fresh=news
        ),
    )


def retold(w: Draft, memory: Memory, listener: str, share: int) -> Memory:
    """Less believed, and perhaps wilder. What the hero is told, the hero keeps as it was said."""
    rules, hero = w.rules.people.gossip, actors.is_hero(w, listener)
    warps = not hero and dice.fixed(w, 100, "warp", memory.id, listener) < rules.warp_percent
    return keep(
        w,
        replace(
            memory,
            id=f"{listener}/{memory.story}",
            who=listener,
            pair=f"{listener}/{memory.actor}",
            learned=clock.now(w),
            source=memory.who,
            hops=memory.hops + 1,
            belief=memory.belief * rules.belief_percent // 100,
            warp=min(_WILDEST, memory.warp + warps),
            share=share,
            count=1,
            line="",
            fresh=memory.fresh and not hero,
        ),
    )


def amend(w: Draft, memory: Memory, *, belief: int | None = None, hushed: bool = False) -> None:
    """Either way, they stop passing it on."""
    w.put(replace(memory, belief=memory.belief if belief is None else belief, hushed=hushed, fresh=False))


def forget(w: Draft, memory: Memory) -> None:
    w.delete(Memory, memory.id)


def is_believed(w: Draft, memory: Memory) -> bool:
    return memory.belief >= w.rules.people.gossip.least_belief


def called(w: Draft, actor: str) -> str:
    one, made = w.get(Actor, actor), actors.definition(w, actor)
    if one.christened:
        return one.name.split()[0]
    if one.name != made.name or made.short:
        return one.name if one.name != made.name else made.short or one.name
    return (
        w.module.phrases["tale.nameless"][0].replace("{name}", one.name)
        if one.name[:1].islower()
        else one.name
    )


def worded(w: Draft, memory: Memory, speaker: str = "", *, sentence: bool = False) -> str:
    """A clause, as this speaker would put it to the hero."""
    phrases = w.module.phrases

    def form(actor: str, case: int) -> str:
        if actor == speaker or actors.is_hero(w, actor):
            return phrases["tale.self" if actor == speaker else "tale.hero"][case]
        return called(w, actor) + "'s" * (case == 2)

    place = w.place(memory.place) if memory.place else None
    wording = memory.tale or (phrases.get(f"rumour.{memory.type}.{memory.warp}") or phrases["rumour"])[0]
    slots = {
        "doer": form(memory.actor, 0),
        "victim": form(memory.target, 1),
        "victims": form(memory.target, 2),
        "place": (place.called or place.name) if place else "",
        "text": memory.text,  # last, so that the player's words are never read as slots
    }
    for name, value in slots.items():
        wording = wording.replace(f"{{{name}}}", value)
    return f"{capitalised(wording)}." if sentence else wording


def tellable(w: Draft, who: str, hero: str) -> list[Memory]:
    """What the hero has not heard from them comes first, and of that the latest."""
    news = [
        one
        for one in held_by(w, who)
        if (deed(w, one.type).news or one.tale) and one.belief and not (one.source == hero and one.hops == 1)
    ]
    return sorted(news, key=lambda one: (marks.has(w, who, "shared", hero, one.story), -one.minute))
