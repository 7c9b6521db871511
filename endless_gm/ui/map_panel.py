"""The places that the hero knows, the ways between them, and who is about. Clicking a place goes there."""

from collections import Counter
from collections.abc import Sequence

import pygame

from endless_gm.schema.view import MapPlace, Walker
from endless_gm.ui.style import Style, Target, colour

Points = dict[str, pygame.Vector2]
_MOST_AT_A_PLACE = 5


def draw(
    surface: pygame.Surface,
    area: pygame.Rect,
    places: Sequence[MapPlace],
    walkers: Sequence[Walker],
    style: Style,
) -> list[Target]:
    style.box(surface, area, colour("well"), colour("well"), style.px(8))
    placed = sorted((one for one in places if one.at), key=lambda one: (not one.here, not one.town))
    if not placed:
        return []
    points = _fit(placed, area.inflate(-style.px(64), -style.px(44)).move(0, -style.px(4)))
    _links(surface, placed, points, style)
    taken = [pygame.Rect((0, 0), (style.px(12),) * 2).move_to(center=point) for point in points.values()]
    targets: list[Target] = []
    for one in placed:
        _mark(surface, one, points[one.id], style)
        spot = pygame.Rect((0, 0), (style.px(20),) * 2).move_to(center=points[one.id])
        label = _label(surface, area, one, points[one.id], taken, style)
        targets.append((spot.union(label or spot), f"Go to {one.name}"))
    _walkers(surface, walkers, points, style)
    return targets


def _fit(placed: Sequence[MapPlace], inner: pygame.Rect) -> Points:
    spots = {one.id: one.at for one in placed if one.at}
    xs, ys = zip(*spots.values(), strict=True)

    def share(value: int, values: Sequence[int]) -> float:
        span = max(values) - min(values)
        return (value - min(values)) / span if span else 0.5

    return {
        key: pygame.Vector2(inner.x + inner.width * share(x, xs), inner.y + inner.height * share(y, ys))
        for key, (x, y) in spots.items()
    }


def _links(surface: pygame.Surface, placed: Sequence[MapPlace], points: Points, style: Style) -> None:
    for one in placed:
        for to in (to for to in one.links if to in points):
            pygame.draw.aaline(surface, colour("line").lerp(colour("quiet"), 0.3), points[one.id], points[to])
            if to in one.barred:
                middle = (points[one.id] + points[to]) / 2
                surface.fill(
                    colour("bad"), pygame.Rect(0, 0, style.px(7), style.px(7)).move_to(center=middle)
                )


def _mark(surface: pygame.Surface, place: MapPlace, point: pygame.Vector2, style: Style) -> None:
    """A town is a square, a place not yet visited is hollow, and one with a known trouble has a ring."""
    radius, ink = style.px(5), colour("accent" if place.here else "bad" if place.troubled else "quiet")
    if place.here or place.troubled:
        halo = colour("well").lerp(colour("bad" if place.troubled else "accent"), 0.3)
        pygame.draw.aacircle(surface, halo, point, 2 * radius)
    if place.troubled:
        pygame.draw.aacircle(surface, colour("bad"), point, 2 * radius, style.px(1))
    layers = [(ink, radius), (colour("well"), radius - style.px(2))]
    for shade, size in layers[: 1 if place.visited or place.here else 2]:
        if place.town:
            surface.fill(shade, pygame.Rect(0, 0, 2 * size + 2, 2 * size + 2).move_to(center=point))
        else:
            pygame.draw.aacircle(surface, shade, point, size)


def _label(
    surface: pygame.Surface,
    area: pygame.Rect,
    place: MapPlace,
    point: pygame.Vector2,
    taken: list[pygame.Rect],
    style: Style,
) -> pygame.Rect | None:
    """On the first side that is clear, which is then taken."""
    font, gap, (x, y) = style.font("sans_bold" if place.town else "sans", 13), style.px(9), point
    label = pygame.Rect(0, 0, font.width(place.label), style.px(14))
    sides = [
        label.move_to(midtop=(x, y + gap)), label.move_to(midleft=(x + gap, y)),
        label.move_to(midright=(x - gap, y)), label.move_to(midbottom=(x, y - gap)),
    ]  # fmt: skip
    inside = (side.clamp(area.inflate(-style.px(6), 0)) for side in sides)
    if clear := next((side for side in inside if side.collidelist(taken) < 0), None):
        taken.append(clear)
        surface.fill(colour("well"), clear)
        ink = colour("text" if place.here or place.town else "quiet")
        font.draw(surface, place.label, ink, clear.x, clear.centery - font.height // 2)
    return clear


def _walkers(surface: pygame.Surface, walkers: Sequence[Walker], points: Points, style: Style) -> None:
    """Those on the move are on their way between two places. The rest stand round one."""
    standing = Counter[str]()
    for one in walkers:
        if one.at not in points or (one.to and one.to not in points) or standing[one.at] >= _MOST_AT_A_PLACE:
            continue
        if one.to:
            point = points[one.at].lerp(points[one.to], one.percent / 100)
        else:
            point = points[one.at] + pygame.Vector2(style.px(10), 0).rotate(-130 + 40 * standing[one.at])
            standing[one.at] += 1
        pygame.draw.aacircle(surface, colour("info" if one.name else "good"), point, style.px(3))
