"""The painting of the place, with the people in it, its name and its breadcrumb."""

from functools import lru_cache

import numpy as np
import pygame

from endless_gm.schema.view import Scene, View
from endless_gm.ui.art import motion
from endless_gm.ui.gallery import Setting
from endless_gm.ui.style import Style, colour

_PAINT_STEP = 64  # sizes are rounded up to this, so that dragging the window's edge seldom repaints


@lru_cache(maxsize=4)
def _veiled(
    painting: pygame.Surface, size: tuple[int, int], page: tuple[int, ...], dark: bool, fallen: bool
) -> pygame.Surface:
    picture = painting.subsurface((painting.width - size[0]) // 2, 0, *size).copy()
    if fallen:
        picture = pygame.transform.grayscale(picture)
        picture.fill((235, 130, 120), special_flags=pygame.BLEND_RGB_MULT)
    if dark:
        picture.fill((34, 34, 44), special_flags=pygame.BLEND_RGB_MULT)
    veil = pygame.Surface(size, pygame.SRCALPHA)
    veil.fill(page)
    # It begins higher at the left, where the title is, and lower at the right, where the people stand.
    start = np.interp(np.linspace(0, 1, size[0]), (0.3, 0.6), (0.48, 0.7))[:, None]
    depth = ((np.linspace(0, 1, size[1]) - start) / (0.98 - start)).clip(0, 1)
    pygame.surfarray.pixels_alpha(veil)[:] = (255 * depth * depth * (3 - 2 * depth)).astype(np.uint8)
    picture.blit(veil)
    return picture


def veiled(
    painting: pygame.Surface, size: tuple[int, int], *, dark: bool = False, fallen: bool = False
) -> pygame.Surface:
    """Fading into the page."""
    return _veiled(painting, size, tuple(colour("page")), dark, fallen)


def painting_size(size: tuple[int, int]) -> tuple[int, int]:
    return -(-size[0] // _PAINT_STEP) * _PAINT_STEP, -(-size[1] * 4 // _PAINT_STEP) * _PAINT_STEP // 4


def moving(scene: Scene, style: Style) -> list[str]:
    recipe, weather = (
        style.gallery.recipe(Setting.of(scene)),
        style.gallery.art.paintings.weathers.get(scene.weather),
    )
    falling = (
        {"rain": weather.streaks, "snow": weather.flakes, "mist": weather.haze > 0.4}
        if weather and not recipe.gloom
        else {}
    )
    burning = ["embers"] * (scene.fortune == "burnt")
    return (
        []
        if scene.dark
        else list(
            dict.fromkeys((*recipe.motion, *burning, *(kind for kind, holds in falling.items() if holds)))
        )
    )


def draw(surface: pygame.Surface, area: pygame.Rect, view: View, style: Style) -> None:
    scene = view.scene
    painting = style.gallery.scene(
        Setting.of(scene), painting_size(area.size), () if view.board else scene.people
    )
    surface.blit(veiled(painting, area.size, dark=scene.dark, fallen=not view.sheet.person.hp), area)


def stir(
    surface: pygame.Surface, area: pygame.Rect, scene: Scene, style: Style, seconds: float, strength: float
) -> None:
    surface.set_clip(area)
    motion.draw(surface, area, moving(scene, style), seconds, strength)
    surface.set_clip(None)


def title(surface: pygame.Surface, area: pygame.Rect, left: int, scene: Scene, style: Style) -> None:
    large, small = style.font("serif_bold", 34), style.font("sans", 15)
    room = area.right - left - style.px(20)
    y = area.bottom - small.height - large.height + style.px(2)
    for dx, dy in ((-1, -1), (1, -1), (-1, 1), (1, 2)):
        large.draw(surface, large.clipped(scene.name, room), colour("page"), left + dx, y + dy)
    large.draw(surface, large.clipped(scene.name, room), colour("text"), left, y)
    parts = [
        "  ›  ".join(scene.within),
        f"Day {scene.day}, {scene.part_of_day}",
        ", ".join(filter(None, [scene.season, "" if scene.indoors else scene.weather])).replace("_", " "),
        scene.occasion,
    ]
    crumbs = small.clipped("   ·   ".join(filter(None, parts)), room)
    ink = colour("quiet").lerp(colour("text"), 0.5)
    small.draw(surface, crumbs, ink, left + style.px(2), area.bottom - small.height - style.px(2))
