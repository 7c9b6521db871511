"""Earning experience, gaining levels, and spending a level's choice."""

from endless_gm.mechanics import actors, danger, fights, growth, marks
from endless_gm.schema.commands import Learn, Refusal, Verdict
from endless_gm.schema.facts import Fact
from endless_gm.schema.records import Actor
from endless_gm.world.draft import Draft


def reward_victory(w: Draft, fact: Fact) -> None:
    """However an enemy is overcome, it counts once. Those whom the hero wronged count for nothing."""
    hero, beaten = actors.hero(w), fact.actor
    enemy = actors.definition(w, beaten).temper == "hostile" or marks.has(w, beaten, "menaced", hero)
    by_decree = fact.type == "Died" and fact.cause is None
    cheap = by_decree or marks.has(w, hero, "wronged", beaten) or marks.has(w, beaten, "summoned")
    if enemy and not cheap and fact.place == actors.place(w, hero) and marks.first(w, beaten, "overcome"):
        growth.earn(w, hero, danger.worth(w, beaten), beaten)


def note_menace(w: Draft, fact: Fact) -> None:
    if not any(marks.has(w, fact.targets[0], "wronged", one.id) for one in actors.around(w, fact.targets[0])):
        marks.put(w, fact.actor, "menaced", fact.targets[0])


def reward_deed(w: Draft, fact: Fact) -> None:
    xp = w.rules.fights.growth.xp
    if fact.type == "PlaceSeen":
        new = w.place(fact.place).area and fact.tags != ("dark",) and marks.first(w, "explored", fact.place)
        growth.earn(w, fact.actor, xp.get("room", 0) if new else 0)
    elif fact.type == "QuestFinished":
        growth.earn(w, fact.actor, xp.get("quest", 0))
    else:
        growth.earn(w, fact.actor, xp.get("secret" if fact.type == "DoorFound" else "trap", 0))


def advance(w: Draft, hero: str) -> None:
    """A level waits for the fight to end."""
    while w.get(Actor, hero).conscious and not fights.foes(w, hero):
        needed = growth.next_level_at(w, hero)
        if needed is None or growth.career(w, hero).xp < needed:
            return
        growth.level_up(w, hero)


def check_learn(w: Draft, actor: str, learn: Learn) -> Verdict:
    if not growth.career(w, actor).choices:
        return Refusal("no_choice")
    return fights.check_peace(w, actor) or (
        None if learn.lesson in growth.lessons(w, actor) else Refusal("cannot_learn")
    )


def learn(w: Draft, actor: str, learn: Learn) -> int:
    growth.learn(w, actor, learn.lesson)
    return w.rules.minutes["act"]
