"""The game master's discretion: what may be picked, and what came of a turn."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from endless_gm.schema.commands import Command
from endless_gm.schema.facts import Fact
from endless_gm.schema.records import Change

NOTHING = "nothing"

Picks = Mapping[str, str]  # menu id -> option id
Status = Literal["done", "refused", "asked", "aside"]


@dataclass(frozen=True)
class Option:
    id: str
    amount: int = 0  # its previewed consequence; the menu's kind says of what
    text: str = ""


@dataclass(frozen=True)
class Menu:
    id: str
    kind: str
    actor: str
    options: tuple[Option, ...]  # none: the pick is in the model's own words
    default: str
    text: str = ""  # what it is about
    pattern: str = ""  # that the model's own words must fit

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(option.id for option in self.options)


@dataclass(frozen=True)
class Outcome:
    status: Status
    commands: tuple[Command, ...]  # as they were carried out
    facts: tuple[Fact, ...]
    menus: tuple[Menu, ...]
    rulings: Picks  # as applied, defaults included
    changes: tuple[Change, ...]
    unaffordable: tuple[str, ...] = ()  # menus whose pick cost more than was left of the budget
