"""Actors: making them, finding them and moving them."""

from dataclasses import replace

from endless_gm.mechanics import inventory
from endless_gm.schema.commands import Ref, Refusal
from endless_gm.schema.definitions import ActorDef, Pronouns
from endless_gm.schema.records import Actor, Hero
from endless_gm.world import clock
from endless_gm.world.draft import Draft


def hero(w: Draft) -> str:
    return w.all(Hero)[0].id


def is_hero(w: Draft, actor: str) -> bool:
    return w.find(Hero, actor) is not None


def definition(w: Draft, actor: str) -> ActorDef:
    return w.module.actors[w.get(Actor, actor).definition]


def place(w: Draft, actor: str) -> str:
    return w.get(Actor, actor).place


def around(w: Draft, actor: str) -> list[Actor]:
    """Everyone else in the same place, corpses included."""
    return [other for other in w.where(Actor, "place", place(w, actor)) if other.id != actor]


def company(w: Draft, actor: str) -> list[Actor]:
    return [other for other in around(w, actor) if other.alive]


def speaks(w: Draft, actor: str) -> bool:
    return definition(w, actor).persona is not None


def check_at_hand(w: Draft, actor: str, other: str) -> Refusal | None:
    """Whether `other` is here and alive."""
    if other == actor:
        return Refusal("yourself")
    if place(w, other) != place(w, actor):
        home = w.get(Actor, other).home
        if home and home != place(w, actor) and w.module.places[home].known:
            return Refusal("not_here.known", other, subject=Ref("place", home))
        return Refusal("not_here", other)
    return None if w.get(Actor, other).alive else Refusal("already_dead", other)


def check_listening(w: Draft, actor: str, other: str) -> Refusal | None:
    return check_at_hand(w, actor, other) or (None if speaks(w, other) else Refusal("cannot_speak", other))


def spawn(w: Draft, definition_id: str, where: str, name: str | None = None) -> str:
    made = w.module.actors[definition_id]
    pronouns = _pronouns_for(w, name, made.pronouns) if name else made.pronouns
    actor = w.put(
        Actor(
            w.new_id("a"),
            definition_id,
            name or made.name,
            pronouns,
            where,
            where,
            made.hp,
            made.hp,
            made.coins,
        )
    )
    for item in made.equipped:
        inventory.create(w, item, actor.id, state="equipped")
    for item in made.items:
        inventory.create(w, item, actor.id)
    for item, count in made.sells.items():
        inventory.create(w, item, actor.id, count, "stock")
    return actor.id


def _pronouns_for(w: Draft, name: str, default: Pronouns) -> Pronouns:
    options: tuple[Pronouns, ...] = ("she", "he")
    given = set(name.split())
    return next((one for one in options if given & set(w.module.words.get(f"names_{one}", ()))), default)


def move(w: Draft, actor: str, to: str, *, for_good: bool = False) -> None:
    before = w.get(Actor, actor)
    w.put(replace(before, place=to, home=to if for_good else before.home))
    if played := w.find(Hero, actor):
        w.put(replace(played, came_from=before.place))


def make_hero(w: Draft, actor: str) -> None:
    w.put(Hero(actor))


def is_hidden(w: Draft, actor: str) -> bool:
    played = w.find(Hero, actor)
    return played is not None and played.hidden


def set_hidden(w: Draft, actor: str, hidden: bool) -> None:
    if played := w.find(Hero, actor):
        w.put(replace(played, hidden=hidden))


def visit(w: Draft, actor: str, where: str) -> None:
    """Moves them for a while, after which they go home."""
    move(w, actor, where)
    clock.schedule(w, "go_home", actor, w.rules.minutes["visit"])
