"""Waiting, resting, sleeping, and a healer's care."""

from endless_gm.mechanics import (
    actors,
    afflictions,
    feelings,
    fights,
    growth,
    health,
    inventory,
    places,
    prowess,
    wounds,
)
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Refusal, Rest, SeekHealing, Verdict
from endless_gm.schema.records import Actor, Arrest
from endless_gm.world import clock
from endless_gm.world.draft import Draft

_NIGHT = 8 * clock.HOUR
_LONGEST_NIGHT = 13 * clock.HOUR


def check_rest(w: Draft, actor: str, rest: Rest) -> Verdict:
    if rest.how == "wait" and (rest.minutes or 0) > w.rules.world.longest_wait_days * clock.DAY:
        return Refusal("too_long.wait", amount=w.rules.world.longest_wait_days)
    longest = (rest.minutes or 0) if rest.how == "wait" else w.rules.rests.longest_minutes
    if rest.minutes is not None and not 0 < rest.minutes <= longest:
        return Refusal("too_long" if rest.minutes else "no_amount", amount=longest // clock.HOUR)
    if (arrest := w.find(Arrest, actor)) and (rest.how != "wait" or rest.minutes):
        return Refusal("confronted", arrest.officer)
    threats = fights.threats(w, actor)
    return Refusal("not_safe", threats[0].id) if threats and rest.how != "wait" else None


def rest(w: Draft, actor: str, rest: Rest) -> int:
    if fights.foes(w, actor) or (fights.threats(w, actor) and not actors.is_hidden(w, actor)):
        record(w, "Rested", actor, tags=("wary",))
        return w.rules.minutes["act"]
    in_bed = rest.how == "sleep" and places.here(w, actor).beds
    minutes = rest.minutes or _usual_length(w, actor, rest)
    how = "bed" if in_bed else "moment" if rest.how == "wait" and minutes < clock.HOUR else rest.how
    record(w, "Rested", actor, tags=(how,), amount=minutes)
    if rest.cut_short:
        record(w, "Interrupted", actor, tags=(rest.cut_short,))
    if rest.how != "wait":
        _recover(w, actor, minutes, in_bed=in_bed)
    return minutes


def _recover(w: Draft, hero: str, minutes: int, *, in_bed: bool) -> None:
    """A long rest lifts one wound, or all of them in a bed."""
    rates = w.rules.rests
    if minutes >= w.rules.fights.wounds.long_rest_minutes:
        growth.restore_perks(w, hero, "sleep")
        for name in wounds.lift(w, hero, None if in_bed else 1):
            record(w, "WoundHealed", hero, tags=("rest",), text=name)
    if minutes >= w.rules.minutes["rest"]:
        growth.restore_perks(w, hero, "rest")
    afflictions.clear(w, hero)
    prowess.refresh(w, hero, minutes // rates.minutes_per_vigour)
    for one in (hero, *(follower.id for follower in actors.followers(w, hero))):
        health.heal(w, one, minutes // (rates.bed_minutes_per_hp if in_bed else rates.minutes_per_hp))


def _usual_length(w: Draft, actor: str, rest: Rest) -> int:
    if rest.how == "rest":  # for as long as it does any good, within reason
        needed = -(-health.missing(w, actor) * w.rules.rests.minutes_per_hp // clock.HOUR) * clock.HOUR
        return max(w.rules.minutes["rest"], min(needed, w.rules.minutes["long_breather"]))
    if rest.how != "sleep":
        return w.rules.minutes[rest.how]
    until_morning = (w.rules.rests.wake_hour * clock.HOUR - clock.now(w)) % clock.DAY
    return until_morning if clock.HOUR <= until_morning <= _LONGEST_NIGHT else _NIGHT


def _healer(w: Draft, actor: str) -> str | None:
    return next((one.id for one in actors.company(w, actor) if actors.definition(w, one.id).healer), None)


def _fee(w: Draft, actor: str) -> int:
    return w.rules.fights.wounds.healer_price * max(1, len(wounds.of(w, actor)))


def check_healing(w: Draft, actor: str, _: SeekHealing) -> Verdict:
    healer, patient = _healer(w, actor), w.get(Actor, actor)
    if healer is None:
        return Refusal("no_healer")
    if patient.hp == patient.max_hp and not wounds.of(w, actor) and not afflictions.ailments(w, actor):
        return Refusal("unhurt")
    if feelings.attitude(w, healer, actor) == "shunning":
        return Refusal("shunned", healer)
    poor = Refusal("healer_price", healer, amount=_fee(w, actor)) if _fee(w, actor) > patient.coins else None
    return fights.check_peace(w, actor) or poor


def be_healed(w: Draft, actor: str, _: SeekHealing) -> int:
    healer, fee = _healer(w, actor), _fee(w, actor)
    assert healer
    inventory.pay(w, actor, healer, fee)
    lifted = wounds.lift(w, actor)
    record(
        w,
        "WoundHealed",
        actor,
        healer,
        tags=("healer",),
        amount=fee,
        text=lifted[0] if len(lifted) == 1 else "",
    )
    afflictions.clear(w, actor)
    health.heal(w, actor, w.get(Actor, actor).max_hp)
    return w.rules.minutes["visit"]
