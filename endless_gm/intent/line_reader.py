"""Reads a line's clauses in order, each against the scene that those before it would leave."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from endless_gm.intent import acts, clauses, company, readying, speaking, stunts, tactics
from endless_gm.intent.clauses import Clause
from endless_gm.intent.lexicon import Lexicon, Words
from endless_gm.intent.names import Names, Unsure
from endless_gm.intent.reading import Reading, Refuse, Step
from endless_gm.schema import commands as c
from endless_gm.schema.brief import Line
from endless_gm.schema.routing import Question, Routed, Surroundings
from endless_gm.words import tokens

# The scene as it would be after these commands; None if the turn would end among them.
LookAhead = Callable[[tuple[c.Command, ...]], Surroundings | None]

_MOST_CLAUSES = 8
# Stands for the rest of a line that the turn will stop short of, so that the engine can say so.
_UNREACHED = c.Claim("not_yet")


@dataclass
class LineReader:
    lexicon: Lexicon
    lore: Callable[[str], Sequence[str]]
    names: Names
    partner: str | None
    look_ahead: LookAhead

    def read(self, line: str) -> Routed:
        """Someone who is only one of the crowd is singled out first, and then called by name."""
        scene = self.look_ahead(())
        assert scene
        if company.picks_someone(line, self.lexicon):
            return Routed("look", (c.SingleOut(),))
        unnamed, first = company.from_the_crowd(line, scene), (c.SingleOut(),)
        if unnamed and (after := self.look_ahead(first)):
            before = {one.ref for one in scene.referents}
            new = next(one for one in after.referents if one.where == "present" and one.ref not in before)
            named = replace(self, look_ahead=lambda commands: self.look_ahead((*first, *commands)))
            routed = named._read_line(line[: unnamed.start()] + new.noun.name + line[unnamed.end() :], after)
            if new.key in routed.mentioned:
                return replace(routed, commands=(*first, *routed.commands))
        return self._read_line(line, scene)

    def _read_line(self, line: str, scene: Surroundings) -> Routed:
        hero = next(one for one in scene.referents if one.where == "hero")
        people = [one for one in scene.referents if one.where in ("present", "absent")]

        def is_person(words: Words) -> bool:
            finder = Names(self.lexicon, ())
            whole = 0 < len(words) < 4 and finder.core(words) == words and not self.lexicon.verb(words[:-1])
            found = whole and not finder.is_pronoun(words) and finder.find(words, people, sure=True)
            return bool(found and (found.where == "present" or words[-1] in tokens(found.noun.name)))

        def reading(clause: Clause, ahead: Surroundings = scene) -> Reading:
            return Reading(clause, ahead, self.lexicon, self.names, self.partner, self.lore, line)

        if readied := readying.read(line, reading, self.lexicon):
            return Routed(readied.intent, readied.commands, mentioned=tuple(self.names.mentioned))
        pending = clauses.split(line, self.lexicon, tuple(tokens(hero.noun.name)), is_person)[:_MOST_CLAUSES]
        chatty = len(pending) > 1 and any(clause.is_speech for clause in pending)
        steps: list[Step] = []
        spares: list[Step | Routed] = []  # what the line comes to if it holds nothing better
        while pending:
            clause = pending.pop(0)
            ahead = self.look_ahead(
                _in_haste([command for one in steps for command in one.commands], more=True)
            )
            if ahead is None:
                steps.append(Step(steps[0].intent, (_UNREACHED,)))
                break
            found = self._read_clause(reading(clause, ahead))
            if _is_spare(found, clause, chatty=chatty, last=not pending) or (
                pending and ahead.in_fight and stunts.is_flourish(found)
            ):
                spares.append(found)
            elif isinstance(found, Routed):
                return found
            elif not (steps and _repeats(steps[-1], found, scene, ahead)):
                steps.append(found)
                pending[:0] = [found.sequel] if found.sequel else []
                if isinstance(found.commands[-1], c.Claim | c.Yield):
                    break
        return self._settle(reading(Clause(None, tuple(tokens(line)))), steps, spares)

    def _settle(self, whole: Reading, steps: list[Step], spares: list[Step | Routed]) -> Routed:
        """What the line comes to, once each clause has been read."""
        best = steps or [one for one in spares if isinstance(one, Step)][-1:]
        dying = bool(whole.pool("hero", having="dying"))
        if not best:
            unclear = Routed("meta", question=Question(Line("ask.unclear")))
            routed = next((one for one in spares if isinstance(one, Routed)), unclear)
            crying = dying and routed.aside == "help"
            return Routed("talk", (c.HoldOn(calling=True),)) if crying else routed
        mentioned = tuple(self.names.mentioned)
        commands = _in_haste(
            _one_reply_each([command for one in best for command in one.commands]), more=False
        )
        if isinstance(commands[0], c.Flee) and commands[1:] and not whole.scene.in_fight:
            best, commands = best[1:] or best, commands[1:]  # "let's get out of here, go to the bridge"
        commands = tuple(stunts.with_idea(whole, command) for command in commands)
        for officer in whole.pool("present", having="arresting"):
            commands = tuple(company.under_arrest(officer.ref.id, command) for command in commands)
        return Routed(
            best[0].intent, tactics.in_extremity(commands) if dying else commands, mentioned=mentioned
        )

    @staticmethod
    def _read_clause(r: Reading) -> Step | Routed:
        try:
            try:
                found = acts.read(r)
            except Refuse:
                # A question that makes no sense as a deed was put to somebody: "Get much trouble here?"
                deed = r.clause.words[:1] in (("i",), ("can",), ("could",), ("may",))
                if deed or not (r.clause.question and r.clause.verb and r.pool("present", having="speaks")):
                    raise
                found = speaking.speak(r.with_verb(None))
            if isinstance(found, Step) and not found.commands:
                raise r.what()
        except Refuse as refusal:
            return Step(acts.intent_of(r), (refusal.claim,))
        except Unsure as doubt:
            return Routed(acts.intent_of(r), question=Question(doubt.line, options=doubt.options))
        return found


def _in_haste(commands: Sequence[c.Command], *, more: bool) -> tuple[c.Command, ...]:
    """A move that the line follows with something else is made in haste."""
    return tuple(
        replace(one, hasty=True) if isinstance(one, c.Move) and (more or commands[at + 1 :]) else one
        for at, one in enumerate(commands)
    )


def _is_spare(found: Step | Routed, clause: Clause, *, chatty: bool, last: bool) -> bool:
    """Whether a clause is a flourish, which gives way to anything else that the line does."""
    aloud = chatty and clause.words[:1] != ("i",)  # among speech, "Open up" is more speech
    if isinstance(found, Routed):
        key = found.question.line.key if found.question else ""
        return (
            key in ("", "ask.unclear", "ask.garbled")
            or (aloud and key == "ask.what")
            or (key == "ask.where" and not last)
        )
    first = found.commands[0]
    if isinstance(first, c.Claim):
        aside = chatty and first.reason == "not_owned" and last
        return first.reason == "nobody" or aside or (aloud and not first.reason.startswith("claim"))
    vague = isinstance(first, c.Emote) and (aloud or first.kind in ("other", "hold", "gesture"))
    vague |= (
        not last
        and isinstance(first, c.Take)
        and first.what is not None
        and first.what.kind in ("feature", "scenery")
    )
    return (
        vague
        or (found.incidental and not last)
        or (aloud and not last and isinstance(first, c.Rest) and first.how == "wait")
    )


def _repeats(before: Step, step: Step, scene: Surroundings, ahead: Surroundings) -> bool:
    """Whether the clause before has already seen to this one: "tie the rope and climb", "climb up and get it"."""
    command = step.commands[0]
    if isinstance(command, c.Take):
        return any(one.ref == command.what and one.where == "carried" for one in ahead.referents)
    moved = ahead.came_from != scene.came_from
    return moved and isinstance(before.commands[-1], c.Use) and isinstance(command, c.Attempt)


def _one_reply_each(commands: list[c.Command]) -> tuple[c.Command, ...]:
    """Idle words get no answer of their own from someone who has something to answer in the same breath."""

    def is_idle(command: c.Command) -> bool:
        return (
            isinstance(command, c.Talk)
            and command.manner in ("tell", "chat")
            and not (command.topics or command.private)
        )

    answered = {one.to for one in commands if isinstance(one, c.Talk | c.Give) and not is_idle(one)}
    answered |= {one.whom for one in commands if isinstance(one, c.Sway)}
    kept: list[c.Command] = []
    for command in commands:
        if isinstance(command, c.Talk) and is_idle(command):
            if command.to in answered:
                continue
            answered.add(command.to)
        kept.append(command)
    return tuple(kept)
