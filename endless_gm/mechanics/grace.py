"""The game master's budget for rulings in a fight."""

from collections.abc import Sequence

from endless_gm.mechanics import actors
from endless_gm.schema.records import Job
from endless_gm.schema.rulings import NOTHING, Menu, Option
from endless_gm.world import clock
from endless_gm.world.draft import Draft


def left(w: Draft, hero: str) -> int:
    return w.rules.fights.grace.most - w.count(f"grace/{hero}")


def _cost(w: Draft, option: str) -> int:
    return next((cost for key, cost in w.rules.fights.grace.costs.items() if key == option), 0)


def rule(
    w: Draft,
    kind: str,
    about: str,
    options: Sequence[Option],
    default: str,
    text: str = "",
    *,
    mercy: bool = False,
) -> str:
    """Offers what the budget allows, and pays for the pick. The engine's own keeps a reserve for mercy."""
    hero = actors.hero(w)
    budget, key = left(w, hero), f"{kind}_{about}"
    if earlier := sum((menu.kind, menu.actor) == (kind, about) for menu in w.menus):
        key += f"_{earlier + 1}"
    offered = tuple(one for one in options if _cost(w, one.id) <= budget)
    if any(one.id == w.picks.get(key) and one not in offered for one in options):
        w.unaffordable.append(key)
    if len(offered) < 2:
        return NOTHING
    if _cost(w, default) > budget - (0 if mercy else w.rules.fights.grace.reserve):
        default = NOTHING
    pick = w.rule_on(Menu(key, kind, about, offered, default, text))
    if cost := _cost(w, pick):
        w.bump(f"grace/{hero}", cost)
        _queue_refill(w, hero)
    return pick


def refill(w: Draft, job: Job) -> None:
    if w.bump(f"grace/{job.subject}", -1):
        _queue_refill(w, job.subject)


def _queue_refill(w: Draft, hero: str) -> None:
    if not clock.is_scheduled(w, "refill_grace", hero):
        clock.schedule(w, "refill_grace", hero, w.rules.fights.grace.refill_minutes)
