"""Quests as views of troubles: being asked, settling one, and being thanked."""

from dataclasses import replace

from endless_gm.mechanics import (
    actors,
    factions,
    feelings,
    fights,
    inventory,
    land,
    law,
    marks,
    places,
    residents,
    scripts,
    stage,
    stores,
    tidings,
    towns,
    troubles,
)  # fmt: skip
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Ref
from endless_gm.schema.facts import FactType
from endless_gm.schema.living import Resident, Reward, Town, Trouble
from endless_gm.schema.records import Actor, Quest, QuestStatus
from endless_gm.schema.troubles import Plea, Way
from endless_gm.world.draft import Draft

_SAFER = 10
_RANK = 2  # in a faction, which counts as standing in the written land
_GRATITUDE = 25
_REPORTS: dict[QuestStatus, FactType] = {
    "open": "QuestNoted",
    "done": "QuestFinished",
    "failed": "QuestFailed",
}


def quest(w: Draft, trouble: str) -> Quest | None:
    return next(iter(w.where(Quest, "definition", trouble)), None)


def title(w: Draft, one: Quest) -> str:
    return one.title or w.module.quests[one.definition].title


def plea(w: Draft, trouble: Trouble) -> Plea:
    made = troubles.rule(w, trouble).plea
    assert made
    return made


def cost(trouble: Trouble, way: Way) -> int:
    return trouble.sum if way.coins == "sum" else way.coins


def taken_on(w: Draft) -> list[Trouble]:
    held = (w.find(Trouble, one.definition) for one in w.where(Quest, "status", "open"))
    return [one for one in held if one]


def can_reach(w: Draft, who: str, town: str, hero: str) -> bool:
    """Whether they are with the hero, or free to come and find them in town."""
    body, here = w.find(Actor, who), actors.place(w, hero)
    if body and (
        not body.conscious or fights.is_hostile(w, who, hero) or feelings.attitude(w, who, hero) == "shunning"
    ):
        return False
    if body and body.place == here:
        return True
    near = w.place(here).town == town and not w.place(here).dark and residents.is_about(w, who)
    return near and not (
        body and (actors.is_follower(w, who) or (body.place and w.place(body.place).town != town))
    )


def unasked(w: Draft, hero: str) -> list[Trouble]:
    """Troubles whose asker could put them to the hero now: those that cut deepest first."""
    town = land.town_of(w, actors.place(w, hero))
    open_to = [
        one
        for one in (troubles.in_town(w, town.id) if town else ())
        if troubles.rule(w, one).plea
        and one.asker
        and not quest(w, one.id)
        and can_reach(w, one.asker, one.town, hero)
    ]
    return sorted(open_to, key=lambda one: not (troubles.rule(w, one).blocks or troubles.rule(w, one).signal))


def venue(w: Draft, hero: str, trouble: Trouble, way: Way) -> str | None:
    """Where it can be done, if anywhere."""
    town = w.get(Town, trouble.town)
    if way.force or way.at in ("site", "centre"):
        return town.centre if way.at == "centre" and not way.force else trouble.site
    if way.at == "officer":
        near = sorted(law.officers(w, town.id), key=lambda one: one.place != actors.place(w, hero))
        post = towns.works(w, town.id, "post")
        return near[0].place if near else post.place if post else town.centre
    who = getattr(trouble, way.at)
    if not residents.is_about(w, who):
        return None
    body, resident = w.find(Actor, who), w.find(Resident, who)
    return (body and body.place) or (stage.whereabouts(w, resident)[0] if resident else "") or town.centre


def has_standing(w: Draft, hero: str, town: Town) -> bool:
    ranked = town.cell == land.HOME and any(
        factions.standing(w, key, hero).rank >= _RANK for key in w.module.factions
    )
    return ranked or w.count(f"renown/{town.id}/{hero}") >= w.rules.world.renown


def _come(w: Draft, who: str, hero: str, cause: str | None) -> None:
    stranger = not marks.has(w, hero, "met", who)
    if stage.summon(w, who, hero) or stranger:
        tags = ("seeking", "stranger") if stranger else ("seeking",)
        record(w, "Arrived", who, tags=tags, text=residents.role(w, who), cause=cause)


def _open(w: Draft, trouble: Trouble) -> Quest:
    made = plea(w, trouble)
    note, named = troubles.words(w, trouble, made.note), troubles.words(w, trouble, made.title)
    return w.put(Quest(w.new_id("q"), trouble.id, "open", note, named))


def offer(w: Draft, hero: str, trouble: Trouble) -> None:
    trouble, made = troubles.publish(w, trouble), plea(w, trouble)
    if w.find(Resident, trouble.culprit):
        residents.embody(w, trouble.culprit)
    _come(w, trouble.asker, hero, trouble.posted)
    asking = troubles.one_of(w, trouble, made.asks)
    asked = record(w, "Spoke", trouble.asker, hero, tags=("plea",), text=asking, cause=trouble.posted)
    opened = _open(w, trouble)
    tags = (trouble.id, "dilemma") if made.dilemma else (trouble.id,)
    record(w, "QuestOpened", hero, tags=tags, text=opened.title, cause=asked.id)
    if troubles.rule(w, trouble).begins != "beat":
        tidings.learn(w, hero, trouble.fact, opened.note, residents.first_name(w, trouble.asker))
    for place in land.route(w, actors.place(w, hero), trouble.site)[1]:
        if places.learn(w, hero, place) and place == trouble.site:
            record(w, "WayLearned", hero, subjects=(Ref("place", place),), cause=asked.id)


def update(w: Draft, hero: str, one: Quest, status: QuestStatus, note: str, cause: str | None) -> None:
    w.put(replace(one, status=status, note=note))
    record(w, _REPORTS[status], hero, tags=(one.definition,), text=one.title, cause=cause, secret=True)


def settle(w: Draft, hero: str, trouble: Trouble, way: Way, cause: str | None = None) -> None:
    """A deed done before anyone asked for it still counts."""
    made, told = plea(w, trouble), troubles.words(w, trouble, way.done)
    done = record(w, "Strove", hero, tags=("done",), text=told, cause=cause)
    held, thanks = (
        quest(w, trouble.id) or _open(w, trouble),
        troubles.words(w, trouble, way.thanks or made.thanks),
    )
    troubles.end(w, trouble, "solved", done.id)
    if troubles.rule(w, trouble).begins != "beat":
        w.bump(f"renown/{trouble.town}/{hero}")
    towns.adjust(w, trouble.town, safety=_SAFER * troubles.rule(w, trouble).unsafe)
    for party, by in ({"asker": _GRATITUDE} | way.regard).items():
        if w.find(Actor, who := getattr(trouble, party)):
            feelings.shift(w, who, hero, by, by)
    scripts.apply(w, hero, way.then, done.id)
    if not residents.is_about(w, trouble.asker):
        update(w, hero, held, "done", told, done.id)
        return
    coins = made.reward * way.reward_percent // 100
    if paid := cost(trouble, way):
        coins = min(coins, paid // 2)  # buying a way out never pays
    w.put(Reward(held.id, trouble.asker, trouble.town, coins, thanks))
    if not can_reach(w, trouble.asker, trouble.town, hero) or troubles.standing_foes(w, trouble) or way.force:
        update(
            w, hero, held, "open", troubles.words(w, trouble, w.module.phrases["quest.report"][0]), done.id
        )
    else:
        thank(w, hero, w.get(Reward, held.id))


def thank(w: Draft, hero: str, reward: Reward) -> None:
    """It is paid from the asker's household, and the town makes up the rest."""
    w.delete(Reward, reward.id)
    _come(w, reward.asker, hero, None)
    said = record(w, "Spoke", reward.asker, hero, tags=("thanks",), text=reward.thanks)
    asker = w.find(Resident, reward.asker)
    coins = stores.fund_house(w, asker.house, -reward.coins // 2) if asker else 0
    if coins := coins + stores.fund(w, reward.town, coins - reward.coins):
        inventory.mint(w, hero, coins)
        record(w, "CoinsGained", hero, amount=coins, cause=said.id)
    one = w.get(Quest, reward.id)
    update(w, hero, one, "done", one.note, said.id)
