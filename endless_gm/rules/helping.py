"""Helping with a trouble: the ways, their costs and results, and how a quest keeps up with the world."""

from dataclasses import replace

from endless_gm.mechanics import (
    actors,
    errands,
    fights,
    health,
    inventory,
    land,
    marks,
    places,
    residents,
    scripts,
    skills,
    stage,
    stores,
    tidings,
    towns,
    troubles,
)  # fmt: skip
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import First, Help, Refusal, Travel, Verdict
from endless_gm.schema.facts import Fact, Goods
from endless_gm.schema.living import Resident, Reward, Town, Trouble
from endless_gm.schema.records import Actor, Item, Quest
from endless_gm.schema.troubles import Way
from endless_gm.world import clock
from endless_gm.world.draft import Draft

_HARDER = 2  # for each lost roll that day
_MOST_FAILURES = 3
_LAW_UPHELD = 8


def _fitting(w: Draft, hero: str, wanted: str) -> list[Item]:
    """Cheapest first."""
    held = [
        one
        for one in inventory.held(w, hero)
        if wanted in (one.definition, inventory.category(w, one.definition).market)
    ]
    return sorted(
        (one for one in held if one.state == "loose"),
        key=lambda one: inventory.category(w, one.definition).price,
    )


def _failures(w: Draft, trouble: Trouble, key: str) -> int:
    return w.count(f"failed/{trouble.id}/{key}/{clock.now(w) // clock.DAY}")


def check_help(w: Draft, actor: str, command: Help) -> Verdict:
    trouble = w.find(Trouble, command.trouble)
    if trouble is None:
        return Refusal("too_late")
    way = errands.plea(w, trouble).ways[command.way]
    if refusal := fights.check_peace(w, actor) or (
        inventory.check_purse(w, actor, coins) if (coins := errands.cost(trouble, way)) else None
    ):
        return refusal
    for wanted, count in way.needs.items():
        if sum(one.count for one in _fitting(w, actor, wanted)) < count:
            named = wanted in w.module.items
            return Refusal(
                ("lacking" if count > 1 else "lacking.one") if named else "lacking.market",
                item=wanted if named else None,
                amount=count,
                text=wanted,
            )
    if _failures(w, trouble, command.way) >= _MOST_FAILURES:
        return Refusal("not_today")
    if (venue := errands.venue(w, actor, trouble, way)) is None:
        return Refusal("too_late")
    if venue != actors.place(w, actor):
        return First(Travel(venue))
    return Refusal("nobody_to_fight") if way.force else None


def help_out(w: Draft, hero: str, command: Help) -> int:
    trouble = w.get(Trouble, command.trouble)
    way = errands.plea(w, trouble).ways[command.way]
    if way.at in ("asker", "culprit"):
        stage.summon(w, getattr(trouble, way.at), hero)
    if way.skill:
        roll = skills.roll(w, hero, way.skill, way.difficulty + _HARDER * _failures(w, trouble, command.way))
        trouble = w.put(replace(trouble, wins=trouble.wins + (command.way,) * roll.won))
        if not roll.won or trouble.wins.count(command.way) < way.times:
            own = (way.effort if roll.won else way.failed) or w.module.phrases[
                "help.effort" if roll.won else "help.failed"
            ]
            tries = w.bump(f"failed/{trouble.id}/{command.way}/{clock.now(w) // clock.DAY}", not roll.won)
            told = troubles.words(
                w, trouble, own[((trouble.wins.count(command.way) if roll.won else tries) - 1) % len(own)]
            )
            tried = record(
                w, "Strove", hero, tags=("effort" if roll.won else "failed",), roll=roll, text=told
            )
            if not roll.won and (hurt := min(way.hurt, w.get(Actor, hero).hp - 1)) > 0:
                health.harm(w, hero, hurt)
                record(w, "Hurt", hero, amount=hurt, cause=tried.id)
            return way.minutes
        record(w, "Strove", hero, tags=("won",), roll=roll)
    _pay(w, hero, trouble, way)
    _deal_with_culprit(w, trouble, way)
    errands.settle(w, hero, trouble, way)
    return way.minutes


def _pay(w: Draft, hero: str, trouble: Trouble, way: Way) -> None:
    town, coins = w.get(Town, trouble.town), errands.cost(trouble, way)
    who = getattr(trouble, way.to, "") if way.to in ("asker", "culprit") else ""
    resident, given = w.find(Resident, who), []
    for wanted, count in way.needs.items():
        for item in _fitting(w, hero, wanted):
            if taken := min(count, item.count):
                count -= taken
                inventory.destroy(w, item.id, taken)
                given.append(Goods(item.definition, taken))
    stores.make(w, town.id, {good: stores.per_hundred(town, count) for good, count in way.brings.items()})
    for goods in given if way.to == "town" else ():
        food = inventory.category(w, goods.definition).market == stores.FOOD
        for good in (
            [goods.definition] if goods.definition in w.rules.world.goods else stores.foods(w)[: int(food)]
        ):
            stores.make(w, town.id, {good: goods.count})
    inventory.mint(w, hero, -coins)
    if resident:
        stores.fund_house(w, resident.house, coins)
        if stores.FOOD in way.needs:
            residents.feed(w, resident.house)
    elif w.find(Actor, who):
        inventory.mint(w, who, coins)
    elif way.to == "town":
        stores.fund(w, town.id, coins)
    if given or coins:
        record(
            w, "Paid", hero, tags=("goods",) if given else (), goods=tuple(given), amount=coins, secret=True
        )


def _deal_with_culprit(w: Draft, trouble: Trouble, way: Way) -> None:
    if (
        way.culprit == "reformed"
        and marks.has(w, trouble.culprit, "outlaw")
        and residents.is_about(w, trouble.culprit)
    ):
        marks.clear(w, trouble.culprit, "outlaw")
        actors.move(w, trouble.culprit, "", for_good=True)
        residents.rejoin(w, trouble.culprit, trouble.town)
    culprit, asker = w.find(Resident, trouble.culprit), w.find(Resident, trouble.asker)
    if way.culprit == "punished":
        towns.adjust(w, trouble.town, safety=_LAW_UPHELD)
    if culprit and way.culprit == "reformed":
        residents.feed(w, culprit.house)
    elif culprit and asker and way.culprit:
        stores.fund_house(w, asker.house, stores.fund_house(w, culprit.house, -trouble.sum))


def see_if_beaten(w: Draft, fact: Fact) -> None:
    """Reacts to someone's dropping out of a fight."""
    hero = actors.hero(w)
    for trouble in w.where(Trouble, "site", fact.place):
        if fact.actor in trouble.foes and not troubles.standing_foes(w, trouble):
            plea = troubles.rule(w, trouble).plea
            way = next((one for one in (plea.ways.values() if plea else ()) if one.force), None)
            if way and actors.place(w, hero) == fact.place:
                errands.settle(w, hero, trouble, way, fact.id)
            else:
                troubles.end(
                    w, trouble, "solved" if actors.place(w, hero) == fact.place else "others", fact.id
                )


def note_death(w: Draft, died: Fact) -> None:
    if resident := w.find(Resident, died.actor):
        for good, count in residents.remove(w, resident.id).items():
            inventory.create(w, good, resident.id, count)


def follow_trouble(w: Draft, ended: Fact) -> None:
    """Word reaches the hero of one that they had taken on, and that has ended without them."""
    (how, kind, key), hero = ended.tags, actors.hero(w)
    if how in ("others", "lapsed"):
        scripts.apply(w, hero, w.module.troubles[kind].lapse, ended.id)
    held = errands.quest(w, key)
    if held and held.status == "open" and w.find(Reward, held.id) is None:
        record(w, "NewsHeard", hero, tags=("quest",), text=ended.text, cause=ended.id, secret=True)
        tidings.learn(w, hero, ended.id, ended.text, "")
        errands.update(w, hero, held, "failed", ended.text, ended.id)


def keep_up(w: Draft, hero: str) -> None:
    """Thanks are given, a quest is lost with its asker, and an asker who meets the hero speaks up."""
    for one in w.where(Quest, "status", "open"):
        party = w.find(Reward, one.id) or w.find(Trouble, one.definition)
        if party and party.asker and not residents.is_about(w, party.asker):
            w.delete(Reward, one.id)
            dead = (body := w.find(Actor, party.asker)) is not None and not body.alive
            text = w.module.phrases["quest.dead" if dead else "quest.gone"][0]
            text = text.replace("{asker}", residents.first_name(w, party.asker))
            lost = record(w, "NewsHeard", hero, tags=("own",), text=text, secret=True)
            errands.update(w, hero, one, "failed", text, lost.id)
    if (
        fights.threats(w, hero)
        or actors.is_hidden(w, hero)
        or any(fact.type == "FightEnded" for fact in w.facts)
    ):
        return
    for reward in w.all(Reward):
        if errands.can_reach(w, reward.asker, reward.town, hero) and "wild" not in places.here(w, hero).tags:
            errands.thank(w, hero, reward)
            return
    town, here = land.town_of(w, actors.place(w, hero)), {one.id for one in actors.company(w, hero)}
    if town:
        busy = any(fact.type in ("Happened", "QuestOpened", "Strove") for fact in w.facts)
        spoken_to = {fact.targets[0] for fact in w.facts if fact.type == "Addressed" and not busy}
        for trouble in errands.unasked(w, hero):
            if trouble.asker in here and (trouble.asker in spoken_to or troubles.rule(w, trouble).town):
                errands.offer(w, hero, trouble)
                return
