"""endless-gm modules, import and lore: for those who make or bring a world."""

import json
import secrets
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console

from endless_gm.cli.options import JsonOption, ModelOption, ModuleOption, SeedOption
from endless_gm.content import installing, mistakes
from endless_gm.content import modules as loader
from endless_gm.content.importing import import_file
from endless_gm.content.lint import lint
from endless_gm.content.mistakes import Mistake, nearest
from endless_gm.errors import GameError
from endless_gm.game import founding
from endless_gm.game.outfitting import default_model
from endless_gm.game.story import prompts
from endless_gm.lore.index import LoreIndex
from endless_gm.words import printable

app = typer.Typer(help="List, check, make and install modules.", no_args_is_help=True)
Folder = Annotated[Path, typer.Argument(metavar="DIR")]


def _playable() -> dict[str, Path]:
    return {name: folder for name, folder in loader.installed().items() if name != "core"}


@app.command("list")
def list_modules(as_json: JsonOption = False) -> None:
    """Those that a story can begin in."""
    rows = []
    for name, folder in _playable().items():
        try:
            title = str(loader.heading(folder).get("title") or name)
        except GameError:
            title = f"{name} (cannot be read; see: endless-gm modules check {name})"
        rows.append({"id": name, "title": title})
    print(
        json.dumps(rows) if as_json else printable("\n".join(f"{one['id']:18}{one['title']}" for one in rows))
    )


def examined(folder: Path) -> list[Mistake]:
    module, found = loader.examine(folder)
    if module:
        blocks = prompts().blocks
        found += lint(module, loader.layer(folder))
        found += [
            Mistake(f"prompts.{one}", f"there is no such block{nearest(one, blocks, 'Take it out')}")
            for one in module.prompts
            if one not in blocks
        ]
    return found


@app.command()
def check(
    name: Annotated[
        str | None, typer.Argument(metavar="[DIR]", help="A folder or an id; all by default.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """List every mistake, with its file, line and fix."""
    reports, rows = list[str](), list[dict[str, Any]]()
    for folder in [loader.locate(name)] if name else _playable().values():
        try:
            if found := examined(folder):
                rows += mistakes.located(found, loader.sources(folder))
                reports.append(str(mistakes.listed(f"The module at {folder}", found, loader.sources(folder))))
            elif not as_json:
                print(printable(f"{folder.name}: no mistakes."))
        except GameError as error:
            rows.append({"file": str(folder), "line": None, "path": "", "problem": str(error)})
            reports.append(str(error))
    if as_json:
        print(json.dumps(rows))
    if reports:
        raise GameError("\n".join(reports))


@app.command()
def new(
    context: typer.Context,
    folder: Folder,
    premise: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Build a world from this, in the genre of --module.")
    ] = None,
    module: ModuleOption = None,
    seed: SeedOption = None,
    model: ModelOption = None,
) -> None:
    """Make a module that plays at once: a small one to build on, or a world from a premise."""
    if premise is None:
        made = installing.start(folder)
    else:
        seed = next(one for one in (seed, context.obj.seed, secrets.randbelow(10**9)) if one is not None)
        genre, narrator = (
            module or context.obj.module or "fantasy",
            model or context.obj.model or default_model(),
        )
        console = Console(stderr=True, markup=False, highlight=False)
        made = founding.found(genre, premise, seed, narrator, folder, console.print)
    print(printable(f'Play it with: endless-gm --module "{made}"'))


@app.command()
def install(source: Annotated[Path, typer.Argument(metavar="DIR|ZIP")]) -> None:
    """Check a module, and copy it to the modules folder."""
    made = installing.install(source)
    print(printable(f"Installed in {made}. Play it with: endless-gm --module {made.name}"))


@app.command()
def schema() -> None:
    """Print the JSON Schema of a module's files, for an editor."""
    print(json.dumps(installing.schema()))


def bring(
    context: typer.Context,
    file: Path,
    into: Annotated[Path, typer.Option(metavar="DIR", help="The module to make or extend.")],
    as_json: JsonOption = False,
    module: ModuleOption = None,
) -> None:
    """Add a lorebook or a character card to a module. A new one extends --module."""
    done = import_file(file, into, module or context.obj.module or "fantasy")
    print(
        json.dumps(asdict(done))
        if as_json
        else printable(f'{done}\nPlay it with: endless-gm --module "{into}"')
    )


def lore(context: typer.Context, text: str, as_json: JsonOption = False, module: ModuleOption = None) -> None:
    """Show the lore that some words retrieve, best first."""
    loaded = loader.load_module(module or context.obj.module or "fantasy")
    index, text = LoreIndex(loaded.lore, loaded.words["common"]), printable(text)
    hits = index.search(text, focus=index.named(text))
    if as_json:
        print(json.dumps([asdict(hit) for hit in hits]))
    for hit in () if as_json else hits:
        print(printable(f"{hit.score:.2f} {hit.tier:5} {hit.title}: {hit.text}"))
