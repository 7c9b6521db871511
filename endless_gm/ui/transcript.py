"""The story so far. Only what is on screen is laid out or drawn, however long it grows."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import pygame

from endless_gm.ui.exchange import Exchange, Laid, TextLine, lay_out
from endless_gm.ui.style import Style, colour

Spot = tuple[int, int]  # an exchange, and a character in its text
Point = tuple[int, int]
_laid = lru_cache(maxsize=60)(lambda fields, width, style: lay_out(Exchange(*fields), width, style))


@dataclass(frozen=True)
class Seen:
    """A line as it lay on screen in the last frame."""

    exchange: int
    line: TextLine
    rect: pygame.Rect

    def span(self, start: int, end: int) -> pygame.Rect:
        """Of these characters of the exchange's text."""
        left, right = (
            self.line.font.width(self.line.text[: max(0, at - self.line.start)]) for at in (start, end)
        )
        return pygame.Rect(self.rect.x + left, self.rect.y, right - left, self.rect.height)


class Transcript:
    def __init__(self) -> None:
        self.exchanges: list[Exchange] = []
        self.seen: list[Seen] = []
        self.blocks: list[tuple[pygame.Rect, Exchange]] = []
        self.selection: tuple[Spot, Spot] | None = None
        self.area = pygame.Rect()
        self._top: tuple[int, int] | None = None  # the first exchange in view, and how much of it is hidden
        self._last_top = (0, 0)
        self._sought: Spot | None = None

    @property
    def shown(self) -> list[str]:
        return [one.line.text for one in self.seen if one.line.is_prose]

    @property
    def is_waiting(self) -> bool:
        return bool(self.exchanges) and self.exchanges[-1].waiting

    def add(self, exchange: Exchange) -> None:
        self.replace(self.exchanges)
        self.exchanges.append(exchange)

    def replace(self, exchanges: list[Exchange]) -> None:
        self.exchanges, self._top, self.selection, self._sought = exchanges, None, None, None

    def scroll(self, pixels: int) -> None:
        self._top = self._last_top = (self._last_top[0], self._last_top[1] - pixels)

    def spot(self, point: Point) -> Spot | None:
        """The gap between characters that is nearest to it."""
        if not self.seen:
            return None
        near = min(self.seen, key=lambda one: abs(one.rect.centery - point[1]))
        across = point[0] - near.rect.x
        return near.exchange, near.line.start + (
            near.line.font.fitting(near.line.text, across + 4) if across > 4 else 0
        )

    def selected(self) -> str:
        if not self.selection:
            return ""
        (first, start), (last, end) = sorted(self.selection)
        texts = (self.exchanges[at].text[: end if at == last else None] for at in range(first, last + 1))
        return "\n\n".join(texts)[start:]

    def find(self, words: str) -> bool:
        """Selects the match before the selection, going round from the end, and brings it into view."""
        last, before = min(self.selection) if self.selection else (len(self.exchanges) - 1, 10**9)
        for step in range(len(self.exchanges) + 1 if words else 0):
            at = (last - step) % len(self.exchanges)
            text = "".join(char.lower()[0] for char in self.exchanges[at].text)
            if (found := text.rfind(words.lower(), 0, None if step else before + len(words) - 1)) >= 0:
                self.selection, self._sought = ((at, found), (at, found + len(words))), (at, found)
                return True
        return False

    def _lay(self, at: int, style: Style) -> Laid:
        return _laid(tuple(vars(self.exchanges[at]).values()), self.area.width, style)

    def _settled(self, at: int, hidden: int, style: Style) -> tuple[int, int]:
        while hidden < 0 and at > 0:
            at -= 1
            hidden += self._lay(at, style).picture.height
        while at < len(self.exchanges) - 1 and hidden >= (height := self._lay(at, style).picture.height):
            at, hidden = at + 1, hidden - height
        return at, max(hidden, -style.px(10))

    def _place(self, style: Style) -> tuple[int, int]:
        """Unless the reader has moved, the latest exchange's start stays in view."""
        last = len(self.exchanges) - 1
        end = self._settled(last, self._lay(last, style).picture.height - self.area.height, style)
        if self._sought:
            (at, character), self._sought = self._sought, None
            top = max((line.top for line in self._lay(at, style).lines if line.start <= character), default=0)
            self._top = (at, top - self.area.height // 3)
        if self._top is None:
            return min(end, (last, -style.px(10)))
        self._top = min(end, self._settled(*self._top, style))
        return self._top

    def draw(self, surface: pygame.Surface, area: pygame.Rect, style: Style) -> None:
        self.seen, self.blocks, self.area = [], [], area
        if not self.exchanges:
            return
        at, hidden = self._last_top = self._place(style)
        y = area.y - hidden
        surface.set_clip(area)
        while y < area.bottom and at < len(self.exchanges):
            laid = self._lay(at, style)
            self.blocks.append((surface.blit(laid.picture, (area.x, y)), self.exchanges[at]))
            self.seen += [
                Seen(
                    at, line, pygame.Rect(area.x, y + line.top, line.font.width(line.text), line.font.height)
                )
                for line in laid.lines
                if area.top <= y + line.top < area.bottom
            ]
            at, y = at + 1, y + laid.picture.height
        for rect in self._highlights():
            shade = pygame.Surface(rect.size)
            shade.fill(colour("accent"))
            shade.set_alpha(80)
            surface.blit(shade, rect)
        self._fade(surface, area, style, more=at < len(self.exchanges) or y > area.bottom + style.px(22))
        surface.set_clip(None)

    def _highlights(self) -> Iterator[pygame.Rect]:
        if self.selection:
            (first, start), (last, end) = sorted(self.selection)
            for one in self.seen:
                if first <= one.exchange <= last:
                    yield one.span(
                        start if one.exchange == first else 0, end if one.exchange == last else 10**9
                    )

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
