"""The recipes in force: those in assets/, with a module's own laid over them."""

from functools import cache
from typing import TypeVar

from pydantic import BaseModel

from endless_gm.content.reading import read_as
from endless_gm.paths import ASSETS
from endless_gm.schema.art import Art, Icons, Paintings, Portraits, Sounds

T = TypeVar("T")


@cache
def _shipped() -> Art:
    return Art(
        paintings=read_as(Paintings, ASSETS / "paintings.yaml"),
        portraits=read_as(Portraits, ASSETS / "portraits.yaml"),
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
        if isinstance(value, dict)
    }
    return base.model_copy(update=given | merged)


def recipes(own: Art | None = None) -> Art:
    base = _shipped()
    if own is None:
        return base
    books = ("paintings", "portraits", "icons", "sounds")
    return own.model_copy(update={name: _over(getattr(base, name), getattr(own, name)) for name in books})
