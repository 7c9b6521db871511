"""A town's stores: what is used up and grows back each day, and whether there is too little or too much."""

from dataclasses import replace

from endless_gm.mechanics import calendar, fortunes, stores, towns, troubles
from endless_gm.schema.living import Road, Town, Workplace
from endless_gm.schema.troubles import Origin
from endless_gm.world import dice
from endless_gm.world.draft import Draft

_EASED_PERCENT, _THINNED_PERCENT = 200, 70  # of the mark at which it began, so that it does not flicker
_WANT_PERCENT = 60
_IDLE_DAYS = 20
_THRIVING_SAFETY, _THRIVING_SKILL = 70, 45
_REST_DAYS = 2


def wear(w: Draft, town: Town) -> None:
    world, held, aims = w.rules.world, stores.stock(w, town.id), stores.aims(w, town)
    season, lost = world.seasons[calendar.season(w)], {}
    pests = [troubles.rule(w, one).spoils for one in troubles.in_town(w, town.id)]
    for good, made in world.goods.items():
        hundredths = made.used * town.people * (season.fuel if made.fuel else 100) // 100
        hundredths += max(0, held[good] - aims[good]) * made.spoils
        hundredths += held[good] * sum(one.get(good, 0) for one in pests)
        lost[good] = min(
            held[good], (hundredths + dice.fixed(w, 100, "wear", town.id, good, calendar.today(w))) // 100
        )
    stores.spend(w, town.id, lost)
    _export(w, town)
    for works in w.where(Workplace, "town", town.id):
        kind = world.works[works.kind]
        grown = stores.per_hundred(
            town, kind.regrows * (season.regrowth if kind.seasonal else 100) // 100, works.size
        )
        if (left := min(works.left + grown, stores.per_hundred(town, kind.holds, works.size))) > works.left:
            w.put(replace(works, left=left))
    stores.fund(w, town.id, _outside_trade(w, town))


def _export(w: Draft, town: Town) -> None:
    world, held = w.rules.world, stores.stock(w, town.id)
    sold = {
        good: held[good] * world.goods[good].sold // 100
        for task in world.tasks.values()
        for good in task.yields
        if world.goods[good].sold and towns.works(w, town.id, task.at)
    }
    stores.spend(w, town.id, sold)
    stores.fund(w, town.id, sum(sold.values()))


def _outside_trade(w: Draft, town: Town) -> int:
    """Slowly makes good what heroes and merchants have had from the treasury."""
    return min(max(0, towns.reserve(w, town) // 2 - town.treasury), 1 + town.size // 10)


def review(w: Draft, town: Town) -> None:
    world, days = w.rules.world, 10 * stores.food_days(w, town)
    held, aims = stores.stock(w, town.id), stores.aims(w, town)
    _settle(w, town, "shortage", days < 100 * world.short_days, days >= _EASED_PERCENT * world.short_days)
    _settle(w, town, "glut", days > 100 * world.glut_days, days <= _THINNED_PERCENT * world.glut_days)
    for good in (one for one in world.goods if aims[one]):
        _settle(w, town, "want", not held[good], 100 * held[good] >= _WANT_PERCENT * aims[good], good)
    _show_fortunes(w, town)


def _settle(w: Draft, town: Town, origin: Origin, begins: bool, ends: bool, good: str | None = None) -> None:
    for kind in (one for one in troubles.kinds(w, origin) if w.module.troubles[one].good == good):
        going = next((one for one in troubles.in_town(w, town.id) if one.kind == kind), None)
        if going and (ends or not town.people):
            troubles.end(w, going, "others")
        elif begins and town.people and troubles.is_due(w, town, kind, rest_days=_REST_DAYS):
            troubles.start(w, kind, town, cause=None if origin == "glut" else _why_short(w, town))


def _why_short(w: Draft, town: Town) -> str | None:
    """Of roads that are cut, the one from the fullest granary; else whatever is stopping work or spoiling stores."""
    cut = [one for one in w.where(Road, "to", town.id) if one.stopped]
    cut.sort(key=lambda one: -stores.food_days(w, w.get(Town, one.origin)))
    own = (
        one
        for one in troubles.in_town(w, town.id)
        if troubles.rule(w, one).blocks or troubles.rule(w, one).spoils
    )
    return cut[0].stopped if cut else next((one.fact for one in own), None)


def _show_fortunes(w: Draft, town: Town) -> None:
    """These last only while their cause does, and never cover over a fire or what a story has done."""
    flourishing = town.safety >= _THRIVING_SAFETY and town.skill >= _THRIVING_SKILL and not town.unfed
    if (
        flourishing
        and not troubles.ongoing(w, town.id, "shortage")
        and fortunes.of(w, town.centre) in (None, "thriving")
    ):
        fortunes.befall(w, town.centre, "thriving", days=3)
    for place in town.places:
        works = w.where(Workplace, "place", place)
        unused = (
            bool(works) and all(one.idle >= _IDLE_DAYS for one in works) and "workshop" in w.place(place).tags
        )
        if unused and fortunes.of(w, place) in (None, "boarded"):
            fortunes.befall(w, place, "boarded", days=2)
