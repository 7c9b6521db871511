"""The town's past: its written ties, and quarrels, debts and kindnesses cast afresh for each story."""

from dataclasses import replace

from endless_gm.mechanics import actors, feelings, memories
from endless_gm.schema.facts import Fact
from endless_gm.schema.records import Actor
from endless_gm.world import clock, dice
from endless_gm.world.draft import Draft

_ONLOOKERS = 3
_PEOPLE_AN_EVENT = 2
_LONGEST_AGO_DAYS = 2000


def seed(w: Draft, _: Fact) -> None:
    named = {
        one.definition: one
        for one in w.all(Actor)
        if actors.definition(w, one.id).place and actors.speaks(w, one.id)
    }
    for one in named.values():
        for key, tie in actors.definition(w, one.id).ties.items():
            if key in named:
                feelings.shift(w, one.id, named[key].id, tie.trust, tie.affection)
    adults = [
        one.id
        for one in named.values()
        if "child" not in actors.definition(w, one.id).tags and not w.place(one.place).area
    ]
    pasts = sorted(enumerate(w.module.history), key=lambda pair: dice.fixed(w, 10**6, "past", pair[0]))
    for at, past in pasts[: len(adults) // _PEOPLE_AN_EVENT]:
        doer, victim, *others = sorted(adults, key=lambda one: dice.fixed(w, 10**6, "cast", at, one))
        if w.get(Actor, doer).definition in actors.definition(w, victim).ties:
            continue  # what is written between them stands
        minute = -clock.DAY * (1 + dice.fixed(w, _LONGEST_AGO_DAYS, "ago", at))
        for who in (victim, *others[:_ONLOOKERS]):
            memory = memories.blank(w, who, f"past.{at}", past.deed, doer, victim)
            w.put(
                replace(
                    memory,
                    minute=minute,
                    tale=past.tale,
                    about=past.about,
                    share=feelings.share(w, who, victim),
                )
            )
