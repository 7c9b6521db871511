"""Standing, merit and rank in a faction."""

from dataclasses import replace

from endless_gm.mechanics import actors
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.records import Standing
from endless_gm.schema.society import Rank
from endless_gm.world.draft import Draft


def standing(w: Draft, faction: str, who: str) -> Standing:
    return w.find(Standing, f"{faction}/{who}") or Standing(f"{faction}/{who}")


def shift(w: Draft, faction: str, who: str, by: int) -> None:
    """Its friends and rivals hear of it too."""
    for key, percent in {**w.module.factions[faction].relations, faction: 100}.items():
        before = standing(w, key, who)
        if change := round(by * percent / 100):
            w.put(replace(before, value=max(-100, min(100, before.value + change))))


def earn(w: Draft, faction: str, who: str, merit: int) -> None:
    """Deeds count from before joining."""
    if merit:
        shift(w, faction, who, (merit + 1) // 2)
        after = w.put(replace(standing(w, faction, who), merit=standing(w, faction, who).merit + merit))
        if after.rank:
            record(w, "MeritEarned", who, amount=merit, text=w.module.factions[faction].name, secret=True)


def rank(w: Draft, faction: str, who: str) -> Rank | None:
    held = standing(w, faction, who).rank
    return w.module.factions[faction].ranks[held - 1] if held else None


def next_rank(w: Draft, faction: str, who: str) -> Rank | None:
    return next(iter(w.module.factions[faction].ranks[standing(w, faction, who).rank :]), None)


def set_rank(w: Draft, faction: str, who: str, to: int) -> None:
    w.put(replace(standing(w, faction, who), rank=to))


def leads(w: Draft, who: str, member: str) -> bool:
    faction = actors.definition(w, member).faction
    return faction is not None and next_rank(w, faction, who) is None
