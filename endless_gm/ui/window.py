"""The window: holds the story in play and the open pages, takes the session's news, and draws."""

import queue
import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from endless_gm.errors import GameError
from endless_gm.game import preferences
from endless_gm.game.game import Game
from endless_gm.game.options import Options
from endless_gm.game.outfitting import Outfitter
from endless_gm.game.suggestions import expand
from endless_gm.schema.art import Art
from endless_gm.schema.events import SentenceAccepted, TurnCommitted
from endless_gm.schema.settings import Comfort
from endless_gm.ui import teaching
from endless_gm.ui.controls import Controls
from endless_gm.ui.display import open_display
from endless_gm.ui.exchange import Exchange
from endless_gm.ui.gallery import Gallery
from endless_gm.ui.pages import comforts, front, narrators, story
from endless_gm.ui.pages.overlay import Overlay
from endless_gm.ui.pages.page import Build, message
from endless_gm.ui.screen import Screen
from endless_gm.ui.session import Finished, News, Notice, Session, Work
from endless_gm.ui.sound import Sound
from endless_gm.ui.stirring import Stirring

_FRAME_SECONDS = 0.02  # pygame's own wait wakes every millisecond, which costs more than all else when idle
_PAGE_SECONDS = 0.25  # an open page is drawn this often, for whatever it is waiting on
_PASS_A_MOMENT = "wait a minute"


class Window:
    def __init__(
        self,
        options: Options,
        size: tuple[int, int] | None = None,
        outfitter: Outfitter | None = None,
        comfort: Comfort | None = None,
    ) -> None:
        """It opens empty: `begin` a story, or `leave` for the title. A `comfort` that is given is never saved."""
        self._window = open_display(size)
        self._keeps_comfort = comfort is None
        self.comfort = comfort or preferences.comfort()
        self.options = replace(options, voice=options.voice or self.comfort.voice)
        self.sound, self.screen, self.overlay = Sound(), Screen(outfitter), Overlay(self)
        self.controls = Controls(self, self.overlay, self.sound)
        self.screen.alerts = [self.sound.notice] * bool(self.sound.notice)
        self.session: Session | None = None
        self.latest: Finished | None = None
        self.busy, self.running = False, True
        self._typed_ahead: deque[str] = deque()
        self._stirring = Stirring()
        self._art: Art | None = None
        self._drawn: object = None
        self._has_title = False
        if self.comfort.full_screen:
            self._window.set_fullscreen(desktop=True)

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def begin(self, open_game: Callable[[], Game]) -> None:
        self._end_story()
        self.session, self.busy = Session(open_game), True

    def open(self, options: Options) -> None:
        self.begin(
            partial(replace(options, model=self.options.model, voice=self.options.voice).open, wait=False)
        )

    def leave(self) -> None:
        self._end_story()
        self._has_title = True
        self.show(front.title())

    def _end_story(self) -> None:
        if self.session:
            self.session.close()
            self.screen = Screen(self.screen.outfitter)
        self.session, self.latest, self._art, self.busy = None, None, None, False
        self._typed_ahead.clear()
        self.overlay.clear()

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        if self.session:
            self.session.close()
        self._window.destroy()
        pygame.quit()

    def show(self, build: Build) -> None:
        self.overlay.show(build)

    def back(self) -> None:
        self.overlay.back()

    def order(self, work: Work) -> None:
        if self.session:
            self.session.order(work)

    def cancel(self) -> bool:
        """Returns whether there was a turn to cut short."""
        if self.session and self.busy:
            self.session.cancel()
        return self.busy

    def adjust(self, **changes: object) -> None:
        self.comfort = self.comfort.model_copy(update=changes)
        if "model" in changes:
            self.options = replace(self.options, model=self.comfort.model)
        if "voice" in changes:
            self.options = replace(self.options, voice=self.comfort.voice)
        if changes.get("full_screen"):
            self._window.set_fullscreen(desktop=True)
        elif "full_screen" in changes:
            self._window.set_windowed()
        try:
            if self._keeps_comfort:
                preferences.keep_comfort(self.comfort)
        except GameError as error:
            self._keeps_comfort = False
            self.screen.alerts.append(str(error))

    def act(self, line: str) -> None:
        self.overlay.clear()
        self.submit(line)

    def submit(self, line: str) -> None:
        screen = self.screen
        self._typed_ahead.append(
            expand(line, screen.suggestions) if line.strip() or screen.interviewing else _PASS_A_MOMENT
        )
        self._play_next()

    def _play_next(self) -> None:
        if self.session and self._typed_ahead and not self.busy:
            screen, line = self.screen, self._typed_ahead.popleft()
            self.busy, screen.alerts, screen.understood, screen.hint = True, [], "", ""
            screen.transcript.add(Exchange(line, waiting=True))
            self.session.play(line)

    def frame(self) -> None:
        """Draws only if something has happened."""
        changed = False
        for event in pygame.event.get():
            shown = self.overlay.top
            changed |= self.controls.handle(event, self._density())
            if self.overlay.top is not shown:
                self.draw()  # the next event may be for the new page
        while self.session:
            try:
                self._hear(self.session.news.get_nowait())
            except queue.Empty:
                break
            changed = True
        self._play_next()
        screen, outfitter, now = self.screen, self.screen.outfitter, time.monotonic()
        if outfitter and outfitter.fetched:
            narrators.use(self, str(outfitter.fetched))
            outfitter.fetched = None
        if self.session and not self.busy:
            self.session.draft(expand(screen.line.text, screen.suggestions))
        ticking = self.overlay.page and self.overlay.page.waiting and now // _PAGE_SECONDS
        state = (
            self._status(),
            outfitter and (outfitter.progress, outfitter.offer, outfitter.problem),
            ticking,
            screen.gallery.files.arrivals,
        )
        if changed or state != self._drawn:
            self._drawn = state
            self.draw()
        elif self._stirring.step(self.surface):
            self._window.flip()
        else:
            time.sleep(_FRAME_SECONDS)

    def _status(self) -> str:
        if self.session and (progress := self.session.progress) is not None:
            return f"Time passes…  {progress}%   Esc stops a wait"
        return "Telling…  Esc cuts it short" if self.busy else self.session.status if self.session else ""

    def _density(self) -> float:
        return self.surface.get_width() / self._window.size[0]

    def draw(self) -> None:
        screen, surface, density, mouse = self.screen, self.surface, self._density(), self.controls.mouse
        gallery = screen.gallery
        gallery.files.may_fetch = bool(gallery.art.pack and self.comfort.packs.get(gallery.art.pack.url))
        screen.restyle(surface.size, density, self.comfort)
        screen.alerts += gallery.problems
        gallery.problems.clear()
        screen.draw(surface, self._status(), (-1, -1) if self.overlay else mouse)
        self.overlay.draw(surface, screen.style, mouse)
        scene = screen.view.scene if screen.view else None
        self._stirring.restart(
            surface,
            screen.painting_area,
            scene if self.comfort.motion and not self.overlay else None,
            screen.style,
        )
        self.sound.surround(gallery, scene, self.comfort)
        pygame.key.set_text_input_rect([round(value / density) for value in screen.caret])
        self._window.flip()

    def _hear(self, news: News) -> None:
        screen = self.screen
        exchanges = screen.transcript.exchanges
        current = exchanges[-1] if exchanges and exchanges[-1].waiting else Exchange(None)
        match news:
            case TurnCommitted():
                current.prose, current.chips, screen.view = news.shown, news.entry.chips, news.brief.view
                self.sound.cue(
                    screen.gallery,
                    [fact.type for fact in news.outcome.facts] if news.outcome else [],
                    self.comfort,
                )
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
            case GameError() if self._has_title or self.latest:
                self.leave()
                self.show(message("That story cannot be opened", str(news)))
            case _:
                raise news

    def _finish(self, news: Finished, current: Exchange) -> None:
        screen, turn = self.screen, news.turn
        current.prose, current.chips, current.waiting = turn.narration, tuple(turn.chips), False
        current.aside = (turn.status in ("aside", "asked") or turn.intent == "meta") and not news.interviewing
        current.turn = turn.turn if turn.status == "done" else None
        if news.transcript is not None:
            screen.transcript.replace([Exchange.of(entry) for entry in news.transcript])
            if news.workings.committed is None and not news.interviewing:
                screen.transcript.add(Exchange(None, turn.narration, aside=True))
        if self.latest is None:
            screen.line.history = [entry.input for entry in news.transcript or () if entry.input]
        if news.art is not self._art:
            self._art, screen.gallery = news.art, Gallery(news.art)
            if news.art.pack and news.art.pack.url not in self.comfort.packs and self._keeps_comfort:
                self.show(comforts.consent(news.art.pack))
        if self.comfort.hints and (hint := teaching.due(news, self.comfort.taught)):
            screen.hint = teaching.lessons().hints[hint]
            self.adjust(taught=(*self.comfort.taught, hint))
        if not news.view.sheet.person.alive and (self.latest is None or self.latest.view.sheet.person.alive):
            self.show(story.death)
        screen.alerts += turn.notices
        screen.view, screen.suggestions = news.view, turn.suggestions
        screen.understood, screen.corrections = turn.understood, turn.corrections
        screen.interviewing, screen.may_trade = news.interviewing, bool(news.stalls)
        screen.terminal.record(news)
        self.latest, self.busy, self.running = news, False, self.running and not news.quit
