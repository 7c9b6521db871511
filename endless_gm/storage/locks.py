"""Keeps a second copy of the game out of a save. The system drops a lock when its process dies."""

import contextlib
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from endless_gm.errors import GameError


def lock(save: Path) -> BaseFileLock:
    """On a file beside the save, so that the save itself can still be read and exported."""
    real = save.resolve()
    held = FileLock(real.with_name(f".{real.name}.lock"), blocking=False, thread_local=False)
    try:
        held.acquire()
    except Timeout as error:
        raise GameError(
            f"{save} is in use by another copy of the game. Close that one, or open another save."
        ) from error
    return held


def unlock(held: BaseFileLock) -> None:
    with contextlib.suppress(OSError):
        Path(held.lock_file).unlink()
    held.release()
