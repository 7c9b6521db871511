"""The endless-gm command."""

import io
import os
import re
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from endless_gm import files
from endless_gm.cli import bench, doctor, growth, models, modules, npc, route, saves, terminal, world
from endless_gm.cli.options import (
    HeroOption,
    JsonOption,
    ModelOption,
    ModuleOption,
    QuickOption,
    SaveOption,
    SeedOption,
    VoiceOption,
)  # fmt: skip
from endless_gm.errors import GameError
from endless_gm.game import library
from endless_gm.game.options import Options
from endless_gm.game.outfitting import default_model, suited
from endless_gm.words import printable

_LARGEST_SIDE = 7680

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.add_typer(models.app, name="models")
app.add_typer(modules.app, name="modules")
app.command("import")(modules.bring)
app.command()(modules.lore)
app.command()(doctor.doctor)
app.add_typer(npc.app, name="npc")
app.add_typer(bench.app, name="bench")
app.command()(route.route)
bench.app.command("route")(route.bench)
app.command()(world.sim)
app.add_typer(saves.app, name="saves")
app.command()(saves.export)
app.command()(saves.replay)
bench.app.command("world")(world.bench)
bench.app.command("lore")(growth.lore)
bench.app.command("campaign")(growth.campaign)


@app.callback(invoke_without_command=True)
def window(
    context: typer.Context,
    module: ModuleOption = None,
    seed: SeedOption = None,
    save: SaveOption = None,
    model: ModelOption = None,
    voice: VoiceOption = None,
    hero: HeroOption = None,
    quick: QuickOption = None,
) -> None:
    """Endless GM. With no command it opens the window."""
    options = context.obj = Options(module, seed, save, model, voice, hero, quick)
    if context.invoked_subcommand:
        return
    from endless_gm.ui import launch  # pygame is slow to import, and only the window needs it
    from endless_gm.ui.display import NoDisplay

    try:
        launch.run(options)
    except NoDisplay:
        if not sys.stdin.isatty():
            raise
        print("There is no display to open a window on, so the story goes on here.\n", file=sys.stderr)
        latest = next(iter(library.by_recency()), None) if options.leaves_the_story_open else None
        _play_plain(replace(options, save=save or latest))


def _play_plain(options: Options) -> None:
    options = replace(options, save=options.save or library.new_path())
    with options.open() as game:
        if options.model is None and options.voice != "plain" and default_model() == "none":
            print(
                f"No model yet, so this is the plain voice. Get one with: endless-gm models get {suited()[0]}\n"
            )
        terminal.play_plain(game)
        if game.save_path:
            print(f"\nSaved in {game.save_path}. Go on with it by giving that to --save.")


@app.command()
def play(
    context: typer.Context,
    as_json: JsonOption = False,
    module: ModuleOption = None,
    seed: SeedOption = None,
    save: SaveOption = None,
    model: ModelOption = None,
    voice: VoiceOption = None,
    hero: HeroOption = None,
    quick: QuickOption = None,
) -> None:
    """Play in the terminal."""
    options = Options(module, seed, save, model, voice, hero, quick).over(context.obj)
    if not as_json:
        _play_plain(options)
        return
    with replace(options, model=options.model or "none").open(quick=True) as game:
        terminal.play_json(game)


@app.command()
def screenshot(
    context: typer.Context,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The PNG to write.")],
    script: Annotated[Path | None, typer.Option(metavar="FILE", help="Lines to play first.")] = None,
    size: Annotated[str, typer.Option(metavar="WxH")] = "1440x900",
    module: ModuleOption = None,
    seed: SeedOption = None,
    save: SaveOption = None,
    model: ModelOption = None,
    voice: VoiceOption = None,
    hero: HeroOption = None,
    quick: QuickOption = None,
) -> None:
    """Play a script in the real window, off screen, and save a picture of it."""
    from endless_gm.ui import launch

    sides = re.fullmatch(r"([0-9]{3,4})[xX×]([0-9]{3,4})", size.strip())
    if not sides or not (640 <= int(sides[1]) <= _LARGEST_SIDE and 400 <= int(sides[2]) <= _LARGEST_SIDE):
        raise GameError(
            f"--size must be from 640x400 to {_LARGEST_SIDE}x{_LARGEST_SIDE}, written as in 1440x900."
        )
    text = files.read_text(script, 1) if script else ""
    lines = [printable(line).strip() for line in text.splitlines() if line.strip()]
    options = Options(module, seed, save, model, voice, hero, quick).over(context.obj)
    launch.screenshot(options, lines, (int(sides[1]), int(sides[2])), out)


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="endless-gm")
    except GameError as error:
        sys.exit(printable(str(error)))
    except BrokenPipeError:
        os._exit(1)  # the reader has gone, and every turn is already saved
