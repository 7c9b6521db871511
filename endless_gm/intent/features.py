"""What the classifier sees of a line. Training and play share it, so any change here needs a new training."""

import re
from collections.abc import Iterator
from itertools import pairwise
from zlib import crc32

from endless_gm.intent import clauses
from endless_gm.intent.lexicon import Lexicon, Words
from endless_gm.words import stem, tokens

_MOST_WORDS, _SPELT_WORDS = 60, 12
_MARKS = {
    "question": r"\?",
    "ends asking": r"\?\W*$",
    "exclaims": "!",
    "markup": r"^\s*[*_]",
    "brackets": r"^\s*[(\[]",
    "opens quoted": r"^\s*[\"“]",
    "digit": r"\d",
    "comma": ",",
    "sentences": r"[.!?] +\w",
}
_SUBJECTS = ("i", "you", "she", "he", "they", "we")
_AUXILIARIES = ("would", "quickly", "slowly", "carefully", "quietly", "decides", "goes")
_JOINTS = ("and", "then", "to", "i", "i'll", "gonna", "she", "he", "they", "we", "you")


def of(line: str, lexicon: Lexicon, ruled: str) -> list[int]:
    """`ruled` is the intent that the rules read in it."""
    return sorted({crc32(one.encode()) for one in _named(line, lexicon, ruled)})


def _named(line: str, lexicon: Lexicon, ruled: str) -> Iterator[str]:
    bare, quoted = clauses.unquoted(line)
    words, speech = lexicon.mend(tokens(bare)[:_MOST_WORDS]), tuple(tokens(quoted)[:_MOST_WORDS])
    marks = [name for name, pattern in _MARKS.items() if re.search(pattern, line)]
    yield from marks
    yield f"ruled {ruled}"
    yield f"length {len(words).bit_length()} {bool(speech)}"
    said = [stem(word) for word in speech]
    yield from (f"said {word}" for word in said)
    yield from _wording(words or speech, lexicon)
    if words:
        yield from _verbs(words, lexicon, ruled, "question" in marks)


def _wording(words: Words, lexicon: Lexicon) -> Iterator[str]:
    roots = [lexicon.root(word) for word in words]
    yield from (f"word {word}" for word in (*roots, *words))
    yield from (f"pair {one} {two}" for one, two in pairwise(["^", *roots, "$"]))
    content = [
        root for root, word in zip(roots, words, strict=True) if word not in lexicon.set("determiners")
    ]
    yield from (f"skip {one} {two}" for one, two in zip(content, content[2:], strict=False))
    yield f"opens {' '.join(words[:2])}"
    yield f"opens {' '.join(words[:3])}"
    for word in words[:_SPELT_WORDS]:
        if len(word) > 3 and word not in lexicon.set("common"):
            padded = f"<{word}>"
            yield from (f"spelt {padded[at : at + 4]}" for at in range(len(padded) - 3))


def _verbs(words: Words, lexicon: Lexicon, ruled: str, asking: bool) -> Iterator[str]:
    """A module's own verbs reach the classifier here, as the acts that they stand for."""
    start = 0
    subject = words[0] if words[0] in _SUBJECTS else "" if lexicon.is_known(words[0]) else "name"
    while start < len(words) - 1 and (
        size := lexicon.opening("lead_ins", words[start:])
        or int(words[start] in _AUXILIARIES or (not start and bool(subject)))
    ):
        start += size
    yield f"subject {subject}"
    yield f"head {lexicon.root(words[start])}"
    yield f"head {' '.join(map(lexicon.root, words[start : start + 2]))}"
    yield f"second {lexicon.root(words[start + 1]) if words[start + 1 :] else ''}"
    yield f"endings {' '.join(word[-2:] for word in words[start : start + 2])}"
    seen = 0
    for at in range(start, len(words)):
        if at and words[at - 1] in _JOINTS:
            yield f"after {lexicon.root(words[at])}"
        verb = None if at and words[at - 1] in lexicon.set("articles") else lexicon.verb_at(words, at)
        if verb:
            act = verb.act.partition(".")[0] if verb.act.startswith(("ability", "task")) else verb.act
            yield f"act {act}"
            if not seen:
                yield f"first act {act} {min(at - start, 2)}"
                yield f"first family {act.partition('.')[0]} {at == start} {subject}"
                yield f"first act {act.partition('.')[0]} {ruled} {asking}"
            elif words[at - 1] in _JOINTS:
                yield f"later act {act}"
            seen += 1
    yield f"acts {min(seen, 3)} {ruled}"
