"""Speech that makes sense only after what was just said: a yes or a no to a plea, and a question about an answer."""

from dataclasses import replace

from endless_gm.intent.lexicon import Words
from endless_gm.intent.reading import Reading
from endless_gm.schema import commands as c

_PLEA_MANNERS: tuple[c.Manner, ...] = ("reward", "decline", "agree")
_FEW = 3  # words, in a question such as "why me?"


def _fresh(r: Reading, who: str) -> tuple[str, ...]:
    return tuple(one.id for one in r.scene.subjects.get(who, ()) if one.fresh)[:1]


def to_a_plea(r: Reading) -> c.Talk | None:
    """The whole line, where the one with the floor has asked for help and had no answer."""
    who, words = r.partner, (*r.clause.words, *r.clause.speech)
    if not who or r.names.in_mind("plea", who) is None or r.scene.in_fight:
        return None
    if {"promise", "swear"}.intersection(words):
        return None
    others = [one for one in r.pool("present", having="speaks") if one.ref.id != who]
    if (r.clause.addressee and r.spot(r.clause.addressee, others)) or r.lexicon.number(words) is not None:
        return None
    for manner in _PLEA_MANNERS:
        bare = words in r.lexicon.runs({"agree": "yes", "decline": "no"}.get(manner, "cue.reward"))
        if bare or (r.says(f"cue.{manner}", words) and (manner == "reward" or not r.clause.question)):
            told = r.names.in_mind("answer", who) is not None
            return c.Talk(
                who, manner, _fresh(r, who) if manner == "agree" and not told else (), line=r.line[:200]
            )
    return None


def refers_back(r: Reading, who: str, said: Words) -> bool:
    """Whether a question leans on what they have just said."""
    live = r.names.in_mind("answer", who) is not None or r.names.in_mind("plea", who) is not None
    leaning = bool(r.lexicon.set("back_references").intersection(said)) or len(said) <= _FEW
    return live and leaning and who == r.partner


def follow(r: Reading, talk: c.Talk) -> c.Talk:
    """It is about their last answer or, straight after a plea, the first thing that they have to tell."""
    last = r.names.in_mind("answer", talk.to)
    return replace(
        talk, manner="follow", topics=_fresh(r, talk.to) if last is None else (last,) if last else ()
    )
