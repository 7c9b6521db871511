"""What people have been told in the player's own words, and finding it again."""

from collections.abc import Sequence
from dataclasses import replace
from math import log

from endless_gm.schema.records import Tale
from endless_gm.words import stem, stems
from endless_gm.world import clock
from endless_gm.world.draft import Draft, derived

_DAYS_TO_HALVE = 60


@derived()
def _empty_words(w: Draft) -> frozenset[str]:
    return frozenset(stem(word) for name in ("common", "unmemorable") for word in w.module.words[name])


@derived()
def _alike(w: Draft) -> dict[str, str]:
    return {word: stems(group)[0] for group in w.module.words["alike"] for word in stems(group)}


def tags(w: Draft, text: str) -> tuple[str, ...]:
    telling = (word for word in stems(text) if word not in _empty_words(w))
    return tuple(dict.fromkeys(_alike(w).get(word, word) for word in telling))


def keep(
    w: Draft, who: str, by: str, text: str, *, private: bool, importance: int, promise: bool = False
) -> None:
    """Saying a thing again only makes it fresher."""
    same = next((one for one in w.where(Tale, "pair", f"{who}/{by}") if one.text == text), None)
    key = same.id if same else w.new_id("t")
    w.put(
        Tale(
            key,
            f"{who}/{by}",
            text,
            clock.now(w),
            private or bool(same and same.private),
            importance,
            promise=promise,
        )
    )


def told(w: Draft, who: str, by: str) -> list[Tale]:
    return w.where(Tale, "pair", f"{who}/{by}")


def mark_raised(w: Draft, tale: Tale) -> None:
    w.put(replace(tale, raised=True))


def ranked(w: Draft, texts: Sequence[str], query: str) -> list[int]:
    """Each text's full-text rank, in hundredths: rare words count for more, and short texts for more."""
    wanted, held = tags(w, query), [tags(w, text) for text in texts]
    rarity = {
        word: log(1 + len(held) / count) for word in wanted if (count := sum(word in one for one in held))
    }
    return [
        round(100 * sum(rarity.get(word, 0) for word in one) * 12 / (10 + min(len(one), 12))) for one in held
    ]


def recall(w: Draft, who: str, by: str, query: str) -> list[Tale]:
    """Those that share a telling word with the query: by rank, weighed by importance and age."""
    held = told(w, who, by)

    def score(pair: tuple[int, Tale]) -> tuple[int, int]:
        rank, tale = pair
        days = (clock.now(w) - tale.minute) // clock.DAY
        return rank * (4 + tale.importance) * (
            100 + 30 * _DAYS_TO_HALVE // (_DAYS_TO_HALVE + days)
        ), tale.minute

    pairs = [pair for pair in zip(ranked(w, [one.text for one in held], query), held, strict=True) if pair[0]]
    return [tale for _, tale in sorted(pairs, key=score, reverse=True)]


def overlap(w: Draft, text: str, query: str) -> int:
    return len(set(tags(w, text)) & set(tags(w, query)))
