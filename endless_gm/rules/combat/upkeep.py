"""What happens to a fighter as their turn begins: conditions bite, and nerve may break."""

from endless_gm.mechanics import actors, afflictions, fights, health, prowess
from endless_gm.mechanics.chronicle import record
from endless_gm.rules.combat import footwork
from endless_gm.schema.records import Actor, Fighter
from endless_gm.world import dice
from endless_gm.world.draft import Draft


def begin_turn(w: Draft, actor: str) -> bool:
    """Says whether they can act. Outside a fight, a condition never takes the last point of health."""
    afflictions.lift(w, actor, lambda condition: condition.until == "next_turn")
    for one in afflictions.of(w, actor):
        condition, hp = afflictions.rule(w, one.condition), w.get(Actor, actor).hp
        if condition.harm and hp:
            rolled = prowess.suffered(
                w, actor, dice.total(w, condition.harm, "suffer", actor), condition.type
            )
            if lost := min(rolled, hp - (not fights.foes(w, actor))):
                suffered = record(
                    w, "Suffered", actor, tags=(one.condition,), text=condition.name, amount=lost
                )
                health.harm(w, actor, lost, suffered.id)
                if lost == hp:
                    return False
    if stopped := afflictions.first(w, actor, lambda condition: condition.loses_turn):
        record(w, "TurnLost", actor, tags=(stopped,), text=afflictions.rule(w, stopped).name)
    return not stopped


def loses_nerve(w: Draft, actor: str) -> bool:
    sheet, shocks = actors.definition(w, actor), fights.shocks(w, actor)
    stuck = sheet.breaks == "flees" and footwork.check_free(w, actor)
    if w.get(Fighter, actor).ally or not 0 < sheet.nerve <= len(shocks) or stuck:
        return False
    record(w, "Broke", actor, tags=tuple(shocks))
    return True


def give_up(w: Draft, actor: str) -> None:
    hero, yields = w.get(Fighter, actor).fight, actors.definition(w, actor).breaks == "yields"
    fights.calm(w, actor, hero, for_good=yields)
    if yields:
        record(w, "Yielded", actor, hero)
    else:
        fights.bolt(w, actor)
