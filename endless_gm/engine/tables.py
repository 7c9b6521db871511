"""Which rule serves which command, reacts to which fact, and runs which job, in order."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, get_args

from endless_gm.mechanics import fights, grace
from endless_gm.rules import (
    allegiance,
    archivist,
    atmosphere,
    burglary,
    carry,
    companions,
    debug,
    feats,
    gear,
    gossip,
    helping,
    history,
    improvising,
    journeys,
    look,
    memory,
    moods,
    news,
    nooks,
    pacing,
    pressure,
    prying,
    remains,
    rest,
    stealth,
    story,
    sway,
    trade,
    training,
    traps,
    travel,
    use,
    watch,
    work,
)  # fmt: skip
from endless_gm.rules.combat import (
    abilities,
    attacks,
    footwork,
    leaving,
    muster,
    orders,
    readied,
    sizing,
    stunts,
)
from endless_gm.rules.living import carts, days, macro, totals
from endless_gm.rules.talk import promises, raising, turns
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
    set_out: Callable[[Draft, str, C], int] | None = (
        None  # returns minutes that pass before it is carried out
    )


_ACTIONS: tuple[Action[Any], ...] = (
    Action(c.Look, look.check_look, look.look),
    Action(c.Search, look.check_search, look.search),
    Action(c.Travel, travel.check_travel, travel.travel, set_out=journeys.set_out),
    Action(c.Discover, nooks.check_discover, nooks.discover),
    Action(c.Work, work.check_work, work.work),
    Action(c.SeekWork, work.check_seek_work, work.seek_work),
    Action(c.Steer, work.check_steer, work.steer),
    Action(c.Help, helping.check_help, helping.help_out),
    Action(c.Take, carry.check_take, carry.take),
    Action(c.Drop, carry.check_drop, carry.drop),
    Action(c.Give, carry.check_give, carry.give),
    Action(c.Equip, gear.check_equip, gear.equip, _in_a_fight),
    Action(c.Use, use.check_use, use.use),
    Action(c.Talk, turns.check_talk, turns.talk),
    Action(c.Emote, None, turns.emote),
    Action(c.Plead, watch.check_plead, watch.plead),
    Action(c.SingleOut, companions.check_single_out, companions.single_out, _always),
    Action(c.Recruit, companions.check_recruit, companions.recruit),
    Action(c.Dismiss, companions.check_dismiss, companions.dismiss),
    Action(c.Enrol, allegiance.check_enrol, allegiance.enrol),
    Action(c.Sway, sway.check_sway, sway.sway),
    Action(c.Browse, trade.check_browse, trade.browse),
    Action(c.Buy, trade.check_buy, trade.buy),
    Action(c.Sell, trade.check_sell, trade.sell),
    Action(c.Haggle, trade.check_haggle, trade.haggle),
    Action(c.Hide, stealth.check_hide, stealth.hide),
    Action(c.Steal, stealth.check_steal, stealth.steal),
    Action(c.Case, burglary.check_case, burglary.case),
    Action(c.Burgle, burglary.check_burgle, burglary.burgle),
    Action(c.Eavesdrop, prying.check_eavesdrop, prying.eavesdrop),
    Action(c.SeekFight, prying.check_seek_fight, prying.seek_fight),
    Action(c.Attempt, feats.check_attempt, feats.attempt),
    Action(c.Improvise, improvising.check_improvise, improvising.improvise),
    Action(c.Pocket, improvising.check_pocket, improvising.pocket),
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
    Action(c.Reload, None, debug.reload),
    Action(c.Pace, None, pacing.set_pace),
    Action(c.Befall, debug.check_befall, debug.befall),
    Action(c.Goto, None, debug.goto),
    Action(c.Kill, debug.check_kill, debug.kill),
    Action(c.Advance, None, debug.advance),
)
ACTIONS = {action.command: action for action in _ACTIONS}

_OVERCOME: tuple[FactType, ...] = ("Died", "Bolted", "KnockedOut", "Yielded", "Calmed")
_CRIMES: tuple[FactType, ...] = (
    "TheftSeen",
    "Trespassed",
    "Assaulted",
    "Murdered",
    "Evaded",
    "Bribed",
    "Damaged",
    "Burned",
)
_SLIGHTS: tuple[FactType, ...] = (
    "Insulted",
    "Pranked",
    "Threatened",
    "LieCaught",
    "Intruded",
    "PromiseBroken",
    "Unpaid",
    "Grudge",
    "Cooled",
)
_KINDNESSES: tuple[FactType, ...] = (
    "ItemGiven", "CoinsGiven", "Praised", "Thanked", "Apologised", "Warmed", "PromiseKept", "GoalMet", "Helped",
    "Comradeship",
)  # fmt: skip

# Each reaction, with the facts that it answers. Those that answer the same fact run in this order.
_REACTIONS: tuple[tuple[Callable[[Draft, Fact], None], tuple[FactType, ...]], ...] = (
    (pressure.feel, get_args(FactType)),
    (history.seed, ("StoryBegan",)),
    (days.begin, ("StoryBegan",)),
    (totals.draw_near, ("Moved",)),
    (muster.leave_behind, ("Moved",)),
    (gear.catch_up, ("Moved", "FightEnded", "Revived")),
    (improvising.leave_barricade, ("Moved",)),
    (stunts.land, ("Improvised",)),
    (stunts.spring, ("Menaced",)),
    (traps.meet, ("Moved",)),
    (journeys.arrive, ("Moved",)),
    (news.see_troubles, ("PlaceSeen",)),
    (stealth.risk_discovery, ("Moved",)),
    (stealth.break_cover, ("Addressed", "Spoke", "TheftSeen")),
    (training.note_menace, ("Menaced",)),
    (training.reward_victory, _OVERCOME),
    (training.reward_deed, ("PlaceSeen", "QuestFinished", "DoorFound", "TrapDisarmed")),
    (remains.note_loss, ("Died", "Bolted")),
    (muster.see_if_over, _OVERCOME),
    (helping.note_death, ("Died",)),
    (helping.see_if_beaten, _OVERCOME),
    (helping.follow_trouble, ("TroubleEnded",)),
    (trade.sell_out, ("TroubleBegan",)),
    (gossip.carry, ("CartCame",)),
    (moods.treat, ("ItemGiven",)),
    (moods.frighten, _CRIMES),
    (memory.witness, (*_CRIMES, *_SLIGHTS, *_KINDNESSES)),
    (memory.credit, ("QuestFinished",)),
    (memory.soil, ("Moved", "AttackHit")),
    (watch.give_chase, ("Moved",)),
    (watch.serve_time, ("Jailed",)),
    (promises.see_if_kept, ("CoinsGiven", "ItemGiven", "QuestFinished", "Addressed")),
    (allegiance.count_deed, ("XpGained", "QuestFinished", "ItemGiven", "CoinsGiven")),
    (
        companions.judge,
        ("Stole", "TheftSeen", "Assaulted", "Murdered", "Threatened", "Helped", "GoalMet", "FightEnded"),
    ),
    (
        archivist.note_chapter,
        ("QuestFinished", "QuestFailed", "Murdered", "HeroCame", "Promoted", "Jailed", "Robbed", "Died"),
    ),
)
REACTIONS = {
    kind: tuple(reaction for reaction, kinds in _REACTIONS if kind in kinds) for kind in get_args(FactType)
}

JOBS: dict[JobKind, Callable[[Draft, Job], None]] = {
    "go_home": travel.go_home,
    "restock": trade.restock,
    "refill_grace": grace.refill,
    "wake": leaving.wake,
    "decay": remains.decay,
    "respawn": remains.respawn,
    "gossip": gossip.spread,
    "report": gossip.report,
    "discover": gossip.discover,
    "archive": archivist.condense,
    "promise_due": promises.fall_due,
    "payday": companions.payday,
    "dawn": days.dawn,
    "dusk": days.dusk,
    "cart": carts.arrive,
    "disperse": macro.disperse,
    "chore": work.do_chore,
}

# The world's share of a whole turn that took time. `rounds` holds its share of each step.
AFTER_TURN: tuple[Callable[[Draft, str], object], ...] = (
    turns.after_talk,
    watch.catch_trespasser,
    story.happen,
    pressure.cross_stages,
    helping.keep_up,
    work.collect,
    macro.take_counsel,
    watch.patrol,
    pacing.keep_pace,
    muster.square_up,
    training.advance,
    allegiance.promote,
    companions.review_bonds,
    raising.approach,
    news.notice,
    atmosphere.set_mood,
)
