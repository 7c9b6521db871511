"""What the stages share: the story, the narrator, and the few things that hold for a whole turn."""

from dataclasses import dataclass, field
from threading import Event

from endless_gm.game.narrator import Narrator
from endless_gm.game.story import Story
from endless_gm.schema.commands import Intent
from endless_gm.schema.model import Voice


@dataclass
class Desk:
    story: Story
    narrator: Narrator
    line: str | None = None
    intent: Intent | None = None
    voice: Voice = "plain"  # for this turn; plain where no model is asked
    model_rules: bool = False  # the free voice has a menu, so the commit waits for its picks
    retellings: int = 0  # of the latest turn
    cancelled: Event = field(default_factory=Event)

    @property
    def salt(self) -> str:
        """Settles every choice of wording, so that one seed and one script give one text."""
        story = self.story
        return f"{story.world.seed}/{story.turn}/{len(story.recent)}/{self.retellings}/{self.line!r}"
