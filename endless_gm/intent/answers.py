"""Reads the free answers of Session Zero."""

import re
from collections.abc import Mapping
from dataclasses import replace

from endless_gm.schema.interview import Answer, Interview, Origin, Step
from endless_gm.schema.module import Module
from endless_gm.schema.people import Pronouns
from endless_gm.words import capitalised, holds_run, stems, tokens

_LONGEST_NAME, _LONGEST_QUOTE, _MOST_STRENGTHS = 30, 90, 2
_PRONOUNS: tuple[Pronouns, ...] = ("she", "he", "they")
_NAMING = re.compile(
    r"\b(?:name is|name's|named|called|call (?:me|her|him|them)|i am|i'm|im|it's|it is|be)\s+", re.IGNORECASE
)


def quotable(text: str) -> str:
    """Without anything that a phrase would take for a slot or a choice."""
    plain = " ".join(re.sub(r"[{}\[\]|<>\\\"“”]", " ", text).split())
    plain = capitalised(plain)
    return (plain if len(plain) <= _LONGEST_QUOTE else plain[:_LONGEST_QUOTE].rpartition(" ")[0]).rstrip(
        ".!, "
    )


def kinds(table: Mapping[str, Answer], text: str) -> list[str]:
    """Those that the answer shows: the best attested first, and of equals the first mentioned."""
    said, scored = stems(text), []
    for key, kind in table.items():
        cues = {stems(cue) for cue in kind.cues if holds_run(said, stems(cue))}
        if exact := stems(kind.label) == said or cues:
            first = min((said.index(cue[0]) for cue in cues), default=0)
            scored.append((-sum(map(len, cues)) - 100 * (exact is True), first, key))
    return [key for _, _, key in sorted(scored)]


def table(interview: Interview, step: Step) -> Mapping[str, Answer]:
    tables: dict[Step, Mapping[str, Answer]] = {
        "past": interview.backgrounds,
        "strengths": interview.strengths,
        "flaw": interview.flaws,
        "tie": interview.bonds,
        "tone": interview.tones,
        "avoid": interview.veils,
    }
    return tables.get(step, {})


def is_grandiose(module: Module, step: Step, text: str) -> bool:
    assert module.interview
    said = stems(text)
    bare = [word for word in tokens(text) if word not in module.words["common"]]
    claimed = any(holds_run(said, stems(cue)) for cue in module.interview.delusion.cues)
    return step not in ("tone", "avoid") and (
        claimed or (len(bare) == 1 and bare[0] in module.words["grandeurs"])
    )


def is_declined(module: Module, text: str) -> bool:
    """Whatever follows a comma is only manners: "Nothing, thanks"."""
    first, _, rest = text.partition(",")
    said = tokens(text if {"but", "except", "just", "only"}.intersection(tokens(rest)) else first)
    return not tokens(text) or said in map(tokens, module.words["declining"])


def correction(module: Module, text: str) -> str:
    """What "No, I said Bo" gives as the answer to the last question, or nothing."""
    openings = "|".join(r"\W+".join(map(re.escape, tokens(one))) for one in module.words["correcting"])
    found = re.match(rf"\W*(?:{openings})\b\W*", text, re.IGNORECASE)
    return text[found.end() :] if found else ""


def _name(module: Module, text: str) -> tuple[str, Pronouns | None]:
    words = tokens(text)
    given = [one for word in words[::-1] for one in _PRONOUNS if word in module.words[f"answer.{one}"]]
    parts = re.split(r"[,.;:(!?]| - ", text)
    part = next((one[found.end() :] for one in parts if (found := _NAMING.search(one))), parts[0])
    unfit = {
        *module.words["not_names"],
        *(word for one in _PRONOUNS for word in module.words[f"answer.{one}"]),
    }
    typed = re.findall(r"[^\W\d_][\w'’-]*", part)
    if typed[:1] and typed[0].lower() in ("a", "an"):
        typed = re.findall(r"(?<=\s)[A-Z][\w'’-]*", text)
    start = next((at for at, word in enumerate(typed) if word.lower() not in unfit), len(typed))
    end = next((at for at in range(start, len(typed)) if typed[at].lower() in unfit), len(typed))
    named = typed[start:end][:4]
    name = " ".join(
        word if at and word in ("the", "of") else word[:1].upper() + word[1:] for at, word in enumerate(named)
    )
    known = (one for one in _PRONOUNS if set(name.split()) & set(module.words.get(f"names_{one}", ())))
    return name[:_LONGEST_NAME].strip(), next(iter(given), None) or next(known, None)


def townsfolk(module: Module) -> dict[str, str]:
    """Whom a hero might be tied to, with all that each is called."""
    assert module.interview
    town = module.places[module.start.place].town
    return {
        key: f"{one.name} {one.role or ''} {' '.join(one.aliases)}"
        for key, one in module.actors.items()
        if one.persona and one.place and one.place in module.places
        if module.places[one.place].town == town or key in module.interview.known
        if one.name[:1].isupper() and "child" not in one.tags and not module.places[one.place].area
    }


def _whom(module: Module, text: str) -> str | None:
    assert module.interview
    kin = {cue for bond in module.interview.bonds.values() for cue in bond.cues}
    said = {word.removesuffix("'s") for word in tokens(text)} - kin - set(module.words["common"])
    people = townsfolk(module)
    scored = {
        key: 2 * len(said & set(tokens(module.actors[key].name))) + len(said & set(tokens(called)))
        for key, called in people.items()
    }
    return max(scored, key=scored.__getitem__) if any(scored.values()) else None


def hear(module: Module, origin: Origin, step: Step, text: str, ruled: str = "") -> Origin:
    """`ruled` is a model's sorting of the answer, which counts only where its own words show no kind."""
    assert module.interview
    if is_grandiose(module, step, text):
        origin = replace(origin, deluded=max(origin.deluded, quotable(text), key=len))
        text = (
            "" if step in ("flaw", "tie") or (step == "name" and not re.search(r"\s[A-Z]\w", text)) else text
        )
    text = "" if is_declined(module, text) else text
    found = kinds(table(module.interview, step), text) or [ruled] * bool(ruled and text)
    first, words = next(iter(found), ""), quotable(text)
    match step:
        case "name":
            name, pronouns = _name(module, text)
            return replace(origin, name=name or origin.name, pronouns=pronouns or origin.pronouns)
        case "past":
            return replace(origin, background=first, past_words=words)
        case "strengths":
            return replace(origin, strengths=tuple(found[:_MOST_STRENGTHS]))
        case "flaw":
            return replace(origin, flaw=first, flaw_words=words)
        case "tie":
            who = _whom(module, text) or (module.interview.known[0] if text else "")
            return replace(origin, who=who, bond=first, tie_words=words)
        case "tone":
            return replace(origin, tone=first)
    return replace(origin, veils=tuple(found), avoid=words)
