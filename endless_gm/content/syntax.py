"""YAML to plain data, within limits. Every scalar stays text, for its field to read: `No` may be a name."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from endless_gm import files
from endless_gm.errors import GameError

MOST_MEGABYTES, DEEPEST, MOST_ALIASED = 16, 32, 100_000
Where = tuple[str, ...]  # keys in lower case, and positions in lists
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = ("", "~", "null")


class _Fault(Exception):
    def __init__(self, event: Any, problem: str) -> None:
        self.line, self.problem = event.start_mark.line + 1, problem


class _Builder:
    def __init__(self, events: Iterator[Any], lines: dict[Where, int] | None) -> None:
        self._next, self._lines = events.__next__, lines
        self._anchors: dict[str, tuple[Any, int]] = {}  # each with the number of values that it stands for
        self._values = self._aliased = 0

    def document(self) -> Any:
        self._next()
        if isinstance(self._next(), yaml.StreamEndEvent):
            return None
        data = self._value(self._next(), ())
        self._next()
        if not isinstance(event := self._next(), yaml.StreamEndEvent):
            raise _Fault(event, "a second document begins here. Take out the '---', or start a new file")
        return data

    def _value(self, event: Any, where: Where) -> Any:
        kind, before = type(event), self._values
        if kind is yaml.AliasEvent:
            return self._alias(event)
        if event.tag and not event.tag.endswith(":str"):
            raise _Fault(
                event, "tags such as !!python are not allowed. Put text that begins with ! in quotation marks"
            )
        self._values += 1
        if kind is yaml.ScalarEvent:
            value: Any = None if not event.style and event.value in _NULLS else event.value
        elif len(where) >= DEEPEST:
            raise _Fault(event, f"it is nested more than {DEEPEST} deep. Flatten it")
        elif kind is yaml.MappingStartEvent:
            value = self._mapping(where)
        else:
            value = []
            while type(inner := self._next()) is not yaml.SequenceEndEvent:
                value.append(self._value(inner, self._noted(where, str(len(value)), inner)))
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            raise _Fault(
                event,
                f"*{event.anchor} names no earlier anchor. Put text that begins with * in quotation marks",
            )
        value, size = self._anchors[event.anchor]
        self._values, self._aliased = self._values + size, self._aliased + size
        if self._aliased > MOST_ALIASED:
            raise _Fault(event, f"its aliases stand for more than {MOST_ALIASED:,} values. Use fewer")
        return value

    def _noted(self, where: Where, key: str, event: Any) -> Where:
        if self._lines is not None:
            self._lines[*where, key] = event.start_mark.line + 1
        return (*where, key)

    def _mapping(self, where: Where) -> dict[str, Any]:
        own: dict[str, Any] = {}
        seen: dict[str, int] = {}
        while type(event := self._next()) is not yaml.MappingEndEvent:
            if type(event) is not yaml.ScalarEvent:
                raise _Fault(
                    event, "a key must be a word. Put text that begins with { or [ in quotation marks"
                )
            # Two phrases may differ by case alone.
            if (key := event.value if where == ("phrases",) else event.value.lower()) in seen:
                raise _Fault(
                    event,
                    f"the key {event.value!r} is a duplicate of the one on line {seen[key]}. Merge them, or rename one",
                )
            seen[key] = getattr(event.start_mark, "line", 0) + 1
            own[event.value] = self._value(self._next(), self._noted(where, key.lower(), event))
        shared = own.pop("<<", None)
        for one in shared if isinstance(shared, list) else [shared]:
            own = one | own if isinstance(one, dict) else own
        return own


def read_yaml(path: Path, lines: dict[Where, int] | None = None) -> dict[str, Any]:
    """`lines` is filled with the line of every key."""
    text = files.read_text(path, MOST_MEGABYTES)
    try:
        data = _Builder(yaml.parse(text, Loader=_LOADER), lines).document()
    except _Fault as fault:
        raise GameError(f"{path}, line {fault.line} is not valid YAML: {fault.problem}.") from None
    except yaml.MarkedYAMLError as error:
        line = getattr(error.problem_mark, "line", 0)
        source = [*text.split("\n"), ""][line]
        tabbed = "\t" in source[: len(source) - len(source.lstrip())]
        problem = (
            "it is indented with a tab. Use spaces"
            if tabbed
            else f"{error.problem}. Check the indentation, and put text that holds ': ' or '#' in quotation marks"
        )
        raise GameError(f"{path}, line {line + 1} is not valid YAML: {problem}.") from error
    except yaml.YAMLError as error:
        line = text.count("\n", 0, getattr(error, "position", 0)) + 1
        raise GameError(
            f"{path}, line {line} is not valid YAML: it holds a character that is not text. Take it out."
        ) from error
    if not isinstance(data, dict | None):
        raise GameError(f"{path}, line 1 must begin keys and values, such as 'places:', at its top level.")
    return data or {}
