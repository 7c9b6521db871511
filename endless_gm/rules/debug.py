"""The debug commands that change the world."""

from endless_gm.mechanics import (
    actors,
    health,
    inventory,
    land,
    places,
    regions,
    stage,
    towns,
    troubles,
    wounds,
)
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import (
    Advance,
    Befall,
    Goto,
    Grant,
    Kill,
    Ref,
    Refusal,
    Reload,
    Set,
    Spawn,
    Verdict,
)
from endless_gm.schema.facts import Goods
from endless_gm.schema.records import Actor
from endless_gm.world.draft import Draft


def spawn(w: Draft, hero: str, spawn: Spawn) -> int:
    record(w, "Spawned", actors.spawn(w, spawn.definition, actors.place(w, hero), spawn.name))
    return 0


def grant(w: Draft, hero: str, grant: Grant) -> int:
    inventory.create(w, grant.definition, hero, grant.count)
    record(w, "ItemGained", hero, goods=(Goods(grant.definition, grant.count),))
    return 0


def set_stat(w: Draft, hero: str, command: Set) -> int:
    before = w.get(Actor, hero)
    record(w, "StatSet", hero, tags=(command.stat,), amount=command.value)
    if command.stat == "coins":
        inventory.mint(w, hero, command.value - before.coins)
    elif command.value:
        health.set_to(w, hero, command.value)
        while wounds.ceiling(w, hero) < command.value:
            wounds.lift(w, hero, 1)
    elif before.conscious:
        health.harm(w, hero, before.hp)
    return 0


def goto(w: Draft, hero: str, goto: Goto) -> int:
    actors.move(w, hero, goto.place)
    regions.approach(w, goto.place)
    stage.arrange(w, seen=False)
    record(w, "Moved", hero, tags=("debug",), subjects=(Ref("place", goto.place),))
    places.survey(w, hero)
    return 0


def check_kill(w: Draft, _: str, kill: Kill) -> Verdict:
    return None if w.get(Actor, kill.target).alive else Refusal("already_dead", kill.target)


def kill(w: Draft, _: str, kill: Kill) -> int:
    health.kill(w, kill.target)
    return 0


def advance(w: Draft, hero: str, advance: Advance) -> int:
    record(w, "TimeSkipped", hero, amount=advance.minutes)
    return advance.minutes


def check_befall(w: Draft, hero: str, befall: Befall) -> Verdict:
    town = land.nearest_town(w, befall.place or actors.place(w, hero))
    fits = town and (befall.place or troubles.sites(w, town, w.module.troubles[befall.trouble]))
    return None if fits else Refusal("no_site")


def befall(w: Draft, hero: str, befall: Befall) -> int:
    town = land.nearest_town(w, befall.place or actors.place(w, hero))
    begun = town and troubles.start(w, befall.trouble, town, befall.place or "")
    text = troubles.words(w, troubles.publish(w, begun), troubles.rule(w, begun).name) if begun else ""
    record(w, "EventStarted", hero, tags=() if begun else ("none",), text=text, secret=True)
    return 0


def reload(w: Draft, hero: str, added: Reload) -> int:
    for key in added.actors:
        actors.spawn(w, key, w.module.actors[key].place or "")
    for key in added.places:
        towns.populate(w, key)
    for item, place in added.items:
        inventory.create(w, item, inventory.ground(place))
    record(w, "Reloaded", hero, secret=True, tags=("import",) * bool(added.note), text=added.note)
    places.survey(w, hero)
    return 0
