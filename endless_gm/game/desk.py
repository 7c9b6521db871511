"""What the stages share: the story, the narrator, and the few things that hold for a whole turn."""

from dataclasses import dataclass, field
from threading import Event

from endless_gm.game.interview import Sitting
from endless_gm.game.narrator import Narrator
from endless_gm.game.story import Story
from endless_gm.schema.brief import Interception
from endless_gm.schema.commands import Intent
from endless_gm.schema.living import Omen
from endless_gm.schema.model import Request, Voice


@dataclass
class Desk:
    story: Story
    narrator: Narrator
    interview: Sitting | None = None  # while Session Zero lasts
    line: str | None = None
    intent: Intent | None = None
    understood: str = ""  # how the line was read
    alternatives: tuple[Intent, ...] = ()
    guessed: bool = False  # by the classifier
    rewritten: bool = False  # the turn has changed the transcript's past
    voice: Voice = "plain"  # for this turn; plain where no model is asked
    model_rules: bool = False  # the free voice has a menu, so the commit waits for its picks
    last_request: Request | None = None  # of the latest turn that had a prompt
    retellings: int = 0  # of the latest turn
    progress: int | None = None  # percent of a long wait, while one is being worked out
    counsel: dict[str, str] = field(
        default_factory=dict
    )  # an idle model's picks, for the next turn to take up
    rebuffs: list[Interception] = field(default_factory=list)  # and what was wrong with them
    counselled: Omen | None = None
    earlier: str = ""  # the prose before this turn
    began_at: int = 0  # the turn before this one
    cancelled: Event = field(default_factory=Event)

    def begin(self, line: str | None) -> None:
        self.line, self.voice, self.model_rules = line, self.narrator.voice, False
        self.earlier, self.began_at = self.story.recent_prose(), self.story.turn

    @property
    def salt(self) -> str:
        """Settles every choice of wording, so that one seed and one script give one text."""
        story = self.story
        return f"{story.world.seed}/{story.turn}/{len(story.recent)}/{self.retellings}/{self.line!r}"
