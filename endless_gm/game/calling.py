"""The stage that makes the turn's one model call."""

from collections.abc import Iterator

from endless_gm.game.desk import Desk
from endless_gm.schema import events as e
from endless_gm.schema.model import ModelFault, Usage


class Caller:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._stream: Iterator[str | Usage] | None = None

    def call(self, event: e.PromptBuilt) -> Iterator[e.Event]:
        model = self._desk.narrator.model
        if event.prompt and model and self._desk.voice != "plain":
            self._stream = model.reply(event.prompt.request)
        else:
            yield e.ReplyEnded()

    def listen(self) -> Iterator[e.Event]:
        """The next piece of the reply, once every other stage is done with the last."""
        if self._stream is None:
            return
        piece: str | Usage | None = ""
        try:
            while piece == "":
                piece = None if self._desk.cancelled.is_set() else next(self._stream, None)
        except ModelFault as fault:
            self._desk.narrator.notices.append(str(fault))
            piece = None
        if isinstance(piece, str):
            yield e.ReplyChunk(piece)
        else:
            self.hang_up()
            yield e.ReplyEnded(piece)

    def hang_up(self, _: object = None) -> None:
        if self._stream is not None and self._desk.narrator.model:
            self._desk.narrator.model.cancel()
        self._stream = None
