"""A scene with a stranger and common things at hand, for routing a line that comes with no world."""

from endless_gm.schema.commands import Ref
from endless_gm.schema.module import Module
from endless_gm.schema.routing import Referent, Surroundings, Where
from endless_gm.schema.view import Noun

_THINGS: tuple[tuple[Where, str, str], ...] = (
    ("carried", "sword blade weapon", "weapon slot:hand priced"),
    ("carried", "dagger knife", "weapon slot:hand priced"),
    ("carried", "bow", "shoots slot:ranged priced"),
    ("carried", "shield", "slot:off_hand priced"),
    ("carried", "cloak", "slot:body priced"),
    ("carried", "rope", "priced aids:climb"),
    ("carried", "torch lantern lamp", "use:light priced"),
    ("carried", "bread food rations", "use:eat heals priced"),
    ("carried", "potion", "use:drink heals cures priced"),
    ("carried", "key", ""),
    ("ground", "book", "readable"),
    ("stock", "ale beer", "use:drink priced"),
    ("feature", "door gate", "feat:force feat:pick tool:key tool:hands"),
    ("feature", "chest box", "feat:force feat:pick hides"),
    ("feature", "wall tree", "feat:climb"),
    ("feature", "river", "feat:swim"),
)
_WAYS = ("north", "south", "east", "west", "up", "down", "in", "out")
_PERSON = ("stranger", "guard", "merchant", "innkeeper")


def scene(module: Module) -> Surroundings:
    def made(ref: Ref, where: Where, names: tuple[str, ...], traits: str, link: str = "") -> Referent:
        noun = Noun(names[0], ref.id, pronouns="they" if ref.kind == "actor" else "it")
        return Referent(ref, (ref.kind, ref.id), where, noun, names, "", frozenset(traits.split()), link)

    referents = [
        made(Ref("actor", "hero"), "hero", ("hero",), "alive awake"),
        made(Ref("actor", "stranger"), "present", _PERSON, "alive awake speaks merchant laden in_reach"),
        made(Ref("place", "here"), "here", ("here",), "local"),
        *(made(Ref("place", way), "exit", (f"{way} road",), f"way:{way}") for way in _WAYS),
    ]
    for key, one in module.abilities.items():
        traits = " ".join(["known", *["friendly"] * one.friendly, *["spell"] * one.spell])
        referents.append(made(Ref("ability", key), "ability", (one.name,), traits))
    for where, names, traits in _THINGS:
        ref = Ref("feature" if where == "feature" else "item", names.split()[0])
        referents.append(made(ref, where, tuple(names.split()), traits, "stranger" * (where == "stock")))
    return Surroundings(
        tuple(referents), {}, (), False, "south", 480, 100, tags=("indoors", "outdoors", "inn", "street")
    )
