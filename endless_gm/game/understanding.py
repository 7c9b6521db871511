"""What becomes of a reading: its words for the player, a question between rivals, and corrections."""

from dataclasses import replace
from typing import get_args

from endless_gm.game.story import Story
from endless_gm.intent.router import Context
from endless_gm.schema.brief import Line
from endless_gm.schema.commands import Claim, Intent
from endless_gm.schema.routing import Question, Routed
from endless_gm.words import capitalised, tokens

_PATIENCE = 3  # claims, at which the game master steps out of the story


def in_words(story: Story, routed: Routed) -> str:
    return ", then ".join(dict.fromkeys(filter(None, map(story.book.say, routed.understood))))


def asked(story: Story, line: str, readings: list[Routed]) -> Routed:
    labels = tuple((capitalised(in_words(story, one)), one.intent) for one in readings)
    listed = ", or ".join(in_words(story, one) for one in readings)
    question = Question(Line("ask.reading", {"text": listed}), line, readings=labels)
    return Routed(readings[0].intent, question=question)


def correction(story: Story, line: str) -> Intent | bool | None:
    """The intent that the last line was meant as; True if the player only says that it was misread."""
    words = tuple(tokens(line))
    if words in (tuple(tokens(one)) for one in story.module.words["misread"]):
        return True
    named: dict[str, Intent] = {one: one for one in get_args(Intent)}
    opening = line.lstrip().lower().startswith("/as ") or words[:-1] in (("i", "meant"), ("no", "i", "meant"))
    return named.get(words[-1]) if opening else None


def anchored(routed: Routed, context: Context) -> tuple[Routed, int]:
    """Keeps count of claims. An honest line wears one off."""
    first = next(iter(routed.commands), None)
    if not (isinstance(first, Claim) and (first.reason.startswith("claim") or first.reason == "own_dice")):
        return routed, max(0, context.claims - 1)
    if context.claims + 1 < _PATIENCE:
        return routed, context.claims + 1
    return replace(routed, commands=(Claim("claim.enough"),)), 0
