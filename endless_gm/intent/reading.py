"""One clause being read against the scene: the tools that every act's reader shares."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from endless_gm.intent.clauses import Clause
from endless_gm.intent.lexicon import Lexicon, Verb, Words
from endless_gm.intent.names import Names, Unsure
from endless_gm.schema.brief import Line
from endless_gm.schema.commands import Claim, Command, Intent, Ref
from endless_gm.schema.routing import Referent, Surroundings, Where
from endless_gm.words import holds_run, stem, stems, tokens

_LONGEST_ECHO = 3
_LONGEST_SAYING = 300  # characters that anyone remembers of one line
ITEMS: tuple[Where, ...] = ("carried", "ground", "stock", "theirs")


@dataclass
class Refuse(Exception):
    """The words name something that is not there."""

    claim: Claim


@dataclass(frozen=True)
class Step:
    intent: Intent
    commands: tuple[Command, ...]
    incidental: bool = False  # left out when the line does something else too: "I walk over and ask"
    sequel: Clause | None = None  # read next, in the scene that these commands leave


def step(intent: Intent, *commands: Command, incidental: bool = False) -> Step:
    return Step(intent, commands, incidental)


def cut(words: Words, *joints: str) -> tuple[Words, Words]:
    """The words before and after the first of these joints."""
    at = next((at for at, word in enumerate(words) if word in joints), len(words))
    return words[:at], words[at + 1 :]


@dataclass
class Reading:
    clause: Clause
    scene: Surroundings
    lexicon: Lexicon
    names: Names
    partner: str | None  # whoever the hero last spoke with
    lore: Callable[[str], Sequence[str]]
    line: str

    @property
    def act(self) -> str:
        return self.clause.verb.act if self.clause.verb else ""

    @property
    def rest(self) -> Words:
        return self.clause.verb.rest if self.clause.verb else self.clause.words

    @property
    def objects(self) -> Words:
        """The words after the verb, less any clause that only says when, why or how."""
        return cut(self.rest, *self.lexicon.set("subordinators"))[0]

    @property
    def mentions_money(self) -> bool:
        return any(stem(word) in self.lexicon.money for word in self.clause.words)

    def with_verb(self, verb: Verb | None) -> "Reading":
        return replace(self, clause=replace(self.clause, verb=verb))

    def pool(self, *wheres: Where, having: str = "") -> list[Referent]:
        return [
            one
            for where in wheres
            for one in self.scene.referents
            if one.where == where and (not having or having in one.traits)
        ]

    def find(self, words: Words, *wheres: Where, sure: bool = False) -> Referent | None:
        if "hero" in wheres and words[-1:] and words[-1] in self.lexicon.set("myself") and len(words) < 3:
            return self.pool("hero")[0]
        return self.names.find(words, self.pool(*wheres), sure=sure)

    def need(self, words: Words, missing: str, *wheres: Where) -> Referent:
        """What the words name. Else a question if they name nothing, or a refusal if it is not there."""
        if found := self.find(words, *wheres):
            return found
        if not self.names.core(words) or self.names.is_pronoun(words):
            raise self.what()
        raise self.refuse(missing, words)

    def what(self) -> Unsure:
        return Unsure(
            Line("ask.what", {"text": " ".join(self.clause.verb.said) if self.clause.verb else "do"})
        )

    def refuse(self, reason: str, words: Words = (), about: Referent | None = None) -> Refuse:
        """Only a short plain noun is ever echoed, so a claim cannot write itself into the story."""
        core = self.names.core(words)
        plain = (
            len(core) <= _LONGEST_ECHO
            and holds_run(words, core)
            and all(word.isalpha() and len(word) < 20 for word in core)
        )
        return Refuse(Claim(reason, " ".join(core) if plain else "", about.ref if about else None))

    def each(self, words: Words) -> list[Words]:
        """The noun phrases of a list, up to any that are ruled out: "the rope and the lamp, not the knife"."""
        first, others = cut(cut(words, *self.lexicon.set("exceptions"))[0], "and")
        return [first, *self.each(others)] if others else [first]

    def several(self, words: Words, pool: list[Referent]) -> list[Referent] | None:
        """What "everything", "all but the knife" or "both" picks from the pool. None for any other words."""
        chosen, spared = cut(words, *self.lexicon.set("exceptions"))
        chosen = tuple(word for word in chosen if word != "and")
        if chosen in (("them",), ("both",), ("them", "both"), ("those",)):
            return self.names.lately(pool)[:2] or None
        if chosen not in self.lexicon.runs("everything") and chosen[:1] != ("everything",):
            return None
        kept = [self.names.find(phrase, pool) for phrase in self.each(spared) if phrase]
        return [one for one in pool if one not in kept]

    def spot(self, words: Words, pool: list[Referent]) -> Referent | None:
        """Something named anywhere in the words; of several, the one with the longest name."""
        said = stems(" ".join(words))
        named = [
            (len(name), -rank, -at)
            for at, one in enumerate(pool)
            for rank, name in enumerate(one.names)
            if holds_run(said, stems(name))
        ]
        return self.names.note(pool[-max(named)[2]]) if named else None

    def owner(self, words: Words) -> Referent | None:
        """Whoever is here and named in the possessive: "Osk's purse"."""
        owners = (self.find((word,), "present", sure=True) for word in words if word.endswith("'s"))
        return next(filter(None, owners), None)

    def as_typed(self, words: Words) -> str:
        """The stretch of the line that these words came from, capitals and all."""
        spans = [
            (token, match) for match in re.finditer(r"[^\s\"“”,:;]+", self.line) for token in tokens(match[0])
        ]
        typed, wanted = [token for token, _ in spans], [word for word in words if word != "and"]
        starts = [at for at in range(len(typed)) if typed[at : at + 1] == wanted[:1]]
        start = next(
            (at for at in starts if [word for word in typed[at:] if word != "and"][:3] == wanted[:3]),
            next(iter(starts), None),
        )
        if start is None:
            return " ".join(words)[:_LONGEST_SAYING]
        end = max((at for at in range(start, len(typed)) if typed[at] == wanted[-1]), default=len(typed) - 1)
        text = self.line[spans[start][1].start() : spans[end][1].end()]
        return " ".join(text.split()).strip("'‘’").rstrip(".")[:_LONGEST_SAYING]

    def then(self, act: str, words: Words) -> Clause:
        return Clause(Verb(act, (act,), words), ("i", act, *words))

    def says(self, name: str, words: Words) -> bool:
        return self.lexicon.within(name, words)

    def is_all(self, name: str, words: Words) -> bool:
        """Whether the words' noun phrase is drawn wholly from that list."""
        core = self.names.core(words)
        return bool(core) and all(word in self.lexicon.set(name) for word in core)

    def is_money(self, words: Words) -> bool:
        core = self.names.core(words)
        named = any(stem(word) in self.lexicon.money for word in core[-2:]) and not self.find(
            words, *ITEMS, sure=True
        )
        return named or (len(words) == 1 and self.lexicon.number(words) is not None)

    def how_many(self, words: Words, item: Referent) -> int | None:
        """The three of a three-cornered hat is no count."""
        return self.lexicon.number(tuple(word for word in words[:-1] if word not in tokens(item.noun.name)))

    def count(self, words: Words, item: Referent, *, own: bool = False) -> int:
        """Of the hero's `own` things, a bare plural is all of them."""
        number = item.noun.count if self.says("everything", words) else self.how_many(words, item)
        plural = (
            own and "".join(self.names.core(words)[-1:]).endswith("s") and not item.noun.name.endswith("s")
        )
        return number if number is not None else item.noun.count if plural else 1

    def scenery(self, words: Words) -> Ref | None:
        """The sentence of the scene that mentions this, so that nothing the prose names is a phantom.

        What any such place has, such as a wall or the sky, is there too, with no sentence.
        """
        wanted = {stem(word) for word in self.names.core(words) if word not in self.lexicon.set("harmless")}
        wanted -= {stem(word) for word in self.lexicon.set("common")}
        worn = [one.description for one in self.pool("present", having="alive")]
        found = (text for text in (*self.scene.scenery, *worn) if wanted and wanted <= set(stems(text)))
        usual = self.lexicon.set(
            "scenery.indoors" if self.pool("here", having="indoors") else "scenery.outdoors"
        )
        head = stem(self.names.core(words)[-1]) if len(wanted) == 1 else ""
        groups = () if head in self.lexicon.items else self.lexicon.stuff.get(head, ())
        is_usual = (bool(wanted) and wanted <= {stem(word) for word in usual}) or any(
            {"anywhere", *self.scene.tags}.intersection(one.found) for one in groups
        )
        return next((Ref("scenery", text) for text in found), Ref("scenery", "") if is_usual else None)

    def person_then_rest(self, words: Words) -> tuple[Referent | None, Words]:
        """Splits "the guard five coins" into the guard and the rest."""
        while words[:1] and words[0] in ("to", "with", "at"):
            words = words[1:]
        for size in range(min(5, len(words)), 0, -1):
            head = words[:size]
            last = head[-1]
            whole = last in self.names.core(head) or (size > 1 and last.isdecimal() and size == len(words))
            if (
                whole
                and not last.endswith("'s")
                and self._ends_in_name(head)
                and (found := self.find(head, "present", "absent"))
            ):
                return found, words[size:]
        return None, words

    def _ends_in_name(self, head: Words) -> bool:
        """No determiner in the middle, which would mean that a second noun phrase has begun."""
        later = set(head[1:])
        return not later & (
            self.lexicon.set("determiners")
            | self.lexicon.set("common") - self.lexicon.set("harmless") - {"man"}
        )
