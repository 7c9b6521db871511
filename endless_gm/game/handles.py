"""The things at hand, by name: what can be done with each, and completing a name that is half typed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from endless_gm.intent import slash
from endless_gm.narration import grammar
from endless_gm.schema.view import Noun, Person, Thing, View
from endless_gm.words import capitalised, fold

Deed = tuple[str, str]  # a label, and the line that does it
_OWN = {
    "equip": ("Equip", "Equip {}"), "stow": ("Put away", "Unequip {}"), "eat": ("Eat", "Eat {}"),
    "drink": ("Drink", "Drink {}"), "apply": ("Use", "Use {}"), "light": ("Light", "Light {}"),
    "douse": ("Put out", "Extinguish {}"),
}  # fmt: skip


@dataclass(frozen=True)
class Handle:
    names: tuple[str, ...]  # the fullest first
    about: str
    deeds: tuple[Deed, ...]
    subject: Person | Thing | None = None


def _of_person(who: Person) -> Handle:
    name, able = grammar.definite(who.noun), bool(who.hp) and not who.hostile
    deeds = {
        ("Talk", f"Talk to {name}"): able and who.speaks,
        ("Trade", f"Ask {name} what is for sale"): able and who.sells,
        ("Look", f"Look at {name}"): True,
        ("Search", f"Search {name}"): not who.hp,
        ("Size up", f"Size up {name}"): who.hostile,
        ("Attack", f"Attack {name}"): bool(who.hp) and (who.hostile or not (who.speaks or who.follows)),
    }
    about = " · ".join(filter(None, [who.role, who.attitude, who.doing]))
    return Handle(
        _names(who.noun), capitalised(about), tuple(deed for deed, fits in deeds.items() if fits), who
    )


def _names(noun: Noun) -> tuple[str, ...]:
    return tuple(filter(None, dict.fromkeys((noun.name, noun.short))))


def carried(thing: Thing) -> Handle:
    mine = f"my {thing.noun.name}"
    deeds = [_OWN[thing.verb]] if thing.verb else []
    deeds += [("Look", "Examine {}"), ("Drop", "Drop {}")]
    return Handle(
        _names(thing.noun),
        capitalised(thing.detail),
        tuple((label, line.format(mine)) for label, line in deeds),
        thing,
    )


def handles(view: View) -> Iterator[Handle]:
    here = view.scene
    yield from map(_of_person, here.people)
    for thing in here.things:
        name = grammar.definite(thing.noun)
        yield Handle(
            _names(thing.noun), "Lying here", (("Take", f"Take {name}"), ("Look", f"Examine {name}")), thing
        )
    for noun in here.features:
        name = grammar.definite(noun)
        yield Handle(_names(noun), "", (("Look", f"Examine {name}"), ("Search", f"Search {name}")))
    far = {one.id: one.name for one in view.map if not one.here}
    for name in ({way.id: way.name for way in here.ways} | far).values():
        yield Handle((name,), "A place", (("Go", f"Go to {name}"),))
    yield from map(carried, view.sheet.things)


def completions(line: str, view: View) -> list[str]:
    """Whole lines. The longest stretch at the end that begins a name, or a word of one, is what is completed."""
    if re.fullmatch(r"/\w*", line):
        return [f"/{name} " for name in slash.COMMANDS if name.startswith(line[1:].lower())]
    names = [
        *(name for one in handles(view) for name in one.names),
        *(one.name for one in view.sheet.abilities),
    ]
    tails = list(dict.fromkeys(name[word.start() :] for name in names for word in re.finditer(r"\S+", name)))
    for word in re.finditer(r"\w\S*", line[-60:]):
        typed = line[-60:][word.start() :]
        if found := [
            line[: -len(typed)] + one for one in tails if fold(one).startswith(fold(typed)) and one != typed
        ]:
            return found
    return []
