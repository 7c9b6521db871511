"""The suggested actions: lines that the player could have typed, and that the engine's checks allow."""

from collections.abc import Sequence
from itertools import zip_longest

from endless_gm.engine.checking import check
from endless_gm.game.story import Story
from endless_gm.mechanics import actors
from endless_gm.narration import grammar
from endless_gm.perception.options import options
from endless_gm.schema.commands import Refusal, TakeUp
from endless_gm.schema.records import Actor
from endless_gm.words import capitalised

MOST = 6
_PATIENCE = 6  # turns


def suggest(story: Story) -> list[str]:
    if question := story.context.question:
        if question.readings:
            return [label for label, _ in question.readings]
        if question.options:
            return [capitalised(grammar.definite(noun)) for noun in question.line.nouns("options")]
        if question.line.key == "ask.how_much":
            return []
    w = story.now()
    hero = actors.hero(w)
    if not w.get(Actor, hero).alive:
        return [
            "/undo",
            *(f"/hero {key}" for key in w.module.heroes if check(w, hero, TakeUp(key)) is None),
            "/new",
        ][:MOST]
    groups = [
        [story.book.say(line) for line, command in group if not isinstance(check(w, hero, command), Refusal)]
        for group in options(w, story.context.partner)
    ]
    ranked = dict.fromkeys(text for row in zip_longest(*groups) for text in row if text)
    # Outside a fight, what has been passed over again and again makes room for something else.
    spurned = {text for text, turns in story.spurned.items() if turns >= _PATIENCE and groups[1:]}
    picked = sorted(ranked, key=lambda text: story.spurned[text] * (text in spurned))[:MOST]
    groups.sort(key=spurned.issuperset)
    return list(dict.fromkeys(text for group in groups for text in group if text in picked))


def expand(line: str, suggestions: Sequence[str]) -> str:
    """In the window and the terminal, a number alone stands for that suggestion."""
    numbered = {str(at + 1): text for at, text in enumerate(suggestions)}
    return numbered.get(line.strip(), line)
