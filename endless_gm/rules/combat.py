"""Fights. The hero and every enemy use the same attack, and all of them act in one turn."""

from endless_gm.mechanics import actors, fights, grace, health, inventory, marks, places, skills, speech
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Attack, Equip, First, Flee, Guard, Ref, Refusal, Verdict
from endless_gm.schema.facts import Fact, Goods
from endless_gm.schema.records import Actor, Hero, Item
from endless_gm.world import dice
from endless_gm.world.draft import Draft


def check_attack(w: Draft, actor: str, attack: Attack) -> Verdict:
    if refusal := actors.check_at_hand(w, actor, attack.target):
        return refusal
    if "child" in actors.definition(w, attack.target).tags:
        return Refusal("a_child", attack.target)
    if attack.weapon is None:
        return None
    if refusal := inventory.check_carried(w, actor, attack.weapon):
        return refusal
    weapon = w.get(Item, attack.weapon)
    if inventory.category(w, weapon.definition).damage is None:
        return Refusal("not_a_weapon", item=weapon.definition)
    in_hand = inventory.in_slot(w, actor, "hand")
    return None if in_hand and in_hand.definition == weapon.definition else First(Equip(weapon.id))


def _defence(w: Draft, actor: str) -> int:
    sheet, rules = actors.definition(w, actor), w.rules.fights
    worn = [item.definition for item in inventory.equipped(w, actor)]
    armour = sum(
        inventory.category(w, item).armour + inventory.bonus(w, item)
        for item in worn
        if inventory.category(w, item).armour
    )
    guarding = any(fact.type == "Guarded" and fact.actor == actor for fact in w.facts)
    return (
        rules.defence
        + sheet.stats.get(rules.defence_stat, 0)
        + sheet.armour
        + armour
        + guarding * rules.guard_bonus
    )


def attack(w: Draft, actor: str, attack: Attack) -> int:
    target = attack.target
    innocent = actors.is_hero(w, actor) and not fights.is_hostile(w, target, actor)
    if innocent and actors.speaks(w, target):
        marks.put(w, actor, "wronged", target)
        record(w, "Assaulted", actor, target)
    blow = _strike(w, actor, attack)
    if actors.is_hero(w, actor):
        _answer_blow(w, blow, innocent)
    return w.rules.minutes["act"]


def _strike(w: Draft, actor: str, attack: Attack) -> Fact:
    target, rules = attack.target, w.rules.fights
    weapon = None if attack.unarmed else inventory.in_slot(w, actor, "hand")
    category = inventory.category(w, weapon.definition) if weapon else None
    edge = inventory.bonus(w, weapon.definition) if weapon else 0
    opening = actors.is_hidden(w, actor) or marks.has(w, actor, "poised", within=2 * w.rules.minutes["act"])
    bonus = edge + opening * rules.ambush_bonus
    roll = skills.roll(w, actor, category.skill if category else "fight", _defence(w, target), bonus)
    style = category.style if category else "unarmed"
    goods = (Goods(weapon.definition),) if weapon else ()
    if not roll.won:
        return record(w, "AttackMissed", actor, target, tags=(style,), roll=roll, goods=goods)
    damage_dice = (category and category.damage) or actors.definition(w, actor).damage or rules.unarmed
    critical = roll.die == 20 or opening
    full = max(1, dice.total(w, damage_dice, "damage", actor) + critical * dice.most(damage_dice) + edge)
    damage = grace.soften(w, actor, target, full) if actors.is_hero(w, target) else full
    lost = min(damage, w.get(Actor, target).hp)
    tags = (style, "critical") if critical and damage == full else (style,)
    blow = record(w, "AttackHit", actor, target, tags=tags, roll=roll, goods=goods, amount=lost)
    if damage < full:
        record(w, "BlowSoftened", target, actor, amount=full - damage, cause=blow.id)
    health.harm(w, target, lost, blow.id)
    return blow


def _answer_blow(w: Draft, blow: Fact, innocent: bool) -> None:
    hero, victim = blow.actor, w.get(Actor, blow.targets[0])
    actors.set_hidden(w, hero, False)
    if marks.has(w, hero, "wronged", victim.id):
        if not victim.alive:
            record(w, "Murdered", hero, victim.id, cause=blow.id)
        for witness in actors.company(w, hero):
            if witness.id != victim.id and _stands_up_for(w, witness.id, victim.id):
                fights.anger(w, witness.id, hero)
    if not victim.alive:
        return
    if innocent:
        speech.say(w, victim.id, hero, "attacked")
    if actors.definition(w, victim.id).temper == "timid":
        fights.bolt(w, victim.id, blow.id)
    else:
        fights.anger(w, victim.id, hero)
        fights.engage(w, victim.id, hero)


def _stands_up_for(w: Draft, witness: str, victim: str) -> bool:
    """The law does, and so does anyone armed who is one of the victim's own."""
    sheet = actors.definition(w, witness)
    kin = set(sheet.tags) & set(actors.definition(w, victim).tags)
    armed = bool(sheet.damage or inventory.in_slot(w, witness, "hand"))
    return sheet.temper == "lawful" or (bool(kin) and armed and sheet.temper != "timid")


def check_guard(w: Draft, actor: str, _: Guard) -> Verdict:
    return None if fights.threats(w, actor) else Refusal("no_danger")


def guard(w: Draft, actor: str, _: Guard) -> int:
    """Harder to hit this round, and the next blow strikes as if from hiding."""
    marks.put(w, actor, "poised")
    record(w, "Guarded", actor)
    return w.rules.minutes["act"]


def _escape(w: Draft, actor: str, flee: Flee) -> str | None:
    ways = [to for to, way in places.exits(w, actor).items() if places.is_open(w, actor, way)]
    preferred = [flee.place] if flee.place else [w.get(Hero, actor).came_from, *ways]
    return next((to for to in preferred if to in ways), None)


def check_flee(w: Draft, actor: str, flee: Flee) -> Verdict:
    return None if _escape(w, actor, flee) else Refusal("no_escape")


def flee(w: Draft, actor: str, flee: Flee) -> int:
    to, chasers = _escape(w, actor, flee), fights.foes(w, actor)
    assert to
    roll = (
        skills.roll(w, actor, "acrobatics", w.rules.fights.flee_difficulty + len(chasers))
        if chasers
        else None
    )
    if roll and not roll.won:
        record(w, "FlightFailed", actor, chasers[0].id, roll=roll)
        return w.rules.minutes["act"]
    minutes = places.here(w, actor).exits[to].minutes
    record(w, "Fled", actor, roll=roll, subjects=(Ref("place", to),))
    actors.move(w, actor, to)
    record(w, "Moved", actor, tags=("told",), subjects=(Ref("place", to),))
    places.survey(w, actor)
    return minutes


def lose_pursuers(w: Draft, moved: Fact) -> None:
    fights.disengage(w, moved.actor)


def square_up(w: Draft, hero: str) -> None:
    """Whoever means the hero harm, and can see them, joins the fight."""
    if not actors.is_hidden(w, hero):
        announced = set()
        for threat in fights.threats(w, hero):
            if not fights.is_fighting(w, threat.id, hero):
                fights.engage(w, threat.id, hero)
                record(
                    w, "Menaced", threat.id, hero, tags=("also",) if threat.definition in announced else ()
                )
                announced.add(threat.definition)


def enemies_act(w: Draft, hero: str, step: list[Fact]) -> None:
    """On the step that brings the hero into a place, enemies only show themselves."""
    square_up(w, hero)
    if any(fact.type == "Moved" for fact in step):
        return
    for foe in fights.foes(w, hero):
        if not w.get(Actor, hero).alive:
            break
        if 100 * foe.hp <= actors.definition(w, foe.id).flees_at * foe.max_hp:
            fights.calm(w, foe.id, hero)
            fights.bolt(w, foe.id)
        else:
            attack(w, foe.id, Attack(hero))


def end_fight(w: Draft, fact: Fact) -> None:
    hero = actors.hero(w)
    if fact.actor == hero:
        fights.disengage(w, hero)
        return
    fought = fights.is_hostile(w, fact.actor, hero) or fact.type == "Calmed"
    over = not fights.threats(w, hero) and not any(one.type == "FightEnded" for one in w.facts)
    if fought and over and w.get(Actor, hero).alive:
        fights.disengage(w, hero)
        record(w, "FightEnded", hero, tags=(health.state(w.get(Actor, hero)),), cause=fact.id)
