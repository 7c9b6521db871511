"""The state of one person's talk with a hero: its caps, and what was last spoken of."""

from dataclasses import replace

from endless_gm.mechanics import marks
from endless_gm.schema.records import Conversation
from endless_gm.world import clock
from endless_gm.world.draft import Draft


def current(w: Draft, who: str, hero: str) -> Conversation:
    now = clock.now(w)
    talk = w.find(Conversation, f"{who}/{hero}") or Conversation(f"{who}/{hero}", now, now)
    if talk.last // clock.DAY != now // clock.DAY:
        talk = replace(talk, consequences=(talk.consequences[0], 0), shifts=(talk.shifts[0], 0))
    if now - talk.last > w.rules.people.talk.pause_minutes:
        talk = replace(
            talk,
            began=now,
            lines=0,
            shrugged=False,
            consequences=(0, talk.consequences[1]),
            shifts=(0, talk.shifts[1]),
        )
    return talk


def carry_on(w: Draft, who: str, hero: str) -> None:
    talk = current(w, who, hero)
    w.put(replace(talk, last=clock.now(w), lines=talk.lines + 1))
    marks.put(w, who, "talking")


def note(w: Draft, who: str, hero: str, *, story: str | None = None, shrugged: bool = False) -> None:
    talk = current(w, who, hero)
    w.put(replace(talk, last=clock.now(w), story=talk.story if story is None else story, shrugged=shrugged))


def has_room(used: tuple[int, int], most: tuple[int, int]) -> bool:
    return used[0] < most[0] and used[1] < most[1]


def spend(w: Draft, who: str, hero: str, *, real: bool) -> None:
    talk = current(w, who, hero)
    used = talk.consequences if real else talk.shifts
    after = (used[0] + 1, used[1] + 1)
    w.put(replace(talk, consequences=after) if real else replace(talk, shifts=after))
