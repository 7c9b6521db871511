"""The playing screen: what it holds, and where each part goes."""

import pygame

from endless_gm.game.outfitting import Outfitter
from endless_gm.schema.settings import Comfort
from endless_gm.schema.view import View
from endless_gm.ui import banner, cards, fight_board, links
from endless_gm.ui.debug_terminal import DebugTerminal
from endless_gm.ui.exchange import Exchange
from endless_gm.ui.gallery import Gallery
from endless_gm.ui.input_line import InputLine
from endless_gm.ui.sidebar import Sidebar
from endless_gm.ui.style import Style, Target, colour
from endless_gm.ui.transcript import Transcript

_DESIGNED_FOR = (1440, 900)
_SMALLEST_SCALE = 0.8
_KEYS = {
    pygame.K_F10: "Esc Menu",
    pygame.K_F4: "F4 Sheet",
    pygame.K_F5: "F5 Pack",
    pygame.K_F6: "F6 Trade",
    pygame.K_F1: "F1 Help",
    pygame.K_F12: "F12 Debug",
}
Point = tuple[int, int]


class Screen:
    def __init__(self, outfitter: Outfitter | None = None, gallery: Gallery | None = None) -> None:
        self.outfitter = outfitter
        self.gallery = gallery or Gallery()
        self.transcript = Transcript()
        self.line = InputLine()
        self.finder: InputLine | None = None  # stands in for the line during a search
        self.sidebar = Sidebar()
        self.terminal = DebugTerminal()
        self.view: View | None = None
        self.suggestions: list[str] = []
        self.understood = self.hint = ""
        self.corrections: list[str] = []
        self.interviewing = self.may_trade = False
        self.alerts: list[str] = []  # shown over the painting until the next line is played
        self.style = Style(1, self.gallery)
        self.targets: list[Target] = []
        self.buttons: list[Target] = []
        self.keys: list[tuple[pygame.Rect, int]] = []
        self.links: list[links.Link] = []
        self.rewinds: list[tuple[pygame.Rect, Exchange]] = []
        self.sidebar_area = self.caret = self.painting_area = pygame.Rect()
        self._linker: links.Links | None = None

    def restyle(self, size: Point, density: float, comfort: Comfort) -> None:
        """`density` is pixels to a point, which is above one on a HiDPI display."""
        fitting = min(size[0] / _DESIGNED_FOR[0], size[1] / _DESIGNED_FOR[1])
        wanted = max(_SMALLEST_SCALE * density, fitting) * comfort.text_percent / 100
        scale = round(20 * min(wanted, fitting * 1.2)) / 20  # any larger, and the layout would not hold
        style, reading = self.style, max(1, round(wanted / scale, 1))
        if (scale, self.gallery, comfort.theme, reading) != (
            style.scale,
            style.gallery,
            style.theme,
            style.reading,
        ):
            self.style = Style(scale, self.gallery, comfort.theme, reading)

    def pointed_at(self, mouse: Point) -> list[pygame.Rect]:
        """When this changes, so does the picture."""
        zones = (*self.targets, *self.keys, *self.links, *self.rewinds, *self.transcript.blocks)
        return [rect for rect, _ in zones if rect.collidepoint(mouse)]

    def draw(self, surface: pygame.Surface, status: str, mouse: Point) -> None:
        (width, height), style, px = surface.size, self.style, self.style.px
        surface.fill(colour("page"))
        self.targets, self.buttons, self.links, self.rewinds, self.painting_area = (
            [],
            [],
            [],
            [],
            pygame.Rect(),
        )
        if self.view is None:
            return
        self.sidebar_area = pygame.Rect(width - px(340), 0, px(340), height)
        main = pygame.Rect(0, 0, self.sidebar_area.x, height)
        column = pygame.Rect(0, 0, min(px(860 * style.reading), main.width - px(64)), height).move_to(
            centerx=main.centerx
        )
        clickable = self.sidebar.draw(
            surface, self.sidebar_area, self.view, style, hero_only=self.interviewing
        )
        self.targets = [] if self.interviewing else clickable
        self.links = list(self.sidebar.handles)
        foot = self._foot(surface, column, status, mouse)
        if self.terminal.open:
            self.terminal.draw(surface, main.move_to(height=foot - px(8)), style)
            return
        top = main.move_to(height=round(height * (0.3 if height > px(820) else 0.26)))
        banner.draw(surface, top, self.view, style)
        if self.view.board:
            self.targets += fight_board.draw(surface, top, self.view, style)
        else:
            banner.title(surface, top, column.x, self.view.scene, style)
            self.painting_area = top
        self.transcript.draw(
            surface,
            pygame.Rect(column.x, top.bottom + px(8), column.width, foot - top.bottom - px(14)),
            style,
        )
        if told := " ".join(self.alerts) or self.hint * (not self.view.board):
            tone, room = ("bad", main.width - px(440)) if self.alerts else ("info", px(430))
            cards.draw_text(surface, told, (px(16), px(16)), room, style, tone)
        if self.outfitter and not self.view.board:
            self.buttons = cards.draw_offer(surface, (main.right - px(16), px(16)), self.outfitter, style)
        if not self.interviewing:
            self._point(surface, self.view, mouse)

    def _point(self, surface: pygame.Surface, view: View, mouse: Point) -> None:
        """Marks the names, and offers what can be done with whatever is pointed at."""
        style, transcript = self.style, self.transcript
        if not self._linker or self._linker.view is not view:
            self._linker = links.Links(view)
        for rect, handle in self._linker.find(transcript):
            links.underline(surface, rect, style, lit=rect.collidepoint(mouse))
            self.links.append((rect, handle))
        for block, exchange in transcript.blocks:
            if (
                block.collidepoint(mouse)
                and exchange.turn is not None
                and exchange is not transcript.exchanges[-1]
            ):
                rect = pygame.Rect((0, 0), style.pill_size("Rewind to here", block.width)).move_to(
                    topright=block.topright
                )
                style.pill(surface, "Rewind to here", rect, "quiet", lit=rect.collidepoint(mouse))
                self.rewinds = [(rect, exchange)]
        if pointed := next((one for one in self.links if one[0].collidepoint(mouse)), None):
            links.tip(surface, *pointed, style)

    def _foot(self, surface: pygame.Surface, column: pygame.Rect, status: str, mouse: tuple[int, int]) -> int:
        """Draws the suggestions, the input line and the key hints. Returns where they begin."""
        style, px = self.style, self.style.px
        small = style.font("sans", 13)
        y = column.bottom - px(34)
        end, self.keys = column.x - px(16), []
        for key, label in _KEYS.items():
            if key != pygame.K_F6 or self.may_trade:
                rect = pygame.Rect(end + px(18), y, small.width(label), small.height)
                end = small.draw(
                    surface, label, colour("text" if rect.collidepoint(mouse) else "quiet"), *rect.topleft
                )
                self.keys.append((rect, key))
        shown = small.clipped(status, column.right - end - px(24))
        small.draw(surface, shown, colour("quiet"), column.right - small.width(shown), y)
        box = pygame.Rect(column.x, y - px(58), column.width, px(48))
        self.caret = (self.finder or self.line).draw(surface, box, style, self._prompt())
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
        font, px = self.style.font("sans", 13), self.style.px
        if self.hint and self.view and self.view.board:  # the board leaves no room for a card
            font.draw(surface, font.clipped(self.hint, area.width), colour("info"), area.x + px(2), area.y)
            return
        if not self.understood:
            return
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
        if self.finder:
            return "Find in the story: Enter for the one before, Esc to stop."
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
