"""Readied actions: kept in the player's words, and set off by a ruling."""

from collections.abc import Sequence
from dataclasses import replace

from endless_gm.mechanics import fights
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.codec import unpack
from endless_gm.schema.commands import Attack, Command, Cue, Invoke, Ready
from endless_gm.schema.facts import Fact
from endless_gm.schema.records import Fighter, Readied
from endless_gm.schema.rulings import NOTHING, Menu, Option
from endless_gm.world.draft import Draft

_BLOWS = ("AttackHit", "AttackMissed", "AbilityUsed")
_CUES: dict[Cue, tuple[str, ...]] = {
    "appears": ("Revealed", "Menaced", "Summoned"),
    "nears": ("Shifted.close", "Shifted.front", "Shifted.flank", "ShiftFailed.flank", *_BLOWS),
    "moves": ("Shifted", "ShiftFailed", "Revealed", "Recovered.prone", "Broke", "WoundUp", *_BLOWS),
    "attacks": ("Shifted.close", "WoundUp", *_BLOWS),
    "prepares": ("WoundUp", "AbilityUsed"),
    "flees": ("Broke", "Shifted.back", "Shifted.rear"),
    "falls": ("Died", "KnockedOut", "Afflicted.prone"),
    "other": (),
}


def ready(w: Draft, actor: str, order: Ready) -> int:
    w.put(Readied(actor, order))
    record(w, "Readied", actor, text=order.words, secret=True)
    return w.rules.minutes["act"]


def drop(w: Draft, hero: str) -> None:
    w.delete(Readied, hero)


def waiting(w: Draft, hero: str) -> Ready | None:
    held = w.find(Readied, hero)
    return held.order if held else None


def deed(order: Ready, at: str | None = None) -> Command:
    command = unpack(Command, order.deed)
    if at and not order.aimed and isinstance(command, Attack | Invoke):
        return replace(command, target=at)
    return command


def set_off_by(w: Draft, hero: str, order: Ready, facts: Sequence[Fact]) -> str | None:
    """Whoever did, among these facts, what the hero is waiting for."""
    for fact in facts:
        fighter = w.find(Fighter, fact.actor)
        watched = fact.actor in order.whom if order.whom else fighter is not None and not fighter.ally
        if watched and ".".join((fact.type, *fact.tags)).startswith(_CUES[order.cue]):
            # A shot from afar is not a coming near.
            afar = order.cue == "nears" and fact.type in _BLOWS and fighter is not None and fighter.far
            if not afar:
                return fact.actor
    return None


def likeliest(w: Draft, hero: str, order: Ready) -> list[str]:
    return sorted((one.id for one in fights.opponents(w, hero)), key=lambda one: one not in order.whom)


def fires(w: Draft, hero: str, order: Ready, *, matched: bool) -> bool:
    """It costs none of the budget. By default it fires if the round's facts match the trigger."""
    options = (Option(NOTHING), Option("fire"))
    if (
        w.rule_on(Menu("readied", "readied", hero, options, "fire" if matched else NOTHING, order.words))
        == NOTHING
    ):
        return False
    drop(w, hero)
    record(w, "ReadyFired", hero, text=order.words)
    return True
