"""News in conversation: passing it to the hero, naming its source, and the hero's denials and inventions."""

from dataclasses import replace

from endless_gm.mechanics import (
    actors,
    conversation,
    feelings,
    land,
    marks,
    memories,
    skills,
    speech,
    tales,
    tidings,
)
from endless_gm.mechanics.chronicle import record
from endless_gm.rules.talk import raising
from endless_gm.schema.commands import Talk
from endless_gm.schema.records import Memory
from endless_gm.world.draft import Draft

_DOUBTFUL = 60
_BELIEF_PER_POINT = 8
_EASY = 6


def matching(w: Draft, who: str, hero: str, words: str) -> list[Memory]:
    """Those that the words name, by what is said of the deed and not by who was in it."""
    news = memories.tellable(w, who, hero)
    texts = [
        " ".join((one.text, feelings.cause(w, one), *w.module.words.get(f"deed.{one.type}", ())))
        for one in news
    ]
    ranks = tales.ranked(w, texts, words)
    return [one for rank, one in sorted(zip(ranks, news, strict=True), key=lambda pair: -pair[0]) if rank]


def tell(w: Draft, memory: Memory, hero: str) -> None:
    how = (
        "old"
        if memory.tale
        else "seen"
        if not memory.hops
        else "doubtful"
        if memory.belief < _DOUBTFUL
        else "heard"
    )
    speech.pass_on(w, memory, hero, f"news.{how}")


def share_news(w: Draft, hero: str, talk: Talk) -> None:
    unheard = [
        one
        for one in memories.tellable(w, talk.to, hero)
        if not marks.has(w, talk.to, "shared", hero, one.story)
    ]
    topic = next((key for key in talk.topics if key in speech.topics(w, talk.to, hero)), None)
    written = (
        topic
        and not speech.was_told(w, talk.to, hero, topic)
        and not speech.is_guarded(w, talk.to, hero, topic)
    )
    town = land.nearest_town(w, actors.place(w, hero))
    if town and (news := tidings.unheard(w, hero, town.id)) and not any(one.fresh for one in unheard):
        tidings.learn(w, hero, news[0].fact, news[0].text, memories.called(w, talk.to))
        record(w, "Spoke", talk.to, hero, tags=("tiding",), text=news[0].text, cause=news[0].fact)
    elif topic and written and not any(one.fresh for one in unheard):
        speech.answer(w, talk.to, hero, topic)
    elif unheard:
        tell(w, unheard[0], hero)
    elif not raising.bring_up(w, [talk.to], hero, "greeted"):
        speech.say(
            w, talk.to, hero, "chat" if marks.first(w, talk.to, "no_news", hero, within=60) else "news.none"
        )


def _at_issue(w: Draft, who: str, hero: str, words: str) -> Memory | None:
    """What they last spoke of, unless the words name something else."""
    last = memories.knows(w, who, conversation.current(w, who, hero).story)
    against = [one for one in feelings.strongest(w, who, hero) if memories.deed(w, one.type).news]
    named = matching(w, who, hero, words)
    return last if last and (last in named or not named) else next(iter(named or against), None)


def name_source(w: Draft, hero: str, talk: Talk) -> None:
    memory = _at_issue(w, talk.to, hero, talk.words)
    if memory is None:
        talking = conversation.current(w, talk.to, hero).lines > 1
        told = tales.recall(w, talk.to, hero, talk.words)
        speech.say(w, talk.to, hero, "source.you" if told else "source.own" if talking else "source.none")
    elif memory.source in ("", hero):
        speech.say(
            w,
            talk.to,
            hero,
            "source.you" if memory.source else "source.old" if memory.tale else "source.seen",
        )
    else:
        marks.put(w, hero, "traced", talk.to, memory.story)
        speech.say(w, talk.to, hero, "source", other=memory.source)


def hear_denial(w: Draft, hero: str, talk: Talk) -> None:
    """One try for each story. It never works on someone who saw."""
    memory = _at_issue(w, talk.to, hero, talk.words)
    if memory and memory.source == hero and marks.first(w, talk.to, "retracted", memory.story):
        memories.amend(w, memory, belief=0)
        record(w, "LieCaught", hero, talk.to, text=talk.line)
        speech.say(w, talk.to, hero, "denial.retracted")
        return
    if memory is None or not memory.belief:
        speech.say(w, talk.to, hero, "denial.none")
        return
    if not memory.hops:
        record(w, "LieCaught", hero, talk.to, text=talk.line)
        speech.say(w, talk.to, hero, "denial.seen")
        return
    won = False
    if marks.first(w, talk.to, "denied", memory.story):
        roll = skills.roll(w, hero, "deceive", _EASY + memory.belief // _BELIEF_PER_POINT)
        record(w, "Denied", hero, talk.to, roll=roll)
        won = roll.won
    if won:
        memories.amend(w, memory, belief=0)
    speech.say(w, talk.to, hero, "denial.believed" if won else "denial.disbelieved")


def hear_rumour(w: Draft, hero: str, talk: Talk) -> None:
    subject = next((one for one in talk.about if one != talk.to), hero)
    kind = "Slandered" if subject != hero and speech.mentions(w, "cue.slander", talk.words) else "Rumoured"
    # The more they like whoever it is about, the less they will hear of it.
    difficulty = w.rules.difficulty["rumour"] + max(0, feelings.personal(w, talk.to, subject)) // 10 * (
        kind == "Slandered"
    )
    roll = skills.roll(w, hero, "deceive", difficulty)
    planted = record(w, "RumourPlanted", hero, talk.to, secret=True, roll=roll)
    tales.keep(w, talk.to, hero, talk.words, private=False, importance=1)
    memory = memories.blank(w, talk.to, f"{kind}.{planted.id}", kind, subject, subject)
    belief = w.rules.people.gossip.belief_percent if roll.won else 0
    text = speech.turned_round(w, talk.words).rstrip(".!?")
    memories.keep(
        w, replace(memory, fact=planted.id, source=hero, hops=1, belief=belief, text=text, fresh=roll.won)
    )
    conversation.note(w, talk.to, hero, story=memory.story)
    speech.say(w, talk.to, hero, "intrigued" if roll.won else "doubted")
