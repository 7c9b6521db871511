"""endless-gm bench: measurements, as ratios taken in one run."""

import json
from typing import Annotated

import typer

from endless_gm.cli.options import JsonOption, ModelOption
from endless_gm.errors import GameError
from endless_gm.game.game import Game
from endless_gm.game.narrator import catalogue
from endless_gm.game.outfitting import default_model
from endless_gm.llm import shelf
from endless_gm.llm.local import check_runnable
from endless_gm.schema.model import Request

app = typer.Typer(help="Measure the game.", no_args_is_help=True)

_SCRIPT = (
    "look around", "talk to the innkeeper", "ask her about the mine", "go outside", "buy a rope",
    "/set hp 99", "/spawn guard", "/spawn wolf", "attack the guard", "attack the guard", "defend",
)  # fmt: skip


@app.callback()
def _group() -> None:
    pass


def shipped_requests() -> list[Request]:
    """What the free voice is asked over a short game: talk, trade, and a fight with rulings."""
    requests = []
    with Game(seed=1) as game:
        for line in _SCRIPT:
            game.play(line)
            if prompt := game.workings()[0].prompt:
                requests.append(prompt.request)
    return requests


@app.command()
def decode(
    context: typer.Context,
    as_json: JsonOption = False,
    model: ModelOption = None,
    rounds: Annotated[int, typer.Option(min=1, help="Replies to each prompt, by each method.")] = 2,
) -> None:
    """Narration characters a second: our loop, no constraint, and llama-cpp-python's schema mode."""
    measured = shelf.path_of(catalogue()["smol-360m"])
    wanted = model or context.obj.model or (str(measured) if measured.is_file() else default_model())
    if wanted == "none":
        raise GameError("This benchmark needs a model. Run: endless-gm models get smol-360m")
    path = shelf.locate(catalogue(), wanted)
    check_runnable(path)
    from endless_gm.llm.race import race  # loads llama.cpp into this process

    result = race(path, *shelf.describe(catalogue(), path), shipped_requests(), rounds)
    print(json.dumps(result, indent=None if as_json else 2))
