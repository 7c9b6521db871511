"""The first two levels of detail: who is in the hero's scene, and who is about the same town.

A resident is offstage until their day brings them to where the hero is, and a few at most are brought on.
"""

from endless_gm.mechanics import (
    actors,
    calendar,
    fights,
    land,
    marks,
    places,
    plights,
    residents,
    routine,
    troubles,
)
from endless_gm.schema.living import Resident, Roster, Town, Workplace
from endless_gm.schema.records import Actor, Quest
from endless_gm.world import clock, dice
from endless_gm.world.draft import Draft, derived

_FULL = 2  # speaking people, at which a place needs no strangers
_MOST_KNOWN = 3
_WAITING_HOURS, _EVENING = (7, 21), (19, 22)


def _shift(w: Draft, one: Resident) -> str:
    roster = w.find(Roster, one.town)
    return next(
        (
            w.get(Workplace, at).place
            for key, at, _, _ in (roster.shifts if roster else ())
            if key == one.task
        ),
        "",
    )


def is_sought(w: Draft, who: str, town: str) -> bool:
    """Whether they have a part in something that the hero has taken on."""
    parts = (one for one in troubles.in_town(w, town) if who in (one.asker, one.culprit))
    return any(w.where(Quest, "definition", one.id) for one in parts)


def whereabouts(w: Draft, one: Resident) -> tuple[str, str]:
    """Their place, which is "" when they are indoors at home, and what they are doing there."""
    town, task, festival = w.get(Town, one.town), residents.task(w, one), calendar.festival(w)
    minute = clock.now(w) + dice.fixed(w, clock.HOUR, "jitter", one.id, calendar.today(w)) - clock.HOUR // 2
    sought, words = one.cast and is_sought(w, one.id, town.id), w.module.phrases
    if any(plight.stays_in for plight in plights.of(w, one.id).values()) and not sought:
        return "", ""
    if festival and clock.is_between(w, *festival.hours, minute):
        return town.centre, festival.doing
    place = _shift(w, one) if task and clock.is_between(w, *task.hours, minute) else ""
    if task and place and not troubles.is_dangerous(w, place) and places.weather(w) not in task.broken_by:
        return place, task.doing
    if sought and clock.is_between(w, *_WAITING_HOURS):
        return town.centre, words["doing.wait"][0]
    if clock.is_between(w, *_EVENING, minute) and dice.fixed(w, 3, "thirst", one.id, calendar.today(w)) == 0:
        return next(
            (place for place in town.places if w.rules.world.lodging in w.place(place).tags), ""
        ), words["doing.evening"][0]
    return "", ""


def doing(w: Draft, who: str) -> str:
    if one := w.find(Resident, who):
        place, at_it = whereabouts(w, one)
        return at_it if place == actors.place(w, who) else ""
    return routine.doing(w, who)


def at_work(w: Draft, place: str) -> list[tuple[str, int]]:
    """Each task that is being done here now, and by how many."""
    roster, tasks = w.find(Roster, w.place(place).town), w.rules.world.tasks
    return [
        (key, count)
        for key, at, count, _ in (roster.shifts if roster and not troubles.is_dangerous(w, place) else ())
        if w.get(Workplace, at).place == place and clock.is_between(w, *tasks[key].hours)
        if places.weather(w) not in tasks[key].broken_by
    ]


def arrange(w: Draft, *, seen: bool) -> None:
    hero = actors.hero(w)
    if not (here := actors.place(w, hero)):
        return
    routine.keep_hours(w, seen=seen, town=w.place(here).town)
    if (town := land.town_of(w, here)) is None or fights.threats(w, hero):
        return
    wanted = []
    for one in w.where(Resident, "cast", town.id):
        if not routine.is_free(w, w.get(Actor, one.id)):
            continue
        due = whereabouts(w, one)[0]
        if due == here:
            wanted.append(one.id)
        elif actors.place(w, one.id):
            routine.shift(w, one.id, "", seen=seen, bound=due)
    wanted.sort(key=lambda who: not is_sought(w, who, town.id))
    known = [who for who in wanted if marks.has(w, hero, "met", who) or is_sought(w, who, town.id)][
        :_MOST_KNOWN
    ]
    for who in known:
        if actors.place(w, who) != here:
            routine.shift(w, who, here, seen=seen)
    if not seen:
        _bring_strangers(w, hero, town, wanted)


def _bring_strangers(w: Draft, hero: str, town: Town, embodied: list[str]) -> None:
    """A written keeper's own room is left to them."""
    here, roster = actors.place(w, hero), w.find(Roster, town.id)
    if w.place(here).keeper and w.rules.world.lodging not in w.place(here).tags:
        return
    faces = (w.find(Resident, who) for shift in (roster.shifts if roster else ()) for who in shift[3])
    for who in (
        *embodied,
        *(one.id for one in faces if one and not one.cast and whereabouts(w, one)[0] == here),
    ):
        speakers = [one for one in actors.company(w, hero) if actors.speaks(w, one.id)]
        if sum(not actors.is_follower(w, one.id) for one in speakers) >= _FULL:
            return
        actors.move(w, residents.embody(w, who), here)


def summon(w: Draft, who: str, hero: str) -> bool:
    """They come to the hero, and stay a while. Says whether they had to come."""
    if w.find(Resident, who):
        residents.embody(w, who)
    marks.put(w, hero, "met", who)
    marks.put(w, who, "talking")
    if actors.place(w, who) == actors.place(w, hero):
        return False
    actors.visit(w, who, actors.place(w, hero))
    return True


def of_note(w: Draft, hero: str) -> list[Actor]:
    """Whoever might be asked after from here: the written people, and all of this town or close by."""
    here, town = actors.place(w, hero), land.town_of(w, actors.place(w, hero))
    near = dict.fromkeys((here, *w.place(here).exits, *(town.places if town else ())))
    found = [one for key in _written(w) for one in w.where(Actor, "definition", key)]
    found += [one for place in near for one in w.where(Actor, "place", place)]
    found += filter(
        None, (w.find(Actor, one.id) for one in (w.where(Resident, "cast", town.id) if town else ()))
    )
    found += [one for one in _named(w) if one.id != hero]
    return sorted({one.id: one for one in found}.values(), key=lambda one: (len(one.id), one.id))


@derived(lasting=True)
def _written(w: Draft) -> tuple[str, ...]:
    return tuple(key for key, one in w.module.actors.items() if one.place or one.name[0].isupper())


@derived(Actor, lasting=True)
def _named(w: Draft) -> list[Actor]:
    """Those who were given a name in play."""
    return [
        one for one in w.all(Actor) if not one.christened and one.name != w.module.actors[one.definition].name
    ]
