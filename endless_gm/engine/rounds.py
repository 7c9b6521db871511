"""One round of a fight: everyone else's turns, in order of initiative, before and after the hero's."""

from collections.abc import Callable, Sequence

from endless_gm.engine.checking import check
from endless_gm.engine.tables import ACTIONS
from endless_gm.mechanics import afflictions, fights, positions
from endless_gm.mechanics.chronicle import record
from endless_gm.rules.combat import muster, readied, tactics, upkeep
from endless_gm.schema.commands import Command, First, Guard, HoldOn, Ready, Rest, Yield
from endless_gm.schema.records import Actor, Fighter, Windup
from endless_gm.world.draft import Draft

# These are done before the quickest enemy can act.
_AT_ONCE = (Guard, Ready, Yield, HoldOn)


class Round:
    def __init__(self, w: Draft, hero: str, react: Callable[[], None]) -> None:
        self._w, self._hero, self._react = w, hero, react
        self._done = {hero}
        self._watched = len(w.facts)  # how far a readied action has looked
        self._ruled = False

    def open(self, command: Command) -> bool:
        """Those quicker than the hero act. Says whether any did."""
        w, me = self._w, self._w.find(Fighter, self._hero)
        if me and not isinstance(command, Rest):
            readied.drop(w, me.id)
        if me is None or isinstance(command, _AT_ONCE):
            return False
        # A blow that was wound up comes last, so that the warning of it can be acted on.
        quicker = [
            one.id
            for one in fights.order(w, me.id)
            if one.initiative > me.initiative and not w.find(Windup, one.id)
        ]
        self._take_turns(quicker)
        return bool(quicker)

    def close(self, *, arrived: bool) -> None:
        """On the step that brings the hero into a place, enemies only show themselves, unless they lay in wait."""
        w, hero = self._w, self._hero
        if not fights.foes(w, hero) and w.find(Fighter, hero):
            muster.disband(w, hero)
        ambushers = muster.square_up(w, hero, arrived=arrived)
        self._react()
        self._watch()
        self._take_turns(ambushers if arrived else [one.id for one in fights.order(w, hero)])
        if not arrived:
            self._watch(last_chance=True)

    def _take_turns(self, fighters: Sequence[str]) -> None:
        w = self._w
        for one in fighters:
            if one not in self._done and self._is_up(one) and fights.opponents(w, one):
                self._done.add(one)
                held = afflictions.of(w, one)
                if upkeep.begin_turn(w, one):
                    self._act(one)
                afflictions.count_down(w, held)
                self._after_deed()

    def _is_up(self, one: str) -> bool:
        return self._w.find(Fighter, one) is not None and self._w.get(Actor, one).conscious

    def _act(self, one: str) -> None:
        w = self._w
        if upkeep.loses_nerve(w, one):
            self._watch()
            if self._is_up(one):
                upkeep.give_up(w, one)
            return
        for step in tactics.steps(w, one)[:1]:
            self._carry_out(one, step.command)
        if self._is_up(one) and fights.opponents(w, one):
            command, prepared = tactics.choices(w, one)[0].command, w.find(Windup, one)
            if self._clear_the_way(one, command):
                self._carry_out(one, command)
            if prepared and w.find(Windup, one) is prepared:
                w.delete(Windup, one)
                record(w, "WindupBroken", one)

    def _clear_the_way(self, one: str, command: Command) -> bool:
        """Takes any step that must come first. Says whether the command can still be done this round."""
        verdict = check(self._w, one, command)
        if isinstance(verdict, First):
            quick = ACTIONS[type(verdict.command)].is_quick(self._w, one, verdict.command)
            self._carry_out(one, verdict.command)
            return quick and self._is_up(one) and check(self._w, one, command) is None
        return verdict is None

    def _carry_out(self, one: str, command: Command) -> None:
        carry_out = ACTIONS[type(command)].carry_out
        assert carry_out
        carry_out(self._w, one, command)
        self._after_deed()

    def _after_deed(self) -> None:
        self._react()
        positions.settle(self._w, self._hero)
        self._watch()

    def _watch(self, *, last_chance: bool = False) -> None:
        """A readied action is ruled on once a round: as its trigger is met, or else at the end."""
        w, hero = self._w, self._hero
        order = readied.waiting(w, hero)
        if order is None or self._ruled or not self._is_up(hero) or not fights.foes(w, hero):
            return
        facts, self._watched = w.facts[self._watched :], len(w.facts)
        cause = readied.set_off_by(w, hero, order, facts)
        if not (cause or last_chance) or afflictions.first(w, hero, lambda one: one.loses_turn):
            return
        deeds = (
            readied.deed(order, one) for one in ([cause] if cause else readied.likeliest(w, hero, order))
        )
        deed = next((one for one in deeds if check(w, hero, one) is None), None)
        if deed is None and not last_chance:
            return
        self._ruled = True
        if deed and readied.fires(w, hero, order, matched=cause is not None):
            afflictions.put(w, hero, "poised", 1)
            self._carry_out(hero, deed)
        else:
            record(w, "ReadyHeld", hero, text=order.words, secret=True)
