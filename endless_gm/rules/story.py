"""The written story: its beginning, its happenings, and its answer to claims."""

from endless_gm.mechanics import actors, fights, growth, places, scripts, towns
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Begin, Claim, Refusal, TakeUp, Verdict
from endless_gm.schema.living import Site
from endless_gm.schema.records import Actor, Arrest, Career, Item
from endless_gm.world import clock
from endless_gm.world.draft import Draft


def _bring_on(w: Draft, definition: str) -> str:
    hero = actors.spawn(w, definition, w.module.start.place)
    actors.make_hero(w, hero)
    growth.begin(w, hero)
    return hero


def begin(w: Draft, _: str, begin: Begin) -> int:
    start = w.module.start
    clock.set_to(w, start.minute)
    chosen = begin.hero or start.hero
    hero = _bring_on(w, chosen)
    for key, actor in w.module.actors.items():
        if actor.place and key not in w.module.heroes:
            actors.spawn(w, key, actor.place)
    for key in w.module.places:
        towns.populate(w, key)
    began = record(
        w, "StoryBegan", hero, text=start.others.get(chosen, start).opening, amount=begin.people or 0
    )
    if begin.watching:
        actors.move(w, hero, "")
    else:
        places.survey(w, hero)
        scripts.apply(w, hero, start.then, began.id)
    return 0


def _living(w: Draft, definition: str) -> str | None:
    return next(
        (one.id for one in w.where(Actor, "definition", definition) if one.alive and w.find(Career, one.id)),
        None,
    )


def check_take_up(w: Draft, hero: str, take_up: TakeUp) -> Verdict:
    name, body = w.module.actors[take_up.hero].name, w.get(Actor, hero)
    if _living(w, take_up.hero) == hero:
        return Refusal("hero_playing", text=name)
    if body.alive and (fights.threats(w, hero) or w.find(Arrest, hero) or not body.conscious):
        return Refusal("hero_alive")
    return (
        None
        if _living(w, take_up.hero) or take_up.hero in actors.untried_heroes(w)
        else Refusal("hero_gone", text=name)
    )


def take_up(w: Draft, before: str, take_up: TakeUp) -> int:
    """Heroes share the world and its open matters. One who comes after a death, a day later, also has the
    dead one's map and half their experience."""
    start, bereaved = w.module.start, not w.get(Actor, before).alive
    known = (
        [
            key
            for key in (*w.module.places, *(site.id for site in w.all(Site)))
            if places.knows(w, before, key)
        ]
        if bereaved
        else []
    )
    if hero := _living(w, take_up.hero):
        actors.make_hero(w, hero)
        record(w, "HeroSwitched", hero, text=w.get(Actor, hero).name)
    else:
        hero = _bring_on(w, take_up.hero)
        if bereaved:
            record(w, "HeroCame", hero, text=start.others.get(take_up.hero, start).arrival or start.opening)
            growth.earn(w, hero, growth.career(w, before).xp // 2)
        else:
            record(w, "HeroSwitched", hero, tags=("new",), text=w.get(Actor, hero).name)
    for place in known:
        places.learn(w, hero, place)
    places.survey(w, hero)
    return clock.DAY * bereaved


def happen(w: Draft, hero: str) -> None:
    """At most one happening a turn, and none in the middle of a fight."""
    if fights.foes(w, hero):
        return
    for key, script in w.module.happenings.items():
        if scripts.is_ready(w, hero, script, "happening", key):
            scripts.run(w, hero, script, "happening", key, tags=("unbidden",))
            return


def check_claim(w: Draft, _: str, claim: Claim) -> Verdict:
    about = claim.about
    if about and about.kind == "actor":
        return Refusal(claim.reason, about.id, text=claim.words)
    if about and about.kind == "item":
        return Refusal(claim.reason, item=w.get(Item, about.id).definition, text=claim.words)
    return Refusal(claim.reason, subject=about, text=claim.words)
