"""Runs a world with no player, and checks each day what must always hold of it."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from endless_gm.engine.resolve import resolve
from endless_gm.mechanics import stores
from endless_gm.mechanics.dungeons import with_dungeons
from endless_gm.schema.commands import Advance, Begin, Command
from endless_gm.schema.facts import Fact
from endless_gm.schema.living import Cart, Census, Household, Resident, Store, Town, Trouble, Workplace
from endless_gm.schema.module import Module
from endless_gm.schema.records import Actor
from endless_gm.world import clock
from endless_gm.world.draft import Draft
from endless_gm.world.store import World


def faults(w: Draft) -> Iterator[str]:
    held, people = Counter[str](), Counter[str]()
    for goods in (*(one.goods for one in w.all(Store)), *(one.load for one in w.all(Cart))):
        held.update(dict(goods))
        yield from (f"{count} {good} in one store or cart" for good, count in goods if count < 0)
    for one in w.all(Resident):
        people[one.town] += 1
        if one.busy:
            held.update(w.rules.world.tasks[one.task].needs)
        if one.cast and not w.get(Actor, one.id).alive:
            yield f"{one.id} is dead, and still a resident"
    for census in w.all(Census):
        people[census.id] += len(census.people)
    purses = [
        *(one.treasury for one in w.all(Town)), *(one.purse for one in w.all(Household)),
        *(one.coins for one in w.all(Census)),
    ]  # fmt: skip
    held[stores.COINS] = sum(purses)
    yield from (f"a purse holds {coins}" for coins in purses if coins < 0)
    for good in (*w.rules.world.goods, stores.COINS):
        if held[good] != w.count(f"ledger/{good}"):
            yield f"{held[good]} {good} are held, and the ledger has {w.count(f'ledger/{good}')}"
    for town in w.all(Town):
        if people[town.id] != town.people:
            yield f"{town.name} counts {town.people} people, and has {people[town.id]}"
    yield from (f"{one.id} holds {one.left}" for one in w.all(Workplace) if one.left < 0)
    for trouble in w.all(Trouble):
        if trouble.ends and clock.now(w) > trouble.ends + 2 * clock.DAY and not trouble.foes:
            yield f"{trouble.kind} in {trouble.town} has outlasted its end"


@dataclass
class Simulation:
    world: World
    kinds: Counter[str] = field(default_factory=Counter)
    violations: list[str] = field(default_factory=list)
    meals_missed: int = 0
    seconds: float = 0  # in the world's own days, without the checks

    @classmethod
    def of(cls, module: Module, seed: int, people: int | None) -> "Simulation":
        made = cls(World(with_dungeons(module, seed), seed))
        made.do(Begin(people=people, watching=True))
        return made

    def do(self, command: Command) -> Sequence[Fact]:
        outcome = resolve(self.world, [command])
        self.world.apply(outcome.changes)
        self.kinds.update(fact.type for fact in outcome.facts)
        return outcome.facts

    def day(self) -> Sequence[Fact]:
        began = time.perf_counter()
        facts = self.do(Advance(clock.DAY))
        self.seconds += time.perf_counter() - began
        w = Draft(self.world)
        self.violations += [f"day {clock.now(w) // clock.DAY}: {fault}" for fault in faults(w)]
        self.meals_missed += sum(town.unfed for town in w.all(Town))
        return facts

    @property
    def living(self) -> int:
        return sum(town.people for town in Draft(self.world).all(Town))
