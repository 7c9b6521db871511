"""Reads a module's `when`."""

from endless_gm.mechanics import actors, fights, inventory, marks, meters
from endless_gm.schema.definitions import When
from endless_gm.schema.living import Trouble
from endless_gm.schema.records import Actor, Flag, Quest
from endless_gm.world import clock
from endless_gm.world.draft import Draft


def quest_status(w: Draft, quest: str) -> str | None:
    return next((row.status for row in w.where(Quest, "definition", quest)), None)


def holds(w: Draft, hero: str, when: When) -> bool:
    if not when.model_fields_set:
        return True

    def made(definition: str) -> list[Actor]:
        return w.where(Actor, "definition", definition)

    def standing(definition: str) -> list[Actor]:
        return [one for one in made(definition) if one.alive and one.place]

    here = actors.place(w, hero)
    return (
        all(w.find(Flag, flag) for flag in when.flags)
        and not any(w.find(Flag, flag) for flag in when.not_flags)
        and (not when.at or here in when.at)
        and clock.now(w) >= w.module.start.minute + when.after_minutes
        and all(inventory.first_of(w, hero, item) for item in when.holds)
        and all(quest_status(w, quest) == "open" for quest in when.open)
        and all(quest_status(w, quest) == "done" for quest in when.done)
        and all(w.where(Trouble, "kind", kind) for kind in when.troubled)
        and all(meters.value(w, hero, key) >= least for key, least in when.meters.items())
        and all(meters.value(w, hero, key) < most for key, most in when.meters_below.items())
        and all(standing(definition) for definition in when.alive)
        and all(made(definition) and not standing(definition) for definition in when.beaten)
        and all(marks.has(w, "cleared", place) for place in when.cleared)
        and all(
            any(
                one.place == here and one.conscious and not fights.is_fighting(w, one.id, hero)
                for one in standing(definition)
            )
            for definition in when.present
        )
    )
