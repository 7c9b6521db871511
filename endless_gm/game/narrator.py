"""Which model tells the story, and in which voice. It outlasts any one story."""

from collections import deque
from functools import cache
from typing import Literal

from endless_gm import paths
from endless_gm.content.reading import read_as
from endless_gm.errors import GameError
from endless_gm.game import preferences
from endless_gm.game.story import prompts
from endless_gm.llm import dialects, shelf
from endless_gm.llm.local import LocalModel
from endless_gm.llm.relay import Relay
from endless_gm.llm.server import Allowance, ServerModel
from endless_gm.schema.model import Catalogue, Model, ModelFault, ModelInfo, Voice
from endless_gm.schema.settings import Settings, Tier

VoiceChoice = Literal["auto", "plain", "anchored", "free"]

FROM_SETTINGS = "settings"  # in place of a model's name: the narration tier
_WATCHED, _TOO_MANY = 10, 6  # turns, and how many of them may have a sentence stopped
_BELOW: dict[Voice, Voice] = {"free": "anchored", "anchored": "plain"}


@cache
def catalogue() -> Catalogue:
    return read_as(Catalogue, paths.DATA / "models.yaml")


class Narrator:
    def __init__(self, model: str | Model, voice: VoiceChoice, *, wait: bool) -> None:
        """With `wait`, a turn waits for the model to load. Without, it is told plainly meanwhile."""
        self.info: ModelInfo | None = None
        self.notices: list[str] = []
        self.choice = voice
        self._wait = wait
        self._tiers: dict[Tier, Model] = {}
        self._tier: Tier = "narration"
        self._stops: deque[bool] = deque(maxlen=_WATCHED)
        self._has_offered = False
        self._warned = {""}
        self._auditions = preferences.auditions()
        try:
            self.settings = preferences.settings()
        except GameError as error:
            self.settings = Settings()
            self.notices.append(f"{error}\nUntil then, the settings are not used.")
        self._allowance = Allowance(self.settings.most_server_calls)
        try:
            self.use(model)
        except GameError as error:
            self._give_up(error)

    @property
    def model(self) -> Model | None:
        """Of the tier that is in use."""
        return self._tiers.get(self._tier)

    def _open(self, wanted: str) -> Model:
        if dialects.is_server(wanted):
            return ServerModel(wanted, self.settings, self._allowance)
        path = shelf.locate(catalogue(), wanted)
        name, sampling = shelf.describe(catalogue(), path)
        return LocalModel(path, name, self.settings.sampling.over(sampling))

    def _open_tier(self, tier: Tier) -> Model | None:
        models = []
        for wanted in self.settings.tiers.get(tier, ()):
            try:
                models.append(self._open(wanted))
            except GameError as error:
                self.notices.append(f"{str(error).rstrip('.')}. It is left out of the {tier} tier.")
        return Relay(models, lambda text: self.notices.append(text)) if models else None

    def use(self, wanted: str | Model) -> None:
        """A model that cannot be opened leaves the one in use as it is. Only the settings bring other tiers."""
        if not isinstance(wanted, str):
            opened: dict[Tier, Model] = {"narration": wanted}
        elif wanted.lower() == FROM_SETTINGS:
            opened = {tier: one for tier in self.settings.tiers if (one := self._open_tier(tier))}
        else:
            opened = {} if wanted.lower() == "none" else {"narration": self._open(wanted)}
        if "narration" in opened and self.model:
            try:
                opened["narration"].ready(wait=True)
            except ModelFault as fault:
                for one in opened.values():
                    one.close()
                raise GameError(str(fault)) from fault
        self.close()
        self._tiers = opened
        self.choose(self.choice)

    def choose(self, voice: VoiceChoice) -> None:
        self.choice, self._has_offered = voice, False
        self._stops.clear()

    def poll(self, tier: Tier = "narration") -> None:
        """Turns to this tier's model, or else the narrator's, and finds out whether it can take the next call."""
        self._tier = tier if tier in self._tiers else "narration"
        try:
            self.info = self.model.ready(wait=self._wait) if self.model else None
        except ModelFault as fault:
            self._tiers.pop(self._tier).close()
            self.info = None
            if self._tier == "narration":
                self._give_up(fault)
            else:
                self.notices.append(f"{fault} The narrator takes the {tier} tier.")
        if self.info and self.info.warning not in self._warned:
            self._warned.add(self.info.warning)
            self.notices.append(self.info.warning)
        if self.info is None and self._tier != "narration":
            self.poll()

    @property
    def is_remote(self) -> bool:
        return bool(self.info and self.info.host)

    def has(self, tier: Tier) -> bool:
        return tier in self._tiers

    def _give_up(self, error: Exception) -> None:
        self.notices.append(f"{str(error).rstrip('.')}. The story goes on in the plain voice.")

    @property
    def voice(self) -> Voice:
        if self.info is None:
            return "plain"
        if self.choice != "auto":
            return self.choice
        if heard := self._auditions.get(preferences.stage_name(self.info)):
            return heard.voice
        return "free" if self.info.parameters >= prompts().free_voice_parameters else "anchored"

    def keep_score(self, *, stopped: bool) -> None:
        """After a turn that a model told. The offer to step down is made once, and never to an explicit voice."""
        if self._tier != "narration" or self.choice != "auto" or self._has_offered or self.voice == "plain":
            return
        self._stops.append(stopped)
        if sum(self._stops) >= _TOO_MANY:
            self._has_offered = True
            self.notices.append(
                f"The narrator was corrected in {sum(self._stops)} of its last {len(self._stops)} turns. "
                f"Type /voice {_BELOW[self.voice]} to leave more of the telling to the engine."
            )

    def budget(self, voice: Voice) -> int:
        """For the prompt, in tokens, with room kept for the reply."""
        limits = prompts()
        if self.info is None:
            return limits.cpu_budget
        wanted = limits.gpu_budget if self.info.gpu_layers else limits.cpu_budget
        return min(wanted, self.info.context - min(limits.reply_tokens[voice], self.info.context // 3))

    def describe(self) -> str:
        if info := self.info:
            where = f"at {info.host}" if info.host else f"on the {'GPU' if info.gpu_layers else 'CPU'}"
            where += f" ({info.device})" * bool(info.device)
            return f"{info.name} {where}, {self.voice} voice"
        return "loading the model" if self.model else "no model, plain voice"

    def close(self) -> None:
        for model in self._tiers.values():
            model.close()
        self._tiers, self._tier, self.info = {}, "narration", None
