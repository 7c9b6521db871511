"""What every provider of suggestions shares."""

from collections.abc import Iterator

from endless_gm.mechanics import health, inventory
from endless_gm.perception import nouns
from endless_gm.schema import commands as c
from endless_gm.schema.brief import Line
from endless_gm.schema.facts import Goods
from endless_gm.schema.records import Actor
from endless_gm.schema.view import Noun
from endless_gm.world.draft import Draft

Option = tuple[Line, c.Command]  # the words, and a command whose check says whether to offer them


def say(key: str, text: str = "", cost: int = 0, **named: Noun) -> Line:
    slots = {slot: (noun,) for slot, noun in named.items()}
    return Line(f"suggest.{key}", {"text": text, "amount": str(cost or ""), **slots})


def remedies(w: Draft, hero: str) -> Iterator[Option]:
    me = w.get(Actor, hero)
    cures = [item for item in inventory.held(w, hero) if inventory.category(w, item.definition).heal]
    if 2 * me.hp <= me.max_hp and health.missing(w, hero) and cures:
        best = max(cures, key=lambda item: inventory.category(w, item.definition).price)
        key = f"use.{inventory.category(w, best.definition).use}"
        yield say(key, item=nouns.item(w, Goods(best.definition))), c.Use(best.id)
