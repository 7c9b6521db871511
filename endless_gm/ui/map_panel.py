"""The places that the hero knows, and the ways between them. Clicking one goes there."""

import pygame

from endless_gm.schema.view import View
from endless_gm.ui.style import Style, Target, colour


def draw(surface: pygame.Surface, area: pygame.Rect, view: View, style: Style) -> list[Target]:
    style.box(surface, area, colour("well"), colour("well"), style.px(8))
    spots = {one.id: one.at for one in view.map if one.at}
    if not spots:
        return []
    inner = area.inflate(-style.px(64), -style.px(44)).move(0, -style.px(6))
    xs, ys = zip(*spots.values(), strict=True)
    points = {
        key: (
            inner.x + inner.width * (x - min(xs)) // max(1, max(xs) - min(xs)),
            inner.y + inner.height * (y - min(ys)) // max(1, max(ys) - min(ys)),
        )
        for key, (x, y) in spots.items()
    }
    placed = [one for one in view.map if one.at]
    for one in placed:
        for to in one.links:
            if to in points:
                pygame.draw.aaline(
                    surface, colour("line").lerp(colour("quiet"), 0.3), points[one.id], points[to]
                )
                if to in one.barred:
                    middle = (pygame.Vector2(points[one.id]) + points[to]) / 2
                    lock = pygame.Rect(0, 0, style.px(7), style.px(7)).move_to(center=middle)
                    surface.fill(colour("bad"), lock)
    font, radius = style.font("sans", 13), style.px(5)
    taken = [pygame.Rect(x - radius, y - radius, 2 * radius, 2 * radius) for x, y in points.values()]
    targets: list[Target] = []
    for one in sorted(placed, key=lambda one: one.id != view.scene.id):
        here, (x, y) = one.id == view.scene.id, points[one.id]
        if here:
            pygame.draw.aacircle(surface, colour("well").lerp(colour("accent"), 0.25), (x, y), 2 * radius)
        pygame.draw.aacircle(surface, colour("accent" if here else "quiet"), (x, y), radius)
        if not (one.visited or here):
            pygame.draw.aacircle(surface, colour("well"), (x, y), radius - style.px(2))
        label, gap = pygame.Rect(0, 0, font.width(one.label), style.px(14)), radius + style.px(3)
        sides = [
            label.move_to(midtop=(x, y + gap)), label.move_to(midleft=(x + gap, y)),
            label.move_to(midright=(x - gap, y)), label.move_to(midbottom=(x, y - gap)),
        ]  # fmt: skip
        if clear := next(
            (side for side in sides if area.contains(side) and side.collidelist(taken) < 0), None
        ):
            taken.append(clear)
            surface.fill(colour("well"), clear)
            font.draw(
                surface,
                one.label,
                colour("text" if here else "quiet"),
                clear.x,
                clear.centery - font.height // 2,
            )
        spot = pygame.Rect(x - 2 * radius, y - 2 * radius, 4 * radius, 4 * radius)
        targets.append((spot.union(clear or spot), f"Go to {one.name}"))
    return targets
