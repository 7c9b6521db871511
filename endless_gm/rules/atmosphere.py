"""A ruling on the mood of a scene's picture, when the hero arrives or the story turns."""

from endless_gm.mechanics import actors
from endless_gm.schema.art import MOODS
from endless_gm.schema.records import Mood
from endless_gm.schema.rulings import NOTHING, Menu, Option
from endless_gm.world import clock
from endless_gm.world.draft import Draft

_LASTS = 6 * clock.HOUR


def set_mood(w: Draft, hero: str) -> None:
    """With no good pick, the place keeps the mood that it had."""
    if any(fact.type in ("Moved", "Happened") and fact.actor == hero for fact in w.facts):
        pick = w.rule_on(Menu("mood", "mood", hero, tuple(map(Option, (NOTHING, *MOODS))), NOTHING))
        if pick != NOTHING:
            w.put(Mood(actors.place(w, hero), pick, clock.now(w) + _LASTS))
