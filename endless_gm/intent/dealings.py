"""Reads trade and giving."""

from dataclasses import replace

from endless_gm.intent import things
from endless_gm.intent.lexicon import Words
from endless_gm.intent.names import Unsure
from endless_gm.intent.reading import Reading, Step, cut, step
from endless_gm.schema import commands as c
from endless_gm.schema.brief import Line
from endless_gm.schema.routing import Referent
from endless_gm.words import tokens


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


def buy(r: Reading) -> Step:
    if r.objects[:1] == ("you",) and r.clause.verb:  # "let me buy you a drink"
        partner = next((one for one in r.pool("present") if one.ref.id == r.partner), None)
        if name := r.clause.addressee or (tokens(partner.noun.name) if partner else ()):
            verb = replace(r.clause.verb, rest=(*name, *r.objects[1:]))
            r = replace(r, clause=replace(r.clause, addressee=(), verb=verb))
    wanted, source = cut(r.objects, "from", "off")
    wanted, after = cut(wanted, "for")
    friend, wanted = (r.find(after, "present", sure=True), wanted) if after else r.person_then_rest(wanted)
    if friend and not wanted:  # the thing itself only sounded like somebody
        friend, wanted = None, cut(cut(r.objects, "from", "off")[0], "for")[0]
    seller = merchant(r, _named(r, cut(source, "for")[0])) if source or not r.pool("stock") else None
    if not r.names.core(wanted) or r.is_all("surroundings", wanted):
        return step("trade", c.Browse(merchant(r, seller).ref.id))
    stock = [one for one in r.pool("stock") if seller is None or one.link == seller.ref.id]
    commands: list[c.Command] = []
    for words in r.each(wanted):
        if item := r.names.find(words, stock):
            commands.append(c.Buy(item.ref.id, r.count(words, item), _price_named(r)))
            if friend:
                return Step(
                    "trade",
                    tuple(commands),
                    sequel=r.then("give", (*tokens(item.noun.name), "to", *tokens(friend.noun.name))),
                )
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


def _price_named(r: Reading) -> int | None:
    return r.lexicon.number(cut(r.objects, "for")[1])


def sell(r: Reading) -> Step:
    offered, to = cut(r.objects, "to")
    buyer, offered = (_named(r, to), offered) if to else r.person_then_rest(offered)
    offered = cut(offered, "for")[0]
    if several := r.several(offered, [one for one in r.pool("carried") if "priced" in one.traits]):
        return step(
            "trade", *(c.Sell(merchant(r, buyer).ref.id, item.ref.id, item.noun.count) for item in several)
        )
    commands: list[c.Command] = []
    for words in r.each(offered):
        item = things.carried(r, words)
        keen = [
            one for one in r.pool("present", having=f"wants:{item.key[1]}") if "priced" not in item.traits
        ]
        if keen and buyer in (None, keen[0]):
            commands.append(c.Give(keen[0].ref.id, item.ref.id))
        else:
            commands.append(
                c.Sell(
                    merchant(r, buyer).ref.id,
                    item.ref.id,
                    r.count(words, item, own=True),
                    _price_named(r) or 0,
                )
            )
    return step("trade", *commands)


def browse(r: Reading, named: Referent | None = None) -> Step:
    words = (*r.objects, *r.clause.speech)
    if named is None and "with" in r.objects:
        named = _named(r, cut(r.objects, "with")[1])
    seller = merchant(r, named)
    if r.act == "haggle":
        return step("trade", c.Haggle(seller.ref.id))
    stock = [one for one in r.pool("stock") if one.link == seller.ref.id]
    if r.says("cue.range", words) and not r.says("cue.price", words):
        return step("trade", c.Browse(seller.ref.id))
    selling = "my" in words or r.says("cue.offer_me", words)
    item = r.spot(words, r.pool("carried") if selling else stock) or r.spot(words, r.pool("carried"))
    return step("trade", c.Browse(seller.ref.id, item.ref.id if item else None))


def give(r: Reading) -> Step:
    given, to = cut(r.objects, "to")
    taker, given = (_named(r, to), given) if to else r.person_then_rest(given)
    given = tuple(word for word in cut(given, "for")[0] if word != "back")
    second = next((at for at, word in enumerate(given) if at and word in r.lexicon.set("articles")), 0)
    if taker is None and second and r.names.core(given[:second]) and given[second - 1] not in ("and", "of"):
        raise r.refuse("no_such_person", given[:second])  # "give Bob the lamp", with no Bob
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
        return step(
            "give", *(c.Give(taker.ref.id, item.ref.id, r.count(words, item)) for words, item in items)
        )
    return step("give", c.Give(taker.ref.id, None, coins(r, given)))


def coins(r: Reading, words: Words) -> int:
    named = r.lexicon.number(words)
    owned = {"my", "have", "i've", "got"}.intersection(words) or len(words) < 4
    amount = r.scene.coins if r.says("everything", words) and owned and named in (None, 1) else named
    if amount is None and "a" not in words:
        raise Unsure(Line("ask.how_much"))
    return 1 if amount is None else amount
