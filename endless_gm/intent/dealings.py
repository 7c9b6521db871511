"""Reads trade and giving."""

from endless_gm.intent import things
from endless_gm.intent.lexicon import Words
from endless_gm.intent.names import Unsure
from endless_gm.intent.reading import Reading, Step, cut, step
from endless_gm.schema import commands as c
from endless_gm.schema.brief import Line
from endless_gm.schema.routing import Referent
from endless_gm.words import stems


def merchant(r: Reading, named: Referent | None = None) -> Referent:
    named = named or (r.find(r.clause.addressee, "present") if r.clause.addressee else None)
    if named:
        return named
    merchants = r.pool("present", having="merchant")
    if not merchants:
        raise r.refuse("no_merchant")
    return r.names.latest(merchants) or r.names.one_of(merchants)


def _named(r: Reading, words: Words) -> Referent | None:
    return r.need(words, "no_such_person", "present", "absent") if r.names.core(words) else None


def spot(r: Reading, words: Words, pool: list[Referent]) -> Referent | None:
    """An item named anywhere in a stretch of speech; of several, the one with the longest name."""
    said = " " + " ".join(stems(" ".join(words))) + " "
    named = [
        (len(name), -rank, at)
        for at, one in enumerate(pool)
        for rank, name in enumerate(one.names)
        if f" {' '.join(stems(name))} " in said
    ]
    return r.names.note(pool[max(named)[2]]) if named else None


def buy(r: Reading) -> Step:
    wanted, source = cut(r.rest, "from", "off")
    seller = merchant(r, _named(r, source)) if source or not r.pool("stock") else None
    if not r.names.core(wanted) or r.is_all("surroundings", wanted):
        return step("trade", c.Browse(merchant(r, seller).ref.id))
    stock = [one for one in r.pool("stock") if seller is None or one.link == seller.ref.id]
    commands: list[c.Command] = []
    for words in r.each(cut(wanted, "for")[0] or wanted):
        if item := r.names.find(words, stock):
            count = r.count(words, item)
            commands.append(c.Buy(item.ref.id, 1 if count is None else count))
        elif r.names.is_pronoun(words):
            raise r.what()
        elif r.names.core(words):
            seller = merchant(r, seller)
            commands.append(
                r.refuse("not_stocked", words, seller).claim
                if "merchant" in seller.traits
                else c.Browse(seller.ref.id)
            )
    return step("trade", *commands)


def sell(r: Reading) -> Step:
    offered, to = cut(r.rest, "to")
    buyer, offered = (_named(r, to), offered) if to else r.person_then_rest(offered)
    commands: list[c.Command] = []
    for words in r.each(cut(offered, "for")[0]):
        item = things.carried(r, tuple(word for word in words if word != "all"))
        keen = [
            one for one in r.pool("present", having=f"wants:{item.key[1]}") if "merchant" not in one.traits
        ]
        if keen and buyer in (None, keen[0]):
            commands.append(c.Give(keen[0].ref.id, item.ref.id))
        else:
            count = r.count(words, item)
            commands.append(c.Sell(merchant(r, buyer).ref.id, item.ref.id, 1 if count is None else count))
    return step("trade", *commands)


def browse(r: Reading, named: Referent | None = None) -> Step:
    words = (*r.rest, *r.clause.speech)
    if named is None and "with" in r.rest:
        named = _named(r, cut(r.rest, "with")[1])
    seller = merchant(r, named)
    if r.act == "haggle":
        return step("trade", c.Haggle(seller.ref.id))
    stock = [one for one in r.pool("stock") if one.link == seller.ref.id]
    item = spot(r, words, r.pool("carried") if "my" in words else stock) or spot(r, words, r.pool("carried"))
    return step("trade", c.Browse(seller.ref.id, item.ref.id if item else None))


def give(r: Reading) -> Step:
    given, to = cut(r.rest, "to")
    taker, given = (_named(r, to), given) if to else r.person_then_rest(given)
    given = tuple(word for word in cut(given, "for")[0] if word != "back")
    is_money = r.is_money(given) or (
        not given and r.clause.verb is not None and r.clause.verb.said[0] in ("pay", "tip")
    )
    items = [] if is_money else [(words, things.carried(r, words)) for words in r.each(given)]
    if taker is None:
        people = r.pool("present", having="speaks") or r.pool("present", having="alive")
        if not people:
            raise r.refuse("nobody")
        taker = (
            r.names.settled(people)
            or next((one for one in people if one.ref.id == r.partner), None)
            or r.names.one_of(people)
        )
    if not is_money:
        counts = [(item, r.count(words, item)) for words, item in items]
        return step(
            "give",
            *(c.Give(taker.ref.id, item.ref.id, 1 if count is None else count) for item, count in counts),
        )
    return step("give", c.Give(taker.ref.id, None, coins(r, given)))


def coins(r: Reading, words: Words) -> int:
    amount = r.scene.coins if r.says("everything", words) else r.lexicon.number(words)
    if amount is None and "a" not in words:
        raise Unsure(Line("ask.how_much"))
    return 1 if amount is None else amount
