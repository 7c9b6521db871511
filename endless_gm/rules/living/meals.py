"""Wages are paid, and each household buys its supper. When there is too little, the poorest go without."""

from collections import Counter, defaultdict
from dataclasses import replace

from endless_gm.mechanics import prices, stores, towns, troubles
from endless_gm.mechanics.chronicle import note
from endless_gm.schema.living import Household, Resident, Town
from endless_gm.world.draft import Draft

_RELIEF_PERCENT = 80  # of nights on which a town with plenty feeds a household that cannot pay
_ALMS_PERCENT = 50
_A_MEAL = 2  # days of hunger that it takes off


def meals_in(w: Draft, town: str) -> int:
    """What must first be cooked makes half as many."""
    held, goods = stores.stock(w, town), w.rules.world.goods
    return sum(held[good] if goods[good].feeds else held[good] // 2 for good in stores.foods(w))


def eat(w: Draft, town: str, meals: int) -> None:
    held, goods, eaten = stores.stock(w, town), w.rules.world.goods, {}
    for good in sorted(stores.foods(w), key=lambda good: (not goods[good].feeds, -goods[good].spoils)):
        size = 1 if goods[good].feeds else 2
        served = min(meals, held[good] // size)
        eaten[good], meals = served * size, meals - served
    stores.spend(w, town, eaten)


def serve(w: Draft, key: str, wages: Counter[str]) -> None:
    town, world = w.get(Town, key), w.rules.world
    homes: defaultdict[str, list[Resident]] = defaultdict(list)
    for one in w.where(Resident, "town", key):
        homes[one.house].append(one)
    houses, treasury = w.where(Household, "town", key), town.treasury
    percent = min(100, 100 * treasury // max(1, wages.total()))
    purses = {one.id: one.purse + wages[one.id] * percent // 100 for one in houses}
    treasury -= sum(purses.values()) - sum(one.purse for one in houses)
    price, plenty = prices.of_a_meal(w, town), troubles.ongoing(w, key, "shortage") is None
    food = left = meals_in(w, key)
    beggars = []
    for house in sorted(purses, key=lambda house: -purses[house]):
        mouths = sorted(homes[house], key=lambda one: -one.hunger)
        bought = min(len(mouths), left, purses[house] // price)
        fed = min(len(mouths), left) if bought < len(mouths) and plenty and _is_relieved(w, house) else bought
        # Whatever a household has beyond its savings goes on comforts, and so back to the town.
        kept = min(purses[house] - bought * price, world.savings * len(mouths))
        treasury, purses[house], left = treasury + purses[house] - kept, kept, left - fed
        for at, one in enumerate(mouths):
            effect = world.tasks[one.task].effect if one.task else None
            alms = at >= fed and left > 0 and (effect == "forage" or (effect == "beg" and _is_pitied(w, one)))
            left -= alms
            beggars += [one.id] * (effect == "beg")
            if (hunger := max(0, one.hunger - _A_MEAL) if at < fed or alms else one.hunger + 1) != one.hunger:
                w.put(replace(one, hunger=hunger))
    for house_row in houses:
        if purses[house_row.id] != house_row.purse:
            w.put(Household(house_row.id, key, purses[house_row.id]))
    eat(w, key, food - left)
    w.put(replace(town, treasury=treasury, unfed=town.people - (food - left)))
    if beggars:
        note(w, "Begged", town.centre, beggars[0], amount=len(beggars), cause=hardship(w, key))


def _is_relieved(w: Draft, house: str) -> bool:
    return towns.chance(w, _RELIEF_PERCENT, "relief", house)


def _is_pitied(w: Draft, one: Resident) -> bool:
    return towns.chance(w, _ALMS_PERCENT, "alms", one.id)


def hardship(w: Draft, town: str) -> str | None:
    """The fact that best explains why people are hungry."""
    return next((one.effects for one in troubles.in_town(w, town) if _dearer_food(w, one.kind)), None)


def _dearer_food(w: Draft, kind: str) -> bool:
    signal = w.rules.world.signals.get(w.module.troubles[kind].signal or "")
    return signal is not None and signal.percent.get(stores.FOOD, 100) > 100
