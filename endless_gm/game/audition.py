"""A minute of trials for a model: how fast it is and how often it is corrected, and so which voice it gets."""

import statistics
import time
from collections.abc import Callable

from endless_gm.errors import GameError
from endless_gm.game import preferences
from endless_gm.game.game import Game
from endless_gm.game.scripts import script
from endless_gm.schema.model import Model, ModelInfo, Voice
from endless_gm.schema.settings import Audition, Trial

_SHARE_OF_TIME: dict[Voice, float] = {"free": 0.67, "anchored": 0.33}
_LEAST_CLEAN: dict[Voice, float] = {"free": 0.75, "anchored": 0.5}
_FEWEST_TURNS, _SLOWEST_SECONDS = 3, 15


def _trial(game: Game, voice: Voice, seconds: float, report: Callable[[Voice], None]) -> Trial:
    game.narrator.choose(voice)
    ends, clean, times, tokens, writing = time.monotonic() + seconds, 0, [], 0, 0.0
    began = game.play("/voice").turn
    for line in script("audition"):
        if time.monotonic() > ends:
            break
        turn = game.play(line)
        if turn.notices and not game.workings()[0].reply:  # an outage says nothing of the model
            raise GameError(f"{turn.notices[0]} The audition was stopped, and nothing was kept.")
        if turn.stats["model_calls"]:
            clean += bool(turn.model_text) and not (turn.interceptions or turn.notices)
            total, first = turn.stats["total_ms"] or 0, turn.stats["first_model_token_ms"]
            times.append(total / 1000)
            tokens, writing = (
                tokens + int(turn.stats["reply_tokens"] or 0),
                writing + total - (first or total),
            )
            report(voice)
    while game.play("/voice").turn > began:
        game.play("/undo")
    return Trial(
        turns=len(times),
        clean=clean,
        seconds=round(statistics.median(times or [0]), 2),
        tokens_a_second=round(1000 * tokens / writing, 1) if writing else 0,
    )


def _passes(voice: Voice, trial: Trial) -> bool:
    enough = trial.turns >= (_FEWEST_TURNS if voice == "free" else 1)
    return enough and trial.clean >= _LEAST_CLEAN[voice] * trial.turns and trial.seconds <= _SLOWEST_SECONDS


def audition(
    model: str | Model, seconds: float = 60, report: Callable[[Voice], None] = lambda _: None
) -> tuple[ModelInfo, Audition]:
    """The result is kept, and `auto` follows it from the next start."""
    with Game(seed=1, model=model, voice="plain") as game:
        if (info := game.narrator.info) is None:
            cause = " ".join(game.opening.notices).removesuffix(" The story goes on in the plain voice.")
            raise GameError(cause or "Name a model to audition. See: endless-gm models list.")
        for line in ("/pace off", "wait a minute", "wait a minute"):
            game.play(line)
        trials = {
            voice: _trial(game, voice, share * seconds, report) for voice, share in _SHARE_OF_TIME.items()
        }
    passed = (voice for voice, trial in trials.items() if _passes(voice, trial))
    result = Audition(trials=trials, voice=next(passed, "plain"))
    preferences.keep_audition(info, result)
    return info, result
