"""What is wrong with a definition, where its author wrote it, and how to mend it."""

import contextlib
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args, get_origin

from pydantic import BaseModel, ValidationError
from rapidfuzz import process

from endless_gm.content.syntax import Where, read_yaml
from endless_gm.errors import GameError

_MOST_SHOWN = 200
_ADVICE = {
    "missing": "this is needed. Add it.",
    "tuple_type": "this must be a list. Put it in square brackets, as in [one, two].",
    "dict_type": "this must hold keys and values, as in {key: value}.",
    "model_type": "this must hold keys and values. Write {} for none.",
    "string_type": "this must be text. Put it in quotation marks.",
    "string_too_short": "this is empty. Write something, or take the key out.",
    "int_parsing": "this must be a whole number.",
    "int_type": "this must be a whole number.",
    "bool_parsing": "this must be true or false.",
}


@dataclass(frozen=True)
class Mistake:
    path: str  # dotted
    problem: str  # with its fix
    value: str = ""  # the id at fault, where there is one


def nearest(key: str, known: Collection[str], otherwise: str = "Define it, or take it out") -> str:
    match = process.extractOne(key, sorted(known), score_cutoff=70)
    return f"; did you mean {match[0]!r}?" if match else f". {otherwise}."


def _fields(kind: Any, where: Sequence[str | int]) -> Collection[str]:
    """Of the definition that lies at this place in that one."""
    if isinstance(kind, type) and get_origin(kind) is None and issubclass(kind, BaseModel):
        field = kind.model_fields.get(str(where[0])) if where else None
        return _fields(field.annotation, where[1:]) if field else kind.model_fields
    inner = where[1:] if get_origin(kind) in (dict, tuple) else where
    return next((found for one in get_args(kind) if (found := _fields(one, inner))), ())


def from_error(kind: Any, error: ValidationError) -> list[Mistake]:
    found = []
    for fault in error.errors():
        where, problem = (
            fault["loc"],
            _ADVICE.get(fault["type"], f"{fault['msg'].removeprefix('Value error, ')}."),
        )
        if fault["type"] == "extra_forbidden":
            hint = nearest(str(where[-1]), _fields(kind, where[:-1]), "Take it out")
            problem = f"there is no such key{hint}"
        elif fault["type"] == "string_pattern_mismatch" and "d[1-9]" in fault["msg"]:
            problem = f"{str(fault['input'])[:40]!r} is not a dice formula. Write it as in 2d6 or 1d8+2."
        found.append(Mistake(".".join(map(str, where)), problem))
    return found


def located(mistakes: Iterable[Mistake], sources: Sequence[Path]) -> list[dict[str, Any]]:
    """Each at the deepest key of its path that any file has. Of equals, the file that is merged last."""
    places: dict[str, tuple[Path, int]] = {}
    for source in sources:
        lines: dict[Where, int] = {}
        with contextlib.suppress(GameError):
            read_yaml(source, lines)
        places |= {".".join(where): (source, line) for where, line in lines.items()}
    rows = []
    for one in mistakes:
        parts = f"{one.path}.{one.value}".lower().split(".")
        paths = (".".join(parts[:size]) for size in range(len(parts), 0, -1))
        file, line = next((places[path] for path in paths if path in places), (sources[-1], 1))
        rows.append({"file": str(file), "line": line, "path": one.path, "problem": one.problem})
    return sorted(rows, key=lambda row: (row["file"], row["line"]))


def listed(heading: str, mistakes: Sequence[Mistake], sources: Sequence[Path]) -> GameError:
    rows = [
        f"{row['file']}, line {row['line']}: {row['path']}: {row['problem']}"
        for row in located(mistakes, sources)
    ]
    more = [f"… and {len(rows) - _MOST_SHOWN} more."] * (len(rows) > _MOST_SHOWN)
    return GameError("\n  ".join([f"{heading} has mistakes to mend:", *rows[:_MOST_SHOWN], *more]))
