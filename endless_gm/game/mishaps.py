"""A bug in the game: the report that is left of it, and running that report again."""

import contextlib
import json
import traceback
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path

from endless_gm import paths
from endless_gm.content.modules import revived
from endless_gm.engine.resolve import resolve
from endless_gm.errors import GameError
from endless_gm.game.story import Story
from endless_gm.schema.commands import Command
from endless_gm.storage.save import Save, decode_commands, encode_commands

_KEPT = 10


@dataclass(frozen=True)
class Mishap:
    line: str
    commands: str
    trace: str


def report(story: Story, line: str, commands: tuple[Command, ...], error: Exception) -> str:
    """The report is a copy of the save, with the line that failed. Returns what to tell the player."""
    folder = paths.home() / "reports"
    target = folder / f"bug-{datetime.now():%Y%m%d-%H%M%S-%f}.sqlite"
    mishap = Mishap(line, encode_commands(commands), "".join(traceback.format_exception(error)))
    told = f"That ran into a bug in the game ({type(error).__name__}), so that turn was dropped. Try something else."
    try:
        story.save.copy_to(target)
        with contextlib.closing(Save(target)) as copy:
            copy.set_meta({"mishap": json.dumps(asdict(mishap))})
        for old in sorted(folder.glob("bug-*.sqlite"))[:-_KEPT]:
            old.unlink()
    except (GameError, OSError):
        return f"{told} A report could not be written in {folder}."
    return f"{told} A report for `endless-gm replay` is in {target}."


def rerun(path: Path) -> tuple[Mishap, str | None] | None:
    """None if it is an ordinary save. Otherwise its mishap, with the trace if the rules still fail on it."""
    with contextlib.closing(Save(path, reading=True)) as save:
        if not (written := save.meta("mishap")):
            return None
        mishap, world = Mishap(**json.loads(written)), save.world(revived)
    try:
        if commands := decode_commands(mishap.commands):
            resolve(world, commands)
    except Exception as error:
        return mishap, "".join(traceback.format_exception(error))
    return mishap, None
