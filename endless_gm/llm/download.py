"""Fetches a catalogue model from the hub."""

import logging
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

from endless_gm import paths
from endless_gm.errors import GameError
from endless_gm.llm import shelf
from endless_gm.schema.model import Offer

Progress = Callable[[str, float], None]  # the stage, and how much of it is done from 0 to 1

_SOURCES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")


def fetch(offer: Offer, progress: Progress, endpoint: str | None = None) -> Path:
    """Work in progress stays in a hidden folder, so models/ never holds half a file."""
    target = shelf.path_of(offer)
    if target.is_file():
        return target
    workshop = paths.models() / ".partial" / target.stem
    try:
        workshop.mkdir(parents=True, exist_ok=True)
        needed = offer.download_gb + offer.convert * offer.disk_gb
        if shutil.disk_usage(workshop).free < needed * 1e9:
            raise GameError(
                f"{offer.title} needs {needed:.1f} GB free in {paths.models()}. Make room and retry."
            )
        for name in _SOURCES if offer.convert else (offer.file,):
            _download(offer, name, workshop, progress, endpoint)
        if offer.convert:
            from endless_gm.llm.convert import convert  # numpy and gguf are slow to import

            convert(workshop, workshop / offer.file, offer.title, lambda done: progress("Converting", done))
        (workshop / offer.file).replace(target)
    except OSError as error:
        raise GameError(
            f"Cannot write {offer.title} to {paths.models()}: {error.strerror or error}."
        ) from error
    shutil.rmtree(workshop, ignore_errors=True)
    return target


def _download(offer: Offer, name: str, folder: Path, progress: Progress, endpoint: str | None) -> None:
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[type-arg]
        def __init__(self, *_: Any, total: float | None = None, initial: float = 0, **__: Any) -> None:
            super().__init__(disable=True)
            self._done, self._size = initial, total or offer.download_gb * 1e9

        def update(self, n: float | None = 1) -> None:
            self._done += n or 0
            if name.endswith((".gguf", ".safetensors")):
                progress("Downloading", min(1.0, self._done / self._size))

    logging.getLogger("huggingface_hub").setLevel(logging.CRITICAL)
    try:
        hf_hub_download(offer.repo, name, local_dir=folder, endpoint=endpoint, tqdm_class=Bar)
    except Exception as error:  # the client raises its own errors, its HTTP library's and plain OSErrors
        if isinstance(error, OSError) and error.errno and not isinstance(error, ConnectionError):
            raise
        response = getattr(error, "response", None) or getattr(error.__cause__, "response", None)
        cause = f"the hub refused it ({response.status_code})" if response else "the hub could not be reached"
        raise GameError(
            f"{offer.title} was not downloaded: {cause}. Try again later, or put any GGUF file in {paths.models()}."
        ) from error
