"""The order of a day, and the founding of the written towns."""

from endless_gm.mechanics import actors, land, towns, troubles
from endless_gm.rules.living import carts, macro, market, meals, misfortune, totals, workday
from endless_gm.schema.facts import Fact
from endless_gm.schema.living import Census, Town
from endless_gm.schema.records import Job
from endless_gm.world import clock
from endless_gm.world.draft import Draft

_DAWN, _DUSK = 5, 18


def _until(w: Draft, hour: int) -> int:
    return (hour * clock.HOUR - clock.now(w)) % clock.DAY or clock.DAY


def begin(w: Draft, began: Fact) -> None:
    """The fact's amount, if any, is how many people to share out among the towns."""
    written = w.module.towns
    left, weight = began.amount, sum(one.people for one in written.values())
    for key, town in written.items():
        size = left * town.people // weight if began.amount else town.people
        left, weight = left - size, weight - town.people
        own = [place for place, one in w.module.places.items() if one.town == key]
        towns.found(w, key, town.name, town.centre, own, size)
    for key, town in written.items():
        for other in town.roads:
            towns.join(w, key, other)
        for kind in town.troubles:
            troubles.start(w, kind, w.get(Town, key))
        if clock.is_between(w, _DAWN, _DUSK):
            workday.begin(w, w.get(Town, key))
    if written:
        towns.add_wanderer(w, list(written)[-1])
        clock.schedule(w, "dawn", "land", _until(w, _DAWN))
        clock.schedule(w, "dusk", "land", _until(w, _DUSK))


def dawn(w: Draft, _: Job) -> None:
    clock.schedule(w, "dawn", "land", clock.DAY)
    here = actors.place(w, actors.hero(w))
    for key in (town.id for town in w.all(Town)):
        if here:
            totals.set_detail(w, w.get(Town, key), land.cell(w, here))
        macro.run(w, w.get(Town, key))
        carts.send(w, key)
        if not w.find(Census, key):
            workday.begin(w, w.get(Town, key))
    macro.move_wanderers(w)


def dusk(w: Draft, _: Job) -> None:
    clock.schedule(w, "dusk", "land", clock.DAY)
    for key in (town.id for town in w.all(Town)):
        if w.find(Census, key):
            totals.live(w, w.get(Town, key))
        else:
            meals.serve(w, key, workday.finish(w, w.get(Town, key)))
            misfortune.befall(w, key)
        market.wear(w, w.get(Town, key))
        market.review(w, w.get(Town, key))
