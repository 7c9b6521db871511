"""A module's verbs and word lists, ready for matching."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from rapidfuzz.distance import OSA

from endless_gm.schema.improvising import Stuff
from endless_gm.schema.module import Module
from endless_gm.words import holds_run, stem, stems, tokens

Words = tuple[str, ...]

_LONGEST_GAP = 4
_LONGEST_PATTERN = 12  # gap and all
# Patterns that mean something only as the whole clause: "i" is the pack, and "i go" is not.
_ALONE = ("aside.", "again")


@dataclass(frozen=True)
class Verb:
    act: str
    said: Words  # the words that matched
    rest: Words  # those in its gap, then those after it
    negated: bool = False


def is_slip(typed: str, meant: str) -> bool:
    """A slip of the fingers. One changed letter in a short word is more often another word: lamb, robe, crow."""
    if len(typed) < 3 or OSA.distance(typed, meant, score_cutoff=2) > (2 if len(meant) > 7 else 1):
        return False
    return len(meant) > 5 or set(typed) == set(meant) or (len(meant) == 5 and len(typed) == 4)


def _vocabulary(chunks: frozenset[str]) -> frozenset[str]:
    return frozenset(word for chunk in chunks for word in _words(chunk))


@cache
def _words(text: str) -> Words:
    return tuple(tokens(text))


class Lexicon:
    def __init__(self, module: Module) -> None:
        self.aims = tuple(module.rules.world.aims)
        lists = module.words | {f"aim.{key}": one.cues for key, one in module.rules.world.aims.items()}
        self._lists = {name: tuple(map(_words, entries)) for name, entries in lists.items()}
        self._sets = {
            name: frozenset(run[0] for run in runs if len(run) == 1) for name, runs in self._lists.items()
        }
        self._irregular = self.pairs("irregular")
        self._patterns: defaultdict[str, list[tuple[str, Words, str]]] = defaultdict(list)
        verbs = dict(module.verbs)
        for key in (
            *module.rules.fights.abilities,
            *(key for one in module.callings.values() for key in one.abilities),
        ):
            names = (
                " ".join(tokens(name))
                for name in (module.abilities[key].name, *module.abilities[key].aliases)
            )
            verbs[f"ability.{key}"] = (*module.verbs.get(f"ability.{key}", ()), *filter(None, names))
        for key, task in module.rules.world.tasks.items():
            if task.verbs:
                verbs[f"task.{key}"] = (" ".join(tokens(task.label)), *task.verbs)
        for act, patterns in verbs.items():
            for pattern in patterns:
                parts = tuple(part if part == "*" else self.root(_words(part)[0]) for part in pattern.split())
                self._patterns[parts[0]].append((act, parts, pattern))
        self._verb_words = sorted({_words(one)[0] for patterns in verbs.values() for one in patterns})
        self._subjects = [
            (stems(tag), key) for key, one in module.small_talk.items() for tag in (key, *one.tags)
        ]
        self.effects = module.improvising.effects
        self.effect_cues = {
            str(key): [
                tuple(part if part == "*" else self.root(part) for part in cue.split()) for cue in one.cues
            ]
            for key, one in self.effects.items()
        }
        self.stuff: dict[str, list[Stuff]] = {}
        self.stuff_names: dict[str, str] = {}
        for group in module.improvising.stuff.values():
            for name in (one for one in group.names if " " not in one):
                self.stuff.setdefault(stem(name), []).append(group)
                self.stuff_names.setdefault(stem(name), name)
        self.items = {stem(one.name) for one in module.items.values() if " " not in one.name}
        named = (*module.items.values(), *module.actors.values())
        self._compounds = {stem(one.name) for one in named if one.name.isalpha() and one.name.islower()}
        plain = sorted(self.set("harmless_verbs") | self.set("handling"))
        self.plain_verbs = {self.root(one): one for one in plain}
        self._roots: dict[str, frozenset[str]] = {}
        currency = module.rules.currency
        self.money = {stem(tokens(name)[-1]) for name in (currency.name, currency.plural, *currency.aliases)}
        self._known = _vocabulary(
            frozenset(module.model_dump_json(exclude_defaults=True).replace("\\n", " ").split())
        )

    def root(self, word: str) -> str:
        return word if "'" in word else stem(self._irregular.get(word, word))

    def set(self, name: str) -> frozenset[str]:
        return self._sets.get(name, frozenset())

    def roots(self, name: str) -> frozenset[str]:
        if name not in self._roots:
            self._roots[name] = frozenset(map(stem, self.set(name)))
        return self._roots[name]

    def runs(self, name: str) -> tuple[Words, ...]:
        return self._lists.get(name, ())

    def pairs(self, name: str) -> dict[str, str]:
        return {run[0]: run[1] for run in self.runs(name)}

    def within(self, name: str, words: Words) -> bool:
        return any(holds_run(words, run) for run in self.runs(name))

    def opening(self, name: str, words: Words) -> int:
        """How many of the first words make a phrase of that list."""
        return max((len(run) for run in self.runs(name) if words[: len(run)] == run), default=0)

    def subject(self, words: Words) -> str:
        """Of small talk: the one with the longest tag among these words."""
        said = tuple(map(stem, words))
        return max(
            ((len(tag), key) for tag, key in self._subjects if holds_run(said, tag)),
            key=lambda pair: pair[0],
            default=(0, ""),
        )[1]

    def is_known(self, word: str) -> bool:
        """Whether it appears anywhere in the module, which stands in for a dictionary."""
        return word in self._known or word.isdecimal()

    def number(self, words: Words) -> int | None:
        named = {run[0]: value for value, run in enumerate(self.runs("numbers"))}
        big = {word: int(value) for word, value in self.pairs("big_numbers").items()}
        total = None
        for word in words:
            value = int(word[:12]) if word.isdecimal() else named.get(word, big.get(word))
            if value is None and total is not None:
                break
            if value is not None:
                total = value if total is None else total * value if value >= 100 else total + value
        return total

    def mend(self, words: Sequence[str]) -> Words:
        """Puts back slipped spaces ("th egate", "lookaround") and swapped letters in small words ("teh")."""
        mended = [
            word
            for at, word in enumerate(words)
            if not (at and words[at - 1] == "a" and word in self.set("brevities") and words[at + 1 :])
        ]
        for at in reversed(range(len(mended) - 1)):
            if stem(mended[at] + mended[at + 1]) in self._compounds and len(mended[at]) > 2 < len(
                mended[at + 1]
            ):
                mended[at : at + 2] = [mended[at] + mended[at + 1]]
        small = self.set("determiners") | self.set("prepositions")
        for at, word in enumerate(mended):
            if self.is_known(word):
                continue
            mended[at] = next(
                (one for one in sorted(small) if sorted(one) == sorted(word) and is_slip(word, one)), word
            )
            joined_up = [
                word[:cut]
                for cut in range(2, len(word) - 1)
                if word[cut:] in small and (word[:cut] in self._verb_words or word[:cut] in small)
            ]
            if joined_up and mended[at] == word:
                return self.mend([*mended[:at], joined_up[0], word[len(joined_up[0]) :], *mended[at + 1 :]])
            for left in (at - 1, at):
                if mended[at] == word and 0 <= left < len(mended) - 1:
                    joined, size = mended[left] + mended[left + 1], len(mended[left])
                    for cut in (size + 1, size - 1):
                        if joined[:cut] in small and len(joined[cut:]) > 2 and self.is_known(joined[cut:]):
                            mended[left : left + 2] = joined[:cut], joined[cut:]
        return tuple(mended)

    def verb(self, words: Words, subjects: Sequence[str] = ()) -> Verb | None:
        """The verb that opens a clause, after any lead-ins. Of several, the one that reaches furthest."""
        best: tuple[int, Verb] | None = None
        at, negated = 0, False
        while at < len(words):
            found = self._match(words, at, negated)
            if found and (best is None or found[0] > best[0]):
                best = found
            denial = self.opening("negations", words[at:])
            adverb = words[at].endswith("ly") and not found
            step = denial or self.opening("lead_ins", words[at:]) or int(adverb or words[at] in subjects)
            # "I'm leaving" leads in to a verb, and "I'm healed" does not.
            ongoing = "".join(words[at + 1 : at + 2]).endswith(("ing", "gonna", "off"))
            if not step or (words[at] in ("am", "i'm", "im") and not ongoing):
                break
            at, negated = at + step, negated or bool(denial)
        if (best is None or best[0] <= at) and at < len(words) and not self.is_known(words[at]):
            slips = (one for one in self._verb_words if len(one) > 2 and self._is_verb_slip(words[at], one))
            mended = (self._match((*words[:at], one, *words[at + 1 :]), at, negated) for one in slips)
            best = next(filter(None, mended), best)
        return best[1] if best else None

    @staticmethod
    def _is_verb_slip(typed: str, meant: str) -> bool:
        return is_slip(typed, meant) or (
            typed[0] == meant[0]
            and len(meant) > 3
            and OSA.distance(typed, meant) == 1
            and len(typed) < len(meant)
        )

    def verb_at(self, words: Words, at: int) -> Verb | None:
        found = self._match(words, at, False)
        return found[1] if found else None

    def buried_verb(self, words: Words, acts: Sequence[str]) -> Verb | None:
        """The first verb of these acts anywhere in the clause, unless it stands where a noun would."""
        for at in range(1, len(words)):
            found = self._match(words, at, self.within("negations", words[:at]))
            if found and found[1].act in acts and words[at - 1] not in self.set("determiners"):
                return found[1]
        return None

    def _match(self, words: Words, at: int, negated: bool) -> tuple[int, Verb] | None:
        if words[at + 1 : at + 2] in (("is",), ("are",), ("was",)) and words[at] not in self.set("common"):
            return None  # "Drinks are on me"
        roots = tuple(self.root(word) for word in words[at : at + _LONGEST_PATTERN])
        best: tuple[tuple[int, int, bool], Verb] | None = None
        for act, parts, pattern in self._patterns.get(roots[0], ()):
            cut = parts.index("*") if "*" in parts else len(parts)
            head, tail = parts[:cut], parts[cut + 1 :]
            if roots[:cut] != head or (len(parts) == 1 and act.startswith(_ALONE) and len(roots) > 1):
                continue
            for gap in range(1, _LONGEST_GAP + 1) if tail else (0,):
                end = cut + gap + len(tail)
                if roots[cut + gap : end] != tail:
                    continue
                # "take the coat off" is one verb, and "take the lamp off the table" is not.
                after = words[at + end : at + end + 1]
                if (
                    tail
                    and tail[-1] in ("on", "off", "out", "down", "up", "behind")
                    and after
                    and after[0] in self.set("determiners")
                ):
                    continue
                rank = (len(head) + len(tail), end, pattern == words[at])  # "exits" is not "exit"
                if best is None or rank > best[0]:
                    joint = tail if tail in (("to",), ("for",), ("about",)) else ()
                    rest = words[at + cut : at + cut + gap] + joint + words[at + end :]
                    best = rank, Verb(act, words[at : at + cut], rest, negated)
                break
        return (at + best[0][1], best[1]) if best else None
