"""Learning without being told: listening in, and asking where a fight is to be had."""

from itertools import takewhile

from endless_gm.mechanics import (
    actors,
    danger,
    fights,
    land,
    marks,
    memories,
    places,
    skills,
    speech,
    tidings,
)
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Eavesdrop, Ref, Refusal, SeekFight, Verdict
from endless_gm.schema.facts import Roll
from endless_gm.schema.records import Actor
from endless_gm.world.draft import Draft

_BOTCHED = 5
_BEST_FIRST = ("fair", "easy", "hard", "trivial", "deadly")


def _talkers(w: Draft, hero: str) -> list[str]:
    return [
        one.id
        for one in actors.company(w, hero)
        if actors.speaks(w, one.id) and not actors.is_follower(w, one.id)
    ]


def check_eavesdrop(w: Draft, actor: str, _: Eavesdrop) -> Verdict:
    return fights.check_peace(w, actor) or (None if _talkers(w, actor)[1:] else Refusal("no_talkers"))


def eavesdrop(w: Draft, actor: str, listen: Eavesdrop) -> int:
    talkers = sorted(_talkers(w, actor), key=lambda one: one != listen.whom)
    roll = skills.roll(w, actor, "notice", w.rules.difficulty["search"])
    if roll.won:
        _overhear(w, actor, talkers, roll)
    elif roll.difficulty - roll.total >= _BOTCHED and not actors.is_hidden(w, actor):
        record(w, "Overheard", actor, talkers[0], tags=("noticed",), roll=roll)
        record(w, "Intruded", actor, talkers[0], secret=True)
    else:
        record(w, "Overheard", actor, talkers[0], secret=True, tags=("lost",), roll=roll)
    return w.rules.minutes["wait"]


def _overhear(w: Draft, hero: str, talkers: list[str], roll: Roll) -> None:
    """That somebody has a secret, but never the secret itself; or else news that the hero has not had."""
    for who in talkers:
        for key, topic in speech.topics(w, who, hero).items():
            if (
                topic.label
                and speech.is_guarded(w, who, hero, key)
                and not marks.has(w, who, "dodged", hero, key)
            ):
                marks.put(w, who, "dodged", hero, key)
                record(w, "Overheard", hero, who, secret=True, tags=("secret",), text=topic.label, roll=roll)
                return
        for memory in memories.tellable(w, who, hero):
            if not memories.knows(w, hero, memory.story):
                text = memories.worded(w, memory, who, sentence=True)
                record(w, "Overheard", hero, who, secret=True, tags=("news",), text=text, roll=roll)
                memories.retold(w, memory, hero, 0)
                return
    town = land.nearest_town(w, actors.place(w, hero))
    news = tidings.unheard(w, hero, town.id)[:1] if town else []
    for one in news:
        tidings.learn(w, hero, one.fact, one.text, memories.called(w, talkers[0]))
    tags, text = ("news" if news else "idle",), "".join(one.text for one in news)
    record(w, "Overheard", hero, talkers[0], secret=True, tags=tags, text=text, roll=roll)


def check_seek_fight(w: Draft, actor: str, _: SeekFight) -> Verdict:
    return fights.check_peace(w, actor)


def seek_fight(w: Draft, actor: str, _: SeekFight) -> int:
    """The best match within a walk, by way of the last place on the road there that the hero knows."""
    here, found = actors.place(w, actor), []
    for place, minutes in land.minutes_from(w, here).items():
        foes = [
            one.id
            for one in w.where(Actor, "place", place)
            if one.conscious and fights.is_hostile(w, one.id, actor)
        ]
        if foes and place != here:
            road = land.route(w, here, place)[1][1:]
            known = list(takewhile(lambda one: places.knows(w, actor, one), road))
            grade = danger.grade(w, actor, foes)
            found.append(
                (
                    len(road) - len(known) + _BEST_FIRST.index(grade),
                    minutes,
                    (known or road[:1])[-1],
                    grade,
                    foes[0],
                )
            )
    if not found:
        record(w, "FightSought", actor, secret=True, tags=("none",))
    else:
        way, grade, foe = min(found)[2:]
        places.learn(w, actor, way)
        record(w, "FightSought", actor, foe, secret=True, tags=(grade,), subjects=(Ref("place", way),))
    return w.rules.minutes["feat"]
