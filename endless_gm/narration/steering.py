"""Keeps a small model's sentence to one clause, about things that are there."""

from collections.abc import Mapping
from dataclasses import replace

from endless_gm.narration.cues import Cue
from endless_gm.schema.brief import Brief
from endless_gm.schema.model import Leaning, Request
from endless_gm.schema.prompts import Prompts
from endless_gm.words import tokens

_SMALL = 3  # letters


def steered(request: Request, limits: Prompts, brief: Brief, cue: Cue) -> Request:
    return replace(
        request,
        shunned=(*limits.shunned, *_unfitting(limits.unfitting, brief, cue)),
        shunned_first=tuple(limits.shunned_first.get(cue.about, limits.shunned_first["place"]).split()),
        leanings=_leanings(limits.grounding, brief, cue),
        lead=cue.lead,
    )


def _leanings(lists: Mapping[str, str], brief: Brief, cue: Cue) -> tuple[Leaning, ...]:
    """A noun is best taken from the description, or else from those that are true anywhere."""
    articles, adjectives = (tuple(lists[key].split()) for key in ("articles", "adjectives"))
    described = {
        "place": brief.view.scene.description,
        "speaker": brief.speaker.person.description if brief.speaker else "",
        "body": "",
    }[cue.about]
    nouns = (*lists[cue.about].split(), *lists["anywhere"].split(), *tokens(described))
    joining = tuple(lists["joining"].split())
    return (
        Leaning(articles, tuple(sorted({*adjectives, *nouns} - {*joining, *articles}))),
        Leaning(adjectives, tuple(sorted({*adjectives, *nouns, *joining}))),
        Leaning(("and",), articles, away=True),
        Leaning(("of",), tuple(sorted({*adjectives, *nouns, *articles}))),
        Leaning((), ("and",), away=True),
    )


def _unfitting(lists: Mapping[str, str], brief: Brief, cue: Cue) -> list[str]:
    """Words that would be wrong here, unless the place's description has them, and words that were used just now."""
    scene, speaker = brief.view.scene, brief.speaker if cue.about == "speaker" else None
    light = "day" if 7 <= scene.minute // 60 % 24 < 18 else "night"
    keys = [
        "any",
        "indoors" if scene.indoors else "outdoors",
        light,
        *["dark"] * scene.dark,
        *["dry"] * ("rain" not in scene.weather),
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
