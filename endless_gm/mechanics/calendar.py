"""The day, the season and the festival."""

from endless_gm.schema.economy import Festival
from endless_gm.world import clock
from endless_gm.world.draft import Draft


def today(w: Draft) -> int:
    return clock.now(w) // clock.DAY


def _day_of_year(w: Draft) -> int:
    return today(w) % (w.rules.world.season_days * len(w.rules.world.seasons))


def season(w: Draft) -> str:
    return list(w.rules.world.seasons)[_day_of_year(w) // w.rules.world.season_days]


def festival(w: Draft) -> Festival | None:
    return next((one for one in w.rules.world.festivals.values() if one.day == _day_of_year(w)), None)
