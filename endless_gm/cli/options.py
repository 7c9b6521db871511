"""The options that the commands share, and the Game that they describe."""

from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Annotated, Literal

import typer

from endless_gm.game.game import Game
from endless_gm.game.outfitting import default_model

ModuleOption = Annotated[
    str | None, typer.Option("--module", metavar="ID|DIR", help="The genre module; fantasy by default.")
]
SeedOption = Annotated[int | None, typer.Option("--seed", help="Settles every roll of a new story.")]
SaveOption = Annotated[
    Path | None, typer.Option("--save", metavar="FILE", help="Made if missing, continued if not.")
]
ModelOption = Annotated[
    str | None,
    typer.Option(
        "--model",
        metavar="FILE|NAME|URL|none",
        help="A GGUF file, a catalogue name, a server, or settings for its tiers.",
    ),
]
VoiceOption = Annotated[
    Literal["auto", "plain", "anchored", "free"] | None, typer.Option("--voice", help="Who writes the prose.")
]
QuickOption = Annotated[
    bool | None, typer.Option("--quick/--interview", help="Start with the ready-made hero, or make one.")
]
HeroOption = Annotated[
    str | None, typer.Option("--hero", metavar="NAME", help="Who a new story begins with.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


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

    def open(self, *, wait: bool = True, quick: bool = False) -> Game:
        model = self.model or ("none" if self.voice == "plain" else default_model())
        return Game(
            self.module or "fantasy",
            seed=self.seed,
            save=self.save,
            hero=self.hero,
            model=model,
            voice=self.voice or "auto",
            wait_for_model=wait,
            interview=not (quick if self.quick is None else self.quick),
        )
