"""The player's line becomes commands, a question back, or an out-of-game answer. No model is called."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from endless_gm.intent import acts, clauses, slash
from endless_gm.intent.lexicon import Lexicon, Words
from endless_gm.intent.names import Names, Unsure
from endless_gm.intent.reading import Reading, Refuse, Step
from endless_gm.schema.brief import Line
from endless_gm.schema.commands import Command, Intent
from endless_gm.schema.definitions import Module
from endless_gm.schema.routing import Key, Question, Routed, Surroundings
from endless_gm.words import tokens

LONGEST_LINE = 2000
_MOST_CLAUSES = 8

# The scene as it would be after these commands; None if the turn would end among them.
LookAhead = Callable[[Sequence[Command]], Surroundings | None]


@dataclass(frozen=True)
class Context:
    """What the conversation with the player has left in the air."""

    focus: tuple[Key, ...] = ()
    partner: str | None = None
    question: Question | None = None
    last_line: str = ""


def _asked(key: str, **slots: str) -> Routed:
    return Routed("meta", question=Question(Line(f"ask.{key}", slots)))


class Router:
    def __init__(self, module: Module, lore: Callable[[str], Sequence[str]]) -> None:
        self._module = module
        self._lexicon = Lexicon(module)
        self._lore = lore

    def route(self, line: str, context: Context, look_ahead: LookAhead) -> Routed:
        line = line.strip()
        if len(line) > LONGEST_LINE:
            return _asked("too_long", amount=str(len(line)), most=str(LONGEST_LINE))
        scene = look_ahead(())
        assert scene
        if line.startswith("/"):
            return slash.route(line, self._module, scene, Names(self._lexicon, context.focus))
        words = tuple(tokens(line))
        if not words:
            return _asked("garbled" if line else "blank")
        verb = self._lexicon.verb(words)
        if verb and verb.act == "again":
            return (
                self._read(context.last_line, (), context, look_ahead)
                if context.last_line
                else _asked("nothing_yet")
            )
        if (
            context.question
            and context.question.about
            and (answered := self._answer(words, context, scene, look_ahead))
        ):
            return answered
        return self._read(line, (), context, look_ahead)

    def _answer(
        self, words: Words, context: Context, scene: Surroundings, look_ahead: LookAhead
    ) -> Routed | None:
        """Takes the line as an answer to the last question, unless it is plainly something new."""
        question, lexicon = context.question, self._lexicon
        assert question
        if words in lexicon.runs("no"):
            return _asked("never_mind")
        if question.line.key == "ask.how_much" and lexicon.number(words) is not None:
            return self._read(
                f"{question.about} {lexicon.number(words)} {self._module.rules.currency.plural}",
                question.settled,
                context,
                look_ahead,
            )
        options = question.options
        places = [(run[0], str(at + 1)) for at, run in enumerate(lexicon.runs("ordinals"))]
        said = set(words) - {"the", "one"}
        chosen = next(
            (one for one, names in zip(options, places, strict=False) if said and said <= set(names)), None
        )
        if len(options) == 1 and words in lexicon.runs("yes"):
            chosen = options[0]
        near = [one for one in scene.referents if one.where not in ("absent", "far")]
        chosen = chosen or Names(lexicon, ()).find(words, options or near, sure=True)
        if chosen is None or (
            lexicon.verb(words) and len(words) > 1 and words[0] not in tokens(" ".join(chosen.names))
        ):
            return None
        return self._read(question.about, (*question.settled, chosen.key), context, look_ahead)

    def _read(self, line: str, settled: tuple[Key, ...], context: Context, look_ahead: LookAhead) -> Routed:
        lexicon = self._lexicon
        names = Names(lexicon, context.focus, settled)
        scene = look_ahead(())
        assert scene
        hero = next(one for one in scene.referents if one.where == "hero")
        people = [one for one in scene.referents if one.where == "present"]

        def is_person(words: Words) -> bool:
            whole = (
                0 < len(words) < 4 and names.core(words)[-1:] == words[-1:] and not lexicon.verb(words[:-1])
            )
            return (
                whole
                and not names.is_pronoun(words)
                and Names(lexicon, ()).find(words, people, sure=True) is not None
            )

        parts = clauses.split(line, lexicon, tuple(tokens(hero.noun.name)), is_person)[:_MOST_CLAUSES]
        steps: list[Step] = []
        for at, clause in enumerate(parts):
            commands = [command for one in steps for command in one.commands]
            ahead = look_ahead(commands) if commands else scene
            if ahead is None:
                steps.append(Step(steps[0].intent, (acts.UNREACHED,)))
                break
            reading = Reading(clause, ahead, lexicon, names, context.partner, self._lore)
            try:
                found = acts.read(reading)
            except Refuse as refusal:
                steps.append(Step(acts.intent_of(reading), (refusal.claim,)))
                break
            except Unsure as doubt:
                if steps and doubt.line.key in ("ask.unclear", "ask.garbled"):
                    continue  # a flourish after a real action
                return Routed(
                    acts.intent_of(reading), question=Question(doubt.line, line, doubt.options, settled)
                )
            if isinstance(found, Routed):
                if len(parts) == 1 or (not steps and at == len(parts) - 1):
                    return found
            elif not (found.incidental and at < len(parts) - 1):
                steps.append(found)
        if not steps:
            return _asked("unclear")
        intent: Intent = steps[0].intent
        routed = Routed(intent, tuple(command for one in steps for command in one.commands))
        return replace(routed, argument=line, mentioned=tuple(names.mentioned))
