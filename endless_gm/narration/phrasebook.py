"""Fills a module's phrases. A phrase is text with slots and choices; it cannot run anything."""

import random
import re
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import islice, product

from endless_gm.narration import grammar
from endless_gm.schema.brief import Line, Slot
from endless_gm.words import capitalised

# {actor}, {Actor.s}, {actor:swing}, {actor.they:swing}
SLOT = re.compile(r"\{([A-Za-z_]+)(?:\.([a-z]+))?(?::([a-z]+))?\}")
_CHOICE = re.compile(r"\[([^\[\]]*\|[^\[\]]*)\]")
_FIXED_PART = re.compile(r"\{[^{}]*\}|\[[^\[\]]*\]")
_MOST_WORDINGS = 12


def fill(phrase: str, slots: Mapping[str, Slot]) -> str:
    """One pass, so braces in a name or in the player's words stay text."""

    def one(match: re.Match[str]) -> str:
        if match[1].lower() not in slots:
            return match[0]  # a choice has made it, as in {actor[a|b]}
        value, form, verb = slots[match[1].lower()], match[2] or "", match[3]
        if isinstance(value, str):
            text = value
        elif verb:
            text = grammar.agreeing(value, verb, after_pronoun=bool(form))
            text = f"{grammar.form(value, form)} {text}" if form else text
        else:
            text = grammar.form(value, form)
        return capitalised(text) if match[1][0].isupper() else text

    return SLOT.sub(one, phrase)


class Phrasebook:
    def __init__(self, phrases: Mapping[str, tuple[str, ...]]) -> None:
        self._phrases = phrases

    def variants(self, key: str, *, root: int = 1) -> tuple[str, ...] | None:
        """Those of the longest key that exists, keeping at least `root` of its dotted parts."""
        parts = key.split(".")
        keys = (".".join(parts[:size]) for size in range(len(parts), root - 1, -1))
        return next((self._phrases[one] for one in keys if one in self._phrases), None)

    def say(self, line: Line, prefix: str = "") -> str:
        """The first wording that fits, or "" where there is none."""
        variants = self.variants(prefix + line.key, root=1 + prefix.count(".")) or ()
        phrase = next(iter(fitting(variants, line.slots)), "")
        return fill(_CHOICE.sub(lambda choice: choice[1].split("|")[0], phrase), line.slots)


def fitting(variants: Sequence[str], slots: Mapping[str, Slot]) -> list[str]:
    """A phrase that needs a slot which this line lacks is passed over."""
    return [one for one in variants if all(slots.get(match[1].lower()) for match in SLOT.finditer(one))]


@cache
def _mark(option: str) -> str:
    """Its longest fixed run of words, if that is enough to know it by."""
    mark = max(re.split(r"[.!?] ", max(_FIXED_PART.split(option), key=len)), key=len).strip(" .,“”")
    return mark if len(mark) > 7 or not _FIXED_PART.search(option) else ""


def last_used(option: str, recent: str) -> int:
    return recent.rfind(_mark(option)) if _mark(option) else -1


def by_freshness(options: Sequence[str], recent: str, rng: random.Random) -> list[str]:
    """Those used longest ago come first."""
    return sorted(rng.sample(list(options), len(options)), key=lambda option: last_used(option, recent))


def freshest(options: Sequence[str], recent: str, rng: random.Random) -> str:
    return by_freshness(options, recent, rng)[0]


def wordings(phrase: str) -> list[str]:
    """The first few ways of making its choices."""
    parts = [part.split("|") if at % 2 else [part] for at, part in enumerate(_CHOICE.split(phrase))]
    return ["".join(one) for one in islice(product(*parts), _MOST_WORDINGS)]


def choose_words(phrase: str, rng: random.Random) -> str:
    return _CHOICE.sub(lambda choice: rng.choice(choice[1].split("|")), phrase)
