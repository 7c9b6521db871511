"""Opens the system's window."""

import os

import pygame
import pygame.freetype

from endless_gm.errors import GameError

SMALLEST = (960, 600)
_LARGEST_AT_FIRST = (1440, 900)


class NoDisplay(GameError):
    pass


def open_display(size: tuple[int, int] | None) -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    advice = "Play in the terminal with: endless-gm play"
    try:
        pygame.display.init()
        # With no display SDL settles for a driver that shows nothing, and the game would seem to hang.
        if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay(f"There is no display to open a window on. {advice}")
        desktop = pygame.display.get_desktop_sizes()[0]
        width, height = (
            max(least, min(most, room * 9 // 10))
            for least, most, room in zip(SMALLEST, _LARGEST_AT_FIRST, desktop, strict=True)
        )
        window = pygame.Window("Endless GM", size or (width, height), resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        raise NoDisplay(f"There is no display to open a window on ({error}). {advice}") from error
    window.minimum_size = SMALLEST
    pygame.font.init()
    pygame.freetype.init()
    pygame.key.set_repeat(350, 35)
    pygame.key.start_text_input()
    return window
