"""The one writer of facts."""

from collections.abc import Iterable
from typing import TypedDict, Unpack

from endless_gm.schema.commands import Ref
from endless_gm.schema.facts import Fact, FactType, Goods, Roll, WorldFact
from endless_gm.schema.records import Actor
from endless_gm.world import clock
from endless_gm.world.draft import Draft


class Details(TypedDict, total=False):
    tags: tuple[str, ...]
    cause: str | None
    goods: tuple[Goods, ...]
    amount: int
    subjects: tuple[Ref, ...]
    text: str
    roll: Roll | None


def record(
    w: Draft, kind: FactType, actor: str, *targets: str, secret: bool = False, **details: Unpack[Details]
) -> Fact:
    place = w.get(Actor, actor).place
    onlookers: Iterable[str] = (
        (actor, *targets) if secret else (one.id for one in w.where(Actor, "place", place) if one.conscious)
    )
    fact = Fact(w.new_id("f"), kind, actor, place, clock.now(w), tuple(onlookers), targets, secret, **details)
    w.facts.append(fact)
    return fact


def note(w: Draft, kind: WorldFact, place: str, *people: str, **details: Unpack[Details]) -> Fact:
    """Of something that happens offstage. `people` are the doer, if any, and then the targets."""
    actor, *targets = people or ("",)
    fact = Fact(w.new_id("f"), kind, actor, place, clock.now(w), (), tuple(targets), True, **details)
    w.facts.append(fact)
    return fact
