"""The last stage: keeps the finished prose, and sums the turn up for the front end."""

import json
import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from endless_gm.errors import GameError
from endless_gm.game.desk import Desk
from endless_gm.game.state import state_of
from endless_gm.game.suggestions import suggest
from endless_gm.schema import events as e
from endless_gm.schema.brief import Interception, LoreHit
from endless_gm.schema.codec import encode
from endless_gm.schema.commands import Command
from endless_gm.schema.log import Entry
from endless_gm.schema.model import Usage
from endless_gm.schema.prompts import Prompt
from endless_gm.schema.turn import Turn


@dataclass
class Workings:
    """Everything that passed on the bus in one turn. The debug terminal shows it."""

    began: float = field(default_factory=time.perf_counter)
    commands: tuple[Command, ...] = ()
    committed: e.TurnCommitted | None = None
    prompt: Prompt | None = None
    reply: str = ""
    usage: Usage | None = None
    prose: str = ""
    model_text: str = ""
    interceptions: list[Interception] = field(default_factory=list)
    called_ms: float | None = None
    first_token_ms: float | None = None
    ended_ms: float = 0

    @property
    def lore(self) -> tuple[LoreHit, ...]:
        return self.committed.brief.lore if self.committed else ()

    def elapsed_ms(self) -> float:
        return round(1000 * (time.perf_counter() - self.began), 1)


class Reporter:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.workings = Workings()

    def watch(self, event: e.Event) -> None:
        seen = self.workings
        match event:
            case e.InputReceived():
                self.workings = Workings()
            case e.CommandRouted():
                seen.commands = event.commands
            case e.TurnCommitted():
                seen.committed, seen.prose = event, event.shown
            case e.PromptBuilt():
                seen.prompt = event.prompt
                self._desk.last_request = event.prompt.request if event.prompt else self._desk.last_request
                seen.called_ms = seen.elapsed_ms() if event.prompt and self._desk.voice != "plain" else None
            case e.ReplyChunk():
                seen.reply += event.text
                seen.first_token_ms = seen.first_token_ms or seen.elapsed_ms()
                seen.ended_ms = seen.elapsed_ms()
            case e.ReplyEnded():
                seen.usage, seen.ended_ms = event.usage, seen.elapsed_ms()
            case e.SentenceAccepted():
                seen.prose += event.text
                seen.model_text += event.model_text
            case e.Consulted():
                seen.prompt, seen.reply = event.prompt, event.reply or ""
                seen.called_ms, seen.ended_ms = None if event.reply is None else 0.0, seen.elapsed_ms()
                seen.interceptions += filter(None, [event.stopped])
            case e.Intercepted():
                seen.interceptions.append(event.interception)

    def finish(self, _: e.ProseEnded) -> Iterator[e.Event]:
        seen, story = self.workings, self._desk.story
        assert seen.committed
        stored, outcome = seen.committed.entry, seen.committed.outcome
        entry = replace(stored, narration=seen.prose, model_text=seen.model_text.lstrip(", "))
        try:
            if outcome and outcome.status == "refused":
                story.note(entry)
            elif entry != stored or outcome is None:
                story.retell(entry)
            if story.save.is_due_a_backup:
                story.save.back_up()
        except GameError as error:  # whatever the turn changed is already in the save
            self._desk.narrator.notices.append(str(error))
        if seen.reply:
            stopped = any(one.rule != "left_out" for one in seen.interceptions)
            self._desk.narrator.keep_score(stopped=stopped)
        yield e.TurnFinished(self._turn(entry if outcome else replace(entry, status="aside")))

    def answer(self, event: e.Answered) -> Iterator[e.Event]:
        if event.keep:
            self._desk.story.note(event.entry)
        yield e.TurnFinished(self._turn(event.entry))

    def _turn(self, entry: Entry) -> Turn:
        desk, story, seen = self._desk, self._desk.story, self.workings
        outcome = seen.committed.outcome if seen.committed else None
        state = state_of(seen.committed.brief.view if seen.committed and outcome else story.view())
        suggestions = desk.interview.suggestions() if desk.interview else suggest(story)
        story.context = replace(story.context, offered=tuple(suggestions))
        notices, desk.narrator.notices = desk.narrator.notices, []
        total = seen.elapsed_ms()
        waited = 0 if seen.called_ms is None else seen.ended_ms - seen.called_ms
        stats = {
            "model_calls": int(seen.called_ms is not None),
            "prompt_tokens": seen.prompt.tokens if seen.prompt else 0,
            "tokens_read_after_enter": seen.usage.tokens_read if seen.usage else 0,
            "reply_tokens": seen.usage.reply_tokens if seen.usage else 0,
            "engine_ms": round(total - waited, 1),
            "first_model_token_ms": seen.first_token_ms,
            "total_ms": total,
        }
        return Turn(
            story.turn,
            desk.line,
            desk.intent,
            entry.status,
            [json.loads(encode(fact)) for fact in (outcome.facts if outcome else ())],
            entry.narration,
            entry.model_text,
            desk.narrator.voice,
            seen.interceptions,
            seen.prompt.text if seen.prompt else "",
            state,
            story.world.digest,
            stats,
            list(entry.chips),
            dict(outcome.rulings) if outcome else {},
            suggestions,
            notices,
            desk.understood,
            [f"/as {one}" for one in desk.alternatives],
        )
