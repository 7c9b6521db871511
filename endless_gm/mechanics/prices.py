"""Prices are worked out when asked for, never stored."""

from endless_gm.mechanics import actors, factions, feelings, inventory, land, marks, meters, stores, troubles
from endless_gm.schema.economy import Signal
from endless_gm.schema.living import Town
from endless_gm.world import clock
from endless_gm.world.draft import Draft

NAMED = {"low": -1, "fair": 0, "high": 1}  # where in its band a price may be named


def _scale(w: Draft, signal: Signal, definition: str) -> int:
    category = w.item(definition).category
    return signal.percent.get(category, signal.percent.get(w.rules.categories[category].market or "", 100))


def signals(w: Draft, place: str, definition: str) -> list[Signal]:
    """Those in force that move this thing's price."""
    return [one for one in troubles.signals(w, w.place(place).town) if _scale(w, one, definition) != 100]


def hundredths(w: Draft, place: str, definition: str) -> int:
    aura = w.rules.auras[w.item(definition).aura]
    price = inventory.category(w, definition).price * aura.price_percent * w.place(place).price_percent // 100
    for signal in signals(w, place, definition):
        price = price * _scale(w, signal, definition) // 100
    return price


def of_a_meal(w: Draft, town: Town) -> int:
    return max([1, *((hundredths(w, town.centre, good) + 50) // 100 for good in stores.foods(w)[:1])])


def band(w: Draft, merchant: str, buyer: str, definition: str) -> dict[str, int]:
    terms, place = w.rules.trade, actors.place(w, merchant)
    mood = {"warm": -1, "neutral": 0}.get(feelings.attitude(w, merchant, buyer), 2)
    faction, town = actors.definition(w, merchant).faction, land.town_of(w, place)
    renowned = town is not None and w.count(f"renown/{town.id}/{buyer}") >= w.rules.world.renown
    mood -= bool(renowned or (faction and factions.rank(w, faction, buyer)))
    haggled = marks.has(w, merchant, "discount", buyer, within=clock.DAY)
    percent = 100 + mood * terms.friend_percent - haggled * terms.haggle_percent
    percent += sum(stage.price_percent - 100 for stage in meters.stages(w, buyer))
    worth, width = hundredths(w, place, definition), w.rules.world.band_percent
    return {
        name: max(1, (worth * (percent + side * width) + 5_000) // 10_000) for name, side in NAMED.items()
    }


def named(w: Draft, merchant: str, buyer: str, definition: str) -> str | None:
    """A price, once named, holds its place in the band for the day."""
    return next(
        (one for one in NAMED if marks.has(w, merchant, one, buyer, definition, within=clock.DAY)), None
    )


def asking(w: Draft, merchant: str, buyer: str, definition: str) -> int:
    return band(w, merchant, buyer, definition)[named(w, merchant, buyer, definition) or "fair"]


def offer(w: Draft, merchant: str, seller: str, definition: str) -> int:
    """Never above the foot of the band, so buying and selling back cannot make money."""
    offered = (
        hundredths(w, actors.place(w, merchant), definition) * w.rules.trade.sell_percent + 5_000
    ) // 10_000
    return min(offered, band(w, merchant, seller, definition)["low"])
