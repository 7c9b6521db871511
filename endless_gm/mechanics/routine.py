"""Where someone means to be at this hour. It is worked out when asked for, so idle days cost nothing."""

from endless_gm.mechanics import actors, goals, marks
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Ref
from endless_gm.schema.records import Actor, Fighter
from endless_gm.schema.society import Stop
from endless_gm.world import clock, dice
from endless_gm.world.draft import Draft, derived

_WHIM = 40
_WHIM_MINUTES = 2 * clock.HOUR


def scores(w: Draft, who: str) -> list[tuple[Stop, dict[str, int]]]:
    """The stops that fit the hour, best first, with the reasons. A schedule simply takes the first."""
    made, one = actors.definition(w, who), w.get(Actor, who)
    if one.home != made.place:
        return []
    wanted = (
        [goal.pursuit for goal in goals.open_goals(w, who).values() if goal.pursuit]
        if made.persona and made.persona.goals
        else []
    )
    scored = []
    for stop in (*wanted, *made.routine):
        if clock.is_between(w, *stop.hours):
            reasons = {"goal": 100} if stop in wanted else {"routine": 1}
            if made.controller == "utility":
                reasons["friends"] = (
                    sum(
                        tie.affection
                        for key, tie in made.ties.items()
                        if w.module.actors[key].place == stop.at
                    )
                    // 4
                )
                reasons["whim"] = dice.fixed(w, _WHIM, "whim", who, stop.at, clock.now(w) // _WHIM_MINUTES)
            scored.append((stop, reasons))
    return sorted(scored, key=lambda pair: -sum(pair[1].values()))


def doing(w: Draft, who: str) -> str:
    made, here = actors.definition(w, who), actors.place(w, who)
    stop = next((stop for stop, _ in scores(w, who) if stop.at == here), None)
    return stop.doing if stop else (made.doing or "") if made.place in (None, here) else ""


@derived()
def _keepers_of_hours(w: Draft) -> tuple[str, ...]:
    return tuple(
        key
        for key, one in w.module.actors.items()
        if one.place
        and (one.routine or (one.persona and any(goal.pursuit for goal in one.persona.goals.values())))
    )


def _is_free(w: Draft, one: Actor) -> bool:
    talking = marks.has(w, one.id, "talking", within=w.rules.minutes["linger"])
    elsewhere = (
        actors.is_follower(w, one.id) or w.find(Fighter, one.id) or clock.is_scheduled(w, "go_home", one.id)
    )
    return one.conscious and one.home == w.module.actors[one.definition].place and not (talking or elsewhere)


def keep_hours(w: Draft, *, seen: bool, except_at: str = "") -> None:
    """Moves everyone to where they should be. With `seen`, the hero sees those who come and go."""
    here = actors.place(w, actors.hero(w))
    for one in (one for key in _keepers_of_hours(w) for one in w.where(Actor, "definition", key)):
        to = next((stop.at for stop, _ in scores(w, one.id)), one.home)
        if to != one.place and except_at not in (to, one.place) and _is_free(w, one):
            if seen and one.place == here:
                record(w, "Left", one.id, subjects=(Ref("place", to),))
            actors.move(w, one.id, to)
            if seen and to == here:
                record(w, "Arrived", one.id, tags=("routine",))
