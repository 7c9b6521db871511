"""Passes a model's prose a sentence at a time, and says what it has left untold."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from endless_gm.narration import grammar
from endless_gm.schema.brief import Brief, Told
from endless_gm.schema.prompts import Checks, Event, Prompts
from endless_gm.schema.view import Noun
from endless_gm.words import fold, holds_run, stem, stems, tokens

_QUOTE = re.compile(r"“[^“”]*”?")
_WORD = re.compile(r"[^\W\d_][\w'-]*")
_NUMBERS = {
    word: str(value)
    for value, word in enumerate(
        ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
         "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty")
    )
} | {"thirty": "30", "forty": "40", "fifty": "50", "sixty": "60", "seventy": "70", "eighty": "80", "ninety": "90",
     "hundred": "100", "thousand": "1000", "million": "1000000"}  # fmt: skip
_ARTICLES = {"a", "an", "the", "your", "his", "her", "their", "my", "some", "of"}
_RUN = 5  # this many words in the same order are a repeat


@cache
def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source)


def _runs(words: Sequence[str], size: int = _RUN) -> set[tuple[str, ...]]:
    return {tuple(words[at : at + size]) for at in range(len(words) - size + 1)}


def _starts(keys: Iterable[str], prefixes: Sequence[str]) -> bool:
    return any(key.startswith(tuple(prefixes)) for key in keys)


class Language:
    """What the validator knows that does not change from turn to turn."""

    def __init__(
        self, checks: Checks, prompts: Prompts, corpus: str, common: Sequence[str], money: Sequence[str]
    ) -> None:
        self.checks = checks
        self.common = {stem(word) for word in common}
        self.money = {stem(word) for name in money for word in tokens(name)[-1:]} | {
            "damage",
            "health",
            "point",
        }
        # A word that the module ever writes in lower case is an ordinary word, wherever a model capitalises it.
        self.ordinary = {fold(word) for word in _WORD.findall(corpus) if word[0].islower()}
        examples = [f"{block.text} {block.answer}" for block in prompts.blocks.values() if block.answer]
        self.example_runs = {run for block in prompts.blocks.values() for run in _runs(tokens(block.answer))}
        self.example_words = {
            word for text in examples for word in tokens(text) if len(word) > 5
        } - self.ordinary
        self.example_words &= {
            word for block in prompts.blocks.values() if block.answer for word in tokens(block.text)
        }

    def asserts(self, event: Event, narration: str) -> bool:
        for source in event.patterns:
            for name, macro in self.checks.macros.items():
                source = source.replace(f"{{{name}}}", macro)
            for match in _pattern(source).finditer(narration):
                clause = re.split(r"[,;:—]|\bbut\b|\band\b", narration[: match.start()])[-1]
                opens_clause = re.match(r"[,;:—]|and |but ", match[0])
                if (
                    not _pattern(self.checks.hedges).search(match[0] if opens_clause else clause + match[0])
                    or "not rise" in match[0]
                    or "nothing" in source
                ):
                    return True
        return False


class Validator:
    def __init__(
        self, language: Language, brief: Brief, told: Sequence[Told], shown: str, recent: str
    ) -> None:
        """`shown` is what the engine has already told of this turn, and `recent` the model's own late prose."""
        self._language, self._checks = language, language.checks
        self._brief, self._told = brief, told
        self._keys = [line.key for line in brief.lines]
        self._accepted: list[str] = []
        view, speaker = brief.view, brief.speaker
        scene = view.scene
        nouns = [scene.noun, *scene.features, view.sheet.person.noun, *(way.noun for way in scene.ways)]
        nouns += [thing.noun for thing in (*scene.things, *view.sheet.things)]
        # A refusal echoes the player's own name for a thing that is not there, so it vouches for nothing.
        facts = [
            one.text for one in told if not one.line.key.startswith("Refused") or "text" not in one.line.slots
        ]
        at_hand = [
            *facts, scene.name, scene.description, *scene.within, *scene.senses, view.sheet.purse,
            *(noun.name for noun in nouns),
            *(f"{one.noun.name} {one.role} {one.doing} {one.description}" for one in scene.people),
        ]  # fmt: skip
        known = [
            *at_hand, *brief.history, *(f"{hit.title} {hit.text}" for hit in brief.lore),
            *(f"{one.title} {one.note}" for one in view.matters), *(one.name for one in view.map),
            *(answer for _, answer in (speaker.heard if speaker else ())),
        ]  # fmt: skip
        self._facts = fold(" ".join(facts))
        self._fact_runs = _runs(tokens(self._facts), 4)
        self._at_hand = set(stems(" ".join(at_hand)))
        self._known = set(stems(" ".join(known)))
        self._numbers = {_NUMBERS.get(word, word) for word in tokens(" ".join(known))}
        self._sums = {_NUMBERS.get(word, word) for word in tokens(f"{self._facts} {view.sheet.purse}")}
        self._sums |= {str(view.sheet.person.hp), *(str(line.slots.get("amount")) for line in brief.lines)}
        self._said = _runs(tokens(f"{shown} {recent}")) - (set() if shown else _runs(tokens(self._facts)))
        self._recent = fold(f"{shown} {recent}")

    def fault(self, sentence: str) -> str | None:
        """The rule that this sentence breaks. If it breaks none, it counts as told."""
        narration = _QUOTE.sub("“”", fold(sentence))
        rule = (
            self._malformed(sentence, narration)
            or self._leak(sentence)
            or self._absent(sentence, narration)
            or self._name(sentence)
            or self._number(sentence)
            or self._event(narration)
            or self._item(sentence)
            or self._claim(narration)
            or self._taboo(sentence)
            or self._repeat(sentence)
        )
        if rule is None:
            self._accepted.append(sentence)
            self._said |= _runs(tokens(sentence))
            self._recent += " " + fold(sentence)
        return rule

    def _malformed(self, sentence: str, narration: str) -> str | None:
        letters = sum(char.isalpha() or char.isspace() for char in sentence)
        if (
            re.search(r"[{}<>\[\]|\\#`_=\ufffd]|(\b\w+\b)(?:\W+\1\b){3}", sentence)
            or letters < 0.7 * len(sentence)
            or not tokens(sentence)
        ):
            return "junk"
        if any(
            _pattern(one).search(fold(sentence) if at == 0 else narration)
            for at, one in enumerate(self._checks.assistant)
        ):
            return "assistant_talk"
        return "first_person" if re.search(r"\b(?:i|i'm|i've|i'll|my|me|we|our)\b", narration) else None

    def _leak(self, sentence: str) -> str | None:
        words = tokens(sentence)
        strange = {
            word for word in self._language.example_words.intersection(words) if stem(word) not in self._known
        }
        return "leaked_example" if strange or _runs(words) & self._language.example_runs else None

    def _absent(self, sentence: str, narration: str) -> str | None:
        checks, people = self._checks, self._brief.view.scene.people
        here = {word for one in people if one.alive for word in tokens(f"{one.noun.name} {one.role}")}
        # Whoever dies or leaves in this very turn did things in it first.
        here |= {
            word
            for line in self._brief.lines
            if not line.key.startswith("Present")
            for noun in line.nouns("actor")
            for word in tokens(noun.name)
        }
        names = [
            *self._brief.offstage.people,
            *(f"{one.noun.name} {one.role}" for one in people if not one.alive),
        ]
        gone = {
            word for name in names for word in tokens(name) if stem(word) not in self._language.common
        } - here
        verbs = f"(?:{checks.speaking}|{checks.acting})"
        for word in gone.intersection(tokens(narration)):
            doing = re.search(
                rf"\b{word}(?: [a-z]+ly)? {verbs}\b|\b(?:{checks.speaking}) (?:the )?{word}\b", narration
            )
            if doing and doing[0] not in self._facts:
                return "absent_speaker"
        if "“" not in sentence:
            return None
        if re.search(
            rf"”,? you (?:{checks.speaking})\b|\byou (?:{checks.speaking})[^.“]{{0,25}}[,:] “", narration
        ):
            quoted = {word for quote in _QUOTE.findall(sentence) for word in stems(quote)}
            return (
                None
                if quoted <= set(stems(self._brief.words)) and self._brief.mode != "refusal"
                else "hero_speech"
            )
        voiced = (
            any(one.alive and one.speaks for one in people) or _runs(tokens(sentence), 4) & self._fact_runs
        )
        return (
            None
            if voiced or all(fold(quote).strip("“”.,") in self._facts for quote in _QUOTE.findall(sentence))
            else "absent_speaker"
        )

    def _name(self, sentence: str) -> str | None:
        language = self._language
        for match in _WORD.finditer(sentence):
            word, plain = match[0], fold(match[0]).removesuffix("'s")
            if (
                not word[0].isupper()
                or word in self._checks.plain_capitals
                or set(stems(word)) <= self._known
            ):
                continue
            before, after = sentence[: match.start()].rstrip(), fold(sentence[match.end() :])
            if before and before[-1] not in ".!?…“:—'‘":
                return "unknown_name"
            # Any word may open a sentence. It is a name if it is no ordinary word and behaves like one.
            personal = word.endswith("'s") or re.match(
                rf",? (?:{self._checks.speaking}|{self._checks.acting})\b|, (?:the|a|an) \w+,", after
            )
            offstage = any(plain in tokens(name) for name in self._brief.offstage.people)
            if plain not in language.ordinary and (personal or offstage):
                return "unknown_name"
        return None

    def _number(self, sentence: str) -> str | None:
        words = tokens(sentence)
        for at, word in enumerate(words):
            value = word if any(char.isdigit() for char in word) else _NUMBERS.get(word)
            if value is None:
                continue
            if self._language.money.intersection(map(stem, words[at + 1 : at + 3])) and words[at + 1] != "of":
                if value not in self._sums and value != self._compound(words, at):
                    return "unknown_number"
            elif value not in self._numbers and (word == value or 3 < int(value) < 100):
                return "unknown_number"  # "two steps" and "a hundred years of soot" are only ways of speaking
        return None

    def _compound(self, words: Sequence[str], at: int) -> str | None:
        """The last word of "thirty-one" stands for the whole."""
        parts = [_NUMBERS.get(word) for word in words[max(0, at - 1) : at + 1]]
        total = str(sum(int(part) for part in parts if part))
        return parts[-1] if total in self._sums else None

    def _event(self, narration: str) -> str | None:
        for event in self._checks.events.values():
            checked = not event.only_if or _starts(self._keys, event.only_if)
            borne_out = _starts(self._keys, event.true_if)
            if (
                checked
                and not borne_out
                and self._language.asserts(event, narration)
                and not self._in_own_words(event)
            ):
                return event.rule
        return None

    def _in_own_words(self, event: Event) -> bool:
        """Whatever the engine's own telling asserts, a model may too."""
        written = [one.text for one in self._told if not one.line.key.startswith(("Refused", "Attack"))]
        return any(self._language.asserts(event, _QUOTE.sub("“”", fold(text))) for text in written)

    def _item(self, sentence: str) -> str | None:
        names = (*self._checks.valuables, *(name.partition(" of ")[0] for name in self._brief.offstage.items))
        heads = {stems(name)[-1] for name in names if stems(name)} - self._at_hand
        if self._language.money & self._at_hand and self._brief.mode != "refusal":
            heads -= {"coin"}
        spoken = {word for quote in _QUOTE.findall(sentence) for word in stems(quote)} & self._known
        words = tokens(sentence)
        for at, word in enumerate(words):
            before, after = words[max(0, at - 4) : at], words[at + 1 : at + 2]
            figure = {
                "like",
                "as",
                "smell",
                "smells",
                "scent",
                "colour",
                "color",
                "taste",
                "tastes",
                "no",
                "smelling",
            } & set(before)
            is_noun = (
                (_ARTICLES.intersection(before[-3:])
                and after not in (["light"], ["of"]))
                or (after == ["of"] and before[-1:] == ["a"] and word in self._checks.valuables)
            )
            if stem(word) in heads - spoken and is_noun and not figure:
                return "unknown_item"
        return None

    def _claim(self, narration: str) -> str | None:
        """After a refusal, the things that the player made up may be named only to deny them."""
        if not _starts(self._keys, ["Refused"]) or _pattern(self._checks.hedges).search(narration):
            return None
        made_up = set(stems(self._brief.words)) - self._at_hand - self._language.common
        return "agreed_with_claim" if made_up.intersection(stems(narration)) else None

    def _taboo(self, sentence: str) -> str | None:
        words, allowed = stems(sentence), stems(self._facts)
        taboos = map(stems, self._brief.speaker.taboo if self._brief.speaker else ())
        return (
            "forbidden_topic"
            if any(holds_run(words, one) and not holds_run(allowed, one) for one in taboos)
            else None
        )

    def _repeat(self, sentence: str) -> str | None:
        words = tokens(sentence)
        runs = _runs(words)
        stale = len(runs & self._said) > len(runs) / 4 if runs else fold(sentence).strip() in self._recent
        looping = len(_runs(words, 3)) < len(words) - 3
        return "repeat" if stale or looping else None

    def untold(self) -> list[Told]:
        """The engine's sentences for whatever matters and has not been told."""
        if not self._accepted:
            return list(self._told)
        return [
            one
            for one in self._told
            if _starts([one.line.key], self._checks.essential) and not self._covers(one)
        ]

    def _covers(self, one: Told) -> bool:
        line, text = one.line, " ".join(self._accepted)
        said = {*stems(text), *(_NUMBERS.get(word, word) for word in tokens(text))}

        def named(noun: Noun) -> bool:
            return noun.pronouns == "you" or bool(
                (set(stems(f"{noun.name} {grammar.plural(noun)}")) - self._language.common) & said
            )

        if line.key.startswith(("Attack", "Died", "Bolted")):
            narrations = [_QUOTE.sub("“”", fold(sentence)) for sentence in self._accepted]
            events = [
                event
                for event in self._checks.events.values()
                if event.tells and _starts([line.key], event.true_if)
            ]
            if any(self._language.asserts(event, narration) for event in events for narration in narrations):
                return all(map(named, line.nouns("actor")))
        elif line.key.startswith(
            (
                "Item",
                "Coins",
                "Price",
                "Wares",
                "Lying",
                "Ways",
                "Present",
                "Moved",
                "Left",
                "Menaced",
                "Gear",
                "Hinted",
            )
        ):
            slot = next((name for name in ("item", "ways", "subject", "actor") if line.nouns(name)), "")
            sums = re.findall(r"\d+", one.text)
            return all(map(named, line.nouns(slot))) and said.issuperset(sums)
        gist = " ".join(_QUOTE.findall(one.text)) if line.key.startswith("Spoke") else one.text
        wanted = set(stems(gist)) - self._language.common
        return len(wanted & said) >= 0.5 * len(wanted)
