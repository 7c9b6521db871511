"""Names and colour for a new world. The tables give them all, and a model's are taken only if they pass."""

import contextlib
import json
import re
from collections.abc import Callable
from dataclasses import dataclass

from endless_gm.game.founding.premise import Premise
from endless_gm.game.narrator import Narrator
from endless_gm.game.story import checks, prompts
from endless_gm.schema.model import Message, Model, ModelFault, Request, flat_schema
from endless_gm.schema.people import Pronouns
from endless_gm.words import tokens

PARTS = ("asker", "witness", "rival")
_NAME, _SMELL = "^[A-Z][a-z]{3,11}$", "^[a-z]{3,12}( [a-z]{3,12})? and [a-z]{3,12}( [a-z]{3,12})?$"
_MOST_TOKENS = 24


@dataclass
class Names:
    town: str
    people: dict[str, tuple[str, Pronouns]]  # by their part in the story
    smell: str = ""


def _ruling(model: Model, premise: Premise, question: str, pattern: str) -> str:
    """Empty for a reply that breaks the pattern, or for none."""
    asked = (
        prompts()
        .modes[question]
        .format(genre=premise.module.genre, words=premise.text or premise.module.genre)
    )
    schema = flat_schema({"answer": {"type": "string", "pattern": pattern}})
    request = Request((Message("user", asked),), schema, _MOST_TOKENS, premise.seed % 2**31)
    with contextlib.suppress(ModelFault, ValueError, LookupError, TypeError):
        answer = json.loads("".join(piece for piece in model.reply(request) if isinstance(piece, str)))[
            "answer"
        ]
        return str(answer) if re.fullmatch(pattern, answer) else ""
    return ""


def names(premise: Premise, model: str | Model, report: Callable[[str], object]) -> Names:
    module, rng = premise.module, premise.rng
    written = set(
        tokens(
            " ".join(
                one.name for table in (module.actors, module.places, module.items) for one in table.values()
            )
        )
    )
    kinds: tuple[Pronouns, ...] = ("she", "he")
    given = [(name, kind) for kind in kinds for name in module.words.get(f"names_{kind}", ())]
    free = [one for one in given if one[0].lower() not in written] or [
        (one, "they") for one in premise.folk.surnames
    ]
    surnames = rng.sample(premise.folk.surnames * len(PARTS), len(PARTS))
    people = {
        part: (f"{name} {surname}", kind)
        for part, (name, kind), surname in zip(PARTS, rng.sample(free, len(PARTS)), surnames, strict=True)
    }
    start, end = (
        premise.ranked(halves, premise.fit)[0] for halves in (premise.tables.starts, premise.tables.ends)
    )
    made = Names(premise.town or start + end, people)
    with contextlib.closing(Narrator(model, "auto", wait=True)) as narrator:
        if narrator.model:
            report("Waking the narrator")
        narrator.poll()
        if not (narrator.model and narrator.info):
            return made
        taken = {*written, *module.words["common"], *tokens(premise.text), *checks().not_names}
        report("Naming the town")
        if (
            not premise.town
            and (town := _ruling(narrator.model, premise, "town", _NAME))
            and town.lower() not in taken
        ):
            made.town = town
        report("Naming its people")
        if (house := _ruling(narrator.model, premise, "family", _NAME)) and house.lower() not in {
            *taken,
            made.town.lower(),
        }:
            people["rival"] = f"{people['rival'][0].split()[0]} {house}", people["rival"][1]
        report("Taking the air")
        smell = _ruling(narrator.model, premise, "smell", _SMELL)
        words = smell.replace(" and ", " ").split()
        if len(set(words)) == len(words) and not {
            *prompts().shunned,
            *checks().not_names,
            "the",
        }.intersection(words):
            made.smell = smell
    return made
