"""Where shipped data and the player's own files live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
IS_CLONE = not (_PACKAGE / "data").is_dir()
_SHIPPED = _PACKAGE.parent if IS_CLONE else _PACKAGE

DATA = _SHIPPED / "data"
ASSETS = _SHIPPED / "assets"


def home() -> Path:
    """The folder that holds models/, saves/, modules/ and the settings."""
    if chosen := os.environ.get("ENDLESS_GM_HOME"):
        return Path(chosen).expanduser().resolve()
    return _SHIPPED if IS_CLONE else platformdirs.user_data_path("endless-gm", appauthor=False)


def models() -> Path:
    return home() / "models"


def saves() -> Path:
    return home() / "saves"


def modules() -> Path:
    return home() / "modules"


def cache() -> Path:
    """What is here may be deleted at any time."""
    return home() / "cache"
