"""endless-gm models: what there is, and fetching it."""

import json
from dataclasses import asdict
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from endless_gm import paths
from endless_gm.cli.options import JsonOption
from endless_gm.errors import GameError
from endless_gm.game.audition import audition as hear
from endless_gm.game.narrator import catalogue
from endless_gm.game.outfitting import suited
from endless_gm.llm import download, shelf, tuning
from endless_gm.llm.local import check_runnable
from endless_gm.schema.model import ModelFault
from endless_gm.words import printable

app = typer.Typer(help="List, download, audition and tune narrators.", no_args_is_help=True)


@app.command("list")
def list_models(as_json: JsonOption = False) -> None:
    """The catalogue, and any other GGUF in the models folder."""
    best = suited()[0]
    rows = [
        {
            "name": name,
            "gb": offer.disk_gb,
            "on_disk": shelf.path_of(offer).is_file(),
            "suggested": name == best,
        }
        for name, offer in catalogue().items()
    ]
    known = {offer.file for offer in catalogue().values()}
    rows += [
        {"name": path.stem, "gb": round(path.stat().st_size / 1e9, 2), "on_disk": True, "suggested": False}
        for path in shelf.on_disk()
        if path.name not in known
    ]
    if as_json:
        print(json.dumps(rows))
        return
    for row in rows:
        notes = ["on disk" if row["on_disk"] else "", "suits this machine" if row["suggested"] else ""]
        print(printable(f"{row['name']:14} {row['gb']:5} GB  {', '.join(filter(None, notes))}".rstrip()))
    print(f"\nModels are kept in {paths.models()}. Fetch one with: endless-gm models get NAME")


@app.command()
def get(name: Annotated[str, typer.Argument(help="A catalogue name.")]) -> None:
    """Download a model, and print its path."""
    if name not in catalogue():
        raise GameError(f"There is no model called {name!r}. Choose one of: {', '.join(catalogue())}.")
    offer, console = catalogue()[name], Console(stderr=True)
    try:
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task(offer.title, total=1)
            path = download.fetch(
                offer, lambda stage, done: bar.update(task, description=stage, completed=done)
            )
    except GameError as error:
        smaller = [key for key, one in catalogue().items() if one.offered and one.disk_gb < offer.disk_gb]
        raise GameError(
            f"{error} The next one down is: endless-gm models get {smaller[0]}" if smaller else str(error)
        ) from error
    print(path)


@app.command()
def audition(
    model: Annotated[str, typer.Argument(help="A GGUF file, a catalogue name or a server.")],
    as_json: JsonOption = False,
) -> None:
    """Give a model a minute of trials, and pick its voice for auto."""
    with Console(stderr=True).status("Loading the model") as status:
        info, result = hear(model, report=lambda voice: status.update(f"Trying the {voice} voice"))
    if as_json:
        print(json.dumps({"model": info.name} | result.model_dump()))
        return
    for voice, trial in result.trials.items():
        print(
            f"{voice:9} {trial.clean} of {trial.turns} turns needed no correction; "
            f"{trial.seconds} s a turn, {trial.tokens_a_second} tokens a second"
        )
    print(printable(f"{info.name} will use the {result.voice} voice. --voice overrides that."))


@app.command()
def tune(
    model: Annotated[str, typer.Argument(help="A GGUF file or a catalogue name.")],
    as_json: JsonOption = False,
) -> None:
    """Time threads, batch and flash attention for a model, and keep the fastest."""
    path = shelf.locate(catalogue(), model)
    check_runnable(path)
    with Console(stderr=True).status("Timing"):
        try:
            best, timed = tuning.tune(path)
        except ModelFault as fault:
            raise GameError(str(fault)) from fault
    rows = [
        asdict(gearing) | {"turn_ms": round(1000 * seconds), "kept": gearing == best}
        for gearing, seconds in timed
    ]
    if as_json:
        print(json.dumps(rows))
    for row in () if as_json else rows:
        settings = (
            f"{name} {value}"
            for name, value in row.items()
            if value is not None and name not in ("turn_ms", "kept")
        )
        print(f"{row['turn_ms']:6} ms  {', '.join(settings)}{'  (kept)' * bool(row['kept'])}")
