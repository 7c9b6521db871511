"""The plain voice: lines become prose that does not repeat itself, and chips."""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from endless_gm.narration import grammar
from endless_gm.narration.phrasebook import (
    SLOT,
    Phrasebook,
    by_freshness,
    choose_words,
    fill,
    fitting,
    freshest,
    last_used,
)
from endless_gm.schema.brief import Chip, Line, Slot, Told, Tone
from endless_gm.schema.view import Noun
from endless_gm.words import capitalised

_STARTS_PARAGRAPH = re.compile(
    r"Happened\.unbidden|LevelGained|Readied|SingledOut|Arrived.hunting|Arrived.seeking|NewsHeard|TroubleSeen|CartSeen|Provisioned|Famished|ItemsFound.windfall|"
    r"Lying|Ways|Moved|WaresShown"
)
_ENDS_PARAGRAPH = re.compile(r"StoryBegan|HeroCame|Happened|Ways|WaresShown")
_IN_FULL = ("Robbed", "Jailed", "WoundHealed")  # told by a phrase that leaves out nothing it could name
# A chip or the board shows these too, so silence is better than a repeat.
_DISPENSABLE = (
    "Suffered",
    "Recovered",
    "Afflicted",
    "TurnLost",
    "Parting",
    "Shifted",
    "Revealed",
    "ReadyHeld",
    "Sought.other",
    "Guarded.other",
)
_UNSHOWN_ROLLS = ("Shifted.other", "ShiftFailed.other")
# A round is broken into paragraphs between fighters' deeds, and never between a deed and its result.
_DEEDS = ("Attack", "AbilityUsed", "WoundUp", "Shift", "Guarded", "ReadyFired", "IdeaRewarded")
_LEADS_IN = (
    "AbilityUsed",
    "Parting",
    "ReadyFired",
    "IdeaRewarded",
    "PerkSpent.hit",
    "ComboAllowed",
    "Shifted",
    "Revealed",
)
_FOLLOWS_ON = (
    "Afflicted",
    "Died",
    "KnockedOut",
    "EffectSpread",
    "Condition",
    "Blow",
    "Resisted",
    "Exploited",
    "Wounded",
    "Dragged",
    "Unmoved",
)
_A_FIGHT = 8000  # characters
_BEINGS = ("actor", "target")
_LONG_PARAGRAPH = 420
_TONES: tuple[Tone, ...] = ("good", "bad", "info", "notable")


def tell(book: Phrasebook, lines: Sequence[Line], recent: str, salt: str) -> tuple[Told, ...]:
    """`recent` is the prose to avoid repeating, and `salt` settles every remaining choice."""
    rng = random.Random(salt)
    told: list[Told] = []
    length = 0
    for line in lines:
        slots = _slots(line, recent, rng) | _shortened(line, lines, told)
        last = told[-1] if told else None
        breaks = last is not None and _breaks(last.line, line, length)
        text = _freshly(
            _variants(book, line, slots, recent), line, slots, None if breaks else last, recent, rng
        )
        if not text:
            continue
        length = len(text) + (0 if breaks else length)
        told.append(Told(line, text, breaks))
        recent += " " + text
    return tuple(told)


def _variants(book: Phrasebook, line: Line, slots: Mapping[str, Slot], recent: str) -> list[str]:
    """Someone's own phrases come first, and the module's join them once those have all been used."""
    own, common = fitting(line.own, slots), fitting(book.variants(line.key) or (), slots)
    variants = [one for one in own if last_used(one, recent) < 0] or (
        own + common if line.key.startswith("Attack") else own or common
    )
    # A refusal that can name what was missing does, so the player knows which word failed.
    if line.key.startswith("Refused"):
        return [one for one in variants if "{text}" in one] or variants
    if line.key.startswith(_IN_FULL):
        named = {one: len({match[1].lower() for match in SLOT.finditer(one)}) for one in variants}
        return [one for one in variants if named[one] == max(named.values())]
    return variants


def _freshly(
    variants: list[str],
    line: Line,
    slots: Mapping[str, Slot],
    last: Told | None,
    recent: str,
    rng: random.Random,
) -> str:
    """The wording used longest ago that gives a sentence not told lately, where there is one."""
    texts = []
    for variant in by_freshness(variants, recent, rng):
        for _ in range(3 if "[" in variant else 1):
            phrase = choose_words(variant, rng)
            texts.append(fill(_with_pronoun(phrase, line, last) if last else phrase, slots))
            if texts[-1] not in recent:
                return texts[-1]
    return (
        texts[0]
        if texts and not (line.key.startswith(_DISPENSABLE) and texts[0] in recent[-_A_FIGHT:])
        else ""
    )


def prose(told: Sequence[Told]) -> str:
    return "".join(("\n\n" if one.new_paragraph else " ") + one.text for one in told).strip()


def _breaks(last: Line, line: Line, length: int) -> bool:
    if (last.key, line.key) == ("Lying", "Ways"):
        return False
    if line.key.startswith("Present"):
        return not last.key.startswith("Present") and length > _LONG_PARAGRAPH // 2
    if _STARTS_PARAGRAPH.match(line.key) or _ENDS_PARAGRAPH.match(last.key):
        return True
    if line.key.startswith(_FOLLOWS_ON) or last.key.startswith(_LEADS_IN):
        return False
    changes_hands = line.key.startswith(_DEEDS) and line.nouns("actor")[0].pronouns == "you"
    return length > (
        _LONG_PARAGRAPH // 3
        if changes_hands
        else _LONG_PARAGRAPH * 2 // 3
        if line.key.startswith(_DEEDS)
        else _LONG_PARAGRAPH
    )


def _slots(line: Line, recent: str, rng: random.Random) -> dict[str, Slot]:
    slots = dict(line.slots)
    chosen = {name: freshest(options, recent, rng) for name, options in line.choices.items() if options}
    if chosen.get("gesture", "") in recent:
        chosen.pop("gesture", None)  # every one has been seen lately, and none is better than a tic
    if line.speech:
        speech = chosen["speech"] = _speech(line, recent, rng)
        head, *tail = [speech] if "‘" in speech else re.split(r"(?<=[.!?]) (?=[A-Z])", speech, maxsplit=1)
        lead = head.removesuffix(".") + "," if head.endswith(".") and not head.endswith("..") else head
        chosen |= {"first": head, "head": lead, "tail": tail[0]} if tail else {"whole": lead}
    return slots | chosen


def _speech(line: Line, recent: str, rng: random.Random) -> str:
    """A line that they have not said lately, from the first group that has one."""
    groups = [fitting(group, line.slots) or list(group) for group in line.speech]
    unsaid = ([one for one in group if last_used(one, recent) < 0] for group in groups)
    chosen = freshest(next(filter(None, unsaid), [one for group in groups[:2] for one in group]), recent, rng)
    return (
        re.sub(r"([.!?])’[.,]", r"\1’", fill(chosen, line.slots)) if fitting([chosen], line.slots) else chosen
    )


def _shortened(line: Line, lines: Sequence[Line], told: Sequence[Told]) -> dict[str, Slot]:
    """ "The dog" for "the grey dog", once it has been named this turn and if no other dog is in it."""
    names = {noun.name for one in lines for slot in _BEINGS for noun in one.nouns(slot)}

    def short(noun: Noun) -> Noun:
        head = noun.name.split()[-1]
        unique = [name for name in names if name.split()[-1] == head] == [noun.name]
        again = noun.article == "a" and " of " not in noun.name and any(noun.name in one.text for one in told)
        return replace(noun, short=noun.short or head) if unique and again else noun

    return {slot: tuple(map(short, line.nouns(slot))) for slot in _BEINGS if line.nouns(slot)}


def _with_pronoun(phrase: str, line: Line, last: Told) -> str:
    """ "She" for "Dara", where the sentence before named Dara and no other woman."""
    slot = "target" if phrase.startswith(("{Target} ", "{Target.s} ")) else "actor"
    subject = line.nouns(slot)
    if len(subject) != 1 or subject[0].pronouns in ("you", "they") or line.key.startswith("Present"):
        return phrase
    noun = subject[0]
    alike = {
        one.id
        for told in (last.line, line)
        for name in _BEINGS
        for one in told.nouns(name)
        if one.pronouns == noun.pronouns
    }
    alike |= {
        one.id for one in last.line.nouns("item") if one.pronouns == noun.pronouns and one.name in last.text
    }
    forms = (grammar.definite(noun), grammar.definite(replace(noun, short=noun.name.split()[-1])))
    others = {one.pronouns for name in _BEINGS for one in last.line.nouns(name) if one.id != noun.id}
    in_a_fight = others <= {"you"} and not last.line.key.startswith(("Spoke", "Happened", "Present"))
    named = last.text.startswith(tuple(map(capitalised, forms))) or (
        in_a_fight and any(one in last.text for one in forms)
    )
    if alike != {noun.id} or not named or (noun.pronouns == "it" and re.search(r"\bits?\b.*\bit\b", phrase)):
        return phrase
    if "” {actor} " in phrase:
        return re.sub(r"(?<=” )\{actor\}(?= [{a-z])", "{actor.they}", phrase, count=1)
    return re.sub(
        r"^\{(Actor|Target)(?:\}(?= [{a-z])|(\.s)\})",
        lambda m: f"{{{m[1]}.{'their' if m[2] else 'they'}}}",
        phrase,
    )


def chips(book: Phrasebook, lines: Sequence[Line]) -> tuple[Chip, ...]:
    """A chip's phrase begins with its tone: "good: +3 health"."""
    made: list[Chip] = []
    for line in lines:
        tone_name, _, text = book.say(line, "chip.").partition(": ")
        tone: Tone = next((one for one in _TONES if one == tone_name), "info")
        if (roll := line.roll) and not line.key.startswith(_UNSHOWN_ROLLS):
            sign = "−" if roll.modifier < 0 else "+"
            numbers = f"d20: {roll.die} {sign} {abs(roll.modifier)} = {roll.total} vs {roll.difficulty}"
            theirs = ".other" in line.key or ".third" in line.key
            who = grammar.form(line.nouns("actor"), "bare") if theirs else roll.skill
            verdict = text or book.say(
                Line("chip.won" if roll.won else "chip.cost" if ".cost" in line.key else "chip.lost")
            )
            made.append(
                Chip(
                    f"{capitalised(who)} · {numbers} · {verdict}",
                    "info"
                    if ".third" in line.key or line.key.startswith("Tended")
                    else "good"
                    if roll.won != theirs
                    else "bad",
                )
            )
        elif text and Chip(text, tone) not in made:
            made.append(Chip(text, tone))
    return tuple(made)


def gist(book: Phrasebook, lines: Sequence[Line]) -> str:
    """What anyone there could have seen of the turn, with nothing of what was said or read."""
    parts = (book.say(line, "gist.") for line in lines if not line.secret or line.key.startswith("Addressed"))
    return " ".join(dict.fromkeys(filter(None, parts)))
