"""The window: takes keys and clicks to the session, and its news to the screen."""

import os
import queue
from collections import deque
from collections.abc import Callable, Sequence

import pygame
import pygame.freetype

from endless_gm.errors import GameError
from endless_gm.game.game import Game
from endless_gm.game.outfitting import Outfitter
from endless_gm.game.suggestions import expand
from endless_gm.schema.events import SentenceAccepted, TurnCommitted
from endless_gm.ui import cards, debug_terminal, sidebar
from endless_gm.ui.input_line import SHORTCUT
from endless_gm.ui.screen import Screen
from endless_gm.ui.session import Finished, News, Notice, Session
from endless_gm.ui.sound import Sound
from endless_gm.ui.transcript import Exchange

SMALLEST = (960, 600)
_LARGEST_AT_FIRST = (1440, 900)
_BUSY_MS, _IDLE_MS = 25, 200
_WHEEL_PIXELS = 60
_PASS_A_MOMENT = "wait a minute"


class NoDisplay(GameError):
    pass


def _open_display(size: tuple[int, int] | None) -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    advice = "Play in the terminal with: endless-gm play"
    try:
        pygame.display.init()
        # With no display SDL settles for a driver that shows nothing, and the game would seem to hang.
        if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay(f"There is no display to open a window on. {advice}")
        desktop = pygame.display.get_desktop_sizes()[0]
        width, height = (
            max(least, min(most, room * 9 // 10))
            for least, most, room in zip(SMALLEST, _LARGEST_AT_FIRST, desktop, strict=True)
        )
        window = pygame.Window("Endless GM", size or (width, height), resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        raise NoDisplay(f"There is no display to open a window on ({error}). {advice}") from error
    window.minimum_size = SMALLEST
    pygame.font.init()
    pygame.freetype.init()
    pygame.key.set_repeat(350, 35)
    pygame.key.start_text_input()
    return window


class Window:
    def __init__(
        self,
        open_game: Callable[[], Game],
        size: tuple[int, int] | None = None,
        outfitter: Outfitter | None = None,
        notices: Sequence[str] = (),
    ) -> None:
        self._window = _open_display(size)
        self._sound = Sound()
        self._typed_ahead: deque[str] = deque()
        self._drawn: object = None
        self._mouse = (0, 0)
        self.screen = Screen(outfitter)
        self.screen.alerts = [*notices, *filter(None, [self._sound.notice])]
        self.session = Session(open_game)
        self.latest: Finished | None = None
        self.busy = self.running = True

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def close(self) -> None:
        self.session.close()
        self._window.destroy()
        pygame.quit()

    def frame(self) -> None:
        """Waits for something to happen, and draws only if something did."""
        first = pygame.event.wait(_BUSY_MS if self.busy else _IDLE_MS)
        events = [event for event in (first, *pygame.event.get()) if event.type != pygame.NOEVENT]
        changed = [self._handle(event) for event in events]
        while True:
            try:
                self._hear(self.session.news.get_nowait())
            except queue.Empty:
                break
            changed.append(True)
        outfitter = self.screen.outfitter
        if outfitter and outfitter.fetched:
            self.session.use_model(outfitter.fetched)
            outfitter.fetched = None
        if self._typed_ahead and not self.busy:
            self._play(self._typed_ahead.popleft())
        status = "Telling…  Esc cuts it short" if self.busy else f"Narrator: {self.session.status}"
        if (progress := self.session.progress) is not None:
            status = f"Time passes…  {progress}%   Esc stops a wait"
        state = (status, outfitter and (outfitter.progress, outfitter.offer, outfitter.problem))
        if any(changed) or state != self._drawn:
            self._drawn = state
            self._draw(status)

    def _density(self) -> float:
        return self.surface.get_width() / self._window.size[0]

    def _draw(self, status: str) -> None:
        density = self._density()
        self.screen.draw(self.surface, status, self._mouse, density)
        pygame.key.set_text_input_rect([round(value / density) for value in self.screen.caret])
        self._window.flip()

    def submit(self, line: str) -> None:
        line = (
            expand(line, self.screen.suggestions)
            if line.strip() or self.screen.interviewing
            else _PASS_A_MOMENT
        )
        if self.busy:
            self._typed_ahead.append(line)
        else:
            self._play(line)

    def _play(self, line: str) -> None:
        self.busy, self.screen.alerts, self.screen.understood = True, [], ""
        self.screen.transcript.add(Exchange(line, waiting=True))
        self.session.play(line)

    def _hear(self, news: News) -> None:
        screen = self.screen
        exchanges = screen.transcript.exchanges
        current = exchanges[-1] if exchanges and exchanges[-1].waiting else Exchange(None)
        match news:
            case TurnCommitted():
                current.prose, current.chips, screen.view = news.shown, news.entry.chips, news.brief.view
                self._sound.play([fact.type for fact in news.outcome.facts] if news.outcome else [])
            case SentenceAccepted():
                current.prose += news.text
            case Notice():
                screen.alerts.append(news.text)
                if news.ends_turn:
                    screen.line.set(current.typed or "")  # the turn was not saved, so the line is handed back
                    screen.transcript.replace([one for one in exchanges if one is not current])
                    self.busy = False
            case Finished():
                self._finish(news, current)
            case _:
                raise news

    def _finish(self, news: Finished, current: Exchange) -> None:
        screen, turn = self.screen, news.turn
        current.prose, current.chips, current.waiting = turn.narration, tuple(turn.chips), False
        current.aside = turn.status in ("aside", "asked") or turn.intent == "meta"
        if news.transcript is not None:
            screen.transcript.replace([Exchange.of(entry) for entry in news.transcript])
            if news.workings.committed is None and not news.interviewing:
                screen.transcript.add(Exchange(None, turn.narration, aside=True))
        if self.latest is None:
            screen.line.history = [entry.input for entry in news.transcript or () if entry.input]
        screen.alerts += turn.notices
        screen.view, screen.suggestions = news.view, turn.suggestions
        screen.understood, screen.corrections = turn.understood, turn.corrections
        screen.interviewing = news.interviewing
        screen.terminal.record(news)
        self.latest, self.busy, self.running = news, False, self.running and not news.quit

    def _handle(self, event: pygame.event.Event) -> bool:
        """Returns whether the screen may have changed."""
        screen = self.screen
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.running = False
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            before, density = self._mouse, self._density()
            self._mouse = (round(event.pos[0] * density), round(event.pos[1] * density))
            if event.type == pygame.MOUSEMOTION:
                return any(
                    rect.collidepoint(before) != rect.collidepoint(self._mouse) for rect, _ in screen.targets
                )
            if event.button == pygame.BUTTON_LEFT:
                self._click()
        elif event.type == pygame.MOUSEWHEEL:
            over_sidebar = screen.sidebar_area.collidepoint(self._mouse)
            pane = (
                screen.sidebar
                if over_sidebar
                else screen.terminal
                if screen.terminal.open
                else screen.transcript
            )
            pane.scroll(event.y * screen.style.px(_WHEEL_PIXELS))
        elif event.type != pygame.KEYDOWN or screen.line.composing or not self._press(event.key, event.mod):
            screen.line.handle(event)
        return True

    def _click(self) -> None:
        screen = self.screen
        zones: list[tuple[list[tuple[pygame.Rect, str]], Callable[[str], None]]] = [
            (screen.buttons, self._answer_offer),
            (screen.terminal.tab_targets if screen.terminal.open else [], screen.terminal.show),
            (screen.sidebar.tab_targets, screen.sidebar.choose),
            ([] if self.busy else screen.targets, self.submit),
        ]
        for targets, act in zones:
            if hit := next((name for rect, name in targets if rect.collidepoint(self._mouse)), None):
                act(hit)
                return

    def _answer_offer(self, button: str) -> None:
        if outfitter := self.screen.outfitter:
            (outfitter.accept if button == cards.ACCEPT else outfitter.decline)()

    def _press(self, key: int, mod: int) -> bool:
        """Returns whether the key was the window's, rather than the input line's."""
        screen, terminal = self.screen, self.screen.terminal
        page = self.surface.get_height() // 3
        pane = terminal if terminal.open else screen.transcript
        keys: dict[int, Callable[[], None]] = {
            pygame.K_RETURN: lambda: self.submit(screen.line.take()),
            pygame.K_KP_ENTER: lambda: self.submit(screen.line.take()),
            pygame.K_ESCAPE: self._escape,
            pygame.K_TAB: self._next_tab,
            pygame.K_PAGEUP: lambda: pane.scroll(page),
            pygame.K_PAGEDOWN: lambda: pane.scroll(-page),
            pygame.K_F1: lambda: self.submit("/help"),
            pygame.K_F2: lambda: self._answer_offer(cards.ACCEPT),
            pygame.K_F3: lambda: self._answer_offer(cards.DECLINE),
            pygame.K_F8: lambda: setattr(self._sound, "muted", not self._sound.muted),
            pygame.K_F12: lambda: setattr(terminal, "open", not terminal.open),
        }
        if mod & SHORTCUT and not mod & pygame.KMOD_ALT:
            keys = {pygame.K_z: lambda: self.submit("/undo"), pygame.K_r: lambda: self.submit("/retell")}
            if terminal.open:
                keys[pygame.K_PAGEUP] = lambda: terminal.show(debug_terminal.EARLIER)
                keys[pygame.K_PAGEDOWN] = lambda: terminal.show(debug_terminal.LATER)
        if key in keys:
            keys[key]()
        return key in keys

    def _escape(self) -> None:
        if self.busy:
            self.session.cancel()
        else:
            self.screen.terminal.open = False

    def _next_tab(self) -> None:
        terminal, side = self.screen.terminal, self.screen.sidebar
        if terminal.open:
            terminal.show(
                debug_terminal.TABS[(debug_terminal.TABS.index(terminal.tab) + 1) % len(debug_terminal.TABS)]
            )
        else:
            side.choose(sidebar.TABS[(sidebar.TABS.index(side.tab) + 1) % len(sidebar.TABS)])
