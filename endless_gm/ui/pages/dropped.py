"""A file that is dropped on the window: a model, a module, or lore."""

from pathlib import Path

from endless_gm.content import installing
from endless_gm.game.chores import Chore
from endless_gm.ui.pages import front, narrators
from endless_gm.ui.pages.page import Button, Host, Page, message


def take(host: Host, path: Path) -> None:
    if path.suffix.lower() == ".gguf":
        narrators.use(host, str(path))
        host.show(message("A new narrator", f"{path.stem} will tell the story. The file stays where it is."))
    elif path.is_dir() or path.suffix.lower() == ".zip":
        _install(host, path)
    elif host.latest and not host.latest.interviewing:
        host.act(f"/import {path}")
    else:
        host.show(
            message(
                "Begin a story first",
                "Lore and characters join the story that is in play. Drop the file again then.",
            )
        )


def _install(host: Host, path: Path) -> None:
    chore = Chore(lambda _: installing.install(path))

    def build(host: Host) -> Page:
        close = Button("Close", host.back)
        if not chore.result:
            title = "It cannot be installed" if chore.is_done else "Installing…"
            return Page(title, lead=chore.problem, foot=[close], width=860, waiting=not chore.is_done)
        begin = Button(
            "New game",
            lambda: host.show(front.NewGame(chore.result.name if chore.result else "")),
            tone="accent",
        )
        return Page("Installed", lead=f"The module is now in {chore.result}.", foot=[begin, close], width=600)

    host.show(build)
