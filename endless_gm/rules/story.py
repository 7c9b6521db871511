"""The written story: its beginning, its happenings, and its answer to claims."""

from endless_gm.mechanics import actors, fights, growth, inventory, places, scripts
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Begin, Claim, Refusal, TakeUp, Verdict
from endless_gm.schema.records import Actor, Item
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
    for key, place in w.module.places.items():
        for creature in place.creatures:
            actors.spawn(w, creature, key)
        for item in place.items:
            inventory.create(w, item, inventory.ground(key))
    record(w, "StoryBegan", hero, text=start.others.get(chosen, start).opening)
    places.survey(w, hero)
    return 0


def check_take_up(w: Draft, hero: str, take_up: TakeUp) -> Verdict:
    if w.get(Actor, hero).alive:
        return Refusal("hero_alive")
    if take_up.hero not in actors.untried_heroes(w):
        return Refusal("hero_gone", text=w.module.actors[take_up.hero].name)
    return None


def take_up(w: Draft, dead: str, take_up: TakeUp) -> int:
    """The world has gone on for a day. The newcomer inherits the open matters, the map and half the experience."""
    start, known = w.module.start, [key for key in w.module.places if places.knows(w, dead, key)]
    hero = _bring_on(w, take_up.hero)
    for place in known:
        places.learn(w, hero, place)
    record(w, "HeroCame", hero, text=start.others.get(take_up.hero, start).arrival or start.opening)
    places.survey(w, hero)
    growth.earn(w, hero, growth.career(w, dead).xp // 2)
    return clock.DAY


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
