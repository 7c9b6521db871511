"""The MacroGM: each day it lets troubles run their course, spreads word of them, and starts new ones."""

import re
from dataclasses import replace

from endless_gm.mechanics import (
    actors,
    calendar,
    land,
    marks,
    places,
    plights,
    residents,
    tidings,
    towns,
    troubles,
)
from endless_gm.schema.living import Census, Omen, Resident, Road, Roster, Town, Trouble, Wanderer, Wording
from endless_gm.schema.records import Actor, Fighter, Job
from endless_gm.words import tokens
from endless_gm.world import clock, dice
from endless_gm.world.draft import Draft

WORDING = "^[A-Z][A-Za-z,' -]{19,159}\\.$"
_OPTIONS = 3
_REST_DAYS = 12  # before chance brings the same trouble again
_GRACE_DAYS = 3  # the fewest before anyone else may settle a trouble
_SAFETY_PER_PERCENT = 8
_MENDING_PERCENT = 60  # a day, if the whole town were at it
_IMPATIENCE_PERCENT = 3  # for each day that work has been stopped
_STRICKEN_PERCENT = 7
_STAY_DAYS = 3


def run(w: Draft, town: Town) -> None:
    tidings.expire(w, town.id)
    for trouble in troubles.in_town(w, town.id):
        _run_its_course(w, town, trouble)
    if festival := calendar.festival(w):
        tidings.post(w, town.id, f"festival{calendar.today(w)}", festival.news)
    if omen := w.find(Omen, town.id):
        _fulfil(w, town, omen)
    elif not w.find(Census, town.id) and towns.chance(w, w.rules.world.event_percent, "event", town.id):
        options = _candidates(w, town)
        if options:
            w.put(Omen(town.id, calendar.today(w), options))


def _run_its_course(w: Draft, town: Town, trouble: Trouble) -> None:
    made, days = troubles.rule(w, trouble), (clock.now(w) - trouble.began) // clock.DAY
    grace = max(_GRACE_DAYS, made.days[0] * 2 // 3 if made.days else 0)
    if trouble.site == actors.place(w, actors.hero(w)) and trouble.foes:
        return  # it is in the hero's hands
    if trouble.foes and not any(w.get(Actor, one).alive and actors.place(w, one) for one in trouble.foes):
        troubles.end(w, trouble, "others")
    elif trouble.culprit and not residents.is_about(w, trouble.culprit) and not trouble.foes:
        troubles.end(w, trouble, "moot")
    elif made.worse and days >= made.worse.days and _worsen(w, town, trouble, made.worse.becomes):
        pass
    elif trouble.ends and clock.now(w) >= trouble.ends:
        troubles.end(w, trouble, "lapsed")
    elif days >= grace and towns.chance(w, _self_help(w, town, trouble, days), "self-help", trouble.id):
        troubles.end(w, trouble, "others")
    else:
        troubles.publish(w, trouble)
        if made.plight:
            for one in w.where(Resident, "town", town.id):
                if towns.chance(w, _STRICKEN_PERCENT, "stricken", one.id):
                    plights.attach(w, one.id, made.plight)


def _worsen(w: Draft, town: Town, trouble: Trouble, kind: str) -> bool:
    sites = [
        one
        for one in troubles.sites(w, town, w.module.troubles[kind])
        if one != actors.place(w, actors.hero(w))
    ]
    if not sites:
        return False
    site = trouble.site if trouble.site in sites else sites[0]
    for foe in troubles.standing_foes(w, trouble):
        actors.move(w, foe.id, site, for_good=True)
    ended = troubles.end(w, replace(trouble, foes=()), "worse")
    if worse := troubles.start(w, kind, town, site, ended, asker=trouble.asker):
        troubles.hand_on(w, trouble, worse)
    return True


def _self_help(w: Draft, town: Town, trouble: Trouble, days: int) -> int:
    """The percent chance that the town settles it today: by its patrols, its builders, or loss of patience."""
    made, roster, tasks = troubles.rule(w, trouble), w.find(Roster, town.id), w.rules.world.tasks
    builders = sum(
        count for key, _, count, _ in (roster.shifts if roster else ()) if tasks[key].effect == "repair"
    )
    endless = made.blocks and not (trouble.ends or made.town)
    return (
        made.unsafe * town.safety // _SAFETY_PER_PERCENT
        + made.mended * _MENDING_PERCENT * builders // town.size
        + endless * _IMPATIENCE_PERCENT * days
    )


def _candidates(w: Draft, town: Town) -> tuple[tuple[str, str], ...]:
    """A weighted draw, with no kind twice."""
    rules = w.module.troubles
    if (
        sum(rules[one.kind].begins == "chance" for one in troubles.in_town(w, town.id))
        >= w.rules.world.most_troubles
    ):
        return ()
    weights, drawn, day = {}, list[tuple[str, str]](), calendar.today(w)
    for kind in troubles.kinds(w, "chance"):
        if _free_sites(w, town, kind) and (
            not rules[kind].weather or places.weather(w) in rules[kind].weather
        ):
            weights[kind] = rules[kind].weight * (2 * (110 - town.safety) if rules[kind].unsafe else 100)
    while any(weights.values()) and len(drawn) < _OPTIONS:
        roll = dice.fixed(w, sum(weights.values()), "omen", town.id, day, len(drawn))
        kind = next(key for key, weight in weights.items() if (roll := roll - weight) < 0)
        sites = _free_sites(w, town, kind)
        drawn.append((kind, sites[dice.fixed(w, len(sites), "omen site", town.id, day)]))
        del weights[kind]
    return tuple(drawn)


def _free_sites(w: Draft, town: Town, kind: str) -> list[str]:
    """Nothing hostile or in the way is put where the hero stands, or on top of something else that is."""
    made, here = w.module.troubles[kind], actors.place(w, actors.hero(w))
    if not troubles.is_due(w, town, kind, rest_days=_REST_DAYS):
        return []
    return [
        site
        for site in troubles.sites(w, town, made)
        if not ((made.foes or made.blocks) and (site == here or troubles.blocker(w, site, made.site)))
    ]


def _fulfil(w: Draft, town: Town, omen: Omen) -> None:
    (kind, site), own = omen.options[0], w.find(Wording, f"omen/{town.id}")
    w.delete(Omen, omen.id)
    w.delete(Wording, f"omen/{town.id}")
    if site in _free_sites(w, town, kind):
        troubles.start(w, kind, town, site, worded=own.text if own else "")


def option_id(omen: Omen, at: int) -> str:
    """It holds the day, so that a late answer fits no other omen."""
    return f"{omen.options[at][0]}_{omen.id}_{omen.day}"


def take_counsel(w: Draft, _: str) -> None:
    """An idle model's choice among an omen's options, and its words for it. One that is stale is dropped."""
    pick, words = w.picks.get("omen"), w.picks.get("omen_words", "")
    for omen in w.all(Omen) if pick else ():
        for at, option in enumerate(omen.options):
            if pick == option_id(omen, at):
                w.rulings["omen"] = pick
                w.put(replace(omen, options=(option,)))
                if is_fit_wording(w, omen.id, *option, words):
                    w.rulings["omen_words"] = words
                    w.put(Wording(f"omen/{omen.id}", words))


def is_fit_wording(w: Draft, town: str, kind: str, site: str, words: str) -> bool:
    """One plain sentence that names the place, says what the trouble is, and brings in no other name."""
    real = set(tokens(f"{w.get(Town, town).name} {land.called(w, site)}"))
    names, said = set(tokens(" ".join(re.findall(r"(?<=. )[A-Z][\w']*", words)))), set(tokens(words))
    subject = {word for word in tokens(re.sub(r"\{\w+\}", "", w.module.troubles[kind].name)) if len(word) > 3}
    return bool(re.fullmatch(WORDING, words) and names <= real and said & real - {"the"} and said & subject)


def move_wanderers(w: Draft) -> None:
    here = actors.place(w, actors.hero(w))
    for one in w.all(Wanderer):
        body, roads = (
            w.get(Actor, one.id),
            [road for road in w.where(Road, "origin", one.town) if not road.stopped],
        )
        if not body.alive:
            w.delete(Wanderer, one.id)
        elif (
            roads and body.place != here and marks.first(w, one.id, "moved on", within=_STAY_DAYS * clock.DAY)
        ):
            town = w.get(Town, roads[dice.fixed(w, len(roads), "wander", one.id, calendar.today(w))].to)
            if towns.pitch(w, town) != here and not actors.is_follower(w, one.id):
                w.put(Wanderer(one.id, town.id))
                actors.move(w, one.id, towns.pitch(w, town), for_good=True)


def disperse(w: Draft, job: Job) -> None:
    """What is left of an ended trouble's foes goes its way, once the hero is not looking."""
    foe = w.get(Actor, job.subject)
    busy = any(foe.id in one.foes for one in w.where(Trouble, "site", foe.place))
    if not (foe.alive and foe.place) or busy or actors.is_follower(w, foe.id) or w.find(Resident, foe.id):
        return
    if w.find(Fighter, foe.id) or foe.place == actors.place(w, actors.hero(w)):
        clock.schedule(w, "disperse", foe.id, clock.HOUR)
    else:
        actors.move(w, foe.id, "", for_good=True)
