"""Finds what a noun phrase points at. It asks when unsure, and never settles for a different thing."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from rapidfuzz.distance import OSA

from endless_gm.intent.lexicon import Lexicon, Words, is_slip
from endless_gm.schema.brief import Line
from endless_gm.schema.routing import Key, Referent
from endless_gm.words import stem, stems, tokens

_NAME, _ALIAS, _HEAD, _KIND, _PART, _DOUBT = 10, 8, 6, 5, 4, 1
_MOST_OPTIONS = 5


@dataclass
class Unsure(Exception):
    line: Line
    options: tuple[Referent, ...] = ()


def choice(key: str, options: Sequence[Referent]) -> Unsure:
    shown = tuple(options[:_MOST_OPTIONS])
    return Unsure(Line(f"ask.{key}", {"options": tuple(replace(one.noun, count=1) for one in shown)}), shown)


@lru_cache(maxsize=2_000)
def _forms(written: tuple[str, ...]) -> tuple[list[Words], dict[str, str], set[str], set[str]]:
    """Of a thing's names: their stems, each word's stem, all of those, and the head nouns."""
    filler = {"the", "a", "an", "of"}
    names = [tuple(word for word in stems(name) if word not in filler) or stems(name) for name in written]
    spellings = {token: stem(token) for name in written for token in tokens(name)}
    heads = {name[-1] for name in names} | {
        stems(name.partition(" of ")[0])[-1] for name in written if stems(name)
    }
    return names, spellings, set(spellings.values()), heads


class Names:
    def __init__(self, lexicon: Lexicon, focus: Sequence[Key], settled: Sequence[Key] = ()) -> None:
        self._lexicon = lexicon
        self._focus = focus  # what was mentioned, latest first
        self._settled = settled  # the player's answers to questions about this line
        self.mentioned: list[Key] = []

    def core(self, words: Words) -> Words:
        """The noun phrase that the words begin with, without its determiners and numbers."""
        lexicon = self._lexicon
        stops = lexicon.set("prepositions") | lexicon.set("enders") | {"and"}
        while words and (
            words[0] in lexicon.set("prepositions") or (words[1:] and words[0] in ("all", "every", "both"))
        ):
            words = words[1:]
        # An article begins a second phrase, unless it follows "of": "Bob the lamp", "foot of the falls".
        fresh = lexicon.set("articles")
        ends = (
            at
            for at, word in enumerate(words)
            if at
            and words[at - 1] not in fresh
            and (word in stops or (word in fresh and words[at - 1] not in lexicon.set("determiners")))
        )
        end = next(ends, len(words))
        phrase = [
            word
            for word, following in zip(words[:end], (*words[1:], ""), strict=False)
            if not (word.endswith("ly") and len(word) > 5)
            and not (following == "of" and word in lexicon.set("measures"))
        ]
        kept = [
            word
            for word in phrase
            if word not in lexicon.set("determiners") and lexicon.number((word,)) is None
        ]
        if (
            not kept
            and phrase
            and phrase[-1] not in ("the", "a", "an", "my", "some")
            and lexicon.number(tuple(phrase)) in (None, 1)
        ):
            return (phrase[-1],)  # "her", "that"
        return tuple(word for word in kept if word not in lexicon.set("enders") or len(kept) > 1)

    def is_pronoun(self, words: Words) -> bool:
        core = self.core(words)
        return len(core) == 1 and any(
            core[0] in self._lexicon.set(f"pronouns.{kind}") for kind in ("it", "them", "she", "he")
        )

    def find(self, words: Words, pool: Sequence[Referent], *, sure: bool = False) -> Referent | None:
        """Earlier parts of the pool win ties. With `sure`, a doubt is a miss instead of a question."""
        core = self.core(words)
        if not core or self.is_pronoun(words):
            found = self.settled(pool) or (self._antecedent(core[0], pool) if core else None)
        else:
            try:
                found = self._by_name(core, words, pool)
            except Unsure:
                if sure:
                    return None
                raise
            if found is None and len(core) == 1 and core[0] in self._lexicon.set("measures"):
                found = self.latest([one for one in pool if one.where == "stock"])  # "I'll take a bottle"
        return self.note(found) if found else None

    def note(self, referent: Referent) -> Referent:
        self.mentioned.insert(0, referent.key)
        return referent

    def in_mind(self, kind: str, who: str) -> str | None:
        """What is kept of talk with this person: the topic of their last "answer", or an unbidden "call" or "plea"."""
        held = (key.partition("/") for sort, key in self._focus if sort == kind)
        return next((rest for speaker, _, rest in held if speaker == who), None)

    def settled(self, pool: Iterable[Referent]) -> Referent | None:
        return next((one for one in pool if one.key in self._settled), None)

    def latest(self, pool: Sequence[Referent]) -> Referent | None:
        return next(iter(self.lately(pool)), None)

    def one_of(self, pool: Sequence[Referent]) -> Referent:
        """For an act that named no object: the only one that fits, or a question."""
        return self.note(self._among(list(pool)))

    def _antecedent(self, pronoun: str, pool: Sequence[Referent]) -> Referent | None:
        sets = {kind: self._lexicon.set(f"pronouns.{kind}") for kind in ("she", "he", "it", "them")}
        kind = next(kind for kind, members in sets.items() if pronoun in members)
        others = [one for one in pool if one.where not in ("hero", "here", "far")]
        if kind in ("it", "them"):
            arrived = [
                one
                for one in pool
                if one.where == "here" and [one.key] == [*self.mentioned, *self._focus][:1]
            ]
            things = [
                one
                for one in others
                if "speaks" not in one.traits or (kind, one.noun.pronouns) == ("them", "they")
            ]
            return self.latest(arrived or things)
        # Nobody has said what an unnamed guard or a beast is, so either pronoun may mean them.
        people = [
            one for one in others if one.where == "present" and one.noun.pronouns in (kind, "they", "it")
        ]
        fitting = [one for one in people if one.noun.pronouns != "it"]
        return self.latest(people) or (self._among(fitting) if fitting else None)

    def lately(self, pool: Sequence[Referent]) -> list[Referent]:
        """Those of the pool that have been mentioned, latest first."""
        return [
            one for key in dict.fromkeys((*self.mentioned, *self._focus)) for one in pool if one.key == key
        ]

    def _by_name(self, core: Words, words: Words, pool: Sequence[Referent]) -> Referent | None:
        if core[-1] != words[-1] and core[0] in words:  # a name may run past a preposition: "gap in the wall"
            said = stems(" ".join(words[words.index(core[0]) :]))
            if whole := [
                one
                for one in pool
                if len(name := stems(one.noun.name)) > len(core) + 1 and said[: len(name)] == name
            ]:
                return self._among([one for one in whole if one.where == whole[0].where])
        ordinals = [run[0] for run in self._lexicon.runs("ordinals")]
        nth = next((ordinals.index(word) for word in core if word in ordinals), None)
        if words[-2:-1] == core[-1:] and words[-1].isdecimal() and len(words[-1]) == 1:
            nth = int(words[-1]) - 1  # "dog 2"
        own = any(
            stems(one.noun.name) == stems(" ".join(core)) for one in pool if nth is not None
        )  # "tenth stone"
        named = tuple(word for word in core if own or word not in ordinals)
        scored = [
            (self._score(named, one) if named else _HEAD * (one.where == "present"), one) for one in pool
        ]
        # What is at hand beats a better-named thing that is not.
        near = [
            pair
            for pair in scored
            if pair[0] > _DOUBT and pair[1].where not in ("absent", "far", "theirs", "hero")
        ]
        exact_elsewhere = any(score >= _ALIAS for score, _ in scored) and all(
            score <= _PART for score, _ in near
        )
        scored = near if near and not exact_elsewhere else scored
        top = max((score for score, _ in scored), default=0)
        best = [one for score, one in scored if score == top]
        if top <= 0:
            return None
        if top <= _DOUBT:
            if self.settled(best):
                return self.settled(best)
            raise choice("meant", best)
        best = [one for one in best if one.where == best[0].where]
        # "The local" is the one who has no other name yet.
        best = [
            one
            for one in best
            if "from_crowd" in one.traits and stems(one.noun.name) == stems(" ".join(named))
        ] or best
        if nth is not None and best[0].ref.kind == "actor":
            by_ordinal = [one for one in best if one.noun.ordinal == ordinals[nth]]
            return next(iter(by_ordinal or best[nth : nth + 1]), None)
        if "other" in core and len(best) == 2 and self.latest(best):
            return next(one for one in best if one != self.latest(best))
        return self._among(best)

    def _among(self, options: list[Referent]) -> Referent:
        if chosen := self.settled(options):
            return chosen
        living = [one for one in options if "dead" not in one.traits] or options
        living = [one for one in living if "local" in one.traits] or living
        if len({one.noun.name for one in living}) == 1:  # alike in every way the player can name
            return self.latest(living) or living[0]
        raise choice("whom" if living[0].ref.kind == "actor" else "which", living)

    def _score(self, core: Words, referent: Referent) -> int:
        lexicon = self._lexicon
        if referent.ref.kind == "actor" and any(word.endswith("'s") for word in core[:-1]):
            core = tuple(
                word for word in core if not word.endswith("'s") or word in tokens(" ".join(referent.names))
            )  # "Bob's dog" is not Bob
        names, spellings, vocabulary, heads = _forms(referent.names)
        kinds = {
            stem(run[0])
            for trait in referent.traits
            for run in lexicon.runs(f"kind.{trait}")
            if len(run) == 1
        }
        matched: list[str] = []
        strangers: list[str] = []
        slips = 0
        for word in core:
            meant = (
                None
                if lexicon.is_known(word)
                else next((spellings[one] for one in spellings if is_slip(word, one)), None)
            )
            if stem(word) in vocabulary or meant:
                matched.append(stem(word) if stem(word) in vocabulary else meant or "")
                slips += stem(word) not in vocabulary
            elif stem(word) not in kinds and not word.endswith("'s") and word not in lexicon.set("harmless"):
                strangers.append(word)
        described = set(stems(referent.description))
        # A person may be called anything ("the mangy dog"), but a "golden knife" is not a knife.
        strange = [
            word
            for word in strangers
            if word == core[-1]
            or not (stem(word) in described or (referent.ref.kind == "actor" and referent.where == "present"))
        ]
        if (
            tuple(matched) not in names
            and set(matched) <= {stem(word) for word in lexicon.set("harmless")} - heads
        ):
            matched = []  # "my old coat" has nothing to do with Old Benno
        if not matched:
            if not strange and any(stem(word) in kinds for word in core):
                return _KIND
            close = len(core) == 1 and len(core[0]) > 2 and not lexicon.is_known(core[0])
            return (
                _DOUBT
                if close and any(len(one) > 3 and OSA.distance(core[0], one) == 1 for one in spellings)
                else 0
            )
        if strange:
            return 0
        by_kind = any(stem(word) in kinds and stem(word) not in vocabulary for word in core)
        if tuple(matched) in names:
            is_own = tuple(matched) == names[0] and (
                referent.ref.kind != "actor" or referent.noun.article == "none"
            )
            return (_NAME if is_own else _ALIAS) - slips + by_kind
        if heads.intersection(matched):
            return (_ALIAS if referent.ref.kind == "actor" else _HEAD) - slips + by_kind
        if referent.ref.kind == "actor":
            return _ALIAS if referent.noun.article == "none" and set(matched) & set(names[0]) else _PART
        return _PART if referent.ref.kind == "place" else _DOUBT
