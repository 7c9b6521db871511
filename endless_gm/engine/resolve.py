"""One turn: check, roll, carry out, react, pass time. Deterministic, and it writes only to a draft."""

from collections.abc import Sequence

from endless_gm.engine.tables import ACTIONS, AFTER_STEP, AFTER_TURN, JOBS, REACTIONS
from endless_gm.mechanics import actors, fights
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Begin, Command, Decree, First, Refusal, Verdict
from endless_gm.schema.facts import Goods
from endless_gm.schema.records import Actor
from endless_gm.schema.rulings import Outcome, Picks
from endless_gm.world import clock
from endless_gm.world.draft import Draft
from endless_gm.world.store import World

_MOST_FIRST_STEPS = 6


def check(w: Draft, actor: str, command: Command) -> Verdict:
    if not isinstance(command, Decree) and not w.get(Actor, actor).alive:
        return Refusal("hero_dead")
    action = ACTIONS[type(command)]
    return action.check(w, actor, command) if action.check else None


def resolve(world: World, commands: Sequence[Command], picks: Picks | None = None) -> Outcome:
    """Runs the commands in order, and stops at a refusal or at danger."""
    turn = _Turn(Draft(world, picks), "" if isinstance(commands[0], Begin) else actors.hero(Draft(world)))
    for command in commands:
        if turn.in_danger():
            record(turn.w, "Interrupted", turn.hero)
            break
        if not turn.attempt(command):
            break
    turn.end()
    w = turn.w
    changes = w.changes() if turn.acted else ()
    return Outcome("done" if turn.acted else "refused", tuple(w.facts), tuple(w.menus), w.rulings, changes)


class _Turn:
    def __init__(self, w: Draft, hero: str) -> None:
        self.w = w
        self.hero = hero
        self.acted = False
        self._world_moved = False
        self._reacted = 0

    def in_danger(self) -> bool:
        """Once enemies have had their share of a turn, the player decides afresh."""
        w = self.w
        return self._world_moved and (bool(fights.foes(w, self.hero)) or not w.get(Actor, self.hero).alive)

    def attempt(self, command: Command) -> bool:
        w = self.w
        verdict = check(w, self.hero, command)
        for _ in range(_MOST_FIRST_STEPS):
            if not isinstance(verdict, First):
                break
            start, before = len(w.facts), actors.place(w, self.hero)
            if not self._step(verdict.command, check(w, self.hero, verdict.command)):
                return False
            if actors.place(w, self.hero) != before:
                self._world_moves(start)
            if self.in_danger():
                return False
            verdict = check(w, self.hero, command)
        start = len(w.facts)
        if not self._step(command, verdict):
            return False
        if not isinstance(command, Decree):
            self._world_moves(start)
        return True

    def _step(self, command: Command, verdict: Verdict) -> bool:
        w = self.w
        carry_out = ACTIONS[type(command)].carry_out
        if verdict or carry_out is None:
            self._refuse(verdict if isinstance(verdict, Refusal) else Refusal("not_yet"))
            return False
        minutes = carry_out(w, self.hero, command)
        self.acted = True
        self._react()
        for job in clock.advance(w, minutes):
            JOBS[job.kind](w, job)
            self._react()
        return True

    def _world_moves(self, start: int) -> None:
        self._world_moved = True
        step = self.w.facts[start:]
        for move in AFTER_STEP:
            move(self.w, self.hero, step)
            self._react()

    def end(self) -> None:
        if self._world_moved and self.w.get(Actor, self.hero).alive:
            for move in AFTER_TURN:
                move(self.w, self.hero)
                self._react()

    def _react(self) -> None:
        facts = self.w.facts
        while self._reacted < len(facts):
            fact = facts[self._reacted]
            self._reacted += 1
            for reaction in REACTIONS.get(fact.type, ()):
                reaction(self.w, fact)

    def _refuse(self, refusal: Refusal) -> None:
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
