"""Passes a model's prose a sentence at a time, or names the rule that it breaks."""

import re
from collections.abc import Sequence

from endless_gm.narration.language import QUOTE, WORD, Language, narration_of, runs
from endless_gm.narration.phrasebook import wordings
from endless_gm.schema.brief import Brief, Told
from endless_gm.schema.prompts import Event
from endless_gm.words import fold, holds_run, stem, stems, tokens

_ARTICLES = {"a", "an", "the", "your", "his", "her", "their", "my", "some", "of"}
_FIGURES = {"like", "as", "smell", "smells", "smelling", "scent", "colour", "color", "taste", "tastes", "no"}
_JUNK = re.compile(r"[{}<>\[\]|\\#`_=\ufffd]|(\b\w+\b)(?:\W+\1\b){3}")
_NEW_WORDS = 3
_UNTRUE = (
    "agreed_with_claim",
    "reversed_outcome",
    "hero_deed",
    "invented_event",
    "unknown_item",
    "unknown_name",
)
_MADE_UP = ("Refused.claim", "Refused.not_owned", "Refused.no_such", "Refused.not_stocked")


class Validator:
    def __init__(
        self, language: Language, brief: Brief, told: Sequence[Told], shown: str, recent: str
    ) -> None:
        """`shown` is what the engine has already told of this turn, and `recent` the model's own late prose."""
        self._language, self._checks = language, language.checks
        self._brief, self._told = brief, told
        self.accepted: list[str] = []
        self._broken: str | None = None  # by the last sentence
        view, speaker, scene = brief.view, brief.speaker, brief.view.scene
        hour = scene.minute // 60 % 24
        skies = [
            f"Sky.{name}"
            for name, (start, end) in self._checks.skies.items()
            if (hour - start) % 24 < (end - start) % 24
        ]
        self._keys = [
            *(line.key for line in brief.lines),
            *skies,
            *(f"Weather.{one}" for one in scene.weather.split("_")),
        ]
        for one in (*scene.people, view.sheet.person):
            self._keys += [
                f"Held.{state}" for state in (one.condition, *(held.id for held in one.conditions))
            ]
        nouns = [scene.noun, *scene.features, view.sheet.person.noun, *(way.noun for way in scene.ways)]
        nouns += [thing.noun for thing in (*scene.things, *view.sheet.things)]
        # Such a refusal echoes the player's name for a thing that is not there, so it vouches for nothing.
        self._facts = fold(" ".join(one.text for one in told if not one.line.key.startswith(_MADE_UP)))
        at_hand = [self._facts, scene.name, scene.description, *scene.within, *scene.senses, view.sheet.purse]
        at_hand += [noun.name for noun in nouns]
        at_hand += [f"{one.noun.name} {one.role} {one.doing} {one.description}" for one in scene.people]
        at_hand += [one.name for one in view.sheet.abilities]
        known = [*at_hand, *brief.history, *(f"{hit.title} {hit.text}" for hit in brief.lore)]
        known += [*(f"{one.title} {one.note}" for one in view.matters), *(one.name for one in view.map)]
        known += [*brief.so_far, *(speaker.memories if speaker else ())]
        known += [speaker.backstory, *speaker.mind, *speaker.canon, *speaker.persona.facts] if speaker else []
        known += [answer for _, answer in (speaker.heard if speaker else ())]
        self._at_hand = stems(" ".join(at_hand))
        self._vouched = {*self._at_hand, *(stems(brief.words) if brief.mode != "refusal" else ())}
        self._known = set(stems(" ".join(known)))
        self._numbers = set(language.with_figures(" ".join(known)))
        self._sums = {*language.with_figures(f"{self._facts} {view.sheet.purse}"), str(view.sheet.person.hp)}
        self._sums |= {str(line.slots.get("amount")) for line in brief.lines}
        if self._has(("Swayed.bribe", "SwayFailed.bribe")):
            self._sums.update(language.with_figures(brief.words))
        self._stale = fold(f"{shown} {scene.description} {recent}" if shown else recent)
        self._stale_runs = runs(tokens(self._stale)) - (set() if shown else runs(tokens(self._facts)))

    def fault(self, sentence: str) -> str | None:
        """A sentence with no fault joins those accepted."""
        narration = narration_of(sentence)
        rule = (
            self._malformed(sentence, narration)
            or self._leak(sentence)
            or self._absent(narration)
            or self._speech(sentence, narration)
            or self._name(sentence)
            or self._bystander(sentence)
            or self._number(sentence)
            or self._event(narration)
            or self._item(sentence)
            or self._claim(narration)
            or self._backstory(sentence)
            or self._elsewhere(narration)
            or self._taboo(sentence)
            or self._repeat(sentence)
            or self._sequel(narration)
        )
        self._broken = rule if rule in _UNTRUE else None
        if rule is None:
            self.accepted.append(sentence)
            self._stale_runs |= runs(tokens(sentence))
            self._stale += " " + fold(sentence)
        return rule

    def _sequel(self, narration: str) -> str | None:
        """What goes on from an untruth falls with it. After a refusal, that is everything."""
        leaning = self._brief.mode == "refusal" or re.search(self._checks.sequels, narration)
        return self._broken if leaning else None

    def _has(self, prefixes: Sequence[str]) -> bool:
        return any(key.startswith(tuple(prefixes)) for key in self._keys)

    def _malformed(self, sentence: str, narration: str) -> str | None:
        letters = sum(char.isalpha() or char.isspace() for char in sentence)
        if _JUNK.search(sentence) or letters < 0.6 * len(sentence.strip("“”.!?… ")) or not tokens(sentence):
            return "junk"
        anywhere, *outside_speech = self._checks.assistant
        chatty = re.search(anywhere, fold(sentence))
        if (chatty and chatty[0] not in self._facts) or any(
            re.search(one, narration) for one in outside_speech
        ):
            return "assistant_talk"
        return "first_person" if re.search(r"\b(?:i|my|me|we|our)\b", narration) else None

    def _leak(self, sentence: str) -> str | None:
        words = tokens(sentence)
        strange = {stem(word) for word in self._language.example_words} & set(map(stem, words)) - self._known
        return "leaked_example" if strange or runs(words) & self._language.example_runs else None

    def _absent(self, narration: str) -> str | None:
        checks, people = self._checks, self._brief.view.scene.people
        here = [f"{one.noun.name} {one.role}" for one in people if one.alive]
        # Whoever dies or leaves in this very turn did things in it first.
        acting = (line for line in self._brief.lines if not line.key.startswith(("Present", "Condition")))
        here += [noun.name for line in acting for noun in line.nouns("actor")]
        gone = [
            *self._brief.offstage.people,
            *(f"{one.noun.name} {one.role}" for one in people if not one.alive),
        ]
        for word in set(tokens(" ".join(gone))).intersection(tokens(narration)) - set(tokens(" ".join(here))):
            deed = rf"\b{word}(?: [a-z]+ly)? (?:{checks.speaking}|{checks.acting})\b"
            deed += rf"|\b(?:{checks.speaking}) (?:the )?{word}\b"
            doing = stem(word) not in self._language.common and re.search(deed, narration)
            if doing and doing[0] not in self._facts:
                return "absent_speaker"
        return None

    def _speech(self, sentence: str, narration: str) -> str | None:
        quotes, says = QUOTE.findall(sentence), self._checks.speaking
        if not quotes:
            return None
        if re.search(rf"”,? you (?:{says})\b|\byou (?:{says})[^.“]{{0,25}}[,:] “", narration):
            own_words = set(stems(" ".join(quotes))) <= set(stems(self._brief.words))
            return None if own_words and self._brief.mode != "refusal" else "hero_speech"
        voiced = any(one.alive and one.speaks for one in self._brief.view.scene.people)
        written = all(holds_run(stems(self._facts), stems(quote)[:4]) for quote in quotes)
        return None if written or (voiced and not self._is_voiceless(narration)) else "absent_speaker"

    def _is_voiceless(self, narration: str) -> bool:
        """Whether the words are given to somebody who is dead, or who is not here."""
        people, says = self._brief.view.scene.people, self._checks.speaking
        living = set(tokens(" ".join(f"{one.noun.name} {one.role}" for one in people if one.alive)))
        others = [*self._brief.offstage.people, *(one.noun.name for one in people if not one.alive)]
        names = {
            word for word in tokens(" ".join(others)) if stem(word) not in self._language.common
        } - living
        return any(
            re.search(rf"\b{one} (?:{says})\b|(?:\b(?:{says})|”,?) (?:the )?{one}\b(?!')", narration)
            for one in names
        )

    def _name(self, sentence: str) -> str | None:
        checks = self._checks
        for match in WORD.finditer(sentence):
            word, plain = match[0], fold(match[0]).removesuffix("'s")
            if not word[0].isupper() or word in checks.plain_capitals or set(stems(word)) <= self._known:
                continue
            before, after = sentence[: match.start()].rstrip(), fold(sentence[match.end() :])
            if before and before[-1] not in ".!?…“”:—'‘":
                return "unknown_name"
            # Any word may open a sentence. It is a name if it is no ordinary word, and behaves like one.
            acts = re.match(rf",? (?:{checks.speaking}|{checks.acting})\b|, (?:the|a|an) \w+,", after)
            offstage = any(plain in tokens(name) for name in self._brief.offstage.people)
            if plain not in self._language.ordinary and (acts or offstage or word.endswith("'s")):
                return "unknown_name"
        return None

    def _number(self, sentence: str) -> str | None:
        words, figures = self._language.with_figures(sentence), set(re.findall(r"\w*\d\w*", sentence))
        for at, word in enumerate(words):
            if not re.search(r"\d", word):
                continue
            following = words[at + 1 : at + 3]
            if (
                following[:1] == ["hours"]
                and self._has(["Rested", "Worked", "Moved"])
                and word not in self._sums
            ):
                return "unknown_number"
            if self._language.counted.intersection(map(stem, following)) and following[0] != "of":
                if word not in self._sums:
                    return "unknown_number"
            elif word not in self._numbers and (
                word in figures
                or not word.isdecimal()
                or 3 < int(word[:9]) < 100
                or (int(word[:9]) >= 100 and at and words[at - 1].isdecimal())
            ):
                return "unknown_number"  # "two steps" and "a hundred years of soot" are only ways of speaking
        return None

    def _event(self, narration: str) -> str | None:
        for event in self._checks.events.values():
            doubtful = (not event.only_if or self._has(event.only_if)) and not self._has(event.true_if)
            if (
                doubtful
                and self._language.asserts(event, narration, self._vouched)
                and not self._in_own_words(event)
            ):
                return event.rule
        return None

    def _in_own_words(self, event: Event) -> bool:
        """Whatever the module's own prose asserts this turn, a model may too."""
        written = [one.text for one in self._told if not one.line.key.startswith(("Refused", "Attack"))]
        written += [form for one in self._brief.view.scene.senses for form in wordings(one)]
        return any(self._language.asserts(event, narration_of(text)) for text in written)

    def _item(self, sentence: str) -> str | None:
        words = tokens(sentence)
        roots = tuple(map(stem, words))
        spoken = (
            set(stems(" ".join(QUOTE.findall(sentence)))) & self._known
        )  # people may talk of what is not here
        at_hand = (*self._at_hand, *(["coin"] if self._brief.mode != "refusal" else []))
        for name in {stems(one) for one in (*self._checks.valuables, *self._brief.offstage.items)}:
            if not name or holds_run(at_hand, name) or spoken.issuperset(name):
                continue
            for at in (at for at in range(len(roots)) if roots[at : at + len(name)] == name):
                before, after = words[max(0, at - 4) : at], words[at + len(name) : at + len(name) + 1]
                # "The hammers" is a noun, "your heart hammers" a verb, and "a map of wrinkles" a figure.
                reach = 1 if words[at].endswith("s") and len(name) == 1 else 3
                is_noun = _ARTICLES.intersection(before[-reach:]) and after not in (["light"], ["of"])
                is_noun = is_noun and not (
                    before[-1:] == ["the"] and self._has(["Attack"])
                )  # an enemy's weapon
                if is_noun and not (_FIGURES.intersection(before) or "like" in words[max(0, at - 8) : at]):
                    return "unknown_item"
        return None

    def _claim(self, narration: str) -> str | None:
        """After a refusal, the things that the player made up may be named only to deny them."""
        if not self._has(_MADE_UP) or self._language.is_hedged(narration):
            return None
        typed = tokens(self._brief.words)
        things = {
            stem(word)
            for at, word in enumerate(typed)
            if word not in ("hand", "hands")
            and any(one in _ARTICLES or one.isdecimal() for one in typed[max(0, at - 2) : at])
        }
        made_up = things - set(self._at_hand) - self._language.common
        return "agreed_with_claim" if made_up.intersection(stems(narration)) else None

    def _backstory(self, sentence: str) -> str | None:
        """Colour is of the moment. Much that is new, in a sentence of the past, a secret or a surprise, is made up."""
        plain = re.split(self._checks.similes, fold(sentence))[0]
        new = set(stems(plain)) - self._known - self._language.common
        outright, *signs = (
            {found for found in re.findall(one, plain) if found not in self._facts}
            for one in self._checks.backstory
        )
        if len(new) < _NEW_WORDS:
            return None
        share = 2 if self._has(("Arrived", "Left", "Happened", "Menaced")) else 3
        telling = set(stems(plain)) - self._language.common
        if re.search(self._checks.turns, plain) and share * len(new) > len(telling):
            return "invented_event"
        enough = 1 if plain.rstrip().endswith("”") else 2  # a speaker may add manner, but no news
        return "invented_fact" if outright or sum(map(len, signs)) >= enough else None

    def _bystander(self, sentence: str) -> str | None:
        """A name from the lore or from somebody's words, given to a person who acts in the scene."""
        view, checks = self._brief.view, self._checks
        here = [view.sheet.person.noun.name, *(f"{one.noun.name} {one.role}" for one in view.scene.people)]
        here += [noun.name for line in self._brief.lines for noun in line.nouns("actor")]
        known, bare = set(tokens(" ".join(here))), QUOTE.sub("“”", sentence)
        deeds = (
            rf"(?<![Tt]he )\b([A-Z][a-z]+) (?:{checks.speaking}|{checks.acting}|calls)\b|”,? "
            rf"(?:{checks.speaking}) ([A-Z][a-z]+)"
        )
        for match in re.finditer(deeds, bare):
            name = fold(match[1] or match[2])
            is_place = any(
                name in tokens(one) for one in (*view.scene.within, *(one.name for one in view.map))
            )
            if not (
                name in known or name in self._language.ordinary or is_place or fold(match[0]) in self._facts
            ):
                return "absent_speaker"
        return None

    def _elsewhere(self, narration: str) -> str | None:
        scene = self._brief.view.scene
        told = stems(f"{self._facts} {scene.name} {scene.description} {' '.join(scene.within)}")
        names = (
            *(one.name for one in self._brief.view.map),
            *self._brief.offstage.places,
            *self._checks.rooms,
        )
        for name in {fold(one).removeprefix("the ") for one in names}:
            if name not in narration or self._language.is_hedged(narration):
                continue
            there = (
                re.search(one.replace("{PLACE}", re.escape(name)), narration)
                for one in self._checks.being_there
            )
            indoors = name in self._checks.rooms and scene.indoors
            if any(there) and not (indoors or holds_run(told, stems(name))):
                return "wrong_scene"
        return None

    def _taboo(self, sentence: str) -> str | None:
        doings = (one.doing for one in self._brief.view.scene.people)
        words, allowed = stems(sentence), stems(" ".join((self._facts, *doings)))
        taboos = map(stems, self._brief.speaker.taboo if self._brief.speaker else ())
        return (
            "forbidden_topic"
            if any(holds_run(words, one) and not holds_run(allowed, one) for one in taboos)
            else None
        )

    def _repeat(self, sentence: str) -> str | None:
        words = tokens(sentence)
        own = runs(words)
        stale = len(own & self._stale_runs) > len(own) / 4 if own else fold(sentence) in self._stale
        looping = len(runs(words, 3)) < len(words) - 4 and not holds_run(
            tuple(tokens(self._facts)), tuple(words[:5])
        )
        return "repeat" if stale or looping else None
