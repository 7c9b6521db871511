"""English forms of a noun: articles, plurals, pronouns, lists and verb agreement."""

import re
from collections.abc import Sequence
from dataclasses import replace

from endless_gm.schema.view import Noun

_PRONOUNS = {
    "you": ("you", "you", "your"),
    "he": ("he", "him", "his"),
    "she": ("she", "her", "her"),
    "they": ("they", "them", "their"),
    "it": ("it", "it", "its"),
}
_NUMBERS = (
    "no",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
)
_IRREGULAR_VERBS = {"be": ("are", "is"), "have": ("have", "has"), "do": ("do", "does"), "go": ("go", "goes")}


def _with_s(word: str) -> str:
    if re.search(r"(s|x|z|ch|sh)$", word):
        return word + "es"
    return word[:-1] + "ies" if re.search(r"[^aeiou]y$", word) else word + "s"


def plural(noun: Noun) -> str:
    if noun.plural or noun.article == "some":
        return noun.plural or noun.name
    head, of, rest = noun.name.partition(" of ")
    return re.sub(r"(?<=[li])fe?s$", "ves", _with_s(head)) + of + rest


def is_plural(noun: Noun) -> bool:
    """Several, or one thing with a plural name, such as "stairs" or "lockpicks"."""
    head = noun.name.partition(" of ")[0]
    return noun.count > 1 or (noun.article != "none" and bool(re.search(r"[^sui]s$", head)))


def _counted(noun: Noun) -> str:
    number = _NUMBERS[noun.count] if noun.count < len(_NUMBERS) else str(noun.count)
    return (
        f"{number} lots of {noun.name}"
        if noun.article == "some" and not noun.plural
        else f"{number} {plural(noun)}"
    )


def definite(noun: Noun) -> str:
    if noun.pronouns == "you":
        return "you"
    if noun.count > 1:
        return f"the {_counted(noun)}"
    name = noun.short or noun.name
    if noun.ordinal:
        return f"the {noun.ordinal} {name}"
    return name if noun.article == "none" else f"the {name}"


def indefinite(noun: Noun) -> str:
    if noun.count > 1:
        return _counted(noun)
    if noun.article == "none":
        return noun.name
    if noun.article == "some" or is_plural(noun):
        return f"some {noun.name}"
    vowel = re.match(r"(?!uni|use|eu|one)[aeiou]|hour|honest|heir", noun.name, re.IGNORECASE)
    return f"{'an' if vowel else 'a'} {noun.name}"


def listed(parts: Sequence[str], joint: str = "and") -> str:
    return parts[0] if len(parts) == 1 else f"{', '.join(parts[:-1])} {joint} {parts[-1]}"


def pronouns(nouns: Sequence[Noun]) -> tuple[str, str, str]:
    return _PRONOUNS["they" if len(nouns) > 1 or is_plural(nouns[0]) else nouns[0].pronouns]


def _bare(noun: Noun) -> str:
    """As short as it can be, for a chip: "second dog"."""
    short = replace(noun, short=noun.name.split()[-1]) if noun.ordinal and " of " not in noun.name else noun
    return definite(short).removeprefix("the ")


def form(nouns: Sequence[Noun], which: str) -> str:
    match which:
        case "a":
            return listed([indefinite(noun) for noun in nouns])
        case "name":
            return listed([plural(noun) if noun.count > 1 else noun.name for noun in nouns])
        case "s":
            return (
                "your"
                if nouns[0].pronouns == "you"
                else re.sub(r"(?<=[^sui]s)'s$", "'", f"{form(nouns, '')}'s")
            )
        case "they" | "them" | "their":
            return pronouns(nouns)[("they", "them", "their").index(which)]
        case "priced":
            return listed(
                [f"{indefinite(noun)} ({noun.note})" if noun.note else indefinite(noun) for noun in nouns]
            )
        case "bare":
            return " › ".join(map(_bare, nouns))
        case "ways":
            return listed([f"{noun.note} {definite(noun)}" for noun in nouns], "or")
        case _:
            return listed([definite(noun) for noun in nouns], "or" if which == "or" else "and")


def agreeing(nouns: Sequence[Noun], verb: str, *, after_pronoun: bool) -> str:
    subject = pronouns(nouns)[0]
    many = subject == "you" or len(nouns) > 1 or is_plural(nouns[0]) or (after_pronoun and subject == "they")
    return _IRREGULAR_VERBS.get(verb, (verb, _with_s(verb)))[0 if many else 1]
