"""What one actor feels for another, and the memories that made it so."""

from typing import Literal

from endless_gm.schema.facts import Fact
from endless_gm.schema.records import Memory, Regard
from endless_gm.world.draft import Draft

Attitude = Literal["warm", "neutral", "cold", "shunning"]


def regard(w: Draft, who: str, about: str) -> int:
    held = w.find(Regard, f"{who}/{about}")
    return held.value if held else 0


def shift(w: Draft, who: str, about: str, by: int) -> None:
    w.put(Regard(f"{who}/{about}", max(-100, min(100, regard(w, who, about) + by))))


def attitude(w: Draft, who: str, about: str) -> Attitude:
    value, bounds = regard(w, who, about), w.rules.feelings
    if value <= bounds.shun:
        return "shunning"
    return "cold" if value <= bounds.cold else "warm" if value >= bounds.warm else "neutral"


def remember(w: Draft, who: str, fact: Fact, by: int) -> None:
    w.put(Memory(w.new_id("m"), who, fact.id, fact.type, fact.actor, fact.targets[0], fact.minute, by))
    shift(w, who, fact.actor, by)


def memories(w: Draft, who: str, about: str) -> list[Memory]:
    """Strongest first, and of equals the latest."""
    held = [memory for memory in w.where(Memory, "who", who) if memory.actor == about]
    return sorted(held, key=lambda memory: (-abs(memory.shift), -memory.minute))
