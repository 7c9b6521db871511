"""Reads work, helping with a trouble, setting a town's aim, and looking for a place that may not be there yet."""

from dataclasses import replace

from endless_gm.intent import moves
from endless_gm.intent.lexicon import Lexicon, Words
from endless_gm.intent.reading import Reading, Step, cut, step
from endless_gm.schema import commands as c
from endless_gm.schema.routing import Errand, Routed, Surroundings
from endless_gm.words import stem, tokens

_LONGEST_GAP = 3  # between the words of a cue
_LEVERS = {"persuade": "persuade", "deceive": "deceive", "intimidate": "intimidate"}
# A line that comes to one of these means what it says, whatever cue it holds.
_PLAIN = (
    c.Buy,
    c.Sell,
    c.Browse,
    c.Travel,
    c.Attack,
    c.Invoke,
    c.Equip,
    c.Steal,
    c.Burgle,
    c.Recruit,
    c.Rest,
    c.Discover,
)


def task(r: Reading) -> Step:
    key = r.act.removeprefix("task.")
    if r.pool("present", having="hostile") and r.says("cue.on_guard", r.clause.words):
        return step("attack", c.Guard())
    return step("skill", c.Work(key, wage=r.says("cue.wage", r.clause.words) or r.mentions_money))


def seek_work(r: Reading) -> Step | None:
    words = (*r.clause.words, *r.clause.speech)
    alone = words[r.lexicon.opening("lead_ins", words) :] in r.lexicon.runs("cue.work")
    asked = (
        r.says("cue.seek_work", words)
        and not r.act.startswith(("task", "aside"))
        and not r.says("negations", words)
    )
    return step("talk", c.SeekWork()) if (alone or asked) and not r.scene.in_fight else None


def steer(r: Reading) -> Step | None:
    words = (*r.clause.words, *r.clause.speech)
    if r.clause.question or not (r.says("cue.townsfolk", words) and r.says("cue.steer", words)):
        return None
    aim = next((key for key in r.lexicon.aims if r.says(f"aim.{key}", words)), None)
    return step("persuade", c.Steer(aim)) if aim else None


def nook(r: Reading) -> Step | None:
    """The words ask after a place: one that is known, or one of a kind that might be here."""
    words = r.clause.words[r.lexicon.opening("lead_ins", r.clause.words) :]
    asking = r.lexicon.opening("cue.is_there", words)
    seeking = r.act in ("find", "travel", "enter") or (r.act == "search" and "for" in r.clause.words)
    if not (asking or seeking) or r.scene.in_fight or (r.clause.verb and r.clause.verb.negated):
        return None
    wanted = words[asking:] if asking else cut(r.objects, "for")[1] or r.objects
    wanted = tuple(word for word in wanted if word not in r.lexicon.set("cue.hereabouts"))
    if not r.names.core(wanted) or r.names.is_pronoun(wanted):
        return None
    kind = r.find(wanted, "nook", sure=True)
    near = r.find(wanted, "exit", "here", "feature", "present", "ground", sure=True)
    known = near or (None if kind else r.names.find(wanted, r.pool("far", having="local"), sure=True))
    if known and known.ref.kind == "place" and known.where != "here" and r.act == "search":
        return moves.to_place(r, known)
    if (
        known
        or kind is None
        or (r.act == "travel" and r.names.find(wanted, r.pool("far", having="local"), sure=True))
    ):
        return None
    return step("look" if asking else "travel", c.Discover(kind.ref.id, enter=not asking))


def _telling(lexicon: Lexicon, text: str) -> Words:
    small = lexicon.set("determiners") | {"i", "to", "of"}
    return tuple(stem(word.removesuffix("'s")) for word in tokens(text) if word not in small)


def _holds(said: Words, cue: Words) -> bool:
    """The cue's words in order, and close together."""
    if not cue:
        return True
    return any(word == cue[0] and _follows(said[at + 1 :], cue[1:]) for at, word in enumerate(said))


def _follows(said: Words, cue: Words) -> bool:
    starts = (at for at, word in enumerate(said[: _LONGEST_GAP + 1]) if cue and word == cue[0])
    return not cue or any(_follows(said[at + 1 :], cue[1:]) for at in starts)


def _helping(errand: Errand) -> Routed:
    intent: c.Intent = "persuade" if errand.skill in _LEVERS else "skill" if errand.skill else "give"
    return Routed(
        intent if errand.skill or errand.coins or errand.takes_goods else "freeform", (errand.command,)
    )


def by_label(line: str, scene: Surroundings, lexicon: Lexicon) -> Routed | None:
    words = tuple(tokens(line))
    said = _telling(lexicon, " ".join(words[lexicon.opening("lead_ins", words) :]))
    labels = ((one, _telling(lexicon, one.label)) for one in scene.errands if not scene.in_fight)
    return next((_helping(one) for one, label in labels if label in (said, _telling(lexicon, line))), None)


def instead(routed: Routed, line: str, scene: Surroundings, lexicon: Lexicon) -> Routed:
    """A gift, a plea or some other deed that is one of a trouble's ways is taken for that way."""
    first, words = next(iter(routed.commands), None), tuple(tokens(line))
    asking = isinstance(first, c.Talk) and (
        first.manner == "ask" and ("about" in words or bool(first.topics))
    )
    if scene.in_fight or routed.aside or asking or isinstance(first, _PLAIN):
        return routed
    if lexicon.within("negations", words[:4]):
        return routed
    other = (
        first.to if isinstance(first, c.Give | c.Talk) else first.whom if isinstance(first, c.Sway) else ""
    )
    lost = first is None or isinstance(first, c.Claim | c.Emote)
    said = _telling(lexicon, line)
    cued = [
        (len(cue), one.here, one)
        for one in scene.errands
        if "?" not in line and (lost or one.here or isinstance(first, c.Talk))
        if not (isinstance(first, c.Give | c.Sway) and one.party and other != one.party)
        for text in (one.label, *one.cues)
        if len(cue := _telling(lexicon, text)) > 1 and _holds(said, cue)
    ]
    if cued:
        return replace(_helping(max(cued, key=lambda one: one[:2])[2]), mentioned=routed.mentioned)
    for one in (one for one in scene.errands if one.party and one.party == other):
        paying = isinstance(first, c.Give) and (
            one.takes_goods if first.item else 0 < one.coins == first.count
        )
        if paying or (isinstance(first, c.Sway) and one.skill == _LEVERS.get(first.by)):
            return _helping(one)
    return routed
