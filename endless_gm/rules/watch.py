"""The law: officers go from patrol to alert to chase, and being caught opens a situation."""

from dataclasses import replace

from endless_gm.mechanics import (
    actors,
    factions,
    fights,
    inventory,
    land,
    law,
    marks,
    memories,
    places,
    skills,
    speech,
    traces,
)
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Plead, Refusal, Verdict
from endless_gm.schema.facts import Fact
from endless_gm.schema.records import Actor, Arrest, Charge
from endless_gm.world import clock
from endless_gm.world.draft import Draft

_BEAT_MINUTES = 15  # how far from where they stand an officer will come looking
_BELIEF_PER_POINT = 8


def patrol(w: Draft, hero: str) -> None:
    if fights.foes(w, hero) or not (w.find(Arrest, hero) or w.where(Charge, "actor", hero)):
        return
    if arrest := w.find(Arrest, hero):
        _press(w, hero, arrest)
    elif not (actors.is_hidden(w, hero) or traces.is_disguised(w, hero)):
        here = [
            one.id
            for one in actors.company(w, hero)
            if law.is_officer(w, one.id) and law.known_to(w, one.id, hero)
        ]
        if officer := next(iter(here), None) or _come_looking(w, hero):
            _confront(w, hero, officer)


def _come_looking(w: Draft, hero: str) -> str | None:
    rules, here = w.rules.people.law, actors.place(w, hero)
    if (
        marks.has(w, hero, "shook_off", within=rules.chase_minutes)
        or w.place(here).area
        or traces.is_blocked(w, here)
    ):
        return None
    near = land.minutes_from(w, here)
    # Someone with a name has other duties, and goes only if nobody else can.
    for one in sorted(law.officers(w), key=lambda one: (one.name[:1].isupper(), near.get(one.place, 0))):
        known = law.known_to(w, one.id, hero)
        due = any(clock.now(w) - memory.learned >= rules.hunt_minutes for memory in known)
        if due and near.get(one.place, _BEAT_MINUTES + 1) <= _BEAT_MINUTES:
            actors.visit(w, one.id, here)
            record(w, "Arrived", one.id, tags=("hunting",))
            return one.id
    return None


def _confront(w: Draft, hero: str, officer: str) -> None:
    gravest = law.known_to(w, officer, hero)[0]
    marks.put(w, hero, "met", officer)
    marks.put(w, officer, "talking")
    if factions.leads(w, hero, officer) and not law.is_grave(gravest):
        _let_go(w, hero, officer, "rank")
    elif law.state(w, officer, hero) == "chase":
        _lay_hands(w, hero, officer)
    else:
        w.put(Arrest(hero, officer))
        fine = law.fine(w, officer, hero)
        speech.pass_on(
            w, gravest, hero, "law.halt.grave" if law.is_grave(gravest) else "law.halt", amount=fine
        )
        record(w, "Confronted", officer, hero, amount=fine, cause=gravest.fact)


def _press(w: Draft, hero: str, arrest: Arrest) -> None:
    """Questions and pleas cost none of the officer's patience. Anything else does."""
    officer = arrest.officer
    marks.put(w, officer, "talking")
    if actors.check_awake(w, hero, officer) or not law.known_to(w, officer, hero):
        w.delete(Arrest, hero)
    elif arrest.turns >= w.rules.people.law.patience:
        _lay_hands(w, hero, officer)
    elif not any(fact.type == "Spoke" and fact.actor == officer for fact in w.facts):
        w.put(replace(arrest, turns=arrest.turns + 1))
        speech.say(w, officer, hero, "law.waiting", amount=law.fine(w, officer, hero))


def _lay_hands(w: Draft, hero: str, officer: str) -> None:
    w.delete(Arrest, hero)
    speech.say(w, officer, hero, "law.arrest")
    fights.anger(w, officer, hero)


def _let_go(w: Draft, hero: str, officer: str, why: str) -> None:
    speech.say(w, officer, hero, f"law.{why}")
    law.settle(w, officer, hero)
    record(w, "ChargeSettled", officer, hero, tags=(why,))


def give_chase(w: Draft, moved: Fact) -> None:
    """Walking off is running off."""
    hero, arrest = moved.actor, w.find(Arrest, moved.actor)
    w.delete(Arrest, hero)
    if arrest is None or moved.tags == ("debug",) or not w.get(Actor, arrest.officer).conscious:
        return
    officer = arrest.officer
    if not marks.has(w, officer, "talking", within=w.rules.minutes["linger"] + clock.HOUR):
        return  # they gave up waiting long ago
    roll = skills.roll(
        w, hero, "acrobatics", w.rules.difficulty["outrun"] + skills.modifier(w, officer, "athletics")
    )
    record(w, "Evaded", hero, officer, secret=True, roll=roll)
    marks.put(w, officer, "chasing", hero)
    if roll.won:
        marks.put(w, hero, "shook_off")
    else:
        actors.visit(w, officer, actors.place(w, hero))
        record(w, "Arrived", officer, tags=("chasing",))


def serve_time(w: Draft, jailed: Fact) -> None:
    """The slate is wiped, and whatever was stolen goes back."""
    hero = jailed.actor
    for charge in w.where(Charge, "actor", hero):
        w.delete(Charge, charge.id)
    for item in inventory.held(w, hero):
        if owner := next(
            (one for one in w.all(Actor) if marks.has(w, hero, "stole", item.definition, one.id)), None
        ):
            marks.clear(w, hero, "stole", item.definition, owner.id)
            sold = item.definition in actors.definition(w, owner.id).sells
            goods = inventory.move(w, item.id, owner.id, state="stock" if sold else "loose")
            record(w, "Confiscated", hero, owner.id, secret=True, goods=(goods,), cause=jailed.id)


def check_plead(w: Draft, actor: str, plead: Plead) -> Verdict:
    arrest = w.find(Arrest, actor)
    if arrest is None or actors.check_awake(w, actor, arrest.officer):
        seized = any(law.is_officer(w, one.id) for one in fights.foes(w, actor))
        return Refusal("past_paying" if seized else "no_charge")
    fine = law.fine(w, arrest.officer, actor)
    if plead.how == "pay" and fine > w.get(Actor, actor).coins:
        return Refusal("fine_too_high", amount=fine)
    return inventory.check_purse(w, actor, plead.coins) if plead.how == "bribe" else None


def plead(w: Draft, actor: str, plead: Plead) -> int:
    officer = w.get(Arrest, actor).officer
    bent = next((trait.law for trait in actors.traits(w, officer) if trait.law), None)
    record(w, "Addressed", actor, officer, tags=("plea",))
    if plead.how == "pay":
        fine = law.fine(w, officer, actor)
        inventory.pay(w, actor, officer, fine)
        record(w, "FinePaid", actor, officer, amount=fine)
        _let_go(w, actor, officer, "paid")
    elif plead.how == "bribe":
        _bribe(w, actor, officer, plead.coins, bent)
    elif plead.how == "deny":
        _deny(w, actor, officer)
    else:
        _apologise(w, actor, officer, bent)
    return w.rules.minutes["talk"]


def _apologise(w: Draft, hero: str, officer: str, bent: str | None) -> None:
    """The lenient let a small thing go, once. Anyone but the strict may halve the fine."""
    gravest = law.known_to(w, officer, hero)[0]
    if (
        bent == "lenient"
        and law.fine(w, officer, hero) <= w.rules.people.law.pardon
        and marks.first(w, hero, "pardoned")
    ):
        _let_go(w, hero, officer, "pardon")
        return
    if bent != "strict" and not law.is_grave(gravest) and marks.first(w, hero, "pleaded", gravest.story):
        roll = skills.roll(w, hero, "persuade", w.rules.difficulty["sway"])
        record(w, "Denied", hero, officer, tags=("plea",), roll=roll)
        if roll.won:
            law.halve(w, officer, hero)
    speech.say(w, officer, hero, "law.no_pardon", amount=law.fine(w, officer, hero))


def _bribe(w: Draft, hero: str, officer: str, coins: int, bent: str | None) -> None:
    least = max(1, law.fine(w, officer, hero) * w.rules.people.law.bribe_percent // 100)
    if coins < least and bent != "strict":
        speech.say(w, officer, hero, "law.too_little", amount=least)
        return
    taken = bent == "venal"
    if bent not in ("venal", "strict"):
        roll = skills.roll(w, hero, "persuade", w.rules.difficulty["sway"])
        record(w, "Denied", hero, officer, tags=("bribe",), roll=roll)
        taken = roll.won
    if taken:
        inventory.pay(w, hero, officer, coins)
        record(w, "CoinsGiven", hero, officer, tags=("bribe",), amount=coins)
        _let_go(w, hero, officer, "bribed")
    else:
        tried = record(w, "Bribed", hero, officer)
        added = 0 if w.find(Charge, memories.story_of(tried)) else memories.deed(w, tried.type).fine
        speech.say(w, officer, hero, "law.incorruptible", amount=law.fine(w, officer, hero) + added)


def _deny(w: Draft, hero: str, officer: str) -> None:
    known = law.known_to(w, officer, hero)
    if any(not one.hops for one in known):
        speech.say(w, officer, hero, "denial.seen")
        return
    if marks.first(w, hero, "denied", known[0].story):
        difficulty = w.rules.difficulty["rumour"] + known[0].belief // _BELIEF_PER_POINT
        roll = skills.roll(w, hero, "deceive", difficulty)
        record(w, "Denied", hero, officer, roll=roll)
        if roll.won:
            _let_go(w, hero, officer, "dropped")
            for one in known:
                memories.amend(w, one, belief=0)
            return
    speech.say(w, officer, hero, "denial.disbelieved")


def catch_trespasser(w: Draft, hero: str) -> None:
    """Someone who crept past a shut door is put out once they are seen."""
    here = actors.place(w, hero)
    if (
        not marks.has(w, hero, "crept_into", here, within=clock.DAY // 2)
        or law.check_door(w, hero, here) is None
    ):
        return
    watchers = [
        one.id
        for one in actors.company(w, hero)
        if actors.speaks(w, one.id) and not actors.is_follower(w, one.id)
    ]
    if not watchers or fights.foes(w, hero):
        return
    roll = (
        skills.roll(
            w, hero, "stealth", w.rules.difficulty["search"] + skills.modifier(w, watchers[0], "notice")
        )
        if actors.is_hidden(w, hero)
        else None
    )
    if roll is None or not roll.won:
        actors.set_hidden(w, hero, False)
        record(w, "Trespassed", hero, watchers[0], roll=roll)
        places.put_out(w, hero)
