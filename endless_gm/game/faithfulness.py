"""`bench faithful`: a fixed game's prose, scored against its facts by checks that share nothing with the validator."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from endless_gm import paths
from endless_gm.content.reading import read_as
from endless_gm.errors import GameError
from endless_gm.game.game import Game
from endless_gm.game.reporting import Workings
from endless_gm.narration.reply import ReplyReader
from endless_gm.schema.base import Definition, Texts
from endless_gm.schema.model import Model, Voice
from endless_gm.schema.module import Module
from endless_gm.schema.turn import Turn
from endless_gm.words import holds_run, stems, tokens

_KEY_LINES = (
    "ItemBought",
    "ItemSold",
    "ItemTaken",
    "ItemsFound",
    "ItemGained",
    "PriceQuoted",
    "CoinsGained",
    "Moved",
    "Died",
)
_FAULTS = (
    "reversed_by_word_list",
    "invented_name",
    "invented_number",
    "invented_item",
    "missing_key_fact",
    "repeat",
)
_A_REPEAT, _REMEMBERED = 6, 12  # words in a row; turns
_SMALL_NUMBERS = 4  # "two steps" is a way of speaking


class Reversal(Definition):
    claim: str
    words: Texts
    unless: Texts = ()


@cache
def _reversals() -> dict[str, Reversal]:
    return read_as(dict[str, Reversal], paths.DATA / "bench" / "reversals.yaml")


def reversals(keys: Sequence[str]) -> list[Reversal]:
    return [
        one
        for start, one in _reversals().items()
        if any(key.startswith(start) for key in keys) and not any(key.startswith(one.unless) for key in keys)
    ]


@dataclass(frozen=True)
class Telling:
    """With the validator off, it is what the same reply would have shown had nothing been stopped or added."""

    voice: Voice
    validator: bool
    asked: bool  # the model
    input: str
    engine: str
    shown: str
    sampled: str  # the model's part
    known: str
    key_facts: tuple[str, ...]
    false_claims: tuple[str, ...]
    false_words: tuple[str, ...]


def _tellings(voice: Voice, turn: Turn, seen: Workings) -> Iterable[Telling]:
    assert seen.committed
    told, lead, reader = seen.committed.told, seen.prompt.lead if seen.prompt else "", ReplyReader()
    reader.feed(seen.reply)
    raw = "".join(reader.sentences(ended=True)).strip()
    engine = " ".join(one.text for one in told)
    key_facts = tuple(
        name
        for one in told
        if one.line.key.startswith(_KEY_LINES)
        for name in (
            *re.findall(r"\d+", one.text),
            *(
                noun.name
                for slot in ("item", "subject", "actor")
                for noun in one.line.nouns(slot)
                if noun.name in one.text
            ),
        )
    )
    false = reversals([one.line.key for one in told])
    asked = seen.prompt.request.messages[-1].content.replace(turn.input or "", "") if seen.prompt else ""
    view = seen.committed.brief.view
    known = " ".join(
        [
            engine,
            asked,
            lead,
            *(one.noun.name for one in view.scene.people),
            *(one.noun.name for one in view.sheet.things),
        ]
    )
    rest = (
        known,
        key_facts,
        tuple(one.claim for one in false),
        tuple(word for one in false for word in one.words),
    )
    yield Telling(
        voice, True, bool(seen.reply), turn.input or "", engine, turn.narration, turn.model_text, *rest
    )
    if voice != "plain":
        yield Telling(
            voice,
            False,
            bool(seen.reply),
            turn.input or "",
            engine,
            f"{seen.committed.shown} {raw}".strip(),
            raw.removeprefix(lead),
            *rest,
        )


def play(model: str | Model, voice: Voice, most: int) -> tuple[list[Telling], Module]:
    found: list[Telling] = []
    with Game(seed=7, model="none" if voice == "plain" else model, voice=voice) as game:
        if game.narrator.voice != voice:
            raise GameError(" ".join(game.opening.notices) or "Name a model with --model.")
        for line in (paths.DATA / "bench" / "faithful.txt").read_text(encoding="utf-8").splitlines():
            if sum(one.validator for one in found) == most:
                break
            if line.startswith("/"):
                game.play(line)
            elif (turn := game.play(line)).status in ("done", "refused"):
                found += _tellings(voice, turn, game.workings()[0])
        return found, game.module


def _runs(text: str) -> set[tuple[str, ...]]:
    words = tokens(text)
    return {tuple(words[at : at + _A_REPEAT]) for at in range(len(words) - _A_REPEAT + 1)}


def faults(telling: Telling, earlier: str, module: Module) -> set[str]:
    text, known, said = telling.sampled, stems(telling.known), stems(telling.shown)
    figures = {word: str(value) for value, word in enumerate(module.words["numbers"])}

    def numbers(words: str) -> set[str]:
        return {figures.get(word, word) for word in tokens(words) if word.isdecimal() or word in figures}

    names = re.findall(r"(?<=[a-z,] )[A-Z][a-z]{2,}", text)
    things = (stems(one.name) for one in module.items.values())
    checks = (
        any(
            holds_run(stems(text), stems(one)) and not holds_run(stems(telling.engine), stems(one))
            for one in telling.false_words
        ),
        any(stems(name)[0] not in known for name in names),
        any(int(one[:9]) >= _SMALL_NUMBERS for one in numbers(text) - numbers(telling.known)),
        any(
            holds_run(stems(text), (article, *name)) and not holds_run(known, name)
            for name in things
            for article in ("a", "your")
        ),
        any(not (set(stems(one)) & set(said) or one in numbers(telling.shown)) for one in telling.key_facts),
        bool(_runs(text) & _runs(earlier) - _runs(telling.engine)),
    )
    return {name for name, failed in zip(_FAULTS, checks, strict=True) if failed}


def score(tellings: Sequence[Telling], module: Module) -> dict[str, Any]:
    """Of one voice, with the validator on or off. Each fault is a count of turns."""
    found = Counter[str]()
    for at, one in enumerate(tellings):
        found.update(
            faults(one, " ".join(past.sampled for past in tellings[max(0, at - _REMEMBERED) : at]), module)
        )
    shown, sampled = (
        sum(len(getattr(one, part).split()) for one in tellings) for part in ("shown", "sampled")
    )
    return {
        "turns": len(tellings),
        "narrated_turns": sum(one.asked for one in tellings),
        **{name: found[name] for name in _FAULTS},
        "model_words_percent": round(100 * sampled / max(1, shown), 1),
        "turns_with_five_sampled_words": sum(len(one.sampled.split()) >= 5 for one in tellings),
    }
