"""The player's saves: listing, naming, branching, restoring and deleting them."""

import re
import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from endless_gm import paths
from endless_gm.errors import Damaged, GameError
from endless_gm.schema.art import Art
from endless_gm.schema.codec import decode
from endless_gm.schema.log import Cover
from endless_gm.storage import backups
from endless_gm.storage.locks import lock, unlock
from endless_gm.storage.save import Save

_SUFFIX = ".sqlite"
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)  # no file may be called so on Windows


@dataclass(frozen=True)
class Shelved:
    path: Path
    played: datetime
    cover: Cover
    problem: str = ""
    restorable: bool = False

    @property
    def name(self) -> str:
        unnamed = re.fullmatch(r"story-\d{8}-\d{6}-\w{4}", self.path.stem)
        return self.cover.title if unnamed and self.cover.title else self.path.stem


def new_path() -> Path:
    return paths.saves() / f"story-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}{_SUFFIX}"


def path_for(name: str) -> Path:
    if not re.fullmatch(r"\w[\w' -]{0,59}", name.strip()) or _DEVICES.fullmatch(name.strip()):
        raise GameError(
            "A save's name may have up to 60 letters, digits, spaces and hyphens. Choose another."
        )
    return paths.saves() / f"{name.strip()}{_SUFFIX}"


def vacant(name: str) -> Path:
    if (target := path_for(name)).exists():
        raise GameError(f"There is already a save called {name}. Choose another name, or delete {target}.")
    return target


def by_recency() -> list[Path]:
    return sorted(paths.saves().glob(f"[!.]*{_SUFFIX}"), key=lambda path: -path.stat().st_mtime)


def describe(path: Path) -> Shelved:
    played = datetime.fromtimestamp(path.stat().st_mtime)
    try:
        with closing(Save(path, reading=True)) as save:
            return Shelved(path, played, decode(Cover, save.meta("cover") or "{}"))
    except GameError as error:
        return Shelved(path, played, Cover(), str(error), bool(backups.of(path)))


def art_of(path: Path) -> Art:
    with suppress(GameError), closing(Save(path, reading=True)) as save:
        return save.art()
    return Art()


@contextmanager
def _unused(path: Path) -> Iterator[None]:
    try:
        held = lock(path)
        try:
            yield
        finally:
            unlock(held)
    except OSError as error:
        raise GameError(
            f"Cannot change {path}: {error.strerror}. Check that its folder is writable."
        ) from error


def copy(path: Path, target: Path) -> Path:
    with closing(Save(path, reading=True)) as save:
        save.copy_to(target)
    return target


def branch(path: Path, name: str) -> Path:
    return copy(path, vacant(name))


def rename(path: Path, name: str) -> Path:
    with _unused(path):
        with suppress(Damaged):
            Save(path, reading=True).close()  # settles a journal left by a crash, which goes by the old name
        path.rename(target := vacant(name))
        for one in backups.of(path):
            one.rename(one.with_name(one.name.replace(path.name, target.name, 1)))
    return target


def delete(path: Path) -> None:
    with _unused(path):
        for one in (path, path.with_name(f"{path.name}-journal"), *backups.of(path)):
            one.unlink(missing_ok=True)


def restore(path: Path) -> tuple[Path, int]:
    """Copies the newest sound backup to a new name beside the save, which is left as it is."""
    names = (path.with_stem(f"{path.stem} restored{f' {at}' * (at > 1)}") for at in count(1))
    for backup in backups.of(path):
        with suppress(Damaged), closing(Save(backup, reading=True)) as save:
            save.copy_to(target := next(one for one in names if not one.exists()))
            return target, backups.turn_of(backup)
    raise GameError(
        f"{path} has no sound backup in {path.parent / 'backups'}. Look for a copy that you made with /save."
    )
