"""Records, commands and facts as JSON. Saves and digests both depend on this form."""

from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def encode(value: object) -> str:
    """Fields at their default are left out, so a later release can add one without moving any digest."""
    kind: type = type(value)
    return _adapter(kind).dump_json(value, exclude_defaults=True).decode()


def decode(kind: type[T], text: str) -> T:
    key: type = kind
    value: T = _adapter(key).validate_json(text)
    return value


def kinds_of(base: type[T]) -> dict[str, type[T]]:
    """Every class derived from `base`, by name."""
    found: dict[str, type[T]] = {}
    for kind in base.__subclasses__():
        found |= {kind.__name__: kind, **kinds_of(kind)}
    return found


def pack(value: object) -> str:
    """With the name of its type, for a field that may hold any of several."""
    return f"{type(value).__name__} {encode(value)}"


def unpack(base: type[T], text: str) -> T:
    name, _, body = text.partition(" ")
    return decode(kinds_of(base)[name], body)
