"""The hero's part in a town's work: a shift for a wage or for themselves, hirelings, and setting its aim."""

from dataclasses import replace

from endless_gm.mechanics import (
    actors,
    company,
    errands,
    fights,
    inventory,
    land,
    outlook,
    places,
    skills,
    stores,
    templates,
    towns,
)  # fmt: skip
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import First, Ref, Refusal, SeekWork, Steer, Travel, Verdict, Work
from endless_gm.schema.economy import Task
from endless_gm.schema.facts import Goods
from endless_gm.schema.living import Chore, Road, Town, Workplace
from endless_gm.schema.records import Actor, Follower, Job
from endless_gm.world import clock
from endless_gm.world.draft import Draft

_A_DAY = 8 * clock.HOUR  # of work
_DIFFICULTY = 8
_FOCUS_DAYS = 14
_A_SHIFT = 3  # on a town's safety or skill


def _share(task: Task, amounts: dict[str, int], minutes: int = 0) -> dict[str, int]:
    """A shift's part of a day's amounts, rounded up."""
    return {good: -(-count * (minutes or task.minutes) // _A_DAY) for good, count in amounts.items()}


def _workplace(w: Draft, actor: str, task: Task) -> Workplace | None:
    """This one, or else the town's."""
    here = actors.place(w, actor)
    town = land.town_of(w, here)
    at_hand = (one for one in w.where(Workplace, "place", here) if one.kind == task.at and one.size)
    return next(at_hand, None) or (towns.works(w, town.id, task.at) if town else None)


def _carried(w: Draft, who: str, good: str) -> int:
    return sum(item.count for item in inventory.held(w, who) if item.definition == good)


def _is_own(w: Draft, who: str, task: Task, wage: bool, minutes: int = 0) -> bool:
    """Whether they keep what they make, for which they must bring what it needs."""
    supplied = all(
        _carried(w, who, good) >= count for good, count in _share(task, task.needs, minutes).items()
    )
    return bool(task.yields) and supplied and not (wage and task.wage)


def _check_task(
    w: Draft, who: str, task: Task, works: Workplace, wage: bool, minutes: int = 0
) -> Refusal | None:
    if why := outlook.hindrance(w, task, works):
        return Refusal(f"no_work.{why}", subject=Ref("place", works.place), text=places.weather(w))
    if works.left < _share(task, {"": task.gathers}, minutes)[""]:
        return Refusal("no_work.spent")
    if _is_own(w, who, task, wage, minutes):
        return None
    stock = stores.stock(w, works.town)
    if lacking := next(
        (good for good, count in _share(task, task.needs, minutes).items() if stock[good] < count), None
    ):
        return Refusal("no_work.supplies", item=lacking)
    return (
        None
        if minutes or clock.is_between(w, *task.hours)
        else Refusal("no_work.hours", amount=task.hours[0])
    )


def _elsewhere(w: Draft, actor: str, task: Task) -> Refusal:
    """It names the next town that has such works, if one has."""
    town, kind = land.nearest_town(w, actors.place(w, actor)), w.rules.world.works[task.at].name
    near = (town.id, *(road.to for road in w.where(Road, "origin", town.id))) if town else ()
    if found := next((key for key in near if towns.works(w, key, task.at)), None):
        return Refusal(
            "no_works.near",
            text=templates.phrase(w, "works.of", found, works=kind, town=w.get(Town, found).name),
        )
    return Refusal("no_works", text=kind)


def check_work(w: Draft, actor: str, work: Work) -> Verdict:
    task = w.rules.world.tasks[work.task]
    if refusal := fights.check_peace(w, actor) or (work.by and actors.check_listening(w, actor, work.by)):
        return refusal
    if (works := _workplace(w, actor, task)) is None:
        return _elsewhere(w, actor, task)
    if refusal := _check_task(w, work.by or actor, task, works, work.wage, _A_DAY if work.by else 0):
        return refusal
    return None if work.by or works.place == actors.place(w, actor) else First(Travel(works.place))


def _labour(
    w: Draft, who: str, task: Task, works: Workplace, wage: bool, percent: int, minutes: int = 0
) -> tuple[Goods, ...] | int:
    """Returns what they keep, or their wage."""
    town, needs = w.get(Town, works.town), _share(task, task.needs, minutes)
    w.put(replace(works, left=works.left - _share(task, {"": task.gathers}, minutes)[""], idle=0))
    own = _is_own(w, who, task, wage, minutes)
    tooled = bool(_carried(w, who, task.tool or "") if own else stores.stock(w, town.id)[task.tool or ""])
    made = outlook.scaled(
        _share(task, task.yields, minutes), outlook.output(town, task, tooled=tooled) * percent // 100
    )
    if own:
        for good, count in needs.items():
            for _ in range(count):
                held = inventory.first_of(w, who, good)
                assert held
                inventory.destroy(w, held.id)
        for good, count in made.items():
            inventory.create(w, good, who, count)
        return tuple(Goods(*one) for one in made.items())
    stores.spend(w, town.id, needs)
    stores.make(w, town.id, made)
    towns.adjust(
        w, town.id, safety=_A_SHIFT * (task.effect == "safety"), skill=_A_SHIFT * (task.effect == "skill")
    )
    coins = stores.fund(w, town.id, -(task.wage + (percent >= 100) * (1 + task.minutes // (4 * clock.HOUR))))
    inventory.mint(w, who, coins)
    return coins


def work(w: Draft, actor: str, work: Work) -> int:
    task = w.rules.world.tasks[work.task]
    works = _workplace(w, actor, task)
    assert works
    if work.by:
        record(w, "PutToWork", work.by, actor, subjects=(Ref("place", works.place),), text=task.label.lower())
        company.set_waiting(w, work.by, True)
        actors.move(w, work.by, works.place)
        w.put(Chore(work.by, work.task, works.id))
        clock.schedule(w, "chore", work.by, _A_DAY)
        return w.rules.minutes["talk"]
    roll = skills.roll(w, actor, task.skill, _DIFFICULTY)
    gain = _labour(w, actor, task, works, work.wage, 100 if roll.won else 50)
    told = task.tell[w.bump(f"told/{work.task}") % len(task.tell)] if task.tell else ""
    tags = (
        "unpaid" if gain == 0 else "wage" if isinstance(gain, int) else "own",
        "well" if roll.won else "badly",
    )
    coins, goods = (gain, ()) if isinstance(gain, int) else (0, gain)
    record(w, "Worked", actor, tags=tags, roll=roll, text=told, amount=coins, goods=goods)
    return task.minutes


def do_chore(w: Draft, job: Job) -> None:
    """A day's work, for as long as they are left at it."""
    who, chore, follower = job.subject, w.get(Chore, job.subject), w.find(Follower, job.subject)
    if not (follower and follower.waiting and w.get(Actor, who).conscious):
        w.delete(Chore, who)
        return
    task, works = w.rules.world.tasks[chore.task], w.get(Workplace, chore.workplace)
    if works.size and _check_task(w, who, task, works, False, _A_DAY) is None:
        gain = _labour(w, who, task, works, False, 100, _A_DAY)
        for good, count in (
            [(stores.COINS, gain)] if isinstance(gain, int) else [(one.definition, one.count) for one in gain]
        ):
            w.bump(f"chore/{who}/{good}", count)
    clock.schedule(w, "chore", who, clock.DAY)


def collect(w: Draft, hero: str) -> None:
    """A hireling hands over what they have made."""
    for one in actors.followers(w, hero):
        if one.place != actors.place(w, hero) or not w.find(Chore, one.id):
            continue
        goods = []
        for good in (*w.rules.world.goods, stores.COINS):
            owed, held = w.count(f"chore/{one.id}/{good}"), inventory.first_of(w, one.id, good)
            if owed:
                w.bump(f"chore/{one.id}/{good}", -owed)
            if owed and held:
                goods.append(inventory.move(w, held.id, hero, min(owed, held.count)))
            elif owed and good == stores.COINS and (coins := min(owed, one.coins)):
                inventory.pay(w, one.id, hero, coins)
                record(w, "Worked", one.id, hero, tags=("handed", "wage"), amount=coins)
        if goods:
            record(w, "Worked", one.id, hero, tags=("handed",), goods=tuple(goods))


def check_seek_work(w: Draft, actor: str, _: SeekWork) -> Verdict:
    return fights.check_peace(w, actor) or (
        None if land.town_of(w, actors.place(w, actor)) else Refusal("no_town")
    )


def seek_work(w: Draft, actor: str, _: SeekWork) -> int:
    """Somebody's trouble, if there is one to hear of, and else what the town would pay for."""
    town = land.town_of(w, actors.place(w, actor))
    assert town
    if waiting := errands.unasked(w, actor):
        record(w, "WorkOffered", actor, tags=("trouble",), secret=True)
        errands.offer(w, actor, waiting[0])
    else:
        labels = [w.rules.world.tasks[key].label.lower() for key in outlook.wanted(w, town)]
        listed = f" {w.module.phrases['or'][0]} ".join(filter(None, [", ".join(labels[:-1]), *labels[-1:]]))
        record(w, "WorkOffered", actor, tags=() if labels else ("none",), text=listed, secret=True)
    return w.rules.minutes["feat"]


def check_steer(w: Draft, actor: str, steer: Steer) -> Verdict:
    town, aim = land.town_of(w, actors.place(w, actor)), w.rules.world.aims[steer.aim].name
    if refusal := fights.check_peace(w, actor) or (None if town else Refusal("no_town")):
        return refusal
    assert town
    if not errands.has_standing(w, actor, town):
        return Refusal("no_standing", text=town.name)
    if not any(
        task.aim == steer.aim and towns.works(w, town.id, task.at) for task in w.rules.world.tasks.values()
    ):
        return Refusal("no_means", text=aim)
    if town.focus == steer.aim and town.focus_until > clock.now(w):
        return Refusal("already_aimed", text=aim)
    return None if town.centre == actors.place(w, actor) else First(Travel(town.centre))


def steer(w: Draft, actor: str, steer: Steer) -> int:
    town = land.town_of(w, actors.place(w, actor))
    assert town
    w.put(replace(town, focus=steer.aim, focus_until=clock.now(w) + _FOCUS_DAYS * clock.DAY))
    record(w, "Steered", actor, text=w.rules.world.aims[steer.aim].name)
    return w.rules.minutes["visit"]
