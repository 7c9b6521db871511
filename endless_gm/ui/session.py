"""Runs the Game on its own thread, so that no frame waits for the engine, the disk or the model."""

import queue
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from endless_gm.errors import GameError
from endless_gm.game.bus import Beat
from endless_gm.game.game import Game
from endless_gm.game.reporting import Workings
from endless_gm.schema.art import Art
from endless_gm.schema.events import Event, SentenceAccepted, TurnCommitted
from endless_gm.schema.log import Entry
from endless_gm.schema.turn import Turn
from endless_gm.schema.view import Stall, View

_IDLE_SECONDS = 0.2


@dataclass(frozen=True)
class Finished:
    turn: Turn
    view: View
    workings: Workings
    trace: list[Beat]
    transcript: list[Entry] | None  # the whole of it, where the turn did more than add to it
    quit: bool
    interviewing: bool
    art: Art
    stalls: tuple[Stall, ...]
    path: Path | None


@dataclass(frozen=True)
class Notice:
    text: str
    ends_turn: bool = False


Work = Callable[[Game], object]
News = TurnCommitted | SentenceAccepted | Finished | Notice | BaseException


class Session:
    def __init__(self, open_game: Callable[[], Game]) -> None:
        self.news: queue.SimpleQueue[News] = queue.SimpleQueue()
        self.status = ""
        self._orders: queue.SimpleQueue[str | Work | None] = queue.SimpleQueue()
        self._draft = self._anticipated = ""
        self._game: Game | None = None
        self._idling = False
        self._thread = threading.Thread(target=self._run, args=(open_game,), daemon=True)
        self._thread.start()

    def play(self, line: str) -> None:
        if self._idling:
            self.cancel()
        self._orders.put(line)

    @property
    def progress(self) -> int | None:
        return self._game.progress if self._game else None

    def order(self, work: Work) -> None:
        self._orders.put(work)

    def draft(self, text: str) -> None:
        """What stands in the input line. Only the latest is worked on."""
        if text != self._draft:
            self._draft = text
            self._orders.put(self._anticipate)

    def _anticipate(self, game: Game) -> None:
        if self._draft != self._anticipated and self._orders.empty():
            self._anticipated = self._draft
            game.anticipate(self._draft)

    def cancel(self) -> None:
        if self._game:
            self._game.cancel()

    def close(self) -> None:
        self._orders.put(None)
        self.cancel()
        self._thread.join(timeout=10)

    def _run(self, open_game: Callable[[], Game]) -> None:
        try:
            with open_game() as game:
                self._game = game
                game.tap(self._relay)
                self._finish(game, game.opening, rewritten=True)
                while self._serve(game):
                    pass
        except BaseException as error:  # raised again on the window's thread
            self.news.put(error)

    def _serve(self, game: Game) -> bool:
        try:
            order = self._orders.get(timeout=_IDLE_SECONDS)
        except queue.Empty:
            game.wake_narrator()
            self._idling = True
            if self._orders.empty():
                game.idle()
            self._idling = False
            self.status = game.narrator.describe()
            while game.narrator.notices:
                self.news.put(Notice(game.narrator.notices.pop(0)))
            return True
        try:
            if callable(order):
                order(game)
            elif order is not None:
                self._anticipated = ""
                self._finish(game, game.play(order), rewritten=game.rewrote)
        except GameError as error:
            self.news.put(Notice(str(error), ends_turn=isinstance(order, str)))
        return order is not None

    def _relay(self, event: Event) -> None:
        if isinstance(event, TurnCommitted | SentenceAccepted):
            self.news.put(event)

    def _finish(self, game: Game, turn: Turn, *, rewritten: bool) -> None:
        self.status = game.narrator.describe()
        transcript = game.transcript() if rewritten else None
        self.news.put(
            Finished(
                turn,
                game.view(),
                *game.workings(),
                transcript,
                game.has_quit,
                game.is_interviewing,
                game.module.art,
                game.stalls(),
                game.save_path,
            )
        )
