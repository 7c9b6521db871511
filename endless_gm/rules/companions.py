"""Singling someone out, recruiting them, paying them, what they make of the hero, and how bonds grow."""

from endless_gm.mechanics import (
    actors,
    company,
    conditions,
    factions,
    feelings,
    fights,
    inventory,
    marks,
    places,
    residents,
    speech,
    stage,
)  # fmt: skip
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Dismiss, Recruit, Refusal, SingleOut, Verdict
from endless_gm.schema.facts import Fact
from endless_gm.schema.living import Resident
from endless_gm.schema.records import Actor, Follower, Job
from endless_gm.world import clock, dice
from endless_gm.world.draft import Draft

_SLACK = 15  # a bond holds until regard falls this far below its mark


def check_single_out(w: Draft, actor: str, _: SingleOut) -> Verdict:
    crowd = places.here(w, actor).crowd
    alive = [
        one
        for one in w.where(Actor, "definition", crowd or "")
        if one.alive and one.home == actors.place(w, actor)
    ]
    return fights.check_peace(w, actor) or (
        None if crowd and len(alive) < w.rules.people.most_singled_out else Refusal("no_crowd")
    )


def _unmet(w: Draft, place: str) -> str | None:
    return next((one.id for one in w.where(Resident, "town", w.place(place).town) if not one.cast), None)


def single_out(w: Draft, actor: str, _: SingleOut) -> int:
    """Until now they were only part of the crowd."""
    here = actors.place(w, actor)
    if here not in w.module.places and (stranger := _unmet(w, here)):
        stage.summon(w, stranger, actor)
        marks.clear(w, actor, "met", stranger)
        sketch = w.module.phrases["sketch"][0].replace("{traits}", ", ".join(actors.personality(w, stranger)))
        record(w, "SingledOut", stranger, actor, text=sketch.replace("{name}", residents.role(w, stranger)))
        return 0
    crowd, taken = places.here(w, actor).crowd or "", {one.name for one in w.all(Actor)}
    taken |= {one.short or "" for one in w.module.actors.values()}
    names = [
        name
        for kind in ("she", "he")
        for name in w.module.words.get(f"names_{kind}", ())
        if name not in taken
    ]
    who = actors.spawn(
        w, crowd, actors.place(w, actor), dice.pick(w, names, "name", crowd) if names else None
    )
    sketch = w.module.phrases["sketch"][0].replace("{traits}", ", ".join(actors.personality(w, who)))
    record(w, "SingledOut", who, actor, text=sketch.replace("{name}", w.module.actors[crowd].name))
    return 0


def check_recruit(w: Draft, actor: str, recruit: Recruit) -> Verdict:
    if refusal := actors.check_listening(w, actor, recruit.who) or fights.check_peace(w, actor):
        return refusal
    following = w.find(Follower, recruit.who)
    at_heel = following and not (following.guest or following.waiting)
    return Refusal("already_following", recruit.who) if at_heel else None


def recruit(w: Draft, actor: str, recruit: Recruit) -> int:
    """A friend comes for nothing, and so does anyone whom the hero leads. Others want a day's wage down."""
    who, made = recruit.who, actors.definition(w, recruit.who)
    if (following := w.find(Follower, who)) and following.waiting and following.leader == actor:
        return dismiss(w, actor, Dismiss(who, waiting=False))
    record(w, "Addressed", actor, who, tags=("recruit",))
    marks.put(w, actor, "met", who)
    led = factions.leads(w, actor, who) and not (
        made.sells or places.here(w, who).keeper == w.get(Actor, who).definition
    )
    wage = max(made.wage or 0, recruit.wage or 0)
    if made.wage is None and not led:
        speech.say(w, who, actor, "join.rooted")
    elif fights.is_hostile(w, who, actor) or feelings.attitude(w, who, actor) in ("cold", "shunning"):
        speech.say(w, who, actor, "join.no")
    elif len(actors.followers(w, actor)) >= w.rules.people.most_followers:
        speech.say(w, who, actor, "join.full")
    elif led or company.has_reached(w, who, actor, "friend"):
        speech.say(w, who, actor, "join.yes")
        company.join(w, who, actor)
    elif not recruit.paid or (recruit.wage or wage) < wage or w.get(Actor, actor).coins < wage:
        speech.say(w, who, actor, "hire.terms", amount=made.wage or 0)
    else:
        inventory.pay(w, actor, who, wage)
        speech.say(w, who, actor, "hire.yes", amount=wage)
        company.join(w, who, actor, wage=wage)
    return w.rules.minutes["talk"]


def check_dismiss(w: Draft, actor: str, dismiss: Dismiss) -> Verdict:
    follower = w.find(Follower, dismiss.who)
    if follower is None or follower.leader != actor:
        return Refusal("not_a_follower", dismiss.who)
    lifelong = not (dismiss.waiting is not None or actors.speaks(w, dismiss.who))
    return actors.check_awake(w, actor, dismiss.who) or (
        Refusal("will_not_go", dismiss.who) if lifelong else None
    )


def dismiss(w: Draft, actor: str, dismiss: Dismiss) -> int:
    who = dismiss.who
    if dismiss.waiting is None:
        speech.say(w, who, actor, "part")
        company.part(w, who)
    else:
        company.set_waiting(w, who, dismiss.waiting)
        record(w, "Ordered", who, tags=("stay" if dismiss.waiting else "follow",))
    return w.rules.minutes["act"]


def payday(w: Draft, job: Job) -> None:
    follower, who = w.find(Follower, job.subject), job.subject
    if follower is None:
        return
    hero, together = follower.leader, actors.check_awake(w, follower.leader, who) is None
    if follower.guest or not w.get(Actor, who).alive:
        company.part(w, who)
    elif w.get(Actor, hero).coins >= follower.wage:
        inventory.pay(w, hero, who, follower.wage)
        record(w, "WagePaid", hero, who, secret=True, amount=follower.wage)
        clock.schedule(w, "payday", who, clock.DAY)
    else:
        if together:
            speech.say(w, who, hero, "quit.unpaid")
        record(w, "Unpaid", hero, who, secret=True)
        company.part(w, who)


def judge(w: Draft, fact: Fact) -> None:
    """A companion with scruples takes the hero's misdeeds to heart, even those that nobody else saw."""
    hero = fact.actor
    for one in actors.followers(w, hero):
        if one.place != fact.place or not (one.conscious and actors.speaks(w, one.id)):
            continue
        good = fact.type in ("Helped", "GoalMet", "FightEnded")
        if fact.type == "FightEnded":
            record(w, "Comradeship", hero, one.id, secret=True)
        elif good or any(trait.scruples for trait in actors.traits(w, one.id)):
            speech.say(w, one.id, hero, "approve" if good else "disapprove")
            record(w, "Warmed" if good else "Grudge", hero, one.id, secret=True, cause=fact.id)


def review_bonds(w: Draft, hero: str) -> None:
    for one in actors.company(w, hero):
        if not (actors.speaks(w, one.id) and marks.has(w, hero, "met", one.id)):
            continue
        regard = feelings.regard(w, one.id, hero)
        if w.find(Follower, one.id) and regard <= w.rules.people.feelings.cold:
            speech.say(w, one.id, hero, "quit.disgusted")
            company.part(w, one.id)
        if not fights.foes(w, hero):
            _move_bond(w, one.id, hero, regard)


def _move_bond(w: Draft, who: str, hero: str, regard: int) -> None:
    marks_at, held, persona = (
        w.rules.people.feelings.bonds,
        company.bond(w, who, hero),
        actors.definition(w, who).persona,
    )
    at = company.MILESTONES.index(held) if held else -1
    if held and regard < marks_at[held] - _SLACK:
        company.set_bond(w, who, hero, company.MILESTONES[at - 1] if at else None)
        return
    ahead = next(iter(company.MILESTONES[at + 1 :]), None)
    if ahead is None or regard < marks_at[ahead] or persona is None:
        return
    lock = persona.bond_locks.get(ahead)
    if lock and not conditions.holds(w, hero, lock.until):
        if marks.first(w, who, "hinted", hero, ahead):
            record(w, "Spoke", who, hero, tags=("bond",), text=lock.hint)
            record(w, "BondLocked", who, hero, tags=(ahead,))
        return
    if at > 0 and marks.has(w, who, "grew close", hero, within=clock.DAY):
        return
    marks.put(w, who, "grew close", hero)
    company.set_bond(w, who, hero, ahead)
    if at >= 0:
        speech.say(w, who, hero, f"bond.{ahead}")
    record(w, "BondGrew", who, hero, tags=(ahead,), text=ahead)
