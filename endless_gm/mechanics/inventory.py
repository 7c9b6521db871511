"""Items and coins. `create`, `destroy` and `mint` are the only sources and sinks."""

from dataclasses import replace

from endless_gm.schema.commands import Refusal
from endless_gm.schema.facts import Goods
from endless_gm.schema.records import Actor, Item, ItemState
from endless_gm.schema.ruleset import Category
from endless_gm.world.draft import Draft


def ground(place: str) -> str:
    """The holder of whatever lies in a place."""
    return f"@{place}"


def held(w: Draft, holder: str) -> list[Item]:
    return w.where(Item, "holder", holder)


def stock(w: Draft, merchant: str) -> list[Item]:
    return [item for item in held(w, merchant) if item.state == "stock"]


def first_of(w: Draft, holder: str, definition: str, state: ItemState | None = None) -> Item | None:
    return next(
        (one for one in held(w, holder) if one.definition == definition and state in (None, one.state)), None
    )


def category(w: Draft, definition: str) -> Category:
    return w.rules.categories[w.item(definition).category]


def bonus(w: Draft, definition: str) -> int:
    return w.rules.auras[w.item(definition).aura].bonus


def equipped(w: Draft, actor: str) -> list[Item]:
    return [item for item in held(w, actor) if item.state == "equipped"]


def in_slot(w: Draft, actor: str, slot: str) -> Item | None:
    return next((item for item in equipped(w, actor) if category(w, item.definition).slot == slot), None)


def is_upgrade(w: Draft, item: Item) -> bool:
    """Whether it is dearer than what its holder has in its slot."""

    def value(one: Item) -> int:
        return category(w, one.definition).price * w.rules.auras[w.item(one.definition).aura].price_percent

    slot = category(w, item.definition).slot
    worn = in_slot(w, item.holder, slot) if slot else None
    return slot is not None and (worn is None or value(item) > value(worn))


def goods(items: list[Item]) -> tuple[Goods, ...]:
    return tuple(Goods(item.definition, item.count) for item in items)


def check_carried(w: Draft, actor: str, item_id: str, count: int = 1) -> Refusal | None:
    item = w.find(Item, item_id)
    if item is None:
        return Refusal("no_such_item")
    if item.holder != actor:
        return Refusal("not_carried", item=item.definition)
    if count < 1:
        return Refusal("no_amount")
    return Refusal("too_few", item=item.definition, amount=item.count) if count > item.count else None


def check_purse(w: Draft, actor: str, coins: int) -> Refusal | None:
    if coins < 1:
        return Refusal("no_amount")
    purse = w.get(Actor, actor).coins
    return Refusal("too_poor", amount=purse) if coins > purse else None


def create(w: Draft, definition: str, holder: str, count: int = 1, state: ItemState = "loose") -> Item:
    stack = _stack(w, definition, holder, state)
    if stack:
        return w.put(replace(stack, count=stack.count + count))
    return w.put(Item(w.new_id("i"), definition, holder, count, state))


def destroy(w: Draft, item_id: str, count: int = 1) -> None:
    item = w.get(Item, item_id)
    assert 0 < count <= item.count
    if count == item.count:
        w.delete(Item, item_id)
    else:
        w.put(replace(item, count=item.count - count))


def move(w: Draft, item_id: str, holder: str, count: int = 1, state: ItemState | None = None) -> Goods:
    """A whole stack keeps its id. Unless told otherwise a light stays lit, and all else arrives loose."""
    item = w.get(Item, item_id)
    state = state or ("lit" if item.state == "lit" else "loose")
    if count == item.count and _stack(w, item.definition, holder, state) is None:
        w.put(replace(item, holder=holder, state=state))
    else:
        destroy(w, item_id, count)
        create(w, item.definition, holder, count, state)
    return Goods(item.definition, count)


def _stack(w: Draft, definition: str, holder: str, state: ItemState) -> Item | None:
    return next((one for one in held(w, holder) if (one.definition, one.state) == (definition, state)), None)


def mint(w: Draft, actor: str, coins: int) -> None:
    holder = w.get(Actor, actor)
    assert holder.coins + coins >= 0
    w.put(replace(holder, coins=holder.coins + coins))


def pay(w: Draft, payer: str, payee: str, coins: int) -> None:
    mint(w, payer, -coins)
    mint(w, payee, coins)
