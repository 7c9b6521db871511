"""The line that the player types in: editing, selection, history, the clipboard and IME composition."""

import contextlib
import re

import pygame

from endless_gm.ui.style import Style, colour
from endless_gm.words import printable

_LONGEST = 20_000  # past the game's own limit, so that the game can explain that limit
_SHOWN = 300  # characters either side of the caret, far more than fit
SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_GUI


class InputLine:
    def __init__(self) -> None:
        self.text = ""
        self.composing = ""
        self.history: list[str] = []
        self._caret = self._anchor = 0
        self._back = 0  # steps back through the history
        self._draft = ""
        self._offset = 0

    def set(self, text: str) -> None:
        self.text = text
        self._caret = self._anchor = len(text)

    def take(self) -> str:
        line = self.text
        if line.strip() and self.history[-1:] != [line]:
            self.history.append(line)
        self._back = 0
        self.set("")
        return line

    def _span(self) -> tuple[int, int]:
        return min(self._caret, self._anchor), max(self._caret, self._anchor)

    @property
    def has_selection(self) -> bool:
        return self._caret != self._anchor

    def insert(self, text: str) -> None:
        start, end = self._span()
        text = printable(re.sub(r"[\r\n]+", " ", text))[: _LONGEST - len(self.text) + end - start]
        self.text = self.text[:start] + text + self.text[end:]
        self._caret = self._anchor = start + len(text)

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.TEXTINPUT:
            self.composing = ""
            self.insert(event.text)
        elif event.type == pygame.TEXTEDITING:
            self.composing = event.text
        elif event.type == pygame.KEYDOWN and not self.composing:
            self._press(event.key, event.mod)

    def _press(self, key: int, mod: int) -> None:
        by_word = bool(mod & (pygame.KMOD_CTRL | pygame.KMOD_ALT))
        left = len(re.sub(r"\S*\s*$", "", self.text[: self._caret])) if by_word else max(0, self._caret - 1)
        word = re.match(r"\s*\S*", self.text[self._caret :])
        right = self._caret + word.end() if by_word and word else min(len(self.text), self._caret + 1)
        moves = {pygame.K_LEFT: left, pygame.K_RIGHT: right, pygame.K_HOME: 0, pygame.K_END: len(self.text)}
        if key in moves:
            self._caret = moves[key]
            self._anchor = self._anchor if mod & pygame.KMOD_SHIFT else self._caret
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            if self._caret == self._anchor:
                self._anchor = left if key == pygame.K_BACKSPACE else right
            self.insert("")
        elif key in (pygame.K_UP, pygame.K_DOWN):
            self._recall(1 if key == pygame.K_UP else -1)
        elif mod & SHORTCUT and not mod & pygame.KMOD_ALT:  # AltGr arrives as Ctrl and Alt
            with contextlib.suppress(pygame.error):  # no clipboard
                self._shortcut(key)

    def _shortcut(self, key: int) -> None:
        start, end = self._span()
        if key == pygame.K_a:
            self._anchor, self._caret = 0, len(self.text)
        elif key == pygame.K_v:
            self.insert(pygame.scrap.get_text())
        elif key in (pygame.K_c, pygame.K_x) and start < end:
            pygame.scrap.put_text(self.text[start:end])
            if key == pygame.K_x:
                self.insert("")

    def _recall(self, step: int) -> None:
        if self._back == 0:
            self._draft = self.text
        self._back = max(0, min(len(self.history), self._back + step))
        self.set(self.history[-self._back] if self._back else self._draft)

    def draw(
        self, surface: pygame.Surface, rect: pygame.Rect, style: Style, hint: str, *, focused: bool = True
    ) -> pygame.Rect:
        """Returns the caret's place, where an input method should put its window."""
        font = style.font("serif", 20)
        style.box(surface, rect, colour("panel"), colour("page").lerp(colour("accent"), 0.5), style.px(10))
        inner = rect.inflate(-style.px(32), -style.px(8))
        first = max(0, self._caret - _SHOWN)
        before, after = self.text[first : self._caret], self.text[self._caret : self._caret + _SHOWN]
        reach = font.width(before + self.composing)
        self._offset = max(
            0,
            min(
                reach,
                max(self._offset, reach - inner.width + style.px(4)),
                font.width(before + self.composing + after) - inner.width + style.px(4),
            ),
        )
        x, y = inner.x - self._offset, rect.centery - font.height // 2
        outer = surface.get_clip()
        surface.set_clip(inner.clip(outer))
        left, right = (
            x + font.width(self.text[first : min(max(first, end), self._caret + _SHOWN)])
            for end in self._span()
        )
        surface.fill(colour("line"), (left, inner.y + style.px(6), right - left, inner.height - style.px(12)))
        if not self.text and not self.composing:
            style.font("italic", 20).draw(
                surface, hint, colour("page").lerp(colour("quiet"), 0.75), x + style.px(6), y
            )
        start = font.draw(surface, before, colour("text"), x, y)
        end = font.draw(surface, self.composing, colour("accent"), start, y)
        surface.fill(colour("accent"), (start, inner.bottom - style.px(7), end - start, style.px(1)))
        font.draw(surface, after, colour("text"), end, y)
        caret = pygame.Rect(end, inner.y + style.px(8), style.px(2), inner.height - style.px(16))
        if focused:
            surface.fill(colour("accent"), caret)
        surface.set_clip(outer)
        return caret
