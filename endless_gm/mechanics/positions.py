"""Position without a grid: zone by formation, and what each allows and costs."""

from dataclasses import replace
from typing import Literal

from endless_gm.mechanics import actors, fights
from endless_gm.schema.combat import Range
from endless_gm.schema.records import Actor, Fighter, Post, Unseen
from endless_gm.world.draft import Draft, derived

Zone = Literal["melee", "ranged", "unseen"]
Gap = Literal["unseen", "screened", "far", "behind"]


def zone(w: Draft, fighter: Fighter) -> Zone:
    return "unseen" if actors.is_hidden(w, fighter.id) else "ranged" if fighter.far else "melee"


@derived(Fighter, Actor, Unseen)
def line(w: Draft, fight: str, ally: bool, post: Post) -> tuple[Fighter, ...]:
    """Those of a side who hold this post, in plain sight."""
    return tuple(
        one for one in fights.side(w, fight, ally) if one.post == post and not actors.is_hidden(w, one.id)
    )


def is_screened(w: Draft, one: Fighter) -> bool:
    return one.post == "rear" and bool(line(w, one.fight, one.ally, "front"))


@derived(Fighter, Actor, Unseen)
def is_flanked(w: Draft, one: Fighter) -> bool:
    if one.far or is_screened(w, one):
        return False
    return all(
        any(not foe.far for foe in line(w, one.fight, not one.ally, post)) for post in ("flank", "front")
    )


def pressing(w: Draft, one: Fighter) -> list[Fighter]:
    """The enemies who are at arm's length."""
    if one.far or actors.is_hidden(w, one.id):
        return []
    posts = ("flank",) if is_screened(w, one) else ("front", "flank", "isolated")
    return [foe for foe in fights.opponents(w, one.id) if zone(w, foe) == "melee" and foe.post in posts]


@derived(Fighter, Actor, Unseen)
def gap(w: Draft, actor: str, target: str, reach: Range) -> Gap | None:
    """What keeps a blow from landing: the first two are the target's doing, and the others can be walked."""
    if actors.is_hidden(w, target):
        return "unseen"
    me, them = w.find(Fighter, actor), w.find(Fighter, target)
    if reach == "ranged" or me is None or them is None or me.ally == them.ally:
        return None
    if is_screened(w, them):
        if reach == "melee" and me.post != "flank":
            return "screened"
        return "far" if me.far else None
    if me.far or them.far:
        return "far"
    return "behind" if reach == "melee" and is_screened(w, me) else None


@derived(Fighter, Actor, Unseen)
def modifiers(w: Draft, actor: str, target: str, reach: Range) -> tuple[int, int]:
    """What position adds to the attack, and to the defence against it."""
    me, them, rules = w.find(Fighter, actor), w.find(Fighter, target), w.rules.fights.position
    if me is None or them is None:
        return 0, 0
    shot = reach == "ranged"
    cover = rules.cover if shot and is_screened(w, them) and me.post != "flank" else 0
    openness = rules.flanked * is_flanked(w, them) + rules.isolated * (them.post == "isolated")
    return -rules.crowded if shot and pressing(w, me) else 0, cover - openness


def place(w: Draft, actor: str, post: Post, *, far: bool = False) -> None:
    if (one := w.find(Fighter, actor)) and (one.post, one.far) != (post, far):
        w.put(replace(one, post=post, far=far))


def fall_back(w: Draft, actor: str) -> None:
    """If that leaves nobody in the melee, a gap opens that each enemy must cross for itself."""
    me = w.get(Fighter, actor)
    w.put(replace(me, post="rear", far=True, retreats=me.retreats + 1))
    if all(one.far for one in fights.comrades(w, actor)):
        for foe in fights.opponents(w, actor):
            place(w, foe.id, "rear" if foe.post == "rear" else "front", far=True)
    settle(w, me.fight)


def strike_at(w: Draft, actor: str, target: str) -> None:
    if (me := w.find(Fighter, actor)) and me.target != target:
        w.put(replace(me, target=target))


def settle(w: Draft, fight: str) -> None:
    """With no front there is no rear, and with a front nobody at range is alone."""
    for ally in (True, False):
        if not line(w, fight, ally, "front"):
            for one in fights.side(w, fight, ally):
                if not one.far and (one.post == "rear" or (one.post == "flank" and one.id != fight)):
                    place(w, one.id, "front")
        screen = bool(line(w, fight, ally, "front"))
        for one in fights.side(w, fight, ally):
            if one.far and one.post in ("rear", "isolated"):
                place(w, one.id, "rear" if screen else "isolated", far=True)
