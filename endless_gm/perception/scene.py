"""The provider of the scene, and of the people and things in it."""

from endless_gm.mechanics import (
    actors,
    afflictions,
    calendar,
    feelings,
    fights,
    fortunes,
    health,
    inventory,
    places,
    residents,
    stage,
)
from endless_gm.perception import acquaintances, affairs, nouns
from endless_gm.schema.commands import Ref
from endless_gm.schema.facts import Goods
from endless_gm.schema.records import Actor, Career, Item, Mood
from endless_gm.schema.ruleset import Category
from endless_gm.schema.view import Noun, Person, Scene, Status, Thing, Way
from endless_gm.world import clock, dice
from endless_gm.world.draft import Draft


def person(w: Draft, hero: str, actor: str) -> Person:
    one, made = w.get(Actor, actor), actors.definition(w, actor)
    hostile = one.conscious and actor != hero and fights.is_hostile(w, actor, hero)
    if not one.conscious or hostile:
        attitude = nouns.label(w, f"attitude.{'hostile' if hostile else health.state(one)}")
    elif actors.is_follower(w, actor) or fights.is_at_mercy(w, actor, hero):
        attitude = nouns.label(w, "attitude.follower" if actors.is_follower(w, actor) else "attitude.yielded")
    elif made.persona:
        attitude = ", ".join((acquaintances.feeling_words(w, actor, hero), *affairs.states(w, actor)))
    else:
        attitude = nouns.label(w, "attitude.hero" if w.find(Career, actor) else "attitude.wild")
    busy = (
        fights.foes(w, hero)
        or fights.is_at_mercy(w, actor, hero)
        or (made.persona and actors.is_follower(w, actor))
    )
    return Person(
        actor,
        one.definition,
        nouns.actor(w, actor),
        residents.role(w, actor),
        made.description,
        stage.doing(w, actor) if one.conscious and not busy else "",
        attitude,
        health.state(one),
        one.hp,
        one.max_hp,
        hostile,
        made.persona is not None,
        actors.is_follower(w, actor),
        tuple(
            Status(held.condition, rule.name, held.rounds, rule.boon)
            for held in afflictions.of(w, actor)
            if (rule := afflictions.rule(w, held.condition))
        ),
        {"hat": "none"} | made.portrait if made.portrait else residents.looks(w, actor),
        "cross" if hostile else _expression(w, hero, one),
        bool(made.sells),
    )


def _expression(w: Draft, hero: str, one: Actor) -> str:
    if health.state(one) in ("hurt", "failing"):
        return "hurt"
    if one.id == hero or not (one.conscious and actors.speaks(w, one.id)):
        return "calm"
    mood, attitude = feelings.mood(w, one.id, hero), feelings.attitude(w, one.id, hero)
    if mood.fear >= acquaintances.AFRAID:
        return "afraid"
    cross = attitude in ("cold", "shunning") or mood.annoyance >= w.rules.people.talk.annoyed
    return "cross" if cross else "glad" if attitude == "warm" else "calm"


def _verb(category: Category, state: str) -> str:
    if category.use == "light":
        return "douse" if state == "lit" else "light"
    return ("stow" if state == "equipped" else "equip") if category.slot else category.use or ""


def thing(w: Draft, item: Item, *, pending: bool = False) -> Thing:
    category, bonus = inventory.category(w, item.definition), inventory.bonus(w, item.definition)
    numbers = {
        "damage": category.damage
        and category.slot in ("hand", "ranged")
        and dice.plus(category.damage, bonus),
        "armour": category.armour and category.armour + bonus,
        "heal": category.heal and dice.plus(category.heal, bonus),
        "reach": category.range == "reach",
        "vigour": category.vigour or category.edge.vigour,
        "attack": category.edge.attack,
        "resists": "/".join(w.rules.fights.damage_types[one].name for one in category.edge.resists),
        "thrown": category.ability,
    }
    details = [nouns.label(w, f"detail.{key}", value=value) for key, value in numbers.items() if value]
    if pending:
        details.insert(0, nouns.label(w, "detail.pending"))
    elif item.state in ("equipped", "lit"):
        details.insert(0, nouns.label(w, f"detail.{category.slot if item.state == 'equipped' else 'lit'}"))
    noun = nouns.item(w, Goods(item.definition, item.count))
    made = w.item(item.definition)
    aura = made.aura
    return Thing(
        item.id,
        item.definition,
        noun,
        item.state,
        ", ".join(details),
        aura,
        w.rules.auras[aura].glow,
        made.category,
        made.description,
        _verb(category, item.state),
    )


def way_noun(w: Draft, at: str, to: str) -> Noun:
    direction = w.place(at).exits[to].direction
    return nouns.place(
        w, to, nouns.label(w, "way", direction=direction) if direction else nouns.label(w, "way.plain")
    )


def scene(w: Draft, hero: str) -> Scene:
    key, here, dark = actors.place(w, hero), places.here(w, hero), places.is_dark(w, hero)
    return Scene(
        key,
        here.name,
        nouns.place(w, key),
        here.within,
        nouns.label(w, "PlaceSeen.dark") if dark else here.description,
        w.module.phrases["lead.dark"] if dark else here.senses,
        here.painting,
        here.indoors,
        dark,
        clock.now(w),
        clock.now(w) // clock.DAY + 1,
        places.part_of_day(w),
        places.weather(w),
        tuple(person(w, hero, one.id) for one in actors.around(w, hero)),
        tuple(thing(w, item) for item in places.lying(w, hero)),
        tuple(nouns.subject(w, Ref("feature", one), key) for one in places.features(w, hero)),
        tuple(
            Way(to, w.place(to).name, way_noun(w, key, to), places.is_open(w, hero, way))
            for to, way in places.exits(w, hero).items()
        ),
        bool(fights.foes(w, hero)),
        calendar.season(w),
        affairs.occasion(w, key),
        here.tags,
        fortunes.of(w, key) or "",
        mood.tag if (mood := w.find(Mood, key)) and mood.until > clock.now(w) else "",
        here.sound,
    )
