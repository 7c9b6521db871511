"""Fills a module's templates. Each [one|other] is settled by the seed and a key, so it is the same every time."""

import json
import re
from itertools import count
from typing import TypeVar

from endless_gm.schema.base import Definition
from endless_gm.words import capitalised
from endless_gm.world import dice
from endless_gm.world.draft import Draft

D = TypeVar("D", bound=Definition)

_CHOICE = re.compile(r'\[([^\[\]"]*\|[^\[\]"]*)\]')
_SLOT = re.compile(r"\{([A-Za-z]+)\}")
_SENTENCE_START = re.compile(r"(^|[.!?][”’]? |“)$")


def fill(w: Draft, text: str, key: str, **slots: str) -> str:
    turns = count()

    def chosen(match: re.Match[str]) -> str:
        options = match[1].split("|")
        return options[dice.fixed(w, len(options), "wording", key, next(turns))]

    def filled(match: re.Match[str]) -> str:
        value = slots.get(match[1].lower(), match[0])
        opens = _SENTENCE_START.search(match.string[max(0, match.start() - 3) : match.start()])
        return capitalised(value) if match[1][0].isupper() or opens else value

    return _SLOT.sub(filled, _CHOICE.sub(chosen, text))


def made_from(w: Draft, template: D, key: str, **slots: str) -> D:
    escaped = {name: json.dumps(value, ensure_ascii=False)[1:-1] for name, value in slots.items()}
    return template.model_validate_json(
        fill(w, template.model_dump_json(exclude_defaults=True), key, **escaped)
    )


def phrase(w: Draft, name: str, key: str, /, **slots: str) -> str:
    """One of the module's phrases, for text that is kept in a record."""
    options = w.module.phrases[name]
    return fill(w, options[dice.fixed(w, len(options), name, key)], key, **slots)


def money(w: Draft, coins: int) -> str:
    currency = w.rules.currency
    return f"{coins} {currency.name if coins == 1 else currency.plural}"
