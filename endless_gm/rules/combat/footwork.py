"""Moving in a fight. Done with care it takes the round; in haste it spoils the aim and invites a parting blow."""

from endless_gm.mechanics import actors, afflictions, danger, fights, positions, prowess, skills
from endless_gm.mechanics.chronicle import record
from endless_gm.rules.combat import blows
from endless_gm.schema.combat import Step
from endless_gm.schema.commands import Guard, Move, Refusal, Seek, Verdict
from endless_gm.schema.facts import Roll
from endless_gm.schema.records import Actor, Fighter
from endless_gm.world.draft import Draft

_PASSIVE = 10


def check_free(w: Draft, actor: str) -> Refusal | None:
    stuck = afflictions.first(w, actor, lambda condition: condition.rooted)
    return Refusal("rooted", text=afflictions.rule(w, stuck).name) if stuck else None


def _quarry(w: Draft, actor: str, move: Move) -> Fighter | None:
    seen = [one for one in fights.opponents(w, actor) if not actors.is_hidden(w, one.id)]
    seen.sort(key=lambda one: (one.id != move.target, positions.is_screened(w, one), one.far))
    return next(iter(seen), None)


def check_move(w: Draft, actor: str, move: Move) -> Verdict:
    me = w.find(Fighter, actor)
    if me is None or not fights.opponents(w, actor):
        if not fights.threats(w, actor):
            return Refusal("no_danger")
        return Refusal("unnoticed") if actors.is_hidden(w, actor) else None
    if refusal := check_free(w, actor):
        return refusal
    if move.to == "hide":
        return Refusal("already_hidden") if actors.is_hidden(w, actor) else None
    if move.to == "back":
        if me.far:
            return Refusal("in_position")
        return Refusal("no_room") if me.retreats >= w.rules.fights.position.room else None
    if move.to == "rear":
        if not any(one.id != actor for one in positions.line(w, me.fight, me.ally, "front")):
            return Refusal("no_front")
        return Refusal("in_position") if me.post == "rear" and not me.far else None
    quarry = _quarry(w, actor, move)
    if quarry is None:
        return Refusal("out_of_reach.unseen", fights.opponents(w, actor)[0].id)
    if move.to == "flank":
        return Refusal("in_position") if me.post == "flank" else None
    settled = me.post == "front" or (move.to == "close" and me.post == "flank")
    there = not me.far and settled and (not quarry.far or positions.is_screened(w, quarry))
    return Refusal("in_position") if there else None


def is_quick(w: Draft, actor: str, move: Move) -> bool:
    """One hasty move a round. Crossing open ground takes the whole of it, except for the swift."""
    me = w.find(Fighter, actor)
    hampered = afflictions.has(w, actor, "rushed") or afflictions.first(w, actor, lambda one: one.loses_turn)
    if me is None or not move.hasty or hampered or move.to == "hide":
        return False
    quarry = _quarry(w, actor, move)
    crossing = move.to != "back" and (me.far or (move.to == "close" and quarry is not None and quarry.far))
    return not crossing or actors.has_trait(w, actor, "swift")


def flank_difficulty(w: Draft, me: Fighter) -> int:
    return (
        w.rules.fights.position.flank_difficulty
        + 2 * len(positions.line(w, me.fight, not me.ally, "front"))
        - 2
    )


def hide_difficulty(w: Draft, me: Fighter) -> int:
    keenest = max(skills.modifier(w, one.id, "notice") for one in fights.opponents(w, me.id))
    return _PASSIVE + keenest + w.rules.fights.ambush_bonus * bool(positions.pressing(w, me))


def move(w: Draft, actor: str, move: Move) -> int:
    me, hasty = w.get(Fighter, actor), is_quick(w, actor, move)
    if hasty:
        if move.to in ("back", "rear"):
            _invite_parting_blow(w, me)
        if not w.get(Actor, actor).conscious:
            return w.rules.minutes["act"]
        afflictions.put(w, actor, "rushed", 1)
    roll: Roll | None = None
    if move.to == "flank":
        roll = skills.roll(
            w, actor, "acrobatics", flank_difficulty(w, me), 0 if hasty else w.rules.fights.ambush_bonus
        )
    elif move.to == "hide":
        roll = skills.roll(w, actor, "stealth", hide_difficulty(w, me))
    quarry = _quarry(w, actor, move)
    if roll and not roll.won:
        if move.to == "flank":
            _close(w, actor, quarry)
            positions.place(w, actor, "isolated")
        record(w, "ShiftFailed", actor, tags=(move.to,), roll=roll)
    else:
        _go(w, actor, move.to, quarry)
        record(
            w,
            "Shifted",
            actor,
            *([quarry.id] if quarry and move.to == "close" else []),
            tags=(move.to,) if hasty else (move.to, "slow"),
            roll=roll,
        )
    return w.rules.minutes["act"]


def slip(w: Draft, actor: str, step: Step, target: str | None = None) -> None:
    """The free move that is part of an ability: no roll, and no parting blow."""
    me = w.find(Fighter, actor)
    if me and fights.opponents(w, actor) and not check_free(w, actor) and not (step == "back" and me.far):
        _go(w, actor, step, _quarry(w, actor, Move(step, target)))
        if step in ("back", "hide"):
            record(w, "Shifted", actor, tags=(step,))


def _go(w: Draft, actor: str, to: str, quarry: Fighter | None) -> None:
    if to == "hide":
        actors.set_hidden(w, actor, True)
    elif to == "back":
        positions.fall_back(w, actor)
    elif to == "rear":
        positions.place(w, actor, "rear")
    else:
        keeps_flank = to == "close" and w.get(Fighter, actor).post == "flank"
        _close(w, actor, quarry)
        positions.place(w, actor, "flank" if to == "flank" or keeps_flank else "front")
        if to == "flank":
            afflictions.put(w, actor, "poised", 1)
    positions.settle(w, w.get(Fighter, actor).fight)


def _close(w: Draft, actor: str, quarry: Fighter | None) -> None:
    if quarry and quarry.far and not positions.is_screened(w, quarry):
        positions.place(w, quarry.id, "front")


def parting_foe(w: Draft, me: Fighter) -> str | None:
    able = [
        one.id
        for one in positions.pressing(w, me)
        if not afflictions.first(w, one.id, lambda condition: condition.loses_turn or condition.rooted)
        and prowess.in_hand(w, one.id).range != "ranged"
    ]
    return max(able, key=lambda one: danger.bite(w, one), default=None)


def _invite_parting_blow(w: Draft, me: Fighter) -> None:
    if foe := parting_foe(w, me):
        record(w, "Parting", foe, me.id)
        blows.strike(w, blows.aim(w, foe, me.id, prowess.in_hand(w, foe)))


def check_guard(w: Draft, actor: str, _: Guard) -> Verdict:
    return None if fights.foes(w, actor) or fights.threats(w, actor) else Refusal("no_danger")


def guard(w: Draft, actor: str, _: Guard) -> int:
    """Costs the blow. Harder to hit and hurt until the next turn, with breath regained and the next blow better."""
    afflictions.put(w, actor, "guarding", 1)
    afflictions.put(w, actor, "poised", 1)
    record(w, "Guarded", actor, amount=prowess.refresh(w, actor, w.rules.fights.breath))
    return w.rules.minutes["act"]


def _unseen(w: Draft, actor: str) -> list[str]:
    return [one.id for one in fights.opponents(w, actor) if actors.is_hidden(w, one.id)]


def check_seek(w: Draft, actor: str, _: Seek) -> Verdict:
    return None if _unseen(w, actor) else fights.check_peace(w, actor) or Refusal("no_danger")


def seek(w: Draft, actor: str, _: Seek) -> int:
    hiding = _unseen(w, actor)
    head_start = 0 if actors.is_hero(w, actor) else w.rules.fights.ambush_bonus  # or hiding would never pay
    roll = skills.roll(
        w, actor, "notice", _PASSIVE + head_start + min(skills.modifier(w, one, "stealth") for one in hiding)
    )
    record(w, "Sought", actor, hiding[0], tags=("found",) if roll.won else (), roll=roll)
    for one in hiding if roll.won else ():
        actors.set_hidden(w, one, False)
        record(w, "Spotted" if actors.is_hero(w, one) else "Revealed", one, actor)
    return w.rules.minutes["act"]
