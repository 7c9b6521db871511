"""The written story: its beginning, its happenings, and its answer to claims."""

from endless_gm.mechanics import actors, fights, inventory, places, scripts
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Begin, Claim, Refusal, Verdict
from endless_gm.schema.records import Item
from endless_gm.world import clock
from endless_gm.world.draft import Draft


def begin(w: Draft, _: str, __: Begin) -> int:
    start = w.module.start
    clock.set_to(w, start.minute)
    hero = actors.spawn(w, start.hero, start.place)
    actors.make_hero(w, hero)
    for key, actor in w.module.actors.items():
        if actor.place and key != start.hero:
            actors.spawn(w, key, actor.place)
    for key, place in w.module.places.items():
        for creature in place.creatures:
            actors.spawn(w, creature, key)
        for item in place.items:
            inventory.create(w, item, inventory.ground(key))
    record(w, "StoryBegan", hero, text=start.opening)
    places.survey(w, hero)
    return 0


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
