"""Choosing a home or a shut shop, and breaking into it."""

from endless_gm.mechanics import (
    actors,
    fights,
    inventory,
    land,
    marks,
    residents,
    skills,
    speech,
    spoils,
    stage,
    stores,
    tidings,
)
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Burgle, Case, Refusal, Verdict
from endless_gm.schema.facts import Goods, Roll
from endless_gm.schema.living import Household, Resident, Town
from endless_gm.schema.records import Actor
from endless_gm.world import clock, dice
from endless_gm.world.draft import Draft

_BARE = 14 * clock.DAY  # how long a home has nothing more to give
_WEEK = 7 * clock.DAY
_NIGHT = (22, 5)
_PASSIVE, _DAYLIGHT, _AT_HOME, _CASED, _NEW_BOLTS = 8, 4, 3, 3, 2
_BOTCHED = 5  # a lock that is missed by this much is heard
_PROSPECTS = 5
_LOOT = "household"


def _home(w: Draft, who: str) -> str:
    resident = w.find(Resident, who)
    return resident.house if resident else who


def _prospect(w: Draft, hero: str, town: Town) -> str | None:
    """One of the better off, and the same all day."""
    heads = {one.house: one.id for one in w.where(Resident, "town", town.id)}
    fresh = [
        house
        for house in heads
        if not marks.has(w, hero, "burgled", house, within=_BARE)
        and not marks.has(w, house, "alarmed", within=clock.DAY)
    ]
    best = sorted(fresh, key=lambda house: -w.get(Household, house).purse)[:_PROSPECTS]
    return heads[best[dice.fixed(w, len(best), "prospect", clock.now(w) // clock.DAY)]] if best else None


def _is_in(w: Draft, who: str) -> bool:
    body = w.find(Actor, who)
    if resident := w.find(Resident, who):
        return not ((body and body.place) or stage.whereabouts(w, resident)[0])
    return body is not None and body.conscious and body.place == body.home


def _check_town(w: Draft, hero: str) -> Refusal | None:
    here = actors.place(w, hero)
    housed = land.town_of(w, here) and "wild" not in w.place(here).tags and not w.place(here).area
    return fights.check_peace(w, hero) or (None if housed else Refusal("no_town"))


def check_case(w: Draft, actor: str, _: Case) -> Verdict:
    town = land.town_of(w, actors.place(w, actor))
    return _check_town(w, actor) or (None if town and _prospect(w, actor, town) else Refusal("no_prospect"))


def case(w: Draft, actor: str, _: Case) -> int:
    town = land.town_of(w, actors.place(w, actor))
    assert town
    owner = residents.cased(w, actor) or _prospect(w, actor, town)
    assert owner
    marks.put(w, actor, "cased", residents.embody(w, owner))
    marks.put(w, actor, "knows_home", owner)
    tags = ("in" if _is_in(w, owner) else "out",)
    record(w, "Cased", actor, owner, secret=True, tags=tags, text=residents.role(w, owner))
    return w.rules.minutes["visit"]


def _owner(w: Draft, hero: str, burgle: Burgle) -> str | None:
    town = land.town_of(w, actors.place(w, hero))
    if burgle.owner or not town:
        return burgle.owner
    if burgle.at:
        living = [one for one in stage.of_note(w, hero) if one.home == burgle.at and actors.speaks(w, one.id)]
        keepers = (
            one.id
            for one in living
            if one.id != hero
            and (actors.definition(w, one.id).sells or one.definition == w.place(burgle.at).keeper)
        )
        return next(keepers, next((one.id for one in living if one.id != hero), None))
    return residents.cased(w, hero) or _prospect(w, hero, town)


def check_burgle(w: Draft, actor: str, burgle: Burgle) -> Verdict:
    if refusal := _check_town(w, actor):
        return refusal
    if (owner := _owner(w, actor, burgle)) is None:
        return Refusal("no_prospect")
    body, resident, here = w.find(Actor, owner), w.find(Resident, owner), actors.place(w, actor)
    lives_in = resident.town if resident else w.place(body.home).town if body and body.home else ""
    if lives_in != w.place(here).town or not (resident or actors.speaks(w, owner)):
        return Refusal("no_home", owner)
    watching = body and body.place == here and (burgle.at == here or (not resident and body.home == here))
    if watching and not clock.is_between(w, *_NIGHT):
        return Refusal("owner_here", owner)
    if marks.has(w, actor, "burgled", _home(w, owner), within=_BARE):
        return Refusal("picked_clean", owner)
    return Refusal("alarmed", owner) if marks.has(w, _home(w, owner), "alarmed", within=clock.DAY) else None


def burgle(w: Draft, actor: str, burgle: Burgle) -> int:
    """A roll for the lock, and another for going unheard. Each success makes the town warier that week."""
    town, owner = land.town_of(w, actors.place(w, actor)), _owner(w, actor, burgle)
    assert town and owner
    if w.find(Resident, owner):
        residents.embody(w, owner)
    edge, tally = _CASED * (residents.cased(w, actor) == owner), f"burgled/{town.id}/{clock.now(w) // _WEEK}"
    marks.clear(w, actor, "cased", owner)
    marks.put(w, actor, "knows_home", owner)
    aid = max(
        (inventory.category(w, one.definition).aids.get("pick", 0) for one in inventory.held(w, actor)),
        default=0,
    )
    difficulty = w.rules.difficulty["steal"] + _NEW_BOLTS * w.count(tally)
    lock, at_home = skills.roll(w, actor, w.rules.feats["pick"], difficulty, aid + edge), _is_in(w, owner)
    kind = "shop" if burgle.at and actors.definition(w, owner).sells else "in" if at_home else "out"
    record(w, "BrokeIn", actor, owner, secret=True, tags=(kind if lock.won else "locked",), roll=lock)
    marks.put(w, _home(w, owner), "alarmed")
    if lock.won or lock.difficulty - lock.total >= _BOTCHED:
        wariness = _PASSIVE + _DAYLIGHT * (not clock.is_between(w, *_NIGHT))
        wariness += at_home * (_AT_HOME + skills.modifier(w, owner, "notice"))
        quiet = skills.roll(
            w, actor, "stealth", wariness, edge + w.rules.fights.ambush_bonus * actors.is_hidden(w, actor)
        )
        if not quiet.won:
            _caught(w, actor, owner, quiet, at_home=at_home)
        elif lock.won:
            w.bump(tally)
            _haul(w, actor, owner, town, quiet, shop=kind == "shop")
    return w.rules.minutes["visit"]


def _caught(w: Draft, hero: str, owner: str, roll: Roll, *, at_home: bool) -> None:
    stage.summon(w, owner, hero)
    marks.put(w, owner, "wary", hero)
    record(w, "TheftSeen", hero, owner, tags=("home", "in" if at_home else "out"), roll=roll)
    speech.say(w, owner, hero, "robbed")


def _haul(w: Draft, hero: str, owner: str, town: Town, roll: Roll, *, shop: bool) -> None:
    """Half of what they have put by, and whatever the module's households keep or the shop's best ware."""
    marks.put(w, hero, "burgled", _home(w, owner))
    if resident := w.find(Resident, owner):
        coins = stores.fund_house(w, resident.house, -(w.get(Household, resident.house).purse // 2))
        inventory.mint(w, hero, coins)
    else:
        coins = w.get(Actor, owner).coins // 2
        inventory.pay(w, owner, hero, coins)
    wares = sorted(inventory.stock(w, owner), key=lambda one: inventory.category(w, one.definition).price)
    goods: tuple[Goods, ...] = ()
    if shop and wares:
        goods = (inventory.move(w, wares[-1].id, hero),)
    elif _LOOT in w.module.loot:
        goods = spoils.roll(w, _LOOT, owner, hero, hero)[0]
    for one in goods:
        marks.put(w, hero, "stole", one.definition, owner)
    kind = "both" if goods and coins else "goods" if goods else "coins" if coins else "nothing"
    done = record(w, "Stole", hero, secret=True, tags=("home", kind), roll=roll, amount=coins, goods=goods)
    news = dice.pick(w, w.module.phrases["tiding.burgled"], "tiding", owner)
    tidings.post(w, town.id, done.id, news.replace("{name}", residents.first_name(w, owner)))
