"""Improvised acts: one blind roll, one of a closed set of effects, and whoever sees it minding or not."""

from collections.abc import Callable
from typing import cast

from endless_gm.mechanics import (
    actors,
    afflictions,
    fights,
    health,
    inventory,
    law,
    marks,
    places,
    signs,
    skills,
    speech,
    traces,
)  # fmt: skip
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Improvise, Pocket, Ref, Refusal, Verdict
from endless_gm.schema.facts import Fact, Goods
from endless_gm.schema.improvising import EffectDef, EffectKind
from endless_gm.schema.records import Actor, Find, Item
from endless_gm.schema.rulings import Menu, Option
from endless_gm.words import stems
from endless_gm.world import clock
from endless_gm.world.draft import Draft

NEAR_MISS = 4  # a roll lost by no more than this succeeds at a cost
_UNSUITED = 2
_ODDMENT, _MOST_ODDMENTS = "oddment", 5
_USED_UP = ("soak", "slick", "douse")
_LEFT_BEHIND = ("stash", "snare", "block", "pelt", "distract", "tie")
_OPENING = ("break", "cut", "move", "stunt")
_AT_THE_ROOM = ("distract", "disguise", "stash")  # opposed by whoever is watching


def _rule(w: Draft, effect: str) -> EffectDef:
    return w.module.improvising.effects[cast(EffectKind, effect)]


def _trick(w: Draft, hero: str, act: Improvise) -> tuple[str, ...]:
    return "trick", actors.place(w, hero), act.effect, act.thing


def check_improvise(w: Draft, hero: str, act: Improvise) -> Verdict:
    if act.item and (refusal := inventory.check_carried(w, hero, act.item)):
        return refusal
    if act.whom and (refusal := actors.check_at_hand(w, hero, act.whom)):
        return refusal
    if not act.effect:
        return None
    if act.whom and _is_violent(w, act.effect):
        if "child" in actors.definition(w, act.whom).tags:
            return Refusal("a_child", act.whom)
        if actors.is_follower(w, act.whom):
            return Refusal("a_friend", act.whom)
    again = fights.threats(w, hero) and marks.has(w, *_trick(w, hero, act), within=clock.HOUR)
    return Refusal("same_trick") if again else None


def _is_violent(w: Draft, effect: str) -> bool:
    return _rule(w, effect).offence in ("Assaulted", "Burned")


def _audience(w: Draft, hero: str) -> list[str]:
    """Those who would have a view on it."""
    here = (one.id for one in actors.company(w, hero) if actors.speaks(w, one.id))
    return [one for one in here if not fights.is_hostile(w, one, hero)]


def _difficulty(w: Draft, hero: str, act: Improvise) -> int:
    made = _rule(w, act.effect)
    watchers = [act.whom] if act.whom else _audience(w, hero) if act.effect in _AT_THE_ROOM else []
    wariness = max((skills.modifier(w, one, "notice") for one in watchers), default=0)
    return (
        made.difficulty + wariness + _UNSUITED * (bool(made.suits) and not set(made.suits) & set(act.means))
    )


def improvise(w: Draft, hero: str, act: Improvise) -> int:
    if not act.effect:
        return _harmless(w, hero, act)
    made = _rule(w, act.effect)
    roll = skills.roll(w, hero, made.skill, _difficulty(w, hero, act))
    near = roll.die != 1 and roll.difficulty - roll.total <= NEAR_MISS
    outcome = "won" if roll.won else "cost" if near else "lost"
    effect = _ruled(w, hero, act) if outcome == "won" else act.effect
    marks.put(w, *_trick(w, hero, act))
    record(w, "Tried", hero, tags=("done",) * (act.modest and outcome != "lost"), text=act.deed)
    fact = record(
        w,
        "Improvised",
        hero,
        *filter(None, [act.whom]),
        tags=(effect, outcome, *["at"] * bool(act.whom)),
        roll=roll,
        subjects=(Ref("scenery", act.thing),) * bool(act.thing),
        text=_rule(w, effect).name,
    )
    if outcome != "lost":
        _take_effect(w, act, fact)
    if outcome == "cost":
        _pay(w, hero, made, fact)
    _be_judged(w, act, fact)
    return w.rules.minutes["act" if fights.threats(w, hero) else "talk"]


def _harmless(w: Draft, hero: str, act: Improvise) -> int:
    record(w, "Tried", hero, tags=("done",) * act.modest, text=act.deed)
    audience = [] if fights.threats(w, hero) else _audience(w, hero)
    if audience:
        onlooker = act.whom if act.whom in audience else audience[w.bump("audience") % len(audience)]
        record(w, "Harmless", hero, onlooker, tags=("watched",))
    else:
        record(w, "Harmless", hero)
    return w.rules.minutes["act"]


def _ruled(w: Draft, hero: str, act: Improvise) -> str:
    """A clean success lets the game master make something else of it, though never anything graver."""
    others = [
        one
        for one in dict.fromkeys((*act.rivals, *_rule(w, act.effect).instead))
        if one in w.module.improvising.effects and not _is_violent(w, one) and not _rule(w, one).needs
        if one in act.rivals or set(_rule(w, one).suits) & set(act.means)
    ]
    if not others or _is_violent(w, act.effect):
        return act.effect
    options = tuple(Option(one, text=_rule(w, one).name) for one in (act.effect, *others))
    return w.rule_on(Menu("effect", "effect", hero, options, act.effect))


def _take_effect(w: Draft, act: Improvise, fact: Fact) -> None:
    hero, effect = fact.actor, fact.tags[0]
    made = _rule(w, effect)
    if special := _SPECIAL.get(effect):
        special(w, act, fact)
    if made.lasts and not act.whom:
        was_dark = places.is_dark(w, hero)
        traces.leave(w, fact.place, effect, act.thing, made.lasts)
        if was_dark != places.is_dark(w, hero):
            places.survey(w, hero)
    for condition, rounds in made.grants.items() if fights.threats(w, hero) else ():
        afflictions.inflict(w, hero, condition, rounds, fact.id)
    if act.item:
        _part_with(w, act, fact)
    if effect in _OPENING and not fights.threats(w, hero):
        _open_up(w, act, fact)


def _open_up(w: Draft, act: Improvise, fact: Fact) -> None:
    """Whoever works at the very thing that hides a secret door has found it."""
    tried = set(stems(act.deed)) - set(stems(" ".join(w.module.words["common"])))
    for to, way in places.secrets(w, fact.place).items():
        if way.found and tried.intersection(stems(way.found)):
            places.uncover(w, fact.place, to)
            places.learn(w, fact.actor, to)
            record(
                w, "DoorFound", fact.actor, tags=("written",), subjects=(Ref("place", to),), text=way.found
            )


def _part_with(w: Draft, act: Improvise, fact: Fact) -> None:
    """Only what the act is done to, or pours away. Nothing that the story needs is ever destroyed."""
    item, effect = w.get(Item, act.item or ""), fact.tags[0]
    kind, own = inventory.category(w, item.definition), act.own
    spent = (effect in _USED_UP and kind.use == "drink") or (own and effect in ("ignite", "break"))
    if spent and (kind.price or w.find(Find, item.definition)) and item.state == "loose":
        inventory.destroy(w, item.id)
        record(w, "Paid", fact.actor, tags=("goods",), goods=(Goods(item.definition),), secret=True)
    elif own and effect in _LEFT_BEHIND and item.state == "loose":
        left = inventory.move(w, item.id, inventory.ground(fact.place))
        record(w, "Paid", fact.actor, tags=("goods",), goods=(left,), secret=True)


def _pay(w: Draft, hero: str, made: EffectDef, fact: Fact) -> None:
    if made.cost == "hurt" and w.get(Actor, hero).hp > 1:
        health.harm(w, hero, 1)
        record(w, "Hurt", hero, tags=("told",), amount=1, cause=fact.id)
    elif made.cost == "exposed" and fights.threats(w, hero):
        afflictions.inflict(w, hero, "exposed", 1, fact.id)
    actors.set_hidden(w, hero, False)


def _be_judged(w: Draft, act: Improvise, fact: Fact) -> None:
    """What is the hero's own, or nobody's, or done unseen or in a fight, troubles no one."""
    hero, (effect, outcome, *_) = fact.actor, fact.tags
    offence, audience = _rule(w, effect).offence, _audience(w, hero)
    if not audience or fights.threats(w, hero) or actors.is_hidden(w, hero):
        return
    keeper = law.keeper(w, fact.place)
    minder = next((one for one in (act.whom, keeper) if one in audience), audience[0])
    assert minder
    if act.whom and _is_violent(w, effect):
        return  # it is a blow, and answered as one
    if offence and (act.whom or (places.here(w, hero).town and not act.own and outcome != "lost")):
        slight = bool(act.whom) or offence == "Assaulted" or (offence == "Burned" and act.small)
        record(w, "Pranked" if slight else offence, hero, minder, cause=fact.id)
        speech.say(w, minder, hero, "objects" if slight or offence == "Pranked" else "objects.loudly")
    elif effect == "contest":
        speech.say(w, minder, hero, "contest.winner" if outcome == "lost" else "contest.beaten")
    elif outcome != "lost" and effect in ("mend", "tidy", "amuse"):
        record(w, "Warmed", hero, minder, cause=fact.id)
        speech.say(w, minder, hero, "amused" if effect == "amuse" else "obliged")
    elif effect == "disguise":
        speech.say(w, minder, hero, "unfooled" if outcome == "lost" else "fooled")
    elif effect in ("perch", "shelter", "signal", "move", "stunt"):
        speech.say(w, minder, hero, "puzzled")


def _douse(w: Draft, act: Improvise, fact: Fact) -> None:
    traces.clear(w, fact.place, "ignite")
    afflictions.cure(w, act.whom or fact.actor, ["burning"])


def _soak(w: Draft, act: Improvise, fact: Fact) -> None:
    if not (act.whom or act.thing):
        signs.wash(w, fact.actor)
    if any(one.thing == act.thing for one in traces.at(w, fact.place, "ignite")):
        traces.clear(w, fact.place, "ignite")


def _set_right(w: Draft, _: Improvise, fact: Fact) -> None:
    mending = fact.tags[0] == "mend"
    traces.clear(
        w, fact.place, *(("break", "cut") if mending else ("soak", "slick", "mark", "move", "snare"))
    )


def _shift(w: Draft, _: Improvise, fact: Fact) -> None:
    traces.clear(w, fact.place, "block")


def _divert(w: Draft, _: Improvise, fact: Fact) -> None:
    marks.put(w, fact.actor, "diverted", fact.place)


def _disguise(w: Draft, _: Improvise, fact: Fact) -> None:
    marks.put(w, fact.actor, "disguised")


def _take_cover(w: Draft, _: Improvise, fact: Fact) -> None:
    if not actors.company(w, fact.actor):
        actors.set_hidden(w, fact.actor, True)


def _look_down(w: Draft, _: Improvise, fact: Fact) -> None:
    for one in fights.threats(w, fact.actor):
        if actors.is_hidden(w, one.id):
            actors.set_hidden(w, one.id, False)
            record(w, "Revealed", one.id, fact.actor, cause=fact.id)


def _raise_the_watch(w: Draft, _: Improvise, fact: Fact) -> None:
    """An officer of this town comes to see, if one is in earshot."""
    actors.set_hidden(w, fact.actor, False)
    near = w.place(fact.place).exits
    officers = [one for one in law.officers(w) if one.place in near or one.place == fact.place]
    if officers and all(one.place != fact.place for one in officers) and not traces.is_blocked(w, fact.place):
        actors.visit(w, officers[-1].id, fact.place)
        record(w, "Arrived", officers[-1].id, cause=fact.id)


_SPECIAL: dict[str, Callable[[Draft, Improvise, Fact], None]] = {
    "douse": _douse,
    "soak": _soak,
    "mend": _set_right,
    "tidy": _set_right,
    "move": _shift,
    "distract": _divert,
    "blind": _divert,
    "amuse": _divert,
    "disguise": _disguise,
    "shelter": _take_cover,
    "perch": _look_down,
    "signal": _raise_the_watch,
}


def leave_barricade(w: Draft, moved: Fact) -> None:
    """Whoever goes out has had to take it down."""
    traces.clear(w, actors.came_from(w, moved.actor), "block")


def check_pocket(w: Draft, hero: str, _: Pocket) -> Verdict:
    held = (one for one in inventory.held(w, hero) if one.definition.startswith(_ODDMENT))
    return Refusal("enough_oddments") if sum(one.count for one in held) >= _MOST_ODDMENTS else None


def pocket(w: Draft, hero: str, pocket: Pocket) -> int:
    found = w.put(Find(f"{_ODDMENT}_{pocket.name}", _ODDMENT, "common", pocket.name))
    inventory.create(w, found.id, hero)
    record(w, "ItemTaken", hero, goods=(Goods(found.id),))
    return w.rules.minutes["act"]
