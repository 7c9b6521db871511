"""Restates the player's act so that it can be told, leaving out whatever the words only claim."""

from collections.abc import Sequence

from endless_gm.intent.lexicon import Words
from endless_gm.intent.props import Prop
from endless_gm.intent.reading import Reading
from endless_gm.words import stem, tokens

_LONGEST = 18
_TURNED = {
    "my": "your",
    "me": "you",
    "myself": "yourself",
    "mine": "yours",
    "our": "your",
    "herself": "yourself",
    "himself": "yourself",
}


def _verbs(r: Reading) -> dict[str, str]:
    """Those that claim no result, by root."""
    cues = (cue.split()[0] for one in r.lexicon.effects.values() for cue in one.cues if " " not in cue)
    safe = (*r.lexicon.set("harmless_verbs"), *r.lexicon.set("handling"))
    return {r.lexicon.root(verb): verb for verb in (*sorted(cues), *sorted(safe))}


def from_the_verb(r: Reading) -> Words:
    """The line's words, less whatever leads in to them."""
    words, lexicon = r.clause.words, r.lexicon
    subjects = {"she", "he", "you", "then", *tokens(r.pool("hero")[0].noun.name)}
    while words[1:]:
        size = lexicon.opening("lead_ins", words) or int(words[0] in subjects or words[0].endswith("ly"))
        if not size or (words[0] in ("right", "time") and words[1] in lexicon.set("articles")):
            break
        words = words[size:]
    return words


def restated(r: Reading, words: Words, props: Sequence[Prop]) -> tuple[str, bool]:
    """What follows "You" or "You try to", if it can be said, and whether its verbs claim no result."""
    lexicon, verbs = r.lexicon, _verbs(r)
    unreal = min(
        (one.start for one in props if one.kind in ("absent", "forbidden", "unknown")), default=len(words)
    )
    inflected = verbs.get(lexicon.root(words[0]), words[0]) != words[0]
    told, modest = (
        list[str](),
        lexicon.root(words[0]) in lexicon.roots("harmless_verbs") | lexicon.roots("handling"),
    )
    for at, word in enumerate(words[:unreal]):
        verb_due = (
            not at
            or words[at - 1] == "and"
            or (word not in lexicon.set("determiners") and words[at - 1] == "to")
        )
        if at and (word in lexicon.set("deed_enders") or not lexicon.is_known(word) or word.isdecimal()):
            break
        if verb_due and lexicon.root(word) in verbs:
            word = verbs[lexicon.root(word)]
        elif (verb_due and at and lexicon.verb_at(words, at)) or (
            at and words[at - 1] == "and" and _is_someone(props, at)
        ):
            break
        elif not at and (word.endswith(("s", "ed", "ing")) or not lexicon.verb_at(words, 0)):
            return "", True
        own = inflected and word in ("her", "his") and not any(one.kind == "person" for one in props)
        told.append("your" if own else _TURNED.get(word, word))
    cut_short = len(told) < len(words)
    loose = lexicon.set("determiners") | {"and", "your", "as", "like", "to", "with", "at", "for"}
    dangling = loose | (lexicon.set("prepositions") if cut_short and len(told) == unreal else frozenset())
    while told and (told[-1] in dangling - {"her", "that"} or told[-1].endswith("'s")):
        told.pop()
    if not told or len(told) > _LONGEST or (len(told) == 1 and cut_short):
        return "", True
    return " ".join(_spelt(r, word) for word in told).replace(" and and ", " and "), modest


def _is_someone(props: Sequence[Prop], at: int) -> bool:
    return any(one.start == at and one.kind == "person" for one in props)


def _spelt(r: Reading, word: str) -> str:
    names = (
        part for one in r.pool("present") if one.noun.article == "none" for part in one.noun.name.split()
    )
    named = any(stem(word) == stem(part.lower()) for part in names)
    return word.capitalize() if named else word
