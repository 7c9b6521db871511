"""The Game that every front end drives."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from types import TracebackType
from typing import Any

from endless_gm.content.modules import installed
from endless_gm.errors import GameError
from endless_gm.game import briefing, idling, library, mishaps, rehearsing
from endless_gm.game.bus import Beat
from endless_gm.game.desk import Desk
from endless_gm.game.interview import Sitting
from endless_gm.game.narrator import Narrator, VoiceChoice
from endless_gm.game.reporting import Reporter, Workings
from endless_gm.game.stalls import stalls
from endless_gm.game.story import Story
from endless_gm.game.wiring import wire
from endless_gm.intent.router import LONGEST_LINE
from endless_gm.schema.events import Event, InputReceived, TurnFinished
from endless_gm.schema.interview import Origin
from endless_gm.schema.log import Entry
from endless_gm.schema.model import Model, Request
from endless_gm.schema.module import Module
from endless_gm.schema.turn import Turn
from endless_gm.schema.view import Stall, View
from endless_gm.words import printable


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
        interview: bool = False,
    ) -> None:
        """With `interview`, a new story that names no hero opens with Session Zero."""
        self._module, self._people, self._interviews = module, people, interview
        self._seed, self._path = seed, None if save is None else Path(save).expanduser()
        story, sitting = self._open(hero)
        self._desk = Desk(story, Narrator(model, voice, wait=wait_for_model), sitting)
        self._reporter = Reporter(self._desk)
        self._bus = wire(self._desk, self._reporter)
        self._bus.taps.append(self._keep_result)
        self.has_quit = False
        self._prepared: list[Request] | None = None  # None until idle time has been used this turn
        try:
            self.opening = self._run(None)
        except BaseException:
            self.close()
            raise

    def _open(self, hero: str | None) -> tuple[Story, Sitting | None]:
        """Until the interview is over, the story is only a backdrop, and no file is made."""
        path = self._path
        if self._interviews and not hero and not (path and path.exists() and path.stat().st_size):
            backdrop = self._story(None)
            if backdrop.module.interview:
                return backdrop, Sitting(backdrop.module)
            backdrop.save.close()
        return self._story(path, hero), None

    def _story(self, path: Path | None, hero: str | None = None, origin: Origin | None = None) -> Story:
        seed = secrets.randbelow(10**9) if self._seed is None else self._seed
        return Story(self._module, seed, path, hero, self._people, origin)

    def play(self, line: str) -> Turn:
        """Plays one line to its end, prose and all. Raises GameError only if the save cannot be written."""
        line, desk = printable(line), self._desk
        command = line.strip().lower()
        self.has_quit = command == "/quit"
        name, _, hero = command.partition(" ")
        if (sitting := desk.interview) and sitting.is_ended_by(line):
            return self._turn_to(
                self._story(self._path, origin=None if sitting.is_blank else sitting.origin), None
            )
        if name != "/new":
            return self._run(line)
        if desk.story.continued and desk.story.module.id in installed():
            self._module = desk.story.module.id
        before, self._seed = self._path, None
        self._path = before if desk.interview or before is None else library.new_path()
        try:
            opened = self._open(hero.strip() or None)
        except GameError:
            self._path = before
            if not hero:
                raise
            return self._run(line)  # which says what is wrong with the name
        return self._turn_to(*opened)

    def _turn_to(self, story: Story, sitting: Sitting | None) -> Turn:
        desk = self._desk
        desk.story.save.close()
        desk.story, desk.interview, desk.counsel = story, sitting, {}
        self.opening = self._run(None)
        desk.rewritten = True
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
        desk.begin(line and line[:LONGEST_LINE])
        try:
            self._bus.run(InputReceived(line))
        except Exception as error:
            desk.story.drop_uncommitted()
            if line is None or isinstance(error, GameError):
                raise
            return self._dropped(line, error)
        desk.cancelled.clear()
        if desk.narrator.has("characters"):
            desk.narrator.poll()
        self._read_ahead()
        return self._result

    def _dropped(self, line: str, error: Exception) -> Turn:
        """The answer is made from the last good one, so that it runs none of the code that failed."""
        desk, story = self._desk, self._desk.story
        if story.turn > desk.began_at:
            story.undo(desk.began_at)
        self.cancel()
        told = mishaps.report(story, line, self._reporter.workings.commands, error)
        self._reporter.workings, desk.rewritten = Workings(), False
        blank: dict[str, Any] = {
            "facts": [],
            "chips": [],
            "interceptions": [],
            "notices": [],
            "corrections": [],
            "rulings": {},
        }
        return replace(
            self._result,
            input=line,
            intent=desk.intent,
            status="refused",
            narration=told,
            model_text="",
            prompt="",
            understood="",
            **blank,
        )

    def _keep_result(self, event: Event) -> None:
        if isinstance(event, TurnFinished):
            self._result = event.turn

    def _read_ahead(self) -> None:
        """While the player reads, the model reads the start of the next prompt, and the router gets its scene."""
        desk, narrator, self._prepared = self._desk, self._desk.narrator, None
        if narrator.model and narrator.voice != "plain" and not desk.interview:
            ahead = briefing.brief(desk, desk.story.now(), ())
            narrator.model.prime(desk.story.builder.stable(ahead, narrator.voice))
            desk.story.scene()

    # The rest serves the game's own front ends, and may change in any release.

    @property
    def narrator(self) -> Narrator:
        return self._desk.narrator

    @property
    def module(self) -> Module:
        return self._desk.story.module

    @property
    def save_path(self) -> Path | None:
        return self._desk.story.save.path

    def wake_narrator(self) -> None:
        """Between turns: notices that a model has finished loading, and sets it reading."""
        narrator = self._desk.narrator
        if narrator.model and narrator.info is None:
            narrator.poll()
            self._read_ahead()

    def anticipate(self, draft: str) -> None:
        """Between turns: sets the model telling the line as it stands, in case that is what is entered."""
        if draft.strip():
            self._prepare([printable(draft)[:LONGEST_LINE]])

    def _prepare(self, lines: Sequence[str]) -> None:
        desk, narrator = self._desk, self._desk.narrator
        if narrator.model and narrator.voice != "plain" and not narrator.is_remote and not desk.interview:
            requests = [found for line in lines if (found := rehearsing.request(desk, line))]
            if requests and requests != self._prepared:
                self._prepared = requests
                narrator.model.prepare(requests)

    def idle(self) -> None:
        """Between turns: gives the model any background work. `cancel` ends it at once."""
        narrator = self._desk.narrator
        if not narrator.info:
            return
        narrator.poll("background")
        if omen := idling.pending(self._desk):
            idling.consult(self._desk, omen)
        narrator.poll()
        if omen:
            self._read_ahead()
        if self._prepared is None:
            self._prepared = []
            self._prepare(rehearsing.greetings(self._desk))

    @property
    def progress(self) -> int | None:
        """Of a long wait, in percent. Any thread may read it."""
        return self._desk.progress

    @property
    def rewrote(self) -> bool:
        """Whether the last line changed what came before it in the transcript."""
        return self._desk.rewritten

    @property
    def is_interviewing(self) -> bool:
        return self._desk.interview is not None

    @property
    def guessed(self) -> bool:
        return self._desk.guessed

    def tap(self, listener: Callable[[Event], None]) -> None:
        self._bus.taps.append(listener)

    def view(self) -> View:
        return self._desk.story.view()

    def stalls(self) -> tuple[Stall, ...]:
        return stalls(self._desk.story.now())

    def transcript(self) -> list[Entry]:
        desk = self._desk
        return list(desk.interview.entries) if desk.interview else desk.story.save.transcript()

    def workings(self) -> tuple[Workings, list[Beat]]:
        return self._reporter.workings, self._bus.trace
