"""One turn: check, roll, carry out, react, pass time. Deterministic, and it writes only to a draft."""

from collections.abc import Sequence

from endless_gm.engine.checking import check
from endless_gm.engine.rounds import Round
from endless_gm.engine.tables import ACTIONS, AFTER_TURN, JOBS, REACTIONS
from endless_gm.mechanics import actors, afflictions, fights, positions, routine
from endless_gm.mechanics.chronicle import record
from endless_gm.rules.combat import muster, openings, upkeep
from endless_gm.schema.commands import Begin, Command, Decree, First, Move, Refusal, Travel, Verdict
from endless_gm.schema.facts import Goods
from endless_gm.schema.records import Actor
from endless_gm.schema.rulings import Outcome, Picks
from endless_gm.world import clock
from endless_gm.world.draft import Draft
from endless_gm.world.store import World

_MOST_FIRST_STEPS = 6


def resolve(world: World, commands: Sequence[Command], picks: Picks | None = None) -> Outcome:
    w = Draft(world, picks)
    acted = play(w, commands)
    changes = w.changes() if acted else ()
    return Outcome(
        "done" if acted else "refused",
        tuple(w.facts),
        tuple(w.menus),
        w.rulings,
        changes,
        tuple(w.unaffordable),
    )


def play(w: Draft, commands: Sequence[Command]) -> bool:
    """Runs the commands in order, and stops at a refusal or at danger. Says whether any was carried out."""
    turn = _Turn(w, "" if isinstance(commands[0], Begin) else actors.hero(w), list(commands))
    while turn.pending:
        if turn.in_danger():
            record(w, "Interrupted", turn.hero)
            break
        if not turn.attempt(turn.pending.pop(0)):
            break
    turn.end()
    return turn.acted


class _Turn:
    def __init__(self, w: Draft, hero: str, pending: list[Command]) -> None:
        self.w = w
        self.hero = hero
        self.pending = pending
        self.acted = False
        self._world_moved = False
        self._reacted = len(w.facts)

    def in_danger(self) -> bool:
        """Once enemies have had their share of a turn, the player decides afresh."""
        return self._world_moved and (bool(fights.foes(self.w, self.hero)) or not self._is_up())

    def _is_up(self) -> bool:
        return self.w.get(Actor, self.hero).conscious

    def attempt(self, command: Command) -> bool:
        w = self.w
        verdict = check(w, self.hero, command)
        for _ in range(_MOST_FIRST_STEPS):
            if not isinstance(verdict, First):
                break
            first, before = verdict.command, actors.place(w, self.hero)
            if self._refuses(first, check(w, self.hero, first)):
                return False
            if isinstance(first, Move | Travel):
                self._play(first, aim=command)
            else:
                self._step(first)
                if actors.place(w, self.hero) != before:
                    self._world_moved = True
                    Round(w, self.hero, self._react).close(arrived=True)
            if self.in_danger() or not self._is_up():
                return False
            verdict = check(w, self.hero, command)
        if self._refuses(command, verdict):
            return False
        if isinstance(command, Decree):
            self._step(command)
        else:
            self._play(command)
        return True

    def _play(self, command: Command, aim: Command | None = None) -> None:
        """The hero's step, with the world's share around it. `aim` is what the step was only a means to."""
        w, hero = self.w, self.hero
        if isinstance(command, Move) and not fights.foes(w, hero):
            muster.square_up(w, hero)
            if self._refuses(command, check(w, hero, command)):
                self.acted = True
                return
        if ACTIONS[type(command)].is_quick(w, hero, command):
            self._step(command, timed=False)
            return
        self.acted = self._world_moved = True
        start, fighting, was_up = len(w.facts), bool(fights.foes(w, hero)), self._is_up()
        turns = Round(w, hero, self._react)
        overtaken = turns.open(command)
        held = afflictions.of(w, hero)
        able = self._is_up() == was_up and upkeep.begin_turn(w, hero)
        self._react()
        deed = self._still_possible(aim or command) if able and overtaken else command if able else None
        if deed:
            self._step(deed)
            if fighting and self.pending and self._allows_combination(deed, start):
                self._step(self.pending.pop(0), timed=False)
        else:
            self._pass(w.rules.minutes["act"])
        afflictions.count_down(w, held)
        turns.close(arrived=any(fact.type == "Moved" for fact in w.facts[start:]))

    def _still_possible(self, command: Command) -> Command | None:
        """Quicker fighters may have changed things since the line was checked."""
        w, hero = self.w, self.hero
        for option in openings.fallbacks(w, hero, command):
            verdict = check(w, hero, option)
            if verdict is None:
                return option
            if isinstance(verdict, First) and isinstance(verdict.command, Move):
                return verdict.command
        if fights.foes(w, hero):
            record(w, "Thwarted", hero)
        return None

    def _allows_combination(self, first: Command, start: int) -> bool:
        w, hero, second = self.w, self.hero, self.pending[0]
        possible = self._is_up() and bool(fights.foes(w, hero)) and check(w, hero, second) is None
        return possible and openings.allows_combination(w, hero, first, second, w.facts[start:])

    def _step(self, command: Command, *, timed: bool = True) -> None:
        carry_out = ACTIONS[type(command)].carry_out
        assert carry_out
        minutes = carry_out(self.w, self.hero, command)
        self.acted = True
        self._react()
        positions.settle(self.w, self.hero)
        self._pass(minutes if timed else 0)

    def _pass(self, minutes: int) -> None:
        for job in clock.advance(self.w, minutes):
            JOBS[job.kind](self.w, job)
            self._react()
        if minutes:
            routine.keep_hours(self.w, seen=True)

    def end(self) -> None:
        for move in AFTER_TURN:
            if self._world_moved and self._is_up():
                move(self.w, self.hero)
                self._react()

    def _react(self) -> None:
        facts = self.w.facts
        while self._reacted < len(facts):
            fact = facts[self._reacted]
            self._reacted += 1
            for reaction in REACTIONS.get(fact.type, ()):
                reaction(self.w, fact)

    def _refuses(self, command: Command, verdict: Verdict) -> bool:
        if not verdict and ACTIONS[type(command)].carry_out:
            return False
        refusal = verdict if isinstance(verdict, Refusal) else Refusal("not_yet")
        record(
            self.w,
            "Refused",
            self.hero,
            *filter(None, [refusal.target]),
            tags=tuple(refusal.reason.split(".")),
            goods=(Goods(refusal.item),) if refusal.item else (),
            amount=refusal.amount,
            subjects=(refusal.subject,) if refusal.subject else (),
            text=refusal.text,
        )
        return True
