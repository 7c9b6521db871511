"""Prices are worked out when asked for, never stored."""

from endless_gm.mechanics import actors, factions, feelings, inventory, marks, places
from endless_gm.world import clock
from endless_gm.world.draft import Draft


def _hundredths(w: Draft, merchant: str, definition: str) -> int:
    aura = w.rules.auras[w.item(definition).aura]
    anchor = inventory.category(w, definition).price
    return anchor * aura.price_percent * places.here(w, merchant).price_percent // 100


def asking(w: Draft, merchant: str, buyer: str, definition: str) -> int:
    terms = w.rules.trade
    mood = {"warm": -1, "neutral": 0}.get(feelings.attitude(w, merchant, buyer), 2)
    faction = actors.definition(w, merchant).faction
    mood -= bool(faction and factions.rank(w, faction, buyer))
    haggled = marks.has(w, merchant, "discount", buyer, within=clock.DAY)
    percent = 100 + mood * terms.friend_percent - haggled * terms.haggle_percent
    return max(1, (_hundredths(w, merchant, definition) * percent + 5_000) // 10_000)


def offer(w: Draft, merchant: str, seller: str, definition: str) -> int:
    """Never above the asking price, so buying and selling back cannot make money."""
    offered = (_hundredths(w, merchant, definition) * w.rules.trade.sell_percent + 5_000) // 10_000
    return min(offered, asking(w, merchant, seller, definition))
