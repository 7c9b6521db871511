"""Times a fixed game on a real model, for `bench turn`."""

import statistics
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from endless_gm import paths
from endless_gm.errors import GameError
from endless_gm.game.game import Game
from endless_gm.game.narrator import VoiceChoice
from endless_gm.schema.model import Request
from endless_gm.schema.turn import Turn

Timings = Sequence[tuple[float, float]]  # for each turn: milliseconds to the first token, and to the end


@dataclass(frozen=True)
class Run:
    """Only the turns in which the model wrote."""

    turns: list[Turn]
    requests: list[Request]

    @property
    def timings(self) -> Timings:
        return [(one.stats["first_model_token_ms"] or 0, one.stats["total_ms"] or 0) for one in self.turns]


def play(model: str, voice: VoiceChoice, pause: float, most: int) -> Run:
    run = Run([], [])
    with Game(seed=5, model=model, voice=voice) as game:
        for line in (paths.DATA / "bench" / "turns.txt").read_text(encoding="utf-8").splitlines():
            if len(run.turns) == most:
                break
            time.sleep(0 if line.startswith("/") else pause)
            turn, prompt = game.play(line), game.workings()[0].prompt
            if prompt and turn.stats["first_model_token_ms"]:
                run.turns.append(turn)
                run.requests.append(prompt.request)
        if not run.turns:
            raise GameError(
                " ".join(game.opening.notices) or "The model told no turn. Give it --voice anchored."
            )
    return run


def _medians(timings: Timings, among: Sequence[int]) -> dict[str, int]:
    first, whole = (round(statistics.median(timings[at][part] for at in among)) for part in (0, 1))
    return {"first_token_ms": first, "whole_turn_ms": whole}


def _compared(
    ours: Mapping[str, Timings], peers: Mapping[str, Timings], among: Sequence[int]
) -> dict[str, Any]:
    rows = {name: _medians(timings, among) for name, timings in {**ours, **peers}.items()}
    sooner = {
        name: {
            key: round(min(rows[peer][key] for peer in peers) / value, 2) for key, value in rows[name].items()
        }
        for name in ours
    }
    return {"turns": len(among), "medians": rows, "faster_peer_over": sooner}


def report(paced: Run, hurried: Run, peers: Mapping[str, Timings]) -> dict[str, Any]:
    size = min(len(paced.turns), len(hurried.turns))
    turns, ours = paced.turns[:size], {"ours": paced.timings, "ours_with_no_pause": hurried.timings}
    talk = [at for at, one in enumerate(turns) if one.intent in ("talk", "persuade")]
    return {
        "voice": turns[-1].voice,
        "all": _compared(ours, peers, range(size)),
        "talk": _compared(ours, peers, talk) if talk else None,
        "median_tokens_read_after_enter": statistics.median(
            one.stats["tokens_read_after_enter"] or 0 for one in turns
        ),
        "most_prompt_tokens": max(one.stats["prompt_tokens"] or 0 for one in turns),
        "turns_showing_five_sampled_words": sum(len(one.model_text.split()) >= 5 for one in turns),
    }
