"""Colours, type and the few shapes that every part of the window shares, at one scale."""

from functools import cache, lru_cache

import pygame

from endless_gm import paths
from endless_gm.content.reading import read_as
from endless_gm.ui.typeface import Face, Typeface

Target = tuple[pygame.Rect, str]  # something to click, and the line that it plays


@cache
def _palette() -> dict[str, pygame.Color]:
    return {
        name: pygame.Color(value)
        for name, value in read_as(dict[str, str], paths.ASSETS / "palette.yaml").items()
    }


def colour(name: str) -> pygame.Color:
    return _palette()[name]


class Style:
    def __init__(self, scale: float) -> None:
        self.scale = scale
        self._faces: dict[tuple[Face, int], Typeface] = {}

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def font(self, face: Face, size: int) -> Typeface:
        if (face, size) not in self._faces:
            self._faces[face, size] = Typeface(face, self.px(size))
        return self._faces[face, size]

    def box(
        self, surface: pygame.Surface, rect: pygame.Rect, fill: pygame.Color, edge: pygame.Color, radius: int
    ) -> None:
        """pygame draws jagged corners, so they are drawn large and scaled down."""
        surface.blit(_rounded(rect.size, tuple(fill), tuple(edge), radius, self.px(1)), rect)

    def pill_size(self, text: str, widest: int) -> tuple[int, int]:
        return min(widest, self.font("sans_bold", 14).width(text) + self.px(24)), self.px(27)

    def pill(
        self, surface: pygame.Surface, text: str, rect: pygame.Rect, tone: str, *, lit: bool = False
    ) -> None:
        ink, font = colour(tone), self.font("sans_bold", 14)
        self.box(
            surface,
            rect,
            colour("page").lerp(ink, 0.28 if lit else 0.13),
            colour("page").lerp(ink, 0.55),
            rect.height // 2,
        )
        shown = font.clipped(text, rect.width - self.px(24))
        font.draw(surface, shown, ink, rect.x + self.px(12), rect.centery - font.height // 2)

    def flow(self, texts: list[str], width: int) -> list[pygame.Rect]:
        """Lays pills out in rows, from the origin."""
        rects: list[pygame.Rect] = []
        x = y = 0
        for text in texts:
            size = self.pill_size(text, width)
            if x and x + size[0] > width:
                x, y = 0, y + size[1] + self.px(6)
            rects.append(pygame.Rect((x, y), size))
            x += size[0] + self.px(8)
        return rects


@lru_cache(maxsize=256)
def _rounded(
    size: tuple[int, int], fill: tuple[int, ...], edge: tuple[int, ...], radius: int, line: int
) -> pygame.Surface:
    large = pygame.Surface((size[0] * 3, size[1] * 3), pygame.SRCALPHA)
    large.fill((*edge[:3], 0))
    pygame.draw.rect(large, edge, large.get_rect(), border_radius=radius * 3)
    pygame.draw.rect(
        large, fill, large.get_rect().inflate(-6 * line, -6 * line), border_radius=(radius - line) * 3
    )
    return pygame.transform.smoothscale(large, size)
