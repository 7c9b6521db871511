"""endless-gm route, and the benchmark of routing's cost."""

import json
import statistics
import time
from typing import Annotated, Any

import typer

from endless_gm.cli import terminal
from endless_gm.cli.options import JsonOption, ModelOption, ModuleOption
from endless_gm.content.modules import load_module
from endless_gm.errors import GameError
from endless_gm.game.game import Game
from endless_gm.game.outfitting import default_model
from endless_gm.game.scripts import script
from endless_gm.intent.router import Router
from endless_gm.schema.events import AsideRouted, CommandRouted, Event
from endless_gm.words import printable


def route(
    context: typer.Context,
    module: ModuleOption = None,
    rules_only: Annotated[bool, typer.Option("--rules-only", help="Leave the classifier out.")] = False,
) -> None:
    """Print the intent of each line of standard input."""
    router = Router(
        load_module(module or context.obj.module or "fantasy"), lambda _: (), learned=not rules_only
    )
    for line in terminal.lines():
        print(router.intent(printable(line)), flush=True)


def bench(as_json: JsonOption = False, model: ModelOption = None) -> None:
    """The time from Enter to a routed line, beside that of the whole narrated turn."""
    routing, turns, began = list[float](), list[float](), 0.0

    def note(event: Event) -> None:
        if isinstance(event, CommandRouted | AsideRouted):
            routing.append(1000 * (time.perf_counter() - began))

    with Game(seed=1, model=model or default_model()) as game:
        game.play("look")  # the first line loads the weights, and the model reads its whole prompt
        if model and model != "none" and game.narrator.voice == "plain":
            raise GameError(f"The model {model} could not be loaded. See: endless-gm models list.")
        game.tap(note)
        for line in script("route") * 2:
            began = time.perf_counter()
            if game.play(line).stats["model_calls"]:
                turns.append(1000 * (time.perf_counter() - began))
    result: dict[str, Any] = {"route_ms": round(statistics.median(routing), 1)}
    result["turn_ms"] = round(statistics.median(turns)) if turns else None  # with no model, none is narrated
    result["percent"] = round(100 * result["route_ms"] / result["turn_ms"], 2) if turns else None
    print(json.dumps(result, indent=None if as_json else 2))
