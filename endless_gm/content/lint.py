"""Mistakes that let a module load, but spoil it in play. `modules check` reports them."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from endless_gm import paths
from endless_gm.content.crosscheck import walk
from endless_gm.content.mistakes import Mistake, nearest
from endless_gm.content.modules import layer
from endless_gm.content.syntax import read_yaml
from endless_gm.schema.art import Layer
from endless_gm.schema.definitions import PlaceDef, Then
from endless_gm.schema.module import Module

_SLOT = re.compile(r"\{([A-Za-z_]+)(?:\.[a-z]+)?(?::[a-z]+)?\}")


def _reached(module: Module, starts: Iterable[str], *, openly: bool = False) -> set[str]:
    seen, edge = set[str](), list(starts)
    while edge:
        if (key := edge.pop()) not in seen and key in module.places:
            seen.add(key)
            edge += [to for to, way in module.places[key].exits.items() if not (openly and way.secret)]
    return seen


def _routes(module: Module, own: dict[str, Any]) -> Iterator[Mistake]:
    """Of inherited places, a module may leave as many unvisited as it likes."""
    sent = [one.go for _, one in walk(module, "") if isinstance(one, Then) and one.go]
    reached = _reached(module, [module.start.place, *sent, module.rules.fights.dying.jail or ""])
    for key in sorted(module.places.keys() & set(own.get("places") or ()) - reached):
        yield Mistake(
            f"places.{key}",
            "this place is unreachable from the start. Add an exit to it from a place that is not.",
        )
    for key, actor in module.actors.items():
        walks = _reached(module, [actor.place or ""], openly=True) if actor.routine else set()
        for at, stop in enumerate(actor.routine):
            if actor.place in module.places and stop.at in module.places and stop.at not in walks:
                problem = (
                    f"there is no route from {actor.place!r} to {stop.at!r}. Add exits between them, or move "
                    "the stop."
                )
                yield Mistake(f"actors.{key}.routine.{at}", problem)


@cache
def _core_phrases() -> dict[str, list[str]]:
    return dict(layer(paths.DATA / "modules" / "core")["phrases"])


def _prose(module: Module) -> Iterator[Mistake]:
    for key, variants in _core_phrases().items():
        parents = (key.rsplit(".", at)[0] for at in range(key.count(".") + 1))
        if variants and not next((module.phrases[one] for one in parents if one in module.phrases), None):
            yield Mistake(
                f"phrases.{key}",
                "this fact has no prose. Give it a phrase, or take the key out to inherit one.",
            )
    slots = {
        name.lower() for variants in _core_phrases().values() for name in _SLOT.findall(" ".join(variants))
    }
    books = {"phrases": module.phrases} | {
        f"actors.{key}.phrases": one.phrases for key, one in module.actors.items()
    }
    wordings = [(path, key, one) for path, book in books.items() for key in book for one in book[key]]
    for path, key, phrase in wordings:
        if re.search("[{}]", _SLOT.sub("", phrase)):
            yield Mistake(
                f"{path}.{key}", "braces may hold only a slot, as in {actor} or {item.a}. Mend them."
            )
        for name in {one.lower() for one in _SLOT.findall(phrase)} - slots:
            yield Mistake(f"{path}.{key}", f"there is no slot {name!r}{nearest(name, slots, 'Take it out')}")


@cache
def _shipped(book: str, table: str) -> set[str]:
    return set(read_yaml(paths.ASSETS / f"{book}.yaml").get(table, ()))


def _art(module: Module) -> Iterator[Mistake]:
    art = module.art
    named = {*art.files, *(name.rpartition(".")[0] for name in (art.pack.files if art.pack else ()))}
    own = {
        kind: {name.partition("/")[2] for name in named if name.startswith(kind)}
        for kind in ("scenes", "sounds")
    }
    scenes = _shipped("paintings", "scenes") | set(art.paintings.scenes) | own["scenes"]
    sounds = _shipped("sounds", "ambiences") | set(art.sounds.ambiences) | own["sounds"]
    for path, one in walk(module, ""):
        if isinstance(one, PlaceDef):
            for name, value, known in (("painting", one.painting, scenes), ("sound", one.sound, sounds)):
                if value and value not in known:
                    yield Mistake(f"{path}.{name}", f"there is no {name} {value!r}{nearest(value, known)}")
        elif isinstance(one, Layer) and one.kind == "use" and "{" not in one.text:
            book = path.split(".")[1]
            figures = _shipped(book, "figures") | set(getattr(art, book).figures)
            for name in sorted(set(one.text.split("|")) - figures):
                yield Mistake(path, f"there is no figure {name!r}{nearest(name, figures)}")


def lint(module: Module, own: dict[str, Any]) -> list[Mistake]:
    """`own` is what the module's own files say."""
    return [*_routes(module, own), *_prose(module), *_art(module)]
