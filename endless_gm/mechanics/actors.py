"""Actors: making them, finding them and moving them."""

from dataclasses import replace

from endless_gm.mechanics import inventory, marks
from endless_gm.schema.commands import Ref, Refusal
from endless_gm.schema.people import ActorDef, Pronouns
from endless_gm.schema.records import Actor, Follower, Hero, Unseen
from endless_gm.schema.society import Trait
from endless_gm.world import clock, dice
from endless_gm.world.draft import Draft, derived


def hero(w: Draft) -> str:
    return w.all(Hero)[0].id


def untried_heroes(w: Draft) -> list[str]:
    """Those who could take up the story. Once all have died in it, any of them may have a namesake."""
    return [key for key in w.module.heroes if not w.where(Actor, "definition", key)] or list(w.module.heroes)


@derived(Hero)
def is_hero(w: Draft, actor: str) -> bool:
    return w.find(Hero, actor) is not None


@derived()  # what an actor was made from never changes
def definition(w: Draft, actor: str) -> ActorDef:
    return w.module.actors[w.get(Actor, actor).definition]


def place(w: Draft, actor: str) -> str:
    return w.get(Actor, actor).place


def came_from(w: Draft, hero: str) -> str:
    return w.get(Hero, hero).came_from


def around(w: Draft, actor: str) -> list[Actor]:
    """Everyone else in the same place, corpses included."""
    return [other for other in w.where(Actor, "place", place(w, actor)) if other.id != actor]


def company(w: Draft, actor: str) -> list[Actor]:
    """Those of them who are awake."""
    return [other for other in around(w, actor) if other.conscious]


def followers(w: Draft, leader: str) -> list[Actor]:
    return [one for row in w.where(Follower, "leader", leader) if (one := w.get(Actor, row.id)).alive]


def is_follower(w: Draft, actor: str) -> bool:
    return w.find(Follower, actor) is not None


def can_harvest(w: Draft, body: str) -> bool:
    return (
        not w.get(Actor, body).alive
        and bool(definition(w, body).harvest)
        and not marks.has(w, body, "harvested")
    )


def is_at_heel(w: Draft, actor: str) -> bool:
    follower = w.find(Follower, actor)
    return follower is not None and follower.heel


def personality(w: Draft, actor: str) -> tuple[str, ...]:
    return definition(w, actor).personality or w.get(Actor, actor).personality


def traits(w: Draft, actor: str) -> list[Trait]:
    return [w.rules.people.traits[key] for key in personality(w, actor)]


def stat(w: Draft, actor: str, key: str) -> int:
    variance = w.get(Actor, actor).variance
    return definition(w, actor).stats.get(key, 0) + (
        variance[list(w.rules.stats).index(key)] if variance else 0
    )


def has_trait(w: Draft, actor: str, trait: str) -> bool:
    return trait in definition(w, actor).traits


def speaks(w: Draft, actor: str) -> bool:
    return definition(w, actor).persona is not None


def check_at_hand(w: Draft, actor: str, other: str) -> Refusal | None:
    """Whether `other` is here and alive."""
    if other == actor:
        return Refusal("yourself")
    if not w.get(Actor, other).alive and place(w, other) in (place(w, actor), ""):
        return Refusal("already_dead", other)
    if place(w, other) != place(w, actor):
        home = place(w, other) if definition(w, other).routine else w.get(Actor, other).home
        if home and home != place(w, actor) and w.place(home).known:
            return Refusal("not_here.known", other, subject=Ref("place", home))
        return Refusal("not_here", other)
    return None


def check_awake(w: Draft, actor: str, other: str) -> Refusal | None:
    return check_at_hand(w, actor, other) or (
        None if w.get(Actor, other).conscious else Refusal("senseless", other)
    )


def check_listening(w: Draft, actor: str, other: str) -> Refusal | None:
    return check_awake(w, actor, other) or (None if speaks(w, other) else Refusal("cannot_speak", other))


def spawn(w: Draft, definition_id: str, where: str, name: str | None = None, *, key: str = "") -> str:
    made = w.module.actors[definition_id]
    pronouns = _pronouns_for(w, name, made.pronouns) if name else made.pronouns
    key, spread = key or w.new_id("a"), made.variance

    def varied(purpose: str, most: int) -> int:
        return dice.fixed(w, 2 * most + 1, "variance", key, purpose) - most

    hp = max(1, made.hp + varied("hp", 2 * spread))
    drawn = sorted(w.rules.people.traits, key=lambda trait: dice.fixed(w, 10**6, "trait", key, trait))
    actor = w.put(
        Actor(
            key,
            definition_id,
            name or made.name,
            pronouns,
            where,
            where,
            hp,
            hp,
            made.coins,
            variance=tuple(varied(stat, spread) for stat in w.rules.stats) if spread else (),
            personality=_compatible(w, drawn) if spread and made.persona and not made.personality else (),
        )
    )
    for item in made.equipped:
        inventory.create(w, item, actor.id, state="equipped")
    for item in made.items:
        inventory.create(w, item, actor.id)
    for item, count in made.stacks.items():
        inventory.create(w, item, actor.id, count)
    for item, count in made.sells.items():
        inventory.create(w, item, actor.id, count, "stock")
    if made.follower and made.follower != definition_id:
        w.put(Follower(spawn(w, made.follower, where), actor.id))
    return actor.id


def _compatible(w: Draft, drawn: list[str]) -> tuple[str, ...]:
    """The first trait, and the next that does not pull against it."""
    first, traits = drawn[0], w.rules.people.traits

    def clashes(other: str) -> bool:
        one, two = traits[first], traits[other]
        return bool(one.law and two.law) or one.gossip * two.gossip < 0 or one.temper * two.temper < 0

    return (first, *[other for other in drawn[1:] if not clashes(other)][:1])


def _pronouns_for(w: Draft, name: str, default: Pronouns) -> Pronouns:
    options: tuple[Pronouns, ...] = ("she", "he")
    given = set(name.split())
    return next((one for one in options if given & set(w.module.words.get(f"names_{one}", ()))), default)


def move(w: Draft, actor: str, to: str, *, for_good: bool = False) -> None:
    before = w.get(Actor, actor)
    w.put(replace(before, place=to, home=to if for_good else before.home))
    if played := w.find(Hero, actor):
        w.put(replace(played, came_from=before.place))
    for follower in followers(w, actor):
        if follower.place == before.place and not w.get(Follower, follower.id).waiting:
            w.put(replace(follower, place=to, home=follower.home if speaks(w, follower.id) else to))


def make_hero(w: Draft, actor: str) -> None:
    """Whoever was played before is played no more, and if they are dead their followers go over to the new hero."""
    for played in w.all(Hero):
        w.delete(Hero, played.id)
        for follower in () if w.get(Actor, played.id).alive else followers(w, played.id):
            w.put(Follower(follower.id, actor))
            move(w, follower.id, place(w, actor), for_good=True)
    w.put(Hero(actor))


def is_hidden(w: Draft, actor: str) -> bool:
    return w.find(Unseen, actor) is not None


def set_hidden(w: Draft, actor: str, hidden: bool) -> None:
    if hidden:
        w.put(Unseen(actor))
    else:
        w.delete(Unseen, actor)


def visit(w: Draft, actor: str, where: str) -> None:
    """Moves them for a while, after which they go home."""
    move(w, actor, where)
    clock.schedule(w, "go_home", actor, w.rules.minutes["visit"])
