"""Carries out a module's `then`. The only writer of flags and quests."""

from dataclasses import replace

from endless_gm.mechanics import (
    actors,
    conditions,
    feelings,
    fights,
    fortunes,
    health,
    inventory,
    land,
    marks,
    meters,
    places,
    troubles,
)
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Ref
from endless_gm.schema.definitions import Script, Then
from endless_gm.schema.facts import FactType, Goods
from endless_gm.schema.living import Town, Trouble
from endless_gm.schema.records import Actor, Flag, Quest, QuestStatus
from endless_gm.world.draft import Draft

_A_FAVOUR = 30


def is_ready(w: Draft, hero: str, script: Script | None, *key: str) -> bool:
    return script is not None and not marks.has(w, "ran", *key) and conditions.holds(w, hero, script.when)


def run(w: Draft, hero: str, script: Script, *key: str, tags: tuple[str, ...] = ()) -> None:
    marks.put(w, "ran", *key)
    apply(w, hero, script.then, record(w, "Happened", hero, tags=tags, text=script.tell).id)


def apply(w: Draft, hero: str, then: Then, cause: str) -> None:
    here = actors.place(w, hero)
    for flag in then.flags:
        w.put(Flag(flag))
    for actor in _living(w, *then.bring):
        actors.visit(w, actor.id, here)
        marks.put(w, hero, "met", actor.id)
        if actor.place != here:
            record(w, "Arrived", actor.id, cause=cause)
    for definition in then.spawn:
        actors.spawn(w, definition, here)
        marks.clear(w, "cleared", here)
    _reward(w, hero, then, cause)
    for definition, by in then.regard.items():
        for actor in _living(w, definition):
            feelings.shift(w, actor.id, hero, by, by)
            if by >= _A_FAVOUR:
                feelings.owe(w, actor.id, hero, 1)
    for place in then.reveal:
        if places.learn(w, hero, place):
            record(w, "WayLearned", hero, subjects=(Ref("place", place),), cause=cause)
    _update_quests(w, hero, then, cause)
    for actor in _living(w, *then.anger):
        fights.anger(w, actor.id, hero)
    for definition, home in then.send.items():
        for actor in _living(w, definition):
            actors.move(w, actor.id, home, for_good=True)
    _change_the_town(w, here, then, cause)
    if then.go:
        actors.move(w, hero, then.go)
        record(w, "Moved", hero, tags=("told",), subjects=(Ref("place", then.go),), cause=cause)
        places.survey(w, hero)


def _change_the_town(w: Draft, here: str, then: Then, cause: str) -> None:
    for trouble in (one for kind in then.stop for one in w.where(Trouble, "kind", kind)):
        troubles.end(w, trouble, "moot", cause)
    for kind in then.start:
        town = w.find(Town, w.module.troubles[kind].town or "") or land.nearest_town(w, here)
        if (
            town
            and troubles.is_due(w, town, kind, rest_days=0)
            and (begun := troubles.start(w, kind, town, cause=cause))
        ):
            troubles.publish(w, begun)
    for place, fortune in then.fortunes.items():
        fortunes.befall(w, place, fortune, cause, lasting=True)
    for place, sizes in then.works.items():
        for works, size in sizes.items():
            fortunes.resize(w, place, works, size)


def _living(w: Draft, *definitions: str) -> list[Actor]:
    return [
        one for key in definitions for one in w.where(Actor, "definition", key) if one.alive and one.place
    ]


def _reward(w: Draft, hero: str, then: Then, cause: str) -> None:
    for item in then.items:
        inventory.create(w, item, hero)
    if then.items:
        gained = tuple(Goods(item, then.items.count(item)) for item in dict.fromkeys(then.items))
        record(w, "ItemGained", hero, goods=gained, cause=cause)
    if then.coins:
        inventory.mint(w, hero, then.coins)
        record(w, "CoinsGained", hero, amount=then.coins, cause=cause)
    if (hurt := min(then.hurt, w.get(Actor, hero).hp - 1)) > 0:
        health.harm(w, hero, hurt)
        record(w, "Hurt", hero, amount=hurt, cause=cause)
    health.heal(w, hero, then.heal)
    for key, points in then.meters.items():
        meters.shift(w, hero, key, points, cause)


def _update_quests(w: Draft, hero: str, then: Then, cause: str) -> None:
    def report(kind: FactType, key: str) -> None:
        record(w, kind, hero, tags=(key,), text=w.module.quests[key].title, cause=cause)

    # A deed done before anyone asked for it still counts, so finishing a quest may also open it.
    fresh = [key for key in dict.fromkeys((*then.open, *then.finish)) if not conditions.quest_status(w, key)]
    for key in fresh:
        w.put(Quest(w.new_id("q"), key, "open", w.module.quests[key].note))
        if key not in then.finish:
            report("QuestOpened", key)
    for key, note in then.notes.items():
        for quest in w.where(Quest, "definition", key):
            if quest.status == "open" and quest.note != note:
                w.put(replace(quest, note=note))
                if key not in (*fresh, *then.finish, *then.fail):
                    report("QuestNoted", key)
    endings: list[tuple[tuple[str, ...], QuestStatus, FactType]] = [
        (then.finish, "done", "QuestFinished"),
        (then.fail, "failed", "QuestFailed"),
    ]
    for keys, status, kind in endings:
        for quest in (one for key in keys for one in w.where(Quest, "definition", key)):
            if quest.status == "open":
                w.put(replace(quest, status=status))
                report(kind, quest.definition)
