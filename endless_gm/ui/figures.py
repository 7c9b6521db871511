"""Faces and bars, which the sidebar and the fight board share."""

from functools import lru_cache

import pygame

from endless_gm.schema.view import Person
from endless_gm.ui.art.portraits import paint_portrait
from endless_gm.ui.art.recipes import recipes
from endless_gm.ui.style import Style, colour


@lru_cache(maxsize=96)
def _portrait(traits: tuple[tuple[str, str], ...], seed: str, size: int, faded: bool) -> pygame.Surface:
    picture = paint_portrait(recipes().portraits, dict(traits), seed, size)
    if faded:
        picture = pygame.transform.grayscale(picture)
        picture.set_alpha(120)
    return picture


def face(
    surface: pygame.Surface, person: Person, corner: tuple[int, int], size: int, *, faded: bool = False
) -> None:
    seed = f"{person.id}/{person.noun.name}"
    surface.blit(_portrait(tuple(person.portrait.items()), seed, size, faded or not person.hp), corner)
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
