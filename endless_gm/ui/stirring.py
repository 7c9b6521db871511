"""Motion in the painting. It redraws that alone, and dies away when the player has been still for a while."""

import time

import pygame

from endless_gm.schema.view import Scene
from endless_gm.ui import banner
from endless_gm.ui.style import Style

_STEP, LASTS, _FADES = 1 / 12, 15, 3  # seconds


class Stirring:
    def __init__(self) -> None:
        self._held: tuple[pygame.Surface, pygame.Rect, Scene, Style] | None = None
        self._began = self._stepped = 0.0

    def restart(self, surface: pygame.Surface, area: pygame.Rect, scene: Scene | None, style: Style) -> None:
        """After a whole frame has been drawn."""
        moves = scene and area and banner.moving(scene, style)
        self._held = (surface.subsurface(area).copy(), area, scene, style) if scene and moves else None
        self._began, self._stepped = time.monotonic(), 0
        self.step(surface)

    def step(self, surface: pygame.Surface) -> bool:
        """Returns whether it drew."""
        now = time.monotonic()
        if not self._held or now - self._stepped < _STEP:
            return False
        still, area, scene, style = self._held
        surface.blit(still, area)
        if (left := self._began + LASTS - now) > 0:
            banner.stir(surface, area, scene, style, now, min(1, left / _FADES))
        else:
            self._held = None
        self._stepped = now
        return True
