"""What moves over a painting. Each speck's place is a function of the time, so nothing is kept between frames."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from random import Random

import pygame
from pygame import Rect, Surface


@dataclass(frozen=True)
class _Specks:
    count: int
    ink: tuple[int, int, int]
    size: tuple[float, float]  # shares of the picture's height, as is the drift in each second
    drift: tuple[float, float]
    alpha: int
    sway: float = 0
    twinkle: float = 0  # turns a second


_KINDS = {
    "rain": _Specks(70, (200, 215, 235), (0.005, 0.1), (-0.25, 1.9), 110),
    "snow": _Specks(50, (245, 248, 255), (0.02, 0.02), (-0.04, 0.14), 220, sway=0.04),
    "embers": _Specks(16, (255, 160, 70), (0.016, 0.016), (0.02, -0.1), 255, sway=0.05, twinkle=0.5),
    "sparks": _Specks(7, (200, 235, 255), (0.012, 0.024), (0.05, 0.45), 255, twinkle=0.9),
    "motes": _Specks(22, (255, 240, 205), (0.012, 0.012), (0.015, 0.01), 170, sway=0.03, twinkle=0.15),
    "drips": _Specks(5, (190, 220, 235), (0.007, 0.035), (0, 0.8), 190),
    "dust": _Specks(30, (225, 195, 145), (0.04, 0.008), (0.5, 0.02), 120, sway=0.02),
    "stars": _Specks(18, (235, 240, 255), (0.012, 0.012), (0, 0), 220, twinkle=0.2),
    "mist": _Specks(5, (200, 208, 218), (1.5, 0.3), (0.04, 0), 38, sway=0.02),
}


@cache
def _seeds(kind: str) -> list[tuple[float, float, float]]:
    rng = Random(kind)
    return [(rng.random(), rng.random(), rng.uniform(0.6, 1.3)) for _ in range(_KINDS[kind].count)]


@lru_cache(maxsize=32)
def _sprite(kind: str, height: int) -> Surface:
    specks, blob = _KINDS[kind], Surface((16, 16), pygame.SRCALPHA)
    for x in range(16):
        for y in range(16):
            blob.set_at(
                (x, y),
                (*specks.ink, int(255 * min(1, 2 * max(0, 1 - math.hypot(x - 7.5, y - 7.5) / 8) ** 1.5))),
            )
    return pygame.transform.smoothscale(blob, [max(2, round(side * height)) for side in specks.size])


def draw(surface: Surface, area: Rect, kinds: Iterable[str], seconds: float, strength: float) -> None:
    """Specks fade towards the foot, as the painting does."""
    for kind in kinds:
        specks, sprite, unit = _KINDS[kind], _sprite(kind, area.height), area.height
        for across, down, pace in _seeds(kind):
            phase = seconds * pace + across * 40
            x = (across * area.width + unit * (specks.drift[0] * phase + specks.sway * math.sin(phase))) % (
                area.width + sprite.width
            )
            depth = (down + specks.drift[1] * phase) % 1
            glint = max(0, math.sin(phase * math.tau * specks.twinkle)) if specks.twinkle else 1
            sprite.set_alpha(int(specks.alpha * strength * glint * min(1, 3 * (1 - depth))))
            surface.blit(
                sprite, (area.x + x - sprite.width, area.y + depth * 0.75 * unit - sprite.height / 2)
            )
