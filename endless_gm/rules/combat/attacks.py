"""The plain attack, with whatever is in hand or slung."""

from dataclasses import replace

from endless_gm.mechanics import actors, fights, inventory, positions, prowess
from endless_gm.mechanics.prowess import Arms
from endless_gm.rules.combat import blows, provoking
from endless_gm.schema.commands import Attack, Equip, First, Refusal, Verdict
from endless_gm.schema.records import Actor, Fighter, Item
from endless_gm.world.draft import Draft


def arms_for(w: Draft, actor: str, attack: Attack) -> Arms | None:
    """Left to itself it is the weapon in hand, unless only a shot would reach or nothing is in hand."""
    how = attack.how
    if attack.weapon:
        return prowess.wielding(w, actor, w.get(Item, attack.weapon))
    if how in ("unarmed", "kick"):
        return replace(prowess.bare(w, actor), style=how)
    if how == "ranged":
        return prowess.weapon(w, actor, "ranged")
    held, shooter = prowess.in_hand(w, actor), prowess.shooter(w, actor)
    if how == "best" and shooter and not attack.spare:
        me = w.find(Fighter, actor)
        empty_handed = held.item is None and not (
            me and positions.pressing(w, me) and actors.is_hero(w, actor)
        )
        if empty_handed or positions.gap(w, actor, attack.target, held.range):
            return shooter
    return held


def check_shot(w: Draft, actor: str, arms: Arms | None) -> Verdict:
    if arms is None:
        packed = (
            one for one in inventory.held(w, actor) if inventory.category(w, one.definition).slot == "ranged"
        )
        spare = next(packed, None)
        return _check_in_hand(w, actor, spare) if spare else Refusal("no_shooter")
    return (
        Refusal("no_ammo", item=arms.item)
        if arms.ammo and not prowess.ammunition(w, actor, arms.ammo)
        else None
    )


def _check_in_hand(w: Draft, actor: str, weapon: Item) -> Verdict:
    if inventory.category(w, weapon.definition).slot is None:  # a flame is a weapon while it burns
        return None if weapon.state == "lit" else Refusal("not_lit", item=weapon.definition)
    if any(one.definition == weapon.definition for one in inventory.equipped(w, actor)):
        return None
    return (
        Refusal("gear_locked", item=weapon.definition) if fights.foes(w, actor) else First(Equip(weapon.id))
    )


def check_attack(w: Draft, actor: str, attack: Attack) -> Verdict:
    if refusal := provoking.check_target(w, actor, attack.target):
        return refusal
    if attack.spare and not w.get(Actor, attack.target).conscious:
        return Refusal("senseless", attack.target)
    if attack.weapon:
        if refusal := inventory.check_carried(w, actor, attack.weapon):
            return refusal
        weapon = w.get(Item, attack.weapon)
        if inventory.category(w, weapon.definition).damage is None:
            return Refusal("not_a_weapon", item=weapon.definition)
        if verdict := _check_in_hand(w, actor, weapon):
            return verdict
    arms = arms_for(w, actor, attack)
    return check_shot(w, actor, arms) or provoking.check_reach(
        w, actor, attack.target, blows.reach(arms, None)
    )


def attack(w: Draft, actor: str, attack: Attack) -> int:
    target, arms, hero = attack.target, arms_for(w, actor, attack), actors.is_hero(w, actor)
    assert arms
    if attack.spare:
        arms = replace(
            arms, type=w.rules.fights.unarmed_type, style="blunt" if arms.item else arms.style, critical={}
        )
    innocent = hero and provoking.set_upon(w, actor, target)
    blows.reveal(w, actor)
    blow = blows.aim(w, actor, target, arms, bonus=blows.reward_idea(w, actor, attack.idea))
    blows.spend_shot(w, actor, arms)
    result = blows.strike(w, blow, spare=attack.spare)
    blows.follow_through(w, actor)
    if hero:
        provoking.answer(w, actor, target, result, innocent)
    return w.rules.minutes["act"]
