"""Benchmarks of how cost grows: with the lore, and with the length of a story."""

import gc
import json
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Annotated, Any

import typer

from endless_gm.cli.options import JsonOption, ModuleOption
from endless_gm.content.modules import load_module
from endless_gm.game import bot, library
from endless_gm.game.game import Game
from endless_gm.game.replay import replay
from endless_gm.game.scripts import script
from endless_gm.lore.index import LoreIndex
from endless_gm.schema.definitions import LoreDef, Match

_LORE_SIZES, _QUERIES = (5_000, 50_000), 300
_SYLLABLES = [
    start + vowel + end for start in "bdfgklmnprstvz" for vowel in "aeiou" for end in ("", "n", "r", "th")
]


def _race(runs: Mapping[str, Sequence[Callable[[], object]]]) -> dict[str, float]:
    """Median milliseconds. They take turns, so that each meets the same noise."""
    times: dict[str, list[float]] = {name: [] for name in runs}
    for works in zip(*runs.values(), strict=True):
        for name, work in zip(runs, works, strict=True):
            began = time.perf_counter()
            work()
            times[name].append(1000 * (time.perf_counter() - began))
    medians = [statistics.median(one) for one in times.values()]
    return {f"{name}_ms": round(one, 3) for name, one in zip(runs, medians, strict=True)} | {
        "ratio": round(medians[1] / medians[0], 2)
    }


def lore(as_json: JsonOption = False) -> None:
    """A query over 50,000 entries, beside one over 5,000. Half have tags, and half a lorebook's keys."""
    module, rng = load_module("fantasy"), Random(1)
    kinds = [one.name.split()[-1].lower() for one in module.places.values()]
    names = [
        f"{''.join(rng.choices(_SYLLABLES, k=3)).title()} {rng.choice(kinds)}" for _ in range(_LORE_SIZES[1])
    ]
    entries = [
        LoreDef(title=name, brief=name, direct=(name,), indirect=(f"the {name.split()[0]} family",)) if at % 2
        else LoreDef(title=name, brief=name, match=Match(keys=(name, name.split()[0])))
        for at, name in enumerate(names)
    ]  # fmt: skip
    queries = [
        f"I ask the old man what he knows of {one}, and of the road to {other}"
        for one, other in (rng.sample(names[: _LORE_SIZES[0]], 2) for _ in range(_QUERIES))
    ]
    indexes = {
        str(size): LoreIndex({str(at): one for at, one in enumerate(entries[:size])}, module.words["common"])
        for size in _LORE_SIZES
    }
    hits = {
        size: statistics.mean(len(index.search(one)) for one in queries) for size, index in indexes.items()
    }
    result = _race({size: [partial(index.search, one) for one in queries] for size, index in indexes.items()})
    print(
        json.dumps(
            result | {"mean_hits": {size: round(one, 2) for size, one in hits.items()}},
            indent=None if as_json else 2,
        )
    )


def _probe(paths: Mapping[str, Path]) -> dict[str, float]:
    """The same lines from the same place, in the story as it was early and as it is late."""
    with Game(save=paths["early"]) as early, Game(save=paths["late"]) as late:
        lines = [f"/goto {early.module.start.place}", *script("anywhere")[:6]] * 20
        return _race(
            {
                name: [partial(game.play, line) for line in lines]
                for name, game in (("early", early), ("late", late))
            }
        )


def campaign(
    as_json: JsonOption = False,
    module: ModuleOption = None,
    turns: Annotated[int, typer.Option(min=20, help="The early story is a tenth as long.")] = 10_000,
    roam: Annotated[
        bool, typer.Option("--roam", help="Never come home, and so make ever more land.")
    ] = False,
) -> None:
    """A bot's long story, beside its own first tenth: the cost of a turn, memory, the save and its replay."""
    with tempfile.TemporaryDirectory() as folder:
        paths = {name: Path(folder) / f"{name}.sqlite" for name in ("early", "late")}
        blocks, sizes, times, over, most = list[int](), list[int](), [list[float]()], 0, 0
        with Game(module or "fantasy", seed=1, save=paths["late"]) as game:
            first = paths["late"].stat().st_size
            for turn in bot.wander(game, 1, turns, homing=not roam):
                times[-1].append(turn.stats["total_ms"] or 0)
                if prompt := game.workings()[0].prompt:
                    over, most = over + (prompt.tokens > prompt.budget), max(most, prompt.tokens)
                if turn.turn >= turns * (len(sizes) + 1) // 10:
                    gc.collect()
                    blocks.append(sys.getallocatedblocks())
                    sizes.append(paths["late"].stat().st_size)
                    times.append([])
                    print(f"Turn {turn.turn} of {turns}", file=sys.stderr)
                    if len(sizes) == 1:
                        library.copy(paths["late"], paths["early"])
        result: dict[str, Any] = {
            "turns": turns,
            "median_turn_ms_by_tenth": [round(statistics.median(one), 1) for one in times if one],
            "most_prompt_tokens": most,
            "prompts_over_budget": over,
            "memory_blocks_by_tenth": blocks,
            "save_bytes_a_turn": {
                "early": 10 * (sizes[0] - first) // turns,
                "whole": (sizes[-1] - first) // turns,
            },
            "load": _race(
                {name: [lambda path=path: Game(save=path).close()] * 5 for name, path in paths.items()}
            ),
            "digests_replayed": replay(paths["late"]),
            "same_lines": _probe(paths),
        }
    print(json.dumps(result, indent=None if as_json else 2))
