"""What the validator knows of English, and of this module, that does not change from turn to turn."""

import re
from collections.abc import Collection, Sequence

from endless_gm.schema.module import Module
from endless_gm.schema.prompts import Checks, Event, Prompts
from endless_gm.words import fold, stem, stems, tokens

QUOTE = re.compile(r"“[^“”]*”?")
WORD = re.compile(r"[^\W\d_][\w'-]*")
RUN = 5  # this many words in the same order are a repeat


def runs(words: Sequence[str], size: int = RUN) -> set[tuple[str, ...]]:
    return {tuple(words[at : at + size]) for at in range(len(words) - size + 1)}


def narration_of(sentence: str) -> str:
    """In lower case, with whatever is said aloud taken out of its quotation marks."""
    return QUOTE.sub("“”", fold(sentence))


class Language:
    def __init__(self, checks: Checks, prompts: Prompts, module: Module) -> None:
        self.checks = checks
        self.common = {stem(word) for word in module.words["common"]}
        currency = module.rules.currency
        counted = (currency.name, *currency.aliases, "damage", "health", "point")
        self.counted = {stem(tokens(name)[-1]) for name in counted}
        self._numbers = {word: value for value, word in enumerate(module.words["numbers"])}
        self._numbers["dozen"] = 12
        self._numbers |= {
            word: int(value) for word, value in map(str.split, module.words["big_numbers"]) if int(value) > 20
        }
        # A word that the module's prose ever has in lower case is ordinary, wherever a model capitalises it.
        prose = " ".join(re.findall(r'"([^"]* [^"]*[.!?”])"', module.model_dump_json()))
        self.ordinary = {fold(word) for word in set(WORD.findall(prose)) if word[0].islower()}
        self._bases = dict(map(str.split, module.words["irregular"]))
        self._verbs = set(
            re.findall("[a-z]+", " ".join(one for event in checks.events.values() for one in event.patterns))
        )
        examples = [block for block in prompts.blocks.values() if block.answer]
        self.example_runs = {run for block in examples for run in runs(tokens(block.answer))}
        self.example_words = {word for block in examples for word in block.telltales}

    def with_figures(self, text: str) -> list[str]:
        """Its words, with numbers as figures: "thirty-one" is "31"."""
        words: list[str] = []
        for word in tokens(text):
            value = self._numbers.get(word)
            if value is not None and value < 10 and words and re.fullmatch("[2-9]0", words[-1]):
                value += int(words.pop())
            words.append(word if value is None else str(value))
        return words

    def is_hedged(self, text: str) -> bool:
        return bool(re.search(self.checks.hedges, text))

    def asserts(self, event: Event, narration: str, vouched: Collection[str] = ()) -> bool:
        """The patterns are in the present tense, and models slip into the past. A match does not count if its
        `key` word is vouched for."""
        present = re.sub(r"\b(you (?:\w+ly )?)?([a-z]+)\b", self._in_present, narration)
        return any(self._matches(event, text, vouched) for text in {narration, present})

    def _in_present(self, match: re.Match[str]) -> str:
        you, word = match[1] or "", match[2]
        bases = [word[:-1], word[:-2], word[:-3]] if word.endswith("ed") else [self._bases.get(word, "")]
        forms = (base + ending for base in filter(None, bases) for ending in (("",) if you else ("s", "es")))
        return you + next((form for form in forms if form in self._verbs), word)

    def _matches(self, event: Event, narration: str, vouched: Collection[str]) -> bool:
        for source in event.patterns:
            pattern = re.sub(r"\{([A-Z_]+)\}", lambda name: self.checks.macros[name[1]], source)
            for match in re.finditer(pattern, narration):
                opens_clause = re.match(r"[,;:—]|and |but ", match[0])
                clause = (
                    ""
                    if opens_clause
                    else re.split(r"[,;:—]|\bbut\b|\band\b", narration[: match.start()])[-1]
                )
                hedges = re.findall(self.checks.hedges, clause) + [
                    hedge for hedge in re.findall(self.checks.hedges, match[0]) if hedge not in source
                ]
                key = match.groupdict().get("key")
                if not hedges and not (key and stems(key)[0] in vouched):
                    return True
        return False
