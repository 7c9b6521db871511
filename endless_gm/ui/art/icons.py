"""A small picture for each category of item, with a glow for its aura."""

import pygame
from pygame import Surface

from endless_gm.schema.art import Icons, Layer
from endless_gm.ui.art.cutouts import cut_out

_GLOW = 0.09  # of the icon's width


def paint_icon(book: Icons, category: str, glow: str | None, size: int) -> Surface:
    figure = book.categories.get(category, book.fallback)
    icon = cut_out(book, [Layer(kind="use", text=figure)], category, (size, size))
    if not glow:
        return icon
    halo = pygame.mask.from_surface(icon, 40).to_surface(
        setcolor=glow, unsetcolor=(*pygame.Color(glow)[:3], 0)
    )
    halo = pygame.transform.gaussian_blur(halo, max(1, round(size * _GLOW)))
    halo.blits([(halo.copy(), (0, 0)), (icon, (0, 0))])
    return halo
