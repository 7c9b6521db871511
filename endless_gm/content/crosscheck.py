"""Checks that every id in a module points at something."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from pydantic import BaseModel
from rapidfuzz import process

from endless_gm.schema.combat import Ability, Calling, Condition, Dying, Edge, Fights
from endless_gm.schema.definitions import (
    Feature,
    ItemDef,
    LoreDef,
    PlaceDef,
    Spoil,
    Then,
    Trap,
    Version,
    When,
)
from endless_gm.schema.dungeons import Dungeon, Lock
from endless_gm.schema.economy import Economy, PlightDef, Signal, Task
from endless_gm.schema.improvising import EffectDef
from endless_gm.schema.interview import Aim, Background, Flaw, Interview, Strength, Veil
from endless_gm.schema.land import Biome, Folk, Land, TownDef, Windfall
from endless_gm.schema.meters import Meter, Stage
from endless_gm.schema.module import Module, Start
from endless_gm.schema.people import ActorDef, Goal, Persona, Secret, Topic
from endless_gm.schema.ruleset import Category, Skill
from endless_gm.schema.society import Faction, Past, Rank, Stop
from endless_gm.schema.troubles import TroubleDef, Way, Worse

# The engine itself puts fighters in these.
_NEEDED_CONDITIONS = ("guarding", "poised", "rushed", "surprised")

# For each kind of definition: its fields that hold ids, and what they are ids of.
_POINTERS: dict[type[BaseModel], dict[str, str]] = {
    Start: {"hero": "actor", "place": "place", "others": "actor"},
    When: {
        "flags": "flag", "not_flags": "flag", "at": "place", "holds": "item", "present": "actor",
        "alive": "actor", "beaten": "actor", "cleared": "place", "open": "quest", "done": "quest",
        "troubled": "trouble", "meters": "meter", "meters_below": "meter",
    },
    Then: {
        "bring": "actor", "spawn": "actor", "items": "item", "regard": "actor", "reveal": "place", "open": "quest",
        "notes": "quest", "finish": "quest", "fail": "quest", "anger": "actor", "send": "actor", "go": "place",
        "start": "trouble", "stop": "trouble", "fortunes": "place", "works": "place", "meters": "meter",
    },
    PlaceDef: {
        "exits": "place", "items": "item", "hidden": "item", "creatures": "actor", "keeper": "actor", "crowd": "actor",
        "leaves": "sign", "town": "town", "works": "kind of works", "staff": "actor",
    },
    Persona: {"wants": "item", "life": "small-talk subject"},
    Goal: {"item": "item"},
    Stop: {"at": "place"},
    Version: {"known_by": "actor or tag"},
    Faction: {"relations": "faction", "overcome": "actor or tag", "gifts": "item", "quests": "quest"},
    Rank: {"gift": "item"},
    Past: {"deed": "deed"},
    Feature: {"hides": "item", "feats": "feat", "uses": "tool", "loot": "loot table"},
    ItemDef: {"category": "category", "aura": "aura"},
    ActorDef: {
        "place": "place", "stats": "stat", "skills": "skill", "items": "item", "stacks": "item", "equipped": "item",
        "sells": "item", "type": "damage type", "resists": "damage type", "weak": "damage type",
        "immune": "condition", "abilities": "ability", "tactic": "tactic", "loot": "loot table", "harvest": "item",
        "calling": "calling", "perks": "perk", "follower": "actor", "personality": "trait", "faction": "faction",
        "ties": "actor",
    },
    Trap: {"type": "damage type", "inflicts": "condition", "salvage": "item"},
    Spoil: {"one_of": "item", "auras": "aura"},
    Dungeon: {"beside": "place", "loot": "loot table"},
    Lock: {"key": "item"},
    Ability: {
        "skill": "skill", "type": "damage type", "inflicts": "condition", "grants": "condition", "summons": "actor",
    },
    Calling: {"skill": "skill", "abilities": "ability", "perks": "perk", "trains": "skill"},
    Condition: {"type": "damage type"},
    Edge: {"resists": "damage type"},
    Dying: {"jail": "place"},
    Secret: {"proof": "item"},
    LoreDef: {"about": "subject", "known_by": "actor or tag"},
    TownDef: {"centre": "place", "roads": "town", "troubles": "trouble"},
    Economy: {"goods": "item"},
    Task: {
        "at": "workplace", "actor": "actor", "aim": "aim", "skill": "skill", "seasons": "season", "needs": "good",
        "yields": "good", "tool": "good", "leaves": "plight", "broken_by": "weather or plight", "traits": "trait",
    },
    PlightDef: {"scores": "task", "from_gifts": "category"},
    Signal: {"percent": "market or category"},
    TroubleDef: {
        "seasons": "season", "weather": "weather or plight", "during": "trouble", "town": "town", "site": "site",
        "good": "good", "asker": "actor or trade", "culprit": "actor or trade", "foes": "actor", "signal": "signal",
        "spoils": "good", "plight": "plight",
    },
    Worse: {"becomes": "trouble"},
    Way: {"needs": "item or market", "brings": "good", "skill": "skill"},
    Folk: {"actors": "actor", "wanderer": "actor"},
    Windfall: {"item": "item"},
    Land: {"always": "lot", "dungeons": "dungeon"},
    Biome: {"lots": "lot"},
    EffectDef: {"skill": "skill", "inflicts": "condition", "grants": "condition"},
    Interview: {"known": "actor"},
    Background: {"like": "actor", "skill": "skill", "kit": "item"},
    Aim: {"at": "place", "who": "actor"},
    Strength: {"stat": "stat", "skill": "skill", "perk": "perk"},
    Flaw: {"skill": "skill", "moments": "place"},
    Veil: {"swaps": "actor", "troubles": "trouble"},
    Meter: {"places": "site", "weather": "weather or plight", "uses": "category", "shields": "category"},
    Stage: {"skills": "skill"},
    Skill: {"stat": "stat"},
    Category: {
        "skill": "skill", "aids": "feat", "type": "damage type", "ammo": "category", "critical": "condition",
        "cures": "condition", "ability": "ability",
    },
    Fights: {"defence_stat": "stat", "unarmed_type": "damage type", "abilities": "ability"},
}  # fmt: skip


def _walk(value: object, path: str) -> Iterator[tuple[str, BaseModel]]:
    inners: Iterable[tuple[object, object]] = ()
    if isinstance(value, BaseModel):
        yield path, value
        inners = vars(value).items()
    elif isinstance(value, tuple) and not (value and isinstance(value[0], str)):
        inners = enumerate(value)
    elif isinstance(value, dict):
        inners = value.items()
    for key, inner in inners:
        if inner and not isinstance(inner, str | int):
            yield from _walk(inner, f"{path}.{key}".lstrip("."))


def _pointers(
    module: Module, parts: Sequence[tuple[str, BaseModel]]
) -> Iterator[tuple[str, str, Iterable[str]]]:
    for path, one in parts:
        for name, kind in _POINTERS.get(type(one), {}).items():
            value = getattr(one, name) or ()
            yield f"{path}.{name}", kind, [value] if isinstance(value, str) else value
        if isinstance(one, Then):
            yield f"{path}.send", "place", one.send.values()
            yield f"{path}.works", "kind of works", [kind for sizes in one.works.values() for kind in sizes]
        if isinstance(one, Dungeon):
            for name, groups in (("encounters", one.encounters), ("climaxes", one.climaxes)):
                yield f"{path}.{name}", "actor", [actor for group in groups for actor in group]
    yield "rules.fights.conditions", "condition", _NEEDED_CONDITIONS
    yield "rules.feats", "skill", module.rules.feats.values()


def faults(module: Module) -> list[str]:
    rules, parts = module.rules, list(_walk(module, ""))
    world, markets = rules.world, {one.market for one in rules.categories.values() if one.market}
    tags = {tag for _, one in parts if isinstance(one, PlaceDef) for tag in one.tags}
    known: dict[str, Collection[str]] = {
        "meter": rules.meters,
        "town": module.towns,
        "trouble": module.troubles,
        "dungeon": module.dungeons,
        "lot": module.land.lots if module.land else (),
        "kind of works": world.works,
        "workplace": {"home", *world.works},
        "site": {"centre", "road", *world.works, *module.places, *tags},
        "aim": world.aims,
        "season": world.seasons,
        "good": world.goods,
        "task": world.tasks,
        "plight": world.plights,
        "signal": world.signals,
        "weather or plight": {
            *world.plights,
            *(kind for one in world.seasons.values() for kind in one.weather),
        },
        "market or category": {*markets, *rules.categories},
        "item or market": {*markets, *module.items},
        "actor or trade": {"anyone", *module.actors, *world.tasks},
        "actor": module.actors,
        "place": module.places,
        "item": module.items,
        "quest": module.quests,
        "flag": {flag for _, one in parts if isinstance(one, Then) for flag in one.flags},
        "tool": {"hands", *module.items},
        "subject": {*module.actors, *module.places, *module.items},
        "actor or tag": {
            *module.actors,
            *module.factions,
            *(tag for actor in module.actors.values() for tag in actor.tags),
        },
        "feat": rules.feats,
        "stat": rules.stats,
        "skill": rules.skills,
        "category": rules.categories,
        "aura": rules.auras,
        "damage type": rules.fights.damage_types,
        "condition": rules.fights.conditions,
        "tactic": rules.fights.tactics,
        "ability": module.abilities,
        "perk": module.perks,
        "trait": rules.people.traits,
        "sign": rules.people.signs,
        "deed": rules.people.deeds,
        "faction": module.factions,
        "small-talk subject": module.small_talk,
        "calling": module.callings,
        "loot table": module.loot,
    }
    found = [
        f"{path}: there is no {kind} {key!r}{_nearest(key, known[kind])}"
        for path, kind, keys in _pointers(module, parts)
        for key in keys
        if key not in known[kind]
    ]
    for key, place in module.places.items():
        found += [
            f"places.{key}.exits.{to}.door: this place has no feature {way.door!r}{_nearest(way.door, place.features)}"
            for to, way in place.exits.items()
            if way.door and way.door not in place.features
        ]
    found += [
        f"{path}.then: talk alone cannot give items or coins, or finish a quest. Use `wants` or a happening."
        for path, one in parts
        if isinstance(one, Topic) and (one.then.items or one.then.coins or one.then.finish)
    ]
    for key, dungeon in module.dungeons.items():
        if not dungeon.size[0] <= dungeon.size[1] <= len(dungeon.chambers):
            found.append(
                f"dungeons.{key}.size: give the fewest chambers, then the most, "
                f"and no more than the {len(dungeon.chambers)} that it lists."
            )
    return found


def _nearest(key: str, known: Collection[str]) -> str:
    match = process.extractOne(key, sorted(known), score_cutoff=70)
    return f"; did you mean {match[0]!r}?" if match else "."
