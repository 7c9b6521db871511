"""What the hero might do in danger: one option of each kind, so that the choice stays the player's."""

from collections.abc import Iterator

from endless_gm.mechanics import actors, fights, marks, positions, prowess
from endless_gm.perception import nouns
from endless_gm.perception.suggesting import Option, remedies, say
from endless_gm.rules.combat import muster, tactics
from endless_gm.schema import commands as c
from endless_gm.schema.facts import Goods
from endless_gm.schema.records import Actor, Fighter, Item, Windup
from endless_gm.world.draft import Draft

_ABILITIES_AT_ONCE = 2


def dying(w: Draft, hero: str) -> Iterator[Option]:
    yield say("hold_on"), c.HoldOn()
    yield say("call_out"), c.HoldOn(calling=True)
    yield from remedies(w, hero)


def before_fight(w: Draft, hero: str) -> Iterator[Option]:
    target = nouns.actor(w, min(fights.threats(w, hero), key=lambda one: one.hp).id)
    yield say("attack", target=target), c.Attack(target.id)
    yield from _sizing_up(w, hero)
    yield from remedies(w, hero)
    if not actors.is_hidden(w, hero):
        yield say("guard"), c.Guard()
        yield from _ways_out(w, hero)


def in_fight(w: Draft, hero: str) -> Iterator[Option]:
    commands = [one.command for one in tactics.choices(w, hero)]
    attack = next((one for one in commands if isinstance(one, c.Attack)), None)
    channelled = next(
        (
            one
            for one in commands
            if isinstance(one, c.Invoke) and w.module.abilities[one.ability].is_plain_blow
        ),
        None,
    )
    if channelled and (attack is None or commands.index(channelled) < commands.index(attack)):
        yield _ability(w, channelled)
        commands = [
            one for one in commands if not (isinstance(one, c.Invoke) and one.ability == channelled.ability)
        ]
    elif attack:
        yield say(f"attack.{attack.how}", target=nouns.actor(w, attack.target)), attack
    if any(isinstance(one, c.Seek) for one in commands):
        hiding = next(one.id for one in fights.opponents(w, hero) if actors.is_hidden(w, one.id))
        shot = prowess.shooter(w, hero) is not None
        yield say("ready.ranged" if shot else "ready", target=nouns.actor(w, hiding)), c.Guard()
        yield say("seek"), c.Seek()
    if any(w.find(Windup, one.id) for one in fights.opponents(w, hero)):
        yield say("guard"), c.Guard()
    yield from remedies(w, hero)
    best = {one.ability: one for one in reversed(commands) if isinstance(one, c.Invoke)}
    yield from [_ability(w, one) for one in commands if one in best.values() and isinstance(one, c.Invoke)][
        :_ABILITIES_AT_ONCE
    ]
    yield from list(_footwork(w, w.get(Fighter, hero), attack))[:1]
    if 2 * w.get(Actor, hero).hp > w.get(Actor, hero).max_hp:
        yield from _sizing_up(w, hero)
        yield from list(_ways_out(w, hero))[:1]
    else:
        yield from reversed(list(_ways_out(w, hero)))
    yield say("guard"), c.Guard()


def _ability(w: Draft, invoke: c.Invoke) -> Option:
    ability = w.module.abilities[invoke.ability]
    target = nouns.actor(w, invoke.target or "")
    if invoke.item:
        return say(
            "throw", item=nouns.item(w, Goods(w.get(Item, invoke.item).definition)), target=target
        ), invoke
    key = "ability.cast" if ability.channelled else "ability.use"
    named = {"target": target} if ability.aim in ("foe", "ally") and target.pronouns != "you" else {}
    return say(key, ability.name, cost=ability.cost, **named), invoke


def _footwork(w: Draft, me: Fighter, attack: c.Attack | None) -> Iterator[Option]:
    if attack is None or positions.zone(w, me) == "unseen":
        return
    target = nouns.actor(w, attack.target)
    if me.post == "isolated" and not me.far:
        yield say("regroup", target=target), c.Move("front", hasty=True)
    elif muster.prefers_range(w, me.id) and any(
        step.command == c.Move("back", hasty=True) for step in tactics.steps(w, me.id)
    ):
        shot = prowess.shooter(w, me.id) is not None
        yield say("back.shoot" if shot else "back", target=target), c.Move("back")
    elif me.far:
        yield say("hide"), c.Move("hide")
    elif me.post != "flank":
        behind = [
            one.id
            for one in fights.opponents(w, me.id)
            if positions.is_screened(w, one) and not actors.is_hidden(w, one.id)
        ]
        yield say("flank", target=nouns.actor(w, behind[0]) if behind else target), c.Move("flank")


def _sizing_up(w: Draft, hero: str) -> Iterator[Option]:
    for one in fights.threats(w, hero):
        if not marks.has(w, hero, "sized", one.definition):
            yield say("size_up", target=nouns.actor(w, one.id)), c.SizeUp(one.id)
            return


def _ways_out(w: Draft, hero: str) -> Iterator[Option]:
    threats = sorted(fights.threats(w, hero), key=lambda one: not actors.speaks(w, one.id))
    target = nouns.actor(w, threats[0].id)
    tried = any(
        marks.has(w, target.id, "resisted", hero, by, within=w.rules.minutes["retry"])
        for by in ("persuade", "intimidate")
    )
    if actors.speaks(w, target.id) and not tried:
        yield say("calm", target=target), c.Sway(target.id)
    elif actors.definition(w, target.id).nerve and not tried:
        yield say("scare", target=target), c.Sway(target.id, "intimidate")
    yield say("flee"), c.Flee()
