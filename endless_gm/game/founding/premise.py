"""The player's words, and choosing from a genre's tables by them."""

import re
from collections.abc import Callable, Iterable
from random import Random
from typing import TypeVar

from endless_gm.mechanics import templates
from endless_gm.schema.base import Definition
from endless_gm.schema.module import Module
from endless_gm.words import capitalised, printable, stem, stems, tokens
from endless_gm.world.draft import Draft
from endless_gm.world.store import World

T = TypeVar("T")
D = TypeVar("D", bound=Definition)
_LONGEST = 300
_NAME = r"([^\W\d_a-z][^\W\d_]{2,15}(?: [A-Z][a-z]{2,15})?)\b"
_PLAIN = str.maketrans('[]{}|“”"', "()()/‘’'")
_A_NAME_COUNTS = 4  # times as much as a word of a description


class Premise:
    def __init__(self, module: Module, text: str, seed: int) -> None:
        assert module.land and module.folk
        self.module, self.tables, self.folk, self.seed = module, module.land, module.folk, seed
        plain = " ".join(printable(text).translate(_PLAIN).split())
        plain = plain if len(plain) <= _LONGEST else plain[:_LONGEST].rsplit(" ", 1)[0] + "…"
        self.text = capitalised(plain) + "." * plain[-1].isalnum() if tokens(plain) else ""
        self.words = list(
            dict.fromkeys(one for one in tokens(plain) if len(one) > 2 and one not in module.words["common"])
        )
        self.rng = Random(f"{seed}/{self.text}")
        self._stems = set(map(stem, self.words))
        self._draft = Draft(World(module, self.rng.randrange(10**9)))

    @property
    def town(self) -> str:
        """As the player named it, if they did."""
        named = re.search(
            rf"\b(?:called|named|(?:town|city|village|port|station|ship|colony|camp|island) of|[Ii]n) {_NAME}",
            self.text,
        )
        return (
            named[1]
            if named and named[1][0].isupper() and named[1].lower() not in self.module.words["common"]
            else ""
        )

    def fit(self, name: str, text: str = "") -> int:
        return _A_NAME_COUNTS * len(self._stems.intersection(stems(name))) + len(
            self._stems.intersection(stems(text))
        )

    def ranked(self, options: Iterable[T], fit: Callable[[T], int]) -> list[T]:
        """The most fitting first, and equals in the seed's order."""
        listed = list(options)
        return sorted(self.rng.sample(listed, len(listed)), key=fit, reverse=True)

    def made(self, template: D, key: str, **slots: str) -> D:
        return templates.made_from(self._draft, template, key, **slots)

    def filled(self, text: str, key: str, **slots: str) -> str:
        return templates.fill(self._draft, text, key, **slots)
