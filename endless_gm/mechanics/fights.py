"""Who is fighting whom, and who would if they noticed."""

from endless_gm.mechanics import actors, afflictions, marks, prowess, skills
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Refusal
from endless_gm.schema.definitions import When
from endless_gm.schema.records import Actor, Fighter, Windup
from endless_gm.world import dice
from endless_gm.world.draft import Draft, derived


@derived(Fighter, Actor)
def side(w: Draft, fight: str, ally: bool) -> tuple[Fighter, ...]:
    """Those of it who are on their feet."""
    rows = w.where(Fighter, "fight", fight)
    return tuple(one for one in rows if one.ally == ally and w.get(Actor, one.id).conscious)


@derived(Fighter, Actor)
def opponents(w: Draft, actor: str) -> tuple[Fighter, ...]:
    me = w.find(Fighter, actor)
    return side(w, me.fight, not me.ally) if me else ()


@derived(Fighter, Actor)
def comrades(w: Draft, actor: str) -> tuple[Fighter, ...]:
    me = w.find(Fighter, actor)
    return tuple(one for one in side(w, me.fight, me.ally) if one.id != actor) if me else ()


def foes(w: Draft, actor: str) -> list[Actor]:
    return [w.get(Actor, one.id) for one in opponents(w, actor)]


def order(w: Draft, hero: str) -> list[Fighter]:
    """Quickest first. The hero's side wins ties."""
    return sorted((*side(w, hero, True), *side(w, hero, False)), key=lambda one: -one.initiative)


def is_fighting(w: Draft, who: str, against: str) -> bool:
    return any(one.id == who for one in opponents(w, against))


def is_hostile(w: Draft, who: str, toward: str) -> bool:
    lasting = w.rules.fights.temper_minutes
    if is_fighting(w, who, toward) or marks.has(w, who, "angry", toward, within=lasting):
        return True
    return (actors.definition(w, who).temper == "hostile" or marks.has(w, who, "outlaw")) and not (
        marks.has(w, who, "calm", toward, within=lasting) or marks.has(w, who, "cowed", toward)
    )


def threats(w: Draft, actor: str) -> list[Actor]:
    return [other for other in actors.company(w, actor) if is_hostile(w, other.id, actor)]


def is_at_mercy(w: Draft, who: str, of: str) -> bool:
    if not w.get(Actor, who).conscious:
        return not (actors.is_follower(w, who) and w.get(Actor, who).alive)
    return marks.has(w, who, "cowed", of) and not is_hostile(w, who, of)


def check_peace(w: Draft, actor: str) -> Refusal | None:
    fighting = foes(w, actor)
    return Refusal("in_fight", fighting[0].id) if fighting else None


def shocks(w: Draft, actor: str) -> list[str]:
    """What is telling on their nerve."""
    me, body = w.find(Fighter, actor), w.get(Actor, actor)
    fallen = [
        one.id
        for one in (w.where(Fighter, "fight", me.fight) if me else ())
        if me and one.ally == me.ally and not w.get(Actor, one.id).conscious
    ]
    tests = {
        "badly_hurt": 3 * body.hp <= body.max_hp,
        "losses": bool(fallen) and len(fallen) > len(comrades(w, actor)),
        "leaderless": any(actors.has_trait(w, one, "leader") for one in fallen),
        "shaken": afflictions.first(w, actor, lambda condition: condition.shakes) is not None,
    }
    return [name for name, holds in tests.items() if holds]


def anger(w: Draft, who: str, toward: str) -> None:
    marks.put(w, who, "angry", toward)


def calm(w: Draft, who: str, toward: str, *, for_good: bool = False) -> None:
    marks.clear(w, who, "angry", toward)
    marks.put(w, who, "cowed" if for_good else "calm", toward)
    leave(w, who)


def join(w: Draft, who: str, hero: str, *, ally: bool) -> bool:
    """Rolls their initiative. Says whether they are new to the fight."""
    if w.find(Fighter, who):
        return False
    quickness = skills.modifier(w, who, "acrobatics") + prowess.edge(w, who).initiative
    w.put(Fighter(who, hero, ally, dice.die(w, 20, "initiative", who) + quickness))
    return True


def leave(w: Draft, who: str) -> None:
    """A hero goes on bleeding and burning. Everyone else is left to see to themselves."""
    w.delete(Fighter, who)
    w.delete(Windup, who)
    if actors.is_hero(w, who):
        afflictions.lift(w, who, lambda condition: not condition.harm)
    else:
        afflictions.clear(w, who)
        actors.set_hidden(w, who, False)
        prowess.refresh(w, who)


def bolt(w: Draft, who: str, cause: str | None = None) -> None:
    """Someone with a name runs to the next place, and comes home later. The nameless are gone."""
    record(w, "Bolted", who, cause=cause)
    marks.put(w, who, "fled", actors.place(w, who))
    leave(w, who)
    exits = w.place(actors.place(w, who)).exits
    ways = [place for place, way in exits.items() if way.when == When() and not way.secret]
    if w.get(Actor, who).name[:1].isupper() and ways:
        actors.visit(w, who, ways[0])
    else:
        actors.move(w, who, "", for_good=True)
