"""Waiting, resting and sleeping."""

from endless_gm.mechanics import actors, fights, health, places
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Refusal, Rest, Verdict
from endless_gm.world import clock
from endless_gm.world.draft import Draft

_NIGHT = 8 * clock.HOUR
_LONGEST_NIGHT = 13 * clock.HOUR


def check_rest(w: Draft, actor: str, rest: Rest) -> Verdict:
    longest = w.rules.rests.longest_minutes
    if rest.minutes is not None and not 0 < rest.minutes <= longest:
        return Refusal("too_long" if rest.minutes else "no_amount", amount=longest // clock.HOUR)
    threats = fights.threats(w, actor)
    return Refusal("not_safe", threats[0].id) if threats and rest.how != "wait" else None


def rest(w: Draft, actor: str, rest: Rest) -> int:
    if fights.threats(w, actor) and not actors.is_hidden(w, actor):
        record(w, "Rested", actor, tags=("wary",))
        return w.rules.minutes["act"]
    rates = w.rules.rests
    in_bed = rest.how == "sleep" and places.here(w, actor).beds
    minutes = rest.minutes or _usual_length(w, rest)
    how = "bed" if in_bed else "moment" if rest.how == "wait" and minutes < clock.HOUR else rest.how
    record(w, "Rested", actor, tags=(how,), amount=minutes)
    if rest.how != "wait":
        health.heal(w, actor, minutes // (rates.bed_minutes_per_hp if in_bed else rates.minutes_per_hp))
    return minutes


def _usual_length(w: Draft, rest: Rest) -> int:
    if rest.how != "sleep":
        return w.rules.minutes[rest.how]
    until_morning = (w.rules.rests.wake_hour * clock.HOUR - clock.now(w)) % clock.DAY
    return until_morning if clock.HOUR <= until_morning <= _LONGEST_NIGHT else _NIGHT
