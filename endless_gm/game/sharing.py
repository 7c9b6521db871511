"""Exporting a story, or all that passed with one person."""

import re
from contextlib import closing
from itertools import count
from pathlib import Path

from endless_gm import files, paths
from endless_gm.content.modules import revived
from endless_gm.errors import GameError
from endless_gm.narration.exporting import WRITERS
from endless_gm.perception.inspection import named
from endless_gm.schema.records import Actor
from endless_gm.storage.save import Save
from endless_gm.world.draft import Draft


def _told(save: Save, w: Draft, kind: str, person: str) -> tuple[str, str]:
    """The title, and the file's text."""
    title, entries = w.module.title, save.transcript()
    if person:
        who = w.get(Actor, named(w, person))
        title, entries = f"{title}: with {who.name}", save.conversation(who.id)
        if not entries:
            raise GameError(
                f"You have not spoken with {who.name}. Leave the name out to export the whole story."
            )
    return title, WRITERS[kind](title, entries)


def text_of(path: Path, kind: str, person: str = "") -> str:
    with closing(Save(path, reading=True)) as save:
        return _told(save, Draft(save.world(revived)), kind, person)[1]


def write(save: Save, w: Draft, kind: str, person: str = "") -> Path:
    title, text = _told(save, w, kind, person)
    stem = "Story - " + " ".join(re.findall(r"\w+", title))[:60]
    names = (paths.home() / "exports" / f"{stem}{f' {at}' * (at > 1)}.{kind}" for at in count(1))
    files.write_text(target := next(one for one in names if not one.exists()), text)
    return target


def write_saved(path: Path, kind: str) -> Path:
    with closing(Save(path, reading=True)) as save:
        return write(save, Draft(save.world(revived)), kind)
