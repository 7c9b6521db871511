"""What the model would be asked if a line were entered now. Nothing is committed, and nothing is shown."""

from dataclasses import replace

from endless_gm.engine.resolve import resolve
from endless_gm.game import briefing
from endless_gm.game.desk import Desk
from endless_gm.game.refereeing import voice_for
from endless_gm.narration import plain
from endless_gm.schema.model import Request
from endless_gm.world.draft import Draft

_MOST_GREETINGS = 3


class _TooLong(Exception):
    pass


def _give_up(passed: int, minutes: int) -> bool:
    raise _TooLong


def request(desk: Desk, line: str) -> Request | None:
    story, desk = desk.story, replace(desk, retellings=0)
    desk.begin(line)
    if line.lstrip().startswith("/"):
        return None
    try:
        routed = story.router.route(line, story.context, story.look_ahead)
        if not routed.commands or routed.rivals:
            return None
        outcome = resolve(story.world, routed.commands, desk.counsel, _give_up)
        if voice_for(desk, outcome) == "plain":
            return None
        brief = briefing.brief(desk, Draft.after(story.world, outcome.changes), outcome.facts, outcome.menus)
        return briefing.prompt(
            desk, brief, plain.tell(story.book, brief.lines, desk.earlier, desk.salt)
        ).request
    except Exception:  # a long wait; or a fault, which is reported if the line is ever entered
        return None


def greetings(desk: Desk) -> list[str]:
    """The suggestions that open a talk. Each reads a speaker's block, which is the slowest part of a prompt."""
    story = desk.story
    talk = (
        one
        for one in story.context.offered
        if story.router.route(one, story.context, story.look_ahead).intent == "talk"
    )
    return list(talk)[:_MOST_GREETINGS]
