"""Cuts a line into clauses: one action or one stretch of speech each."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from endless_gm.intent.lexicon import Lexicon, Verb, Words
from endless_gm.words import tokens

_QUOTED = re.compile(r"""["“„«]([^"“”„«»]*)(?:["”“»]|$)|(?<!\w)['‘](.+?)['’](?!\w)""")
_SENTENCE = re.compile(r"[^.!?;\n]+[.!?;\n]*")
_QUOTE_MARK = "\ue002"
# After these verbs the rest of the sentence is what is said, whatever verbs it holds.
_SAYING = ("spread", "say", "whisper", "remark", "deceive", "persuade", "intimidate")
_SPEAKING = (*_SAYING, "ask", "talk", "greet", "insult", "bribe", "emote.shout")


@dataclass(frozen=True)
class Clause:
    verb: Verb | None
    words: Words  # all of it outside quotation marks; a comma reads as "and"
    speech: Words = ()
    addressee: Words = ()
    question: bool = False

    @property
    def is_speech(self) -> bool:
        return self.verb is None or self.verb.act == "remark"


def split(line: str, lexicon: Lexicon, subjects: Words, is_person: Callable[[Words], bool]) -> list[Clause]:
    """`subjects` are the hero's own names, which may stand in for "I"."""
    if not _QUOTED.search(line):
        line = re.sub(r"(?<=\w): +(?=\w+\W+\w)", ' "', line, count=1)  # a colon opens speech
    quotes = [match[1] or match[2] or "" for match in _QUOTED.finditer(line)]
    bare = _QUOTED.sub(f" {_QUOTE_MARK} ", re.sub(r"(?<=\d),(?=\d{3})", "", line.replace(_QUOTE_MARK, "")))
    clauses: list[Clause] = []
    for sentence in _SENTENCE.findall(re.sub(r"\([^()]*\)(?<=.{12})$", "", bare) or bare):
        said = [quotes.pop(0) for _ in range(sentence.count(_QUOTE_MARK)) if quotes]
        found = list(_in_sentence(sentence, lexicon, subjects, is_person))
        if said:
            _add_speech(
                found, " ".join(said), lexicon, is_person, first=sentence.lstrip().startswith(_QUOTE_MARK)
            )
        for clause in found:
            last = clauses[-1] if clauses else None
            if (
                last
                and last.verb is None
                and clause.verb is None
                and "i" in (last.words[:1] + clause.words[:1])
                and not (last.addressee or clause.addressee or clause.question)
            ):
                last = None  # "Ow. I nip downstairs" may be a deed in words that the verbs do not know
            if last and clause.is_speech and (last.is_speech or (last.verb and last.verb.act in _SPEAKING)):
                clauses[-1] = replace(
                    last,
                    speech=(*last.speech, *clause.words, *clause.speech),
                    addressee=last.addressee or clause.addressee,
                    question=last.question or clause.question,
                )
            else:
                clauses.append(clause)
    return clauses


def unquoted(line: str) -> tuple[str, str]:
    """What stands outside quotation marks, and what inside."""
    return _QUOTED.sub(" ", line), " ".join(match[1] or match[2] or "" for match in _QUOTED.finditer(line))


def _chunks(text: str, lexicon: Lexicon) -> list[Words]:
    return [lexicon.mend(words) for part in re.split(r"[,:]", text) if (words := tokens(part))]


def _vocative(chunks: list[Words], lexicon: Lexicon, is_person: Callable[[Words], bool]) -> Words:
    """Takes out a name that the words are addressed to: "Dara, wait", "Stop, Dara, please" or "Thanks Dara"."""
    for at, chunk in enumerate(chunks):
        hail = max(
            lexicon.opening(name, chunk)
            for name in ("cue.greet", "cue.thank", "cue.farewell", "cue.apologise", "hails")
        )
        hail += hail > 0 and chunk[hail : hail + 1] in (("again",), ("there",))
        if (hail or len(chunks) > 1) and is_person(chunk[hail:]):
            chunks[at : at + 1] = [chunk[:hail]] if hail else []
            return chunk[hail:]
    return ()


def _add_speech(
    clauses: list[Clause], text: str, lexicon: Lexicon, is_person: Callable[[Words], bool], *, first: bool
) -> None:
    chunks = _chunks(re.sub(r"[.!?]", ",", text), lexicon)
    addressee = _vocative(chunks, lexicon, is_person)
    speech = tuple(word for chunk in chunks for word in chunk)
    for at, clause in enumerate(clauses):
        if clause.verb is None or clause.verb.act in _SPEAKING:
            clauses[at] = replace(
                clause, speech=speech, addressee=clause.addressee or addressee, question="?" in text
            )
            return
    clauses.insert(0 if first else len(clauses), Clause(None, (), speech, addressee, "?" in text))


def _in_sentence(
    sentence: str, lexicon: Lexicon, subjects: Words, is_person: Callable[[Words], bool]
) -> Iterator[Clause]:
    chunks = _chunks(sentence, lexicon)
    question = "?" in sentence
    if len(chunks) > 1 and chunks[0] in lexicon.runs("openers") and chunks[1][0] not in ("then", "and"):
        chunks.pop(0)
    first = lexicon.verb(chunks[0], subjects) if chunks else None
    # "I hand it to Dara, Osk and Ilko" is a deed, and "Hand it over, Dara" is speech.
    acting = first and first.act != "remark" and (chunks[0][0] in ("i", *subjects) or first.act in _SPEAKING)
    acting = acting and not is_person(chunks[0])
    addressee = () if acting else _vocative(chunks, lexicon, is_person)
    words = tuple(word for chunk in chunks for word in ("and", *chunk))[1:]
    if addressee or (not acting and lexicon.within("cue.intimidate", words)):
        verb = lexicon.verb(words)
        trading = (
            verb
            and verb.act in ("want", "buy", "sell", "price")
            and not lexicon.within("cue.intimidate", words)
        )
        yield Clause(verb if trading else None, words, (), addressee, question)
        return
    while words:
        verb = lexicon.verb(words, subjects)
        end, start = _boundary(words, verb, lexicon, subjects)
        if end < len(words):
            verb = lexicon.verb(words[:end], subjects)
        # A phrase with no verb before an action is only manner: "Jaw set, I swing".
        if verb or end == len(words) or words[0] == "i" or words[end - 1] in lexicon.pairs("directions"):
            yield Clause(verb, words[:end], question=question)
        words = words[start:]


def _boundary(words: Words, verb: Verb | None, lexicon: Lexicon, subjects: Words) -> tuple[int, int]:
    """Where this clause ends and the next begins."""
    if lexicon.opening("conditions", words):
        return len(words), len(words)
    for at in range(1, len(words) - 1):
        then = lexicon.opening("sequence", words[at + (words[at] == "and") :])
        if not then and (words[at] != "and" or (verb and verb.act in _SAYING)):
            continue
        start = at + (words[at] == "and") + then
        following = lexicon.verb(words[start:], subjects)
        if following and verb is None and not then and following.act == "remark":
            continue
        if (following and not following.act.startswith("again")) or (then and start < len(words)):
            return at, start
    return len(words), len(words)
