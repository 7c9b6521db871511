"""The help page's words, and the few hints that a first-time player gets in play."""

from collections.abc import Collection
from functools import cache

from endless_gm import paths
from endless_gm.content.reading import read_as
from endless_gm.schema.base import Definition
from endless_gm.ui.session import Finished


class Lessons(Definition):
    hints: dict[str, str]
    playing: dict[str, str]
    keys: dict[str, str]


@cache
def lessons() -> Lessons:
    return Lessons.model_validate(read_as(dict[str, dict[str, str]], paths.ASSETS / "lessons.yaml"))


def due(latest: Finished, taught: Collection[str]) -> str | None:
    """The most pressing hint that fits and has not been shown."""
    view, turn = latest.view, latest.turn.turn
    fitting = {
        "dying": view.sheet.saves,
        "fight": view.board,
        "typing": True,
        "level": view.sheet.progress.choices,
        "names": turn >= 2,
        "trade": turn >= 4 and latest.stalls,
        "undo": turn >= 7,
    }
    return (
        None
        if latest.interviewing
        else next((key for key, fits in fitting.items() if fits and key not in taught), None)
    )
