"""Whole lines that a set phrase settles, whatever else the rules or the classifier see in them."""

from endless_gm.intent import improvising, prowling, replying, speaking
from endless_gm.intent.names import Unsure
from endless_gm.intent.reading import Reading, Refuse
from endless_gm.schema import commands as c
from endless_gm.schema.routing import Routed


def _loan(r: Reading) -> c.Talk | None:
    """Asking for money must never be taken for offering it."""
    words = (*r.clause.words, *r.clause.speech)
    if not (r.mentions_money and r.says("cue.borrow", words)):
        return None
    try:
        who = r.spot(words, r.pool("present", having="speaks")) or speaking.listener(r, words, careful=False)
    except (Refuse, Unsure):
        return None
    return c.Talk(who.ref.id, "beg")


def read(r: Reading) -> Routed | None:
    words = r.clause.words
    if r.says("cue.self_gift", words) and r.mentions_money:
        return Routed("freeform", (c.Claim("claim.wealth"),))
    if talk := _loan(r) or replying.answer(r):
        return Routed("talk", (talk,))
    if pocketed := prowling.pocketed(r):
        return Routed("steal", (pocketed,))
    asking = r.clause.question or r.says("negations", words) or "and" in words
    if r.says("cue.lodging", words) and not asking:
        return Routed("rest", (c.Rest("sleep"),))
    return None


def is_a_contest(r: Reading) -> bool:
    """A friendly one, such as arm-wrestling, which draws no weapon."""
    people = r.pool("present", having="speaks")
    return bool(people) and improvising.is_cued(r, "contest") and not (r.scene.in_fight or r.clause.question)
