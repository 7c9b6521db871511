"""Reads breaking in, picking a house to rob, pocketing things, listening in, and looking for a fight."""

import re

from endless_gm.intent import props
from endless_gm.intent.reading import Reading, Step, step
from endless_gm.schema import commands as c
from endless_gm.schema.routing import Referent

_ENTERING = ("burgle", "steal", "feat.force", "feat.pick", "feat.sneak")


def read(r: Reading) -> Step | None:
    words = (*r.clause.words, *r.clause.speech)
    if r.scene.in_fight or (r.clause.verb and r.clause.verb.negated):
        return None
    if (
        r.says("cue.seek_fight", words)
        and not r.says("negations", words)
        and not r.pool("present", having="hostile")
    ):
        return step("talk", c.SeekFight())
    if r.act == "case" or (r.says("cue.case", words) and not r.clause.addressee):
        return step("look", c.Case())
    if r.act == "eavesdrop":
        whom = r.spot(r.rest, r.pool("present", having="speaks"))
        return step("look", c.Eavesdrop(whom.ref.id if whom else None))
    return _burgle(r) if r.act in _ENTERING else None


def _burgle(r: Reading) -> Step | None:
    """A door that the module has written, or a place that can be walked into, is left to the usual rules."""
    words, said = r.objects, r.clause.verb.said if r.clause.verb else ()
    if any(
        trait.startswith(("feat:", "tool:"))
        for one in r.pool("feature")
        if r.spot(words, [one])
        for trait in one.traits
    ):
        return None
    people = r.pool("present", "absent", having="speaks")
    owner = next(
        filter(None, (r.names.find((word,), people, sure=True) for word in words if word.endswith("'s"))),
        None,
    )
    place = r.spot(words, r.pool("here", "exit", "far", having="local"))
    breaking = (
        r.act == "burgle"
        or (r.act == "steal" and said == ("rob",))
        or (r.act != "steal" and bool({"in", "into"} & {*said, *words[:1]}))
    )
    breaking |= r.act == "feat.pick" and r.says("dwellings", words)
    if not breaking or (r.act == "feat.sneak" and place):
        return None
    if not (owner or place) and (stranger := re.search(r"(?<= )([A-Z]\w+)['’]s\b", r.line)):
        raise r.refuse("no_such_person", (stranger[1].lower(),))
    if r.says("shops", words) and not (place and place.where != "here"):
        return step("steal", c.Burgle(owner.ref.id if owner else None, r.pool("here")[0].ref.id))
    if (owner or {"his", "her", "their"} & set(words)) and r.says("dwellings", words):
        return step("steal", c.Burgle(owner.ref.id if owner else None))
    if place and (r.act != "feat.force" or place.where == "far") and not r.spot(words, r.pool("present")):
        return step("steal", c.Burgle(None, place.ref.id))
    bare = r.act == "burgle" or (
        not r.names.core(words) and r.act == "feat.force" and not r.pool("feature", having="feat:force")
    )
    named = r.spot(words, people) if r.act == "burgle" else None
    return (
        step("steal", c.Burgle(named.ref.id if named else None))
        if bare or r.says("dwellings", words)
        else None
    )


def pocketed(r: Reading) -> c.Command | None:
    """ "I slip a pie under my coat" is taking it, unless it is the hero's already."""
    words, lexicon = r.clause.words, r.lexicon
    while size := lexicon.opening("lead_ins", words) or int(bool(words) and words[0].endswith("ly")):
        words = words[size:]
    if not (
        words[4:]
        and words[0] in lexicon.set("secreting")
        and words[1] != "my"
        and words[-2] == "my"
        and words[-1] in lexicon.set("about_the_person")
        and "and" not in words
    ):
        return None
    wanted = words[1:-3]
    if r.find(wanted, "carried", sure=True) or r.is_all("body", wanted) or r.names.is_pronoun(wanted):
        return None
    match r.find(wanted, "ground", "stock", "theirs", "feature", sure=True):
        case Referent(where="ground") as found:
            return c.Take(found.ref)
        case Referent(where="stock" | "theirs") as found:
            return c.Steal(found.link, found.ref.id)
        case _ if name := props.oddment(r, wanted):
            return c.Pocket(name)
        case Referent() as found:
            return c.Search(found.ref) if "hides" in found.traits else c.Take(found.ref)
    return r.refuse("no_such_thing", wanted).claim
