"""Conditions with durations, good and bad. They are counted down at the end of the bearer's own turns."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from endless_gm.mechanics.chronicle import record
from endless_gm.schema.combat import Condition
from endless_gm.schema.records import Affliction
from endless_gm.world.draft import Draft


def of(w: Draft, actor: str) -> list[Affliction]:
    return w.where(Affliction, "actor", actor)


def rule(w: Draft, condition: str) -> Condition:
    return w.rules.fights.conditions[condition]


def has(w: Draft, actor: str, condition: str) -> bool:
    return w.find(Affliction, f"{actor}/{condition}") is not None


def first(w: Draft, actor: str, test: Callable[[Condition], bool]) -> str | None:
    return next((one.condition for one in of(w, actor) if test(rule(w, one.condition))), None)


def put(w: Draft, actor: str, condition: str, rounds: int) -> None:
    """Conditions do not stack: the longer duration stands."""
    held = w.find(Affliction, f"{actor}/{condition}")
    w.put(Affliction(f"{actor}/{condition}", actor, condition, max(rounds, held.rounds if held else 0)))


def inflict(w: Draft, actor: str, condition: str, rounds: int, cause: str | None = None) -> None:
    put(w, actor, condition, rounds)
    tags = (condition, "boon") if rule(w, condition).boon else (condition,)
    record(w, "Afflicted", actor, tags=tags, text=rule(w, condition).name, amount=rounds, cause=cause)


def lift(w: Draft, actor: str, test: Callable[[Condition], bool]) -> None:
    for one in of(w, actor):
        if test(rule(w, one.condition)):
            w.delete(Affliction, one.id)


def clear(w: Draft, actor: str) -> None:
    lift(w, actor, lambda _: True)


def ailments(w: Draft, actor: str) -> list[str]:
    held = ((one.condition, rule(w, one.condition)) for one in of(w, actor))
    return [key for key, condition in held if not condition.boon and condition.until == "rounds"]


def cure(w: Draft, actor: str, conditions: Iterable[str]) -> None:
    for condition in conditions:
        if has(w, actor, condition):
            w.delete(Affliction, f"{actor}/{condition}")
            record(w, "Cured", actor, tags=(condition,), text=rule(w, condition).name)


def count_down(w: Draft, held: Iterable[Affliction]) -> None:
    """Of those held as the turn began, any that has been renewed since is left alone."""
    for one in held:
        if w.find(Affliction, one.id) is not one or rule(w, one.condition).until == "next_turn":
            continue
        if one.rounds > 1:
            w.put(replace(one, rounds=one.rounds - 1))
        else:
            w.delete(Affliction, one.id)
            record(w, "Recovered", one.actor, tags=(one.condition,))
