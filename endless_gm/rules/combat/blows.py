"""One blow: aiming it, rolling it, and what it does. Attacks and abilities both come to this."""

from dataclasses import dataclass

from endless_gm.mechanics import (
    actors,
    afflictions,
    fights,
    grace,
    growth,
    health,
    inventory,
    marks,
    places,
    positions,
    prowess,
    skills,
)  # fmt: skip
from endless_gm.mechanics.chronicle import record
from endless_gm.mechanics.prowess import Arms
from endless_gm.schema.combat import Ability, Inflicts, Range
from endless_gm.schema.facts import Fact, Goods, Roll
from endless_gm.schema.records import Actor, Fighter, Windup
from endless_gm.schema.rulings import NOTHING, Option
from endless_gm.world import dice
from endless_gm.world.draft import Draft

_DECISIVE = 8  # a blow that lands by this much may spread, by the engine's own ruling


@dataclass(frozen=True)
class Blow:
    actor: str
    target: str
    skill: str
    modifier: int
    difficulty: int
    dice: tuple[str, ...]
    extra: int  # damage
    type: str
    arms: Arms | None
    ability: Ability | None
    backstab: bool


def reach(arms: Arms | None, ability: Ability | None) -> Range:
    if ability and (arms is None or ability.range != "melee"):
        return ability.range
    return arms.range if arms else "melee"


def aim(
    w: Draft, actor: str, target: str, arms: Arms | None, ability: Ability | None = None, bonus: int = 0
) -> Blow:
    """Reads only. `arms` is the weapon that it strikes with, if it does."""
    rules, edge, unseen = w.rules.fights, prowess.edge(w, actor), actors.is_hidden(w, actor)
    held = arms or prowess.in_hand(w, actor)
    skill = (ability and ability.skill) or held.skill
    channelled = ability is not None and ability.channelled
    aura = held.bonus if arms or channelled else 0  # such a power is the better for what is in the hand
    placing, cover = positions.modifiers(w, actor, target, reach(arms, ability))
    blind = not actors.has_trait(w, actor, "darksight") and places.is_dark(w, actor)
    modifier = held.modifier if skill == held.skill else skills.modifier(w, actor, skill)
    modifier += edge.attack + aura + placing + bonus + (ability.hit if ability else 0)
    modifier += unseen * rules.ambush_bonus - blind * rules.position.dark
    return Blow(
        actor,
        target,
        skill,
        modifier,
        prowess.defence(w, target) + cover,
        tuple(filter(None, (arms.dice if arms else None, ability.damage if ability else None))),
        edge.damage + aura + unseen * rules.ambush_damage,
        (ability and ability.type) or held.type,
        arms,
        ability,
        unseen and actors.has_trait(w, actor, "backstabs"),
    )


def forecast(w: Draft, blow: Blow) -> tuple[int, int]:
    """The chance to hit in percent, and the mean damage of a hit in hundredths."""
    chance = dice.chance(blow.modifier, blow.difficulty)
    if not blow.dice:
        return chance, 0
    rolled = sum(map(dice.mean, blow.dice)) * (1 + blow.backstab) + 100 * blow.extra
    return chance, max(
        100, prowess.suffered(w, blow.target, rolled, blow.type) - 100 * prowess.edge(w, blow.target).soak
    )


def spend_shot(w: Draft, actor: str, arms: Arms | None) -> None:
    if arms and arms.ammo and (shot := prowess.ammunition(w, actor, arms.ammo)):
        inventory.destroy(w, shot.id)
        record(w, "AmmoSpent", actor, secret=True, goods=(Goods(shot.definition),), amount=shot.count - 1)


def follow_through(w: Draft, actor: str) -> None:
    """Striking gives a fighter away, and uses up whatever was waiting for the blow."""
    actors.set_hidden(w, actor, False)
    afflictions.lift(w, actor, lambda condition: condition.until == "strike")


def reveal(w: Draft, actor: str) -> None:
    if actors.is_hidden(w, actor) and not actors.is_hero(w, actor):
        record(w, "Revealed", actor)


def strike(w: Draft, blow: Blow, *, spare: bool = False) -> Fact:
    actor, target = blow.actor, blow.target
    positions.strike_at(w, actor, target)
    roll = _roll(w, blow)
    style = blow.arms.style if blow.arms and not blow.ability else "power" if blow.dice else "trick"
    if not blow.ability and style != "shot":  # nobody lunges while flat on the ground
        style = afflictions.first(w, actor, lambda condition: condition.rooted) or style
    goods = (Goods(blow.arms.item),) if blow.arms and blow.arms.item else ()
    if not roll.won:
        return record(w, "AttackMissed", actor, target, tags=(style,), roll=roll, goods=goods)
    critical = bool(blow.dice) and (roll.die >= w.rules.fights.critical or blow.backstab)
    full = _damage(w, blow, critical)
    ruling = _mercy(w, blow, full) if actors.is_hero(w, target) else NOTHING
    if ruling == "cancel":
        return record(w, "BlowCancelled", target, actor, amount=full)
    hp = w.get(Actor, target).hp
    lost = min(hp, full // 2 if ruling == "soften" else full)
    critical &= ruling == NOTHING
    flavour = (blow.type,) if style == "power" else ()
    survives = lost == hp > 0 and growth.ready_perk(w, target, "survive") is not None
    tags = (style, *flavour, *(("critical",) if critical else ()))
    hit = record(w, "AttackHit", actor, target, tags=tags, roll=roll, goods=goods, amount=lost - survives)
    if ruling == "soften":
        record(w, "BlowSoftened", target, actor, amount=full - full // 2, cause=hit.id)
    if survives:
        growth.spend_perk(w, target, "survive", actor)
    health.harm(w, target, hit.amount, hit.id, wounding=blow.type if hit.amount else "", spare=spare)
    if w.get(Actor, target).conscious:
        _remark_on_type(w, blow, hit)
        inflicts = blow.ability.inflicts if blow.ability else {}
        _afflict(w, hit, (blow.arms.critical if blow.arms and critical else {}) | inflicts)
    return hit


def suffer(w: Draft, deed: Fact, damage: str | None, inflicts: Inflicts) -> None:
    """For something that has already landed on its target. Half the margin of its roll is added."""
    target = deed.targets[0]
    if damage:
        rolled = dice.total(w, damage, "damage", deed.actor) - prowess.edge(w, target).soak
        rolled += max(0, deed.roll.total - deed.roll.difficulty) // 2 if deed.roll else 0
        lost = min(w.get(Actor, target).hp, max(1, rolled))
        hit = record(w, "AttackHit", deed.actor, target, tags=("improvised",), amount=lost, cause=deed.id)
        health.harm(w, target, lost, hit.id)
    if w.get(Actor, target).conscious:
        _afflict(w, deed, inflicts)


def _roll(w: Draft, blow: Blow) -> Roll:
    name = w.rules.skills[blow.skill].name
    if not w.get(Actor, blow.target).conscious:
        return Roll(name, 20, blow.modifier, blow.difficulty)
    roll = Roll(name, dice.die(w, 20, blow.skill, blow.actor), blow.modifier, blow.difficulty)
    # Luck is kept for a real fight. It stands in for the die, so the chip's sum still adds up.
    needed = max(2, blow.difficulty - blow.modifier)
    lucky = not roll.won and needed < 20 and fights.is_fighting(w, blow.target, blow.actor)
    if lucky and growth.spend_perk(w, blow.actor, "hit", blow.target):
        return Roll(name, needed, blow.modifier, blow.difficulty)
    return roll


def _damage(w: Draft, blow: Blow, critical: bool) -> int:
    if not blow.dice:
        return 0
    rolled = sum(dice.total(w, one, "damage", blow.actor) for one in blow.dice * (1 + critical)) + blow.extra
    return max(1, prowess.suffered(w, blow.target, rolled, blow.type) - prowess.edge(w, blow.target).soak)


def _mercy(w: Draft, blow: Blow, damage: int) -> str:
    """By default a blow is softened only where that keeps the hero up."""
    if not damage:
        return NOTHING
    hp = w.get(Actor, blow.target).hp
    options = (Option(NOTHING, min(damage, hp)), Option("soften", min(damage // 2, hp)), Option("cancel"))
    return grace.rule(
        w, "blow", blow.actor, options, "soften" if damage // 2 < hp <= damage else NOTHING, mercy=True
    )


def _remark_on_type(w: Draft, blow: Blow, hit: Fact) -> None:
    percent = prowess.type_percent(w, blow.target, blow.type)
    if blow.dice and percent != 100 and marks.first(w, blow.target, "felt", blow.type):
        name = w.rules.fights.damage_types[blow.type].name
        record(w, "Resisted" if percent < 100 else "Exploited", blow.target, text=name, cause=hit.id)


def _afflict(w: Draft, hit: Fact, inflicts: Inflicts) -> None:
    target = hit.targets[0]
    for key, rounds in inflicts.items():
        condition = afflictions.rule(w, key)
        if key in actors.definition(w, target).immune:
            record(w, "Unmoved", target, text=condition.name, cause=hit.id)
        elif not growth.spend_perk(w, target, "shrug", hit.actor):
            _take_hold(w, target, key, rounds, hit.id)
            if condition.spreads and actors.is_hero(w, hit.actor):
                _spread(w, hit, key, rounds)


def _take_hold(w: Draft, target: str, key: str, rounds: int, cause: str) -> None:
    condition = afflictions.rule(w, key)
    afflictions.inflict(w, target, key, rounds, cause)
    if (condition.loses_turn or condition.rooted) and w.find(Windup, target):
        w.delete(Windup, target)
        record(w, "WindupBroken", target, cause=cause)


def _spread(w: Draft, hit: Fact, key: str, rounds: int) -> None:
    struck = w.find(Fighter, hit.targets[0])
    beside = [
        one.id
        for one in fights.comrades(w, hit.targets[0])
        if struck
        and (positions.zone(w, one), one.post == "rear") == (positions.zone(w, struck), struck.post == "rear")
        and not afflictions.has(w, one.id, key)
        and key not in actors.definition(w, one.id).immune
    ]
    if not beside or any(menu.kind == "spread" for menu in w.menus):
        return
    decisive = hit.roll is not None and hit.roll.total - hit.roll.difficulty >= _DECISIVE
    name, options = afflictions.rule(w, key).name, (Option(NOTHING), Option("spread", rounds))
    if grace.rule(w, "spread", beside[0], options, "spread" if decisive else NOTHING, name) != NOTHING:
        _take_hold(
            w, beside[0], key, rounds, record(w, "EffectSpread", beside[0], text=name, cause=hit.id).id
        )


def reward_idea(w: Draft, actor: str, idea: str | None) -> int:
    """The bonus for a clever idea. By default it goes to the first use of something that is really here."""
    if idea is None:
        return 0
    key, bonus = ("idea", actors.place(w, actor), idea), w.rules.fights.grace.idea_bonus
    default = "bonus" if idea and not marks.has(w, *key) else NOTHING
    if grace.rule(w, "idea", actor, (Option(NOTHING), Option("bonus", bonus)), default) == NOTHING:
        return 0
    marks.put(w, *key)
    record(w, "IdeaRewarded", actor, amount=bonus)
    return bonus
