"""The two ways to run the window: for a player, and off screen for a picture."""

import os
import sys
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pygame

from endless_gm.errors import GameError
from endless_gm.game import library
from endless_gm.game.options import Options
from endless_gm.game.outfitting import Outfitter
from endless_gm.game.preferences import comfort
from endless_gm.llm import hardware
from endless_gm.llm.local import NOT_INSTALLED
from endless_gm.ui.window import Window
from endless_gm.words import printable

# In a script, a line that is one of these presses that key.
_KEYS = {f"<F{at}>": getattr(pygame, f"K_F{at}") for at in range(1, 13)} | {
    "<Tab>": pygame.K_TAB, "<PageUp>": pygame.K_PAGEUP, "<PageDown>": pygame.K_PAGEDOWN, "<Enter>": pygame.K_RETURN,
    "<Esc>": pygame.K_ESCAPE, "<Up>": pygame.K_UP, "<Down>": pygame.K_DOWN, "<Left>": pygame.K_LEFT,
    "<Right>": pygame.K_RIGHT,
}  # fmt: skip
_TITLE = "<Title>"


def run(options: Options) -> None:
    unequipped = (
        options.model is None
        and options.voice != "plain"
        and options.narrator == "none"
        and not comfort().model
    )
    outfitter = Outfitter.for_this_machine() if unequipped and hardware.build() else None
    with closing(Window(options, outfitter=outfitter)) as window:
        if unequipped and not outfitter:
            window.screen.alerts.append(f"{NOT_INSTALLED} The story goes on in the plain voice.")
        if options.leaves_the_story_open:
            window.leave()
        else:
            window.open(replace(options, save=options.save or library.new_path()))
        while window.running:
            window.frame()


def settle(window: Window) -> None:
    window.frame()
    while window.busy or (window.overlay.page and window.overlay.page.waiting):
        window.frame()


def type_line(window: Window, line: str) -> None:
    """Types it and presses Enter, through the event queue, and waits for the turn to end."""
    if line == _TITLE:
        window.leave()
        window.draw()
        return
    if line not in _KEYS:
        pygame.event.post(pygame.event.Event(pygame.TEXTINPUT, text=line))
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=_KEYS.get(line, pygame.K_RETURN), mod=0))
    settle(window)


def _print_alerts(window: Window) -> None:
    for alert in window.screen.alerts:
        print(printable(alert), file=sys.stderr)


def screenshot(options: Options, lines: Iterable[str], size: tuple[int, int], out: Path) -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    steady = comfort().model_copy(update={"hints": False, "motion": False, "full_screen": False})
    with closing(Window(options, size, comfort=steady)) as window:
        window.begin(lambda: options.open(quick=True))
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
