"""Answers that take no game time: questions back, the hero's status, and the player's slash commands."""

import re
from collections.abc import Iterator

from endless_gm import paths
from endless_gm.content import origins
from endless_gm.errors import GameError
from endless_gm.game import explaining, hosting, library, probing, sharing, steering
from endless_gm.game.desk import Desk
from endless_gm.game.status import heroes, status_slots
from endless_gm.intent import answers
from endless_gm.llm import shelf
from endless_gm.narration.exporting import WRITERS
from endless_gm.perception import inspection, lines
from endless_gm.schema import events as e
from endless_gm.schema.brief import Line
from endless_gm.schema.log import Entry
from endless_gm.schema.rulings import Status

_FROM_THE_NOTES = 60  # percent of a model's telling words
_INSPECTIONS = {"inspect": inspection.inspect, "why": inspection.why, "knows": inspection.knows}


class Clerk:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def answer(self, event: e.AsideRouted) -> Iterator[e.Event]:
        routed, story = event.routed, self._desk.story
        if routed.aside == "interview":
            yield from self._interview()
            return
        if routed.aside.startswith("meta."):
            yield from self._explain(routed.aside.removeprefix("meta."))
            return
        status: Status = (
            "asked" if routed.question else "done" if routed.aside in ("undo", "rewind") else "aside"
        )
        try:
            if routed.question:
                text = story.book.say(routed.question.line)
            elif routed.aside in ("ask", "run"):
                consulted, text = probing.probe(self._desk, routed.aside, routed.argument)
                yield consulted
            else:
                text = self._text(routed.aside, routed.argument)
        except GameError as error:
            status, text = "refused", str(error)
        yield e.Answered(Entry(story.turn, self._desk.line, status, text), keep=routed.intent != "meta")

    def _explain(self, kind: str) -> Iterator[e.Event]:
        desk, story, remark = self._desk, self._desk.story, ""
        notes = explaining.answer(story, kind, desk.line or "")
        if desk.line and kind != "chat":
            reply = hosting.consult(desk, "meta", {"notes": notes}, notes, least=_FROM_THE_NOTES)
            remark = reply.remark
            yield reply.event
        yield e.Answered(
            Entry(story.turn, desk.line, "aside", f"{remark}\n{notes}".strip(), model_text=remark)
        )

    def _interview(self) -> Iterator[e.Event]:
        desk, sitting, line, remark = self._desk, self._desk.interview, self._desk.line, ""
        assert sitting
        if line is None:
            text = f"{sitting.script.welcome}\n\n{sitting.question()}"
        elif line.strip().startswith("/"):
            later = "" if line.strip().lower() == "/undo" else desk.story.book.say(Line("interview.later"))
            text = f"{later} {sitting.question()}" if later else sitting.back()
        elif step := sitting.step:
            table = answers.table(sitting.script, step)
            options = "; ".join(f"{key}: {one.label}" for key, one in table.items())
            values = {
                "question": sitting.question(),
                "options": options and desk.story.book.say(Line("interview.sort", {"text": options})),
            }
            reply = hosting.consult(
                desk, "interview", values, f"{line} {sitting.module.setting}", list(table)
            )
            yield reply.event
            remark, text = reply.remark, sitting.hear(line, reply.pick if step != "avoid" else "")
        else:
            text = sitting.hear(line)
        desk.story.preview(origins.hero(sitting.module, sitting.origin))
        entry = Entry(
            0, line, "aside" if line is None else "asked", f"{remark} {text}".strip(), model_text=remark
        )
        sitting.entries.append(entry)
        yield e.Answered(entry)

    def _text(self, name: str, argument: str) -> str:
        story = self._desk.story
        match name:
            case "error":
                raise GameError(argument)
            case "undo":
                return self._undo()
            case "save":
                return self._save(argument)
            case "export":
                return self._export(argument)
            case "rewind":
                return self._rewind(argument)
            case "hero":
                return story.book.say(Line("aside.hero", {"text": heroes(story.module)}))
            case "way":
                return story.book.say(lines.directions(story.now(), argument))
            case "model":
                return self._model(argument)
            case _ if name in steering.COMMANDS:
                return steering.COMMANDS[name](self._desk, argument)
            case _ if name in _INSPECTIONS:
                return _INSPECTIONS[name](story.now(), argument)
        slots = status_slots(story.view())
        parts = (story.book.say(Line(f"aside.{name}{part}", slots)) for part in ("", "_2", "_3"))
        return "\n".join(filter(None, parts))

    def _undo(self) -> str:
        story = self._desk.story
        if story.turn == 0:
            raise GameError(story.book.say(Line("aside.nothing_to_undo")))
        undone = story.save.tellings(story.turn)[0].input or ""
        story.undo()
        self._desk.rewritten = True
        return story.book.say(Line("aside.undone", {"text": undone[:80]}))

    def _save(self, name: str) -> str:
        save = self._desk.story.save
        if not name:
            raise GameError("Every turn is saved already. To keep a copy to come back to, use /save NAME.")
        if save.path and library.path_for(name).resolve() == save.path.resolve():
            return f"This story is already saved, every turn, in {save.path}."
        save.copy_to(target := library.vacant(name))
        return f"Saved a copy as {target}. Open it from the saves, or with --save."

    def _export(self, argument: str) -> str:
        story, (first, _, rest) = self._desk.story, argument.strip().partition(" ")
        kind = {"markdown": "md"}.get(first.lower(), first.lower())
        kind, person = (kind, rest) if kind in WRITERS else ("html", argument)
        return f"Written to {sharing.write(story.save, story.now(), kind, person.strip())}."

    def _rewind(self, argument: str) -> str:
        story = self._desk.story
        if not re.fullmatch("[0-9]{1,9}", argument.strip()) or int(argument) >= story.turn:
            raise GameError(
                f"Use /rewind TURN, with a turn before this one, which is {story.turn}. The opening is 0."
            )
        story.save.back_up()
        story.undo(int(argument))
        self._desk.rewritten = True
        return story.book.say(Line("aside.rewound", {"amount": str(story.turn)}))

    def _model(self, wanted: str) -> str:
        narrator = self._desk.narrator
        if wanted:
            narrator.use(wanted)
            narrator.poll()
            return f"Narrator: {narrator.describe()}."
        files = ", ".join(path.stem for path in shelf.on_disk()) or "none"
        advice = "Change with /model and a name, a file, a server or none."
        return f"Narrator: {narrator.describe()}. Models in {paths.models()}: {files}. {advice}"
