"""Speech that makes sense only after what was just said: a yes or a no to a plea, and a question about an answer."""

from dataclasses import replace

from endless_gm.intent.lexicon import Words
from endless_gm.intent.reading import Reading
from endless_gm.schema import commands as c

_STANCES: dict[c.Manner, str] = {"reward": "cue.reward", "decline": "no", "agree": "yes"}
_UNASKED: dict[c.Manner, c.Manner] = {"agree": "yes", "decline": "no"}
_FEW, _SHORT = 3, 7  # words, as in "why me?" and "sure, I'll look into it"


def next_topic(r: Reading, who: str) -> tuple[str, ...]:
    return tuple(one.id for one in r.scene.subjects.get(who, ()) if one.fresh)[:1]


def _stance(r: Reading, words: Words) -> c.Manner | None:
    for manner, bare in _STANCES.items():
        if words in r.lexicon.runs(bare) or (
            r.says(f"cue.{manner}", words) and (manner == "reward" or not r.clause.question)
        ):
            return manner
    return None


def _is_about_more(r: Reading, words: Words) -> bool:
    """ "I'll try the door" and "no thanks, Osk" are no answer to the one who has the floor."""
    others = [one for one in r.pool("present", having="speaks") if one.ref.id != r.partner]
    things = r.pool("feature", "ground", "carried", "stock", "exit")
    return bool(
        {"promise", "swear"}.intersection(words)
        or r.lexicon.number(words) is not None
        or r.spot(words, [*others, *things])
    )


def answer(r: Reading) -> c.Talk | None:
    """The whole line, as a yes or a no to the one who has the floor. It counts for more if they have asked for help."""
    who, words = r.partner, (*r.clause.words, *r.clause.speech)
    if not who or r.scene.in_fight or r.pool("present", having="arresting") or r.pool("hero", having="dying"):
        return None
    if not (manner := _stance(r, words)) or _is_about_more(r, words):
        return None
    if r.names.in_mind("plea", who) is None:
        return c.Talk(who, _UNASKED[manner]) if manner in _UNASKED and not words[_SHORT:] else None
    lead = next_topic(r, who) if manner == "agree" and r.names.in_mind("answer", who) is None else ()
    return c.Talk(who, manner, lead)


def refers_back(r: Reading, who: str, said: Words) -> bool:
    """Whether a question leans on what they have just said."""
    live = any(r.names.in_mind(kind, who) is not None for kind in ("answer", "call"))
    leaning = bool(r.lexicon.set("back_references").intersection(said)) or len(said) <= _FEW
    return live and leaning and who == r.partner


def follow(r: Reading, talk: c.Talk) -> c.Talk:
    """It is about their last answer or, straight after a plea, the first thing that they have to tell."""
    last = r.names.in_mind("answer", talk.to)
    return replace(
        talk, manner="follow", topics=next_topic(r, talk.to) if last is None else (last,) if last else ()
    )
