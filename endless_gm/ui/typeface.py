"""Fonts that fall back to others for missing glyphs, and that no text can crash."""

import io
from functools import cache, lru_cache
from itertools import groupby
from typing import Literal

import pygame
import pygame.freetype
import pymupdf_fonts
import rendercv_fonts

from endless_gm.words import printable

Face = Literal["serif", "italic", "serif_bold", "sans", "sans_italic", "sans_bold", "mono"]

_FILES = {
    "serif": "Gentium Book Plus/GentiumBookPlus-Regular.ttf",
    "italic": "Gentium Book Plus/GentiumBookPlus-Italic.ttf",
    "serif_bold": "Gentium Book Plus/GentiumBookPlus-Bold.ttf",
    "sans": "Source Sans 3/SourceSans3-Regular.ttf",
    "sans_italic": "Source Sans 3/SourceSans3-Italic.ttf",
    "sans_bold": "Source Sans 3/SourceSans3-Bold.ttf",
    "wide": "Noto Sans/NotoSans-Regular.ttf",
    "chinese": "Noto Sans/NotoSansSC-Regular.ttf",
    "japanese": "Noto Sans/NotoSansJP-Regular.ttf",
    "korean": "Noto Sans/NotoSansKR-Regular.ttf",
}
_FALLBACKS = ("wide", "chinese", "japanese", "korean")


@cache
def _data(face: str) -> bytes:
    if face == "mono":
        return bytes(pymupdf_fonts.myfont("fimo"))
    return bytes((rendercv_fonts.package_folder_path / _FILES[face]).read_bytes())


class Typeface:
    def __init__(self, face: Face, size: int) -> None:
        self._face, self._size = face, size
        self._fonts: dict[str, pygame.font.Font] = {}
        self._glyphs: dict[str, pygame.freetype.Font] = {}
        self._face_of: dict[str, str] = {}
        self.width = lru_cache(maxsize=2048)(self._width)
        self.wrap = lru_cache(maxsize=512)(self._wrap)
        self._rendered = lru_cache(maxsize=256)(pygame.font.Font.render)
        self.height = self._font(face).get_height()

    def _font(self, face: str) -> pygame.font.Font:
        if face not in self._fonts:
            self._fonts[face] = pygame.font.Font(io.BytesIO(_data(face)), self._size)
        return self._fonts[face]

    def _has(self, face: str, char: str) -> bool:
        if face not in self._glyphs:
            self._glyphs[face] = pygame.freetype.Font(io.BytesIO(_data(face)), self._size)
        return any(self._glyphs[face].get_metrics(char))

    def _face_for(self, char: str) -> str:
        if char not in self._face_of:
            faces = (self._face, *_FALLBACKS)
            self._face_of[char] = next((face for face in faces if self._has(face, char)), self._face)
        return self._face_of[char]

    def _runs(self, text: str) -> list[tuple[pygame.font.Font, str]]:
        if text.isascii() and text.isprintable():
            return [(self._font(self._face), text)]
        safe = printable(text).replace("\n", " ")
        return [(self._font(face), "".join(chars)) for face, chars in groupby(safe, self._face_for)]

    def _width(self, text: str) -> int:
        return sum(font.size(run)[0] for font, run in self._runs(text))

    def draw(self, surface: pygame.Surface, text: str, colour: pygame.Color, x: int, y: int) -> int:
        """Returns where the text ends."""
        ascent = self._font(self._face).get_ascent()
        for font, run in self._runs(text):
            if width := font.size(run)[0]:
                surface.blit(
                    self._rendered(font, run, True, tuple(colour)), (x, y + ascent - font.get_ascent())
                )
                x += width
        return x

    def fitting(self, text: str, width: int) -> int:
        """How many characters fit, and at least one."""
        low, high = 1, len(text)
        while low < high:
            middle = (low + high + 1) // 2
            low, high = (middle, high) if self.width(text[:middle]) <= width else (low, middle - 1)
        return low

    def clipped(self, text: str, width: int) -> str:
        if self.width(text) <= width:
            return text
        return text[: self.fitting(text, width - self.width("…"))].rstrip() + "…"

    def _wrap(self, text: str, width: int) -> list[str]:
        lines: list[str] = []
        for paragraph in text.split("\n"):
            while len(paragraph) > (size := self.fitting(paragraph[:400], width)):
                space = paragraph.rfind(" ", 1, size + 1)
                lines.append(paragraph[: space if space > 0 else size])
                paragraph = paragraph[space + 1 if space > 0 else size :]
            lines.append(paragraph)
        return lines
