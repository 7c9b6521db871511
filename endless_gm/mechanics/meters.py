"""The only writer of a hero's meters, and what their stages do to rolls, fights and prices."""

from dataclasses import replace

from endless_gm.mechanics.chronicle import record
from endless_gm.schema.meters import Meter, Stage
from endless_gm.schema.records import Gauge
from endless_gm.world import clock
from endless_gm.world.draft import Draft


def gauge(w: Draft, hero: str, key: str) -> Gauge:
    meter = w.rules.meters[key]
    return w.find(Gauge, f"{hero}/{key}") or Gauge(
        f"{hero}/{key}", hero, key, min(meter.start, meter.most) * clock.HOUR, level(meter, meter.start)
    )


def value(w: Draft, hero: str, key: str) -> int:
    return gauge(w, hero, key).sixtieths // clock.HOUR


def level(meter: Meter, points: int) -> int:
    return sum(stage.at <= points for stage in meter.stages)


def stage(meter: Meter, points: int) -> Stage | None:
    return meter.stages[at - 1] if (at := level(meter, points)) else None


def stages(w: Draft, actor: str) -> list[Stage]:
    gauges = w.where(Gauge, "actor", actor) if w.rules.meters else ()
    found = (
        stage(w.rules.meters[one.meter], one.sixtieths // clock.HOUR)
        for one in gauges
        if one.meter in w.rules.meters
    )
    return [one for one in found if one]


def keep(w: Draft, reading: Gauge) -> None:
    most = w.rules.meters[reading.meter].most * clock.HOUR
    w.put(replace(reading, sixtieths=max(0, min(most, reading.sixtieths))))


def shift(w: Draft, hero: str, key: str, points: int, cause: str | None = None) -> None:
    before, reading = value(w, hero, key), gauge(w, hero, key)
    keep(w, replace(reading, sixtieths=reading.sixtieths + points * clock.HOUR))
    report(w, hero, key, before, cause)


def report(w: Draft, hero: str, key: str, before: int, cause: str | None = None) -> None:
    if moved := value(w, hero, key) - before:
        way = "up" if moved > 0 else "down"
        record(
            w,
            "MeterMoved",
            hero,
            secret=True,
            tags=(way, key),
            amount=abs(moved),
            text=w.rules.meters[key].name,
            cause=cause,
        )
