"""The models on disk, and which of the catalogue suits this machine. Never touches the network."""

from pathlib import Path

from endless_gm import paths
from endless_gm.errors import GameError
from endless_gm.schema.model import Catalogue, Offer, Sampling


def path_of(offer: Offer) -> Path:
    return paths.models() / offer.file


def on_disk() -> list[Path]:
    """Largest first. Vision projectors and the later parts of a split model are not models by themselves."""
    found = [path for path in paths.models().glob("*") if path.suffix.lower() == ".gguf" and path.is_file()]
    whole = [
        path
        for path in found
        if "mmproj" not in path.name.lower() and ("-of-0" not in path.name or "-00001-of-" in path.name)
    ]
    return sorted(whole, key=lambda path: (-path.stat().st_size, path.name))


def ladder(catalogue: Catalogue, *, gpu: bool, memory_gb: float) -> list[str]:
    """What to offer, best first."""
    return [
        name
        for name, offer in catalogue.items()
        if offer.offered and (gpu or not offer.needs_gpu) and memory_gb >= offer.needs_memory_gb
    ]


def locate(catalogue: Catalogue, wanted: str) -> Path:
    if wanted in catalogue:
        if not path_of(catalogue[wanted]).is_file():
            raise GameError(f"The model {wanted} is not downloaded yet. Run: endless-gm models get {wanted}")
        return path_of(catalogue[wanted])
    for path in (Path(wanted).expanduser(), paths.models() / wanted, paths.models() / f"{wanted}.gguf"):
        if path.is_file():
            return path.resolve()
    raise GameError(
        f"There is no model file at {wanted}. Check the path, or see what you have with: endless-gm models list"
    )


def describe(catalogue: Catalogue, path: Path) -> tuple[str, Sampling]:
    for name, offer in catalogue.items():
        if offer.file == path.name:
            return name, offer.sampling
    return path.stem, Sampling()
