"""Which model tells the story, and in which voice. It outlasts any one story."""

from functools import cache
from typing import Literal

from endless_gm import paths
from endless_gm.content.reading import read_as
from endless_gm.errors import GameError
from endless_gm.game.story import prompts
from endless_gm.llm import shelf
from endless_gm.llm.local import LocalModel
from endless_gm.schema.model import Catalogue, Model, ModelFault, ModelInfo, Voice

VoiceChoice = Literal["auto", "plain", "anchored", "free"]


@cache
def catalogue() -> Catalogue:
    return read_as(Catalogue, paths.DATA / "models.yaml")


def _open(wanted: str) -> Model | None:
    if wanted.lower() == "none":
        return None
    path = shelf.locate(catalogue(), wanted)
    return LocalModel(path, *shelf.describe(catalogue(), path))


class Narrator:
    def __init__(self, model: str | Model, voice: VoiceChoice, *, wait: bool) -> None:
        """With `wait`, a turn waits for the model to load. Without, it is told plainly meanwhile."""
        self.model: Model | None = None
        self.info: ModelInfo | None = None
        self.notices: list[str] = []
        self._choice = voice
        self._wait = wait
        try:
            self.use(model)
        except GameError as error:
            self._give_up(error)

    def use(self, wanted: str | Model) -> None:
        """A model that cannot be opened leaves the one in use as it is."""
        model = _open(wanted) if isinstance(wanted, str) else wanted
        if model and self.model:
            try:
                model.ready(wait=True)
            except ModelFault as fault:
                model.close()
                raise GameError(str(fault)) from fault
        self.close()
        self.model = model

    def poll(self) -> None:
        """Finds out whether the model can take the next turn."""
        try:
            self.info = self.model.ready(wait=self._wait) if self.model else None
        except ModelFault as fault:
            self.close()
            self._give_up(fault)

    def _give_up(self, error: Exception) -> None:
        self.notices.append(f"{str(error).rstrip('.')}. The story goes on in the plain voice.")

    @property
    def voice(self) -> Voice:
        if self.info is None:
            return "plain"
        if self._choice != "auto":
            return self._choice
        return "free" if self.info.parameters >= prompts().free_voice_parameters else "anchored"

    def budget(self, voice: Voice) -> int:
        """For the prompt, in tokens, with room kept for the reply."""
        limits = prompts()
        if self.info is None:
            return limits.cpu_budget
        wanted = limits.gpu_budget if self.info.gpu_layers else limits.cpu_budget
        return min(wanted, self.info.context - min(limits.reply_tokens[voice], self.info.context // 3))

    def describe(self) -> str:
        if self.info:
            return f"{self.info.name} on the {'GPU' if self.info.gpu_layers else 'CPU'}, {self.voice} voice"
        return "loading the model" if self.model else "no model, plain voice"

    def close(self) -> None:
        if self.model:
            self.model.close()
        self.model = self.info = None
