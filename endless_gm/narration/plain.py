"""The plain voice: lines become prose that does not repeat itself, and chips."""

import random
import re
from collections.abc import Sequence

from endless_gm.narration import grammar
from endless_gm.narration.phrasebook import Phrasebook, choose_words, fill, fitting, freshest
from endless_gm.schema.brief import Chip, Line, Slot, Told, Tone

_STARTS_PARAGRAPH = re.compile(r"Happened\.unbidden|Lying|Ways|Moved|WaresShown")
_ENDS_PARAGRAPH = re.compile(r"StoryBegan|Happened|Ways|WaresShown")
_LONG_PARAGRAPH = 420
_TONES: tuple[Tone, ...] = ("good", "bad", "info", "notable")


def tell(book: Phrasebook, lines: Sequence[Line], recent: str, salt: str) -> tuple[Told, ...]:
    """`recent` is the prose to avoid repeating, and `salt` settles every remaining choice."""
    rng = random.Random(salt)
    told: list[Told] = []
    length = 0
    for line in lines:
        slots = _slots(line, recent, rng)
        variants = fitting(line.own, slots) or fitting(book.variants(line.key) or (), slots)
        if not variants:
            continue
        # A refusal that can name what was missing does, so the player knows which word failed.
        if line.key.startswith("Refused"):
            variants = [one for one in variants if "{text}" in one] or variants
        phrase = choose_words(freshest(variants, recent, rng), rng)
        last = told[-1] if told else None
        breaks = last is not None and _breaks(last.line, line, length)
        if last and not breaks:
            phrase = _with_pronoun(phrase, line, last)
        text = fill(phrase, slots)
        length = len(text) + (0 if breaks else length)
        told.append(Told(line, text, breaks))
        recent += " " + text
    return tuple(told)


def prose(told: Sequence[Told]) -> str:
    return "".join(("\n\n" if one.new_paragraph else " ") + one.text for one in told).strip()


def _breaks(last: Line, line: Line, length: int) -> bool:
    if (last.key, line.key) == ("Lying", "Ways"):
        return False
    if line.key.startswith("Present"):
        return not last.key.startswith("Present") and length > _LONG_PARAGRAPH // 2
    return (
        bool(_STARTS_PARAGRAPH.match(line.key) or _ENDS_PARAGRAPH.match(last.key)) or length > _LONG_PARAGRAPH
    )


def _slots(line: Line, recent: str, rng: random.Random) -> dict[str, Slot]:
    slots = dict(line.slots)
    chosen = {name: freshest(options, recent, rng) for name, options in line.choices.items() if options}
    if chosen.get("gesture", "") in recent:
        chosen.pop("gesture", None)  # every one has been seen lately, and none is better than a tic
    if speech := chosen.get("speech"):
        head, *tail = re.split(r"(?<=[.!?]) (?=[A-Z])", speech, maxsplit=1)
        lead = head.removesuffix(".") + "," if head.endswith(".") and not head.endswith("..") else head
        chosen |= {"first": head, "head": lead, "tail": tail[0]} if tail else {"whole": lead}
    return slots | chosen


def _with_pronoun(phrase: str, line: Line, last: Told) -> str:
    """ "She" for "Dara", where the sentence before began with Dara and named no other woman."""
    subject = line.nouns("actor")
    if not subject or subject[0].pronouns not in ("he", "she") or line.key.startswith("Present"):
        return phrase
    named = [
        noun
        for slot in ("actor", "target")
        for noun in last.line.nouns(slot)
        if noun.pronouns == subject[0].pronouns
    ]
    if named != list(subject) or not last.text.lower().startswith(grammar.definite(subject[0]).lower()):
        return phrase
    return (
        re.sub(r"\{([Aa])ctor\}(?= [{a-z])", r"{\1ctor.they}", phrase, count=1)
        if _is_subject(phrase)
        else phrase
    )


def _is_subject(phrase: str) -> bool:
    return phrase.startswith("{Actor} ") or "” {actor} " in phrase


def chips(book: Phrasebook, lines: Sequence[Line]) -> tuple[Chip, ...]:
    """A chip's phrase begins with its tone: "good: +3 health"."""
    made: list[Chip] = []
    for line in lines:
        tone_name, _, text = book.say(line, "chip.").partition(": ")
        tone: Tone = next((one for one in _TONES if one == tone_name), "info")
        if roll := line.roll:
            sign = "−" if roll.modifier < 0 else "+"
            numbers = f"d20: {roll.die} {sign} {abs(roll.modifier)} = {roll.total} vs {roll.difficulty}"
            theirs = ".other" in line.key
            who = grammar.form(line.nouns("actor"), "").removeprefix("the ") if theirs else roll.skill
            verdict = text or book.say(Line("chip.won" if roll.won else "chip.lost"))
            made.append(
                Chip(
                    f"{who[:1].upper()}{who[1:]} · {numbers} · {verdict}",
                    "good" if roll.won != theirs else "bad",
                )
            )
        elif text and Chip(text, tone) not in made:
            made.append(Chip(text, tone))
    return tuple(made)


def gist(book: Phrasebook, lines: Sequence[Line]) -> str:
    """What anyone there could have seen of the turn, with nothing of what was said or read."""
    parts = (book.say(line, "gist.") for line in lines if not line.secret or line.key.startswith("Addressed"))
    return " ".join(dict.fromkeys(filter(None, parts)))
