"""The game master's budget for mercy, and the ruling that spends it."""

from endless_gm.schema.records import Actor, Job
from endless_gm.schema.rulings import NOTHING, Menu, Option
from endless_gm.world import clock
from endless_gm.world.draft import Draft

SOFTEN = "soften"


def left(w: Draft, hero: str) -> int:
    return w.rules.fights.grace - w.count(f"grace/{hero}")


def soften(w: Draft, attacker: str, hero: str, damage: int) -> int:
    """The damage after the ruling. By default only a blow that would kill is softened."""
    hp = w.get(Actor, hero).hp
    softer = min(damage // 2, hp - 1)
    if left(w, hero) < 1:
        return damage
    options = (Option(NOTHING, min(damage, hp)), Option(SOFTEN, softer))
    key = f"blow_{sum(menu.kind == SOFTEN for menu in w.menus) + 1}"
    if w.rule_on(Menu(key, SOFTEN, attacker, options, SOFTEN if damage >= hp else NOTHING)) == NOTHING:
        return damage
    w.bump(f"grace/{hero}")
    _queue_refill(w, hero)
    return softer


def refill(w: Draft, job: Job) -> None:
    if w.bump(f"grace/{job.subject}", -1):
        _queue_refill(w, job.subject)


def _queue_refill(w: Draft, hero: str) -> None:
    if not clock.is_scheduled(w, "refill_grace", hero):
        clock.schedule(w, "refill_grace", hero, w.rules.fights.grace_minutes)
