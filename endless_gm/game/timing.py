"""Times a fixed game on a real model, for `bench turn`."""

import statistics
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Any

from endless_gm import paths
from endless_gm.errors import GameError
from endless_gm.game.game import Game
from endless_gm.game.narrator import VoiceChoice
from endless_gm.game.scripts import script
from endless_gm.schema.model import Request
from endless_gm.schema.turn import Turn

_KEY_SECONDS, _ENTER_SECONDS = 0.2, 0.3  # sixty words a minute; and from the last key to Enter

Timings = Sequence[tuple[float, float]]  # for each turn: milliseconds to the first token, and to the end


@dataclass(frozen=True)
class Run:
    """Only the turns in which the model wrote."""

    turns: list[Turn]
    requests: list[Request]

    @property
    def timings(self) -> Timings:
        return [(one.stats["first_model_token_ms"] or 0, one.stats["total_ms"] or 0) for one in self.turns]


def _type(game: Game, line: str, pause: float) -> None:
    """As the window does it: idle work while the player reads, then the draft after each key."""
    if not pause:
        return
    due = time.monotonic() + pause
    game.idle()
    for size in range(1, len(line) + 1):
        due += _KEY_SECONDS
        if (early := due - time.monotonic()) > 0 or size == len(line):
            time.sleep(max(0, early))
            game.anticipate(line[:size])
    time.sleep(max(0, due + _ENTER_SECONDS - time.monotonic()))


def play(model: str, voice: VoiceChoice, pause: float, most: int) -> Run:
    run = Run([], [])
    with Game(seed=5, model=model, voice=voice) as game:
        for line in (paths.DATA / "bench" / "turns.txt").read_text(encoding="utf-8").splitlines():
            if len(run.turns) == most:
                break
            _type(game, line, 0 if line.startswith("/") else pause)
            turn, prompt = game.play(line), game.workings()[0].prompt
            if prompt and turn.stats["first_model_token_ms"]:
                run.turns.append(turn)
                run.requests.append(prompt.request)
        if not run.turns:
            raise GameError(
                " ".join(game.opening.notices) or "The model told no turn. Give it --voice anchored."
            )
    return run


def ageing(model: str, voice: VoiceChoice, late: int) -> dict[str, float]:
    """The same round of lines, entered with no pause, about turn 20 and again about a late turn."""
    means, tokens, lines = [], [], cycle(script("ageing"))
    with Game(seed=5, model=model, voice="plain") as game:
        turn = game.play("/pace off")
        for start in (len(script("ageing")), late - len(script("ageing"))):
            game.narrator.choose("plain")
            while turn.turn < start or turn.input != script("ageing")[-1]:
                turn = game.play(next(lines))
            game.narrator.choose(voice)
            turns = [game.play(next(lines)) for _ in range(3 * len(script("ageing")))][
                len(script("ageing")) :
            ]
            turn = turns[-1]
            means.append(statistics.mean(one.stats["total_ms"] or 0 for one in turns))
            tokens.append(statistics.mean(one.stats["tokens_read_after_enter"] or 0 for one in turns))
    return {
        "early_ms": round(means[0]),
        "late_ms": round(means[1]),
        "late_over_early": round(means[1] / means[0], 2),
        "early_tokens_read": round(tokens[0]),
        "late_tokens_read": round(tokens[1]),
    }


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
        "median_tokens_read_with_no_pause": statistics.median(
            one.stats["tokens_read_after_enter"] or 0 for one in hurried.turns
        ),
        "turns_prepared": sum(not one.stats["tokens_read_after_enter"] for one in turns),
        "most_prompt_tokens": max(one.stats["prompt_tokens"] or 0 for one in turns),
        "turns_showing_five_sampled_words": sum(len(one.model_text.split()) >= 5 for one in turns),
    }
