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

_LEAST: dict[Occasion, int] = {"waiting": 60, "arriving": 45, "introduced": 54, "greeted": 30}
_HAIL, _WANT, _NOTICE = 45, 40, 42
_STRIKING = 3  # enough to be remarked on
_SLIGHT = 4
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
    for memory in memories.about(w, who, hero):
        official = law.is_officer(w, who) and memories.deed(w, memory.type).fine  # the watch has its own way
        if memory.type == "PromiseBroken" and not memory.hops:
            yield 85, (memory.story,), None, partial(say, "promise.broken")
        elif memory.hops and memories.is_believed(w, memory) and not official:
            weight = feelings.weight(w, memory)
            telling = partial(
                speech.pass_on, w, memory, hero, "confront" if weight < -_SLIGHT else "news.heard"
            )
            if not marks.has(w, hero, "taxed", memory.story, within=_A_WHILE) or occasion == "greeted":
                yield 50 + 2 * abs(weight), (memory.story,), None, telling
    for promise in w.where(Promise, "to", who):
        if promise.by == hero and clock.now(w) - promise.made > _A_WHILE:
            yield 70, (promise.id,), clock.DAY, partial(say, "promise.waiting", text=promise.text)
    for key in goals.newly_met(w, who) if met else ():
        yield 75, ("met", key), None, partial(speech.close_goal, w, who, hero, key)
    if not travelling or occasion == "greeted":
        yield from _remarks(w, who, hero, occasion)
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


def _remarks(w: Draft, who: str, hero: str, occasion: Occasion) -> Iterator[Matter]:
    """What the hero always has about them is remarked on once a day, and not by the whole town in turn."""
    at_home = law.keeper(w, actors.place(w, who)) == who
    for notice in signs.caught(w, who, hero)[:2]:
        passing = notice.kind in w.module.words["passing_signs"]
        stale = not passing and marks.has(w, hero, "remarked", notice.words, within=clock.DAY)
        if notice.eye >= _STRIKING and not stale and (notice.kind != "work" or occasion != "arriving"):
            urgency = _NOTICE + notice.eye + 4 * passing + 4 * at_home
            yield (
                urgency,
                (notice.words,),
                _A_WHILE if passing else _STALE,
                partial(_remark, w, who, hero, notice),
            )


def _remark(w: Draft, who: str, hero: str, notice: signs.Notice) -> None:
    marks.put(w, hero, "remarked", notice.words)
    speech.say(w, who, hero, f"notice.{notice.kind}.{notice.stance}", text=notice.words)


def _ask_after(w: Draft, who: str, hero: str, tale: Tale) -> None:
    tales.mark_raised(w, tale)
    speech.say(w, who, hero, "ask_after", text=tale.text, secret=tale.private)
