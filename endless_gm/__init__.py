"""Endless GM. The names in __all__ are the Python interface; all else is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from endless_gm.errors import GameError
    from endless_gm.game.game import Game
    from endless_gm.schema.brief import Chip, Interception
    from endless_gm.schema.turn import Turn

__all__ = ["Chip", "Game", "GameError", "Interception", "Turn"]

_HOMES = {
    "Chip": "schema.brief",
    "Game": "game.game",
    "GameError": "errors",
    "Interception": "schema.brief",
    "Turn": "schema.turn",
}


def __getattr__(name: str) -> object:
    """Imports on first use: the launcher loads this package before its dependencies are installed."""
    if name not in _HOMES:
        raise AttributeError(f"module 'endless_gm' has no attribute {name!r}")
    return getattr(import_module(f"endless_gm.{_HOMES[name]}"), name)
