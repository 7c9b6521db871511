"""Which rule serves which command, reacts to which fact, and runs which job, in order."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from endless_gm.mechanics import grace
from endless_gm.rules import (
    carry,
    combat,
    debug,
    feats,
    look,
    memory,
    rest,
    stealth,
    story,
    sway,
    talk,
    trade,
    travel,
    use,
)  # fmt: skip
from endless_gm.schema import commands as c
from endless_gm.schema.facts import Fact, FactType
from endless_gm.schema.records import Job, JobKind
from endless_gm.world.draft import Draft

C = TypeVar("C", bound=c.Command)


@dataclass(frozen=True)
class Action(Generic[C]):
    command: type[C]
    check: Callable[[Draft, str, C], c.Verdict] | None  # read-only
    carry_out: Callable[[Draft, str, C], int] | None  # returns the minutes taken


_ACTIONS: tuple[Action[Any], ...] = (
    Action(c.Look, look.check_look, look.look),
    Action(c.Search, look.check_search, look.search),
    Action(c.Travel, travel.check_travel, travel.travel),
    Action(c.Take, carry.check_take, carry.take),
    Action(c.Drop, carry.check_drop, carry.drop),
    Action(c.Give, carry.check_give, carry.give),
    Action(c.Equip, carry.check_equip, carry.equip),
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
    Action(c.Attack, combat.check_attack, combat.attack),
    Action(c.Guard, combat.check_guard, combat.guard),
    Action(c.Flee, combat.check_flee, combat.flee),
    Action(c.Claim, story.check_claim, None),
    Action(c.Begin, None, story.begin),
    Action(c.Spawn, None, debug.spawn),
    Action(c.Grant, None, debug.grant),
    Action(c.Set, None, debug.set_stat),
    Action(c.Goto, None, debug.goto),
    Action(c.Kill, debug.check_kill, debug.kill),
    Action(c.Advance, None, debug.advance),
)
ACTIONS = {action.command: action for action in _ACTIONS}

REACTIONS: dict[FactType, tuple[Callable[[Draft, Fact], None], ...]] = {
    "Moved": (combat.lose_pursuers, stealth.risk_discovery),
    "Died": (combat.end_fight,),
    "Calmed": (combat.end_fight,),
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
}

# The world's share of each step that took time, given that step's facts; then of the whole turn.
AFTER_STEP: tuple[Callable[[Draft, str, list[Fact]], None], ...] = (combat.enemies_act,)
AFTER_TURN: tuple[Callable[[Draft, str], None], ...] = (story.happen, combat.square_up)
