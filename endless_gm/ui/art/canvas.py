"""What is painted on, and the brush that fills one outline.

A canvas has two sheets: `paint` is later multiplied by the light, and `shine` is added as it is. Sky,
flame and haze go on `shine`, so a shape must cover both sheets to hide what is behind it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

import pygame
from pygame import Rect, Surface, Vector2, Vector3

from endless_gm.schema.art import Layer, Sketchbook
from endless_gm.ui.art.daylight import Daylight, colour, rgb
from endless_gm.ui.art.outlines import Outline, Point
from endless_gm.ui.art.textures import TEXTURES

STAGE_WIDTH, STAGE_HEIGHT = 400, 100
_BLEED = 4  # Keeps the ends of full-width layers out of sight.
_MOST_STROKES = 30_000
_FLAT = Layer(kind="shape")


def stage_unit(size: tuple[int, int]) -> float:
    """In pixels. The stage covers the picture: a narrow one loses the sides, and a very wide one the bottom."""
    return max(size[1] / STAGE_HEIGHT, size[0] / (STAGE_WIDTH - _BLEED))


@dataclass(frozen=True)
class Lamp:
    at: Vector2  # Pixels, as is the reach.
    reach: float
    ink: Vector3
    pane: Vector2 | None = None  # The lamp gives no light if this pixel has been painted over.


@dataclass
class Canvas:
    book: Sketchbook
    day: Daylight
    paint: Surface
    shine: Surface
    lamps: list[Lamp] = field(default_factory=list)
    strokes: int = 0

    def spend(self, strokes: int) -> None:
        """A recipe comes from a module, and must not be able to hang the window."""
        self.strokes += strokes
        if self.strokes > _MOST_STROKES:
            raise ValueError(f"it draws more than {_MOST_STROKES:,} shapes")

    def brush(self, seed: str) -> "Brush":
        unit = stage_unit(self.paint.size)
        inks = {name: colour(code) for name, code in self.book.inks.items()}
        origin = Vector2(self.paint.width / 2, 0)
        return Brush(self, Random(seed), inks, origin, Vector2(unit, 0), Vector2(0, unit))


def gradient(stops: Sequence[Sequence[int]], size: tuple[int, int], across: bool = False) -> Surface:
    strip = Surface((len(stops), 1) if across else (1, len(stops)), pygame.SRCALPHA)
    for index, stop in enumerate(stops):
        strip.set_at((index, 0) if across else (0, index), stop)
    strip = pygame.transform.smoothscale(strip, (size[0], 1) if across else (1, size[1]))
    return pygame.transform.scale(strip, size)


def _stencil(points: Sequence[Vector2], area: Rect, blur: float) -> Surface:
    shrink = max(1, blur / 3)
    sheet = Surface((int(area.width / shrink) + 1, int(area.height / shrink) + 1), pygame.SRCALPHA)
    sheet.fill((255, 255, 255, 0))
    pygame.draw.polygon(sheet, "white", [(point - area.topleft) / shrink for point in points])
    if not blur:
        return sheet
    return pygame.transform.smoothscale(pygame.transform.box_blur(sheet, 2), area.size)


@dataclass(frozen=True)
class Brush:
    canvas: Canvas
    rng: Random
    inks: Mapping[str, Vector3]
    origin: Vector2
    right: Vector2  # One unit of the recipe in pixels, as is `down`.
    down: Vector2
    haze: float = 0

    @property
    def unit(self) -> float:
        return self.down.length()

    def pixel(self, point: Point) -> Vector2:
        return self.origin + self.right * point[0] + self.down * point[1]

    def ink(self, text: str) -> Vector3:
        """Reads "name", "#rrggbb", a shade "name*0.7", or a seeded choice "this|that"."""
        name, _, shade = (self.rng.choice(text.split("|")) if "|" in text else text).partition("*")
        return (colour(name) if name[0] == "#" else self.inks[name]) * float(shade or 1)

    def fill(self, outline: Outline, *inks: Vector3, style: Layer = _FLAT, shines: bool = False) -> None:
        origin, right, down = self.origin, self.right, self.down
        canvas, points = self.canvas, [origin + right * x + down * y for x, y in outline]
        front, back = (canvas.shine, canvas.paint) if shines else (canvas.paint, canvas.shine)
        stops = [rgb(ink if shines else ink * (1 - self.haze)) for ink in inks]
        opaque = style.alpha == (1,) and not style.soft and style.texture != "mesh"
        if opaque:
            pygame.draw.polygon(back, "black" if shines else rgb(canvas.day.air * self.haze), points)
        if opaque and len(stops) == 1 and not style.texture:
            pygame.draw.polygon(front, stops[0], points)
        else:
            self._patch(front, points, stops, style)

    def _patch(
        self, sheet: Surface, points: list[Vector2], stops: list[tuple[int, int, int]], style: Layer
    ) -> None:
        # A texture rolls as often as its area asks, which must not disturb the shapes that follow.
        rng = Random(self.rng.random()) if style.texture else self.rng
        xs, ys, blur = [p.x for p in points], [p.y for p in points], style.soft * self.unit
        whole = Rect(min(xs), min(ys), max(xs) - min(xs) + 2, max(ys) - min(ys) + 2)
        area = whole.inflate(blur * 3, blur * 3).clip(sheet.get_rect())
        if not area:
            return
        alphas = [int(255 * alpha) for alpha in style.alpha]
        count = max(len(stops), len(alphas))
        shades = [(*stops[min(i, len(stops) - 1)], alphas[min(i, len(alphas) - 1)]) for i in range(count)]
        patch = gradient(shades, area.size, style.across)
        if style.texture:
            pattern = Surface(area.size, pygame.SRCALPHA)
            cell = max(3, style.grain[0] * self.unit), max(3, style.grain[1] * self.unit)
            TEXTURES[style.texture](pattern, cell, style.bite, rng)
            patch.blit(pattern, special_flags=pygame.BLEND_RGBA_MULT)
        patch.blit(_stencil(points, area, blur), special_flags=pygame.BLEND_RGBA_MULT)
        sheet.blit(patch, area)
