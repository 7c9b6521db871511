"""The picture of a place: its recipe drawn, then lit by the hour, the weather and its own lamps."""

from dataclasses import replace
from random import Random

import numpy as np
import pygame
from pygame import Surface, Vector2, Vector3
from pygame.transform import smoothscale

from endless_gm.schema.art import Layer, Paintings, Scene
from endless_gm.ui.art.canvas import Canvas
from endless_gm.ui.art.daylight import Daylight, colour, daylight, rgb
from endless_gm.ui.art.layers import draw
from endless_gm.ui.art.recipes import scene_name
from endless_gm.ui.art.textures import noise, picture

_LIGHT_ROWS = 80  # Light changes slowly across a picture, so it is worked out small and enlarged.
_HALO = 0.24  # The share of a lamp's light that the air around it gives back.


def paint_scene(
    book: Paintings,
    recipe: str,
    seed: str,
    minute: int,
    weather: str,
    size: tuple[int, int],
    season: str = "",
    fortune: str = "",
) -> Surface:
    scene = book.scenes[scene_name(book, recipe, ())]
    day = daylight(book, minute, weather)
    oversample = 2 if size[1] <= 500 else 1.5
    large = int(size[0] * oversample), int(size[1] * oversample)
    canvas = Canvas(book, day, Surface(large, depth=32), Surface(large, depth=32))
    brush = canvas.brush(seed)
    if scene.gloom is None:
        weathered = {
            name: brush.ink(ink) for name, ink in (book.seasons.get(season, {}) | day.weather.inks).items()
        }
        brush = replace(brush, inks={**brush.inks, **weathered})
    for layer in scene.layers:
        draw(brush, layer)
    if f"fortune_{fortune}" in book.figures:
        draw(brush, Layer(kind="use", text=f"fortune_{fortune}"))
    if scene.gloom is None and day.weather.haze:
        draw(brush, Layer(kind="mist", numbers=(0, 58, 260, 34), alpha=(day.weather.haze,)))
    light, halo = _light(canvas, scene, Random(seed))
    result = smoothscale(canvas.paint, size)
    result.blit(smoothscale(light, size), special_flags=pygame.BLEND_RGB_MULT)
    for addition in (result.copy(), smoothscale(canvas.shine, size), smoothscale(halo, size)):
        result.blit(addition, special_flags=pygame.BLEND_RGB_ADD)
    if scene.gloom is None:
        _rain(result, day, Random(seed))
        _snow(result, day, Random(seed))
    return result


def _light(canvas: Canvas, scene: Scene, rng: Random) -> tuple[Surface, Surface]:
    """The light is at half strength, so that doubling the product can brighten paint as well as dim it."""
    day, step = canvas.day, canvas.paint.height / _LIGHT_ROWS
    size = max(1, round(canvas.paint.width / step)), _LIGHT_ROWS
    x, y = np.linspace(-1, 1, size[0])[:, None, None], np.linspace(0, 1, size[1])[None, :, None]
    gloom = colour(scene.gloom) if scene.gloom else Vector3()
    sunlit = (1.25 - y * 0.5) * (0.3 + 1.3 * noise(rng, size, (5, 3))[..., None])
    light = np.array(gloom + day.ambient * scene.daylight) + sunlit * np.array(day.sun * scene.daylight)
    light *= 1 - 0.3 * x**2
    halo = np.zeros_like(light)
    for lamp in canvas.lamps:
        if lamp.pane is not None and not _shines(canvas, lamp.pane):
            continue
        at, reach = lamp.at / step, max(lamp.reach / step, 1)
        xs, ys = (np.flatnonzero(abs(np.arange(size[i]) + 1 - at[i]) < reach) for i in (0, 1))
        near = 1 - np.hypot(xs[:, None] + 1 - at.x, ys + 1 - at.y).clip(0, reach)[..., None] / reach
        light[np.ix_(xs, ys)] += near**1.6 * np.array(lamp.ink)
        halo[np.ix_(xs, ys)] += near**4 * np.array(lamp.ink * _HALO)
    light *= 0.9 + 0.2 * noise(rng, size, (30, 12))[..., None]
    return picture(light / 2), picture(halo)


def _shines(canvas: Canvas, pixel: Vector2) -> bool:
    return canvas.shine.get_rect().collidepoint(pixel) and canvas.shine.get_at(pixel).r > 140


def _rain(sheet: Surface, day: Daylight, rng: Random) -> None:
    ink = rgb(day.sky[2] + Vector3(50))
    for _ in range(day.weather.streaks):
        x, y = rng.randrange(sheet.width), rng.randrange(sheet.height)
        nearness = rng.uniform(0.3, 1)
        length = sheet.height * 0.08 * nearness * (1 + day.weather.wind)
        lean = length * (0.12 + day.weather.wind * 0.2)
        drop = sheet.get_at((x, y)).lerp(ink, 0.4 * nearness)
        pygame.draw.aaline(sheet, drop, (x + lean, y - length / 2), (x - lean, y + length / 2))


def _snow(sheet: Surface, day: Daylight, rng: Random) -> None:
    flake = Surface((16, 16), pygame.SRCALPHA)
    ink = rgb(day.sky[2] + Vector3(70))
    flake.fill((*ink, 0))
    pygame.draw.circle(flake, ink, (8, 8), 6)
    for _ in range(day.weather.flakes):
        nearness = rng.random() ** 4
        width = max(1, round(sheet.height * (0.008 + 0.016 * nearness)))
        spot = rng.random() * sheet.width, rng.random() * sheet.height
        sheet.blit(smoothscale(flake, (width, width)), spot)
