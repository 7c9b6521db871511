"""Long ways: they take time and food, and things are met on them."""

from endless_gm.mechanics import (
    actors,
    fights,
    health,
    inventory,
    land,
    marks,
    places,
    regions,
    scripts,
    templates,
)
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Travel
from endless_gm.schema.facts import Fact, Goods
from endless_gm.schema.land import Encounter
from endless_gm.schema.living import Region, Trouble, Underway
from endless_gm.schema.records import Actor
from endless_gm.world import clock, dice
from endless_gm.world.draft import Draft

_NIGHT = (20, 5)


def set_out(w: Draft, hero: str, travel: Travel) -> int:
    """Settles how far a journey will get. Its minutes pass before the hero arrives; a mere walk's pass after."""
    rules, at, minutes, longest, meeting = w.rules.world.journeys, actors.place(w, hero), 0, 0, False
    for step in places.path(w, hero, travel.place):
        leg = w.place(at).exits[step].minutes
        at, minutes, longest = step, minutes + leg, max(longest, leg)
        if (
            leg >= rules.least_minutes
            and "wild" in w.place(step).tags
            and not marks.has(w, "met at", step, within=clock.DAY)
        ):
            percent = (
                rules.night_percent
                if clock.is_between(w, *_NIGHT, clock.now(w) + minutes)
                else rules.encounter_percent
            )
            meeting = dice.die(w, 100, "encounter", hero) <= percent
        menace = any(
            one.conscious and fights.is_hostile(w, one.id, hero) for one in w.where(Actor, "place", step)
        )
        if meeting or menace or places.trap_state(w, step) == "unseen":
            break
    if longest < rules.least_minutes:
        return 0
    w.put(Underway(hero, at, minutes, meeting))
    return minutes


def arrive(w: Draft, moved: Fact) -> None:
    hero, journey = moved.actor, w.find(Underway, moved.actor)
    regions.approach(w, moved.place)
    for to in places.exits(w, hero):
        places.learn(w, hero, to)
    if journey is None:
        return
    w.delete(Underway, hero)
    _eat(w, hero, journey.minutes)
    if journey.encounter and not fights.threats(w, hero) and not w.where(Trouble, "site", moved.place):
        _meet(w, hero, moved.place)


def _eat(w: Draft, hero: str, minutes: int) -> None:
    rules, key = w.rules.world.journeys, f"unfed/{hero}"
    meals, eaten = w.bump(key, minutes) // rules.minutes_per_meal, list[Goods]()
    w.bump(key, -meals * rules.minutes_per_meal)
    for _ in range(meals):
        food = [one for one in inventory.held(w, hero) if inventory.category(w, one.definition).use == "eat"]
        if item := min(food, key=lambda one: inventory.category(w, one.definition).price, default=None):
            inventory.destroy(w, item.id)
            eaten.append(Goods(item.definition))
    if eaten:
        goods = tuple(Goods(one.definition, eaten.count(one)) for one in dict.fromkeys(eaten))
        last = not any(inventory.category(w, one.definition).use == "eat" for one in inventory.held(w, hero))
        record(w, "Provisioned", hero, tags=("last",) * last, goods=goods, secret=True)
    if len(eaten) < meals:
        hurt = min((meals - len(eaten)) * rules.hunger_damage, w.get(Actor, hero).hp - 1)
        health.harm(w, hero, hurt)
        record(w, "Famished", hero, amount=hurt, secret=True)


def _meet(w: Draft, hero: str, place: str) -> None:
    """Whatever the hero has met least often is the likeliest."""
    cell = land.cell(w, place)
    region, night = w.find(Region, land.key(cell)), clock.is_between(w, *_NIGHT)
    table = w.module.land.biomes[region.biome] if region and w.module.land else w.module.folk
    fitting: dict[str, Encounter] = {
        f"met/{region.biome if region else ''}/{at}": one
        for at, one in enumerate(table.encounters if table else ())
        if one.ring <= land.distance(cell, land.HOME) and one.night in (None, night)
    }
    fewest = min(map(w.count, fitting), default=0)
    if lots := [key for key, one in fitting.items() if w.count(key) == fewest for _ in range(one.weight)]:
        w.bump(key := dice.pick(w, lots, "encounter kind", hero))
        marks.put(w, "met at", place)
        met = record(
            w, "Happened", hero, tags=("unbidden",), text=templates.fill(w, fitting[key].tell, place)
        )
        scripts.apply(w, hero, fitting[key].then, met.id)
