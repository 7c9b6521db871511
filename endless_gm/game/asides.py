"""Answers that take no game time: questions back, the hero's status, and the player's slash commands."""

import re
from collections.abc import Iterator
from dataclasses import replace

from endless_gm import paths
from endless_gm.errors import GameError
from endless_gm.game.desk import Desk
from endless_gm.llm import shelf
from endless_gm.perception import inspection
from endless_gm.schema import events as e
from endless_gm.schema.brief import Line, Slot
from endless_gm.schema.log import Entry
from endless_gm.schema.rulings import Status
from endless_gm.schema.view import View

_INSPECTIONS = {"inspect": inspection.inspect, "why": inspection.why, "knows": inspection.knows}


class Clerk:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def answer(self, event: e.AsideRouted) -> Iterator[e.Event]:
        routed, story = event.routed, self._desk.story
        status: Status = "asked" if routed.question else "done" if routed.aside == "undo" else "aside"
        try:
            text = (
                story.book.say(routed.question.line)
                if routed.question
                else self._text(routed.aside, routed.argument)
            )
        except GameError as error:
            status, text = "refused", str(error)
        yield e.Answered(Entry(story.turn, self._desk.line, status, text), keep=routed.intent != "meta")

    def _text(self, name: str, argument: str) -> str:
        story = self._desk.story
        match name:
            case "error":
                raise GameError(argument)
            case "recap":
                return story.save.tellings(story.turn)[0].narration
            case "undo":
                return self._undo()
            case "save":
                return self._save(argument)
            case "model":
                return self._model(argument)
            case _ if name in _INSPECTIONS:
                return _INSPECTIONS[name](story.now(), argument)
        return story.book.say(Line(f"aside.{name}", _status_slots(story.view())))

    def _undo(self) -> str:
        story = self._desk.story
        if story.turn == 0:
            raise GameError(story.book.say(Line("aside.nothing_to_undo")))
        undone = story.save.tellings(story.turn)[0].input or ""
        story.undo()
        return story.book.say(Line("aside.undone", {"text": undone[:80]}))

    def _save(self, name: str) -> str:
        save = self._desk.story.save
        if not re.fullmatch(r"\w[\w' -]{0,59}", name):
            raise GameError("Use /save NAME, with a name of up to 60 letters, digits, spaces and hyphens.")
        target = paths.saves() / f"{name}.sqlite"
        if save.path and target.resolve() == save.path.resolve():
            return f"This story is already saved, every turn, in {target}."
        if target.exists():
            raise GameError(
                f"There is already a save called {name}. Choose another name, or delete {target}."
            )
        save.copy_to(target)
        return f"Saved a copy as {target}. Open it with --save."

    def _model(self, wanted: str) -> str:
        narrator = self._desk.narrator
        if wanted:
            narrator.use(wanted)
            narrator.poll()
            return f"Narrator: {narrator.describe()}."
        files = ", ".join(path.stem for path in shelf.on_disk()) or "none"
        advice = "Change with /model NAME or /model none."
        return f"Narrator: {narrator.describe()}. Models in {paths.models()}: {files}. {advice}"


def _status_slots(view: View) -> dict[str, Slot]:
    here, sheet = view.scene, view.sheet
    near = {here.id, *(way.id for way in here.ways)}
    marks = {"done": " (settled)", "failed": " (failed)"}
    return {
        "items": tuple(replace(thing.noun, note=thing.detail) for thing in sheet.things),
        "purse": sheet.purse,
        "name": sheet.person.noun.name,
        "role": sheet.person.role,
        "hp": str(sheet.person.hp),
        "most": str(sheet.person.max_hp),
        "stats": ", ".join(f"{name} {value:+}" for name, value in sheet.stats),
        "matters": "\n".join(f"{one.title}{marks.get(one.status, f': {one.note}')}" for one in view.matters),
        "place": (here.noun,),
        "ways": tuple(way.noun for way in here.ways),
        "far": tuple(one.noun for one in view.map if one.id not in near),
        "clock": f"{here.minute // 60 % 24:02}:{here.minute % 60:02}",
        "day": str(here.day),
        "part_of_day": here.part_of_day,
        "weather": here.weather,
    }
