"""Buying, selling and haggling, with real stock and real purses."""

from dataclasses import replace

from endless_gm.mechanics import (
    actors,
    feelings,
    fights,
    inventory,
    land,
    law,
    marks,
    prices,
    skills,
    speech,
    stores,
    troubles,
)
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Browse, Buy, Haggle, Refusal, Sell, Verdict
from endless_gm.schema.facts import Fact, Goods
from endless_gm.schema.records import Actor, Item, Job
from endless_gm.schema.rulings import Menu, Option
from endless_gm.world import clock
from endless_gm.world.draft import Draft

_MISSED_MINUTES = 7 * clock.DAY  # for how long a merchant would know a stolen thing again


def _check_merchant(w: Draft, actor: str, merchant: str) -> Refusal | None:
    if refusal := fights.check_peace(w, actor) or actors.check_listening(w, actor, merchant):
        return refusal
    if not actors.definition(w, merchant).sells:
        return Refusal("not_a_merchant", merchant)
    if law.banned(w, merchant, actor, "service"):
        return Refusal("no_service", merchant)
    shuns = feelings.attitude(w, merchant, actor) == "shunning" or law.knows_a_killer(w, merchant, actor)
    return Refusal("shunned", merchant) if shuns else None


def _priced(w: Draft, actor: str, item: Item) -> Goods:
    return Goods(item.definition, 1, prices.asking(w, item.holder, actor, item.definition))


def _name_price(w: Draft, actor: str, item: Item, most: int | None = None) -> None:
    """A ruling, the first time that it comes up in a day. `most` is what the buyer can be asked for each."""
    band = prices.band(w, item.holder, actor, item.definition)
    if prices.named(w, item.holder, actor, item.definition) or any(menu.id == "price" for menu in w.menus):
        return
    options = tuple(
        Option(name, price)
        for name, price in band.items()
        if name == "fair" or (price != band["fair"] and (most is None or price <= most))
    )
    if options[1:]:
        pick = w.rule_on(Menu("price", "price", item.holder, options, "fair", w.item(item.definition).name))
        marks.put(w, item.holder, pick, actor, item.definition)


def _excuse(w: Draft, actor: str, merchant: str, wares: tuple[Goods, ...]) -> None:
    """They say why prices have moved, once a day."""
    moving = (
        one for goods in wares for one in prices.signals(w, actors.place(w, merchant), goods.definition)
    )
    if (signal := next(moving, None)) and marks.first(
        w, merchant, "excused", actor, signal.name, within=clock.DAY
    ):
        dear = max(signal.percent.values()) > 100 <= min(signal.percent.values())
        speech.say(w, merchant, actor, "market.dear" if dear else "market.cheap", text=signal.name)


def _show_wares(w: Draft, actor: str, merchant: str) -> None:
    marks.put(w, merchant, "showed", actor)
    wares = tuple(_priced(w, actor, item) for item in inventory.stock(w, merchant))
    _excuse(w, actor, merchant, wares)
    record(w, "WaresShown", merchant, actor, goods=wares, tags=() if wares else ("none",))


def check_browse(w: Draft, actor: str, browse: Browse) -> Verdict:
    return _check_merchant(w, actor, browse.merchant)


def browse(w: Draft, actor: str, browse: Browse) -> int:
    merchant = browse.merchant
    marks.put(w, actor, "met", merchant)
    item = w.find(Item, browse.item or "")
    if item is None:
        speech.say(w, merchant, actor, "wares")
        _show_wares(w, actor, merchant)
    elif item.holder == merchant:
        if not marks.has(w, merchant, "showed", actor, within=clock.DAY):
            _name_price(w, actor, item)
        priced = _priced(w, actor, item)
        record(w, "PriceQuoted", merchant, actor, goods=(priced,), amount=priced.price)
        _excuse(w, actor, merchant, (priced,))
    else:
        offer = prices.offer(w, merchant, actor, item.definition)
        tags = ("offer",) if offer else ("worthless",)
        record(w, "PriceQuoted", merchant, actor, tags=tags, goods=(Goods(item.definition),), amount=offer)
    return w.rules.minutes["talk"]


def check_buy(w: Draft, actor: str, buy: Buy) -> Verdict:
    item = w.find(Item, buy.item)
    if item is None or item.state != "stock":
        return Refusal("no_such_item")
    if refusal := _check_merchant(w, actor, item.holder):
        return refusal
    if buy.count < 1:
        return Refusal("no_amount")
    if buy.count > item.count:
        return Refusal("short_stock", item.holder, item.definition, item.count)
    cost = _priced(w, actor, item).price * buy.count
    if buy.most is not None and cost > buy.most:
        return Refusal("costs_more", item.holder, item.definition, cost)
    return (
        Refusal("cannot_afford", item.holder, item.definition, cost)
        if cost > w.get(Actor, actor).coins
        else None
    )


def buy(w: Draft, actor: str, buy: Buy) -> int:
    item = w.get(Item, buy.item)
    if not marks.has(w, item.holder, "showed", actor, within=clock.DAY):  # else its price has been seen
        _name_price(w, actor, item, min(w.get(Actor, actor).coins, buy.most or 10**9) // buy.count)
    merchant, priced = item.holder, _priced(w, actor, item)
    inventory.pay(w, actor, merchant, priced.price * buy.count)
    inventory.move(w, item.id, actor, buy.count)
    bought = (replace(priced, count=buy.count),)
    record(w, "ItemBought", actor, merchant, goods=bought, amount=priced.price * buy.count)
    marks.put(w, actor, "met", merchant)
    speech.say(w, merchant, actor, "sold")
    _excuse(w, actor, merchant, bought)
    _send_for_stock(w, merchant)
    return w.rules.minutes["talk"]


def check_sell(w: Draft, actor: str, sell: Sell) -> Verdict:
    merchant = sell.merchant
    if refusal := inventory.check_carried(w, actor, sell.item, sell.count) or _check_merchant(
        w, actor, merchant
    ):
        return refusal
    definition = w.get(Item, sell.item).definition
    offer, purse = prices.offer(w, merchant, actor, definition), w.get(Actor, merchant).coins
    if not offer:
        return Refusal("worthless", merchant, definition)
    if offer * sell.count < sell.least:
        return Refusal("offers_less", merchant, definition, offer * sell.count)
    return Refusal("merchant_poor", merchant, definition, purse) if offer * sell.count > purse else None


def sell(w: Draft, actor: str, sell: Sell) -> int:
    definition = w.get(Item, sell.item).definition
    if marks.has(w, actor, "stole", definition, sell.merchant, within=_MISSED_MINUTES):
        marks.clear(w, actor, "stole", definition, sell.merchant)
        returned = inventory.move(w, sell.item, sell.merchant, state="stock")
        record(w, "TheftSeen", actor, sell.merchant, tags=("found",), goods=(returned,))
        speech.say(w, sell.merchant, actor, "robbed")
        return w.rules.minutes["talk"]
    paid = prices.offer(w, sell.merchant, actor, w.get(Item, sell.item).definition) * sell.count
    inventory.pay(w, sell.merchant, actor, paid)
    sold = inventory.move(w, sell.item, sell.merchant, sell.count, "stock")
    record(w, "ItemSold", actor, sell.merchant, goods=(sold,), amount=paid)
    _send_for_stock(w, sell.merchant)
    return w.rules.minutes["talk"]


def check_haggle(w: Draft, actor: str, haggle: Haggle) -> Verdict:
    tried = marks.has(w, haggle.merchant, "haggled", actor, within=clock.DAY)
    return _check_merchant(w, actor, haggle.merchant) or (
        Refusal("haggled", haggle.merchant) if tried else None
    )


def haggle(w: Draft, actor: str, haggle: Haggle) -> int:
    merchant = haggle.merchant
    marks.put(w, merchant, "haggled", actor)
    roll = skills.roll(w, actor, "persuade", w.rules.difficulty["haggle"])
    record(w, "HaggleWon" if roll.won else "HaggleLost", actor, merchant, roll=roll)
    if roll.won:
        marks.put(w, merchant, "discount", actor)
        _show_wares(w, actor, merchant)
    return w.rules.minutes["talk"]


def _send_for_stock(w: Draft, merchant: str) -> None:
    if not clock.is_scheduled(w, "restock", merchant):
        clock.schedule(w, "restock", merchant, w.rules.trade.restock_minutes)


def restock(w: Draft, job: Job) -> None:
    """The town's own goods are bought from its store, and sold to it. Other wares come from outside."""
    merchant = w.get(Actor, job.subject)
    if not (merchant.alive and merchant.place):
        return
    town, usual = land.town_of(w, merchant.place), actors.definition(w, merchant.id).sells
    held = {item.definition: item for item in inventory.stock(w, merchant.id)}
    for definition in dict.fromkeys((*usual, *held)):
        lack = usual.get(definition, 0) - (held[definition].count if definition in held else 0)
        if town and definition in w.rules.world.goods:
            lack = _deal_with_store(w, merchant.id, town.id, definition, lack)
        elif (
            town
            and inventory.category(w, definition).market == stores.FOOD
            and troubles.ongoing(w, town.id, "shortage")
        ):
            _send_for_stock(w, merchant.id)
            continue
        elif lack < 0:
            continue
        if lack > 0:
            inventory.create(w, definition, merchant.id, lack, "stock")
        elif lack:
            inventory.destroy(w, held[definition].id, -lack)


def _deal_with_store(w: Draft, merchant: str, town: str, good: str, lack: int) -> int:
    """Returns how many the merchant gains, or below zero, parts with."""
    price = max(
        1, prices.hundredths(w, actors.place(w, merchant), good) * w.rules.trade.sell_percent // 10_000
    )
    if lack < 0:
        stores.make(w, town, {good: -lack})
        inventory.mint(w, merchant, stores.fund(w, town, lack * price))
        return lack
    count = min(lack, stores.stock(w, town)[good], w.get(Actor, merchant).coins // price)
    stores.spend(w, town, {good: count})
    inventory.mint(w, merchant, -stores.fund(w, town, count * price))
    if count < lack:
        _send_for_stock(w, merchant)
    return count


def sell_out(w: Draft, began: Fact) -> None:
    """When food runs short, the townsfolk buy up most of what is on the shelves."""
    if w.module.troubles[began.tags[0]].begins != "shortage":
        return
    town = land.town_of(w, began.place)
    for one in (one for place in (town.places if town else ()) for one in w.where(Actor, "place", place)):
        for item in inventory.stock(w, one.id):
            if inventory.category(w, item.definition).market == stores.FOOD and item.count > 1:
                inventory.destroy(w, item.id, item.count // 2)
                _send_for_stock(w, one.id)
