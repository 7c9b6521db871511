"""What people want, and whether the world has met it."""

from endless_gm.mechanics import actors, conditions, marks
from endless_gm.schema.people import Goal
from endless_gm.world.draft import Draft


def _all(w: Draft, who: str) -> dict[str, Goal]:
    persona = actors.definition(w, who).persona
    return persona.goals if persona else {}


def _is_met(w: Draft, who: str, key: str) -> bool:
    until = _all(w, who)[key].until
    return marks.has(w, who, "got", key) or (until is not None and conditions.holds(w, actors.hero(w), until))


def open_goals(w: Draft, who: str) -> dict[str, Goal]:
    """A stack: the first is the one on their mind."""
    return {
        key: goal
        for key, goal in _all(w, who).items()
        if not (marks.has(w, who, "closed", key) or _is_met(w, who, key))
        and conditions.holds(w, actors.hero(w), goal.when)
    }


def newly_met(w: Draft, who: str) -> dict[str, Goal]:
    return {
        key: goal
        for key, goal in _all(w, who).items()
        if not marks.has(w, who, "closed", key) and _is_met(w, who, key)
    }


def wanting(w: Draft, who: str, item: str) -> str | None:
    return next((key for key, goal in open_goals(w, who).items() if goal.item == item), None)
