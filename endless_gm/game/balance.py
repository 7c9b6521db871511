"""The balance benchmark: the shipped encounters, fought by the real engine with no prose and no save."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean

from endless_gm.engine.resolve import play
from endless_gm.mechanics import actors, danger, fights, growth, inventory
from endless_gm.rules.combat import tactics
from endless_gm.schema import commands as c
from endless_gm.schema.definitions import Exit, PlaceDef
from endless_gm.schema.module import Module
from endless_gm.schema.records import Actor
from endless_gm.world.draft import Draft
from endless_gm.world.store import World

GRADES = ("easy", "fair", "hard", "deadly")
LEVELS = (1, 2, 3, 4)
_COMPARED = ("fair", "hard")  # the grades that are also fought with attacks alone
_LONGEST = 30  # rounds; a longer fight counts as lost

Group = tuple[str, ...]
Policy = Callable[[Draft, str], c.Command]


@dataclass(frozen=True)
class Result:
    won: bool
    rounds: int


def encounters(module: Module) -> list[Group]:
    """Each shipped group, and the same with one fewer, one more and two more of its last member."""
    shipped = [place.creatures for place in module.places.values()]
    shipped += [group for one in module.dungeons.values() for group in (*one.encounters, *one.climaxes)]
    hostile = [
        group for group in shipped if group and all(module.actors[one].temper == "hostile" for one in group)
    ]
    sized = [group[:-1] + group[-1:] * count for group in hostile for count in range(4)]
    leaders = {key for key, one in module.actors.items() if "leader" in one.traits}
    return sorted({group for group in sized if group and sum(one in leaders for one in group) < 2})


def arena(module: Module) -> Module:
    """The same rules, with nothing in the world but a lit room to walk into."""
    places = {
        key: PlaceDef(name=key, description=key, exits={other: Exit()})
        for key, other in (("gate", "ring"), ("ring", "gate"))
    }
    cast = {key: one.model_copy(update={"place": None}) for key, one in module.actors.items()}
    start = module.start.model_copy(update={"place": "gate"})
    bare = {"places": places, "actors": cast, "happenings": {}, "start": start, "towns": {}, "folk": None}
    return module.model_copy(update=bare)


def stage(module: Module, hero: str, level: int, group: Group) -> tuple[World, str]:
    """The world just before the fight, and its grade. The hero has starting gear, and no remedies."""
    world = World(module, 0)
    w = Draft(world)
    play(w, [c.Begin(hero)])
    me = actors.hero(w)
    for item in inventory.held(w, me):
        if inventory.category(w, item.definition).heal:
            inventory.destroy(w, item.id, item.count)
    for _ in range(1, level):
        growth.level_up(w, me)
        for lesson in list(growth.lessons(w, me))[:1]:
            growth.learn(w, me, lesson)
    grade = danger.grade(w, me, [actors.spawn(w, one, "ring") for one in group])
    world.apply(w.changes())
    return world, grade


def attack_only(w: Draft, hero: str) -> c.Command:
    """The best plain blow at the best target."""
    for command in (one.command for one in tactics.choices(w, hero, spending=False)):
        ability = w.module.abilities[command.ability] if isinstance(command, c.Invoke) else None
        if isinstance(command, c.Attack) or (ability and ability.is_plain_blow):
            return command
    return c.Rest()


def tactical(w: Draft, hero: str) -> c.Command:
    """Chooses as any other fighter does."""
    return (tactics.steps(w, hero) or tactics.choices(w, hero))[0].command


POLICIES: dict[str, Policy] = {"tactical": tactical, "attack_only": attack_only}


def fight(world: World, seed: int, policy: Policy) -> Result:
    """It is lost as soon as the hero falls, though in play an ally or a death save might still turn it."""
    world.seed = seed
    w = Draft(world)
    hero, rounds = actors.hero(w), 0
    play(w, [c.Travel("ring")])
    while fights.foes(w, hero) and w.get(Actor, hero).conscious and rounds < _LONGEST:
        w.facts, w.menus = [], []
        command = policy(w, hero)
        play(w, [command])
        rounds += not (isinstance(command, c.Move) and command.hasty)
        if any(fact.type == "Downed" for fact in w.facts):
            return Result(False, rounds)
    return Result(w.get(Actor, hero).conscious and not fights.foes(w, hero), rounds)


def measure(module: Module, hero: str, grade: str, count: int) -> dict[str, object]:
    """Both policies meet the same fights with the same seeds."""
    ring = arena(module)
    staged = [
        world
        for world, graded in (
            stage(ring, hero, level, group) for group in encounters(module) for level in LEVELS
        )
        if graded == grade
    ]
    row: dict[str, object] = {
        "hero": hero,
        "build": module.actors[hero].role,
        "danger": grade,
        "matchups": len(staged),
    }
    policies = POLICIES if grade in _COMPARED else {"tactical": tactical}
    for name, policy in policies.items() if staged else ():
        results = [fight(staged[seed * len(staged) // count], seed, policy) for seed in range(count)]
        won = [one.rounds for one in results if one.won]
        row[name] = {
            "won_percent": round(100 * len(won) / count, 1),
            "mean_rounds": round(fmean(one.rounds for one in results), 1),
        }
    return row
