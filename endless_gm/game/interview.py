"""Session Zero's place in its questions, and what the game master says at each."""

import re
from dataclasses import dataclass, field, replace
from typing import get_args

from endless_gm.content import origins
from endless_gm.intent import answers
from endless_gm.narration.phrasebook import Phrasebook
from endless_gm.schema.brief import Line
from endless_gm.schema.interview import Interview, Origin, Step
from endless_gm.schema.log import Entry
from endless_gm.schema.module import Module
from endless_gm.words import capitalised, tokens

_STEPS: tuple[Step, ...] = get_args(Step)
_MOST_SUGGESTED = 5


@dataclass
class Sitting:
    module: Module
    origin: Origin = field(default_factory=Origin)
    pending: list[Step] = field(default_factory=lambda: list(_STEPS))  # none: the sheet is under review
    entries: list[Entry] = field(default_factory=list)
    _before: list[tuple[Origin, list[Step]]] = field(default_factory=list)

    @property
    def script(self) -> Interview:
        assert self.module.interview
        return self.module.interview

    @property
    def step(self) -> Step | None:
        return next(iter(self.pending), None)

    def _say(self, key: str, **slots: str) -> str:
        return Phrasebook(self.module.phrases).say(Line(f"interview.{key}", slots))

    def _is(self, name: str, line: str) -> bool:
        return tokens(line) in map(tokens, self.module.words[name])

    def is_skipped_by(self, line: str) -> bool:
        return self._is("skipping", line)

    def is_ended_by(self, line: str) -> bool:
        """At the review, whatever does not ask for a change begins the story."""
        if self.step or line.lstrip().startswith("/"):
            return self.is_skipped_by(line)
        doubts = set(tokens(line)) & set(self.module.words["revising"])
        unanswered = bool(self.entries) and self.entries[-1].narration == self._say("review_again")
        return self._is("beginning", line) or not (doubts or unanswered or self._named_step(line))

    def _named_step(self, line: str) -> tuple[int, Step] | None:
        """With its place among the words: "my name is Bo" names one, and "I carve my name" does not."""
        lists = self.module.words
        for at, word in enumerate(tokens(line)):
            if step := next((one for one in _STEPS if word in lists[f"step.{one}"]), None):
                return at, step
            if word not in (*lists["revising"], *lists["before_a_step"]):
                break
        return None

    @property
    def is_blank(self) -> bool:
        return self.origin == Origin()

    def question(self) -> str:
        if self.step is None:
            return self._sheet()
        return self.script.questions.get(self.step) or self._say("ask", text=self.step)

    def suggestions(self) -> list[str]:
        script, step = self.script, self.step
        if step is None:
            return [self._say("begin"), *(self._say("change", text=one) for one in _STEPS)]
        labels = [one.label for one in answers.table(script, step).values()]
        if step == "tie":
            people = (self.module.actors[key] for key in script.known)
            bonds = (one.label for one in list(script.bonds.values())[1:])
            labels = [
                f"{one.short or one.name}, the {one.role}: {bond}"
                for one, bond in zip(people, bonds, strict=False)
            ]
        elif step == "name":
            labels = [
                f"{self.module.words[f'names_{one}'][-1]}, {one}"
                for one in ("she", "he")
                if self.module.words.get(f"names_{one}")
            ]
        elif step == "avoid":
            labels.insert(0, self._say("nothing"))
        shown = labels[step in ("past", "flaw") :][:_MOST_SUGGESTED]
        return [*shown, self._say("skip" if self.is_blank else "skip.rest")]

    def back(self) -> str:
        if self._before:
            self.origin, self.pending = self._before.pop()
        return self.question()

    def hear(self, line: str, ruled: str = "") -> str:
        if self._before and self.step and (corrected := answers.correction(self.module, line)):
            self.back()
            line = corrected
        self._before.append((self.origin, list(self.pending)))
        if self.step is None:
            return self._revise(line)
        step, before = self.pending.pop(0), self.origin
        self.origin = answers.hear(self.module, before, step, line, ruled)
        if step == "name" and not self.origin.name:
            names = (
                self.module.words.get(f"names_{self.origin.pronouns}")
                or self.module.words.get("names_he")
                or (self._say("nameless"),)
            )
            self.origin = replace(self.origin, name=names[len(line) % len(names)])
        return f"{self._reply(step, before)}\n\n{self.question()}"

    def _revise(self, line: str) -> str:
        """ "Change the flaw" asks again, and "change my name to Bo" does not need to."""
        if not (named := self._named_step(line)):
            steps = (one for one in _STEPS if set(tokens(line)) & set(self.module.words[f"step.{one}"]))
            if step := next(steps, None):
                self.pending = [step]
                return self.question()
            return self._say("review_again")
        at, step = named
        self.pending = [step]
        rest = re.sub(rf"^\W*(?:[\w'’]+\W*){{{at + 1}}}", "", line).split()
        rest = rest[rest[:1] in (["to"], ["is"]) :]
        return self.hear(" ".join(rest)) if rest else self.question()

    def _reply(self, step: Step, before: Origin) -> str:
        script, origin = self.script, self.origin
        if origin.deluded and not before.deluded:
            named = self._say("named", name=origin.name) if step == "name" else ""
            return f"{script.delusion.reply} {named}".strip()
        who = self.module.actors.get(origin.who)
        replies: dict[Step, list[str]] = {
            "name": [self._say("named", name=origin.name)],
            "past": [origins.chosen(script.backgrounds, origin.background).reply],
            "strengths": [script.strengths[key].reply for key in origin.strengths],
            "flaw": [origins.chosen(script.flaws, origin.flaw).reply] * bool(origin.flaw_words),
            "tie": [
                self._say("tied", name=who.name, text=who.role or ""),
                origins.chosen(script.bonds, origin.bond).reply,
            ]
            if who
            else [],
            "tone": [origins.chosen(script.tones, origin.tone).reply],
            "avoid": [script.veils[key].reply for key in origin.veils]
            or [self._say("avoided")] * bool(origin.avoid),
        }
        text = " ".join(replies[step]) or self._say(f"passed.{step}")
        return text.replace("{name}", origin.name).replace("{who}", (who.short or who.name) if who else "")

    def _sheet(self) -> str:
        module, script, origin = self.module, self.script, self.origin
        hero, rules, who = origins.hero(module, origin), module.rules, module.actors.get(origin.who)
        things = (*hero.equipped, *hero.items)
        rows = {
            "stats": ", ".join(f"{name} {hero.stats[key]:+}" for key, name in rules.stats.items()),
            "skills": ", ".join(
                f"{rules.skills[key].name} {points:+}" for key, points in hero.skills.items() if points
            ),
            "perk": " ".join(
                f"{module.perks[key].name}. {module.perks[key].description}" for key in hero.perks
            ),
            "kit": capitalised(", ".join(module.items[key].name for key in things)),
            "flaw": "; ".join(
                f"{flaw.label} (“{words}”)" if words and words != flaw.label else flaw.label
                for flaw, words in origins.flaws(script, origin)
            ),
            "tie": f"{who.name}: {origins.chosen(script.bonds, origin.bond).label}" if who else "",
            "goal": origins.chosen(script.backgrounds, origin.background).aim.title,
            "tone": origins.chosen(script.tones, origin.tone).label,
            "avoid": origin.avoid,
        }
        head = self._say(
            "sheet", name=hero.name, role=hero.role or "", text=hero.pronouns, amount=str(hero.hp)
        )
        return "\n".join(
            [
                head,
                *(self._say(f"row.{key}", text=text) for key, text in rows.items() if text),
                "",
                self._say("review"),
            ]
        )
