"""What there is to notice about the hero, and what a given person makes of it. No line is written for the pair."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from endless_gm.mechanics import actors, inventory, marks, places, stage, wounds
from endless_gm.schema.records import Actor
from endless_gm.world import clock
from endless_gm.world.draft import Draft

_NIGHT = (23, 5)


@dataclass(frozen=True)
class Notice:
    kind: str
    words: str
    feeling: int
    eye: int  # how surely it catches theirs

    @property
    def stance(self) -> Literal["like", "dislike", "neutral"]:
        return "like" if self.feeling > 0 else "dislike" if self.feeling < 0 else "neutral"


def leave(w: Draft, hero: str, sign: str) -> None:
    marks.put(w, hero, "sign", sign)


def wash(w: Draft, hero: str) -> None:
    for sign in w.rules.people.signs:
        marks.clear(w, hero, "sign", sign)


def _shown(w: Draft, hero: str) -> Iterator[tuple[str, str, int]]:
    body, pointed = w.get(Actor, hero), w.module.phrases["sign.that"][0]
    lasting = {
        "hurt": 2 * body.hp <= body.max_hp,
        "wounded": bool(wounds.of(w, hero)),
        "night": clock.is_between(w, *_NIGHT),
    }
    for key, sign in w.rules.people.signs.items():
        if lasting.get(key) or marks.has(w, hero, "sign", key, within=sign.minutes):
            yield sign.kind, sign.words, sign.eye
    for item in inventory.held(w, hero):
        kind, shine = inventory.category(w, item.definition), max(0, inventory.bonus(w, item.definition))
        on_show = item.state == "equipped" or kind.slot is None
        if on_show and (seen_as := "wealth" if shine and kind.slot else kind.sign):
            yield seen_as, pointed.replace("{name}", w.item(item.definition).name), 1 + shine
    for one in actors.followers(w, hero):
        if one.place == body.place and not actors.speaks(w, one.id):
            yield "beast", pointed.replace("{name}", actors.definition(w, one.id).role or one.name), 1


def caught(w: Draft, who: str, hero: str) -> list[Notice]:
    """What would catch this person's eye, most of all first."""
    doing = stage.doing(w, who)
    tastes = [places.here(w, who).minds, *(trait.minds for trait in actors.traits(w, who))]
    notices = []
    for kind, words, eye in (*_shown(w, hero), *([("work", doing, 0)] if doing else [])):
        feeling = sum(taste.get(kind, 0) for taste in tastes)
        if eye or feeling:
            notices.append(Notice(kind, words, feeling, eye + abs(feeling)))
    return sorted(notices, key=lambda one: -one.eye)
