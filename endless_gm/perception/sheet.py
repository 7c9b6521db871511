"""The provider of the hero's sheet."""

from collections import Counter
from dataclasses import replace

from endless_gm.mechanics import actors, grace, growth, inventory, meters, prowess, skills, wounds
from endless_gm.perception import nouns, scene
from endless_gm.schema.records import Actor, Dying, GearChange, Knack, Readied
from endless_gm.schema.view import Progress, Reading, Sheet, Talent
from endless_gm.world.draft import Draft


def sheet(w: Draft, hero: str) -> Sheet:
    coins, stats = w.get(Actor, hero).coins, actors.definition(w, hero).stats
    dying, readied = w.find(Dying, hero), w.find(Readied, hero)
    hurts = Counter(wounds.name(w, one) for one in wounds.of(w, hero))
    return Sheet(
        person=replace(scene.person(w, hero, hero), doing=""),
        coins=coins,
        purse=nouns.money(w, coins),
        things=tuple(
            scene.thing(w, item, pending=w.find(GearChange, item.id) is not None)
            for item in inventory.held(w, hero)
        ),
        stats=tuple((name, stats.get(key, 0)) for key, name in w.rules.stats.items()),
        skills=tuple(
            (skill.name, skills.modifier(w, hero, key))
            for key, skill in w.rules.skills.items()
            if growth.skill(w, hero, key)
        ),
        hidden=actors.is_hidden(w, hero),
        defence=prowess.defence(w, hero),
        vigour=(prowess.vigour(w, hero), prowess.most_vigour(w, hero)),
        ceiling=wounds.ceiling(w, hero),
        wounds=tuple(name + f" ×{count}" * (count > 1) for name, count in hurts.items()),
        progress=_progress(w, hero),
        abilities=tuple(_ability(w, hero, key) for key in prowess.abilities(w, hero)),
        perks=tuple(_perk(w, one) for one in growth.knacks(w, hero)),
        grace=(grace.left(w, hero), w.rules.fights.grace.most),
        saves=(dying.won, dying.lost, w.rules.fights.dying.saves) if dying else None,
        readied=readied.order.words if readied else "",
        meters=tuple(_reading(w, hero, key) for key in w.rules.meters),
    )


def _reading(w: Draft, hero: str, key: str) -> Reading:
    meter, value = w.rules.meters[key], meters.value(w, hero, key)
    stage = meters.stage(meter, value)
    return Reading(key, meter.name, value, meter.most, stage.name if stage else "", meter.description)


def _progress(w: Draft, hero: str) -> Progress:
    career = growth.career(w, hero)
    lessons = tuple(
        Talent(
            key,
            name,
            w.module.perks[key].description if key in w.module.perks else nouns.label(w, "lesson.skill"),
        )
        for key, name in growth.lessons(w, hero).items()
    )
    return Progress(
        career.level,
        career.xp,
        growth.next_level_at(w, hero),
        career.choices,
        lessons if career.choices else (),
    )


def _ability(w: Draft, hero: str, key: str) -> Talent:
    ability = w.module.abilities[key]
    lacking = nouns.label(w, "spent.vigour") if ability.cost > prowess.vigour(w, hero) else ""
    return Talent(key, ability.name, ability.description, ability.cost, lacking)


def _perk(w: Draft, knack: Knack) -> Talent:
    perk = w.module.perks[knack.perk]
    if not knack.spent_on:
        return Talent(knack.perk, perk.name, perk.description)
    foe = nouns.actor(w, knack.spent_on)
    against = foe.name if foe.article == "none" else nouns.label(w, "spent.foe", name=foe.name)
    return Talent(
        knack.perk, perk.name, perk.description, spent=nouns.label(w, f"spent.{perk.returns}", foe=against)
    )
