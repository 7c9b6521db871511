"""One turn: check, roll, carry out, react, pass time. Deterministic, and it writes only to a draft."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from endless_gm.engine.checking import check
from endless_gm.engine.rounds import Round
from endless_gm.engine.tables import ACTIONS, AFTER_TURN, JOBS, REACTIONS
from endless_gm.mechanics import actors, afflictions, fights, land, positions, stage
from endless_gm.mechanics.chronicle import record
from endless_gm.rules import pressure
from endless_gm.rules.combat import muster, openings, upkeep
from endless_gm.schema.commands import Begin, Command, Decree, First, Move, Refusal, Rest, Travel, Verdict
from endless_gm.schema.facts import Goods
from endless_gm.schema.records import Actor
from endless_gm.schema.rulings import Outcome, Picks, Status
from endless_gm.world import clock
from endless_gm.world.draft import Draft
from endless_gm.world.store import World

_MOST_FIRST_STEPS = 6
_A_LONG_WAIT = clock.DAY


# Told how many of a long stretch's minutes have passed, of how many. It answers whether to stop there.
Watch = Callable[[int, int], bool]


class _Halted(Exception):
    def __init__(self, rest: Rest, shorter: Rest) -> None:
        self.rest, self.shorter = rest, shorter


def resolve(
    world: World, commands: Sequence[Command], picks: Picks | None = None, watch: Watch | None = None
) -> Outcome:
    """A long wait that is broken off is resolved afresh as a shorter one, which is what the log will hold."""
    w = Draft(world, picks)
    try:
        acted = play(w, commands, watch)
    except _Halted as halt:
        return resolve(world, [*commands[: commands.index(halt.rest)], halt.shorter], picks)
    changes = w.changes() if acted else ()
    status: Status = "done" if acted else "refused"
    return Outcome(
        status, tuple(commands), tuple(w.facts), tuple(w.menus), w.rulings, changes, tuple(w.unaffordable)
    )


def play(w: Draft, commands: Sequence[Command], watch: Watch | None = None) -> bool:
    """Runs the commands in order, and stops at a refusal or at danger. Says whether any was carried out."""
    turn = _Turn(w, "" if isinstance(commands[0], Begin) else actors.hero(w), list(commands), watch)
    while turn.pending:
        if turn.in_danger():
            record(w, "Interrupted", turn.hero)
            break
        if not turn.attempt(turn.pending.pop(0)):
            break
    turn.end()
    return turn.acted


class _Turn:
    def __init__(self, w: Draft, hero: str, pending: list[Command], watch: Watch | None) -> None:
        self._watch = watch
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
        action = ACTIONS[type(command)]
        assert action.carry_out
        if action.set_out:
            self._run_jobs(action.set_out(self.w, self.hero, command))
        minutes = action.carry_out(self.w, self.hero, command)
        self.acted = True
        self._react()
        positions.settle(self.w, self.hero)
        self._pass(minutes if timed else 0, command)

    def _pass(self, minutes: int, command: Command | None = None) -> None:
        self._run_jobs(minutes, command)
        if minutes:
            stage.arrange(self.w, seen=True)

    def _run_jobs(self, minutes: int, command: Command | None = None) -> None:
        w, start = self.w, clock.now(self.w)
        if minutes and w.rules.meters and self.hero and self._is_up() and actors.place(w, self.hero):
            pressure.pass_time(w, self.hero, minutes, resting=isinstance(command, Rest))
        for job in clock.advance(w, minutes):
            before = len(w.facts)
            JOBS[job.kind](w, job)
            self._react()
            if minutes > _A_LONG_WAIT and 0 < (passed := clock.now(w) - start) < minutes:
                stop = self._watch is not None and self._watch(passed, minutes)
                if isinstance(command, Rest) and not command.cut_short and (stop or self._is_alarmed(before)):
                    raise _Halted(
                        command, replace(command, minutes=passed, cut_short="player" if stop else "alarm")
                    )

    def _is_alarmed(self, since: int) -> bool:
        w = self.w
        begun = [
            one
            for one in w.facts[since:]
            if one.type == "TroubleBegan" and w.module.troubles[one.tags[0]].alarm
        ]
        town = land.town_of(w, actors.place(w, self.hero)) if begun else None
        return town is not None and any(one.subjects[0].id == town.centre for one in begun)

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
