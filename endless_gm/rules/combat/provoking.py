"""What it means to strike at someone: whether one may, and who takes it amiss."""

from endless_gm.mechanics import actors, afflictions, fights, marks, positions, speech
from endless_gm.mechanics.chronicle import record
from endless_gm.rules.combat import footwork, muster
from endless_gm.schema.combat import Range
from endless_gm.schema.commands import First, Move, Refusal, Verdict
from endless_gm.schema.facts import Fact
from endless_gm.schema.records import Actor, Career, Fighter
from endless_gm.world.draft import Draft


def check_target(w: Draft, actor: str, target: str) -> Refusal | None:
    if not target:
        return Refusal("no_target")
    if refusal := actors.check_at_hand(w, actor, target):
        return refusal
    if "child" in actors.definition(w, target).tags:
        return Refusal("a_child", target)
    own = w.find(Career, target) or any(one.id == target for one in actors.followers(w, actor))
    return Refusal("a_friend", target) if own and actors.is_hero(w, actor) else None


def check_reach(w: Draft, actor: str, target: str, reach: Range) -> Verdict:
    gap = positions.gap(w, actor, target, reach)
    if gap in ("unseen", "screened"):
        return Refusal(f"out_of_reach.{gap}", target)
    if gap is None:
        return None
    return footwork.check_free(w, actor) or First(
        Move("close" if gap == "far" else "front", target, hasty=True)
    )


def set_upon(w: Draft, hero: str, target: str) -> bool:
    """Before the hero's blow. Says whether the target had meant no harm."""
    innocent = not fights.is_hostile(w, target, hero)
    if innocent and actors.speaks(w, target):
        marks.put(w, hero, "wronged", target)
        record(w, "Assaulted", hero, target)
    if (mine := w.find(Fighter, target)) and mine.ally:
        fights.leave(w, target)
    if actors.definition(w, target).temper != "timid" and w.get(Actor, target).conscious:
        fights.anger(w, target, hero)
        surprise = actors.is_hidden(w, hero) and not fights.foes(w, hero)
        muster.enlist(w, hero, [target])
        for threat in fights.threats(w, hero) if surprise else ():
            afflictions.put(w, threat.id, "surprised", 1)
    return innocent


def answer(w: Draft, hero: str, target: str, blow: Fact, innocent: bool) -> None:
    victim = w.get(Actor, target)
    if marks.has(w, hero, "wronged", target):
        if not victim.alive:
            record(w, "Murdered", hero, target, cause=blow.id)
        for witness in actors.company(w, hero):
            if (
                witness.id != target
                and not actors.is_follower(w, witness.id)
                and _stands_up_for(w, witness.id, target)
            ):
                fights.anger(w, witness.id, hero)
    if not victim.conscious:
        return
    if innocent:
        speech.say(w, target, hero, "attacked")
    if actors.definition(w, target).temper == "timid":
        fights.bolt(w, target, blow.id)


def _stands_up_for(w: Draft, witness: str, victim: str) -> bool:
    """The law does, and so does anyone armed who is one of the victim's own."""
    sheet = actors.definition(w, witness)
    kin = set(sheet.tags) & set(actors.definition(w, victim).tags)
    armed = bool(sheet.damage or sheet.equipped)
    return sheet.temper == "lawful" or (bool(kin) and armed and sheet.temper != "timid")
