"""Sets a page's rows and buttons out, and draws them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from endless_gm.ui import figures
from endless_gm.ui.input_line import InputLine
from endless_gm.ui.pages.page import Button, Row
from endless_gm.ui.style import Style, colour
from endless_gm.ui.typeface import Typeface


@dataclass(frozen=True)
class Stop:
    """Something that can have the focus."""

    rect: Rect
    what: Button | InputLine
    hint: str = ""


def label(button: Button) -> str:
    return f"• {button.label}" if button.chosen else button.label


class Sheet:
    """A column as measured, from the origin. It is drawn once its place and its scroll are known."""

    def __init__(self, rows: Sequence[Row], width: int, style: Style) -> None:
        self.stops: list[Stop] = []
        self.height = 0
        self._width, self._style = width, style
        self._marks: list[tuple[Rect, Callable[[Surface, Rect], object]]] = []
        for row in rows:
            (self._heading if row.heading else self._row)(row)

    def draw(self, surface: Surface, corner: tuple[int, int]) -> None:
        for rect, mark in self._marks:
            if surface.get_clip().colliderect(placed := rect.move(corner)):
                mark(surface, placed)

    def _text(self, text: str, font: Typeface, ink: str, x: int, y: int) -> None:
        rect = Rect(x, y, max(1, font.width(text)), font.height)
        self._marks.append((rect, lambda surface, at: font.draw(surface, text, colour(ink), at.x, at.y)))

    def _heading(self, row: Row) -> None:
        px, font = self._style.px, self._style.font("sans_bold", 13)
        y = self.height + px(8) * bool(self.height)
        self._text(font.clipped(row.title.upper(), self._width), font, "quiet", 0, y)
        self._marks.append(
            (Rect(0, y + px(23), self._width, 1), lambda surface, at: surface.fill(colour("line"), at))
        )
        self.height = y + px(34)

    def _row(self, row: Row) -> None:
        style, top = self._style, self.height
        px, bold, plain = style.px, style.font("sans_bold", 17), style.font("sans", 15)
        left, bottom = 0, top
        if paint := row.picture:
            frame = Rect(0, top, px(row.shape[0]), px(row.shape[1]))
            self._marks.append((frame, lambda surface, at: surface.blit(paint(at.size), at)))
            left, bottom = frame.right + px(14), frame.bottom
        pills = style.flow([label(one) for one in row.buttons], self._width - left)
        span = max((one.right for one in pills), default=0)
        beside = (
            bool(row.title and pills)
            and pills[-1].y == 0
            and span + bold.width(row.title + row.side) + px(40) < self._width - left
        )
        room, y = self._width - left - (span + px(14)) * beside, top
        if row.title:
            title = bold.clipped(row.title, room - (plain.width(row.side) + px(12)) * bool(row.side))
            self._text(title, bold, "text", left, y)
            self._text(row.side, plain, "accent", left + room - plain.width(row.side), y + px(2))
            y += px(26)
        if gauge := row.gauge:
            track = Rect(left, y + px(2), room, px(7))
            self._marks.append((track, lambda surface, at: figures.bar(surface, at, *gauge, "accent", style)))
            y += px(15)
        if row.field:
            self.stops.append(Stop(Rect(left, y + px(2), room, px(44)), row.field, row.note))
            y += px(50)
        for line in plain.wrap(row.note, room) if row.note and not row.field else ():
            self._text(line, plain, "quiet", left, y)
            y += px(20)
        corner = (self._width - span, top) if beside else (left, y + px(5) * (y > top))
        placed = [rect.move(corner) for rect in pills]
        self.stops += map(Stop, placed, row.buttons)
        self.height = max(bottom, y, *(rect.bottom for rect in placed)) + px(14)


def draw_stop(surface: Surface, stop: Stop, style: Style, *, focused: bool, hovered: bool) -> None:
    """The focus is a ring, so that it does not depend on colour."""
    px, what = style.px, stop.what
    if focused:
        ring = stop.rect.inflate(px(8), px(8))
        radius = px(14) if isinstance(what, InputLine) else ring.height // 2
        style.box(surface, ring, colour("text"), colour("text"), radius)
        style.box(surface, ring.inflate(-px(4), -px(4)), colour("page"), colour("page"), radius - px(2))
    if isinstance(what, InputLine):
        what.draw(surface, stop.rect, style, stop.hint, focused=focused)
    else:
        tone = "accent" if what.chosen else what.tone
        style.pill(surface, label(what), stop.rect, tone, lit=hovered or what.chosen)


def dim(surface: Surface) -> None:
    shade = pygame.Surface(surface.size)
    shade.fill(colour("page"))
    shade.set_alpha(190)
    surface.blit(shade)
