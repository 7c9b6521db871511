"""Checks that every id in a module points at something."""

from collections.abc import Collection, Iterable, Iterator

from pydantic import BaseModel
from rapidfuzz import process

from endless_gm.schema.definitions import (
    ActorDef,
    Feature,
    ItemDef,
    LoreDef,
    Module,
    PlaceDef,
    Secret,
    Start,
    Then,
    When,
)
from endless_gm.schema.ruleset import Category, Fights, Skill

# For each kind of definition: its fields that hold ids, and what they are ids of.
_POINTERS: dict[type[BaseModel], dict[str, str]] = {
    Start: {"hero": "actor", "place": "place"},
    When: {
        "flags": "flag", "not_flags": "flag", "at": "place", "holds": "item", "present": "actor",
        "alive": "actor", "beaten": "actor", "open": "quest", "done": "quest",
    },
    Then: {
        "bring": "actor", "spawn": "actor", "items": "item", "regard": "actor", "reveal": "place", "open": "quest",
        "notes": "quest", "finish": "quest", "fail": "quest", "anger": "actor", "send": "actor", "go": "place",
    },
    PlaceDef: {"exits": "place", "items": "item", "hidden": "item", "creatures": "actor"},
    Feature: {"hides": "item", "feats": "feat", "uses": "tool"},
    ItemDef: {"category": "category", "aura": "aura"},
    ActorDef: {"place": "place", "stats": "stat", "skills": "skill",
               "items": "item", "equipped": "item", "sells": "item"},
    Secret: {"proof": "item"},
    LoreDef: {"about": "subject", "known_by": "actor or tag"},
    Skill: {"stat": "stat"},
    Category: {"skill": "skill", "aids": "feat"},
    Fights: {"defence_stat": "stat"},
}  # fmt: skip


def _walk(value: object, path: str) -> Iterator[tuple[str, BaseModel]]:
    if isinstance(value, BaseModel):
        yield path, value
        value = dict(value)
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _walk(inner, f"{path}.{key}".lstrip("."))


def _pointers(module: Module) -> Iterator[tuple[str, str, Iterable[str]]]:
    for path, one in _walk(module, ""):
        for name, kind in _POINTERS.get(type(one), {}).items():
            value = getattr(one, name) or ()
            yield f"{path}.{name}", kind, [value] if isinstance(value, str) else value
        if isinstance(one, Then):
            yield f"{path}.send", "place", one.send.values()
        if isinstance(one, ActorDef) and one.persona:
            yield f"{path}.persona.wants", "item", one.persona.wants
    yield "rules.feats", "skill", module.rules.feats.values()


def faults(module: Module) -> list[str]:
    rules = module.rules
    known: dict[str, Collection[str]] = {
        "actor": module.actors,
        "place": module.places,
        "item": module.items,
        "quest": module.quests,
        "flag": {flag for _, one in _walk(module, "") if isinstance(one, Then) for flag in one.flags},
        "tool": {"hands", *module.items},
        "subject": {*module.actors, *module.places, *module.items},
        "actor or tag": {*module.actors, *(tag for actor in module.actors.values() for tag in actor.tags)},
        "feat": rules.feats,
        "stat": rules.stats,
        "skill": rules.skills,
        "category": rules.categories,
        "aura": rules.auras,
    }
    found = [
        f"{path}: there is no {kind} {key!r}{_nearest(key, known[kind])}"
        for path, kind, keys in _pointers(module)
        for key in keys
        if key not in known[kind]
    ]
    for key, place in module.places.items():
        found += [
            f"places.{key}.exits.{to}.door: this place has no feature {way.door!r}{_nearest(way.door, place.features)}"
            for to, way in place.exits.items()
            if way.door and way.door not in place.features
        ]
    return found


def _nearest(key: str, known: Collection[str]) -> str:
    match = process.extractOne(key, sorted(known), score_cutoff=70)
    return f"; did you mean {match[0]!r}?" if match else "."
