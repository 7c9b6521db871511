"""Threads, batch and flash attention, chosen for one model on one machine by timing them."""

import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from endless_gm import ledgers
from endless_gm.llm import hardware
from endless_gm.schema.model import Gearing

_LEDGER = "tunings.json"
_HELD, _READ, _WRITTEN = 384, 64, 24  # tokens: in the cache, then a turn's reading and writing
_WORTH_IT = 0.97  # a change must save more than the noise
_LONGEST_SLICE = 0.8  # seconds for which reading may be deaf to the player


def _key(path: Path) -> str:
    return f"{path.name}, {path.stat().st_size} bytes, {hardware.build()} build, {hardware.cores()} cores"


def kept(path: Path) -> Gearing:
    return ledgers.read(_LEDGER, Gearing).get(_key(path), Gearing())


def _turn_seconds(path: Path, gearing: Gearing) -> float:
    from endless_gm.llm.weights import Weights  # loads llama.cpp into this process

    weights, best = Weights(path, path.stem, gearing=gearing), float("inf")
    tokens = weights.as_text("The rain comes down on the roofs, and a door bangs. " * _HELD)
    weights.llama.eval(tokens[:_HELD])
    for _ in range(3):
        weights.llama.n_tokens, began = _HELD, time.perf_counter()
        slices = len(list(weights.read(tokens[: _HELD + _READ])))
        deaf = (time.perf_counter() - began) / slices > _LONGEST_SLICE and weights.batch > _READ // 2
        for token in tokens[:_WRITTEN]:
            weights.llama.eval([token])
        best = min(best, (time.perf_counter() - began) * (1 + deaf))
    return best


def tune(
    path: Path, seconds: Callable[[Path, Gearing], float] = _turn_seconds
) -> tuple[Gearing, list[tuple[Gearing, float]]]:
    """One setting at a time, keeping each gain. The result is used from the model's next start."""
    counts = sorted({max(1, hardware.cores() // 2), hardware.threads(), hardware.cores()})
    choices: dict[str, list[Any]] = {
        "threads": counts,
        "reading_threads": counts,
        "batch": [16, 64],
        "flash_attention": [True, False],
    }
    best = Gearing(hardware.threads(), hardware.threads())
    timed = {best: seconds(path, best)}
    for name, values in choices.items():
        for tried in (replace(best, **{name: value}) for value in values):
            timed[tried] = timed.get(tried) or seconds(path, tried)
            if timed[tried] < _WORTH_IT * timed[best]:
                best = tried
    ledgers.keep(_LEDGER, Gearing, _key(path), best)
    return best, list(timed.items())
