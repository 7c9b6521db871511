"""Times the window, for `bench frames`. It draws off screen unless SDL_VIDEODRIVER names a display."""

import os
import statistics
import time
from contextlib import closing
from itertools import cycle, islice
from typing import Any

from endless_gm.game.game import Game
from endless_gm.game.options import Options
from endless_gm.game.scripts import script
from endless_gm.schema.settings import Comfort
from endless_gm.ui import stirring
from endless_gm.ui.exchange import Exchange
from endless_gm.ui.launch import settle, type_line
from endless_gm.ui.window import Window

_SIZE, _TURNS, _FRAMES, _WORDS_A_FRAME = (1440, 900), (10, 5000), 600, 3
_IDLE_SECONDS = 5


def _streaming(window: Window) -> dict[str, Any]:
    """Every frame brings new words, which is the worst case: in play they come a sentence at a time."""
    transcript = window.screen.transcript
    played = list(transcript.exchanges)
    stories = {
        size: [
            Exchange(one.typed, f"{one.prose} {at}", one.chips)
            for at, one in enumerate(islice(cycle(played), size))
        ]
        for size in _TURNS
    }
    words, times = " ".join(one.prose for one in played).split(), {size: list[float]() for size in _TURNS}
    for frame in range(_FRAMES):
        for size, story in stories.items():
            story[-1] = Exchange(
                f"{frame}/{size}", " ".join(words[: frame % 30 * _WORDS_A_FRAME]), waiting=True
            )
            transcript.replace(story)
            began = time.perf_counter()
            window.draw()
            times[size].append(1000 * (time.perf_counter() - began))
    transcript.replace(played)
    medians = [statistics.median(times[size]) for size in _TURNS]
    return {
        "frame_ms": {str(size): round(one, 2) for size, one in zip(_TURNS, medians, strict=True)},
        "frame_p99_ms": {
            str(size): round(statistics.quantiles(times[size], n=100)[-1], 2) for size in _TURNS
        },
        "frame_ratio": round(medians[1] / medians[0], 2),
    }


def _core_percent(window: Window, seconds: float) -> float:
    began, used = time.monotonic(), time.process_time()
    while time.monotonic() < began + seconds:
        window.frame()
    return round(100 * (time.process_time() - used) / seconds, 1)


def _slowing(window: Window, model: str) -> dict[str, float]:
    """The same turns, turn about, in the window and in a game with none. Each waits for the other to go quiet."""
    window.begin(lambda: Game(seed=1, model=model))
    settle(window)
    shown = bare = 0.0
    with Game(seed=1, model=model) as game:
        for line in script("ageing") * 3:
            time.sleep(3)
            type_line(window, line)
            assert window.latest
            shown += window.latest.turn.stats["total_ms"] or 0
            time.sleep(3)
            bare += game.play(line).stats["total_ms"] or 0
    return {"in_the_window_ms": round(shown), "with_none_ms": round(bare), "ratio": round(shown / bare, 2)}


def measure(model: str) -> dict[str, Any]:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with closing(Window(Options(), _SIZE, comfort=Comfort(hints=False))) as window:
        window.begin(lambda: Game(seed=1))
        settle(window)
        for line in script("ageing"):
            type_line(window, line)
        result = _streaming(window)
        result["moving_core_percent"] = _core_percent(window, stirring.LASTS)
        result["idle_core_percent"] = _core_percent(window, _IDLE_SECONDS)
        return result | {"model": _slowing(window, model) if model != "none" else None}
