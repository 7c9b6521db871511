"""Rotating copies of a save, in a folder beside it."""

import glob
import sqlite3
from contextlib import closing
from pathlib import Path

KEPT = 3


def _folder(save: Path) -> Path:
    return save.parent / "backups"


def turn_of(backup: Path) -> int:
    return int(backup.suffixes[-2].removeprefix(".turn"))


def of(save: Path) -> list[Path]:
    """Newest first."""
    found = _folder(save).glob(f"{glob.escape(save.name)}.turn[0-9]*.bak")
    named = [one for one in found if one.suffixes[-2].removeprefix(".turn").isdecimal()]
    return sorted(named, key=lambda one: (one.stat().st_mtime_ns, turn_of(one)), reverse=True)


def copy(source: sqlite3.Connection, target: Path) -> None:
    """It gets its name only once it is whole."""
    draft = target.with_name(f".{target.name}.tmp")
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        draft.unlink(missing_ok=True)
        with closing(sqlite3.connect(draft)) as opened:
            opened.execute("pragma journal_mode = off")
            source.backup(opened)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def keep(source: sqlite3.Connection, save: Path, turn: int) -> None:
    copy(source, _folder(save) / f"{save.name}.turn{turn}.bak")
    for old in of(save)[KEPT:]:
        old.unlink()


def disown(save: Path) -> None:
    """A new story is taking this name. The backups of the old one are kept, but are not its own."""
    for one in of(save):
        one.replace(one.with_suffix(".earlier"))
