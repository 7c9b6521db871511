"""The painting of the place, with its name and breadcrumb."""

from functools import lru_cache

import numpy as np
import pygame

from endless_gm.schema.view import Scene
from endless_gm.ui.art.painting import paint_scene
from endless_gm.ui.art.recipes import recipes
from endless_gm.ui.style import Style, colour

_LIGHT_MINUTES = 30  # how often the light is painted afresh
_PAINT_STEP = 64  # sizes are rounded up to this, so that dragging the window's edge seldom repaints


@lru_cache(maxsize=8)
def _painting(recipe: str, seed: str, minute: int, weather: str, size: tuple[int, int]) -> pygame.Surface:
    return paint_scene(recipes().paintings, recipe, seed, minute, weather, size)


@lru_cache(maxsize=4)
def _veil(size: tuple[int, int], dark: bool) -> pygame.Surface:
    veil = pygame.Surface(size, pygame.SRCALPHA)
    veil.fill(colour("page"))
    depth = np.clip((np.linspace(0, 1, size[1]) - 0.5) / 0.48, 0, 1)
    pygame.surfarray.pixels_alpha(veil)[:] = np.maximum(
        255 * depth * depth * (3 - 2 * depth), 225 * dark
    ).astype(np.uint8)
    return veil


def draw(
    surface: pygame.Surface, area: pygame.Rect, left: int, scene: Scene, style: Style, *, titled: bool
) -> None:
    width = -(-area.width // _PAINT_STEP) * _PAINT_STEP
    height = -(-area.height * 4 // _PAINT_STEP) * _PAINT_STEP // 4
    minute = scene.minute % 1440 // _LIGHT_MINUTES * _LIGHT_MINUTES
    painting = _painting(scene.painting, scene.id, minute, scene.weather, (width, height))
    surface.blit(painting, area, ((width - area.width) // 2, 0, *area.size))
    surface.blit(_veil(area.size, scene.dark), area)
    if not titled:
        return
    title, small = style.font("serif_bold", 34), style.font("sans", 15)
    room = area.right - left - style.px(20)
    y = area.bottom - small.height - title.height + style.px(2)
    title.draw(surface, title.clipped(scene.name, room), colour("page"), left + 1, y + 2)
    title.draw(surface, title.clipped(scene.name, room), colour("text"), left, y)
    parts = [
        "  ›  ".join(scene.within),
        f"Day {scene.day}, {scene.part_of_day}",
        ", ".join(filter(None, [scene.season, "" if scene.indoors else scene.weather])),
        scene.occasion,
    ]
    crumbs = small.clipped("   ·   ".join(filter(None, parts)), room)
    small.draw(
        surface,
        crumbs,
        colour("quiet").lerp(colour("text"), 0.5),
        left + style.px(2),
        area.bottom - small.height - style.px(2),
    )
