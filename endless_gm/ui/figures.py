"""Faces and bars, which the sidebar and the fight board share."""

import pygame

from endless_gm.schema.view import Person
from endless_gm.ui.style import Style, colour


def face(
    surface: pygame.Surface,
    person: Person,
    corner: tuple[int, int],
    size: int,
    style: Style,
    *,
    faded: bool = False,
) -> None:
    surface.blit(style.gallery.face(person, size, faded=faded or not person.hp), corner)
    rim = colour("bad") if person.hostile else colour("line").lerp(colour("accent"), 0.35)
    pygame.draw.aacircle(surface, rim, pygame.Rect(corner, (size, size)).center, size // 2, 1)


def bar(
    surface: pygame.Surface,
    rect: pygame.Rect,
    value: int,
    most: int,
    ink: str,
    style: Style,
    ceiling: int | None = None,
) -> None:
    """Whatever lies above the ceiling is hatched out."""
    style.box(surface, rect, colour("line"), colour("line"), rect.height // 2)
    if value > 0:
        filled = rect.move_to(width=max(rect.height, rect.width * min(value, most) // most))
        style.box(surface, filled, colour(ink), colour(ink), rect.height // 2)
    if ceiling is not None and ceiling < most:
        for x in range(rect.x + rect.width * ceiling // most, rect.right - rect.height, style.px(6)):
            pygame.draw.aaline(
                surface, colour("quiet"), (x, rect.bottom - 1), (x + rect.height - 1, rect.top)
            )
