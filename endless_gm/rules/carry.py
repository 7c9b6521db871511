"""Taking, dropping, giving and equipping."""

from endless_gm.mechanics import actors, fights, inventory, places, scripts, speech
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Drop, Equip, First, Give, Ref, Refusal, Take, Verdict
from endless_gm.schema.facts import Goods
from endless_gm.schema.records import Actor, Item
from endless_gm.world.draft import Draft


def _bodies(w: Draft, actor: str, what: Ref | None) -> list[Actor]:
    dead = [one for one in actors.around(w, actor) if not one.alive]
    return [one for one in dead if what is None or what == Ref("actor", one.id)]


def _within_reach(w: Draft, actor: str, what: Ref | None) -> list[Item]:
    on_bodies = [item for body in _bodies(w, actor, what) for item in inventory.held(w, body.id)]
    lying = [item for item in places.lying(w, actor) if what is None or what == Ref("item", item.id)]
    return lying + on_bodies


def check_take(w: Draft, actor: str, take: Take) -> Verdict:
    what = take.what
    if take.count is not None and take.count < 1:
        return Refusal("no_amount")
    if reachable := _within_reach(w, actor, what):
        short = what and take.count and take.count > reachable[0].count
        return Refusal("too_few", item=reachable[0].definition, amount=reachable[0].count) if short else None
    if any(body.coins for body in _bodies(w, actor, what)):
        return None
    if what is None:
        return Refusal("too_dark" if places.is_dark(w, actor) else "nothing_to_take")
    if what.kind == "actor":
        if _bodies(w, actor, what):
            return Refusal("bare_body", what.id)
        return actors.check_at_hand(w, actor, what.id) or Refusal("not_a_corpse", what.id)
    if what.kind != "item":
        return Refusal("fixed", subject=what) if what.kind == "feature" else Refusal("scenery")
    item = w.find(Item, what.id)
    if item is None or not w.find(Actor, item.holder):
        return Refusal("no_such_item")
    if item.holder == actor:
        return Refusal("already_carried", item=item.definition)
    return Refusal("for_sale" if item.state == "stock" else "not_yours", item.holder, item.definition)


def take(w: Draft, actor: str, take: Take) -> int:
    single = take.what is not None and take.what.kind == "item"
    taken = tuple(
        inventory.move(w, item.id, actor, take.count if single and take.count else item.count)
        for item in _within_reach(w, actor, take.what)
    )
    if taken:
        record(w, "ItemTaken", actor, goods=taken)
    for body in _bodies(w, actor, take.what):
        if body.coins:
            inventory.pay(w, body.id, actor, body.coins)
            record(w, "CoinsGained", actor, body.id, tags=("looted",), amount=body.coins)
    return w.rules.minutes["act"]


def check_drop(w: Draft, actor: str, drop: Drop) -> Verdict:
    return inventory.check_carried(w, actor, drop.item, drop.count)


def drop(w: Draft, actor: str, drop: Drop) -> int:
    dropped = inventory.move(w, drop.item, inventory.ground(actors.place(w, actor)), drop.count)
    record(w, "ItemDropped", actor, goods=(dropped,))
    return w.rules.minutes["act"]


def check_give(w: Draft, actor: str, give: Give) -> Verdict:
    if refusal := actors.check_at_hand(w, actor, give.to):
        return refusal
    if give.item is None:
        return actors.check_listening(w, actor, give.to) or inventory.check_purse(w, actor, give.count)
    if refusal := inventory.check_carried(w, actor, give.item, give.count):
        return refusal
    definition = w.get(Item, give.item).definition
    if not actors.speaks(w, give.to):
        return (
            None
            if inventory.category(w, definition).use == "eat"
            else Refusal("unwanted", give.to, definition)
        )
    # What cannot be bought again is kept unless they are waiting for it, so no story ends by a slip.
    priceless = not inventory.category(w, definition).price
    if priceless and not _is_wanted(w, actor, give.to, definition):
        return Refusal("handed_back", give.to, definition)
    return None


def _is_wanted(w: Draft, actor: str, by: str, definition: str) -> bool:
    persona = actors.definition(w, by).persona
    return persona is not None and scripts.is_ready(w, actor, persona.wants.get(definition), by, definition)


def give(w: Draft, actor: str, give: Give) -> int:
    persona = actors.definition(w, give.to).persona
    if give.item is None:
        inventory.pay(w, actor, give.to, give.count)
        record(w, "CoinsGiven", actor, give.to, amount=give.count)
        speech.say(w, give.to, actor, "gift")
        return w.rules.minutes["act"]
    definition = w.get(Item, give.item).definition
    wanted = _is_wanted(w, actor, give.to, definition)
    given = inventory.move(w, give.item, give.to, give.count)
    record(w, "ItemGiven", actor, give.to, goods=(given,), tags=() if persona else ("fed",))
    if persona is None:
        fights.calm(w, give.to, actor)
    elif wanted:
        scripts.run(w, actor, persona.wants[definition], give.to, definition)
    else:
        speech.say(w, give.to, actor, "gift")
    return w.rules.minutes["act"]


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
    slot = inventory.category(w, definition).slot or ""
    old = inventory.in_slot(w, actor, slot)
    if equip.on:
        inventory.move(w, equip.item, actor, state="equipped")
    if old:
        record(w, "ItemStowed", actor, tags=(slot,), goods=(inventory.move(w, old.id, actor),))
    if equip.on:
        record(w, "ItemEquipped", actor, tags=(slot,), goods=(Goods(definition),))
    return w.rules.minutes["act"]
