"""Providers of the view: the scene, the hero's sheet, open matters and the map."""

from dataclasses import replace

from endless_gm.mechanics import actors, feelings, fights, health, inventory, marks, places
from endless_gm.perception import nouns
from endless_gm.schema.commands import Ref
from endless_gm.schema.facts import Goods
from endless_gm.schema.records import Actor, Item, Quest
from endless_gm.schema.view import MapPlace, Matter, Noun, Person, Scene, Sheet, Thing, View, Way
from endless_gm.world import clock
from endless_gm.world.draft import Draft


def view(w: Draft, hero: str) -> View:
    return View(scene(w, hero), sheet(w, hero), matters(w), known_map(w, hero))


def person(w: Draft, hero: str, actor: str) -> Person:
    one, made = w.get(Actor, actor), actors.definition(w, actor)
    hostile = one.alive and actor != hero and fights.is_hostile(w, actor, hero)
    feeling: str = feelings.attitude(w, actor, hero)
    if not one.alive or hostile:
        feeling = "hostile" if hostile else "dead"
    elif feeling == "neutral":
        feeling = "wild" if not made.persona else "met" if marks.has(w, hero, "met", actor) else "stranger"
    at_work = one.alive and made.place in (None, one.place) and not fights.is_fighting(w, actor, hero)
    return Person(
        actor,
        one.definition,
        nouns.actor(w, actor),
        made.role or "",
        made.description,
        (made.doing or "") if at_work else "",
        nouns.label(w, f"attitude.{feeling}"),
        health.state(one),
        one.hp,
        one.max_hp,
        hostile,
        made.persona is not None,
        made.portrait,
    )


def thing(w: Draft, item: Item) -> Thing:
    category, bonus = inventory.category(w, item.definition), inventory.bonus(w, item.definition)
    edge = f" {bonus:+}" if bonus else ""
    numbers = {
        "damage": category.damage and category.damage + edge,
        "armour": category.armour and category.armour + bonus,
        "heal": category.heal and category.heal + edge,
    }
    details = [nouns.label(w, f"detail.{key}", value=value) for key, value in numbers.items() if value]
    if item.state in ("equipped", "lit"):
        details.insert(0, nouns.label(w, f"detail.{category.slot if item.state == 'equipped' else 'lit'}"))
    noun = nouns.item(w, Goods(item.definition, item.count))
    return Thing(item.id, item.definition, noun, item.state, ", ".join(details))


def way_noun(w: Draft, at: str, to: str) -> Noun:
    direction = w.module.places[at].exits[to].direction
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
            Way(to, w.module.places[to].name, way_noun(w, key, to), places.is_open(w, hero, way))
            for to, way in places.exits(w, hero).items()
        ),
        bool(fights.foes(w, hero)),
    )


def sheet(w: Draft, hero: str) -> Sheet:
    coins, stats = w.get(Actor, hero).coins, actors.definition(w, hero).stats
    return Sheet(
        replace(person(w, hero, hero), doing=""),
        coins,
        nouns.money(w, coins),
        tuple(thing(w, item) for item in inventory.held(w, hero)),
        tuple((name, stats.get(key, 0)) for key, name in w.rules.stats.items()),
        actors.is_hidden(w, hero),
    )


def matters(w: Draft) -> tuple[Matter, ...]:
    return tuple(
        Matter(one.id, w.module.quests[one.definition].title, one.status, one.note) for one in w.all(Quest)
    )


def known_map(w: Draft, hero: str) -> tuple[MapPlace, ...]:
    known = {key: place for key, place in w.module.places.items() if places.knows(w, hero, key)}
    return tuple(
        MapPlace(
            key,
            place.name,
            nouns.place(w, key),
            place.short or place.name,
            place.map,
            marks.has(w, hero, "saw", key),
            tuple(to for to in places.exits(w, hero, key) if to in known),
        )
        for key, place in known.items()
    )
