"""Chance as a stable hash, so that one kind of roll never moves another and undo cannot reroll."""

import re
from collections.abc import Sequence
from functools import cache
from hashlib import blake2b
from typing import TypeVar

from endless_gm.world.draft import Draft

T = TypeVar("T")


def fixed(w: Draft, sides: int, *parts: object) -> int:
    """From 0 to sides - 1, and always the same for this seed and these parts."""
    text = "\x1f".join(map(str, (w.seed, *parts)))
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest()) % sides


def die(w: Draft, sides: int, purpose: str, entity: str) -> int:
    return 1 + fixed(w, sides, purpose, entity, w.bump(f"roll/{purpose}/{entity}"))


@cache
def _parts(dice: str) -> tuple[int, int, int]:
    count, sides, *bonus = map(int, re.findall(r"-?\d+", dice))
    return count, sides, sum(bonus)


def plus(dice: str, extra: int) -> str:
    count, sides, bonus = _parts(dice)
    return f"{count}d{sides}{bonus + extra:+}".removesuffix("+0")


def mean(dice: str) -> int:
    """In hundredths."""
    count, sides, bonus = _parts(dice)
    return 50 * count * (sides + 1) + 100 * bonus


def total(w: Draft, dice: str, purpose: str, entity: str) -> int:
    """Rolls dice written as "2d4+1"."""
    count, sides, bonus = _parts(dice)
    return sum(die(w, sides, purpose, entity) for _ in range(count)) + bonus


def pick(w: Draft, options: Sequence[T], purpose: str, entity: str) -> T:
    return options[die(w, len(options), purpose, entity) - 1]


def chance(modifier: int, difficulty: int) -> int:
    """Of winning a d20 check, in percent."""
    return 5 * max(1, min(19, 21 + modifier - difficulty))
