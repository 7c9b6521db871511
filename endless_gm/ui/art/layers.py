"""Places each layer of a recipe and hands it to the painter of its kind."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from pygame import Vector2

from endless_gm.schema.art import Kind, Layer
from endless_gm.ui.art import nature, outlines
from endless_gm.ui.art.canvas import Brush, Lamp
from endless_gm.ui.art.daylight import tinted
from endless_gm.ui.art.outlines import Outline


def draw(brush: Brush, layer: Layer) -> None:
    brush.canvas.spend(layer.repeat[0] * layer.count)
    for index in range(layer.repeat[0]):
        for side in (1, -1) if layer.mirror else (1,):
            _PAINTERS[layer.kind](_placed(brush, layer, index, side), layer)


def _placed(brush: Brush, layer: Layer, index: int, side: int) -> Brush:
    # Each copy has its own dice, so that one which rolls more at night does not move its neighbours.
    rng = Random(brush.rng.random())
    dx, dy, growth = (rng.uniform(-most, most) for most in layer.jitter)
    x, y = layer.at[0] + layer.repeat[1] * index + dx, layer.at[1] + layer.repeat[2] * index + dy
    scale = layer.scale * (1 + growth)
    right, down = Vector2(scale * layer.stretch, 0).rotate(layer.turn), Vector2(0, scale).rotate(layer.turn)
    haze = layer.haze + (1 - layer.haze) * min(layer.haze * 2, 1) * brush.canvas.day.weather.haze
    placed = Brush(
        brush.canvas,
        rng,
        brush.inks,
        origin=brush.pixel((x * side, y)),
        right=brush.right * right.x * side + brush.down * right.y,
        down=brush.right * down.x * side + brush.down * down.y,
        haze=max(brush.haze, haze),
    )
    if not layer.inks:
        return placed
    return replace(placed, inks={**brush.inks, **{name: placed.ink(ink) for name, ink in layer.inks.items()}})


def _use(brush: Brush, layer: Layer) -> None:
    for part in brush.canvas.book.figures[brush.rng.choice(layer.text.split("|"))]:
        draw(brush, part)


def _solid(brush: Brush, layer: Layer, outline: Outline) -> None:
    day, inks = brush.canvas.day, [brush.ink(ink) for ink in layer.ink]
    if layer.rough:
        outline = outlines.roughened(outline, layer.rough, brush.rng)
    if layer.lit == "sky":
        inks = [tinted(ink, day.glass) for ink in inks]
    if layer.lit == "night" and brush.rng.uniform(0.15, 1.15) > day.dark * layer.power:
        brush.fill(outline, brush.ink("unlit"))
        return
    if layer.lit == "night":
        first, opposite = brush.pixel(outline[0]), brush.pixel(outline[len(outline) // 2])
        reach = first.distance_to(opposite) * 1.3 + brush.unit * 2
        pane = first.lerp(opposite, 0.25)  # Off centre, where no glazing bar crosses.
        brush.canvas.lamps.append(Lamp((first + opposite) / 2, reach, brush.ink("flame") * 0.6, pane))
    brush.fill(outline, *inks, style=layer, shines=layer.lit is not None)


def _shape(brush: Brush, layer: Layer) -> None:
    for text in layer.text.split("/"):
        _solid(brush, layer, outlines.path(text))


def _line(brush: Brush, layer: Layer) -> None:
    paths = [outlines.oval(*layer.numbers)] if layer.numbers else map(outlines.path, layer.text.split("/"))
    for points in paths:
        _solid(brush, layer, outlines.stroke(points, layer.width))


def _spokes(brush: Brush, layer: Layer) -> None:
    inner, outer, first, last = layer.numbers
    for index in range(layer.count):
        ray = Vector2(1, 0).rotate(first + (last - first) * (index + 0.5) / layer.count)
        _solid(brush, layer, outlines.stroke([ray * inner, ray * outer], layer.width))


def _glow(brush: Brush, layer: Layer) -> None:
    x, y, reach = layer.numbers
    day, ink = brush.canvas.day, brush.ink(layer.ink[0]) * layer.power
    if layer.lit == "sky":
        ink = tinted(ink, day.glass)
    if layer.lit == "night":
        ink *= day.dark
    brush.canvas.lamps.append(Lamp(brush.pixel((x, y)), reach * brush.unit, ink))


_PAINTERS: dict[Kind, Callable[[Brush, Layer], None]] = {
    "use": _use,
    "box": lambda brush, layer: _solid(brush, layer, outlines.box(*layer.numbers)),
    "oval": lambda brush, layer: _solid(brush, layer, outlines.oval(*layer.numbers)),
    "arch": lambda brush, layer: _solid(brush, layer, outlines.arch(*layer.numbers)),
    "shape": _shape,
    "line": _line,
    "spokes": _spokes,
    "glow": _glow,
    "sky": nature.sky,
    "ridge": nature.ridge,
    "trees": nature.trees,
    "foliage": nature.foliage,
    "water": nature.water,
    "mist": nature.mist,
    "fire": nature.fire,
}
