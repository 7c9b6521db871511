"""What the anchored voice is asked to describe, and the words that it must begin with."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from endless_gm.narration.phrasebook import Phrasebook, fill, freshest
from endless_gm.schema.brief import Brief, Line, Told
from endless_gm.words import tokens

_SMALL = 3  # letters
_LATELY = 250  # characters: about the last turn


@dataclass(frozen=True)
class Cue:
    lead: str  # a small model finishes a sentence well, and starts one badly
    subject: str
    about_speaker: bool = False


def choose_cue(book: Phrasebook, brief: Brief, told: Sequence[Told], recent: str, rng: random.Random) -> Cue:
    scene = brief.view.scene
    bodily = book.variants("lead.combat") or ()
    if scene.in_fight and (lead := freshest((*bodily, *scene.senses), recent, rng)) in bodily:
        return Cue(lead, book.say(Line("describe.combat")))
    if brief.speaker and not scene.in_fight and told and told[-1].line.key.startswith("Spoke"):
        last = told[-1].line
        leads = [fill(one, last.slots) for one in book.variants("lead.speaker") or ()]
        # A long talk would be nothing but eyes and voices, so every so often the room has its turn.
        if leads and not any(lead in recent[-_LATELY:] for lead in leads):
            return Cue(freshest(leads, recent, rng), book.say(last, "describe."), about_speaker=True)
    sky = {} if scene.indoors else {"time": scene.part_of_day, "weather": scene.weather}
    senses = scene.senses or book.variants("lead.scene") or ()
    return Cue(freshest(senses, recent, rng), book.say(Line("describe.scene", sky)))


def unfitting(lists: Mapping[str, str], brief: Brief, cue: Cue) -> list[str]:
    """Words that would be wrong here, unless the place's description has them, and words that were used just now."""
    scene, speaker = brief.view.scene, brief.speaker if cue.about_speaker else None
    light = "day" if 7 <= scene.minute // 60 % 24 < 18 else "night"
    keys = [
        "any",
        "indoors" if scene.indoors else "outdoors",
        light,
        *["dark"] * scene.dark,
        *["dry"] * (scene.weather != "rain"),
    ]
    keys += ["speaker", speaker.person.noun.pronouns] if speaker else ["no_speaker"]
    wrong = set(" ".join(lists.get(key, "") for key in keys).split()) - set(
        () if speaker else tokens(scene.description)
    )
    return sorted(
        wrong
        | {
            word
            for word in tokens(f"{brief.lately} {cue.lead}")
            if len(word) > _SMALL and word not in lists["plain"].split()
        }
    )
