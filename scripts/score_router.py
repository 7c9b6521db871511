"""Scores the router on training/test: intents, confusions and targets, by rules alone and with the classifier."""

from collections import Counter
from pathlib import Path

from endless_gm.content.modules import load_module
from endless_gm.engine.resolve import resolve
from endless_gm.game.story import Story
from endless_gm.intent.router import Context, Router
from endless_gm.perception.surroundings import surroundings
from endless_gm.schema import commands as c
from endless_gm.schema.records import Actor, Item
from endless_gm.schema.routing import Routed
from endless_gm.world.draft import Draft
from endless_gm.world.store import World

TEST = Path(__file__).resolve().parent.parent / "training" / "test"
_SCENES: dict[str, list[c.Command]] = {
    "inn": [c.Grant("rope")],
    "square": [c.Goto("square")],
    "fight": [c.Goto("falls"), c.Set("hp", 99), c.Spawn("wolf"), c.Spawn("bandit"), c.Rest()],
}


def rows(name: str) -> list[list[str]]:
    return [
        line.split("\t") for line in (TEST / name).read_text(encoding="utf-8").splitlines() if line.strip()
    ]


def staged(scene: str) -> World:
    world = Story("fantasy", 1, None).world
    for command in (c.Begin(), *_SCENES[scene]):
        world.apply(resolve(world, [command]).changes)
    for rope in (
        one
        for one in Draft(world).all(Item)
        if (one.definition, one.state) == ("rope", "loose") and scene == "inn"
    ):
        if rope.holder == "a1":
            world.apply(resolve(world, [c.Drop(rope.id)]).changes)
    return world


def targets(w: Draft, routed: Routed) -> set[str]:
    """All that its commands name, or that its question asks about."""
    values = [value for command in routed.commands for value in vars(command).values()]
    values += [one.ref for one in (routed.question.options if routed.question else ())][:1]
    keys = {
        value.id if isinstance(value, c.Ref) else value for value in values if isinstance(value, c.Ref | str)
    }
    made = (w.find(Actor, key) or w.find(Item, key) for key in keys)
    return keys | {one.definition for one in made if one}


def main() -> None:
    module, worlds = load_module("fantasy"), {scene: staged(scene) for scene in _SCENES}
    for learned in (False, True):
        router = Router(module, lambda _: (), learned=learned)
        pairs = [(intent, router.intent(line)) for intent, line in rows("intents.tsv")]
        found = 0
        for scene, _, target, line in (aimed := rows("targets.tsv")):
            w = Draft(worlds[scene])
            found += target in targets(w, router.route(line, Context(), lambda _, w=w: surroundings(w)))  # type: ignore[misc]
        right = sum(wanted == read for wanted, read in pairs)
        confused = Counter(f"{wanted} as {read}" for wanted, read in pairs if wanted != read)
        print("With the classifier" if learned else "Rules alone")
        print(
            f"  intents {right / len(pairs):.1%} of {len(pairs)}; targets {found / len(aimed):.1%} of {len(aimed)}"
        )
        print("  " + ", ".join(f"{name} {count}" for name, count in confused.most_common(8)))


if __name__ == "__main__":
    main()
