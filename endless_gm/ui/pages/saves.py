"""The saves, each with its picture, and what can be done with one."""

from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from endless_gm.game import library, sharing
from endless_gm.game.library import Shelved
from endless_gm.ui.gallery import Gallery, Setting
from endless_gm.ui.pages.page import Build, Button, Host, Page, Paint, Row, asking, confirm, message

_AT_A_TIME = 8
FORMATS = {"Web page": "html", "Markdown": "md", "JSON": "json"}


@lru_cache(maxsize=2 * _AT_A_TIME)
def _gallery(path: Path) -> Gallery:
    return Gallery(library.art_of(path))


def picture(save: Shelved) -> Paint:
    cover = save.cover
    setting = Setting(
        cover.place_id, cover.painting, cover.minute % 1440, cover.weather or "clear", cover.tags
    )
    return lambda size: _gallery(save.path).scene(setting, size)


def about(save: Shelved) -> str:
    one = save.cover
    fate = f"level {one.level} {one.role}" if one.alive else "dead"
    return save.problem or f"{one.hero}, {fate}. {one.place}, day {one.minute // 1440 + 1}, turn {one.turn}."


def resume(host: Host, save: Shelved) -> None:
    if not save.problem:
        host.open(replace(host.options, save=save.path))
        return

    def restore() -> None:
        host.open(replace(host.options, save=library.restore(save.path)[0]))

    offer = [Button("Open the latest backup", restore, tone="accent")] * save.restorable
    host.show(message("This save cannot be opened", save.problem, *offer))


def _exporting(path: Path) -> Build:
    def build(host: Host) -> Page:
        def write(kind: str) -> None:
            written = sharing.write_saved(path, kind)
            host.back()
            host.show(message("Exported", f"Written to {written}."))

        foot = [Button(label, partial(write, kind)) for label, kind in FORMATS.items()]
        return Page("Export as", foot=[*foot, Button("Cancel", host.back)], width=560)

    return build


class Shelf:
    def __init__(self) -> None:
        self._first = 0
        self._describe = lru_cache(maxsize=64)(lambda path, _: library.describe(path))

    def _row(self, host: Host, save: Shelved) -> Row:
        path, in_play = save.path, bool(host.latest and host.latest.path == save.path)
        rename = asking("Rename", "A name", save.name, partial(library.rename, path))
        branch = asking("Copy", "A name for the new branch", f"{save.name} 2", partial(library.branch, path))
        warning = f"{about(save)} The save and its backups will be gone for good."
        delete = confirm(f"Delete {save.name}?", warning, "Delete", partial(library.delete, path))
        buttons = {
            Button("Open", partial(resume, host, save), tone="accent"): not in_play,
            Button("Rename", partial(host.show, rename)): not in_play,
            Button("Copy", partial(host.show, branch)): not save.problem,
            Button("Export", partial(host.show, _exporting(path))): not save.problem,
            Button("Delete", partial(host.show, delete), tone="bad"): not in_play,
        }
        side = "in play" if in_play else f"{save.played:%d %b %Y, %H:%M}"
        return Row(
            save.name,
            about(save),
            [one for one, fits in buttons.items() if fits],
            side,
            picture(save),
            (190, 96),
        )

    def __call__(self, host: Host) -> Page:
        paths = library.by_recency()
        self._first = max(0, min(self._first, (len(paths) - 1) // _AT_A_TIME * _AT_A_TIME))
        shown = [self._describe(path, path.stat().st_mtime_ns) for path in paths[self._first :][:_AT_A_TIME]]
        turns = {"Newer": self._first - _AT_A_TIME, "Older": self._first + _AT_A_TIME}
        foot = [
            Button(label, partial(setattr, self, "_first", to))
            for label, to in turns.items()
            if 0 <= to < len(paths)
        ]
        lead = (
            "Every turn is saved as you play. Copy a save to branch its story."
            if paths
            else "There are no saves yet."
        )
        return Page(
            "Saves", [[self._row(host, one) for one in shown]], lead, [*foot, Button("Back", host.back)], 1100
        )
