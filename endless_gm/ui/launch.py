"""The two ways to run the window: for a player, and off screen for a picture."""

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from pathlib import Path

import pygame

from endless_gm.errors import GameError
from endless_gm.game.game import Game
from endless_gm.game.outfitting import Outfitter
from endless_gm.ui.window import Window
from endless_gm.words import printable

# In a script, a line that is one of these presses that key.
_KEYS = {
    "<F12>": pygame.K_F12,
    "<Tab>": pygame.K_TAB,
    "<PageUp>": pygame.K_PAGEUP,
    "<PageDown>": pygame.K_PAGEDOWN,
}


def run(open_game: Callable[[], Game], outfitter: Outfitter | None, notices: Sequence[str]) -> None:
    with closing(Window(open_game, outfitter=outfitter, notices=notices)) as window:
        while window.running:
            window.frame()


def settle(window: Window) -> None:
    window.frame()
    while window.busy:
        window.frame()


def type_line(window: Window, line: str) -> None:
    """Types it and presses Enter, through the event queue, and waits for the turn to end."""
    if line not in _KEYS:
        pygame.event.post(pygame.event.Event(pygame.TEXTINPUT, text=line))
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=_KEYS.get(line, pygame.K_RETURN), mod=0))
    settle(window)


def _print_alerts(window: Window) -> None:
    for alert in window.screen.alerts:
        print(printable(alert), file=sys.stderr)


def screenshot(open_game: Callable[[], Game], lines: Iterable[str], size: tuple[int, int], out: Path) -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with closing(Window(open_game, size)) as window:
        settle(window)
        _print_alerts(window)
        for line in lines:
            type_line(window, line)
            _print_alerts(window)
        try:
            out.parent.mkdir(parents=True, exist_ok=True)
            with out.open("wb") as file:
                pygame.image.save(window.surface, file, "png")
        except OSError as error:
            raise GameError(f"Cannot write {out}: {error.strerror}. Give --out another path.") from error
