"""Abilities, powers and thrown things: all of them data, carried out by one rule."""

from endless_gm.mechanics import actors, afflictions, fights, health, inventory, marks, positions, prowess
from endless_gm.mechanics.chronicle import record
from endless_gm.mechanics.prowess import Arms
from endless_gm.rules.combat import attacks, blows, footwork, muster, provoking
from endless_gm.schema.combat import Ability
from endless_gm.schema.commands import First, Invoke, Ref, Refusal, Verdict
from endless_gm.schema.facts import Fact, Goods
from endless_gm.schema.records import Actor, Fighter, Item, Windup
from endless_gm.world import dice
from endless_gm.world.draft import Draft


def arms_for(w: Draft, actor: str, ability: Ability) -> Arms | None:
    if ability.weapon == "ranged":
        return prowess.weapon(w, actor, "ranged")
    return prowess.in_hand(w, actor) if ability.weapon else None


def targets(w: Draft, actor: str, invoke: Invoke) -> list[str]:
    """An area attack takes in enemies only: the one aimed at, and others in reach."""
    ability = w.module.abilities[invoke.ability]
    if ability.aim == "allies":
        return [actor, *(one.id for one in fights.comrades(w, actor))]
    if ability.friendly or invoke.target is None:
        return [invoke.target if invoke.target and ability.aim == "ally" else actor]
    if ability.aim == "foe":
        return [invoke.target]
    arms = arms_for(w, actor, ability)
    enemies = fights.threats(w, actor) if actors.is_hero(w, actor) else fights.foes(w, actor)
    reach = blows.reach(arms, ability)
    others = [
        one.id for one in enemies if one.id != invoke.target and not positions.gap(w, actor, one.id, reach)
    ]
    shots = prowess.ammunition(w, actor, arms.ammo) if arms and arms.ammo else None
    return [invoke.target, *others][: min(ability.most, shots.count if shots else ability.most)]


def check_invoke(w: Draft, actor: str, invoke: Invoke) -> Verdict:
    ability = w.module.abilities[invoke.ability]
    if invoke.item:
        if refusal := inventory.check_carried(w, actor, invoke.item):
            return refusal
    elif invoke.ability not in prowess.abilities(w, actor):
        return Refusal("unknown_ability", text=ability.name)
    if ability.cost > prowess.vigour(w, actor) and not w.find(Windup, actor):
        return Refusal("too_tired", text=ability.name, amount=ability.cost)
    if ability.windup and (refusal := footwork.check_free(w, actor)):
        return refusal
    if ability.friendly:
        return _check_help(w, actor, invoke)
    if invoke.target is None:
        return Refusal("no_target")
    arms = arms_for(w, actor, ability)
    verdict: Verdict = provoking.check_target(w, actor, invoke.target) or actors.check_awake(
        w, actor, invoke.target
    )
    if verdict or (ability.weapon and (verdict := attacks.check_shot(w, actor, arms))):
        return verdict
    verdict = provoking.check_reach(w, actor, invoke.target, blows.reach(arms, ability))
    return None if isinstance(verdict, First) and ability.step == "close" else verdict


def _check_help(w: Draft, actor: str, invoke: Invoke) -> Verdict:
    ability, friend = w.module.abilities[invoke.ability], targets(w, actor, invoke)[0]
    if friend != actor and (refusal := actors.check_at_hand(w, actor, friend)):
        return refusal
    if ability.heal:
        ailing = ability.cures and afflictions.ailments(w, friend)
        return None if health.missing(w, friend) or ailing else Refusal("no_need", friend)
    return None if fights.foes(w, actor) or fights.threats(w, actor) else Refusal("no_danger")


def invoke(w: Draft, actor: str, invoke: Invoke) -> int:
    ability, aimed = w.module.abilities[invoke.ability], targets(w, actor, invoke)
    subjects = (Ref("ability", invoke.ability),)
    prepared = w.find(Windup, actor)
    w.delete(Windup, actor)
    prowess.tire(w, actor, 0 if prepared else ability.cost)
    if not ability.friendly:
        blows.reveal(w, actor)
    if ability.windup and not prepared:
        actors.set_hidden(w, actor, False)
        w.put(Windup(actor, invoke.ability, aimed[0]))
        record(w, "WoundUp", actor, *aimed, subjects=subjects, text=ability.name)
        return w.rules.minutes["act"]
    goods = (Goods(w.get(Item, invoke.item).definition),) if invoke.item else ()
    if invoke.item:
        inventory.destroy(w, invoke.item)
    bonus = 0 if ability.friendly else blows.reward_idea(w, actor, invoke.idea)
    used = record(
        w,
        "AbilityUsed",
        actor,
        *aimed,
        subjects=subjects,
        text=ability.name,
        amount=ability.cost,
        goods=goods,
    )
    if ability.friendly:
        _help(w, ability, used)
    else:
        _assail(w, ability, used, bonus)
    for friend in aimed if ability.friendly else [actor]:
        for condition, rounds in ability.grants.items() if w.get(Actor, friend).conscious else ():
            afflictions.inflict(w, friend, condition, rounds, used.id)
    if ability.step in ("back", "hide"):
        footwork.slip(w, actor, ability.step)
    return w.rules.minutes["act"]


def _help(w: Draft, ability: Ability, used: Fact) -> None:
    for friend in used.targets:
        if ability.heal:
            health.heal(w, friend, dice.total(w, ability.heal, "heal", used.actor))
        if ability.cures:
            afflictions.cure(w, friend, afflictions.ailments(w, friend))
    if ability.summons and (caller := w.find(Fighter, used.actor)):
        called = actors.spawn(w, ability.summons, used.place)
        marks.put(w, called, "summoned")
        muster.enlist(w, caller.fight, [called], ally=caller.ally)
        record(w, "Summoned", called, used.actor, cause=used.id)


def _assail(w: Draft, ability: Ability, used: Fact, bonus: int) -> None:
    actor, hero = used.actor, actors.is_hero(w, used.actor)
    arms = arms_for(w, actor, ability)
    innocent = {target: hero and provoking.set_upon(w, actor, target) for target in used.targets}
    if ability.step in ("close", "flank"):
        footwork.slip(w, actor, ability.step, used.targets[0])
    for target in used.targets:
        blow = blows.aim(w, actor, target, arms, ability, bonus)
        blows.spend_shot(w, actor, arms)
        result = blows.strike(w, blow)
        if result.type == "AttackHit":
            if ability.drains:
                health.heal(w, actor, result.amount // 2)
            if ability.drags and w.get(Actor, target).conscious:
                positions.place(w, target, "isolated")
                record(w, "Dragged", target, actor, cause=result.id)
        if hero:
            provoking.answer(w, actor, target, result, innocent[target])
    blows.follow_through(w, actor)
