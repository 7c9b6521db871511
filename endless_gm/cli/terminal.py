"""Playing in the terminal: in plain lines for a person, or in JSON for a program."""

import contextlib
import json
import shutil
import signal
import sys
import textwrap
import threading
from collections.abc import Iterator

from endless_gm.errors import GameError
from endless_gm.game.game import Game
from endless_gm.game.handles import completions
from endless_gm.game.suggestions import expand
from endless_gm.schema.events import Event, SentenceAccepted, TurnCommitted
from endless_gm.schema.turn import Turn
from endless_gm.words import printable

_WIDEST = 100
_PROGRESS_SECONDS = 0.3


def lines() -> Iterator[str]:
    """Read as bytes, so that neither a stray carriage return nor bad UTF-8 changes the count of lines."""
    for raw in sys.stdin.buffer:
        yield raw.decode("utf-8", "replace").rstrip("\r\n")


def _warn(turn: Turn) -> None:
    for notice in turn.notices:
        print(printable(notice), file=sys.stderr, flush=True)


def play_json(game: Game) -> None:
    def report(turn: Turn) -> None:
        _warn(turn)
        print(json.dumps(turn.as_json()), flush=True)

    report(game.opening)
    for line in lines():
        report(game.play(line))
        if game.has_quit:
            break


def _say(text: str) -> None:
    width = min(_WIDEST, shutil.get_terminal_size().columns - 1)
    for line in printable(text).strip().split("\n") if text.strip() else ():
        print(textwrap.fill(line, max(20, width)), flush=True)


def _stream(event: Event) -> None:
    if isinstance(event, TurnCommitted):
        _say("\n".join(f"[{chip.text}]" for chip in event.entry.chips))
        _say(event.shown)
    elif isinstance(event, SentenceAccepted):
        _say(event.text)


def _ask() -> str | None:
    try:
        return input("\n> ")
    except (EOFError, KeyboardInterrupt):
        return None


@contextlib.contextmanager
def _showing_progress(game: Game) -> Iterator[None]:
    over = threading.Event()

    def show() -> None:
        while not over.wait(_PROGRESS_SECONDS):
            if (percent := game.progress) is not None:
                print(f"Time passes: {percent}%. Ctrl+C stops a wait.", end="\r", file=sys.stderr, flush=True)

    threading.Thread(target=show, daemon=True).start()
    try:
        yield
    finally:
        over.set()


def play_plain(game: Game) -> None:
    with contextlib.suppress(ImportError):
        import readline  # importing it also gives input() editing and history

        readline.set_completer_delims("")
        readline.set_completer(lambda line, at: [*completions(line, game.view()), None][at])
        readline.parse_and_bind(
            "bind ^I rl_complete" if "libedit" in (readline.__doc__ or "") else "tab: complete"
        )
    turn = game.opening
    _say(turn.narration)
    game.tap(_stream)
    while not game.has_quit:
        _warn(turn)
        if turn.suggestions:
            print()
            _say(
                "   ".join(
                    f"({at + 1}) {text}".replace(" ", "\u00a0") for at, text in enumerate(turn.suggestions)
                )
            )
        if (line := _ask()) is None:
            break
        print()
        before = signal.signal(
            signal.SIGINT, lambda *_: game.cancel()
        )  # Ctrl+C cuts a wait or the model short
        try:
            with _showing_progress(game):
                turn = game.play(expand(line, turn.suggestions))
        except GameError as error:
            _say(str(error))
            continue
        finally:
            signal.signal(signal.SIGINT, before)
        if game.workings()[0].committed is None:
            _say(turn.narration)
        if game.guessed and turn.understood:
            _say(f"(Read as: {turn.understood}. If not, type “wrong”.)")
