"""A scene with a stranger and common things at hand, for routing a line that comes with no world."""

from typing import cast

from endless_gm.schema.commands import Ref
from endless_gm.schema.module import Module
from endless_gm.schema.routing import Referent, Surroundings, Where
from endless_gm.schema.view import Noun

_WAYS = ("north", "south", "east", "west", "up", "down", "in", "out")


def scene(module: Module) -> Surroundings:
    def made(ref: Ref, where: Where, names: tuple[str, ...], traits: str, link: str = "") -> Referent:
        noun = Noun(names[0], ref.id, pronouns="they" if ref.kind == "actor" else "it")
        return Referent(ref, (ref.kind, ref.id), where, noun, names, "", frozenset(traits.split()), link)

    referents = [
        made(Ref("actor", "hero"), "hero", ("hero",), "alive awake"),
        made(
            Ref("actor", "stranger"),
            "present",
            module.words["anywhere.person"],
            "alive awake speaks merchant laden in_reach",
        ),
        made(Ref("place", "here"), "here", ("here",), "local"),
        *(made(Ref("place", way), "exit", (f"{way} road",), f"way:{way}") for way in _WAYS),
    ]
    for key, one in module.abilities.items():
        traits = " ".join(["known", *["friendly"] * one.friendly, *["channelled"] * one.channelled])
        referents.append(made(Ref("ability", key), "ability", (one.name,), traits))
    for thing in module.words["anywhere.things"]:
        place, names, traits = thing.split("/")
        where = cast(Where, place.strip())
        ref = Ref("feature" if where == "feature" else "item", names.split()[0])
        referents.append(made(ref, where, tuple(names.split()), traits, "stranger" * (where == "stock")))
    return Surroundings(
        tuple(referents),
        {},
        (),
        False,
        "south",
        480,
        100,
        tags=("indoors", "outdoors", module.rules.world.lodging, "street"),
    )
