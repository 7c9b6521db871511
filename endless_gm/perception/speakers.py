"""The provider of what a speaker says, and of what is in their head as they say it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import cast

from endless_gm.mechanics import (
    actors,
    canon,
    conditions,
    conversation,
    feelings,
    goals,
    memories,
    signs,
    speech,
    tales,
)  # fmt: skip
from endless_gm.perception import acquaintances, affairs, nouns, scene
from endless_gm.schema.brief import Line, Speaker
from endless_gm.schema.facts import Fact
from endless_gm.schema.people import Persona, Saying
from endless_gm.schema.records import Promise
from endless_gm.world import clock, dice
from endless_gm.world.draft import Draft

_MOST_MEMORIES = 3
_MOST_NOTICES = 4
_LONGEST_MEMORY = 140  # characters
# When these have all been said lately, small talk does instead of a repeat.
_CHATTY = (
    "greet",
    "warm",
    "self",
    "chat",
    "told",
    "noted",
    "opinion",
    "sidestep",
    "news",
    "hail",
    "life",
    "lore",
    "topic",
)


def _stock(
    w: Draft, tags: Sequence[str], own: Mapping[str, tuple[str, ...]] | None = None
) -> tuple[str, ...]:
    keys = (".".join(("say", *tags[:size])) for size in range(len(tags), 0, -1))
    return next((book[key] for key in keys for book in (own or {}, w.module.phrases) if key in book), ())


def _tiers(w: Draft, fact: Fact, persona: Persona) -> list[tuple[str, ...]]:
    kind, *rest = fact.tags
    if kind == "topic":
        topic = persona.topics[rest[1]]
        if rest[0] == "again":
            return [topic.again, (topic.say,), _stock(w, ["already"])]
        return [topic.secret.deflect if topic.secret and rest[0] == "dodged" else (topic.say,)]
    if kind == "life":
        table, own = w.module.small_talk[rest[0]], persona.life.get(rest[0], ())
        unwritten = table.pasts and not own and actors.definition(w, fact.actor).backstory is None
        past = (
            (table.pasts[dice.fixed(w, len(table.pasts), "past", fact.actor, rest[0])],) if unwritten else ()
        )
        return [own or past, table.lines]
    if kind == "goal":
        return [persona.goals[rest[0]].raised]
    if kind == "say":
        return [_stock(w, rest, actors.definition(w, fact.actor).phrases), _stock(w, rest)]
    if fact.text:
        return [(fact.text,), _stock(w, ["already"])] if kind == "lore" else [(fact.text,)]
    return [
        persona.says.get(cast(Saying, kind), ()),
        _stock(w, [kind], actors.definition(w, fact.actor).phrases),
        _stock(w, [kind]),
    ]


def spoken(w: Draft, fact: Fact, line: Line) -> Line:
    made = actors.definition(w, fact.actor)
    assert made.persona
    tiers = _tiers(w, fact, made.persona)
    if fact.tags[0] in _CHATTY and (fact.tags[0] != "topic" or fact.tags[1] == "again"):
        tiers += [made.persona.says.get("chat", ()), _stock(w, ["chat"])]
    slots = dict(line.slots)
    if fact.subjects:
        slots["other"] = (replace(nouns.actor(w, fact.subjects[0].id), ordinal=""),)
    at_home = made.place in (None, fact.place)  # a gesture belongs to someone's own place of work
    key = line.key.replace("Spoke.say.", "Spoke.")
    return replace(
        line,
        key=key,
        slots=slots,
        speech=tuple(filter(None, tiers)),
        choices={"gesture": made.persona.gestures if at_home else ()},
    )


def speaker(w: Draft, hero: str, who: str, words: str, facts: Sequence[Fact]) -> Speaker:
    made = actors.definition(w, who)
    persona = made.persona
    assert persona
    kept = (
        topic.secret
        for key, topic in persona.topics.items()
        if topic.secret and not speech.was_told(w, who, hero, key)
    )
    subject = next((fact.tags[1] for fact in facts if fact.type == "Spoke" and fact.tags[0] == "life"), "")
    return Speaker(
        person=scene.person(w, hero, who),
        voice=", ".join(dict.fromkeys((*persona.voice.split(", "), *actors.personality(w, who)))),
        persona=persona,
        backstory=made.backstory or "",
        mood=acquaintances.feeling_words(w, who, hero, openly=True),
        notices=tuple(
            Line(f"notice.{one.stance}", {"text": one.words})
            for one in signs.caught(w, who, hero)
            if one.kind != "work"
        )[:_MOST_NOTICES],
        mind=tuple(_mind(w, hero, who)),
        memories=tuple(text[:_LONGEST_MEMORY] for text in _memories(w, hero, who, words, facts))[
            :_MOST_MEMORIES
        ],
        canon=tuple(one.text for one in canon.relevant(w, who, words, subject)[:2]),
        taboo=(*(word for one in kept for word in one.taboo), *persona.never, *persona.forbidden),
        earlier_lines=conversation.current(w, who, hero).lines,
    )


def _mind(w: Draft, hero: str, who: str) -> Iterator[str]:
    """Who else is here, what they want, and where the matters that they began now stand."""
    made = actors.definition(w, who)
    assert made.persona
    for other in actors.company(w, who):
        if tie := made.ties.get(other.definition):
            yield nouns.label(w, "mind.tie", name=memories.called(w, other.id), text=tie.label)
    yield from list(affairs.on_their_mind(w, who))[:2]
    for goal in list(goals.open_goals(w, who).values())[:1]:
        yield nouns.label(w, "mind.goal", text=goal.label)
    for quest in dict.fromkeys(key for topic in made.persona.topics.values() for key in topic.then.open):
        if status := conditions.quest_status(w, quest):
            yield nouns.label(w, f"mind.quest.{status}", text=w.module.quests[quest].title)


def _memories(w: Draft, hero: str, who: str, words: str, facts: Sequence[Fact]) -> Iterator[str]:
    """What these words call up, then what is owed, then what weighs most."""
    just_said = {fact.text for fact in facts if fact.type == "Spoke"}
    for tale in tales.recall(w, who, hero, words)[:2]:
        if tale.text not in just_said and tale.text not in words:
            yield nouns.label(w, "mind.tale", days=(clock.now(w) - tale.minute) // clock.DAY, text=tale.text)
    for promise in w.where(Promise, "to", who):
        if promise.by == hero:
            yield nouns.label(w, "mind.promise", text=promise.text)
    for memory in feelings.strongest(w, who, hero):
        if not feelings.weight(w, memory):
            return
        if memories.deed(w, memory.type).news:
            yield nouns.label(w, "mind.heard" if memory.hops else "mind.saw", text=memories.worded(w, memory))
        elif memory.target == who:
            yield nouns.label(w, "mind.felt", text=feelings.cause(w, memory))
