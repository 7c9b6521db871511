"""The recipes in force: those in assets/, with a module's own laid over them."""

from collections.abc import Collection
from functools import cache
from typing import TypeVar

import pygame
from pydantic import BaseModel

from endless_gm.content.reading import read_as
from endless_gm.paths import ASSETS
from endless_gm.schema.art import Art, Extras, Icons, Paintings, Portraits, Sounds

T = TypeVar("T")
# What drawing from a module's recipe or file can raise.
BROKEN = (
    LookupError,
    ValueError,
    TypeError,
    ArithmeticError,
    RecursionError,
    MemoryError,
    OSError,
    pygame.error,
)
_WHOLE = ("tags", "trades")  # a module's own table replaces the shipped one


@cache
def _shipped() -> Art:
    return Art(
        paintings=read_as(Paintings, ASSETS / "paintings.yaml"),
        portraits=read_as(Portraits, ASSETS / "portraits.yaml"),
        people=read_as(Extras, ASSETS / "people.yaml"),
        icons=read_as(Icons, ASSETS / "icons.yaml"),
        sounds=read_as(Sounds, ASSETS / "sounds.yaml"),
    )


def _over(base: T, own: T) -> T:
    """A scene, a figure or a trait that the module names replaces the shipped one whole."""
    assert isinstance(base, BaseModel) and isinstance(own, BaseModel)
    given = {name: value for name, value in vars(own).items() if value}
    merged = {
        name: value | {key: one for key, one in getattr(base, name).items() if key not in value}
        for name, value in given.items()
        if isinstance(value, dict) and name not in _WHOLE
    }
    return base.model_copy(update=given | merged)


def recipes(own: Art | None = None) -> Art:
    base = _shipped()
    if own is None:
        return base
    books = ("paintings", "portraits", "people", "icons", "sounds")
    return own.model_copy(update={name: _over(getattr(base, name), getattr(own, name)) for name in books})


def scene_name(book: Paintings, painting: str, tags: Collection[str]) -> str:
    """The table lists the more telling tags first."""
    named = (painting, *(scene for tag, scene in book.tags.items() if tag in tags), book.fallback)
    return next((name for name in named if name in book.scenes), next(iter(book.scenes)))
