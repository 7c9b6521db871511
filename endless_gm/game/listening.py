"""The first stage: routes the line, or reads the last one again."""

from collections.abc import Iterator
from dataclasses import replace

from endless_gm.errors import GameError
from endless_gm.game import attention, understanding
from endless_gm.game.desk import Desk
from endless_gm.game.story import Story
from endless_gm.intent.router import Context
from endless_gm.schema import events as e
from endless_gm.schema.brief import Line
from endless_gm.schema.commands import Begin, Claim
from endless_gm.schema.routing import Question, Routed

_BESIDE_THE_INTERVIEW = ("/quit", "/model", "/voice", "/help")


class Listener:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._last: tuple[str, int, Routed] | None = None  # the line, the turn before it, and its reading

    def route(self, event: e.InputReceived) -> Iterator[e.Event]:
        desk, story = self._desk, self._desk.story
        desk.understood, desk.alternatives, desk.guessed, desk.rewritten = "", (), False, False
        if desk.interview and not (event.line or "").lower().startswith(_BESIDE_THE_INTERVIEW):
            desk.intent = None if event.line is None else "meta"
            yield e.AsideRouted(Routed("meta", aside="interview"))
            return
        if event.line is None:
            desk.intent = self._last = None
            yield (
                e.CommandRouted((Begin(story.hero, story.people),))
                if story.turn < 0
                else e.AsideRouted(Routed("meta", aside="meta.recap"))
            )
            return
        line, routed = self._corrected(event.line) or (
            event.line,
            story.router.route(event.line, story.context, story.look_ahead),
        )
        if routed.aside in ("reload", "import"):
            routed = _reloaded(story, routed)
        if (
            routed.rivals
            and len({understanding.in_words(story, one) for one in (routed, *routed.rivals)}) == 1
        ):
            routed = replace(routed, rivals=())
        rivals = [one for one in (routed, *routed.rivals) if one.commands] if routed.rivals else []
        if routed.rivals and (desk.voice != "free" or not rivals[1:]):
            routed, rivals = understanding.asked(story, line, [routed, *routed.rivals]), []
        context = story.context
        routed, claims = understanding.anchored(routed, context)
        desk.intent, desk.guessed = routed.intent, routed.guessed
        desk.understood, desk.alternatives = understanding.in_words(story, routed), routed.alternatives
        acting = bool(routed.commands) and routed.intent != "meta"
        story.context = Context(
            attention.latest(routed.mentioned, context.focus),
            context.partner,
            routed.question,
            routed.argument if acting else context.last_line,
            routed.intent if acting else context.last_intent,
            context.offered,
            claims,
        )
        self._last = (routed.argument or line, story.turn, routed) if routed.understood else None
        if routed.commands:
            yield e.CommandRouted(routed.commands, tuple(rivals))
        elif routed.aside == "retell":
            yield e.RetellingAsked(routed.argument)
        else:
            yield e.AsideRouted(routed)

    def _corrected(self, typed: str) -> tuple[str, Routed] | None:
        """Takes back the last line, and reads it again as the player says that it was meant."""
        desk, story = self._desk, self._desk.story
        if not (meant := understanding.correction(story, typed)):
            return None
        if self._last is None or story.turn - self._last[1] not in (0, 1):
            return typed, Routed("meta", question=Question(Line("ask.nothing_misread")))
        line, turn, before = self._last
        if story.turn > turn:
            story.undo()
        desk.rewritten = True
        if meant is not True:
            desk.line = line
            return line, story.router.reread(line, meant, story.context, story.look_ahead)
        others = [
            story.router.reread(line, one, story.context, story.look_ahead)
            for one in dict.fromkeys((*before.alternatives, "talk", "freeform"))
            if one != before.intent
        ]
        readings = [
            one for one in others if one.understood and not isinstance(next(iter(one.commands), None), Claim)
        ]
        if not readings:
            return line, Routed("meta", question=Question(Line("ask.second_thoughts")))
        return line, understanding.asked(story, line, readings[:3])

    def follow(self, event: e.TurnCommitted) -> None:
        story = self._desk.story
        story.context = attention.after(story.context, event.brief)


def _reloaded(story: Story, asked: Routed) -> Routed:
    try:
        return Routed("meta", (story.bring(asked.argument) if asked.aside == "import" else story.reload(),))
    except GameError as error:
        return Routed(
            "meta", aside="error", argument=f"{error}\nThe story goes on with the module as it was."
        )
