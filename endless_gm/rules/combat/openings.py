"""Making the most of the hero's turn: another target when the first is gone, and two deeds in one round."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from endless_gm.mechanics import afflictions, fights, grace
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Attack, Command, Invoke
from endless_gm.schema.facts import Fact
from endless_gm.schema.rulings import NOTHING, Option
from endless_gm.world.draft import Draft

_DROPPING_OUT = ("Died", "KnockedOut", "Yielded", "Bolted")


def fallbacks(w: Draft, hero: str, command: Command) -> Iterator[Command]:
    """The command, and then the same blow at each other enemy. Nobody strikes one who has just given up."""
    if not isinstance(command, Attack | Invoke) or command.target in (None, hero):
        yield command
        return
    foes = [one.id for one in fights.foes(w, hero)]
    gone = any(fact.actor == command.target and fact.type in _DROPPING_OUT for fact in w.facts)
    if not gone:
        yield command
    if gone or command.target in foes:
        yield from (replace(command, target=one) for one in foes if one != command.target)


def allows_combination(w: Draft, hero: str, first: Command, second: Command, facts: Sequence[Fact]) -> bool:
    """By default, where the first deed has just hampered the very foe that the second strikes."""
    if not isinstance(second, Attack | Invoke) or second == first:
        return False
    set_up = isinstance(first, Invoke) and any(
        fact.type == "Afflicted"
        and fact.actor == second.target
        and afflictions.rule(w, fact.tags[0]).edge.defence < 0
        for fact in facts
    )
    if (
        grace.rule(w, "combination", hero, (Option(NOTHING), Option("allow")), "allow" if set_up else NOTHING)
        == NOTHING
    ):
        return False
    record(w, "ComboAllowed", hero)
    return True
