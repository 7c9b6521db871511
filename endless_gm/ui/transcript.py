"""The story so far. Only what is on screen is laid out or drawn, however long it grows."""

from dataclasses import dataclass, field

import pygame

from endless_gm.schema.brief import Chip
from endless_gm.schema.log import Entry
from endless_gm.ui.style import Style, colour

_KEPT_PICTURES = 60


@dataclass
class Exchange:
    typed: str | None
    prose: str = ""
    chips: tuple[Chip, ...] = ()
    aside: bool = False  # out of the story, and set in another face
    waiting: bool = False

    @classmethod
    def of(cls, entry: Entry) -> "Exchange":
        return cls(
            entry.input,
            entry.narration,
            entry.chips,
            entry.input is not None and entry.status in ("aside", "asked"),
        )


@dataclass
class Transcript:
    exchanges: list[Exchange] = field(default_factory=list)
    shown: list[str] = field(default_factory=list)  # the lines of prose drawn in the last frame
    _scroll: int | None = None  # pixels up from the end; None keeps the latest exchange's start in view
    _pictures: dict[str, tuple[pygame.Surface, list[tuple[int, str]]]] = field(default_factory=dict)
    _last_scroll = 0
    _last_height = 0

    def add(self, exchange: Exchange) -> None:
        self.exchanges.append(exchange)
        self._scroll = None

    def replace(self, exchanges: list[Exchange]) -> None:
        self.exchanges, self._scroll = exchanges, None

    def scroll(self, pixels: int) -> None:
        self._scroll = self._last_scroll = max(0, self._last_scroll + pixels)

    def draw(self, surface: pygame.Surface, area: pygame.Rect, style: Style) -> None:
        self.shown = []
        if not self.exchanges:
            return
        latest = self._picture(self.exchanges[-1], area.width, style)[0].get_height()
        if self._scroll:  # the reader has scrolled back: what streams in must not move the page
            self._scroll = max(0, self._scroll + latest - self._last_height)
        scroll = max(0, latest - area.height + style.px(10)) if self._scroll is None else self._scroll
        stack, height = [], 0
        for exchange in reversed(self.exchanges):
            stack.append(self._picture(exchange, area.width, style))
            height += stack[-1][0].get_height()
            if height >= scroll + area.height:
                break
        scroll = min(scroll, max(0, height + style.px(10) - area.height))
        self._last_scroll, self._last_height = scroll, latest
        self._scroll = None if self._scroll is None else scroll
        y = min(area.bottom + scroll, area.top + style.px(10) + height)
        surface.set_clip(area)
        for picture, lines in stack:
            y -= picture.get_height()
            surface.blit(picture, (area.x, y))
            self.shown[:0] = [text for top, text in lines if area.top <= y + top < area.bottom]
        self._fade(surface, area, style, more=scroll > style.px(22))
        surface.set_clip(None)

    @staticmethod
    def _fade(surface: pygame.Surface, area: pygame.Rect, style: Style, *, more: bool) -> None:
        edge = pygame.Surface((1, 2), pygame.SRCALPHA)
        edge.fill((*colour("page")[:3], 0))
        edge.set_at((0, 0), colour("page"))
        surface.blit(pygame.transform.smoothscale(edge, (area.width, style.px(16))), area)
        if more:
            veil = pygame.transform.smoothscale(
                pygame.transform.flip(edge, False, True), (area.width, style.px(60))
            )
            surface.blit(veil, veil.get_rect(bottomleft=area.bottomleft))
            rect = pygame.Rect((0, 0), style.pill_size("More below: Page Down", area.width))
            style.pill(surface, "More below: Page Down", rect.move_to(bottomright=area.bottomright), "accent")

    def _picture(
        self, exchange: Exchange, width: int, style: Style
    ) -> tuple[pygame.Surface, list[tuple[int, str]]]:
        key = f"{exchange!r}/{width}/{style.scale}"
        self._pictures[key] = (
            self._pictures.pop(key) if key in self._pictures else _paint(exchange, width, style)
        )
        if len(self._pictures) > _KEPT_PICTURES:
            del self._pictures[next(iter(self._pictures))]
        return self._pictures[key]


def _paint(exchange: Exchange, width: int, style: Style) -> tuple[pygame.Surface, list[tuple[int, str]]]:
    italic = style.font("italic", 21)
    body = style.font("sans", 17) if exchange.aside else style.font("serif", 21)
    pitch = style.px(25 if exchange.aside else 30)
    typed = italic.wrap(f"› {exchange.typed}", width)[:4] if exchange.typed is not None else []
    y = len(typed) * style.px(30) + (style.px(4) if typed else 0)
    # Rolls go above the prose that tells them, and their consequences below it.
    rolls = [chip for chip in exchange.chips if " d20: " in chip.text]
    after = [chip for chip in exchange.chips if chip not in rolls]
    pills = list(
        zip(
            rolls,
            (rect.move(0, y + style.px(2)) for rect in style.flow([one.text for one in rolls], width)),
            strict=True,
        )
    )
    y = pills[-1][1].bottom + style.px(6) if pills else y
    lines: list[tuple[int, str]] = []
    for text in body.wrap(exchange.prose + (" …" if exchange.waiting else ""), width):
        lines += [(y, text)] if text else []
        y += pitch if text else style.px(10)
    pills += zip(
        after,
        (rect.move(0, y + style.px(6)) for rect in style.flow([one.text for one in after], width)),
        strict=True,
    )
    y = max(y, pills[-1][1].bottom) if pills else y
    picture = pygame.Surface((width, y + style.px(20)))
    picture.fill(colour("page"))
    for at, text in enumerate(typed):
        italic.draw(picture, text, colour("accent"), 0, at * style.px(30))
    for top, text in lines:
        body.draw(picture, text, colour("info" if exchange.aside else "text"), 0, top)
    for chip, rect in pills:
        style.pill(picture, chip.text, rect, chip.tone)
    return picture, lines
