"""Lasting wounds, and the ceiling that they put on healing."""

from endless_gm.mechanics.chronicle import record
from endless_gm.schema.records import Actor, Wound
from endless_gm.world.draft import Draft


def of(w: Draft, actor: str) -> list[Wound]:
    return w.where(Wound, "actor", actor)


def name(w: Draft, wound: Wound) -> str:
    return w.rules.fights.damage_types[wound.type].wound


def ceiling(w: Draft, actor: str) -> int:
    most = w.get(Actor, actor).max_hp
    return max(1, most - len(of(w, actor)) * max(1, most * w.rules.fights.wounds.ceiling_percent // 100))


def is_severe(w: Draft, actor: str, damage: int) -> bool:
    return 100 * damage >= w.rules.fights.wounds.severe_percent * w.get(Actor, actor).max_hp


def inflict(w: Draft, actor: str, damage_type: str, cause: str | None) -> None:
    if len(of(w, actor)) < w.rules.fights.wounds.most:
        wound = w.put(Wound(w.new_id("w"), actor, damage_type))
        record(w, "Wounded", actor, text=name(w, wound), amount=ceiling(w, actor), cause=cause)


def lift(w: Draft, actor: str, most: int | None = None) -> list[str]:
    """The oldest first. Returns their names."""
    lifted = of(w, actor)[:most]
    for wound in lifted:
        w.delete(Wound, wound.id)
    return [name(w, wound) for wound in lifted]
