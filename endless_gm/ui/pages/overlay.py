"""The stack of open pages: where the top one goes, and its focus, scroll, keys and clicks."""

from dataclasses import dataclass, field, replace

import pygame
from pygame import Rect, Surface

from endless_gm.errors import GameError
from endless_gm.ui import banner
from endless_gm.ui.input_line import InputLine
from endless_gm.ui.pages.page import Build, Button, Host, Page, Paint, Row, message
from endless_gm.ui.pages.setting_out import Sheet, Stop, dim, draw_stop
from endless_gm.ui.style import Style, colour

_ARROWS = {pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1), pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0)}
_MOST_LEAD_LINES = 12


@dataclass
class _Open:
    build: Build
    focus: int = -1  # until there is something to have it
    scrolls: dict[int, int] = field(default_factory=dict)  # by column
    backdrop: Paint | None = None
    following: bool = False  # the focus has moved, and is to be brought into view


class Overlay:
    def __init__(self, host: Host) -> None:
        self.page: Page | None = None  # as last drawn
        self.stops: list[Stop] = []
        self._host = host
        self._stack: list[_Open] = []
        self._clips: list[Rect] = []  # for each stop
        self._card = Rect()

    def __len__(self) -> int:
        return len(self._stack)

    @property
    def top(self) -> Build | None:
        return self._stack[-1].build if self._stack else None

    def show(self, build: Build) -> None:
        self._stack.append(_Open(build))

    def back(self) -> None:
        del self._stack[-1:]

    def clear(self) -> None:
        self._stack.clear()

    def draw(self, surface: Surface, style: Style, mouse: tuple[int, int]) -> None:
        self.page, self.stops, self._clips = None, [], []
        if not self._stack:
            return
        top = self._stack[-1]
        page = self.page = top.build(self._host)
        top.backdrop, style = page.backdrop, style.larger if page.backdrop else style
        px = style.px
        room = self._ground(surface, page, style)
        inner = min(px(page.width), room.width) - px(56)
        each = (inner - px(36) * (len(page.columns) - 1)) // max(1, len(page.columns))
        sheets = [Sheet(rows, each, style) for rows in page.columns]
        foot = Sheet([Row(buttons=page.foot)] * bool(page.foot), inner, style)
        large, font = style.font("serif_bold", 54 if page.backdrop else 28), style.font("serif", 19)
        lead = font.wrap(page.lead, inner)[:_MOST_LEAD_LINES] if page.lead else []
        head = px(18) + large.height + len(lead) * px(26) + px(16)
        tallest = max((one.height for one in sheets), default=0)
        card = Rect(0, 0, inner + px(56), min(room.height, head + tallest + foot.height + px(22)))
        card = self._card = (
            card.move_to(midtop=room.midtop) if page.backdrop else card.move_to(center=room.center)
        )
        if not page.backdrop:
            style.box(surface, card, colour("panel"), colour("line").lerp(colour("accent"), 0.25), px(14))
        x = card.x + px(28)
        large.draw(surface, large.clipped(page.title, inner), colour("text"), x, card.y + px(18))
        for at, line in enumerate(lead):
            font.draw(
                surface,
                line,
                colour("text" if not sheets else "quiet"),
                x,
                card.y + px(20) + large.height + at * px(26),
            )
        body = Rect(x, card.y + head, each, card.height - head - foot.height - px(22))
        for at, sheet in enumerate(sheets):
            self._column(surface, sheet, body.move(at * (each + px(36)), 0), at, style)
        self.stops += [replace(one, rect=one.rect.move(x, body.bottom + px(12))) for one in foot.stops]
        self._clips += [card] * len(foot.stops)
        if top.focus < 0:
            top.focus = (len(self.stops) - len(foot.stops)) * page.foot_first
        top.focus, top.following = min(top.focus, len(self.stops) - 1), False
        for at, (stop, clip) in enumerate(zip(self.stops, self._clips, strict=True)):
            surface.set_clip(clip)
            draw_stop(surface, stop, style, focused=at == top.focus, hovered=stop.rect.collidepoint(mouse))
        surface.set_clip(None)

    def _ground(self, surface: Surface, page: Page, style: Style) -> Rect:
        """Returns the room that the page may take."""
        room = surface.get_rect().inflate(-style.px(40), -style.px(40))
        size = (surface.width, surface.height * 2 // 3)
        if backdrop := self._stack[0].backdrop:
            surface.fill(colour("page"))
            surface.blit(banner.veiled(backdrop(banner.painting_size(size)), size))
        if not page.backdrop:
            dim(surface)
            return room
        top = room.bottom - style.px(320)
        return room.move_to(y=top, height=room.bottom - top)

    def _column(self, surface: Surface, sheet: Sheet, area: Rect, at: int, style: Style) -> None:
        top, px = self._stack[-1], style.px
        scroll = top.scrolls.get(at, 0)
        if top.following and 0 <= top.focus - len(self.stops) < len(sheet.stops):
            rect = sheet.stops[top.focus - len(self.stops)].rect
            scroll = min(max(scroll, rect.bottom + px(60) - area.height), rect.top - px(90))
        scroll = top.scrolls[at] = max(0, min(scroll, sheet.height - area.height))
        clip = area.inflate(px(16), 0).move_to(y=area.y - px(5), height=area.height + px(5))
        surface.set_clip(clip)
        sheet.draw(surface, (area.x, area.y - scroll))
        surface.set_clip(None)
        if sheet.height > area.height:
            thumb = (
                area.right + px(12),
                area.y + area.height * scroll // sheet.height,
                px(3),
                area.height**2 // sheet.height,
            )
            surface.fill(colour("quiet"), thumb)
        self.stops += [replace(one, rect=one.rect.move(area.x, area.y - scroll)) for one in sheet.stops]
        self._clips += [clip] * len(sheet.stops)

    def scroll(self, pixels: int) -> None:
        scrolls = self._stack[-1].scrolls
        scrolls.update({at: one - pixels for at, one in scrolls.items()})

    def click(self, point: tuple[int, int]) -> None:
        for at, (stop, clip) in enumerate(zip(self.stops, self._clips, strict=True)):
            if stop.rect.clip(clip).collidepoint(point):
                self._stack[-1].focus = at
                if isinstance(stop.what, Button):
                    self._press(stop.what)
                return
        if self.page and self.page.yields and not self._card.collidepoint(point):
            self.back()

    def _press(self, button: Button) -> None:
        try:
            button.act()
        except GameError as error:
            self.show(message("That could not be done", str(error)))

    def handle(self, event: pygame.event.Event) -> bool:
        """Returns False for typing that has closed the pages, and is the story's."""
        top, page = self._stack[-1], self.page
        what = self.stops[top.focus].what if 0 <= top.focus < len(self.stops) else None
        key = event.key if event.type == pygame.KEYDOWN else None
        if isinstance(what, InputLine) and what.composing:
            what.handle(event)
        elif key == pygame.K_ESCAPE:
            if page and not page.backdrop:
                self.back()
        elif key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            if button := what if isinstance(what, Button) else page and page.foot and page.foot[0]:
                self._press(button)
        elif key == pygame.K_TAB and self.stops:
            top.focus = (top.focus + (-1 if event.mod & pygame.KMOD_SHIFT else 1)) % len(self.stops)
            top.following = True
        elif key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self.scroll(self._card.height // 2 * (1 if key == pygame.K_PAGEUP else -1))
        elif key in _ARROWS and not (isinstance(what, InputLine) and what.text and _ARROWS[key][0]):
            self._move(*_ARROWS[key])
        elif isinstance(what, InputLine):
            what.handle(event)
        elif event.type == pygame.TEXTINPUT and page and page.yields:
            self.clear()
            return False
        return True

    def _move(self, dx: int, dy: int) -> None:
        """To the nearest stop that lies that way. Up and down keep to the column, and then go to the foot."""
        top = self._stack[-1]
        ahead = []
        for at, stop in enumerate(self.stops):
            here, clip = self.stops[top.focus].rect, self._clips[top.focus]
            along = (stop.rect.x - here.x) * dx + (stop.rect.y - here.y) * dy
            across = abs(stop.rect.centery - here.centery) * 8 if dx else abs(stop.rect.x - here.x) // 20
            in_foot = self._clips[at] is self._card
            if dy and self._clips[at] != clip:
                if in_foot if dy > 0 else clip is self._card:
                    ahead.append((10**6 + (at if dy > 0 else -at), at))
            elif along > 0:
                ahead.append((along + across, at))
        if ahead:
            top.focus, top.following = min(ahead)[1], True
        else:
            self.scroll(-dy * self._card.height // 8)
