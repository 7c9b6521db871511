"""A few quiet cues, synthesised from recipes. With no sound device the game is silent."""

from collections.abc import Collection

import numpy as np
import pygame

from endless_gm import paths
from endless_gm.content.reading import read_as
from endless_gm.schema.base import Definition

_RATE = 22_050
_LOUDNESS = 2_500  # of 32,767


class Cue(Definition):
    facts: tuple[str, ...]
    notes: tuple[tuple[float, float, float, float], ...]


def synthesise(cue: Cue) -> bytes:
    wave = np.zeros(int(_RATE * max(start + length for start, _, length, _ in cue.notes)) + 2)
    for start, pitch, length, noise in cue.notes:
        time = np.arange(int(_RATE * length)) / _RATE
        hiss = np.random.default_rng(int(pitch)).uniform(-1, 1, len(time))
        envelope = np.exp(-6 * time / length) * np.minimum(1, time / 0.002)
        first = int(_RATE * start)
        wave[first : first + len(time)] += envelope * (
            (1 - noise) * np.sin(2 * np.pi * pitch * time) + noise * hiss
        )
    return (wave * _LOUDNESS).astype(np.int16).tobytes()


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
        cues = read_as(dict[str, Cue], paths.ASSETS / "sounds.yaml").values()
        self._cues = [(cue, pygame.mixer.Sound(buffer=synthesise(cue))) for cue in cues]

    def play(self, facts: Collection[str]) -> None:
        sound = next((sound for cue, sound in self._cues if set(cue.facts).intersection(facts)), None)
        if sound and not self.muted:
            sound.play()
