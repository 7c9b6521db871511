"""Fetches a catalogue model from the hub."""

import logging
import shutil
from collections.abc import Callable
from pathlib import Path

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
        held = sum(path.stat().st_size for path in workshop.iterdir())
        if shutil.disk_usage(workshop).free + held < needed * 1e9:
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
    """The hub's own client starts afresh after a break, so it is asked only where the file is, and its hash."""
    from huggingface_hub import get_hf_file_metadata, get_session, hf_hub_url

    from endless_gm import fetching

    def report(done: float) -> None:
        if name.endswith((".gguf", ".safetensors")):
            progress("Downloading", done)

    if (folder / name).is_file():
        return
    logging.getLogger("huggingface_hub").setLevel(logging.CRITICAL)
    try:
        found = get_hf_file_metadata(hf_hub_url(offer.repo, name, endpoint=endpoint), endpoint=endpoint)
        sha256 = found.etag if len(found.etag or "") == 64 else None  # a small file has a git hash instead
        fetching.fetch(get_session(), found.location, folder / name, found.size or 0, sha256, report)
    except fetching.Spoiled as error:
        raise GameError(f"{offer.title} arrived damaged, and was thrown away. Download it again.") from error
    except Exception as error:  # the client raises its own errors, its HTTP library's and plain OSErrors
        if isinstance(error, OSError) and error.errno and not isinstance(error, ConnectionError):
            raise
        response = getattr(error, "response", None) or getattr(error.__cause__, "response", None)
        cause = f"the hub refused it ({response.status_code})" if response else "the hub could not be reached"
        raise GameError(
            f"{offer.title} was not downloaded: {cause}. Try again later, and it will go on from where it stopped; "
            f"or put any GGUF file in {paths.models()}."
        ) from error
