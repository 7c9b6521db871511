"""What a person has to say, and saying it."""

import re

from endless_gm.mechanics import (
    actors,
    company,
    conditions,
    conversation,
    feelings,
    inventory,
    marks,
    memories,
    scripts,
)
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Ref
from endless_gm.schema.definitions import LoreDef
from endless_gm.schema.people import Topic
from endless_gm.schema.records import Actor, Memory
from endless_gm.words import holds_run, tokens
from endless_gm.world.draft import Draft


def say(
    w: Draft,
    speaker: str,
    listener: str,
    saying: str,
    *,
    text: str = "",
    other: str | None = None,
    amount: int = 0,
    secret: bool = False,
) -> None:
    """One of their stock lines, with what fills it. The dead, the senseless and the dumb say nothing."""
    if actors.speaks(w, speaker) and w.get(Actor, speaker).conscious:
        tags, about = (
            ("say", *saying.split(".")) if text or other or "." in saying else (saying,),
            (Ref("actor", other),) if other else (),
        )
        record(
            w, "Spoke", speaker, listener, tags=tags, text=text, amount=amount, subjects=about, secret=secret
        )


def pass_on(w: Draft, memory: Memory, hero: str, saying: str, amount: int = 0) -> None:
    """They tell the hero a piece of news, in the form in which they have it."""
    who = memory.who
    say(w, who, hero, saying, text=memories.worded(w, memory, who), amount=amount)
    conversation.note(w, who, hero, story=memory.story)
    marks.put(w, who, "shared", hero, memory.story)
    marks.put(w, hero, "taxed", memory.story)
    if not memories.knows(w, hero, memory.story):
        record(w, "RumourHeard", hero, who, secret=True)
    memories.retold(w, memory, hero, 0)


def mentions(w: Draft, cues: str, text: str) -> bool:
    said = tuple(tokens(text))
    return any(holds_run(said, tuple(tokens(one))) for one in w.module.words[cues])


def turned_round(w: Draft, text: str) -> str:
    """The hero's words, as they would be said back: "my" becomes "your"."""
    swaps = dict(pair.split() for pair in w.module.words["turned_round"])
    return re.sub(r"[\w']+", lambda word: swaps.get(word[0].lower(), word[0]), text)


def topics(w: Draft, speaker: str, listener: str) -> dict[str, Topic]:
    persona = actors.definition(w, speaker).persona
    held = persona.topics if persona else {}
    return {key: topic for key, topic in held.items() if conditions.holds(w, listener, topic.when)}


def was_told(w: Draft, speaker: str, listener: str, key: str) -> bool:
    return marks.has(w, speaker, "told", listener, key)


def is_guarded(w: Draft, speaker: str, listener: str, key: str) -> bool:
    """Whether this is a secret that they still keep from the listener."""
    secret = topics(w, speaker, listener)[key].secret
    return not (
        secret is None
        or was_told(w, speaker, listener, key)
        or feelings.regard(w, speaker, listener) >= secret.regard
        or company.has_reached(w, speaker, listener, "ally")
        or any(inventory.first_of(w, listener, proof) for proof in secret.proof)
    )


def dodged(w: Draft, speaker: str, listener: str) -> list[str]:
    """The secrets that they were asked about and kept."""
    persona = actors.definition(w, speaker).persona
    return [
        key
        for key, topic in (persona.topics.items() if persona else ())
        if topic.secret
        and marks.has(w, speaker, "dodged", listener, key)
        and conditions.holds(w, listener, topic.when)
        and is_guarded(w, speaker, listener, key)
    ]


def answer(w: Draft, speaker: str, listener: str, key: str) -> None:
    topic = topics(w, speaker, listener)[key]
    secret = topic.secret is not None
    if marks.first(w, speaker, "told", listener, key):
        tags = ("topic", "secret" if secret else "open", key)
        told = record(w, "Spoke", speaker, listener, secret=secret, tags=tags, text=topic.say)
        scripts.apply(w, listener, topic.then, told.id)
    else:
        record(w, "Spoke", speaker, listener, secret=secret, tags=("topic", "again", key), text=topic.say)


def _is_among(w: Draft, actor: str, known_by: tuple[str, ...]) -> bool:
    made = actors.definition(w, actor)
    return not known_by or bool({w.get(Actor, actor).definition, made.faction, *made.tags} & set(known_by))


def version(w: Draft, actor: str, entry: LoreDef) -> tuple[str, str] | None:
    """What they would say of it, and of what kind: a secret, a lie, a rumour, common talk or the truth."""
    confiding = feelings.attitude(w, actor, actors.hero(w)) == "warm"
    for kind in ("secret", "lie", "rumour", "common")[0 if confiding else 1 :]:
        if own := next(
            (one for one in entry.versions if one.kind == kind and _is_among(w, actor, one.known_by)), None
        ):
            return kind, own.say
    return ("truth", entry.brief) if _is_among(w, actor, entry.known_by) else None


def close_goal(w: Draft, who: str, hero: str, key: str) -> None:
    """The hero has the credit if they handed the thing over, or had been asked."""
    persona = actors.definition(w, who).persona
    assert persona
    marks.put(w, who, "closed", key)
    record(w, "Spoke", who, hero, tags=("goal_met",), text=persona.goals[key].met)
    if marks.has(w, who, "got", key) or marks.has(w, who, "raised", hero, "goal", key):
        record(w, "GoalMet", hero, who)
        feelings.owe(w, who, hero, 1)
