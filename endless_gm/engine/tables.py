"""Which rule serves which command, reacts to which fact, and runs which job, in order."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from endless_gm.mechanics import fights, grace
from endless_gm.rules import (
    carry,
    debug,
    feats,
    gear,
    look,
    memory,
    remains,
    rest,
    stealth,
    story,
    sway,
    talk,
    trade,
    training,
    traps,
    travel,
    use,
)  # fmt: skip
from endless_gm.rules.combat import abilities, attacks, footwork, leaving, muster, orders, readied, sizing
from endless_gm.schema import commands as c
from endless_gm.schema.facts import Fact, FactType
from endless_gm.schema.records import Job, JobKind
from endless_gm.world.draft import Draft

C = TypeVar("C", bound=c.Command)


def _never(w: Draft, actor: str, command: c.Command) -> bool:
    return False


def _in_a_fight(w: Draft, actor: str, command: c.Command) -> bool:
    return bool(fights.foes(w, actor))


def _always(w: Draft, actor: str, command: c.Command) -> bool:
    return True


@dataclass(frozen=True)
class Action(Generic[C]):
    command: type[C]
    check: Callable[[Draft, str, C], c.Verdict] | None  # read-only
    carry_out: Callable[[Draft, str, C], int] | None  # returns the minutes taken
    is_quick: Callable[[Draft, str, C], bool] = _never  # whether it leaves the round still to be played


_ACTIONS: tuple[Action[Any], ...] = (
    Action(c.Look, look.check_look, look.look),
    Action(c.Search, look.check_search, look.search),
    Action(c.Travel, travel.check_travel, travel.travel),
    Action(c.Take, carry.check_take, carry.take),
    Action(c.Drop, carry.check_drop, carry.drop),
    Action(c.Give, carry.check_give, carry.give),
    Action(c.Equip, gear.check_equip, gear.equip, _in_a_fight),
    Action(c.Use, use.check_use, use.use),
    Action(c.Talk, talk.check_talk, talk.talk),
    Action(c.Emote, None, talk.emote),
    Action(c.Sway, sway.check_sway, sway.sway),
    Action(c.Browse, trade.check_browse, trade.browse),
    Action(c.Buy, trade.check_buy, trade.buy),
    Action(c.Sell, trade.check_sell, trade.sell),
    Action(c.Haggle, trade.check_haggle, trade.haggle),
    Action(c.Hide, stealth.check_hide, stealth.hide),
    Action(c.Steal, stealth.check_steal, stealth.steal),
    Action(c.Attempt, feats.check_attempt, feats.attempt),
    Action(c.Rest, rest.check_rest, rest.rest),
    Action(c.SeekHealing, rest.check_healing, rest.be_healed),
    Action(c.Attack, attacks.check_attack, attacks.attack),
    Action(c.Invoke, abilities.check_invoke, abilities.invoke),
    Action(c.Move, footwork.check_move, footwork.move, footwork.is_quick),
    Action(c.Guard, footwork.check_guard, footwork.guard),
    Action(c.Seek, footwork.check_seek, footwork.seek),
    Action(c.SizeUp, sizing.check_size_up, sizing.size_up, _always),
    Action(c.Ready, None, readied.ready),
    Action(c.Flee, leaving.check_flee, leaving.flee),
    Action(c.Yield, leaving.check_yield, leaving.surrender),
    Action(c.HoldOn, None, leaving.hold_on),
    Action(c.Tend, leaving.check_tend, leaving.tend),
    Action(c.Order, orders.check_order, orders.order, _always),
    Action(c.Bind, orders.check_bind, orders.bind),
    Action(c.Harvest, remains.check_harvest, remains.harvest),
    Action(c.Disarm, traps.check_disarm, traps.disarm),
    Action(c.Learn, training.check_learn, training.learn),
    Action(c.Claim, story.check_claim, None),
    Action(c.Begin, None, story.begin),
    Action(c.TakeUp, story.check_take_up, story.take_up),
    Action(c.Spawn, None, debug.spawn),
    Action(c.Grant, None, debug.grant),
    Action(c.Set, None, debug.set_stat),
    Action(c.Goto, None, debug.goto),
    Action(c.Kill, debug.check_kill, debug.kill),
    Action(c.Advance, None, debug.advance),
)
ACTIONS = {action.command: action for action in _ACTIONS}

REACTIONS: dict[FactType, tuple[Callable[[Draft, Fact], None], ...]] = {
    "Moved": (muster.leave_behind, gear.catch_up, traps.meet, stealth.risk_discovery),
    "Menaced": (training.note_menace,),
    "Died": (training.reward_victory, remains.note_loss, muster.see_if_over),
    "Bolted": (training.reward_victory, remains.note_loss, muster.see_if_over),
    "KnockedOut": (training.reward_victory, muster.see_if_over),
    "Yielded": (training.reward_victory, muster.see_if_over),
    "Calmed": (training.reward_victory, muster.see_if_over),
    "PlaceSeen": (training.reward_deed,),
    "QuestFinished": (training.reward_deed,),
    "DoorFound": (training.reward_deed,),
    "TrapDisarmed": (training.reward_deed,),
    "FightEnded": (gear.catch_up,),
    "Revived": (gear.catch_up,),
    "Addressed": (stealth.break_cover,),
    "Spoke": (stealth.break_cover,),
    "TheftSeen": (stealth.break_cover, memory.witness),
    "Insulted": (memory.witness,),
    "Threatened": (memory.witness,),
    "LieCaught": (memory.witness,),
    "Assaulted": (memory.witness,),
    "Murdered": (memory.witness,),
    "ItemGiven": (memory.witness,),
    "CoinsGiven": (memory.witness,),
    "Praised": (memory.witness,),
    "Thanked": (memory.witness,),
    "Apologised": (memory.witness,),
}

JOBS: dict[JobKind, Callable[[Draft, Job], None]] = {
    "go_home": travel.go_home,
    "restock": trade.restock,
    "refill_grace": grace.refill,
    "wake": leaving.wake,
    "decay": remains.decay,
    "respawn": remains.respawn,
}

# The world's share of a whole turn that took time. `rounds` holds its share of each step.
AFTER_TURN: tuple[Callable[[Draft, str], object], ...] = (story.happen, muster.square_up, training.advance)
