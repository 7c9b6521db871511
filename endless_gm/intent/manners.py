"""What a stretch of speech is for, beyond asking and telling, and the command that carries its words."""

from endless_gm.intent.lexicon import Words
from endless_gm.intent.reading import Reading
from endless_gm.schema import commands as c
from endless_gm.schema.routing import Referent
from endless_gm.words import tokens

_LONGEST_LINE = 200
_YOU = {"you", "your"}


def _named_in(r: Reading, said: Words, listener: Referent | None = None) -> tuple[str, ...]:
    words = {word.removesuffix("'s") for word in said} - r.lexicon.set("common") - r.lexicon.set("titles")
    people = (one for one in r.pool("present", "absent") if one.noun.article == "none" and one != listener)
    return tuple(one.ref.id for one in people if words.intersection(tokens(one.noun.name)))


def _is_private(r: Reading) -> bool:
    return r.act == "whisper" or r.says("cue.private", (*r.clause.words, *r.clause.speech))


def _is_posing(r: Reading, said: Words) -> bool:
    """ "I'm the inspector", from a hero who is no such thing."""
    own = set(tokens(" ".join(r.pool("hero")[0].names)))
    roles = [
        word
        for at in range(len(said))
        if (size := r.lexicon.opening("cue.i_am", said[at:]))
        for word in said[at + size :][:3]
    ]
    return bool(r.lexicon.set("offices").intersection(roles) - own)


def special(r: Reading, said: Words, *, asking: bool) -> str:
    whole = (*r.clause.words, *r.clause.speech)
    if r.act in ("spread", "deny"):
        return "rumour" if r.act == "spread" else "deny"
    if r.says("cue.promised", whole):
        return "promised"
    for cue in ("source", "recruit", "enrol", "feelings"):
        if r.says(f"cue.{cue}", whole):
            return cue
    if r.mentions_money and r.says("cue.hush", whole) and not r.says("cue.price", whole):
        return "bribe"
    if r.says("cue.retract", whole):
        return (
            "apologise"
            if r.says("cue.apologise", whole)
            and r.says("cue.you", (*whole, *tokens(r.line.replace("'", " "))))
            else "deny"
        )
    if not asking and _is_posing(r, said):
        return "deceive"
    personal = r.lexicon.subject(said) or r.says("cue.secret", said)
    own_life = personal and not _YOU.intersection(said) and r.says("cue.own_life", said)
    if (r.says("cue.recall", whole) and r.says("cue.own", said)) or (
        asking and (own_life or r.says("cue.about_me", said))
    ):
        return "recall"
    if (
        not asking
        and r.says("cue.promise", whole)
        and not (r.says("cue.excuse", whole) and not r.says("cue.future", whole))
    ):
        return "promise"
    if not asking and r.says("cue.deny", said):
        return "deny"
    claim = len(said) > 3 and not _is_private(r) and "about" not in said
    of_someone = bool(_named_in(r, said)) or r.says("reported", said)
    if claim and (
        (r.says("cue.rumour", whole) and of_someone)
        or (not asking and r.says("cue.slander", said) and _named_in(r, said))
    ):
        return "rumour"
    return "news" if (asking or len(said) < 4) and r.says("cue.news", said) and not _named_in(r, said) else ""


def talk_to(r: Reading, who: Referent, said: Words) -> c.Talk:
    gist = said
    while size := r.lexicon.opening("preambles", gist) if len(gist) > 1 else 0:
        gist = gist[size:]
    return c.Talk(
        who.ref.id,
        private=_is_private(r),
        line=" ".join(r.line.split())[:_LONGEST_LINE],
        words=r.as_typed(gist) if gist else "",
        about=_named_in(r, said, who),
        subject=r.lexicon.subject(said),
    )
