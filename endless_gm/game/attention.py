"""What a turn leaves in the air: what "it" and "her" would mean, who has the floor, and what they last spoke of."""

from collections.abc import Sequence
from dataclasses import replace

from endless_gm.intent.router import Context
from endless_gm.schema.brief import Brief, Line
from endless_gm.schema.routing import Key
from endless_gm.words import tokens

_FOCUS = 12
_BRINGS_TO_MIND = (
    "ItemsFound",
    "ItemGained",
    "PriceQuoted",
    "Spawned",
    "Arrived",
    "Menaced",
    "Spoke",
    "Died",
    "Hinted",
    "Found",
    "SingledOut",
    "Revealed",
    "Yielded",
    "KnockedOut",
)
_TAKES_THE_FLOOR = ("Spoke", "Arrived", "Spawned", "SingledOut", "PriceQuoted", "WaresShown")
_IN_PASSING = (
    "Spoke.notice", "Spoke.hail", "Spoke.amused", "Spoke.approve", "Spoke.disapprove",
    "Arrived.routine", "Arrived.home",
)  # fmt: skip
_INTERRUPTS = ("Spoke.law", "Spoke.plea")
_ANSWERS = ("Spoke.life", "Spoke.lore", "Spoke.news", "Spoke.tiding", "Spoke.view", "Spoke.plea")


def latest(new: Sequence[Key], old: Sequence[Key]) -> tuple[Key, ...]:
    return tuple(dict.fromkeys((*new, *old)))[:_FOCUS]


def _brought_to_mind(line: Line) -> list[Key]:
    kind, *tags = line.key.split(".")
    if kind in ("NookFound", "WayLearned"):
        return [("place", noun.id) for noun in line.nouns("subject")]
    if kind not in _BRINGS_TO_MIND:
        return []
    slots = (("actor", "actor"), ("subject", "feature"), ("item", "item"))
    named = [(sort, noun.id) for slot, sort in slots for noun in line.nouns(slot) if noun.pronouns != "you"]
    if line.key.startswith(_ANSWERS) or (tags[:1] == ["topic"] and tags[1] != "dodged"):
        who = line.nouns("actor")[0].id
        named.insert(0, ("answer", f"{who}/{tags[2] if tags[0] == 'topic' else ''}"))
        named[:0] = [("plea", f"{who}/")] * (tags[0] == "plea")
    return named[::-1]


def _caller(brief: Brief) -> str | None:
    """Whoever speaks to the hero in a written happening: the one whom it brings on, or else the one whom it names."""
    texts = [str(one.slots.get("text", "")) for one in brief.lines if one.key.startswith("Happened.unbidden")]
    said = {word for text in texts if "“" in text for word in tokens(text)}
    people = [one for one in brief.view.scene.people if one.speaks and one.alive and said]
    brought = {noun.id for one in brief.lines if one.key == "Arrived" for noun in one.nouns("actor")}
    found = [one for one in people if one.id in brought] or [
        one for one in people if one.noun.article == "none" and said.intersection(tokens(one.noun.name))
    ]
    return found[0].id if len(found) == 1 else None


def _partner(partner: str | None, brief: Brief) -> str | None:
    """Someone who walks in on a conversation takes it over only if they have business with the hero."""
    people = {one.id: one for one in brief.view.scene.people}
    newcomers: set[str] = set()
    for line in brief.lines:
        kind = line.key.partition(".")[0]
        if kind in ("ItemGiven", "Swayed", "SwayFailed"):
            partner = line.nouns("target")[0].id
        elif kind in _TAKES_THE_FLOOR and not line.key.startswith(_IN_PASSING):
            who = people.get(line.nouns("actor")[0].id)
            if who and kind == "Arrived" and partner in people and not line.key.startswith("Arrived.seeking"):
                newcomers.add(who.id)
            if who and who.speaks and (who.id not in newcomers or line.key.startswith(_INTERRUPTS)):
                partner = who.id
    return partner if partner in people and people[partner].alive else None


def after(context: Context, brief: Brief) -> Context:
    answered = any(line.key.startswith("Spoke.asker.answered") for line in brief.lines)
    focus = tuple(one for one in context.focus if not (one[0] == "plea" and answered))
    for line in brief.lines:
        focus = latest(_brought_to_mind(line), focus)
    if caller := _caller(brief):
        asks = any(line.key.startswith("QuestOpened") for line in brief.lines)
        focus = latest([("actor", caller), ("call", f"{caller}/"), *[("plea", f"{caller}/")] * asks], focus)
    return replace(context, focus=focus, partner=caller or _partner(context.partner, brief))
