"""Surface patterns. Each is a pale sheet that is multiplied into a shape's colour."""

from collections.abc import Callable
from random import Random

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from endless_gm.schema.art import Texture

Field = NDArray[np.floating]
Cell = tuple[float, float]  # Pixels.


def noise(rng: Random, size: tuple[int, int], cells: tuple[float, float], octaves: int = 3) -> Field:
    """Smooth values from 0 to 1, indexed [x, y], with about `cells` bumps along each side."""
    total = np.zeros(size, np.float32)
    for octave in range(octaves):
        xs, ys = (np.linspace(0, cells[i] * 2**octave, size[i], dtype=np.float32) for i in (0, 1))
        shape = int(xs[-1]) + 2, int(ys[-1]) + 2
        grid = np.frombuffer(rng.randbytes(shape[0] * shape[1]), np.uint8).reshape(shape) / np.float32(255)
        for steps in (xs, ys):
            index, part = steps.astype(int), (steps % 1)[:, None]
            grid = (grid[index] + (grid[index + 1] - grid[index]) * (part * part * (3 - 2 * part))).T
        total += grid * 0.55**octave
    return total / sum(0.55**octave for octave in range(octaves))


def picture(values: Field) -> Surface:
    sheet = Surface(values.shape[:2], depth=32)
    pygame.surfarray.pixels3d(sheet)[:] = values.clip(0, 255).astype(np.uint8)
    return sheet


def _tone(rng: Random, least: float, most: float) -> tuple[int, int, int]:
    """A slightly warm or cool grey, darkened by a share between `least` and `most`."""
    value = 247 * max(0, 1 - least - (most - least) * rng.random())
    warmth = value * (rng.random() - 0.5) * 0.06
    return int(value + warmth), int(value), int(value - warmth)


def _courses(sheet: Surface, cell: Cell, bite: float, rng: Random, growth: float, rounding: float) -> None:
    sheet.fill(_tone(rng, bite * 1.4, bite * 1.4))
    (width, height), y = cell, 0.0
    while y < sheet.height:
        x, gap = -rng.random() * width, max(1, min(width, height) * 0.11)
        corner = int(min(width, height) * rounding)
        while x < sheet.width:
            length = width * rng.uniform(0.7, 1.35)
            block = x, y, length - gap, height - gap
            pygame.draw.rect(sheet, _tone(rng, 0, bite * 0.8), block, border_radius=corner)
            x += length
        y += height
        width, height = width * growth, height * growth


def _blocks(sheet: Surface, cell: Cell, bite: float, rng: Random) -> None:
    _courses(sheet, cell, bite, rng, growth=1, rounding=0.2)


def _paving(sheet: Surface, cell: Cell, bite: float, rng: Random) -> None:
    _courses(sheet, cell, bite, rng, growth=1.14, rounding=0.5)


def _boards(sheet: Surface, cell: Cell, bite: float, rng: Random) -> None:
    middle, reach = sheet.width / 2, int(sheet.width / cell[0] / 2) + 1
    spread = 1 + sheet.height / cell[1]
    for i in range(-reach, reach):
        left, right = i * cell[0], (i + 1) * cell[0]
        board = [(middle + left, 0), (middle + right, 0)]
        board += [(middle + right * spread, sheet.height), (middle + left * spread, sheet.height)]
        pygame.draw.polygon(sheet, _tone(rng, 0, bite), board)
        pygame.draw.line(sheet, _tone(rng, bite * 1.8, bite * 1.8), board[0], board[3], 3)


def _facets(sheet: Surface, cell: Cell, bite: float, rng: Random) -> None:
    sheet.fill(_tone(rng, bite, bite))
    columns, rows = int(sheet.width / cell[0]) + 2, int(sheet.height / cell[1] * 1.5) + 2
    for row in range(-1, rows):
        for column in rng.sample(range(columns), columns):
            x, y = (column + rng.uniform(-0.6, 0.6)) * cell[0], (row + rng.uniform(-1, 1)) * cell[1] / 1.5
            w, h = cell[0] * rng.uniform(0.35, 1.1), cell[1] * rng.uniform(0.8, 1.7)
            left, right = (x - w, y + w * rng.uniform(0.1, 0.6)), (x + w, y + w * rng.uniform(0, 0.5))
            brow = x + w * rng.uniform(-0.3, 0.5), y + w * 0.6
            foot, dull = (x + w * rng.uniform(-0.4, 0.6), y + h * 1.3), rng.uniform(0, bite * 0.6)
            for depth, face in (
                (0.45, [left, brow, foot, (x - w * 1.1, y + h)]),
                (1.15, [brow, right, (x + w * 1.15, y + h), foot]),
                (0.0, [left, (x - w * 0.2, y), right, brow]),
            ):
                pygame.draw.polygon(sheet, _tone(rng, dull + bite * depth, dull + bite * depth), face)


def _mottle(sheet: Surface, cell: Cell, bite: float, rng: Random) -> None:
    cells = sheet.width / cell[0], sheet.height / cell[1]
    field = noise(rng, (int(cells[0] * 6) + 2, int(cells[1] * 6) + 2), cells)
    shadow = ((field - 0.35) * 2.6).clip(0, 1)[..., None] * np.array([1.1, 1, 0.85], np.float32)
    sheet.blit(pygame.transform.smoothscale(picture(255 * (1 - bite * shadow)), sheet.size))


def _mesh(sheet: Surface, cell: Cell, bite: float, rng: Random) -> None:
    sheet.fill((255, 255, 255, int(255 * bite)))
    lean = sheet.height * cell[0] / cell[1]
    for x in np.arange(-lean, sheet.width + lean, cell[0]).tolist():
        for end in (x - lean, x + lean):
            pygame.draw.line(sheet, _tone(rng, 0, 0.2), (x, 0), (end, sheet.height), int(cell[0] / 8) + 1)


TEXTURES: dict[Texture, Callable[[Surface, Cell, float, Random], None]] = {
    "blocks": _blocks,
    "paving": _paving,
    "boards": _boards,
    "facets": _facets,
    "mottle": _mottle,
    "mesh": _mesh,
}
