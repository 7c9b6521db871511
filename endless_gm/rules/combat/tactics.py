"""How a fighter chooses. Each option is scored by considerations, in hundredths of a point of health,
and weighed by the fighter's tactic. Enemies, allies, suggestions and the balance benchmark all use it."""

from collections.abc import Iterator
from dataclasses import dataclass

from endless_gm.mechanics import (
    actors,
    afflictions,
    danger,
    fights,
    health,
    inventory,
    positions,
    prowess,
    skills,
)
from endless_gm.rules.combat import abilities, attacks, blows, footwork, muster
from endless_gm.schema.combat import Consideration
from endless_gm.schema.commands import Attack, Command, First, Guard, Invoke, Move, Seek, Tend, Use
from endless_gm.schema.records import Actor, Dying, Fighter, Follower, Unseen, Windup
from endless_gm.world import dice
from endless_gm.world.draft import Draft, derived

Reasons = dict[Consideration, int]

_HORIZON = 2  # rounds that anyone plans ahead
_VIGOUR = 55  # what a point of it is worth keeping
_RESCUE = 1500


@dataclass(frozen=True)
class Choice:
    command: Command
    reasons: Reasons  # weighed

    @property
    def score(self) -> int:
        return sum(self.reasons.values())


def _weighed(w: Draft, actor: str, command: Command, reasons: Reasons) -> Choice:
    weights = w.rules.fights.tactics[actors.definition(w, actor).tactic]
    return Choice(
        command, {name: value * weights.get(name, 100) // 100 for name, value in reasons.items() if value}
    )


def choices(w: Draft, actor: str, *, spending: bool = True) -> list[Choice]:
    """What they could do with their turn, best first."""
    if prepared := _prepared(w, actor):
        return [_weighed(w, actor, prepared, {"harm": danger.bite(w, actor)})]
    if actors.is_at_heel(w, actor) and positions.is_screened(w, w.get(Fighter, actor)):
        return [Choice(Guard(), {"brace": 1})]
    options = (*_attacks(w, actor), *_abilities(w, actor, spending), *_others(w, actor))
    return sorted((_weighed(w, actor, *option) for option in options), key=lambda one: -one.score)


@derived(Fighter, Actor, Unseen)
def _seen(w: Draft, actor: str) -> tuple[str, ...]:
    return tuple(one.id for one in fights.opponents(w, actor) if not actors.is_hidden(w, one.id))


def _prepared(w: Draft, actor: str) -> Invoke | None:
    if windup := w.find(Windup, actor):
        for target in sorted(_seen(w, actor), key=lambda one: one != windup.target):
            if abilities.check_invoke(w, actor, Invoke(windup.ability, target)) is None:
                return Invoke(windup.ability, target)
    return None


def _menace(w: Draft, foe: str) -> int:
    """The harm that its next turn would do."""
    windup = w.find(Windup, foe)
    coming = w.module.abilities[windup.ability].damage if windup else None
    return danger.bite(w, foe) + (dice.mean(coming) if coming else 0)


def _worth_of(w: Draft, blow: blows.Blow) -> Reasons:
    chance, damage = blows.forecast(w, blow)
    target, menace = blow.target, _menace(w, blow.target)
    left = 100 * w.get(Actor, target).hp
    kills = max(0, min(100, 50 + (damage - left + 50) * 100 // max(1, damage))) if damage else 0
    lasts = min(_HORIZON + 1, 1 + max(0, left - damage) // max(100, damage, danger.bite(w, blow.actor)))
    control = 0
    for key, rounds in blow.ability.inflicts.items() if blow.ability else ():
        condition = afflictions.rule(w, key)
        if key not in actors.definition(w, target).immune and not afflictions.has(w, target, key):
            control += 100 * condition.worth * min(rounds, lasts)
            spoils = condition.loses_turn or (condition.rooted and w.find(Windup, target) is not None)
            control += menace * spoils
    follower = w.find(Follower, blow.actor)
    shared = any(one.target == target for one in fights.comrades(w, blow.actor))
    return {
        "harm": chance * min(damage, left) // 100,
        "finish": chance * kills * menace * _HORIZON // 10_000
        + chance * damage * menace // (100 * (left + 200)),
        "control": chance * (100 - kills) * control // 10_000,
        "gang_up": 15 * shared,
        "obey": _RESCUE * (follower is not None and follower.target == target),
    }


def _attacks(w: Draft, actor: str) -> Iterator[tuple[Command, Reasons]]:
    held, shooter = prowess.in_hand(w, actor), prowess.shooter(w, actor)
    for target in _seen(w, actor):
        if shooter:
            yield Attack(target, how="ranged"), _worth_of(w, blows.aim(w, actor, target, shooter))
        attack = Attack(target, how="hand")
        verdict = (
            attacks.check_attack(w, actor, attack) if positions.gap(w, actor, target, held.range) else None
        )
        if verdict is None:
            yield attack, _worth_of(w, blows.aim(w, actor, target, held))
        elif isinstance(verdict, First) and isinstance(verdict.command, Move):
            share = 80 if footwork.is_quick(w, actor, verdict.command) else 30
            yield (
                attack,
                {"close": sum(_worth_of(w, blows.aim(w, actor, target, held)).values()) * share // 100},
            )


def _abilities(w: Draft, actor: str, spending: bool) -> Iterator[tuple[Command, Reasons]]:
    vigour, known = prowess.vigour(w, actor), [Invoke(key) for key in prowess.abilities(w, actor)]
    for item in inventory.held(w, actor) if actors.is_hero(w, actor) else ():
        if thrown := inventory.category(w, item.definition).ability:
            known.append(Invoke(thrown, item=item.id))
    for one in known:
        ability = w.module.abilities[one.ability]
        if ability.cost > vigour * spending:
            continue
        friends = [actor, *(friend.id for friend in fights.comrades(w, actor) if ability.aim == "ally")]
        for target in friends if ability.friendly else _seen(w, actor):
            invoke = Invoke(one.ability, target, one.item)
            if abilities.check_invoke(w, actor, invoke) is None:
                yield invoke, _worth_of_ability(w, actor, invoke)
                if ability.aim == "foes":
                    break


def _worth_of_ability(w: Draft, actor: str, invoke: Invoke) -> Reasons:
    ability, aimed = w.module.abilities[invoke.ability], abilities.targets(w, actor, invoke)
    reasons: Reasons = {"thrift": -_VIGOUR * (ability.cost + 4 * bool(invoke.item))}
    for target in aimed:
        if ability.friendly:
            worth: Reasons = {"mend": _mending(w, target, ability.heal)}
        else:
            worth = _worth_of(w, blows.aim(w, actor, target, abilities.arms_for(w, actor, ability), ability))
        for name, value in worth.items():
            reasons[name] = reasons.get(name, 0) + value
    reasons["boost"] = sum(
        100 * afflictions.rule(w, key).worth * min(rounds, _HORIZON)
        for friend in (aimed if ability.friendly else [actor])
        for key, rounds in ability.grants.items()
        if not afflictions.has(w, friend, key)
    )
    me = w.get(Fighter, actor)
    if ability.summons:
        reasons["summon"] = 2 * danger.bite(w, actor) // (1 + len(fights.comrades(w, actor)))
    if ability.step in ("back", "hide") and not footwork.check_free(w, actor):
        reasons["distance"] = _respite(w, me) + (danger.bite(w, actor) if ability.step == "hide" else 0)
    if ability.drags or ability.drains:
        reasons["control"] = reasons.get("control", 0) + 100
    return reasons


def _mending(w: Draft, friend: str, heal: str | None) -> int:
    body = w.get(Actor, friend)
    given = min(dice.mean(heal), 100 * health.missing(w, friend)) if heal else 0
    return given * (body.max_hp - body.hp) // body.max_hp


def _respite(w: Draft, me: Fighter) -> int:
    """The harm avoided by being out of the melee."""
    covered = any(not one.far for one in fights.comrades(w, me.id))
    slow = [
        one.id for one in positions.pressing(w, me) if covered or not actors.has_trait(w, one.id, "swift")
    ]
    return sum(_menace(w, one) for one in slow)


def _others(w: Draft, actor: str) -> Iterator[tuple[Command, Reasons]]:
    me, seen = w.get(Fighter, actor), _seen(w, actor)
    looming = sum(_menace(w, one) for one in seen if w.find(Windup, one))
    yield Guard(), {"brace": 40 + looming // 2}
    if len(seen) < len(fights.opponents(w, actor)):
        yield Seek(), {"seek": 30 if seen or actors.is_hero(w, actor) else 100}
    if seen and footwork.check_move(w, actor, Move("hide")) is None and not positions.pressing(w, me):
        chance = dice.chance(skills.modifier(w, actor, "stealth"), footwork.hide_difficulty(w, me))
        yield Move("hide"), {"hide": chance * danger.bite(w, actor) * (1 + (me.target != "")) // 160}
    if me.ally and actor != me.fight and w.find(Dying, me.fight):
        yield Tend(me.fight), {"mend": _RESCUE}
    for item in inventory.held(w, actor) if actors.is_hero(w, actor) else ():
        if mending := _mending(w, actor, inventory.category(w, item.definition).heal):
            yield Use(item.id), {"mend": mending, "thrift": -2 * _VIGOUR}


def steps(w: Draft, actor: str) -> list[Choice]:
    """The hasty moves that are worth their price before acting, best first."""
    me = w.get(Fighter, actor)
    if w.find(Windup, actor) or actors.is_hidden(w, actor):
        return []
    worthwhile = [
        choice
        for move, reasons in _steps(w, me)
        if (choice := _weighed(w, actor, move, reasons)).score > 0
        and footwork.check_move(w, actor, move) is None
        and footwork.is_quick(w, actor, move)
    ]
    return sorted(worthwhile, key=lambda one: -one.score)


def _steps(w: Draft, me: Fighter) -> Iterator[tuple[Move, Reasons]]:
    bite, pressing = danger.bite(w, me.id), positions.pressing(w, me)
    haste, incoming = -bite // 6, sum(_menace(w, one.id) for one in pressing)
    front = [one for one in positions.line(w, me.fight, me.ally, "front") if one.id != me.id and not one.far]
    if muster.prefers_range(w, me.id) and pressing and (actors.is_hero(w, me.id) or not me.retreats):
        parting = footwork.parting_foe(w, me)
        price = haste - (danger.bite(w, parting) if parting else 0)
        yield Move("back", hasty=True), {"distance": _respite(w, me) + bite // 4, "thrift": price}
    if me.post == "isolated" and not me.far:
        yield Move("front", hasty=True), {"brace": incoming // 3, "close": incoming // 6, "thrift": haste}
    can_flank = me.post == "front" and not me.far and not positions.line(w, me.fight, me.ally, "flank")
    if can_flank and (front or actors.is_hero(w, me.id)):
        chance = dice.chance(skills.modifier(w, me.id, "acrobatics"), footwork.flank_difficulty(w, me))
        gain = bite // 4 + 200 + sum(danger.bite(w, one.id) for one in (me, *front) if front) // 3
        gain += 100 * len(positions.line(w, me.fight, not me.ally, "rear"))
        risk = (100 - chance) * incoming // 300
        yield Move("flank", hasty=True), {"flank": chance * gain // 100, "thrift": haste - risk}
