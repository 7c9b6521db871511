"""Small JSON files that the game keeps for itself in its home. One that cannot be read counts as empty."""

from typing import Any, TypeVar

from pydantic import TypeAdapter

from endless_gm import files, paths

T = TypeVar("T")


def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(dict[str, kind])


def read(name: str, kind: type[T]) -> dict[str, T]:
    try:
        return dict(_adapter(kind).validate_json((paths.home() / name).read_bytes()))
    except (OSError, ValueError):
        return {}


def keep(name: str, kind: type[T], key: str, value: T) -> None:
    files.write_bytes(
        paths.home() / name, _adapter(kind).dump_json(read(name, kind) | {key: value}, indent=2)
    )
