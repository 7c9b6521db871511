"""Towns' goods in bulk, and their coins. `make` and `spend` are the only sources and sinks, and keep a ledger."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from endless_gm.schema.living import Amounts, Household, Store, Town, Workplace
from endless_gm.world.draft import Draft, derived

COINS = "coins"
FOOD = "food"


def packed(goods: Mapping[str, int]) -> Amounts:
    return tuple(sorted((good, count) for good, count in goods.items() if count))


def stock(w: Draft, town: str) -> Counter[str]:
    store = w.find(Store, town)
    return Counter(dict(store.goods if store else ()))


def shift(w: Draft, town: str, goods: Mapping[str, int], sign: int = 1) -> None:
    """To or from a cart, or a worker's hands."""
    held = stock(w, town)
    for good, count in goods.items():
        held[good] += sign * count
        assert held[good] >= 0
    w.put(Store(town, packed(held)))


def enter(w: Draft, goods: Mapping[str, int], sign: int) -> None:
    """In the ledger alone."""
    for good, count in goods.items():
        if count:
            w.bump(f"ledger/{good}", sign * count)


def make(w: Draft, town: str, goods: Mapping[str, int]) -> None:
    shift(w, town, goods)
    enter(w, goods, 1)


def spend(w: Draft, town: str, goods: Mapping[str, int]) -> None:
    shift(w, town, goods, -1)
    enter(w, goods, -1)


def fund(w: Draft, town: str, coins: int) -> int:
    """Coins come into the treasury from outside, or leave it as far as it has them. Returns how many moved."""
    before = w.get(Town, town)
    coins = max(coins, -before.treasury)
    w.put(replace(before, treasury=before.treasury + coins))
    enter(w, {COINS: coins}, 1)
    return abs(coins)


def fund_house(w: Draft, house: str, coins: int) -> int:
    """Likewise, for a household's purse."""
    before = w.get(Household, house)
    coins = max(coins, -before.purse)
    w.put(replace(before, purse=before.purse + coins))
    enter(w, {COINS: coins}, 1)
    return abs(coins)


def per_hundred(town: Town, amount: int, size: int = 100) -> int:
    """Rounded up. `size` is a workplace's."""
    return -(-amount * town.size * size // 10_000)


@derived()
def foods(w: Draft) -> tuple[str, ...]:
    """Those that can be eaten as they are come first."""
    goods = w.rules.world.goods
    edible = (good for good in goods if w.rules.categories[w.item(good).category].market == FOOD)
    return tuple(sorted(edible, key=lambda good: not goods[good].feeds))


def food_days(w: Draft, town: Town) -> int:
    """In tenths."""
    held = stock(w, town.id)
    return 10 * sum(held[good] for good in foods(w)) // max(1, town.people)


def aims(w: Draft, town: Town) -> dict[str, int]:
    """What it would like to have in store: what it can use or make, and more of what its land is rich in."""
    world, sizes = w.rules.world, Counter[str]()
    for one in w.where(Workplace, "town", town.id):
        sizes[one.kind] += one.size
    percent = {good: 100 for good, one in world.goods.items() if one.feeds or one.used}
    for task in (one for one in world.tasks.values() if sizes[one.at]):
        percent |= {good: percent.get(good, 100) for good in task.needs}
        for good in task.yields:
            percent[good] = max(percent.get(good, 100), sizes[task.at] if task.gathers else 100)
    return {good: per_hundred(town, one.keep, percent.get(good, 0)) for good, one in world.goods.items()}
