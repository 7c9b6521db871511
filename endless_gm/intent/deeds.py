"""Restates the player's act so that it can be told, leaving out whatever the words only claim."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from endless_gm.intent import classifier, clauses
from endless_gm.intent.lexicon import Words
from endless_gm.intent.props import Prop
from endless_gm.intent.reading import Reading
from endless_gm.words import fold, stem, tokens

_LONGEST = 26
_WORD = re.compile(r"([^\w'’]*)([\w'’]+)")
_TURNED = {
    "my": "your", "me": "you", "myself": "yourself", "mine": "yours", "our": "your", "us": "you",
    "herself": "yourself", "himself": "yourself",
}  # fmt: skip
_GAINFUL = ("claim", "attack", "heal", "heal.dress", "steal", "loot", "find", "learn", "buy", "be_healed")


@dataclass(frozen=True)
class Deed:
    """One sentence, from its verb on."""

    words: Words
    gaps: Words  # what stood before each: a space, a hyphen or a comma
    third_person: bool


def of(r: Reading) -> Deed:
    lexicon, bare = r.lexicon, clauses.unquoted(r.line)[0]
    sentences = [
        [(gap, fold(word).strip("'_")) for gap, word in _WORD.findall(one)]
        for one in re.split(r"[.!?;(] *", bare)
    ]
    pairs = [pair for pair in max(sentences, key=len) if pair[1]]
    words = tuple(word for _, word in pairs)
    own = {"she", "he", *tokens(r.pool("hero")[0].noun.name)}
    # "While Osk dozes, I tie his laces" and "So I, uh, I shove it" begin at the later subject.
    later = [
        at
        for at, (gap, word) in enumerate(pairs[:9])
        if ("," in gap or words[0] in lexicon.set("prepositions")) and word in {"i", *own}
    ]
    start = later[-1] if later and (words[0] != "i" or later[-1] < 4) else 0
    while start < len(words) - 1:
        size = lexicon.opening("lead_ins", words[start:]) or int(
            words[start] in {"you", "would", *own} or words[start].endswith("ly")
        )
        if not size or words[start + size : start + size + 1] in (("the",), ("a",), ("my",), ()):
            break
        start += size
    gaps = tuple("-" if gap == "-" else ", " if "," in gap else " " for gap, _ in pairs[start:])
    inflected = bool(words) and words[start].endswith(("s", "ed")) and not words[start].endswith("ss")
    return Deed(
        words[start:], gaps, bool(own.intersection(words[:start])) or (inflected and "i" not in words[:start])
    )


def _is_word(r: Reading, word: str) -> bool:
    return r.lexicon.is_known(word) or classifier.knows(word)


def _base(r: Reading, word: str, *, third_person: bool) -> str | None:
    """The verb as it would follow "you"; None if there is no telling."""
    safe = r.lexicon.plain_verbs
    if word in safe.values() or word.endswith("ss"):
        return word
    if (root := r.lexicon.root(word)) in safe and (
        word.endswith(("s", "ed", "ing")) or word in r.lexicon.pairs("irregular")
    ):
        return safe[root]
    if third_person and word.endswith("s"):
        bases = (re.sub("ies$", "y", word), re.sub("(?<=[sxzho])es$", "", word), word[:-1])
        return next((one for one in bases if one != word and _is_word(r, one)), None)
    return None if word.endswith(("ed", "ing")) and len(word) > 5 else word


def _end(r: Reading, deed: Deed, props: Sequence[Prop]) -> int:
    """Where the words stop being the hero's own doing."""
    words, lexicon = deed.words, r.lexicon
    unreal = {
        one.start
        for one in props
        if one.kind in ("absent", "forbidden") or (one.kind == "unknown" and words[one.start] == "my")
    }
    for at, word in enumerate(words[:_LONGEST]):
        joined = at > 0 and (words[at - 1] in ("and", "to", "then") or deed.gaps[at] == ", ")
        verb = lexicon.verb_at(words, at) if joined else None
        agent = (
            joined
            and words[at - 1] != "to"
            and (
                word in lexicon.set("anyone")
                or any(one.start == at and one.kind == "person" for one in props)
            )
        )
        if at and (
            word in lexicon.set("deed_enders")
            or agent
            or (verb and verb.act.startswith(_GAINFUL) and word not in lexicon.set("handling"))
        ):
            return at
        if (
            at in unreal
            or not word.replace("'", "").isalpha()
            or not (_is_word(r, word) or _is_name(r, word))
        ):
            # Back to the start of the phrase that it stands in.
            joints = (
                back
                for back in range(at, 0, -1)
                if words[back] in lexicon.set("prepositions") | {"and", "like", "as"}
                or deed.gaps[back] == ", "
            )
            return next(joints, 0)
    return min(len(words), _LONGEST)


def restated(r: Reading, deed: Deed, props: Sequence[Prop]) -> tuple[str, bool]:
    """What follows "You" or "You try to", if it can be said, and whether its verb claims no result."""
    lexicon, words = r.lexicon, list(deed.words[: _end(r, deed, props)])
    loose = lexicon.set("articles") | {
        "and",
        "then",
        "as",
        "like",
        "to",
        "with",
        "at",
        "for",
        "of",
        "their",
        "its",
        "see",
        "it's",
    }
    while words and len(words) < len(deed.words) and (words[-1] in loose or words[-1].endswith("'s")):
        words.pop()
    verb = _base(r, words[0], third_person=deed.third_person) if words else None
    if not verb or verb in lexicon.set("determiners") or (not words[1:] and deed.words[1:]):
        return "", True
    told, alone = verb, not any(one.kind == "person" for one in props)
    for at, word in enumerate(words[1:], 1):
        if (
            deed.third_person
            and (words[at - 1] in ("and", "then") or deed.gaps[at] == ", ")
            and word.endswith(("s", "ed"))
        ):
            word = _base(r, word, third_person=True) or word
        held = any(one.start == at and one.real and one.real.where == "carried" for one in props)
        own = deed.third_person and word in ("her", "his") and (alone or held) and at + 1 < len(words)
        told += deed.gaps[at] + (
            "your" if own else word.capitalize() if _is_name(r, word) else _TURNED.get(word, word)
        )
    single = not {"and", "then", "help", "out"}.intersection(words)  # a second deed may claim anything
    return told, single and verb in lexicon.set("harmless_verbs") | lexicon.set("handling")


def _is_name(r: Reading, word: str) -> bool:
    names = (
        part for one in r.pool("present") if one.noun.article == "none" for part in tokens(one.noun.name)
    )
    return word not in r.lexicon.set("harmless") and stem(word) in map(stem, names)
