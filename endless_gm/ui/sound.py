"""Ambience by place and weather, and cues for what happens. With no sound device the game is silent."""

import contextlib
from collections.abc import Callable, Collection
from functools import lru_cache
from pathlib import Path

import numpy as np
import pygame

from endless_gm.schema.art import Ambience, Cue
from endless_gm.schema.settings import Comfort
from endless_gm.schema.view import Scene
from endless_gm.ui.art import synthesis
from endless_gm.ui.gallery import Gallery, Setting

_CUE_GAIN, _LOOP_GAIN = 6_000, 9_000  # of 32,767, at full volume
_FADE_MS = 1500
_THROUGH_WALLS = 0.3
_NIGHT = (20, 5)  # hours

Source = Path | Ambience | Cue


def _load(source: Source) -> pygame.mixer.Sound | None:
    if isinstance(source, Path):
        with contextlib.suppress(pygame.error, OSError):
            return pygame.mixer.Sound(source)
        return None
    wave = (
        synthesis.loop(source) * _LOOP_GAIN
        if isinstance(source, Ambience)
        else synthesis.struck(source.notes) * _CUE_GAIN
    )
    return pygame.mixer.Sound(buffer=wave.clip(-32_767, 32_767).astype(np.int16).tobytes())


def ambiences(gallery: Gallery, scene: Scene) -> dict[str, float]:
    """The loops that are heard here, each with its share of the volume."""
    sounds, recipe = gallery.art.sounds, gallery.recipe(Setting.of(scene))
    name = scene.sound or recipe.ambience
    if not _NIGHT[1] <= scene.minute // 60 % 24 < _NIGHT[0] and name in sounds.ambiences:
        name = sounds.ambiences[name].night or name
    heard = {name: 1.0}
    if (weather := sounds.weathers.get(scene.weather)) and recipe.daylight:
        heard.setdefault(weather, _THROUGH_WALLS if scene.indoors else 1)
    return heard


class Sound:
    def __init__(self) -> None:
        self.muted = False
        self.notice = ""
        self.playing: dict[pygame.mixer.Sound, float] = {}
        self._load: Callable[[Source], pygame.mixer.Sound | None] = lru_cache(maxsize=24)(_load)
        try:
            pygame.mixer.init(synthesis.RATE, -16, 1, 2048, allowedchanges=0)
            pygame.mixer.set_num_channels(16)
        except pygame.error:
            self.notice = (
                "No sound device was found, so the game is silent. Connect one and restart to hear it."
            )

    def _find(self, gallery: Gallery, name: str, recipe: Source | None) -> pygame.mixer.Sound | None:
        file = gallery.files.find(f"sounds/{name}")
        return (file and self._load(file)) or (recipe and self._load(recipe)) or None

    def cue(self, gallery: Gallery, facts: Collection[str], comfort: Comfort) -> None:
        cues = gallery.art.sounds.cues
        name = next((name for name, cue in cues.items() if set(cue.facts).intersection(facts)), None)
        if name and not (self.muted or self.notice) and (sound := self._find(gallery, name, cues[name])):
            sound.set_volume(comfort.cues / 100)
            sound.play()

    def surround(self, gallery: Gallery, scene: Scene | None, comfort: Comfort) -> None:
        """Fades out what is no longer heard, and fades in what is."""
        heard = (
            ambiences(gallery, scene)
            if scene and comfort.ambience and not (self.muted or self.notice)
            else {}
        )
        wanted = {
            sound: share
            for name, share in heard.items()
            if (sound := self._find(gallery, name, gallery.art.sounds.ambiences.get(name)))
        }
        for sound in self.playing.keys() - wanted.keys():
            sound.fadeout(_FADE_MS)
        for sound, share in wanted.items():
            sound.set_volume(share * comfort.ambience / 100)
            if sound not in self.playing:
                sound.play(loops=-1, fade_ms=_FADE_MS)
        self.playing = wanted
