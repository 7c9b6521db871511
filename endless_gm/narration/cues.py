"""What the anchored voice is asked to describe, and the words that it must begin with."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from endless_gm.narration.phrasebook import Phrasebook, fill, freshest
from endless_gm.schema.brief import Brief, Line, Told

_LATELY = 250  # characters: about the last turn


@dataclass(frozen=True)
class Cue:
    lead: str  # a small model finishes a sentence well, and starts one badly
    subject: str
    about_speaker: bool = False


def choose_cue(book: Phrasebook, brief: Brief, told: Sequence[Told], recent: str, rng: random.Random) -> Cue:
    scene = brief.view.scene
    if scene.in_fight:
        return Cue(
            freshest(book.variants("lead.combat") or (), recent, rng), book.say(Line("describe.combat"))
        )
    if brief.speaker and told and told[-1].line.key.startswith("Spoke"):
        last = told[-1].line
        leads = [fill(one, last.slots) for one in book.variants("lead.speaker") or ()]
        # A long talk would be nothing but eyes and voices, so every so often the room has its turn.
        if leads and not any(lead in recent[-_LATELY:] for lead in leads):
            return Cue(freshest(leads, recent, rng), book.say(last, "describe."), about_speaker=True)
    sky = {} if scene.indoors else {"time": scene.part_of_day, "weather": scene.weather}
    senses = scene.senses or book.variants("lead.scene") or ()
    return Cue(freshest(senses, recent, rng), book.say(Line("describe.scene", sky)))
