"""Where one of the written people means to be. It is worked out when asked for, so idle days cost nothing."""

from endless_gm.mechanics import actors, calendar, goals, land, marks, places, plights, traces, troubles
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Ref
from endless_gm.schema.people import ActorDef
from endless_gm.schema.records import Actor, Fighter
from endless_gm.schema.society import Stop
from endless_gm.world import clock, dice
from endless_gm.world.draft import Draft, derived

_WHIM = 40
_WHIM_MINUTES = 2 * clock.HOUR
_GOAL, _FESTIVAL, _HUNGER, _SAFETY, _FOUL_WEATHER = 100, 120, 60, -300, -110
_QUEUE_HOURS = (7, 9)
_LONGEST_WALK = 30  # minutes

Scored = list[tuple[Stop, dict[str, int]]]


def _own_time(w: Draft, who: str) -> int:
    """Each keeps a little ahead of the clock or behind it, by a different amount each day."""
    most = w.rules.world.jitter_minutes
    return clock.now(w) + dice.fixed(w, 2 * most + 1, "jitter", who, calendar.today(w)) - most


def _stops(w: Draft, who: str, made: ActorDef) -> Scored:
    wanted = goals.open_goals(w, who).values() if made.persona and made.persona.goals else ()
    stops = [(goal.pursuit, {"goal": _GOAL}) for goal in wanted if goal.pursuit]
    festival, town = calendar.festival(w), land.town_of(w, made.place or "")
    stops += [(one, {"festival": _FESTIVAL}) for one in made.routine if one.festival and festival]
    if town and made.routine and not made.sells and made.temper != "lawful":
        if festival:
            stops.append(
                (Stop(hours=festival.hours, at=town.centre, doing=festival.doing), {"festival": _FESTIVAL})
            )
        if troubles.ongoing(w, town.id, "shortage"):
            queuing = Stop(hours=_QUEUE_HOURS, at=town.centre, doing=w.module.phrases["doing.queue"][0])
            stops.append((queuing, {"hunger": _HUNGER}))
    return stops + [(one, {"routine": 1}) for one in made.routine if not one.festival]


def scores(w: Draft, who: str, minute: int | None = None) -> Scored:
    """The stops that fit the hour, best first, with the reasons. Below zero, they would rather stay in."""
    made = actors.definition(w, who)
    if w.get(Actor, who).home != made.place:
        return []
    minute = _own_time(w, who) if minute is None else minute
    scored = [pair for pair in _stops(w, who, made) if clock.is_between(w, *pair[0].hours, minute)]
    for stop, reasons in scored:
        if made.controller == "utility":
            friends = (
                tie.affection for key, tie in made.ties.items() if w.module.actors[key].place == stop.at
            )
            reasons["friends"] = max(0, sum(friends) // 4)
            reasons["whim"] = dice.fixed(w, _WHIM, "whim", who, stop.at, minute // _WHIM_MINUTES)
        if stop.at != made.place:
            reasons |= {kind: _SAFETY for kind, plight in plights.of(w, who).items() if plight.stays_in}
            if troubles.is_dangerous(w, stop.at):
                reasons["safety"] = _SAFETY
            if not w.place(stop.at).indoors and places.weather(w) in w.module.words["foul_weather"]:
                reasons["weather"] = _FOUL_WEATHER
    return sorted(scored, key=lambda pair: -sum(pair[1].values()))


def _aim(w: Draft, who: str, minute: int) -> str:
    return next(
        (stop.at for stop, why in scores(w, who, minute) if sum(why.values()) >= 0), w.get(Actor, who).home
    )


def journey(w: Draft, who: str) -> tuple[str, str]:
    """Where they have got to, and where they are bound. They set out as the hour turns."""
    minute = _own_time(w, who)
    to, walked = _aim(w, who, minute), minute % clock.HOUR
    origin = _aim(w, who, minute - walked - 1) if walked < _LONGEST_WALK else to
    if origin == to:
        return to, to
    via = land.route(w, origin, to)[1]
    return via[land.along(w, via, walked)], to


def doing(w: Draft, who: str) -> str:
    made, here = actors.definition(w, who), actors.place(w, who)
    if keeps_hours(w, who) and (walk := journey(w, who))[0] == here != walk[1]:
        return w.module.phrases["doing.walk"][0].replace("{place}", land.called(w, walk[1]))
    stop = next((stop for stop, _ in scores(w, who) if stop.at == here), None)
    return stop.doing if stop else (made.doing or "") if made.place in (None, here) else ""


@derived(lasting=True)
def _keepers_of_hours(w: Draft) -> tuple[str, ...]:
    return tuple(
        key
        for key, one in w.module.actors.items()
        if one.place
        and (one.routine or (one.persona and any(goal.pursuit for goal in one.persona.goals.values())))
    )


def is_free(w: Draft, one: Actor) -> bool:
    talking = marks.has(w, one.id, "talking", within=w.rules.minutes["linger"])
    elsewhere = (
        actors.is_follower(w, one.id) or w.find(Fighter, one.id) or clock.is_scheduled(w, "go_home", one.id)
    )
    return one.conscious and not (talking or elsewhere)


def keeps_hours(w: Draft, who: str) -> bool:
    one = w.get(Actor, who)
    return (
        one.definition in _keepers_of_hours(w)
        and one.home == actors.definition(w, who).place
        and is_free(w, one)
    )


def shift(w: Draft, who: str, to: str, *, seen: bool, bound: str = "") -> None:
    """With `seen`, the hero sees them come or go."""
    here = actors.place(w, actors.hero(w))
    if seen and here in (to, actors.place(w, who)) and traces.is_blocked(w, here):
        return
    if seen and actors.place(w, who) == here:
        heading = bound or to
        record(
            w,
            "Left",
            who,
            tags=() if heading else ("home",),
            subjects=(Ref("place", heading),) * bool(heading),
        )
    actors.move(w, who, to)
    if seen and to == here:
        record(w, "Arrived", who, tags=("routine",) if bound in ("", to) else ("routine", "passing"))


def keep_hours(w: Draft, *, seen: bool, town: str | None = None, except_at: str = "") -> None:
    """Moves the people of one town, or of all, to where they should be."""
    for key in _keepers_of_hours(w):
        if town in (None, w.place(w.module.actors[key].place or "").town):
            for one in w.where(Actor, "definition", key):
                if keeps_hours(w, one.id):
                    at, to = journey(w, one.id)
                    if at != one.place and except_at not in (at, one.place):
                        shift(w, one.id, at, seen=seen, bound=to)
