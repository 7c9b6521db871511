"""Experience, levels, trained skills and perks."""

from dataclasses import replace

from endless_gm.mechanics import actors, health
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.combat import Calling
from endless_gm.schema.commands import Ref
from endless_gm.schema.records import Career, Knack
from endless_gm.world.draft import Draft


def begin(w: Draft, hero: str) -> None:
    w.put(Career(hero))
    for perk in actors.definition(w, hero).perks:
        _add_perk(w, hero, perk)


def career(w: Draft, actor: str) -> Career:
    return w.find(Career, actor) or Career(actor)


def calling(w: Draft, actor: str) -> Calling | None:
    return w.module.callings.get(actors.definition(w, actor).calling or "")


def skill(w: Draft, actor: str, key: str) -> int:
    points = actors.definition(w, actor).skills.get(key, 0)
    if grown := w.find(Career, actor):
        trade = calling(w, actor)
        points += grown.trained.count(key) + (grown.level // 2 if trade and trade.skill == key else 0)
    return points


def next_level_at(w: Draft, actor: str) -> int | None:
    return next(iter(w.rules.fights.growth.levels[career(w, actor).level - 1 :]), None)


def earn(w: Draft, hero: str, xp: int, beaten: str | None = None) -> None:
    if xp:
        before = career(w, hero)
        w.put(replace(before, xp=before.xp + xp))
        record(
            w, "XpGained", hero, amount=xp, secret=True, subjects=(Ref("actor", beaten),) if beaten else ()
        )


def level_up(w: Draft, hero: str) -> None:
    before, trade = career(w, hero), calling(w, hero)
    level = w.put(replace(before, level=before.level + 1, choices=before.choices + bool(trade))).level
    record(w, "LevelGained", hero, amount=level, secret=True)
    restore_perks(w, hero, "level")
    if trade is None:
        return
    for one in (hero, *(follower.id for follower in actors.followers(w, hero) if follower.conscious)):
        health.toughen(w, one, trade.hp_per_level // (1 if one == hero else 2))
    for key, at in trade.abilities.items():
        if at == level:
            record(w, "Learned", hero, tags=("ability",), text=w.module.abilities[key].name, secret=True)


def lessons(w: Draft, hero: str) -> dict[str, str]:
    """What a level's choice could buy, with their names."""
    trade = calling(w, hero)
    if trade is None:
        return {}
    owned, most = {one.perk for one in knacks(w, hero)}, w.rules.fights.growth.most_skill
    perks = {key: w.module.perks[key].name for key in trade.perks if key not in owned}
    own = (key for key, points in actors.definition(w, hero).skills.items() if points > 0)
    trainable = dict.fromkeys((*trade.trains, *own))
    return perks | {key: w.rules.skills[key].name for key in trainable if skill(w, hero, key) < most}


def learn(w: Draft, hero: str, lesson: str) -> None:
    before, name, is_perk = career(w, hero), lessons(w, hero)[lesson], lesson in w.module.perks
    w.put(
        replace(before, choices=before.choices - 1, trained=before.trained + (() if is_perk else (lesson,)))
    )
    if is_perk:
        _add_perk(w, hero, lesson)
    record(w, "Learned", hero, tags=("perk" if is_perk else "skill",), text=name, secret=True)


def _add_perk(w: Draft, hero: str, perk: str) -> None:
    w.put(Knack(f"{hero}/{perk}", hero, perk))
    health.toughen(w, hero, w.module.perks[perk].edge.hp)


def knacks(w: Draft, actor: str) -> list[Knack]:
    return w.where(Knack, "actor", actor)


def ready_perk(w: Draft, actor: str, kind: str) -> Knack | None:
    return next(
        (one for one in knacks(w, actor) if w.module.perks[one.perk].once == kind and not one.spent_on), None
    )


def spend_perk(w: Draft, actor: str, kind: str, against: str) -> bool:
    """Uses up a ready perk of this kind, if they have one."""
    if knack := ready_perk(w, actor, kind):
        w.put(replace(knack, spent_on=against))
        record(w, "PerkSpent", actor, against, tags=(kind,), text=w.module.perks[knack.perk].name)
    return knack is not None


def restore_perks(w: Draft, actor: str, *occasions: str) -> None:
    for knack in knacks(w, actor):
        perk = w.module.perks[knack.perk]
        if knack.spent_on and perk.returns in occasions:
            w.put(replace(knack, spent_on=""))
            record(w, "PerkRestored", actor, text=perk.name, secret=True)
