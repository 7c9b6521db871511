"""Figures with nothing behind them."""

from collections.abc import Sequence

import numpy as np
import pygame
from pygame import Surface

from endless_gm.schema.art import Layer, Sketchbook
from endless_gm.ui.art.canvas import Canvas
from endless_gm.ui.art.daylight import DAY, daylight
from endless_gm.ui.art.layers import draw
from endless_gm.ui.art.recipes import recipes


def cut_out(book: Sketchbook, layers: Sequence[Layer], seed: str, size: tuple[int, int]) -> Surface:
    """They are drawn on black and on white, and the difference is the alpha."""
    large, sheets = (size[0] * 4, size[1] * 4), []
    for ground in ("black", "white"):
        canvas = Canvas(
            book,
            daylight(recipes().paintings, DAY // 2, "clear"),
            Surface(large, depth=32),
            Surface(large, depth=32),
        )
        canvas.paint.fill(ground)
        for layer in layers:
            draw(canvas.brush(seed), layer)
        canvas.paint.blit(canvas.shine, special_flags=pygame.BLEND_RGB_ADD)
        sheets.append(
            pygame.surfarray.array3d(pygame.transform.smoothscale(canvas.paint, size)).astype(np.float32)
        )
    alpha = (255 - (sheets[1] - sheets[0]).max(axis=2)).clip(0, 255)
    result = Surface(size, pygame.SRCALPHA)
    pygame.surfarray.pixels3d(result)[:] = (
        (sheets[0] * 255 / np.maximum(alpha, 1)[..., None]).clip(0, 255).astype(np.uint8)
    )
    pygame.surfarray.pixels_alpha(result)[:] = alpha.astype(np.uint8)
    return result
