"""A few quiet cues, synthesised from recipes. With no sound device the game is silent."""

from collections.abc import Collection

import numpy as np
import pygame

from endless_gm.schema.art import Cue
from endless_gm.ui.art.recipes import recipes
from endless_gm.ui.art.synthesis import RATE as _RATE
from endless_gm.ui.art.synthesis import struck


def synthesise(cue: Cue) -> bytes:
    return (struck(cue.notes) * 2500).astype(np.int16).tobytes()


class Sound:
    def __init__(self) -> None:
        self.muted = False
        self.notice = ""
        self._cues: list[tuple[Cue, pygame.mixer.Sound]] = []
        try:
            pygame.mixer.init(_RATE, -16, 1, allowedchanges=0)
        except pygame.error:
            self.notice = (
                "No sound device was found, so the game is silent. Connect one and restart to hear it."
            )
            return
        cues = recipes().sounds.cues.values()
        self._cues = [(cue, pygame.mixer.Sound(buffer=synthesise(cue))) for cue in cues]

    def play(self, facts: Collection[str]) -> None:
        sound = next((sound for cue, sound in self._cues if set(cue.facts).intersection(facts)), None)
        if sound and not self.muted:
            sound.play()
