"""A round bust, put together from the figures that a character's traits name."""

import re
from collections.abc import Iterator, Mapping
from random import Random

import numpy as np
import pygame
from pygame import Surface

from endless_gm.schema.art import Layer, Portraits
from endless_gm.ui.art.canvas import Canvas
from endless_gm.ui.art.daylight import DAY, daylight
from endless_gm.ui.art.layers import draw
from endless_gm.ui.art.recipes import recipes

_OVERSAMPLE = 4


def paint_portrait(book: Portraits, traits: Mapping[str, str], seed: str, size: int) -> Surface:
    chosen, inks = dressed(book, traits, seed)
    marks = [f"{name}_{option}" for name, option in chosen.items()]
    hidden = {part for mark in marks for part in book.covers.get(mark, ())}
    pose = next((dict(book.poses[mark]) for mark in marks if mark in book.poses), {})
    large = size * _OVERSAMPLE, size * _OVERSAMPLE
    noon = daylight(recipes().paintings, DAY // 2, "clear")
    canvas = Canvas(book.model_copy(update={"inks": inks}), noon, Surface(large, depth=32), Surface(large))
    draw(canvas.brush(seed), Layer(kind="use", text="backdrop"))
    for layer in book.animal if traits.get("shape") else _with_mood(book.person):
        figure = re.sub(r"\{(\w+)\}", lambda slot: chosen.get(slot[1], ""), layer.text)
        if layer.text not in hidden and figure.split("|")[0] in book.figures:
            # Seeded by the part, so that putting on a hat does not change the face under it.
            draw(canvas.brush(seed + layer.text), layer.model_copy(update={"text": figure, **pose}))
    return disc(pygame.transform.smoothscale(canvas.paint, (size, size)))


def dressed(book: Portraits, traits: Mapping[str, str], seed: str) -> tuple[dict[str, str], dict[str, str]]:
    """The option for each trait, and the inks that they set."""
    chosen = {name: _choose(book, name, traits.get(name), seed) for name in book.traits}
    inks = dict(book.inks)
    for name, option in chosen.items():
        inks |= book.traits[name].options[option]
    return chosen, inks


def _with_mood(person: tuple[Layer, ...]) -> Iterator[Layer]:
    for layer in person:
        yield layer
        if layer.text.startswith("face_"):
            yield Layer(kind="use", text="mood_{mood}")


def _choose(book: Portraits, name: str, given: str | None, seed: str) -> str:
    trait = book.traits[name]
    if given in trait.options:
        return given
    if not given and trait.missing:
        return trait.missing
    return Random(f"{seed} {name}").choice(list(trait.options))


def disc(square: Surface) -> Surface:
    disc = Surface(square.size, pygame.SRCALPHA)
    disc.blit(square)
    offsets = np.arange(square.width) - (square.width - 1) / 2
    inside = square.width / 2 - np.hypot(offsets[:, None], offsets)
    pygame.surfarray.pixels_alpha(disc)[:] = (inside.clip(0, 1) * 255).astype(np.uint8)
    return disc
