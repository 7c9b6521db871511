"""Getting a narrator: the model to use when none is named, and the offer that a first launch makes."""

import contextlib
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path

from endless_gm.errors import GameError
from endless_gm.game import preferences
from endless_gm.game.narrator import FROM_SETTINGS, catalogue
from endless_gm.llm import download, hardware, shelf
from endless_gm.schema.model import Offer

_ROOM = 0.6  # of the memory, that a model may take
_can_offload = cache(hardware.can_offload)


def default_model() -> str:
    """The Models page's choice, the settings' tiers, the largest on disk that leaves some memory, or "none"."""
    if (chosen := preferences.comfort().model) and (chosen == "none" or Path(chosen).is_file()):
        return chosen
    with contextlib.suppress(GameError):  # the narrator reports it
        if preferences.settings().tiers:
            return FROM_SETTINGS
    found = shelf.on_disk()
    fitting = [path for path in found if not is_too_large(path.stat().st_size / 1e9)] or found[-1:]
    return str(fitting[0]) if fitting else "none"


def suited() -> list[str]:
    return shelf.ladder(catalogue(), gpu=hardware.can_offload(), memory_gb=hardware.memory_gb())


def is_too_large(gigabytes: float) -> bool:
    return gigabytes * 1e9 > _ROOM * hardware.memory_gb() * 2**30


def fits(gigabytes: float, *, needs_gpu: bool = False) -> str:
    """In a few words, for a list of models."""
    if is_too_large(gigabytes):
        return "too large for this machine's memory"
    return "fits, but slow without a GPU" if needs_gpu and not _can_offload() else "fits this machine"


class Outfitter:
    """Offers the best model that suits the machine, and the next one down each time a download fails."""

    def __init__(
        self, ladder: list[Offer], fetch: Callable[[Offer, download.Progress], Path] = download.fetch
    ) -> None:
        self._ladder = list(ladder)
        self._fetch = fetch
        self.progress: tuple[str, float] | None = None
        self.problem = ""
        self.fetched: Path | None = None

    @classmethod
    def for_this_machine(cls) -> "Outfitter":
        return cls([catalogue()[name] for name in suited()])

    @property
    def offer(self) -> Offer | None:
        return self._ladder[0] if self._ladder else None

    def accept(self) -> None:
        if self.offer and self.progress is None:
            self.progress, self.problem = ("Connecting", 0), ""
            threading.Thread(target=self._download, args=(self.offer,), daemon=True).start()

    def decline(self) -> None:
        if self.progress is None:
            self._ladder, self.problem = [], ""

    def _download(self, offer: Offer) -> None:
        try:
            self.fetched = self._fetch(offer, lambda stage, done: setattr(self, "progress", (stage, done)))
            self._ladder = []
        except GameError as error:
            self._ladder.pop(0)
            self.problem = str(error).partition(". ")[0] + "." if self._ladder else str(error)
        self.progress = None
