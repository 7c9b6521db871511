"""The options that the commands share."""

from pathlib import Path
from typing import Annotated, Literal

import typer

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
