"""The playing screen: what it holds, and where each part goes."""

import pygame

from endless_gm.game.outfitting import Outfitter
from endless_gm.schema.view import View
from endless_gm.ui import banner, cards, fight_board
from endless_gm.ui.debug_terminal import DebugTerminal
from endless_gm.ui.input_line import InputLine
from endless_gm.ui.sidebar import Sidebar
from endless_gm.ui.style import Style, Target, colour
from endless_gm.ui.transcript import Transcript

_DESIGNED_FOR = (1440, 900)
_SMALLEST_SCALE = 0.8
_KEYS = "Ctrl+Z Undo     Ctrl+R Retell     F1 Help     F12 Debug terminal"


class Screen:
    def __init__(self, outfitter: Outfitter | None) -> None:
        self.outfitter = outfitter
        self.transcript = Transcript()
        self.line = InputLine()
        self.sidebar = Sidebar()
        self.terminal = DebugTerminal()
        self.view: View | None = None
        self.suggestions: list[str] = []
        self.understood = ""
        self.corrections: list[str] = []
        self.interviewing = False
        self.alerts: list[str] = []  # shown over the painting until the next line is played
        self.style = Style(1)
        self.targets: list[Target] = []
        self.buttons: list[Target] = []
        self.sidebar_area = self.caret = pygame.Rect()

    def draw(self, surface: pygame.Surface, status: str, mouse: tuple[int, int], density: float) -> None:
        """`density` is pixels to a point, which is above one on a HiDPI display."""
        width, height = surface.get_size()
        scale = (
            round(
                20 * max(_SMALLEST_SCALE * density, min(width / _DESIGNED_FOR[0], height / _DESIGNED_FOR[1]))
            )
            / 20
        )
        if scale != self.style.scale:
            self.style = Style(scale)
        style, px = self.style, self.style.px
        surface.fill(colour("page"))
        if self.view is None:
            return
        self.sidebar_area = pygame.Rect(width - px(340), 0, px(340), height)
        main = pygame.Rect(0, 0, self.sidebar_area.x, height)
        column = pygame.Rect(0, 0, min(px(860), main.width - px(64)), height).move_to(centerx=main.centerx)
        clickable = self.sidebar.draw(
            surface, self.sidebar_area, self.view, style, hero_only=self.interviewing
        )
        self.targets = [] if self.interviewing else clickable
        foot = self._foot(surface, column, status, mouse)
        self.buttons = []
        if self.terminal.open:
            self.terminal.draw(surface, main.move_to(height=foot - px(8)), style)
            return
        top = round(height * (0.3 if height > px(820) else 0.26))
        banner.draw(
            surface, main.move_to(height=top), column.x, self.view.scene, style, titled=not self.view.board
        )
        if self.view.board:
            self.targets += fight_board.draw(surface, main.move_to(height=top), self.view, style)
        self.transcript.draw(
            surface, pygame.Rect(column.x, top + px(8), column.width, foot - top - px(14)), style
        )
        if self.alerts:
            cards.draw_text(
                surface, " ".join(self.alerts), (px(16), px(16)), main.width - px(440), style, "bad"
            )
        if self.outfitter:
            self.buttons = cards.draw_offer(surface, (main.right - px(16), px(16)), self.outfitter, style)

    def _foot(self, surface: pygame.Surface, column: pygame.Rect, status: str, mouse: tuple[int, int]) -> int:
        """Draws the suggestions, the input line and the key hints. Returns where they begin."""
        style, px = self.style, self.style.px
        small = style.font("sans", 13)
        y = column.bottom - px(34)
        end = small.draw(surface, _KEYS, colour("quiet"), column.x + px(2), y)
        shown = small.clipped(status, column.right - end - px(24))
        small.draw(surface, shown, colour("quiet"), column.right - small.width(shown), y)
        box = pygame.Rect(column.x, y - px(58), column.width, px(48))
        self.caret = self.line.draw(surface, box, style, self._prompt())
        if self.view and self.view.sheet.saves:
            self._saves(surface, box, *self.view.sheet.saves)
        labels = [f"{at + 1}  {text}" for at, text in enumerate(self.suggestions)]
        rects = style.flow(labels, column.width)
        # Room for two rows is always kept, so that the story does not jump as suggestions come and go.
        rows = max((rect.bottom for rect in rects), default=0)
        for label, text, rect in zip(labels, self.suggestions, rects, strict=True):
            rect.move_ip(column.x, box.y - px(12) - rows)
            style.pill(surface, label, rect, "text", lit=rect.collidepoint(mouse))
            self.targets.append((rect, text))
        top = box.y - px(36) - max(rows, px(60))
        self._reading(surface, pygame.Rect(column.x, box.y - px(34) - rows, column.width, px(20)), mouse)
        return top

    def _reading(self, surface: pygame.Surface, area: pygame.Rect, mouse: tuple[int, int]) -> None:
        """How the last line was understood, and other ways to read it."""
        if not self.understood:
            return
        font, px = self.style.font("sans", 13), self.style.px
        told = font.clipped(f"Read as: {self.understood}.", area.width * 3 // 5)
        x = font.draw(surface, told, colour("quiet"), area.x + px(2), area.y)
        choices = [(f"Meant {line.split()[-1]}?", line) for line in self.corrections] or [("Wrong?", "wrong")]
        for label, line in choices:
            rect = pygame.Rect(x + px(14), area.y, font.width(label), area.height)
            x = font.draw(
                surface, label, colour("text" if rect.collidepoint(mouse) else "info"), rect.x, rect.y
            )
            self.targets.append((rect, line))

    def _prompt(self) -> str:
        if self.interviewing:
            return "Answer in your own words."
        if self.view and not self.view.sheet.person.alive:
            return "You are dead. Undo it, or go on as somebody else."
        return (
            "You are dying. Hold on, or call for help."
            if self.view and self.view.sheet.saves
            else "What do you do?"
        )

    def _saves(self, surface: pygame.Surface, box: pygame.Rect, won: int, lost: int, most: int) -> None:
        """The death saves so far, at the right of the input line."""
        px, font = self.style.px, self.style.font("sans_bold", 13)
        pygame.draw.rect(surface, colour("bad"), box, px(2), px(10))
        x = box.right - px(12)
        for name, count, ink in (("Death", lost, "bad"), ("Life", won, "good")):
            for at in reversed(range(most)):
                x -= px(16)
                pygame.draw.aacircle(
                    surface, colour(ink), (x + px(6), box.centery), px(6), 0 if at < count else 1
                )
            x -= font.width(name) + px(8)
            font.draw(surface, name, colour(ink), x, box.centery - font.height // 2)
            x -= px(16)
