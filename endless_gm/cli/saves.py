"""The commands that work on saves: saves, export and replay."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer

from endless_gm.cli.options import JsonOption
from endless_gm.game import library, mishaps, sharing
from endless_gm.game.replay import replay as replay_save
from endless_gm.words import printable

app = typer.Typer(help="List saves, and restore one from its backups.", no_args_is_help=True)


@app.command("list")
def list_saves(as_json: JsonOption = False) -> None:
    """Latest first."""
    found = [library.describe(path) for path in library.by_recency()]
    if as_json:
        print(
            json.dumps([asdict(one.cover) | {"path": str(one.path), "problem": one.problem} for one in found])
        )
        return
    for one in found:
        about = one.problem or f"{one.cover.hero}, {one.cover.place}, turn {one.cover.turn}\n  {one.path}"
        print(printable(f"{one.name}: {about}"))
    if not found:
        print("There are no saves yet.")


@app.command()
def restore(save: Path) -> None:
    """Copy a save's newest sound backup to a new file beside it."""
    target, turn = library.restore(save)
    print(f"The story as it was at turn {turn} is now in:\n{target}")


def export(
    save: Path,
    kind: Annotated[Literal["md", "html", "json"], typer.Option("--format")] = "md",
    person: Annotated[
        str, typer.Option("--with", metavar="NAME", help="Only the talk with this person.")
    ] = "",
) -> None:
    """Print a story."""
    sys.stdout.buffer.write(sharing.text_of(save, kind, person).encode(errors="replace"))


def replay(save: Path) -> None:
    """Run a save's commands and rulings again, with no model, and check every digest."""
    print(f"Every digest matches, through turn {replay_save(save)}.")
    if found := mishaps.rerun(save):
        mishap, again = found
        verdict = (
            "The rules still fail on it" if again else "The rules do not fail on it now. It was reported as"
        )
        print(
            printable(
                f"This is a bug report, for the line “{mishap.line}”. {verdict}:\n{again or mishap.trace}"
            )
        )
