"""What a front end gets back for each line. `play --json` prints it field for field."""

from dataclasses import asdict, dataclass, field
from typing import Any

from endless_gm.schema.brief import Chip, Interception
from endless_gm.schema.commands import Intent
from endless_gm.schema.model import Voice
from endless_gm.schema.rulings import Status


@dataclass(frozen=True)
class Turn:
    turn: int
    input: str | None
    intent: Intent | None
    status: Status
    facts: list[dict[str, Any]]
    narration: str
    model_text: str
    voice: Voice
    interceptions: list[Interception]
    prompt: str
    state: dict[str, Any]
    digest: str
    stats: dict[str, float | None]
    chips: list[Chip]
    rulings: dict[str, str]
    suggestions: list[str]
    notices: list[str]
    understood: str = ""
    corrections: list[str] = field(default_factory=list)  # lines that would read the last one another way

    def as_json(self) -> dict[str, Any]:
        return asdict(self)
