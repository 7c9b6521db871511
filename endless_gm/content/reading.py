"""Reads one YAML file, and turns what is wrong with it into a message for its author."""

from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from endless_gm.errors import GameError

T = TypeVar("T")

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        data = yaml.load(path.read_bytes(), Loader=_LOADER)
    except OSError as error:
        raise GameError(f"Cannot read {path}: {error.strerror}.") from error
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f", line {mark.line + 1}" if mark else ""
        problem = getattr(error, "problem", None) or "it is not UTF-8 text"
        raise GameError(f"{path}{where} is not valid YAML: {problem}. Mend that and try again.") from error
    if data is None:
        return {}
    if not isinstance(data, dict):
        raise GameError(f"{path} must hold keys and values, such as 'places:', at its top level.")
    return data


def checked(kind: type[T], data: object, source: str) -> T:
    try:
        return TypeAdapter(kind).validate_python(data)
    except ValidationError as error:
        faults = [f"  {'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors()]
        raise GameError("\n".join([f"{source} has mistakes to mend:", *faults])) from error


def read_as(kind: type[T], path: Path) -> T:
    return checked(kind, read_yaml(path), str(path))
