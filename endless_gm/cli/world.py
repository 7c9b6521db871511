"""endless-gm sim, and the benchmark of the world's cost."""

import json
import statistics
import sys
import time
from typing import Annotated, Any

import typer

from endless_gm.cli.options import JsonOption, ModuleOption, SeedOption
from endless_gm.content.modules import load_module
from endless_gm.errors import GameError
from endless_gm.game.game import Game
from endless_gm.game.scripts import script
from endless_gm.game.simulation import Simulation
from endless_gm.words import printable

_MOST_PEOPLE, _MOST_DAYS = 200_000, 36_500
_SIZES = (1_000, 10_000)


def sim(
    context: typer.Context,
    days: Annotated[int, typer.Option(min=0, max=_MOST_DAYS)] = 30,
    people: Annotated[
        int | None, typer.Option(min=1, max=_MOST_PEOPLE, help="Residents, shared among the towns.")
    ] = None,
    as_json: JsonOption = False,
    module: ModuleOption = None,
    seed: SeedOption = None,
) -> None:
    """Run a world with no player, checking its invariants each day."""
    loaded = load_module(module or context.obj.module or "fantasy")
    if not (loaded.towns and loaded.folk):
        raise GameError(
            f"The module {loaded.id} has no towns with folk, so there is nothing to run. See docs/world.md."
        )
    began = time.perf_counter()
    run = Simulation.of(loaded, next(one for one in (seed, context.obj.seed, 0) if one is not None), people)
    founded = run.living
    for _ in range(days):
        run.day()
    for violation in run.violations[:20]:
        print(printable(violation), file=sys.stderr)
    result = {
        "digest": run.world.digest,
        "people": founded,
        "days": days,
        "seconds": round(time.perf_counter() - began, 2),
        "facts": run.kinds.total(),
        "quests": run.kinds["HelpSought"],
        "violations": len(run.violations),
        "living": run.living,
        "meals_missed_percent": round(100 * run.meals_missed / max(1, founded * days), 1),
        "kinds": dict(sorted(run.kinds.items())),
    }
    print(json.dumps(result, indent=None if as_json else 2))


def _timed(game: Game, line: str) -> float:
    began = time.perf_counter()
    game.play(line)
    return 1000 * (time.perf_counter() - began)


def _peak_megabytes() -> int | None:
    if sys.platform == "win32":
        return None
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // (
        1024**2 if sys.platform == "darwin" else 1024
    )


def bench(
    as_json: JsonOption = False,
    rounds: Annotated[
        int, typer.Option(min=1, help="Each is ten ordinary turns and a day, at each size.")
    ] = 7,
) -> None:
    """The cost of an ordinary turn and of a day, with 1,000 and with 10,000 people."""
    with Game(seed=1, people=_SIZES[0]) as small, Game(seed=1, people=_SIZES[1]) as large:
        games = dict(zip(_SIZES, (small, large), strict=True))
        turns, days = {size: list[float]() for size in _SIZES}, {size: list[float]() for size in _SIZES}
        for game in games.values():
            game.play("/pace off")
            game.play("/advance 1d")
        for _ in range(rounds):  # turn about, so that both sizes meet the same noise
            for line in (*script("world"), "/advance 1d"):
                for size, game in games.items():
                    (days if line.startswith("/") else turns)[size].append(_timed(game, line))
    result: dict[str, Any] = {}
    for name, times in (("turn", turns), ("day", days)):
        medians = [statistics.median(times[size]) for size in _SIZES]
        result[f"{name}_ms"] = {str(size): round(one, 1) for size, one in zip(_SIZES, medians, strict=True)}
        result[f"{name}_ratio"] = round(medians[1] / medians[0], 2)
    print(json.dumps(result | {"peak_mb": _peak_megabytes()}, indent=None if as_json else 2))
