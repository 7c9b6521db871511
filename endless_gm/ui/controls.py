"""What each key, click and dropped file does."""

import contextlib
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from endless_gm.game.handles import completions
from endless_gm.ui import cards, debug_terminal
from endless_gm.ui.input_line import SHORTCUT, InputLine
from endless_gm.ui.pages import comforts, dropped, hero, story
from endless_gm.ui.pages.overlay import Overlay
from endless_gm.ui.pages.page import Build, Host
from endless_gm.ui.sound import Sound
from endless_gm.ui.transcript import Spot

_WHEEL_PIXELS = 60
_TYPING = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING)
Keys = dict[int, Callable[[], object]]


class Controls:
    def __init__(self, host: Host, overlay: Overlay, sound: Sound) -> None:
        self.mouse = (0, 0)
        self._host, self._overlay, self._sound = host, overlay, sound
        self._dragged_from: Spot | None = None
        self._completions: list[str] = []

    def handle(self, event: pygame.event.Event, density: float) -> bool:
        """Returns whether the picture may have changed."""
        host, screen, overlay = self._host, self._host.screen, self._overlay
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            host.quit()
        elif event.type == pygame.DROPFILE:
            dropped.take(host, Path(event.file))
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            before, self.mouse = self.mouse, (round(event.pos[0] * density), round(event.pos[1] * density))
            if event.type == pygame.MOUSEMOTION:
                return self._moved(before)
            if event.button == pygame.BUTTON_LEFT:
                overlay.click(self.mouse) if overlay else self._click()
        elif event.type == pygame.MOUSEBUTTONUP:
            self._dragged_from = None
        elif event.type == pygame.MOUSEWHEEL:
            pane = overlay or (screen.sidebar if screen.sidebar_area.collidepoint(self.mouse) else self._pane)
            pane.scroll(event.y * screen.style.px(_WHEEL_PIXELS))
        elif event.type in _TYPING:
            self._type(event)
        return event.type != pygame.KEYUP

    @property
    def _pane(self) -> Any:
        screen = self._host.screen
        return screen.terminal if screen.terminal.open else screen.transcript

    def _moved(self, before: tuple[int, int]) -> bool:
        screen = self._host.screen
        if self._overlay:
            return any(
                one.rect.collidepoint(before) != one.rect.collidepoint(self.mouse)
                for one in self._overlay.stops
            )
        if self._dragged_from and (spot := screen.transcript.spot(self.mouse)):
            screen.transcript.selection = self._dragged_from, spot
            return True
        return screen.pointed_at(before) != screen.pointed_at(self.mouse)

    def _click(self) -> None:
        host, screen = self._host, self._host.screen
        zones: list[tuple[Sequence[tuple[pygame.Rect, Any]], Callable[[Any], object]]] = [
            (screen.buttons, self._answer_offer),
            (screen.keys, lambda key: self._story_keys(0)[key]()),
            (screen.terminal.tab_targets if screen.terminal.open else [], screen.terminal.show),
            (screen.sidebar.tab_targets, screen.sidebar.choose),
            (screen.rewinds, lambda exchange: host.show(story.rewinding(host, exchange))),
            (screen.links, lambda handle: host.show(hero.about(handle))),
            ([] if screen.transcript.is_waiting else screen.targets, host.submit),
        ]
        screen.transcript.selection = None
        for targets, act in zones:
            if hit := next((what for rect, what in targets if rect.collidepoint(self.mouse)), None):
                act(hit)
                return
        if screen.transcript.area.collidepoint(self.mouse):
            self._dragged_from = screen.transcript.spot(self.mouse)

    def _type(self, event: pygame.event.Event) -> None:
        screen = self._host.screen
        line, key = screen.finder or screen.line, event.key if event.type == pygame.KEYDOWN else None
        mod = event.mod if key else 0
        shortcut = bool(mod & SHORTCUT and not mod & pygame.KMOD_ALT)  # AltGr arrives as Ctrl and Alt
        keys = self._window_keys(shortcut=shortcut)
        if self._overlay and key not in keys and self._overlay.handle(event):
            return
        keys |= self._shortcuts() if shortcut else self._story_keys(mod)
        if key in keys and not line.composing:
            keys[key]()
        else:
            line.handle(event)

    def _window_keys(self, *, shortcut: bool) -> Keys:
        """These work on every page."""
        host = self._host

        def resize(step: int) -> None:
            host.adjust(text_percent=max(80, min(200, host.comfort.text_percent + step)))

        if shortcut:
            larger, smaller = partial(resize, 10), partial(resize, -10)
            return {
                pygame.K_EQUALS: larger,
                pygame.K_PLUS: larger,
                pygame.K_KP_PLUS: larger,
                pygame.K_MINUS: smaller,
                pygame.K_KP_MINUS: smaller,
            }
        return {
            pygame.K_F8: lambda: setattr(self._sound, "muted", not self._sound.muted),
            pygame.K_F11: lambda: host.adjust(full_screen=not host.comfort.full_screen),
        }

    def _shortcuts(self) -> Keys:
        host, screen = self._host, self._host.screen
        keys: Keys = {
            pygame.K_z: partial(host.submit, "/undo"),
            pygame.K_r: partial(host.submit, "/retell"),
            pygame.K_f: partial(setattr, screen, "finder", InputLine()),
            pygame.K_PAGEUP: partial(screen.terminal.show, debug_terminal.EARLIER),
            pygame.K_PAGEDOWN: partial(screen.terminal.show, debug_terminal.LATER),
        }
        return keys if screen.line.has_selection else keys | {pygame.K_c: self._copy}

    def _story_keys(self, mod: int) -> Keys:
        host, screen = self._host, self._host.screen
        pane, page = (
            screen.sidebar if mod & pygame.KMOD_SHIFT else self._pane,
            screen.sidebar_area.height // 3,
        )
        pages: dict[int, Build] = {
            pygame.K_F1: comforts.guide, pygame.K_F4: hero.sheet, pygame.K_F5: hero.pack, pygame.K_F6: hero.Trade(),
            pygame.K_F7: hero.here, pygame.K_F9: story.History(), pygame.K_F10: story.menu,
        }  # fmt: skip
        keys: Keys = {
            pygame.K_RETURN: self._enter,
            pygame.K_KP_ENTER: self._enter,
            pygame.K_ESCAPE: self._escape,
            pygame.K_TAB: partial(self._tab, backwards=bool(mod & pygame.KMOD_SHIFT)),
            pygame.K_PAGEUP: partial(pane.scroll, page),
            pygame.K_PAGEDOWN: partial(pane.scroll, -page),
            pygame.K_F2: partial(self._answer_offer, cards.ACCEPT),
            pygame.K_F3: partial(self._answer_offer, cards.DECLINE),
            pygame.K_F12: partial(setattr, screen.terminal, "open", not screen.terminal.open),
        }
        return keys | {key: partial(host.show, build) for key, build in pages.items() if host.latest}

    def _answer_offer(self, button: str) -> None:
        if outfitter := self._host.screen.outfitter:
            (outfitter.accept if button == cards.ACCEPT else outfitter.decline)()

    def _enter(self) -> None:
        screen = self._host.screen
        if not screen.finder:
            self._host.submit(screen.line.take())
        else:
            found = screen.transcript.find(screen.finder.text)
            screen.alerts = [] if found else ["Those words are not in the story."]

    def _copy(self) -> None:
        """What is selected, or else the debug terminal's page or the latest exchange."""
        screen = self._host.screen
        with contextlib.suppress(pygame.error):  # no clipboard
            if screen.terminal.open:
                screen.terminal.show(debug_terminal.COPY)
            elif screen.transcript.exchanges:
                pygame.scrap.put_text(screen.transcript.selected() or screen.transcript.exchanges[-1].text)

    def _escape(self) -> None:
        host, screen = self._host, self._host.screen
        if host.cancel():
            return
        if screen.finder or screen.terminal.open:
            screen.finder, screen.terminal.open = None, False
        else:
            host.show(story.menu)

    def _tab(self, *, backwards: bool) -> None:
        """Completes what is typed, going round the choices. With nothing typed, it changes tab."""
        screen, step = self._host.screen, -1 if backwards else 1

        def after(choices: Sequence[str], now: str) -> str:
            return choices[(choices.index(now) + step) % len(choices) if now in choices else 0]

        if screen.line.text and screen.view:
            if screen.line.text not in self._completions:
                self._completions = completions(screen.line.text, screen.view)
            screen.line.set(after(self._completions or [screen.line.text], screen.line.text))
        elif screen.terminal.open:
            screen.terminal.show(after(debug_terminal.TABS, screen.terminal.tab))
        else:
            screen.sidebar.step(step)
