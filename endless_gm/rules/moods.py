"""Plights that come on people in the hero's sight: drink, and fright."""

from endless_gm.mechanics import actors, inventory, plights
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.facts import Fact
from endless_gm.world import clock
from endless_gm.world.draft import Draft


def treat(w: Draft, given: Fact) -> None:
    who, goods = given.targets[0], given.goods[0]
    category = w.item(goods.definition).category
    for kind, plight in w.rules.world.plights.items() if actors.speaks(w, who) else ():
        if category in plight.from_gifts and "child" not in actors.definition(w, who).tags:
            had = w.bump(f"treats/{who}/{kind}/{clock.now(w) // plight.minutes}", goods.count)
            if held := inventory.first_of(w, who, goods.definition, "loose"):
                inventory.destroy(w, held.id, min(held.count, goods.count))
            if had >= plight.from_gifts[category] and kind not in plights.of(w, who):
                plights.attach(w, who, kind)
                record(w, "Befell", who, tags=(kind,), text=plight.name, cause=given.id)


def frighten(w: Draft, fact: Fact) -> None:
    for kind, plight in w.rules.world.plights.items():
        for who in fact.witnesses if fact.type in plight.from_seeing else ():
            if who != fact.actor and actors.speaks(w, who) and actors.definition(w, who).temper == "peaceful":
                plights.attach(w, who, kind)
