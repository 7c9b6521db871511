"""Checks that every id in a module points at something."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from pydantic import BaseModel

from endless_gm.content.mistakes import Mistake, nearest
from endless_gm.content.pointers import POINTERS
from endless_gm.schema.definitions import (
    PlaceDef,
    Then,
)
from endless_gm.schema.dungeons import Dungeon
from endless_gm.schema.module import Module
from endless_gm.schema.people import Topic

# The engine itself puts fighters in these.
_NEEDED_CONDITIONS = ("guarding", "poised", "rushed", "surprised")


def walk(value: object, path: str) -> Iterator[tuple[str, BaseModel]]:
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
            yield from walk(inner, f"{path}.{key}".lstrip("."))


def _pointers(
    module: Module, parts: Sequence[tuple[str, BaseModel]]
) -> Iterator[tuple[str, str, Iterable[str]]]:
    for path, one in parts:
        for name, kind in POINTERS.get(type(one), {}).items():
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


def faults(module: Module) -> list[Mistake]:
    rules, parts = module.rules, list(walk(module, ""))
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
        Mistake(path, f"there is no {kind} {key!r}{nearest(key, known[kind])}", key)
        for path, kind, keys in _pointers(module, parts)
        for key in keys
        if key not in known[kind]
    ]
    for key, place in module.places.items():
        found += [
            Mistake(
                f"places.{key}.exits.{to}.door",
                f"this place has no feature {way.door!r}{nearest(way.door, place.features)}",
                way.door,
            )
            for to, way in place.exits.items()
            if way.door and way.door not in place.features
        ]
    found += [
        Mistake(
            f"{path}.then",
            "talk alone cannot give items or coins, or finish a quest. Use `wants` or a happening.",
        )
        for path, one in parts
        if isinstance(one, Topic) and (one.then.items or one.then.coins or one.then.finish)
    ]
    found += [
        Mistake(
            f"dungeons.{key}.size",
            f"give the fewest chambers, then the most, and no more than the {len(one.chambers)} that it lists.",
        )
        for key, one in module.dungeons.items()
        if not one.size[0] <= one.size[1] <= len(one.chambers)
    ]
    found += [
        Mistake(f"rules.meters.{key}.stages", "list the stages from the lowest `at` to the highest.")
        for key, one in rules.meters.items()
        if [stage.at for stage in one.stages] != sorted({stage.at for stage in one.stages})
    ]
    return found
