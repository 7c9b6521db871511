"""Turns a recipe's numbers and path strings into lists of points."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from random import Random

from pygame import Vector2

Point = tuple[float, float] | Vector2
Outline = Sequence[Point]


@cache
def path(text: str) -> Outline:
    """Reads "x,y ~x,y x,y". The line bends towards a point marked ~ without touching it."""
    nodes = [(Vector2(*map(float, word.lstrip("~").split(","))), word[0] == "~") for word in text.split()]
    points = []
    for index, (point, bends) in enumerate(nodes):
        if not bends:
            points.append(point)
            continue
        sides = nodes[index - 1], nodes[(index + 1) % len(nodes)]
        start, end = ((other + point) / 2 if also_bends else other for other, also_bends in sides)
        points += [start.lerp(point, i / 8).lerp(point.lerp(end, i / 8), i / 8) for i in range(9)]
    return points


def box(x: float, y: float, width: float, height: float) -> Outline:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


@cache
def _circle(steps: int) -> list[Vector2]:
    return [Vector2(1, 0).rotate(-360 * i / steps) for i in range(steps + 1)]


def oval(x: float, y: float, across: float, down: float | None = None) -> Outline:
    down = across if down is None else down
    return [(x + point.x * across, y + point.y * down) for point in _circle(48 if across > 3 else 16)]


def arch(x: float, y: float, width: float, height: float) -> Outline:
    radius = width / 2
    rise = min(radius, height)
    crown = [(x + radius + point.x * radius, y + rise + point.y * rise) for point in _circle(40)[:21]]
    return [*crown, (x, y + height), (x + width, y + height)]


def stroke(points: Outline, width: float) -> Outline:
    line = [Vector2(points[0]), *(Vector2(b) for a, b in pairwise(points) if Vector2(a) != b)]
    normals = [(b - a).normalize().rotate(90) for a, b in pairwise(line)]
    joints = zip([normals[0], *normals], [*normals, normals[-1]], strict=True)
    mitres = [(a + b) * (width / 2 / max(1 + a.dot(b), 0.5)) for a, b in joints]
    edges = list(zip(line, mitres, strict=True))
    return [p + mitre for p, mitre in edges] + [p - mitre for p, mitre in reversed(edges)]


def roughened(points: Outline, amount: float, rng: Random) -> Outline:
    result = []
    for a, b in pairwise(map(Vector2, [*points, points[0]])):
        steps = max(1, int(a.distance_to(b) / (amount * 3)))
        for i in range(steps):
            result.append(a.lerp(b, i / steps) + Vector2(rng.uniform(-1, 1), rng.uniform(-1, 1)) * amount)
    return result
