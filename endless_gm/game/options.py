"""How a front end asks for a game."""

from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Literal

from endless_gm.game.game import Game
from endless_gm.game.outfitting import default_model


@dataclass(frozen=True)
class Options:
    module: str | None = None
    seed: int | None = None
    save: Path | None = None
    model: str | None = None
    voice: Literal["auto", "plain", "anchored", "free"] | None = None
    hero: str | None = None
    quick: bool | None = None

    def over(self, earlier: "Options") -> "Options":
        """Options may stand before the command or after it, and the later wins."""
        given = {one.name: value for one in fields(self) if (value := getattr(self, one.name)) is not None}
        return replace(earlier, **given)

    @property
    def leaves_the_story_open(self) -> bool:
        """Whether the player has yet to say which story they want."""
        return all(one is None for one in (self.module, self.seed, self.save, self.hero, self.quick))

    @property
    def narrator(self) -> str:
        return self.model or ("none" if self.voice == "plain" else default_model())

    def open(self, *, wait: bool = True, quick: bool = False) -> Game:
        return Game(
            self.module or "fantasy",
            seed=self.seed,
            save=self.save,
            hero=self.hero,
            model=self.narrator,
            voice=self.voice or "auto",
            wait_for_model=wait,
            interview=not (quick if self.quick is None else self.quick),
        )
