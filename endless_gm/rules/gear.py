"""Putting gear on and taking it off. In a fight that waits until the fight is over."""

from endless_gm.mechanics import fights, inventory, places
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Equip, First, Ref, Refusal, Take, Verdict
from endless_gm.schema.facts import Fact, Goods
from endless_gm.schema.records import GearChange, Item
from endless_gm.world.draft import Draft


def check_equip(w: Draft, actor: str, equip: Equip) -> Verdict:
    if equip.on and any(item.id == equip.item for item in places.lying(w, actor)):
        return First(Take(Ref("item", equip.item)))
    if refusal := inventory.check_carried(w, actor, equip.item):
        return refusal
    item = w.get(Item, equip.item)
    if inventory.category(w, item.definition).slot is None:
        return Refusal("cannot_equip", item=item.definition)
    if equip.on == (item.state == "equipped"):
        return Refusal("already_equipped" if equip.on else "not_equipped", item=item.definition)
    return None


def equip(w: Draft, actor: str, equip: Equip) -> int:
    definition = w.get(Item, equip.item).definition
    if fights.foes(w, actor):
        _defer(w, actor, equip)
        return 0
    slot = inventory.category(w, definition).slot or ""
    old = inventory.in_slot(w, actor, slot)
    if equip.on:
        inventory.move(w, equip.item, actor, state="equipped")
    if old:
        record(w, "ItemStowed", actor, tags=(slot,), goods=(inventory.move(w, old.id, actor),))
    if equip.on:
        record(w, "ItemEquipped", actor, tags=(slot,), goods=(Goods(definition),))
    return w.rules.minutes["act"]


def _defer(w: Draft, actor: str, equip: Equip) -> None:
    """The last word on a slot stands."""
    definition = w.get(Item, equip.item).definition
    for change in w.where(GearChange, "actor", actor):
        item = w.find(Item, change.id)
        if item and inventory.category(w, item.definition).slot == inventory.category(w, definition).slot:
            w.delete(GearChange, change.id)
    w.put(GearChange(equip.item, actor, equip.on))
    record(w, "GearDeferred", actor, goods=(Goods(definition),))


def catch_up(w: Draft, fact: Fact) -> None:
    actor = fact.actor
    if fights.foes(w, actor):
        return
    announced = False
    for change in w.where(GearChange, "actor", actor):
        w.delete(GearChange, change.id)
        if check_equip(w, actor, Equip(change.id, change.on)) is None:
            if not announced:
                record(w, "GearChanged", actor)
            announced = True
            equip(w, actor, Equip(change.id, change.on))
