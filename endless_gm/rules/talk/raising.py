"""What people bring up unasked: accusations, promises, what they notice, what they want."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Literal

from endless_gm.mechanics import actors, feelings, fights, goals, law, marks, memories, signs, speech, tales
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.records import Arrest, Promise, Tale
from endless_gm.world import clock
from endless_gm.world.draft import Draft

Occasion = Literal["waiting", "arriving", "introduced", "greeted"]
# How pressing it is, the mark that keeps it from being raised again too soon, for how long, and how to raise it.
Matter = tuple[int, tuple[str, ...], int | None, Callable[[], object]]

_LEAST: dict[Occasion, int] = {"waiting": 60, "arriving": 45, "introduced": 53, "greeted": 30}
_HAIL, _WANT, _NOTICE = 45, 40, 49
_STALE = 7 * clock.DAY
_A_WHILE = 6 * clock.HOUR


def approach(w: Draft, hero: str) -> None:
    """When the hero comes in, or someone else does, one person may speak first."""
    kinds = {fact.type for fact in w.facts}
    if (
        kinds & {"Spoke", "Happened"}
        or fights.threats(w, hero)
        or actors.is_hidden(w, hero)
        or w.find(Arrest, hero)
    ):
        return
    people = [one.id for one in actors.company(w, hero) if actors.speaks(w, one.id)]
    if kinds & {"Moved", "Arrived", "Rested"}:
        bring_up(w, people, hero, "arriving" if "Moved" in kinds else "waiting")


def bring_up(w: Draft, people: Sequence[str], hero: str, occasion: Occasion) -> bool:
    pending = [
        (urgency, (who, "raised", hero, *key), do)
        for who in people
        for urgency, key, within, do in _matters(w, who, hero, occasion)
        if urgency >= _LEAST[occasion] and not marks.has(w, who, "raised", hero, *key, within=within)
    ]
    if not pending:
        return False
    _, mark, do = max(pending, key=lambda one: one[0])
    marks.put(w, *mark)
    do()
    return True


def _matters(w: Draft, who: str, hero: str, occasion: Occasion) -> Iterator[Matter]:
    say, met, travelling = (
        partial(speech.say, w, who, hero),
        marks.has(w, hero, "met", who),
        actors.is_follower(w, who),
    )
    official = (
        law.known_to(w, who, hero) if law.is_officer(w, who) else []
    )  # the watch has its own way with these
    for memory in memories.about(w, who, hero):
        if memory.type == "PromiseBroken" and not memory.hops:
            yield 85, (memory.story,), None, partial(say, "promise.broken")
        elif memory.hops and memories.is_believed(w, memory) and memory not in official:
            weight = feelings.weight(w, memory)
            saying = "confront" if weight < 0 else "news.heard"
            yield (
                58 + 3 * abs(weight),
                (memory.story,),
                None,
                partial(speech.pass_on, w, memory, hero, saying),
            )
    for promise in w.where(Promise, "to", who):
        if promise.by == hero and clock.now(w) - promise.made > _A_WHILE:
            yield 70, (promise.id,), clock.DAY, partial(say, "promise.waiting", text=promise.text)
    for key in goals.newly_met(w, who) if met else ():
        yield 75, ("met", key), None, partial(speech.close_goal, w, who, hero, key)
    for notice in () if travelling and occasion != "greeted" else signs.caught(w, who, hero)[:2]:
        if notice.eye >= 3:
            remark = partial(say, f"notice.{notice.kind}.{notice.stance}", text=notice.words)
            passing = notice.kind == "work" and occasion == "arriving"
            habitual = notice.kind in ("weapon", "beast", "work", "wealth", "trophy", "shady")
            yield (
                0 if passing else _NOTICE + notice.eye - 8 * (notice.eye < 4),
                (notice.words,),
                _STALE if habitual else _A_WHILE,
                remark,
            )
    alone = len(actors.company(w, hero)) == 1
    for tale in tales.told(w, who, hero):
        if (
            tale.importance > 1
            and not tale.raised
            and clock.now(w) - tale.minute > _STALE
            and (alone or not tale.private)
        ):
            yield 62 + tale.importance, ("tale",), clock.DAY, partial(_ask_after, w, who, hero, tale)
    if met and feelings.attitude(w, who, hero) in ("neutral", "warm"):
        for key in list(goals.open_goals(w, who))[:1]:
            yield (
                _WANT,
                ("goal", key),
                2 * clock.DAY,
                partial(record, w, "Spoke", who, hero, tags=("goal", key)),
            )
        if occasion == "arriving" and not travelling and not marks.has(w, who, "talking", within=_A_WHILE):
            yield _HAIL, ("hail",), clock.DAY, partial(say, "hail")


def _ask_after(w: Draft, who: str, hero: str, tale: Tale) -> None:
    tales.mark_raised(w, tale)
    speech.say(w, who, hero, "ask_after", text=tale.text, secret=tale.private)
