"""One line of the player's and its answer, and setting it in type."""

from dataclasses import dataclass

import pygame

from endless_gm.schema.brief import Chip
from endless_gm.schema.log import Entry
from endless_gm.ui.style import Style, colour
from endless_gm.ui.typeface import Typeface

_MOST_TYPED_LINES, _MOST_LINES = 4, 400


@dataclass
class Exchange:
    typed: str | None
    prose: str = ""
    chips: tuple[Chip, ...] = ()
    aside: bool = False  # out of the story, and set in another face
    waiting: bool = False
    turn: int | None = None  # where it is one that the story can be rewound to

    @classmethod
    def of(cls, entry: Entry) -> "Exchange":
        aside = entry.input is not None and entry.status in ("aside", "asked")
        own = entry.status == "done" or entry.input is None
        return cls(entry.input, entry.narration, entry.chips, aside, turn=entry.turn if own else None)

    @property
    def heading(self) -> str:
        return "" if self.typed is None else f"› {self.typed}\n"

    @property
    def text(self) -> str:
        return self.heading + self.prose


@dataclass(frozen=True)
class TextLine:
    top: int
    text: str
    start: int  # in the exchange's text
    font: Typeface
    is_prose: bool


@dataclass(frozen=True)
class Laid:
    picture: pygame.Surface
    lines: list[TextLine]


def lay_out(exchange: Exchange, width: int, style: Style) -> Laid:
    """Rolls go above the prose that tells them, and their consequences below it."""
    px, size = style.px, style.reading
    lines: list[TextLine] = []
    pills: list[tuple[Chip, pygame.Rect]] = []

    def text(y: int, words: str, start: int, font: Typeface, pitch: int, most: int) -> int:
        at = 0
        for line in font.wrap(words, width)[:most] if words else ():
            at = words.find(line, at)
            lines.extend([TextLine(y, line, start + at, font, most == _MOST_LINES)] * bool(line))
            at, y = at + len(line), y + (px(pitch * size) if line else px(10))
        return y

    def chips(y: int, some: list[Chip]) -> int:
        rects = [rect.move(0, y + px(4)) for rect in style.flow([one.text for one in some], width)]
        pills.extend(zip(some, rects, strict=True))
        return rects[-1].bottom + px(5) if rects else y

    rolls = [chip for chip in exchange.chips if " d20: " in chip.text]
    y = text(0, exchange.heading.rstrip(), 0, style.font("italic", round(21 * size)), 30, _MOST_TYPED_LINES)
    y = chips(y + px(2), rolls)
    body = style.font("sans", round(17 * size)) if exchange.aside else style.font("serif", round(21 * size))
    prose = exchange.prose + " …" * exchange.waiting
    y = text(y, prose, len(exchange.heading), body, 25 if exchange.aside else 30, _MOST_LINES)
    y = chips(y + px(2), [chip for chip in exchange.chips if chip not in rolls])
    picture = pygame.Surface((width, y + px(16)))
    picture.fill(colour("page"))
    for line in lines:
        ink = "accent" if not line.is_prose else "info" if exchange.aside else "text"
        line.font.draw(picture, line.text, colour(ink), 0, line.top)
    for chip, rect in pills:
        style.pill(picture, chip.text, rect, chip.tone)
    return Laid(picture, lines)
