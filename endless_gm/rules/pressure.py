"""Meters in play: what time, places and deeds add to them, and what crossing a stage brings."""

from dataclasses import replace

from endless_gm.mechanics import actors, fights, health, inventory, meters, places, scripts
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.facts import Fact
from endless_gm.schema.meters import Meter
from endless_gm.schema.records import Actor
from endless_gm.world import clock
from endless_gm.world.draft import Draft

_WORTH_TELLING = 3  # points that time alone must add or take before a chip says so


def _rate(w: Draft, hero: str, meter: Meter, *, resting: bool) -> int:
    key, here = actors.place(w, hero), places.here(w, hero)
    company = any(
        one.conscious and actors.speaks(w, one.id) and not fights.is_hostile(w, one.id, hero)
        for one in actors.around(w, hero)
    )
    rates = [
        meter.drift,
        meter.resting * resting,
        meter.dark * places.is_dark(w, hero),
        meter.company * company,
        0 if here.indoors else meter.weather.get(places.weather(w), 0),
        *(meter.places.get(name, 0) for name in dict.fromkeys((key, *here.tags))),
    ]
    shield = max(
        (meter.shields.get(w.item(one.definition).category, 0) for one in inventory.held(w, hero)), default=0
    )
    return sum(rate * (100 - shield) // 100 if rate > 0 else rate for rate in rates)


def pass_time(w: Draft, hero: str, minutes: int, *, resting: bool) -> None:
    """Counted an hour at a time, so that a long wait hurts only for as long as the meter stood high."""
    for key, meter in w.rules.meters.items():
        reading, rate = meters.gauge(w, hero, key), _rate(w, hero, meter, resting=resting)
        before, level, ache = reading.sixtieths // clock.HOUR, reading.sixtieths, reading.ache
        for start in range(0, minutes, clock.HOUR):
            span = min(clock.HOUR, minutes - start)
            stage = meters.stage(meter, level // clock.HOUR)
            ache += span * (stage.harm if stage else 0)
            level = max(0, min(meter.most * clock.HOUR, level + rate * span))
        meters.keep(w, replace(reading, sixtieths=level, ache=ache % clock.HOUR))
        if abs(level // clock.HOUR - before) >= _WORTH_TELLING:
            meters.report(w, hero, key, before)
        if (hurt := min(ache // clock.HOUR, w.get(Actor, hero).hp - 1)) > 0:
            health.harm(w, hero, hurt)
            record(w, "MeterHurt", hero, secret=True, tags=(key,), amount=hurt, text=meter.name)


def feel(w: Draft, fact: Fact) -> None:
    for key, meter in w.rules.meters.items():
        if not (fact.type in meter.does or fact.type in meter.sees or fact.type == "ItemConsumed"):
            continue
        for hero in (
            one for one in dict.fromkeys((fact.actor, *fact.witnesses)) if one and actors.is_hero(w, one)
        ):
            points = (meter.does if hero == fact.actor else meter.sees).get(fact.type, 0)
            if fact.type == "ItemConsumed" and hero == (fact.targets or (fact.actor,))[0]:
                points += meter.uses.get(w.item(fact.goods[0].definition).category, 0)
            if points and not fact.type.startswith("Meter"):
                meters.shift(w, hero, key, points, fact.id)


def cross_stages(w: Draft, hero: str) -> None:
    """Only the stage that the turn ends in is told, and its `then` waits for a fight to be over."""
    for key, meter in w.rules.meters.items():
        reading = meters.gauge(w, hero, key)
        level = meters.level(meter, reading.sixtieths // clock.HOUR)
        if level == reading.stage:
            continue
        rising = level > reading.stage
        stage = meter.stages[level - 1 if rising else level]
        if rising and stage.then.model_fields_set and fights.foes(w, hero):
            continue
        meters.keep(w, replace(reading, stage=level))
        wordings = (stage.rises if rising else stage.falls) or ("",)
        text = wordings[w.bump(f"meter/{key}/{stage.at}/{rising}") % len(wordings)]
        told = record(w, "MeterRose" if rising else "MeterFell", hero, secret=True, tags=(key,), text=text)
        if rising:
            scripts.apply(w, hero, stage.then, told.id)
