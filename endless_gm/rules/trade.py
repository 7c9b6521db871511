"""Buying, selling and haggling, with real stock and real purses."""

from dataclasses import replace

from endless_gm.mechanics import actors, feelings, fights, inventory, law, marks, prices, skills, speech
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Browse, Buy, Haggle, Refusal, Sell, Verdict
from endless_gm.schema.facts import Goods
from endless_gm.schema.records import Actor, Item, Job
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


def _show_wares(w: Draft, actor: str, merchant: str) -> None:
    marks.put(w, merchant, "showed", actor)
    wares = tuple(_priced(w, actor, item) for item in inventory.stock(w, merchant))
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
        priced = _priced(w, actor, item)
        record(w, "PriceQuoted", merchant, actor, goods=(priced,), amount=priced.price)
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
    merchant, priced = item.holder, _priced(w, actor, item)
    inventory.pay(w, actor, merchant, priced.price * buy.count)
    inventory.move(w, item.id, actor, buy.count)
    bought = (replace(priced, count=buy.count),)
    record(w, "ItemBought", actor, merchant, goods=bought, amount=priced.price * buy.count)
    marks.put(w, actor, "met", merchant)
    speech.say(w, merchant, actor, "sold")
    if not clock.is_scheduled(w, "restock", merchant):
        clock.schedule(w, "restock", merchant, w.rules.trade.restock_minutes)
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


def restock(w: Draft, job: Job) -> None:
    if w.get(Actor, job.subject).alive:
        left = {item.definition: item.count for item in inventory.stock(w, job.subject)}
        for definition, count in actors.definition(w, job.subject).sells.items():
            if count > left.get(definition, 0):
                inventory.create(w, definition, job.subject, count - left.get(definition, 0), "stock")
