"""The people and creatures who are present, drawn small into the painting."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import pygame
from pygame import Surface

from endless_gm.schema.art import Art, Extras, Layer, Scene
from endless_gm.ui.art.canvas import stage_unit
from endless_gm.ui.art.cutouts import cut_out
from endless_gm.ui.art.portraits import dressed
from endless_gm.words import tokens

_MOST = 7
_PEOPLE = "standing"  # the poses listed after this one are creatures'


@dataclass(frozen=True)
class Extra:
    seed: str
    traits: tuple[tuple[str, str], ...]
    doing: str
    hostile: bool
    fallen: bool


def pose(book: Extras, extra: Extra) -> str:
    names, shape = list(book.poses), dict(extra.traits).get("shape")
    if shape:
        return next((name for name in names if shape in book.poses[name]), names[-1])
    if extra.fallen or extra.hostile:
        return "fallen" if extra.fallen else "menacing"
    human = names[: names.index(_PEOPLE)]
    return next(
        (name for name in human if any(word.startswith(book.poses[name]) for word in tokens(extra.doing))),
        _PEOPLE,
    )


def stand(picture: Surface, art: Art, scene: Scene, extras: Sequence[Extra]) -> None:
    """Each takes the brightness and colour of the picture behind it."""
    shown = [one for one in extras if not (one.fallen and "shape" in dict(one.traits))][:_MOST]
    unit, (left, right, floor) = stage_unit(picture.size), scene.floor
    for at, one in enumerate(shown):
        rng, (chosen, inks) = Random(one.seed), dressed(art.portraits, dict(one.traits), one.seed)
        side = max(
            8,
            round(
                min(scene.stature, 90)
                * unit
                * (0.72 if chosen.get("age") == "child" else rng.uniform(1, 1.1))
            ),
        )
        book = art.people.model_copy(
            update={"inks": art.people.inks | {name: inks[name] for name in ("cloth", "skin", "hair")}}
        )
        figure = cut_out(book, [Layer(kind="use", text=pose(art.people, one))], one.seed, (side, side))
        if 2 * at + 1 < len(shown) and not one.hostile:
            figure = pygame.transform.flip(figure, True, False)
        x = left + (right - left) * (at + rng.uniform(0.3, 0.7)) / len(shown)
        rect = figure.get_rect(midbottom=(picture.width / 2 + x * unit, (floor + rng.uniform(0, 1.5)) * unit))
        behind = pygame.transform.average_color(picture, rect.inflate(side, side).clip(picture.get_rect()))
        figure.fill([min(255, 70 + 2 * value) for value in behind[:3]], special_flags=pygame.BLEND_RGB_MULT)
        picture.blit(figure, rect)
