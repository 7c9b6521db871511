"""Layers whose form is grown from the seed, not drawn in the recipe."""

import math

import numpy as np
import pygame
from pygame import Rect, Surface, Vector3

from endless_gm.schema.art import Layer
from endless_gm.ui.art.canvas import STAGE_HEIGHT, STAGE_WIDTH, Brush
from endless_gm.ui.art.daylight import rgb, tinted
from endless_gm.ui.art.outlines import box, oval, path
from endless_gm.ui.art.textures import noise, picture

_EDGE = STAGE_WIDTH // 2
_PLAIN_TREES = 25  # Below this height, lit boughs are too small to be worth their time.


def _area(brush: Brush, x: float, y: float, width: float, height: float) -> Rect:
    area = Rect(brush.pixel((x, y)), (width * brush.right.x, height * brush.unit))
    area.normalize()
    return area


def sky(brush: Brush, layer: Layer) -> None:
    day, rng, (horizon, moon_x, moon_y) = brush.canvas.day, brush.rng, layer.numbers
    size, depth = (480, 120), horizon + 20
    x = np.linspace(-_EDGE, _EDGE, size[0], dtype=np.float32)[:, None]
    y = np.linspace(0, depth, size[1], dtype=np.float32)
    bands = [np.interp(y, [0, horizon * 0.38, horizon * 0.8], [ink[i] for ink in day.sky]) for i in range(3)]
    near_sun = np.exp(-np.hypot((x - day.sun_at[0]) / 65, (y - day.sun_at[1] * horizon) / 26))[..., None]
    values = np.stack(bands, -1).astype(np.float32) + near_sun * np.array(day.sun, np.float32) * 0.9
    density = noise(rng, size, (7, 8), 5)
    cover = ((density - 1 + day.weather.cloud) * 7).clip(0, 0.85)[..., None]
    underside = (0.5 + (density - np.roll(density, (2, -3), (0, 1))) * 4).clip(0, 1)[..., None]
    shadow = day.sky[1].lerp(day.sky[0], 0.3) * 0.8 + day.ambient * 0.16
    light = day.sky[2] * 0.85 + day.sun * 0.35
    cloud = np.array(shadow, np.float32) + underside * np.array(light - shadow, np.float32)
    area = _area(brush, -_EDGE, 0, STAGE_WIDTH, depth)
    sheet = pygame.transform.smoothscale(picture(values + (cloud - values) * cover), area.size)
    night = max(0, day.dark * 2 - 1) * max(0, 1 - day.weather.grey * 1.6)
    for _ in range(260 if night else 0):
        i, j, glint = rng.randrange(size[0]), int(rng.random() ** 1.5 * 70), rng.uniform(0.2, 1)
        spot = int(i / size[0] * sheet.width), int(j / size[1] * sheet.height)
        star = sheet.get_at(spot).lerp(rgb(brush.ink("star")), night * glint * (1 - float(cover[i, j, 0])))
        pygame.draw.circle(sheet, star, spot, max(1, brush.unit * 0.34 * glint))
    brush.canvas.shine.blit(sheet, area)
    if night > 0.3:
        crescent = path("1,-4 ~-4,-4 ~-4.4,3.6 ~1.6,4.6 3.6,2 ~0.6,3.2 ~-2.2,-1")
        moon = day.sky[0].lerp(brush.ink("star"), night)
        brush.fill([(moon_x + p[0], moon_y + p[1]) for p in crescent], moon, shines=True)


def ridge(brush: Brush, layer: Layer) -> None:
    base, height, peaks = layer.numbers
    rng, ink = brush.rng, brush.ink(layer.ink[0])
    folds = 1 - abs(noise(rng, (161, 1), (peaks, 1), 2)[:, 0] * 2 - 1)
    folds = (folds - folds.min()) / np.ptp(folds) + noise(rng, (161, 1), (40, 1), 2)[:, 0] * 0.16
    crest = [(i * 2.5 - _EDGE, base - height * fold) for i, fold in enumerate(folds.tolist())]
    brush.fill([*crest, (_EDGE, base + 30), (-_EDGE, base + 30)], ink)
    for i in range(4, len(crest) - 4):
        if folds[i] == folds[i - 4 : i + 5].max():
            (x, y), end = crest[i], i + int(folds[i : i + 16].argmin())
            drop = (base + 6 - y) / 6
            spur = [(x + rng.uniform(-2.5, 2.5) + k * 1.2, y + drop * k) for k in range(6, 0, -1)]
            brush.fill([*crest[i : end + 1], (crest[end][0] + 9, base + 6), *spur], ink * 0.6)


def trees(brush: Brush, layer: Layer) -> None:
    left, left_y, right, right_y, tallest = layer.numbers
    rng, tiers = brush.rng, min(13, 3 + int(tallest / 4))
    for index in rng.sample(range(layer.count), layer.count):
        along = (index + rng.random()) / layer.count
        x, y = left + (right - left) * along, left_y + (right_y - left_y) * along
        height, ink = tallest * rng.uniform(0.62, 1), brush.ink(layer.ink[0]) * rng.uniform(0.8, 1.15)
        sides: list[list[tuple[float, float]]] = [[(x, y - height)], [(x, y - height)]]
        for side, sign in zip(sides, (-1, 1), strict=True):
            for tier in range(1, tiers + 1):
                reach = sign * height * 0.22 * tier / tiers * rng.uniform(0.75, 1.2)
                level = y - height * (1 - 0.95 * (tier + rng.uniform(-0.2, 0.2)) / tiers)
                side += [(x + reach, level), (x + reach * 0.45, level - height * 0.012)]
        brush.fill(box(x - height * 0.016, y - height * 0.2, height * 0.032, height * 0.2), ink * 0.5)
        brush.fill(sides[0] + sides[1][::-1], ink * 0.8)
        if tallest < _PLAIN_TREES:
            continue
        for (tip_x, level), above in zip(sides[0][1::2], sides[0][::2], strict=False):
            brush.fill([above, (tip_x, level), (x - (tip_x - x) * 0.3, above[1] + height * 0.01)], ink * 1.3)


def foliage(brush: Brush, layer: Layer) -> None:
    x, y, across, down = layer.numbers
    rng, ink, leaf = brush.rng, brush.ink(layer.ink[0]), layer.width
    for index in range(layer.count):
        sunward, angle = index / layer.count, rng.uniform(0, math.tau)
        reach = math.sqrt(rng.random()) * (1 - sunward * 0.35)
        cx = x + across * (math.cos(angle) * reach - sunward * 0.2)
        cy = y + down * (math.sin(angle) * reach - sunward * 0.3)
        size = leaf * rng.uniform(0.7, 1.3) * (1.3 - sunward * 0.7)
        brush.fill(oval(cx, cy, size, size * 0.7), ink * (0.55 + sunward * 0.7))


def water(brush: Brush, layer: Layer) -> None:
    canvas, rng, (level,) = brush.canvas, brush.rng, layer.numbers
    ink, top, band = brush.ink(layer.ink[0]), int(brush.pixel((0, level)).y), max(1, int(brush.unit * 0.5))
    area = Rect(0, top, canvas.paint.width, canvas.paint.height).clip(canvas.paint.get_rect())
    sway = noise(rng, (100, 1), (45, 1), 2)[:, 0].tolist()
    for sheet, tint in ((canvas.paint, ink), (canvas.shine, Vector3())):
        for y in range(0, area.height, band):
            depth = y / brush.unit
            shift = (sway[int(depth * 2) % 100] - 0.5) * brush.unit * (3 + depth * 0.3)
            row = sheet.subsurface(0, max(0, top - band - int(y * 1.35)), area.width, band).copy()
            sheet.blits([(row, (0, top + y)), (row, (shift, top + y))])
        veil = Surface(area.size, pygame.SRCALPHA)
        veil.fill((*rgb(tint), int(255 * layer.alpha[0])))
        sheet.blit(veil, area)
    for _ in range(layer.count):
        depth = rng.random() ** 2 * (STAGE_HEIGHT - level)
        x, length = rng.uniform(-_EDGE, _EDGE), rng.uniform(2, 7) + depth * 0.3
        ripple = [(x - length, level + depth), (x, level + depth - 0.25), (x + length, level + depth)]
        brush.fill(ripple, brush.ink(layer.ink[-1]) * rng.uniform(0.7, 1))


def mist(brush: Brush, layer: Layer) -> None:
    """Takes the colour of the air, or is spray of its own colour where the recipe gives one."""
    x, y, across, down = layer.numbers
    day, size = brush.canvas.day, (96, 32)
    ink = day.air
    if "ink" in layer.model_fields_set:
        ink = tinted(brush.ink(layer.ink[0]), day.ambient + day.sun * 0.6)
    fade = 1 - np.linspace(-1, 1, size[0])[:, None] ** 2 - np.linspace(-1, 1, size[1]) ** 2
    density = fade.clip(0, 1) ** 2 * (0.2 + 1.6 * noise(brush.rng, size, (8, 3))) * layer.alpha[0]
    puff, area = Surface(size, pygame.SRCALPHA), _area(brush, x - across, y - down, across * 2, down * 2)
    puff.fill(rgb(ink))
    pygame.surfarray.pixels_alpha(puff)[:] = (density.clip(0, 1) * 255).astype(np.uint8)
    puff = pygame.transform.smoothscale(puff, area.size)
    brush.canvas.shine.blit(puff, area)
    puff.blit(Surface(area.size, depth=32), special_flags=pygame.BLEND_RGB_MULT)
    brush.canvas.paint.blit(puff, area)


def fire(brush: Brush, layer: Layer) -> None:
    x, y, across, tallest = layer.numbers
    rng = brush.rng
    for index, ink in enumerate(layer.ink):
        share = 1 - index / (len(layer.ink) + 0.6)
        for tongue in range(layer.count):
            offset = ((tongue + 0.5) / layer.count * 2 - 1) * share
            height = tallest * share * (1 - 0.6 * abs(offset)) * rng.uniform(0.65, 1.1)
            phase, girth = rng.uniform(0, math.tau), across / layer.count * 2.2 * share
            rise = np.linspace(0, 1, 9)
            spine = x + offset * across + np.sin(rise * 6 + phase) * rise * height * 0.09
            swell = girth * np.sin(np.pi * (0.04 + rise * 0.96) ** 0.55)
            left, right = (np.stack([spine + swell * side, y - height * rise], 1) for side in (-1, 1))
            brush.fill(left.tolist() + right[::-1].tolist(), brush.ink(ink), shines=True)
