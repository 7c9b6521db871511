"""endless-gm bench: measurements, as ratios taken in one run."""

import json
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any, get_args

import typer

from endless_gm.cli.options import JsonOption, ModelOption, ModuleOption, VoiceOption
from endless_gm.content.modules import load_module
from endless_gm.errors import GameError
from endless_gm.files import write_text
from endless_gm.game import balance as balancing
from endless_gm.game import faithfulness, timing
from endless_gm.game.game import Game
from endless_gm.game.narrator import FROM_SETTINGS, catalogue
from endless_gm.game.outfitting import default_model
from endless_gm.game.scripts import script
from endless_gm.llm import dialects, shelf
from endless_gm.llm.local import check_runnable
from endless_gm.schema.model import Request, Voice
from endless_gm.words import printable

app = typer.Typer(help="Measure the game.", no_args_is_help=True)


@app.callback()
def _group() -> None:
    pass


def shipped_requests() -> list[Request]:
    """What the free voice is asked over a short game: talk, trade, and a fight with rulings."""
    requests = []
    with Game(seed=1) as game:
        for line in script("decode"):
            game.play(line)
            if prompt := game.workings()[0].prompt:
                requests.append(prompt.request)
    return requests


def _measured(named: str | None) -> Path:
    usual = shelf.path_of(catalogue()["smol-360m"])
    wanted = named or (str(usual) if usual.is_file() else default_model())
    if wanted in ("none", FROM_SETTINGS) or dialects.is_server(wanted):
        raise GameError(
            "This benchmark needs a GGUF. Give one with --model, or run: endless-gm models get smol-360m"
        )
    path = shelf.locate(catalogue(), wanted)
    check_runnable(path)
    return path


@app.command()
def turn(
    context: typer.Context,
    as_json: JsonOption = False,
    model: ModelOption = None,
    voice: VoiceOption = None,
    turns: Annotated[int, typer.Option(min=1, max=60, help="How many narrated turns.")] = 60,
    pause: Annotated[float, typer.Option(min=0, help="Seconds before each line is typed.")] = 5,
    late: Annotated[int, typer.Option(min=0, help="The turn to set against turn 20; 0 for none.")] = 500,
) -> None:
    """From Enter to the first token and the last, beside llama-server and create_chat_completion."""
    path = _measured(model or context.obj.model)
    paced, hurried = (
        timing.play(str(path), voice or context.obj.voice or "auto", one, turns) for one in (pause, 0)
    )
    from endless_gm.llm import peers  # loads llama.cpp into this process

    name, sampling = shelf.describe(catalogue(), path)
    rivals = {"create_chat_completion": peers.stock(path, sampling, paced.requests)}
    if served := peers.llama_server(path, sampling, paced.requests):
        rivals["llama_server"] = served
    else:
        print("llama-server is not on the PATH, so it is left out.", file=sys.stderr)
    aged = {"ageing": timing.ageing(str(path), paced.turns[-1].voice, late)} if late else {}
    print(
        json.dumps(
            {"model": name} | timing.report(paced, hurried, rivals) | aged, indent=None if as_json else 2
        )
    )


@app.command()
def faithful(
    context: typer.Context,
    as_json: JsonOption = False,
    model: ModelOption = None,
    voice: VoiceOption = None,
    turns: Annotated[int, typer.Option(min=1, max=200)] = 200,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep every telling, for scripts/judge.py.")
    ] = None,
) -> None:
    """Slips of fact in each voice, with the validator on and off."""
    wanted, only = model or context.obj.model, voice or context.obj.voice
    voices: list[Voice] = (
        [only] if only and only != "auto" else ["plain"] if wanted == "none" else list(get_args(Voice))
    )
    name = wanted or ("none" if voices == ["plain"] else str(_measured(None)))
    result: dict[str, Any] = {"model": Path(name).stem}
    kept = []
    for one in voices:
        tellings, module = faithfulness.play(name, one, turns)
        kept += [json.dumps(asdict(telling)) + "\n" for telling in tellings]
        sides = {
            side: [told for told in tellings if told.validator == on]
            for side, on in (("on", True), ("off", False))
        }
        result[one] = {
            f"validator_{side}": faithfulness.score(told, module) for side, told in sides.items() if told
        }
    print(json.dumps(result, indent=None if as_json else 2))
    if out:
        write_text(out, "".join(kept))


@app.command()
def decode(
    context: typer.Context,
    as_json: JsonOption = False,
    model: ModelOption = None,
    rounds: Annotated[int, typer.Option(min=1, help="Replies to each prompt, by each method.")] = 2,
) -> None:
    """Narration characters a second: our loop, no constraint, and llama-cpp-python's schema mode."""
    path = _measured(model or context.obj.model)
    from endless_gm.llm.race import race  # loads llama.cpp into this process

    result = race(path, *shelf.describe(catalogue(), path), shipped_requests(), rounds)
    print(json.dumps(result, indent=None if as_json else 2))


@app.command()
def frames(context: typer.Context, as_json: JsonOption = False, model: ModelOption = None) -> None:
    """A frame with 5,000 turns beside one with 10; the idle window; and what the window costs the model."""
    from endless_gm.ui.frames import measure

    print(json.dumps(measure(model or context.obj.model or default_model()), indent=None if as_json else 2))


def _measure(task: tuple[str, str, str, int]) -> dict[str, Any]:
    module, hero, grade, count = task
    return balancing.measure(load_module(module), hero, grade, count)


@app.command()
def balance(
    context: typer.Context,
    as_json: JsonOption = False,
    module: ModuleOption = None,
    fights: Annotated[int, typer.Option(min=1, help="For each hero, danger level and policy.")] = 1000,
) -> None:
    """Fights won by each hero build at each danger level, with tactics and with attacks alone."""
    name = module or context.obj.module or "fantasy"
    tasks = [(name, hero, grade, fights) for hero in load_module(name).heroes for grade in balancing.GRADES]
    with ProcessPoolExecutor(min(len(tasks), os.cpu_count() or 1)) as pool:
        rows = list(pool.map(_measure, tasks))
    if as_json:
        print(json.dumps({"fights": fights, "levels": balancing.LEVELS, "rows": rows}))
        return
    print(
        f"{'Build':16}{'Danger':8}{'Matchups':>9}{'Tactical':>10}{'Rounds':>8}{'Attack only':>13}{'Rounds':>8}"
    )
    for row in rows:
        cells = (
            f"{row[policy]['won_percent']:>{width}}%{row[policy]['mean_rounds']:>8}"
            for policy, width in zip(balancing.POLICIES, (9, 12), strict=True)
            if policy in row
        )
        print(
            printable(
                f"{row['build'] or row['hero']:16}{row['danger']:8}{row['matchups']:>9}{''.join(cells)}"
            )
        )
