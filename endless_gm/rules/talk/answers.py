"""What a person answers: their own view, what they were told, the news, what people like them know, or their life."""

from endless_gm.mechanics import (
    actors,
    canon,
    company,
    feelings,
    land,
    marks,
    memories,
    skills,
    speech,
    tales,
    troubles,
)
from endless_gm.mechanics.chronicle import record
from endless_gm.rules.talk import hearsay, recollection
from endless_gm.schema.commands import Talk
from endless_gm.schema.records import Actor
from endless_gm.words import holds_run, stems
from endless_gm.world.draft import Draft

_PASSIVE = 10
_AFRAID = 40


def answer(w: Draft, hero: str, talk: Talk) -> bool:
    """Says whether they had anything to say."""
    asking = talk.manner != "tell"
    ways = (
        (_refuse, recollection.recollect, _on_topic, _on_trouble, _on_person, _on_life, _from_lore)
        if asking
        else (_on_topic, _on_life)
    )
    return any(way(w, hero, talk) for way in ways)


def _refuse(w: Draft, hero: str, talk: Talk) -> bool:
    persona, said = actors.definition(w, talk.to).persona, stems(talk.words)
    if talk.topics or not (persona and any(holds_run(said, stems(one)) for one in persona.forbidden)):
        return False
    record(w, "Intruded", hero, talk.to, secret=True, text=talk.line)
    speech.say(w, talk.to, hero, "forbidden")
    return True


def _on_topic(w: Draft, hero: str, talk: Talk) -> bool:
    topics = speech.topics(w, talk.to, hero)
    fitting = [key for key in talk.topics if key in topics][:2]
    key = next(
        (key for key in fitting if not speech.was_told(w, talk.to, hero, key)), next(iter(fitting), None)
    )
    if key is None or talk.manner == "recall":
        return False
    if speech.is_guarded(w, talk.to, hero, key):
        marks.put(w, talk.to, "dodged", hero, key)
        record(w, "Spoke", talk.to, hero, tags=("topic", "dodged", key))
    elif speech.was_told(w, talk.to, hero, key) and (_on_news_of(w, hero, talk) or _on_life(w, hero, talk)):
        pass
    else:
        speech.answer(w, talk.to, hero, key)
    return True


def _on_trouble(w: Draft, hero: str, talk: Talk) -> bool:
    """Anyone knows what is wrong in their own town, and those who have a part in it know best."""
    town = land.nearest_town(w, actors.place(w, hero))
    held = [one for one in (troubles.in_town(w, town.id) if town else ()) if one.posted]
    about = [
        troubles.words(w, one, f"{one.kind.replace('_', ' ')} {troubles.rule(w, one).name}") for one in held
    ]
    named = set(tales.tags(w, talk.words)) - set(tales.tags(w, town.name if town else ""))
    fitting = [
        one
        for one, text in zip(held, about, strict=True)
        if named & set(tales.tags(w, text)) or one.culprit in talk.about
    ]
    if not fitting or talk.manner == "recall":
        return False
    trouble, made = fitting[0], troubles.rule(w, fitting[0])
    if trouble.culprit == talk.to:
        speech.say(w, talk.to, hero, "own_side")
        return True
    own = made.plea.asks if made.plea and trouble.asker == talk.to else made.news
    text = troubles.words(w, trouble, own[w.bump(f"retold/{trouble.id}") % len(own)])
    record(w, "Spoke", talk.to, hero, tags=("tiding",), text=text, cause=trouble.fact)
    return True


def _on_news_of(w: Draft, hero: str, talk: Talk) -> bool:
    news = [one for one in memories.tellable(w, talk.to, hero) if {one.actor, one.target} & set(talk.about)]
    news = [one for one in news if one.fresh or not marks.has(w, talk.to, "shared", hero, one.story)]
    matching = news or hearsay.matching(w, talk.to, hero, talk.words)
    if matching:
        hearsay.tell(w, matching[0], hero)
    return bool(matching)


def _on_person(w: Draft, hero: str, talk: Talk) -> bool:
    if talk.manner == "recall":
        return False
    if _on_news_of(w, hero, talk):
        return True
    other = next((one for one in talk.about if one not in (talk.to, hero)), None)
    if other is None or (talk.lore and talk.manner != "opinion"):
        return False
    if tie := actors.definition(w, talk.to).ties.get(w.get(Actor, other).definition):
        speech.say(w, talk.to, hero, "view.tie", other=other, text=tie.label)
    else:
        attitude = feelings.attitude(w, talk.to, other)
        speech.say(w, talk.to, hero, f"view.{'cold' if attitude == 'shunning' else attitude}", other=other)
    return True


def _on_life(w: Draft, hero: str, talk: Talk) -> bool:
    persona = actors.definition(w, talk.to).persona
    if not (talk.subject and persona) or talk.manner == "recall":
        return False
    personal = talk.subject in w.module.words["personal_subjects"]
    if personal and persona.candour == "close" and not company.bond(w, talk.to, hero):
        speech.say(w, talk.to, hero, "closed")
    else:
        marks.put(w, talk.to, "spoke_of", hero, talk.subject)
        spoke = record(w, "Spoke", talk.to, hero, tags=("life", talk.subject))
        canon.offer(w, spoke, talk.subject)
    return True


def _from_lore(w: Draft, hero: str, talk: Talk) -> bool:
    for key in talk.lore if talk.manner != "recall" else ():
        entry = w.lore(key)
        version = speech.version(w, talk.to, entry) if entry else None
        if entry and entry.about == w.get(Actor, talk.to).definition:
            speech.say(w, talk.to, hero, "self")
            return True
        if version:
            told = record(
                w,
                "Spoke",
                talk.to,
                hero,
                tags=("lore", version[0]),
                text=version[1],
                secret=version[0] == "secret",
            )
            if version[0] == "lie" and marks.first(w, talk.to, "lied", hero, key):
                roll = skills.roll(w, hero, "notice", _PASSIVE + skills.modifier(w, talk.to, "deceive"))
                if roll.won:  # a failed roll is not shown, since that would give the lie away
                    record(w, "LieSensed", talk.to, hero, secret=True, roll=roll, cause=told.id)
            return True
    return False


def own_feelings(w: Draft, hero: str, talk: Talk) -> None:
    memory = feelings.foremost(w, talk.to, hero)
    if feelings.mood(w, talk.to, hero).fear >= _AFRAID:
        speech.say(w, talk.to, hero, "feeling.afraid")
    elif memory and memory.target != talk.to and memories.deed(w, memory.type).news:
        hearsay.tell(w, memory, hero)
    elif memory:
        saying = "feeling.glad" if feelings.weight(w, memory) > 0 else "feeling.sore"
        speech.say(w, talk.to, hero, saying, text=feelings.cause(w, memory))
    else:
        speech.say(w, talk.to, hero, f"feeling.{feelings.attitude(w, talk.to, hero)}")
