"""Persuading, lying, threatening and bribing. A win buys a secret, a truce or goodwill, and nothing else."""

from endless_gm.mechanics import (
    actors,
    feelings,
    fights,
    inventory,
    marks,
    memories,
    plights,
    skills,
    speech,
    traces,
)
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Refusal, Sway, Verdict
from endless_gm.schema.records import Charge
from endless_gm.world.draft import Draft

_MOST_A_BRIBE_ADDS = 6
_REGARD_PER_POINT = 15
_PER_NERVE = 2
_UNBREAKABLE = 4


def _secret_sought(w: Draft, actor: str, sway: Sway) -> str | None:
    topics = speech.topics(w, sway.whom, actor)
    named = [key for key in sway.topics if key in topics and speech.is_guarded(w, sway.whom, actor, key)]
    return next(iter(named or speech.dodged(w, sway.whom, actor)), None)


def check_sway(w: Draft, actor: str, sway: Sway) -> Verdict:
    check = actors.check_awake if sway.by == "intimidate" else actors.check_listening
    if refusal := check(w, actor, sway.whom):
        return refusal
    if fights.is_hostile(w, sway.whom, actor) and not (
        actors.definition(w, sway.whom).nerve or actors.speaks(w, sway.whom)
    ):
        return Refusal("fearless", sway.whom)
    if sway.by == "bribe" and (refusal := inventory.check_purse(w, actor, sway.coins)):
        return refusal
    if marks.has(w, sway.whom, "resisted", actor, sway.by, within=w.rules.minutes["retry"]):
        return Refusal("tried_that", sway.whom)
    return None


def _truce(w: Draft, actor: str, whom: str) -> int:
    """Harder for each enemy and each point of nerve, and easier once they are shaken."""
    nerve = (actors.definition(w, whom).nerve or _UNBREAKABLE) - len(fights.shocks(w, whom))
    return w.rules.difficulty["calm"] + _PER_NERVE * (nerve - 1) + len(fights.threats(w, actor)) - 1


def sway(w: Draft, actor: str, sway: Sway) -> int:
    whom = sway.whom
    hostile = fights.is_hostile(w, whom, actor)
    minutes = w.rules.minutes["act" if hostile else "talk"]
    damning = [one for one in memories.about(w, whom, actor) if one.fresh and w.find(Charge, one.story)]
    key = None if hostile or damning else _secret_sought(w, actor, sway)
    secret = speech.topics(w, whom, actor)[key].secret if key else None
    difficulty = (
        secret.difficulty if secret else _truce(w, actor, whom) if hostile else w.rules.difficulty["sway"]
    )
    bonus = min(_MOST_A_BRIBE_ADDS, sway.coins // w.rules.people.feelings.bribe_per_point)
    if sway.by != "intimidate":
        bonus += int(feelings.regard(w, whom, actor) / _REGARD_PER_POINT)
    bonus += sum(plight.sway for plight in plights.of(w, whom).values())
    bonus += traces.EDGE * (sway.by == "deceive" and traces.is_disguised(w, actor))
    if key and sway.by == "persuade" and feelings.favours(w, whom, actor) > 0:
        feelings.owe(w, whom, actor, -1)
        speech.say(w, whom, actor, "favour")
        bonus += w.rules.people.feelings.favour_bonus
    roll = skills.roll(w, actor, "persuade" if sway.by == "bribe" else sway.by, difficulty, bonus)
    marks.put(w, actor, "met", whom)
    tags = (sway.by,) if actors.speaks(w, whom) else ("beast",)
    result = record(w, "Swayed" if roll.won else "SwayFailed", actor, whom, tags=tags, roll=roll)
    if sway.by == "intimidate" and not hostile and actors.speaks(w, whom):
        record(w, "Threatened", actor, whom, cause=result.id)
    if not roll.won:
        marks.put(w, whom, "resisted", actor, sway.by)
        if sway.by == "deceive":
            record(w, "LieCaught", actor, whom, cause=result.id)
        speech.say(w, whom, actor, "defiant" if hostile or sway.by == "intimidate" else "unswayed")
        return minutes
    if sway.by == "bribe":
        inventory.pay(w, actor, whom, sway.coins)
        record(w, "CoinsGiven", actor, whom, tags=("bribe",), amount=sway.coins, cause=result.id)
    if not actors.speaks(w, whom):
        fights.bolt(w, whom, result.id)
    elif hostile:
        for foe in fights.threats(w, actor):
            if actors.speaks(w, foe.id):
                fights.calm(w, foe.id, actor)
                record(w, "Calmed", foe.id, actor, cause=result.id)
    elif damning:
        for memory in damning:
            memories.amend(w, memory, hushed=True)
        record(w, "Hushed", whom, actor, secret=True, cause=result.id)
        speech.say(w, whom, actor, "hushed")
    elif asked := key or next((one for one in sway.topics if one in speech.topics(w, whom, actor)), None):
        speech.answer(w, whom, actor, asked)
    else:
        speech.say(w, whom, actor, "cowed" if sway.by == "intimidate" else "swayed")
    return minutes
