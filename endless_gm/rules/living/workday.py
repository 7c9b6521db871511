"""At dawn each resident chooses a task and takes what it needs. At dusk they bring in what it yielded."""

from collections import Counter, defaultdict
from dataclasses import replace

from endless_gm.mechanics import actors, calendar, outlook, plights, stores, towns
from endless_gm.mechanics.chronicle import note
from endless_gm.mechanics.outlook import Outlook
from endless_gm.schema.economy import Task
from endless_gm.schema.living import Choice, Household, Resident, Roster, Store, Town, Workplace
from endless_gm.world.draft import Draft

_FACES = 2  # of those at a task, who may be met there
_DAYS_TO_CHANGE_TRADE = 12
_SAFETY_A_PATROL, _SKILL_A_SCHOLAR = 90, 25  # a day, if the whole town were at it
_SAFETY_FADES, _SKILL_FADES = 8, 25  # each loses this fraction of itself a day
_PLIGHT_PERCENT = 25  # of those at a task that leaves one


def begin(w: Draft, town: Town) -> None:
    people = w.where(Resident, "town", town.id)
    plan, held = Outlook(w, town), plights.in_town(w, town.id)
    purses = {one.id: one.purse for one in w.where(Household, "town", town.id)}
    faces: defaultdict[str, list[str]] = defaultdict(list)
    first = calendar.today(w) * 7 % max(1, len(people))  # first pick goes round
    for one in (*people[first:], *people[:first]):
        away = one.cast and actors.is_follower(w, one.id)
        options = [] if away else plan.options(one, purses[one.house], held.get(one.id, ()))
        key = options[0][0] if options else ""
        if key and plan.claim(key) and len(faces[key]) < _FACES:
            faces[key].append(one.id)
        w.put(replace(one, task=key, busy=bool(key)))
        if one.cast or one.id in faces[key]:  # anyone who might be met today
            w.put(Choice(one.id, tuple((task, stores.packed(reasons)) for task, reasons in options)))
    write(w, town, plan)
    shifts = ((key, site, plan.hands[key], tuple(faces[key])) for key, site in plan.used.items())
    w.put(Roster(town.id, tuple(shifts)))


def write(w: Draft, town: Town, plan: Outlook) -> None:
    """What has been claimed leaves the store and the sources."""
    w.put(Store(town.id, stores.packed(plan.stock)))
    for key, works in plan.workplaces.items():
        w.put(replace(works, left=plan.left[key], idle=0 if key in plan.used.values() else works.idle + 1))


def finish(w: Draft, town: Town) -> Counter[str]:
    """Returns the wages that each household has earned."""
    tasks, roster, held = w.rules.world.tasks, w.find(Roster, town.id), plights.in_town(w, town.id)
    sites = {key: w.get(Workplace, site) for key, site, _, _ in (roster.shifts if roster else ())}
    stopped = {key: why for key, works in sites.items() if (why := outlook.hindrance(w, tasks[key], works))}
    done: Counter[tuple[str, bool]] = Counter()
    undone, wages = Counter[str](), Counter[str]()
    for one in w.where(Resident, "town", town.id):
        if not one.busy:
            continue
        task = tasks[one.task]
        if one.task in stopped or (one.id in held and set(held[one.id]) & set(task.broken_by)):
            undone[one.task] += 1
        else:
            done[one.task, one.hunger >= w.rules.world.hunger.weak] += 1
            wages[one.house] += task.wage
            if task.leaves and towns.chance(w, _PLIGHT_PERCENT if task.wage else 100, "plight", one.id):
                plights.attach(w, one.id, task.leaves)
        _come_home(w, town, one, task)
    for key, hands in undone.items():
        _put_back(w, town, tasks[key], sites.get(key), hands)
        note(
            w,
            "WorkBrokenOff",
            sites[key].place if key in sites else town.centre,
            tags=(key, stopped.get(key, "plight")),
        )
    bring_in(w, town, done)
    return wages


def _come_home(w: Draft, town: Town, one: Resident, task: Task) -> None:
    """Someone who has long found no work in their own trade takes up the one that is paying them."""
    strayed = 0 if one.task == one.trade else one.strayed + 1
    settled = one.cast and (task.actor or w.rules.world.tasks[one.trade].actor)  # an Actor's kind is for life
    if strayed >= _DAYS_TO_CHANGE_TRADE - one.hunger and task.role and not settled:
        note(w, "TradeChanged", town.centre, one.id, tags=(one.trade, one.task))
        w.put(replace(one, busy=False, strayed=0, trade=one.task))
    else:
        w.put(replace(one, busy=False, strayed=strayed))


def _put_back(w: Draft, town: Town, task: Task, works: Workplace | None, hands: int) -> None:
    stores.shift(w, town.id, {good: count * hands for good, count in task.needs.items()})
    if works:
        now = w.get(Workplace, works.id)
        w.put(replace(now, left=now.left + task.gathers * hands))


def bring_in(w: Draft, town: Town, done: Counter[tuple[str, bool]]) -> None:
    """For so many hands at each task, weak or not. What they had in hand is used up."""
    stock, made, used, effects = stores.stock(w, town.id), Counter[str](), Counter[str](), Counter[str]()
    for (key, weak), hands in done.items():
        task = w.rules.world.tasks[key]
        percent = outlook.output(town, task, tooled=bool(stock[task.tool or ""]), weak=weak)
        made.update(outlook.scaled(task.yields, percent * hands))
        used.update({good: count * hands for good, count in task.needs.items()})
        effects[task.effect or ""] += hands
    stores.enter(w, used, -1)
    stores.make(w, town.id, made)
    safety = effects["safety"] * _SAFETY_A_PATROL // town.size - town.safety // _SAFETY_FADES
    learned = (effects["skill"] * _SKILL_A_SCHOLAR + town.size // 2) // town.size
    towns.adjust(w, town.id, safety=safety, skill=learned - town.skill // _SKILL_FADES)
