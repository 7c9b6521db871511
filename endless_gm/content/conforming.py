"""Folds the letter case of keys, ids and choices, by the shape that the data is meant to have."""

from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel

from endless_gm.content.pointers import POINTERS
from endless_gm.schema.facts import FactType

Fold = Callable[[Any], Any]

_FACTS = {name.lower(): name for name in get_args(FactType)}
_BY_FACT = ("deeds", "does", "sees", "phrases")  # fields whose keys begin with a fact's name
_AS_WRITTEN = ("addresses", "macros", "told_by", "files", "inks", "figures")  # fields whose keys are text
_IDS = (
    "id",
    "extends",
    "flags",
    "door",
    "send",
    "encounters",
    "climaxes",
    "painting",
)  # besides the pointers


def _same(value: Any) -> Any:
    return value


def _lowered(value: Any) -> Any:
    if isinstance(value, list):
        return [_lowered(one) for one in value]
    return value.lower() if isinstance(value, str) else value


def _id_key(key: str) -> str:
    first, dot, rest = key.partition(".")
    return first.lower() + dot + rest


def _fact_key(key: str) -> str:
    first, dot, rest = key.partition(".")
    return _FACTS[first.lower()] + dot + rest if first.isupper() and first.lower() in _FACTS else key


def _model(kind: type[BaseModel]) -> Fold:
    ids = {*_IDS, *(name for name, to in POINTERS.get(kind, {}).items() if to != "deed")}

    @cache
    def field(name: str) -> Fold:
        if name not in kind.model_fields:
            return _same
        shape: Any = kind.model_fields[name].annotation
        inner = folder(
            shape,
            _fact_key if name in _BY_FACT else _same if name in _AS_WRITTEN else _id_key,
        )
        return (lambda value: inner(_lowered(value))) if name in ids else inner

    def fold(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        names = (key if key in kind.model_fields else key.lower().replace("-", "_") for key in value)
        return {name: field(name)(one) for name, one in zip(names, value.values(), strict=True)}

    return fold


@cache
def folder(kind: Any, key: Callable[[str], str] = _same) -> Fold:
    """Whatever does not have the shape is left for validation to report."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Annotated, Union, UnionType):
        return folder(arguments[0], key)
    if origin is Literal:
        choices = {str(one).lower(): one for one in arguments}
        return lambda value: choices.get(value.lower(), value) if isinstance(value, str) else value
    if origin is dict:
        name, inner = (
            folder(arguments[0]) if get_origin(arguments[0]) is Literal else key,
            folder(arguments[1], key),
        )
        return lambda value: (
            {name(at): inner(one) for at, one in value.items()} if isinstance(value, dict) else value
        )
    if origin is tuple and (inner := folder(arguments[0], key)) is not _same:
        return lambda value: [inner(one) for one in value] if isinstance(value, list) else value
    return (
        _model(kind) if origin is None and isinstance(kind, type) and issubclass(kind, BaseModel) else _same
    )
