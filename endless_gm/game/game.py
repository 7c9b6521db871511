"""The Game that every front end drives."""

import secrets
from collections.abc import Callable
from datetime import datetime
from os import PathLike
from pathlib import Path
from types import TracebackType

from endless_gm import paths
from endless_gm.content.modules import installed
from endless_gm.errors import GameError
from endless_gm.game import briefing, idling
from endless_gm.game.bus import Beat
from endless_gm.game.desk import Desk
from endless_gm.game.narrator import Narrator, VoiceChoice
from endless_gm.game.reporting import Reporter, Workings
from endless_gm.game.story import Story
from endless_gm.game.wiring import wire
from endless_gm.intent.router import LONGEST_LINE
from endless_gm.schema.events import Event, InputReceived, TurnFinished
from endless_gm.schema.log import Entry
from endless_gm.schema.model import Model
from endless_gm.schema.turn import Turn
from endless_gm.schema.view import View
from endless_gm.words import printable


def new_save_path() -> Path:
    return paths.saves() / f"story-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}.sqlite"


class Game:
    """Use it from the thread that made it. Only `cancel` may be called from another."""

    def __init__(
        self,
        module: str = "fantasy",
        *,
        seed: int | None = None,
        save: str | PathLike[str] | None = None,
        hero: str | None = None,
        model: str | Model = "none",
        voice: VoiceChoice = "auto",
        wait_for_model: bool = True,
        people: int | None = None,
    ) -> None:
        self._module, self._people = module, people
        story = self._story(seed, None if save is None else Path(save).expanduser(), hero)
        self._desk = Desk(story, Narrator(model, voice, wait=wait_for_model))
        self._reporter = Reporter(self._desk)
        self._bus = wire(self._desk, self._reporter)
        self._bus.taps.append(self._keep_result)
        self.has_quit = False
        try:
            self.opening = self._run(None)
        except BaseException:
            self.close()
            raise

    def _story(self, seed: int | None, path: Path | None, hero: str | None) -> Story:
        return Story(
            self._module, secrets.randbelow(10**9) if seed is None else seed, path, hero, self._people
        )

    def play(self, line: str) -> Turn:
        """Plays one line to its end, prose and all. Raises GameError only if the save cannot be written."""
        line = printable(line)
        command = line.strip().lower()
        self.has_quit = command == "/quit"
        name, _, hero = command.partition(" ")
        if name != "/new":
            return self._run(line)
        old = self._desk.story
        if old.continued and old.module.id in installed():
            self._module = old.module.id
        try:
            self._desk.story = self._story(None, old.save.path and new_save_path(), hero.strip() or None)
        except GameError:
            if not hero:
                raise
            return self._run(line)  # which says what is wrong with the name
        old.save.close()
        self._desk.counsel = {}
        self.opening = self._run(None)
        return self.opening

    def cancel(self) -> None:
        """Cuts the model short. The turn still finishes, in the engine's words."""
        self._desk.cancelled.set()
        if model := self._desk.narrator.model:
            model.cancel()

    def close(self) -> None:
        self._desk.narrator.close()
        self._desk.story.save.close()

    def __enter__(self) -> "Game":
        return self

    def __exit__(self, kind: object, error: object, trace: TracebackType | None) -> None:
        self.close()

    def _run(self, line: str | None) -> Turn:
        desk = self._desk
        desk.cancelled.clear()
        desk.narrator.poll()
        desk.line, desk.voice, desk.model_rules = line and line[:LONGEST_LINE], desk.narrator.voice, False
        self._bus.run(InputReceived(line))
        desk.cancelled.clear()
        self._read_ahead()
        return self._result

    def _keep_result(self, event: Event) -> None:
        if isinstance(event, TurnFinished):
            self._result = event.turn

    def _read_ahead(self) -> None:
        """While the player reads, the model reads the blocks that the next prompt will begin with."""
        desk, narrator = self._desk, self._desk.narrator
        if narrator.model and narrator.voice != "plain":
            ahead = briefing.brief(desk, desk.story.now(), ())
            narrator.model.prime(desk.story.builder.stable(ahead, narrator.voice))

    # The rest serves the game's own front ends, and may change in any release.

    @property
    def narrator(self) -> Narrator:
        return self._desk.narrator

    @property
    def save_path(self) -> Path | None:
        return self._desk.story.save.path

    def wake_narrator(self) -> None:
        """Between turns: notices that a model has finished loading, and sets it reading."""
        narrator = self._desk.narrator
        if narrator.model and narrator.info is None:
            narrator.poll()
            self._read_ahead()

    def idle(self) -> None:
        """Between turns: gives the model any background work. `cancel` ends it at once."""
        if omen := idling.pending(self._desk):
            idling.consult(self._desk, omen)
            self._read_ahead()

    @property
    def progress(self) -> int | None:
        """Of a long wait, in percent. Any thread may read it."""
        return self._desk.progress

    @property
    def rewrote(self) -> bool:
        """Whether the last line took back an earlier one."""
        return self._desk.rewritten

    @property
    def guessed(self) -> bool:
        return self._desk.guessed

    def tap(self, listener: Callable[[Event], None]) -> None:
        self._bus.taps.append(listener)

    def view(self) -> View:
        return self._desk.story.view()

    def transcript(self) -> list[Entry]:
        return self._desk.story.save.transcript()

    def workings(self) -> tuple[Workings, list[Beat]]:
        return self._reporter.workings, self._bus.trace
