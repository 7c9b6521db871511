"""What can be done in a town today, what it wants done, and how each person weighs it."""

from collections import Counter
from collections.abc import Mapping, Sequence

from endless_gm.mechanics import calendar, places, plights, stores, troubles
from endless_gm.schema.economy import Task
from endless_gm.schema.living import Amounts, Choice, Household, Resident, Town, Workplace
from endless_gm.world import clock, dice
from endless_gm.world.draft import Draft

_NEED, _SURFEIT = 50, -70  # the most that a town's want, or its plenty, puts on a score
_TRADE, _FOCUS, _POVERTY, _HUNGER, _WHIM = 40, 30, 25, 9, 30
_MENDING = 45

Reasons = dict[str, int]


def hindrance(w: Draft, task: Task, works: Workplace) -> str:
    """Why nobody could do it there now, if they could not."""
    if task.seasons and calendar.season(w) not in task.seasons:
        return "season"
    if troubles.blocker(w, works.place, works.kind) or troubles.is_dangerous(w, works.place):
        return "trouble"
    return "weather" if places.weather(w) in task.broken_by else ""


def output(town: Town, task: Task, *, tooled: bool, weak: bool = False) -> int:
    """In percent. Skill adds only to what is gathered, so that nothing is made from less than it needs."""
    percent = 100 + town.skill // 4 * bool(task.gathers)
    return percent * (100 if tooled or not task.tool else 75) // 100 // (1 + (weak and bool(task.gathers)))


class Outlook:
    """A working copy. Claims change only this, and whoever made it writes the result."""

    def __init__(self, w: Draft, town: Town) -> None:
        self._w, self._town, self.tasks = w, town, w.rules.world.tasks
        self.stock, self._aims, self._coming = stores.stock(w, town.id), stores.aims(w, town), Counter[str]()
        self.workplaces = {one.id: one for one in w.where(Workplace, "town", town.id) if one.size}
        self.left = {key: one.left for key, one in self.workplaces.items()}
        kinds = w.rules.world.works
        self._room = {
            key: stores.per_hundred(town, kinds[one.kind].room, one.size)
            for key, one in self.workplaces.items()
        }
        self._sites = {
            key: [
                one.id
                for one in self.workplaces.values()
                if one.kind == task.at and not hindrance(w, task, one)
            ]
            for key, task in self.tasks.items()
        }
        self.hands, self.used = Counter[str](), dict[str, str]()
        self._mending = any(troubles.rule(w, one).mended for one in troubles.in_town(w, town.id))
        self._focus = town.focus if town.focus_until > clock.now(w) else ""
        self._day = calendar.today(w)
        self._everyday = [key for key, task in self.tasks.items() if not task.hunger]
        self._desperate = [key for key, task in self.tasks.items() if task.hunger]
        self._feeding = {key for key, task in self.tasks.items() if set(task.yields) & set(stores.foods(w))}
        self._restful = [key for key, task in self.tasks.items() if task.at == "home"]
        self.needs = {key: self._need(key) for key in self.tasks}
        self.open = {key for key in self.tasks if self.site(key) is not None}

    def site(self, key: str) -> str | None:
        """The workplace at which one more could do it; "" for home."""
        task = self.tasks[key]
        if task.at == "home":
            return ""
        if any(self.stock[good] < count for good, count in task.needs.items()):
            return None
        return next(
            (one for one in self._sites[key] if self._room[one] and self.left[one] >= task.gathers), None
        )

    def _need(self, key: str) -> int:
        task, town = self.tasks[key], self._town
        crowding = 100 * self.hands[key] // town.size
        if task.effect == "safety":
            return (70 - town.safety) // 2 - 2 * crowding
        if task.effect == "skill":
            return (30 - town.skill) // 4 - 3 * crowding
        if task.effect == "repair":
            return _MENDING * self._mending - 10 - 2 * crowding
        wants = (
            _NEED * (aim - self.stock[good] - self._coming[good]) // aim
            for good in task.yields
            if (aim := self._aims[good])
        )
        return max(_SURFEIT, max(wants, default=0))

    def claim(self, key: str, hands: int = 1) -> int:
        """Takes room, inputs and the source's yield for as many of these hands as it can."""
        task, site = self.tasks[key], self.site(key)
        if site is None:
            return 0
        if site:
            most = [self._room[site], *(self.stock[good] // count for good, count in task.needs.items())]
            hands = min(hands, *most, self.left[site] // task.gathers if task.gathers else hands)
            self._room[site] -= hands
            self.left[site] -= hands * task.gathers
            self.used[key] = site
        for good, count in task.needs.items():
            self.stock[good] -= hands * count
        for good, count in task.yields.items():
            self._coming[good] += hands * count
        self.hands[key] += hands
        self.needs[key] = self._need(key)
        return hands

    def options(self, one: Resident, purse: int, states: Sequence[str]) -> list[tuple[str, Reasons]]:
        """Nobody weighs everything: only their trade, a rest, the town's greatest want, a whim and their hunger."""
        whim = dice.fixed(self._w, 10**6, "whim", one.id, self._day)
        fancy = self._everyday[whim % len(self._everyday)]
        wanted = max(
            (key for key in self._everyday if key in self.open), key=self.needs.__getitem__, default=fancy
        )
        hungry = (
            [key for key in self._desperate if one.hunger >= self.tasks[key].hunger] if one.hunger else []
        )
        weighed = []
        for key in dict.fromkeys((one.trade, *self._restful, wanted, fancy, *hungry)):
            if key in self.open and self.site(key) is None:
                self.open.discard(key)
            if key in self.open:
                reasons = self._reasons(one, key, purse, states)
                if key == fancy:
                    reasons["whim"] = whim // 100 % _WHIM
                weighed.append((key, reasons))
        return sorted(weighed, key=lambda pair: -sum(pair[1].values()))

    def _reasons(self, one: Resident, key: str, purse: int, states: Sequence[str]) -> Reasons:
        task, world = self.tasks[key], self._w.rules.world
        reasons = {
            "habit": task.score,
            "town's need": self.needs[key],
            one.trait: task.traits.get(one.trait, 0),
        }
        if key == one.trade:
            reasons["trade"] = _TRADE
        if task.aim and task.aim == self._focus:
            reasons["town's aim"] = _FOCUS
        if task.wage and purse < 2 * world.household:
            reasons["empty purse"] = _POVERTY
        if task.hunger or (one.hunger and key in self._feeding):
            reasons["hunger"] = _HUNGER * one.hunger
        for plight in states:
            reasons[plight] = world.plights[plight].scores.get(key, 0)
        return reasons


def scaled(goods: Mapping[str, int], percent: int) -> dict[str, int]:
    """To the nearest, and never none."""
    return {good: max(1, (count * percent + 50) // 100) for good, count in goods.items()}


def wanted(w: Draft, town: Town) -> list[str]:
    """The paid work that it most needs done, of what a hero could do."""
    plan = Outlook(w, town)
    paid = [key for key, task in plan.tasks.items() if task.wage and task.verbs and key in plan.open]
    return sorted(paid, key=lambda key: -plan.needs[key])[:3]


def weighed(w: Draft, who: str) -> tuple[tuple[str, Amounts], ...]:
    """The scores behind today's task. For someone met since dawn they are worked out again, as things now stand."""
    if choice := w.find(Choice, who):
        return choice.options
    if (one := w.find(Resident, who)) is None:
        return ()
    options = Outlook(w, w.get(Town, one.town)).options(
        one, w.get(Household, one.house).purse, list(plights.of(w, who))
    )
    return tuple((task, stores.packed(reasons)) for task, reasons in options)
