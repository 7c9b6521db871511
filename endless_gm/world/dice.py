"""Chance as a stable hash, so that one kind of roll never moves another and undo cannot reroll."""

import re
from hashlib import blake2b

from endless_gm.world.draft import Draft


def fixed(w: Draft, sides: int, *parts: object) -> int:
    """From 0 to sides - 1, and always the same for this seed and these parts."""
    text = "\x1f".join(map(str, (w.seed, *parts)))
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest()) % sides


def die(w: Draft, sides: int, purpose: str, entity: str) -> int:
    return 1 + fixed(w, sides, purpose, entity, w.bump(f"roll/{purpose}/{entity}"))


def most(dice: str) -> int:
    count, sides, *bonus = map(int, re.findall(r"-?\d+", dice))
    return count * sides + sum(bonus)


def total(w: Draft, dice: str, purpose: str, entity: str) -> int:
    """Rolls dice written as "2d4+1"."""
    count, sides, *bonus = map(int, re.findall(r"-?\d+", dice))
    return sum(die(w, sides, purpose, entity) for _ in range(count)) + sum(bonus)
