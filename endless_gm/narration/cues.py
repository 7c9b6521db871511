"""What the anchored voice is asked to describe, and the words that it must begin with."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from endless_gm.narration.phrasebook import Phrasebook, fill, freshest, wordings
from endless_gm.schema.brief import Brief, Line, Told

_LATELY = 250  # characters: about the last turn


@dataclass(frozen=True)
class Cue:
    lead: str  # a small model finishes a sentence well, and starts one badly
    subject: str
    about: Literal["place", "speaker", "body"] = "place"


def _opener(phrases: Sequence[str], recent: str, rng: random.Random) -> str:
    """The subject that was used longest ago, with the verb that was."""
    choices = [wordings(one) for one in rng.sample(list(phrases), len(phrases))]
    return freshest(min(choices, key=lambda forms: max(map(recent.rfind, forms))), recent, rng)


def choose_cue(book: Phrasebook, brief: Brief, told: Sequence[Told], recent: str, rng: random.Random) -> Cue:
    scene = brief.view.scene
    if scene.in_fight:
        bodily = book.variants("lead.combat") or ()
        lead = _opener((*bodily, *scene.senses), recent, rng)
        if any(lead in wordings(one) for one in bodily):
            return Cue(lead, book.say(Line("describe.combat")), "body")
    if brief.speaker and not scene.in_fight and told and told[-1].line.key.startswith("Spoke"):
        last = told[-1].line
        leads = [fill(one, last.slots) for one in book.variants("lead.speaker") or ()]
        # A long talk would be nothing but eyes and voices, so every so often the room has its turn.
        if leads and not any(lead in recent[-_LATELY:] for lead in leads):
            return Cue(freshest(leads, recent, rng), book.say(last, "describe."), "speaker")
    sky = {} if scene.indoors else {"time": scene.part_of_day, "weather": scene.weather.replace("_", " ")}
    senses = scene.senses or book.variants("lead.scene") or ()
    return Cue(_opener(senses, recent, rng), book.say(Line("describe.scene", sky)))
