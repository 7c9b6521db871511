"""Colours, type and the few shapes that every part of the window shares, at one scale."""

from functools import cache, cached_property, lru_cache

import pygame

from endless_gm import paths
from endless_gm.content.reading import read_as
from endless_gm.ui.gallery import Gallery
from endless_gm.ui.typeface import Face, Typeface

Target = tuple[pygame.Rect, str]  # something to click, and the line that it plays


_SANS: dict[Face, Face] = {"serif": "sans", "italic": "sans_italic", "serif_bold": "sans_bold"}
_palette: dict[str, pygame.Color] = {}


@cache
def themes() -> dict[str, dict[str, str]]:
    return read_as(dict[str, dict[str, str]], paths.ASSETS / "palette.yaml")


def colour(name: str) -> pygame.Color:
    """In the theme of the latest Style."""
    return _palette[name]


class Style:
    def __init__(self, scale: float, gallery: Gallery, theme: str = "dark", reading: float = 1) -> None:
        """`reading` enlarges the story's text beyond what the layout has room for."""
        self.scale, self.gallery, self.theme, self.reading = scale, gallery, theme, reading
        self._faces: dict[tuple[Face, int], Typeface] = {}
        inks = themes()[theme] | (gallery.art.palette if theme == "dark" else {})
        _palette.update({name: pygame.Color(code) for name, code in inks.items()})

    @cached_property
    def larger(self) -> "Style":
        return Style(self.scale * 1.3, self.gallery, self.theme)

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def font(self, face: Face, size: int) -> Typeface:
        face = _SANS.get(face, face) if self.gallery.art.face == "sans" else face
        if (face, size) not in self._faces:
            self._faces[face, size] = Typeface(face, self.px(size))
        return self._faces[face, size]

    def box(
        self, surface: pygame.Surface, rect: pygame.Rect, fill: pygame.Color, edge: pygame.Color, radius: int
    ) -> None:
        """pygame draws jagged corners, so they are drawn large and scaled down."""
        radius, line = min(radius, rect.width // 2, rect.height // 2), self.px(1)
        if radius < 1:
            return
        inner, disc = rect.inflate(-2 * radius, -2 * radius), _disc(radius, tuple(fill), tuple(edge), line)
        for band, shrunk in (
            (inner.inflate(2 * radius, 0), (-2 * line, 0)),
            (inner.inflate(0, 2 * radius), (0, -2 * line)),
        ):
            surface.fill(edge, band)
            surface.fill(fill, band.inflate(shrunk))
        for right in (0, 1):
            for low in (0, 1):
                corner = (inner.right if right else rect.x, inner.bottom if low else rect.y)
                surface.blit(disc, corner, (right * radius, low * radius, radius, radius))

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
def _disc(radius: int, fill: tuple[int, ...], edge: tuple[int, ...], line: int) -> pygame.Surface:
    large = pygame.Surface((radius * 8, radius * 8), pygame.SRCALPHA)
    large.fill((*edge[:3], 0))
    pygame.draw.ellipse(large, edge, large.get_rect())
    pygame.draw.ellipse(large, fill, large.get_rect().inflate(-8 * line, -8 * line))
    return pygame.transform.smoothscale(large, (radius * 2, radius * 2))
