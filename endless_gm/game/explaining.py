"""Answers to questions out of character, from the module's rule texts and the log. None changes anything."""

import re
from collections import Counter
from math import log

from endless_gm.game.story import Story
from endless_gm.game.suggestions import suggest
from endless_gm.mechanics import actors
from endless_gm.schema.brief import Line, Slot
from endless_gm.schema.facts import Fact
from endless_gm.schema.records import Chapter
from endless_gm.words import holds_run, stems

_MOST_CHAPTERS, _MOST_MATTERS, _MOST_CHANGES, _MOST_ROLLS = 3, 2, 8, 3


def answer(story: Story, kind: str, question: str) -> str:
    match kind:
        case "recap":
            return recap(story)
        case "options":
            return _say(story, "options", text="\n".join(f"- {one}" for one in suggest(story)))
        case "dispute":
            return _ledger(story)
        case "why":
            return _why(story, question)
        case "rules":
            return rule(story, question) or _say(story, "no_rule")
    return _say(story, "chat")


def _say(story: Story, key: str, **slots: Slot) -> str:
    return story.book.say(Line(f"meta.{key}", slots))


def rule(story: Story, question: str) -> str:
    """The best fit. A longer or rarer tag says more, and an ability or perk answers to its own name."""
    module = story.module
    said = stems(
        re.sub(r"(?i)(\bhow (?:do|does|did) .+?) works?\b", r"\1", question)
    )  # that "work" is no subject
    texts = {one.text: {stems(tag) for tag in (one.title, *one.tags)} for one in module.rule_texts.values()}
    shared = Counter(tag for tags in texts.values() for tag in tags)
    scores = {
        text: sum(
            len(tag) + 1 / log(1 + shared[tag]) + sum(map(len, tag)) / 20
            for tag in tags
            if holds_run(said, tag)
        )
        for text, tags in texts.items()
    }
    named = [
        one
        for one in (*module.abilities.values(), *module.perks.values())
        if holds_run(said, stems(one.name))
    ]
    own = [f"{one.name}: {one.description}" for one in named[:1]]
    best = max(scores, key=scores.__getitem__, default="")
    return "\n".join(own + [best] * bool(scores.get(best)))


def _why(story: Story, question: str) -> str:
    last = next((one for one in story.recent[::-1] if one.status in ("done", "refused") and one.input), None)
    if last is None:
        return rule(story, question) or _say(story, "nothing_yet")
    if last.status == "refused":
        return _say(story, "why.refused", words=(last.input or "")[:80], text=last.narration)
    hero = actors.hero(story.now())
    rolls = [fact for fact in story.save.facts(last.turn) if fact.roll]
    own = [fact for fact in rolls if fact.actor == hero] or rolls
    told = [_roll(story, fact, own=fact.actor == hero) for fact in own[:_MOST_ROLLS]]
    return " ".join(told) or "\n".join(
        filter(None, [_say(story, "why.no_roll", words=(last.input or "")[:80]), rule(story, question)])
    )


def _roll(story: Story, fact: Fact, *, own: bool) -> str:
    roll = fact.roll
    assert roll
    verdict = (
        "natural" if roll.die in (1, 20) else "won" if roll.won else "cost" if "cost" in fact.tags else "lost"
    )
    numbers = {
        "die": roll.die,
        "total": roll.total,
        "difficulty": roll.difficulty,
        "margin": abs(roll.total - roll.difficulty),
    }
    slots = {key: str(value) for key, value in numbers.items()} | {
        "skill": roll.skill,
        "modifier": f"{roll.modifier:+}",
    }
    return f"{_say(story, 'roll' if own else 'roll.theirs', **slots)} {_say(story, f'verdict.{verdict}', **slots)}"


def _ledger(story: Story) -> str:
    changes = [
        f"- “{(entry.input or '')[:40]}”: {', '.join(chips)}"
        for entry in story.recent
        if (chips := [one.text for one in entry.chips if "d20" not in one.text]) and entry.input
    ]
    sheet = story.view().sheet
    slots = {"purse": sheet.purse, "hp": str(sheet.person.hp), "xp": str(sheet.progress.xp)}
    return _say(story, "dispute", text="\n".join(changes[-_MOST_CHANGES:]), **slots)


def recap(story: Story) -> str:
    w, view = story.now(), story.view()
    hero, here = view.sheet.person, view.scene
    chapters = sorted(w.where(Chapter, "hero", hero.id), key=lambda one: one.minute)[-_MOST_CHAPTERS:]
    lately = list(dict.fromkeys(one.gist for one in story.recent if one.gist))[-2:]
    matters = [one for one in view.matters if one.status == "open"][-_MOST_MATTERS:]
    slots: dict[str, Slot] = {
        "name": hero.noun.name,
        "place": (here.noun,),
        "day": str(here.day),
        "time": here.part_of_day,
    }
    where = _say(story, "recap" if hero.alive else "recap.dead", **slots)
    past = " ".join(dict.fromkeys((*(one.text for one in chapters), *lately)))
    return "\n".join([f"{where} {past}".strip(), *(f"{one.title}: {one.note}" for one in matters)])
