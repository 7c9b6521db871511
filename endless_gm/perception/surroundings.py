"""Everything that the player's words could point at, for the router."""

import re
from collections.abc import Iterator

from endless_gm.mechanics import (
    actors,
    conditions,
    errands,
    fights,
    growth,
    inventory,
    land,
    marks,
    places,
    positions,
    prowess,
    residents,
    speech,
    spoils,
    stage,
    traces,
)
from endless_gm.perception import affairs, nouns
from endless_gm.schema.commands import Ref
from endless_gm.schema.facts import Goods
from endless_gm.schema.living import Resident, Town
from endless_gm.schema.records import Actor, Arrest, Follower, Hero, Item
from endless_gm.schema.routing import Referent, Subject, Surroundings, Where
from endless_gm.schema.view import Noun
from endless_gm.world import clock
from endless_gm.world.draft import Draft


def surroundings(w: Draft) -> Surroundings:
    hero = actors.hero(w)
    here = places.here(w, hero)
    crowd = w.module.actors.get(here.crowd or "")
    prose = [
        here.description,
        *here.glimpses,
        *here.ambience,
        *(one.description for one in places.features(w, hero).values()),
        *(
            [here.trap.description]
            if here.trap and places.trap_state(w, actors.place(w, hero)) == "spotted"
            else []
        ),
    ]
    return Surroundings(
        (
            *_actors(w, hero),
            *_items(w, hero),
            *_features(w, hero),
            *_places(w, hero),
            *_talents(w, hero),
            *_nooks(w),
        ),
        {one.id: subjects(w, hero, one.id) for one in actors.company(w, hero)},
        ()
        if places.is_dark(w, hero)
        else tuple(part for text in prose for part in re.split(r"(?<=[.!?]) ", text)),
        bool(fights.foes(w, hero)),
        w.get(Hero, hero).came_from,
        clock.now(w),
        w.get(Actor, hero).coins,
        (crowd.name, *crowd.aliases, *w.module.words["one_of_the_crowd"]) if crowd else (),
        tuple(affairs.at_hand(w, hero)),
        (
            *here.tags,
            "indoors" if here.indoors else "outdoors",
            *["underground"] * bool(here.area or here.dark),
        ),
        tuple(one.thing for one in traces.at(w, actors.place(w, hero), "ignite")),
    )


def _traits(**flags: object) -> frozenset[str]:
    return frozenset(
        f"{key}:{value}" if isinstance(value, str) else key for key, value in flags.items() if value
    )


def _actor(w: Draft, hero: str, one: Actor, where: Where) -> Referent:
    made = actors.definition(w, one.id)
    own = (made.short, made.plural) if one.name == made.name else (made.name,)
    traits = _traits(
        alive=one.alive,
        dead=not one.alive,
        awake=one.conscious,
        dying=one.alive and not one.conscious and where == "hero",
        helpless=where == "present" and fights.is_at_mercy(w, one.id, hero),
        harvestable=actors.can_harvest(w, one.id),
        arresting=(arrest := w.find(Arrest, hero)) is not None and arrest.officer == one.id,
        waiting=(follower := w.find(Follower, one.id)) is not None and follower.waiting,
        from_crowd=one.alive and one.definition == places.here(w, hero).crowd,
        follower=actors.is_follower(w, one.id),
        healer=one.conscious and made.healer,
        in_reach=where == "present" and positions.gap(w, hero, one.id, "melee") not in ("unseen", "screened"),
        hostile=one.conscious and where == "present" and fights.is_hostile(w, one.id, hero),
        wounded=one.hp < one.max_hp and where != "hero",
        laden=bool(one.coins or inventory.held(w, one.id) or spoils.is_unrolled(w, one.id)),
        hidden=actors.is_hidden(w, one.id),
        speaks=one.conscious and bool(made.persona),
        merchant=one.conscious and bool(made.sells),
        beast=not made.persona and where != "hero",
        pronouns=bool(made.persona) and one.pronouns,
        **{f"wants:{item}": True for item in (made.persona.wants if made.persona else ())},
    )
    given = one.name.split()[0] if one.christened else ""
    names = tuple(name for name in (one.name, given, *own, residents.role(w, one.id), *made.aliases) if name)
    names += w.module.words["shopkeepers"] if made.sells and where == "present" else ()
    home = made.place if made.place and w.place(made.place).known else ""
    link = (one.place if made.routine else one.home) if marks.has(w, hero, "met", one.id) else home
    if where == "absent" and (resident := w.find(Resident, one.id)):
        link = one.place or stage.whereabouts(w, resident)[0]
    ref = Ref("actor", one.id)
    return Referent(
        ref, ("actor", one.id), where, nouns.actor(w, one.id), names, made.description, traits, link
    )


def _actors(w: Draft, hero: str) -> Iterator[Referent]:
    yield _actor(w, hero, w.get(Actor, hero), "hero")
    for one in actors.around(w, hero):
        yield _actor(w, hero, one, "present")
    here = actors.place(w, hero)
    for one in stage.of_note(w, hero):
        if one.place == here or (one.christened and not _is_known_here(w, hero, one)):
            continue
        if nouns.is_proper(one.name) or one.name != actors.definition(w, one.id).name:
            yield _actor(w, hero, one, "absent")


def _is_known_here(w: Draft, hero: str, one: Actor) -> bool:
    """First names recur from town to town, so the unwritten are looked for only in their own."""
    resident, town = w.find(Resident, one.id), places.here(w, hero).town
    home = resident.town if resident else w.place(one.home).town if one.home else town
    return home == town and (
        marks.has(w, hero, "met", one.id)
        or marks.has(w, hero, "knows_home", one.id)
        or stage.is_sought(w, one.id, town)
    )


def _item(w: Draft, item: Item, where: Where) -> Referent:
    thing, category = w.item(item.definition), inventory.category(w, item.definition)
    traits = _traits(
        weapon=bool(category.damage) and category.slot == "hand",
        burns=item.state == "lit" and category.type,
        shoots=category.slot == "ranged",
        ability=category.ability,
        use=category.use,
        heals=bool(category.heal),
        cures=bool(category.heal and category.cures),
        slot=category.slot,
        equipped=item.state == "equipped",
        lit=item.state == "lit",
        readable=bool(thing.text),
        priced=bool(category.price),
        **{f"aids:{feat}": True for feat in category.aids},
    )
    names = (thing.name, *filter(None, [thing.plural]), *thing.aliases)
    noun = nouns.item(w, Goods(item.definition, item.count))
    return Referent(
        Ref("item", item.id),
        ("item", item.definition),
        where,
        noun,
        names,
        thing.description,
        traits,
        item.holder,
    )


def _items(w: Draft, hero: str) -> Iterator[Referent]:
    yield from (_item(w, item, "carried") for item in inventory.held(w, hero))
    yield from (_item(w, item, "ground") for item in places.lying(w, hero))
    for one in actors.around(w, hero):
        for item in inventory.held(w, one.id):
            yield _item(w, item, "stock" if item.state == "stock" and one.alive else "theirs")


def _features(w: Draft, hero: str) -> Iterator[Referent]:
    doors = {way.door: to for to, way in places.exits(w, hero).items()}
    for key, feature in places.features(w, hero).items():
        ref = Ref("feature", key)
        traits = {f"feat:{feat}" for feat in feature.feats} | {f"tool:{tool}" for tool in feature.uses}
        traits |= _traits(hides=places.unsearched(w, hero, key))
        noun = nouns.subject(w, ref, actors.place(w, hero))
        names = (feature.name, *feature.aliases)
        yield Referent(
            ref,
            ("feature", key),
            "feature",
            noun,
            names,
            feature.description,
            frozenset(traits),
            doors.get(key, ""),
        )


def _places(w: Draft, hero: str) -> Iterator[Referent]:
    """Far from the hero, only a town's name is a way to it. "The market" is the nearest."""
    at, exits = actors.place(w, hero), places.exits(w, hero)
    here, cell, town = w.place(at), land.cell(w, at), land.nearest_town(w, at)
    centres = {one.centre: one.name for one in w.all(Town)}
    sites = (one.site for one in errands.taken_on(w))
    for key in dict.fromkeys((*(town.places if town else ()), *land.around(w, cell), *centres, *sites)):
        place, way = w.place(key), exits.get(key)
        where: Where = "exit" if way else "here" if key == at else "far"
        if where == "far" and not places.knows(w, hero, key):
            continue
        own = place.town in ("", town and town.id) and land.cell(w, key) == cell
        inner = place.area not in ("", here.area, key) and key not in w.module.places
        if where == "far" and (inner or (not own and land.outermost(w, key) != key)):
            continue
        plainly = own or where != "far" or (key in w.module.places and cell == land.HOME)
        names = (
            place.name,
            *filter(
                None,
                [place.called, centres.get(key) if place.town != here.town or "wild" in here.tags else ""],
            ),
            *(filter(None, [place.short, *place.aliases]) if plainly else ()),
            *(w.rules.world.works[kind].name for kind in place.works if own),
            *(way.aliases if way else ()),
            *(w.module.words["secret_ways"] if way and way.secret else ()),
        )
        traits = _traits(way=way and way.direction, indoors=place.indoors, beds=place.beds, local=own)
        yield Referent(Ref("place", key), ("place", key), where, nouns.place(w, key), names, traits=traits)


def _nooks(w: Draft) -> Iterator[Referent]:
    for key, nook in w.module.nooks.items():
        names = (nook.place.name, *nook.place.aliases)
        yield Referent(Ref("nook", key), ("nook", key), "nook", Noun(nook.place.name.lower()), names)


def _talents(w: Draft, hero: str) -> Iterator[Referent]:
    known = prowess.abilities(w, hero)
    for key, ability in w.module.abilities.items():
        traits = _traits(
            known=key in known,
            friendly=ability.friendly,
            channelled=ability.channelled,
            plain=key in known and ability.is_plain_blow,
            type=not ability.friendly and ability.type,
        )
        yield Referent(
            Ref("ability", key),
            ("ability", key),
            "ability",
            Noun(ability.name),
            (ability.name,),
            traits=traits,
        )
    for key, faction in w.module.factions.items():
        members = frozenset(
            f"member:{one.id}"
            for one in actors.company(w, hero)
            if actors.definition(w, one.id).faction == key
        )
        yield Referent(
            Ref("faction", key),
            ("faction", key),
            "faction",
            Noun(faction.name),
            (faction.name, *faction.aliases),
            traits=members,
        )
    on_offer = growth.lessons(w, hero) if growth.career(w, hero).choices else {}
    for key, lesson in (w.rules.skills | w.module.perks).items():
        traits = _traits(on_offer=key in on_offer and key in w.module.perks)
        yield Referent(
            Ref("lesson", key), ("lesson", key), "lesson", Noun(lesson.name), (lesson.name,), traits=traits
        )


def subjects(w: Draft, hero: str, speaker: str) -> tuple[Subject, ...]:
    dodged = speech.dodged(w, speaker, hero)
    return tuple(
        Subject(
            key,
            topic.label,
            topic.tags,
            topic.secret.proof if topic.secret else (),
            "" if topic.secret else topic.say,
            conditions.holds(w, hero, topic.suggest)
            and not speech.was_told(w, speaker, hero, key)
            and key not in dodged,
        )
        for key, topic in speech.topics(w, speaker, hero).items()
    )
