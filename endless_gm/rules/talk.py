"""Conversation: greeting, asking, and the small courtesies and rudenesses."""

from endless_gm.mechanics import actors, feelings, fights, marks, speech
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Emote, Manner, Talk, Verdict
from endless_gm.schema.people import Saying
from endless_gm.schema.facts import FactType
from endless_gm.schema.records import Actor
from endless_gm.world.draft import Draft

_DEEDS: dict[Manner, tuple[FactType, Saying]] = {
    "insult": ("Insulted", "insulted"),
    "thank": ("Thanked", "thanked"),
    "praise": ("Praised", "praised"),
    "apologise": ("Apologised", "forgiving"),
}
_REPLIES: dict[Manner, Saying] = {
    "ask": "unknown",
    "self": "self",
    "chat": "chat",
    "tell": "told",
    "farewell": "farewell",
    "beg": "begged",
}


def check_talk(w: Draft, actor: str, talk: Talk) -> Verdict:
    return actors.check_listening(w, actor, talk.to)


def talk(w: Draft, actor: str, talk: Talk) -> int:
    speaker = talk.to
    record(w, "Addressed", actor, speaker, secret=talk.private, tags=(talk.manner,))
    stranger = marks.first(w, actor, "met", speaker)
    attitude = feelings.attitude(w, speaker, actor)
    if deed := _DEEDS.get(talk.manner):
        record(w, deed[0], actor, speaker, secret=talk.private)
    if fights.is_fighting(w, speaker, actor):
        speech.say(w, speaker, actor, "defiant")
    elif deed and (attitude != "shunning" or talk.manner == "insult"):
        speech.say(w, speaker, actor, deed[1])
    elif attitude == "shunning":
        _recall(w, speaker, actor)
        speech.say(w, speaker, actor, "cold")
    elif talk.manner == "greet" or (stranger and talk.manner == "chat"):
        _greet(w, speaker, actor, stranger)
    elif not _answer(w, speaker, actor, talk):
        speech.say(w, speaker, actor, _REPLIES[talk.manner])
    return w.rules.minutes["talk"]


def _greet(w: Draft, speaker: str, hero: str, stranger: bool) -> None:
    attitude = feelings.attitude(w, speaker, hero)
    fresh = marks.first(w, speaker, "greeted", hero, within=w.rules.minutes["retry"])
    if attitude != "neutral" and fresh:
        _recall(w, speaker, hero)
    if attitude == "cold":
        speech.say(w, speaker, hero, "cold")
    elif not fresh:
        speech.say(w, speaker, hero, "chat")
    else:
        speech.say(w, speaker, hero, "first" if stranger else "warm" if attitude == "warm" else "greet")


def _recall(w: Draft, speaker: str, hero: str) -> None:
    fond = feelings.regard(w, speaker, hero) > 0
    for memory in feelings.memories(w, speaker, hero):
        if (memory.shift > 0) == fond:
            tags = (memory.type,) if memory.target == speaker else ("seen", memory.type)
            record(w, "Recalled", speaker, memory.target, tags=tags, cause=memory.fact)
            return


def _answer(w: Draft, speaker: str, hero: str, talk: Talk) -> bool:
    """Their own view if they have one, else what people like them know."""
    topics = speech.topics(w, speaker, hero)
    fitting = [key for key in talk.topics if key in topics]
    if fitting:
        key = fitting[0]
        if speech.is_guarded(w, speaker, hero, key):
            marks.put(w, speaker, "dodged", hero, key)
            record(w, "Spoke", speaker, hero, tags=("topic", "dodged", key))
        else:
            speech.answer(w, speaker, hero, key)
        return True
    for key in talk.lore:
        entry = w.module.lore.get(key)
        if entry and speech.knows(w, speaker, entry):
            if entry.about == w.get(Actor, speaker).definition:
                speech.say(w, speaker, hero, "self")
            else:
                record(w, "Spoke", speaker, hero, tags=("lore",), text=entry.brief)
            return True
    return False


def emote(w: Draft, actor: str, emote: Emote) -> int:
    record(w, "Emoted", actor, tags=(emote.kind,))
    audience = [one for one in actors.company(w, actor) if actors.speaks(w, one.id)]
    if audience and emote.kind in w.module.words["showy"] and not fights.threats(w, actor):
        speech.say(w, audience[w.bump("audience") % len(audience)].id, actor, "amused")
    return w.rules.minutes["act"]
