"""Reads one YAML file as a given type."""

from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from endless_gm.content import mistakes
from endless_gm.content.conforming import folder
from endless_gm.content.syntax import read_yaml

T = TypeVar("T")


def conformed(kind: Any, path: Path) -> dict[str, Any]:
    return dict(folder(kind)(read_yaml(path)))


def read_as(kind: type[T], path: Path) -> T:
    try:
        return TypeAdapter(kind).validate_python(conformed(kind, path))
    except ValidationError as error:
        raise mistakes.listed(str(path), mistakes.from_error(kind, error), [path]) from error
