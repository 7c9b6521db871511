"""How a fight begins and ends: who joins, where they stand, and who is caught off guard."""

from collections.abc import Sequence

from endless_gm.mechanics import actors, fights, health, marks, positions, prowess, skills
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.facts import Fact
from endless_gm.schema.records import Actor, Career, Fighter, Item, Readied
from endless_gm.world.draft import Draft, derived

_PASSIVE = 10


@derived(Item, Career)
def prefers_range(w: Draft, actor: str) -> bool:
    free = (w.module.abilities[key] for key in prowess.abilities(w, actor))
    return (
        prowess.shooter(w, actor) is not None
        or prowess.in_hand(w, actor).range == "ranged"
        or any(one.range == "ranged" and one.is_plain_blow for one in free)
    )


def enlist(w: Draft, hero: str, newcomers: Sequence[str], *, ally: bool = False) -> None:
    """Shooters go to the back and long weapons to the second rank, if there is anyone to stand in front."""
    if fights.join(w, hero, hero, ally=True):
        marks.clear(w, hero, "called_order")
    joined = [one for one in newcomers if fights.join(w, one, hero, ally=ally)]
    _take_posts(w, hero, joined, ally)


def _take_posts(w: Draft, hero: str, joined: Sequence[str], ally: bool) -> None:
    if any(
        prowess.in_hand(w, one.id).range == "melee" and not prefers_range(w, one.id)
        for one in positions.line(w, hero, ally, "front")
    ):
        for one in joined:
            if prefers_range(w, one) or prowess.in_hand(w, one).range == "reach":
                positions.place(w, one, "rear", far=prefers_range(w, one))


def square_up(w: Draft, hero: str, *, arrived: bool = False) -> list[str]:
    """Whoever means the hero harm, and knows where they are, joins in. Returns any who spring an ambush."""
    if not w.get(Actor, hero).conscious or (actors.is_hidden(w, hero) and not fights.foes(w, hero)):
        return []
    newcomers = [one for one in fights.threats(w, hero) if not fights.is_fighting(w, one.id, hero)]
    fresh = not fights.foes(w, hero)
    if fresh and not newcomers:
        return []
    for one in newcomers:
        if w.find(Fighter, one.id):
            fights.leave(w, one.id)  # an ally has turned
    if newcomers:
        enlist(w, hero, [one.id for one in newcomers])
    ambushers = _menace(w, hero, newcomers, arrived=arrived)
    _call_allies(w, hero, fresh=fresh)
    if arrived and fresh:
        _stand_off(w, hero, ambushers)
    positions.settle(w, hero)
    if marks.first(w, hero, "called_order"):
        record(w, "FightBegan", hero, *(one.id for one in fights.order(w, hero)))
    return ambushers


def _menace(w: Draft, hero: str, newcomers: Sequence[Actor], *, arrived: bool) -> list[str]:
    ambushers, announced = [], set()
    for one in newcomers:
        if arrived and actors.has_trait(w, one.id, "lurks"):
            actors.set_hidden(w, one.id, True)
            roll = skills.roll(w, hero, "notice", _PASSIVE + skills.modifier(w, one.id, "stealth"))
            record(w, "Menaced", one.id, hero, tags=("unseen" if roll.won else "ambush",), roll=roll)
            ambushers += [] if roll.won else [one.id]
        else:
            record(w, "Menaced", one.id, hero, tags=("also",) if one.definition in announced else ())
            announced.add(one.definition)
    return ambushers


def _call_allies(w: Draft, hero: str, *, fresh: bool) -> None:
    """Followers always come, and the law comes against anything that is hostile by nature."""
    outlaws = all(actors.definition(w, one.id).temper == "hostile" for one in fights.foes(w, hero))
    willing = [
        one.id
        for one in actors.company(w, hero)
        if not w.find(Fighter, one.id)
        and (actors.is_follower(w, one.id) or (outlaws and actors.definition(w, one.id).temper == "lawful"))
    ]
    for one in willing:
        enlist(w, hero, [one], ally=True)
        record(w, "Joined", one, hero)
        if actors.is_at_heel(w, one):
            positions.place(w, one, "rear")
    if fresh:
        _take_posts(w, hero, [hero], True)


def _stand_off(w: Draft, hero: str, ambushers: Sequence[str]) -> None:
    """On meeting, lone shooters have the ground between to themselves."""
    for ally in (True, False):
        members = fights.side(w, hero, ally)
        if all(prefers_range(w, one.id) for one in members) and not (ally and ambushers):
            for one in members:
                positions.place(w, one.id, "isolated", far=True)
            for foe in fights.side(w, hero, not ally):
                positions.place(w, foe.id, foe.post, far=True)


def disband(w: Draft, hero: str) -> None:
    if w.find(Fighter, hero):
        prowess.refresh(w, hero, -(-prowess.most_vigour(w, hero) * w.rules.fights.after_fight_percent // 100))
    for one in w.where(Fighter, "fight", hero):
        fights.leave(w, one.id)
    w.delete(Readied, hero)


def leave_behind(w: Draft, moved: Fact) -> None:
    disband(w, moved.actor)


def see_if_over(w: Draft, fact: Fact) -> None:
    """Reacts to someone's dropping out of the fight."""
    hero = actors.hero(w)
    if fact.actor == hero:
        disband(w, hero)
        return
    fought = w.find(Fighter, hero) is not None
    if fact.place != actors.place(w, hero) or not (fought or fights.is_hostile(w, fact.actor, hero)):
        return
    positions.settle(w, hero)
    if fights.threats(w, hero):
        return
    if fact.type != "Calmed":
        marks.put(w, "cleared", fact.place)
    disband(w, hero)
    if w.get(Actor, hero).conscious and not any(one.type == "FightEnded" for one in w.facts):
        record(w, "FightEnded", hero, tags=(health.state(w.get(Actor, hero)),), cause=fact.id)
