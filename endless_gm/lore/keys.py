"""Finds the entries whose lorebook keys a text sets off. Only patterns are tried one by one, and against the clock."""

import math
import time
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

import regex

from endless_gm.schema.definitions import Match
from endless_gm.words import UNSPACED, fold, tokens

_SLASHED = regex.compile(r"/(.+)/([dgimsuvy]*)", regex.DOTALL)
_FLAGS = {"i": regex.IGNORECASE, "m": regex.MULTILINE, "s": regex.DOTALL}
_LETTER = rf"[^\W{UNSPACED}]"
_LONGEST_PATTERN, _MOST_REPEATS = 1000, 20_000  # counted repeats are spelled out when a pattern is compiled
_PATTERN_SECONDS, _ALL_PATTERNS_SECONDS = 0.02, 0.1
_RUN = 3  # of words or of characters, that a key is filed under


@lru_cache(maxsize=5000)
def pattern(key: str) -> regex.Pattern[str] | None:
    """None for plain text, which is what an invalid pattern is taken for."""
    if len(key) > _LONGEST_PATTERN or not (slashed := _SLASHED.fullmatch(key)):
        return None
    if math.prod(max(1, int(one)) for one in regex.findall(r"\{\s*(\d+)", key)) > _MOST_REPEATS:
        return None
    try:
        return regex.compile(slashed[1], sum(_FLAGS.get(one, 0) for one in set(slashed[2])))
    except (regex.error, RecursionError, ValueError, KeyError, OverflowError):
        return None


def _words(text: str) -> tuple[str, ...]:
    return tuple(tokens(fold(text).replace("'", " ")))


def _plain(text: str, *, cased: bool) -> str:
    return " ".join((unicodedata.normalize("NFC", text).replace("’", "'") if cased else fold(text)).split())


def _is_letter(char: str) -> bool:
    return bool(regex.match(_LETTER, char))


def _holds(text: str, key: str, *, whole: bool) -> bool:
    at = text.find(key) if key else -1
    while whole and at >= 0:
        joined = (text[max(0, at - 1) : at], key[0]), (text[at + len(key) : at + len(key) + 1], key[-1])
        if not any(all(map(_is_letter, pair)) for pair in joined):
            break
        at = text.find(key, at + 1)
    return at >= 0


class Keys:
    def __init__(self) -> None:
        self._rules: dict[str, Match] = {}
        self._filed: defaultdict[tuple[str, ...] | str, list[tuple[str, str]]] = defaultdict(list)
        self._patterns: list[tuple[str, str]] = []
        self._too_slow: set[str] = set()

    def add(self, entry: str, rule: Match) -> None:
        self._rules[entry] = rule
        for key in rule.keys:
            if key.startswith("/") and pattern(key):
                self._patterns.append((entry, key))
            else:
                run = _words(key)[:_RUN] if rule.whole_words else ()
                self._filed[run or _plain(key, cased=False)[:_RUN]].append((entry, key))

    def fired(self, text: str) -> dict[str, list[str]]:
        """For each entry, the primary keys that were found."""
        if not self._rules:
            return {}
        texts, due = (
            {cased: _plain(text, cased=cased) for cased in (False, True)},
            time.monotonic() + _ALL_PATTERNS_SECONDS,
        )

        def is_in(key: str, rule: Match) -> bool:
            if not (key.startswith("/") and (compiled := pattern(key))):
                cased = rule.case_sensitive
                return _holds(texts[cased], _plain(key, cased=cased), whole=rule.whole_words)
            if key in self._too_slow or time.monotonic() > due:
                return False
            try:
                return bool(compiled.search(text, timeout=_PATTERN_SECONDS))
            except (TimeoutError, MemoryError):
                self._too_slow.add(key)
                return False

        found: defaultdict[str, list[str]] = defaultdict(list)
        for entry, key in self._candidates(texts[False]):
            if is_in(key, self._rules[entry]):
                found[entry].append(key)
        return {
            entry: keys
            for entry, keys in found.items()
            if _allows(rule := self._rules[entry], [is_in(key, rule) for key in rule.also])
        }

    def _candidates(self, text: str) -> Iterator[tuple[str, str]]:
        words = _words(text)
        runs = (
            whole[at : at + size]
            for whole in (words, text)
            for at in range(len(whole))
            for size in range(1, _RUN + 1)
        )
        for run in dict.fromkeys(runs):
            yield from self._filed.get(run, ())
        yield from self._patterns


def _allows(rule: Match, present: list[bool]) -> bool:
    verdicts = {
        "any": any(present),
        "not_all": not all(present),
        "none": not any(present),
        "all": all(present),
    }
    return not present or verdicts[rule.logic]
