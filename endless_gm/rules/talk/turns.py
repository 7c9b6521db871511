"""A turn of talk: greeting, telling, and the small courtesies and rudenesses."""

from endless_gm.mechanics import actors, conversation, feelings, fights, marks, signs, speech, tales
from endless_gm.mechanics.chronicle import record
from endless_gm.rules.talk import answers, hearsay, promises, raising, reactions, replies
from endless_gm.schema.commands import Emote, Manner, Talk, Verdict
from endless_gm.schema.facts import Fact, FactType
from endless_gm.schema.people import Saying
from endless_gm.world.draft import Draft

_DEEDS: dict[Manner, tuple[FactType, Saying]] = {
    "insult": ("Insulted", "insulted"),
    "thank": ("Thanked", "thanked"),
    "praise": ("Praised", "praised"),
    "apologise": ("Apologised", "forgiving"),
}
_REPLIES: dict[Manner, Saying] = {"self": "self", "chat": "chat", "farewell": "farewell", "beg": "begged"}
_STILL_FELT = 5
_SPECIAL = {
    "source": hearsay.name_source,
    "news": hearsay.share_news,
    "deny": hearsay.hear_denial,
    "rumour": hearsay.hear_rumour,
    "feelings": answers.own_feelings,
    "promise": promises.take,
    "promised": promises.dispute,
    "follow": replies.follow_up,
    **dict.fromkeys(("agree", "decline", "reward", "yes", "no"), replies.hear_answer),
}


def check_talk(w: Draft, actor: str, talk: Talk) -> Verdict:
    return actors.check_listening(w, actor, talk.to)


def talk(w: Draft, actor: str, talk: Talk) -> int:
    speaker = talk.to
    said = record(w, "Addressed", actor, speaker, secret=talk.private, tags=(talk.manner,), text=talk.line)
    stranger, attitude = marks.first(w, actor, "met", speaker), feelings.attitude(w, speaker, actor)
    conversation.carry_on(w, speaker, actor)
    shrugged = conversation.current(w, speaker, actor).shrugged
    conversation.note(w, speaker, actor, story="" if talk.manner == "ask" else None)
    if deed := _DEEDS.get(talk.manner):
        record(w, deed[0], actor, speaker, secret=talk.private, text=talk.line, cause=said.id)
    if fights.is_fighting(w, speaker, actor):
        speech.say(w, speaker, actor, "defiant")
    elif deed and (attitude != "shunning" or talk.manner == "insult"):
        speech.say(w, speaker, actor, deed[1])
    elif attitude == "shunning" and talk.manner not in ("source", "deny", "feelings"):
        _recall(w, speaker, actor)
        speech.say(w, speaker, actor, "cold")
    elif talk.manner == "greet" or (stranger and talk.manner == "chat" and not talk.subject):
        _greet(w, speaker, actor, stranger)
    elif special := _SPECIAL.get(talk.manner):
        special(w, actor, talk)
    elif talk.manner == "self" and speech.mentions(w, "cue.name", talk.line):
        speech.say(w, speaker, actor, "name.own", other=speaker)
    elif speech.mentions(w, "cue.sympathy", talk.line) and not talk.topics:
        speech.say(w, speaker, actor, "sympathy.taken")
    elif talk.manner == "tell":
        _hear(w, actor, talk, said)
    elif not answers.answer(w, actor, talk):
        _fall_back(w, actor, talk, shrugged=shrugged)
    return w.rules.minutes["talk"]


def _fall_back(w: Draft, hero: str, talk: Talk, *, shrugged: bool) -> None:
    """Nobody pleads ignorance twice running."""
    if reply := _REPLIES.get(talk.manner):
        speech.say(w, talk.to, hero, reply)
    elif talk.manner == "opinion":
        accusing = speech.mentions(w, "cue.slander", talk.line) and not talk.about
        asked = speech.mentions(w, "cue.opinion", talk.line)
        speech.say(w, talk.to, hero, "opinion" if asked else "accused" if accusing else "wonder")
    elif talk.manner == "recall" and speech.mentions(w, "cue.about_me", talk.line):
        answers.own_feelings(w, hero, talk)
    else:
        speech.say(
            w,
            talk.to,
            hero,
            "sidestep" if shrugged else "recall.none" if talk.manner == "recall" else "unknown",
        )
        conversation.note(w, talk.to, hero, shrugged=not shrugged)


def _hear(w: Draft, hero: str, talk: Talk, said: Fact) -> None:
    """Anything with something in it is kept, in the player's words. It goes no further."""
    telling = len(tales.tags(w, talk.words))
    weight = speech.mentions(w, "cue.own", talk.words) + 2 * (
        talk.private or speech.mentions(w, "cue.remember", talk.line)
    )
    if telling:
        tales.keep(w, talk.to, hero, talk.words, private=talk.private, importance=weight + (telling > 1))
        record(w, "Told", hero, talk.to, secret=True, tags=("weighty",) if weight else (), cause=said.id)
    confiding = weight > 1 or (weight and not talk.topics)
    if (confiding and telling) or not answers.answer(w, hero, talk):
        speech.say(
            w,
            talk.to,
            hero,
            "confided" if talk.private else "noted" if weight and telling else "told",
            secret=talk.private,
        )


def _greet(w: Draft, speaker: str, hero: str, stranger: bool) -> None:
    attitude = feelings.attitude(w, speaker, hero)
    fresh = marks.first(w, speaker, "greeted", hero, within=w.rules.minutes["retry"])
    if fresh:
        _recall(w, speaker, hero)
    if not fresh and raising.bring_up(w, [speaker], hero, "greeted"):
        return
    if attitude == "cold":
        speech.say(w, speaker, hero, "cold")
    elif not fresh:
        speech.say(w, speaker, hero, "chat")
    else:
        speech.say(w, speaker, hero, "first" if stranger else "warm" if attitude == "warm" else "greet")
    if fresh:
        raising.bring_up(w, [speaker], hero, "introduced" if stranger else "greeted")


def _recall(w: Draft, speaker: str, hero: str) -> None:
    memory = feelings.foremost(w, speaker, hero)
    if memory and not memory.hops and abs(feelings.weight(w, memory)) >= _STILL_FELT:
        tags = (memory.type,) if memory.target == speaker else ("seen", memory.type)
        record(w, "Recalled", speaker, memory.target, tags=tags, cause=memory.fact)


def after_talk(w: Draft, hero: str) -> None:
    """Once the turn's words have sunk in, the last person spoken to may do something about them."""
    said = next((fact for fact in reversed(w.facts) if fact.type == "Addressed"), None)
    if said and actors.check_listening(w, hero, said.targets[0]) is None and not fights.foes(w, hero):
        reactions.rule(w, hero, said)


def emote(w: Draft, actor: str, emote: Emote) -> int:
    record(w, "Emoted", actor, tags=(emote.kind,))
    if emote.kind == "wash":
        signs.wash(w, actor)
    audience = [one for one in actors.company(w, actor) if actors.speaks(w, one.id)]
    if audience and emote.kind in w.module.words["showy"] and not fights.threats(w, actor):
        speech.say(w, audience[w.bump("audience") % len(audience)].id, actor, "amused")
    return w.rules.minutes["act"]
