"""Sound from recipes: struck notes for cues, and loops with no seam for ambience."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from endless_gm.schema.art import Ambience

RATE = 22_050
LOOP_SECONDS = 12
Wave = NDArray[np.float64]


def struck(notes: Sequence[tuple[float, float, float, float]], glide: float = 0) -> Wave:
    wave = np.zeros(int(RATE * max(start + length for start, _, length, _ in notes)) + 2)
    for start, pitch, length, noise in notes:
        time = np.arange(int(RATE * length)) / RATE
        through = time / max(length, 1e-3)
        hiss = np.random.default_rng(int(pitch)).uniform(-1, 1, len(time))
        tone = np.sin(2 * np.pi * pitch * time * (1 + glide * through / 2))
        first = int(RATE * start)
        wave[first : first + len(time)] += (
            np.exp(-6 * through) * np.minimum(1, time / 0.002) * ((1 - noise) * tone + noise * hiss)
        )
    return wave


def loop(ambience: Ambience) -> Wave:
    """Every part has a whole number of cycles in the loop, so its end meets its beginning."""
    size, rng = RATE * LOOP_SECONDS, np.random.default_rng(0)
    turn, wave = np.arange(size) * 2 * np.pi / size, np.zeros(size)
    pitches = np.fft.rfftfreq(size, 1 / RATE) + 1e-6

    def swelling(swells: int) -> Wave:
        return 0.7 + 0.3 * np.sin(turn * swells + rng.uniform(0, 6)) if swells else np.ones(size)

    for low, high, level, swells in ambience.winds:
        band = 1 / ((1 + (low / pitches) ** 3) * (1 + (pitches / max(high, 1)) ** 3) * np.sqrt(pitches + 20))
        noise = np.fft.irfft(band * np.exp(2j * np.pi * rng.random(len(band))), size)
        wave += noise / (3 * noise.std() + 1e-12) * level * swelling(swells)
    for pitch, level, swells in ambience.drones:
        wave += np.sin(turn * round(pitch * LOOP_SECONDS)) * level * swelling(swells)
    for call in ambience.calls:
        sound = struck(call.notes, call.glide)[:size] * call.level
        for start in rng.integers(0, size, call.times):
            wave[(start + np.arange(len(sound))) % size] += sound * rng.uniform(0.4, 1)
    return wave
