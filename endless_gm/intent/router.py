"""The player's line becomes commands, a question back, or an out-of-game answer. No model is called."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from endless_gm.intent import anywhere, clauses, describing, features, labours, slash, weighing
from endless_gm.intent.footing import Footing
from endless_gm.intent.judging import Judge
from endless_gm.intent.lexicon import Lexicon, Words
from endless_gm.intent.line_reader import LineReader, LookAhead
from endless_gm.intent.names import Names
from endless_gm.intent.reading import Reading
from endless_gm.schema import commands as c
from endless_gm.schema.brief import Line
from endless_gm.schema.module import Module
from endless_gm.schema.routing import Key, Question, Referent, Routed, Surroundings
from endless_gm.words import tokens

LONGEST_LINE = 2000

_LONGEST_SUM = 6  # words
_ODD_NUMBER = re.compile(r"(?<!\w)[-−]\d|\d\.\d")
_COUNTING = (c.Give, c.Buy, c.Sell, c.Drop, c.Take, c.Rest, c.Sway)
_ROLLED = (c.Attack, c.Invoke, c.Move, c.HoldOn, c.Ready)
_DICE = re.compile(r"\b\d*d\d+\b|\d ?\+ ?\d", re.IGNORECASE)


@dataclass(frozen=True)
class Context:
    """What the conversation with the player has left in the air."""

    focus: tuple[Key, ...] = ()
    partner: str | None = None
    question: Question | None = None
    last_line: str = ""
    last_intent: c.Intent | None = None
    offered: tuple[str, ...] = ()  # the suggestions, which mean what they say
    claims: int = 0  # made lately


def _asked(key: str, **slots: str) -> Routed:
    return Routed("meta", question=Question(Line(f"ask.{key}", slots)))


def _brings_dice(line: str, words: Words, lexicon: Lexicon) -> bool:
    """A number beside a word such as "rolled" or "damage"."""
    numbers = [at for at, word in enumerate(words) if word.isdecimal() or (lexicon.number((word,)) or 0) > 2]
    return bool(_DICE.search(line)) or any(
        lexicon.within("dice_words", words[max(0, at - 2) : at + 3]) for at in numbers
    )


class Router:
    def __init__(self, module: Module, lore: Callable[[str], Sequence[str]], *, learned: bool = True) -> None:
        self._learned = learned
        self._module = module
        self._lexicon = Lexicon(module)
        self._lore = lore

    def route(self, line: str, context: Context, look_ahead: LookAhead) -> Routed:
        line = line.strip()
        if len(line) > LONGEST_LINE:
            return _asked("too_long", amount=str(len(line)), most=str(LONGEST_LINE))
        look_ahead = cache(look_ahead)
        scene = look_ahead(())
        assert scene
        if line.startswith("/"):
            return slash.route(line, self._module, scene, Names(self._lexicon, context.focus))
        words = tuple(tokens(line))
        if not words:
            return _asked("garbled" if line else "blank")
        verb = self._lexicon.verb(words)
        if verb and (
            (verb.act == "again" and not verb.rest[1:])
            or words == ("keep", "going")
            or (words[0] == "try" and words[-1] == "again" and context.last_line)
        ):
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
        if not context.partner and words in (*self._lexicon.runs("yes"), *self._lexicon.runs("no")):
            return _asked("second_thoughts")
        return self._read(line, (), context, look_ahead)

    def reread(self, line: str, intent: c.Intent, context: Context, look_ahead: LookAhead) -> Routed:
        """As the player says that it was meant."""
        return self._read(line.strip(), (), context, cache(look_ahead), intent)

    @cached_property
    def _anywhere(self) -> Surroundings:
        return anywhere.scene(self._module)

    def intent(self, line: str) -> c.Intent:
        """With no world: as if a stranger and common things were at hand."""
        scene = self._anywhere
        return self.route(line[:LONGEST_LINE], Context(), lambda _: scene).intent

    def features(self, line: str) -> list[int]:
        scene = self._anywhere
        ruled = LineReader(self._lexicon, self._lore, Names(self._lexicon, ()), None, lambda _: scene).read(
            line
        )
        return features.of(line, self._lexicon, ruled.intent)

    def _answer(
        self, words: Words, context: Context, scene: Surroundings, look_ahead: LookAhead
    ) -> Routed | None:
        """Takes the line as an answer to the last question, unless it is plainly something new."""
        question, lexicon = context.question, self._lexicon
        assert question
        if words in lexicon.runs("no"):
            return _asked("never_mind")
        if question.readings:
            ordinals = [run[0] for run in lexicon.runs("ordinals")]
            picked = (
                intent
                for at, (label, intent) in enumerate(question.readings)
                if words == tuple(tokens(label))
                or set(words) - {"the", "one"} in ({intent}, {ordinals[at]}, {str(at + 1)})
            )
            meant = next(picked, None)
            return self._read(question.about, (), context, look_ahead, meant) if meant else None
        if question.line.key == "ask.sure":
            return (
                self._read(question.about, (), context, look_ahead) if words in lexicon.runs("yes") else None
            )
        if (
            question.line.key == "ask.how_much"
            and lexicon.number(words) is not None
            and not words[_LONGEST_SUM:]
            and not ((verb := lexicon.verb(words)) and verb.act == "bribe")
        ):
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
        near = [
            one
            for one in scene.referents
            if one.where not in ("absent", "far", "ability", "lesson", "faction", "nook")
        ]
        chosen = chosen or Names(lexicon, ()).find(words, options or near, sure=True)
        if chosen is None or (
            lexicon.verb(words) and len(words) > 1 and words[0] not in tokens(" ".join(chosen.names))
        ):
            return None
        return self._read(
            question.about, (*question.settled, chosen.key), context, look_ahead, question.intent
        )

    def _read(
        self,
        line: str,
        settled: tuple[Key, ...],
        context: Context,
        look_ahead: LookAhead,
        meant: c.Intent | None = None,
    ) -> Routed:
        lexicon, words = self._lexicon, tuple(tokens(line))
        if (afterwards := self._after_retraction(line)) is not None:
            again = len(tokens(afterwards)) > 1
            return (
                self._read(afterwards, settled, context, look_ahead, meant)
                if again
                else _asked("second_thoughts")
            )
        if "?" in line and (size := lexicon.opening("deliberations", words)) and lexicon.verb(words[size:]):
            return Routed("meta", question=Question(Line("ask.sure"), " ".join(("i", *words[size:]))))
        scene = look_ahead(())
        assert scene
        if not meant and (place := self._asked_the_way(words, scene, context)):
            return Routed("status", aside="way", argument=place.ref.id, mentioned=(place.key,))
        if not meant and (helping := labours.by_label(line, scene, lexicon)):
            return replace(helping, argument=line, understood=describing.lines(helping, scene, self._module))
        routed = LineReader(
            lexicon, self._lore, Names(lexicon, context.focus, settled), context.partner, look_ahead
        ).read(line)
        routed = labours.instead(routed, line, scene, lexicon)
        if not self._learned or (line in context.offered and not meant):
            routed = replace(routed, understood=describing.lines(routed, scene, self._module))
        else:
            routed = self._judged(self._whole(line, scene, context, settled), routed, context, meant)
        rolled = any(isinstance(command, _ROLLED) for command in routed.commands)
        if (rolled or scene.in_fight) and _brings_dice(line, words, lexicon):
            return Routed(routed.intent if rolled else "attack", (c.Claim("own_dice"),))
        if routed.question:
            return replace(
                routed, question=replace(routed.question, about=line, settled=settled, intent=meant)
            )
        if _ODD_NUMBER.search(line) and any(isinstance(command, _COUNTING) for command in routed.commands):
            return replace(_asked("whole_numbers"), intent=routed.intent)
        return replace(routed, argument=line) if routed.commands else routed

    def _asked_the_way(self, words: Words, scene: Surroundings, context: Context) -> Referent | None:
        """Only to a place that the hero knows. Anything else is a question for somebody."""
        size = self._lexicon.opening("cue.way", words)
        names = Names(self._lexicon, context.focus)
        if not size or names.is_pronoun(words[size:]):
            return None
        pool = [one for one in scene.referents if one.where in ("present", "absent", "exit", "far")]
        found = names.find(words[size:], pool, sure=True)
        return found if found and found.ref.kind == "place" else None

    def _after_retraction(self, line: str) -> str | None:
        """ "I stab him, no wait, I run" is only running."""
        runs = (r"\W+".join(map(re.escape, run)) for run in self._lexicon.runs("retractions"))
        found = list(re.finditer(rf"\w\W+\w+\W+(?:{'|'.join(runs)})\b\W*", line, re.IGNORECASE))
        return line[found[-1].end() :] if found and '"' not in line else None

    def _whole(self, line: str, scene: Surroundings, context: Context, settled: tuple[Key, ...]) -> Reading:
        lexicon, (bare, quoted) = self._lexicon, clauses.unquoted(line)
        words = tuple(
            word for part in re.split(r"[,.;!?] ", bare) for word in ("and", *lexicon.mend(tokens(part)))
        )[1:]
        words = tuple(
            word
            for at, word in enumerate(words)
            if word != "and" or words[at + 1 : at + 2] not in ((), ("and",))
        )
        parts = [part for part in re.split(r"[,.;!?]", bare) if tokens(part)]
        people = [one for one in scene.referents if one.where == "present"]
        called = (tuple(tokens(part)) for part in (parts[:1] + parts[-1:] if parts[1:] else ()))
        addressee = next(
            (
                one
                for one in called
                if any(one == tuple(tokens(name)) for who in people for name in who.names)
            ),
            (),
        )
        clause = clauses.Clause(None, words, tuple(tokens(quoted)), addressee, "?" in line)
        return Reading(
            clause, scene, lexicon, Names(lexicon, context.focus, settled), context.partner, self._lore, line
        )

    def _judged(self, r: Reading, ruled: Routed, context: Context, meant: c.Intent | None) -> Routed:
        odds = weighing.weigh(r, features.of(r.line, self._lexicon, ruled.intent), context.last_intent)
        footing = Footing(r, ruled, odds)
        judge = Judge(footing)
        if meant:
            routed = (
                ruled
                if meant == ruled.intent and ruled.commands and not footing.is_lost()
                else judge.read(meant)
            )
        else:
            routed = judge.verdict()
        if routed is not ruled:
            routed = replace(labours.instead(routed, r.line, r.scene, self._lexicon), guessed=True)
        return replace(
            routed,
            understood=describing.lines(routed, r.scene, self._module),
            alternatives=judge.alternatives(routed),
            rivals=tuple(
                replace(one, understood=describing.lines(one, r.scene, self._module)) for one in routed.rivals
            ),
        )
