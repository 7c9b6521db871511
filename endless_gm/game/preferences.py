"""The player's own files: settings.yaml, which the game only reads; the window's settings; and auditions."""

from endless_gm import ledgers, paths
from endless_gm.content.reading import read_as
from endless_gm.errors import GameError
from endless_gm.game.story import check_blocks
from endless_gm.schema.model import ModelInfo
from endless_gm.schema.settings import Audition, Comfort, Settings


def settings() -> Settings:
    path = paths.home() / "settings.yaml"
    found = read_as(Settings, path) if path.exists() else Settings()
    check_blocks(found.prompts, str(path))
    if found.tiers and not found.tiers.get("narration"):
        raise GameError(f"{path} has tiers but no narration tier. Add one, as in: narration: [smol-360m]")
    return found


def stage_name(info: ModelInfo) -> str:
    """A model that runs elsewhere, or a new file under an old name, has to audition again."""
    return (
        f"{info.name}, {info.parameters} parameters, on {info.host or ('GPU' if info.gpu_layers else 'CPU')}"
    )


def auditions() -> dict[str, Audition]:
    return ledgers.read("auditions.json", Audition)


def keep_audition(info: ModelInfo, audition: Audition) -> None:
    ledgers.keep("auditions.json", Audition, stage_name(info), audition)


def comfort() -> Comfort:
    return ledgers.read("comfort.json", Comfort).get("window", Comfort())


def keep_comfort(chosen: Comfort) -> None:
    ledgers.keep("comfort.json", Comfort, "window", chosen)
