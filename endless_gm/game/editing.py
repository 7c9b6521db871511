"""The stage that checks the reply as it streams: its rulings, then each sentence."""

from collections.abc import Iterator

from endless_gm.game.desk import Desk
from endless_gm.narration.coverage import untold
from endless_gm.narration.reply import ReplyReader
from endless_gm.narration.validator import Validator
from endless_gm.schema import events as e
from endless_gm.schema.brief import Interception
from endless_gm.schema.rulings import Menu
from endless_gm.words import holds_run, stems

_RECENT_TURNS = 12
_MOST_STOPS = 4  # a reply that has gone wrong this often is not worth waiting for
_LONGEST_REPLY = 20_000
_STANDS_APART = ("Ways", "Lying", "Wares", "Happened")  # colour after these begins a new paragraph


class Editor:
    """Lets through what the validator passes, and has the engine tell the rest."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.reset(None)

    def reset(self, _: object) -> None:
        self._reader = ReplyReader()
        self._menus: tuple[Menu, ...] = ()
        self._lead = ""
        self._committed: e.TurnCommitted | None = None
        self._validator: Validator | None = None
        self._ruled = self._ended = self._closed = self._spoke = False
        self._stops = 0

    def note_menus(self, event: e.LoreGathered) -> None:
        self._menus = tuple(menu for menu, _ in event.brief.menus if self._desk.model_rules)

    def note_lead(self, event: e.PromptBuilt) -> None:
        self._lead = event.prompt.lead if event.prompt else ""

    def begin(self, event: e.TurnCommitted) -> Iterator[e.Event]:
        self._committed = event
        yield from self._advance()

    def read(self, event: e.ReplyChunk) -> Iterator[e.Event]:
        self._reader.feed(event.text)
        self._ended = len(self._reader.raw) > _LONGEST_REPLY
        yield from self._advance()

    def end(self, _: e.ReplyEnded) -> Iterator[e.Event]:
        self._ended = True
        yield from self._advance()

    def _advance(self) -> Iterator[e.Event]:
        if not self._ruled and (self._reader.has_begun or self._ended):
            self._ruled = True
            yield from self._rule()
        if self._committed is None or self._closed or not self._ruled:
            return
        for sentence in self._reader.sentences(ended=self._ended):
            yield from self._judge(self._committed, sentence)
        if self._ended or self._stops >= _MOST_STOPS:
            self._closed = True
            yield from self._close(self._committed)

    def _rule(self) -> Iterator[e.Event]:
        picks = {}
        offered = {menu.id: menu.choices for menu in self._menus}
        for key, value in self._reader.rulings.items() if self._reader.has_begun else ():
            if isinstance(value, str) and key in offered and (value in offered[key] or not offered[key]):
                picks[key] = value
            else:
                yield e.Intercepted(Interception("ruling_not_on_menu", f"{key!a}: {value!a}"[:200]))
        if "mood" in offered and self._reader.has_begun and "mood" not in self._reader.rulings:
            yield e.Intercepted(Interception("ruling_missing", "mood"))
        if self._committed is None:
            yield e.RulingsAccepted({} if self._desk.cancelled.is_set() else picks)

    def _checker(self, turn: e.TurnCommitted) -> Validator:
        if self._validator is None:
            story = self._desk.story
            recent = " ".join(entry.model_text for entry in story.recent[-_RECENT_TURNS:])
            self._validator = Validator(story.language, turn.brief, turn.told, turn.shown, recent)
        return self._validator

    def _judge(self, turn: e.TurnCommitted, spaced: str) -> Iterator[e.Event]:
        sentence = " ".join(spaced.split())
        veiled = any(
            holds_run(stems(sentence), stems(one)) for one in self._desk.story.module.words["veiled"]
        )
        if self._lead and (self._spoke or self._stops):
            return  # a server may run on past its one sentence
        astray = "off_lead" if not sentence.startswith(self._lead.lstrip()) else None
        if rule := "veiled" if veiled else astray or self._checker(turn).fault(sentence):
            self._stops += 1
            yield e.Intercepted(Interception(rule, sentence))
            return
        if self._spoke:
            gap = "\n\n" if spaced.startswith("\n") else " "
        elif turn.shown:
            gap = "\n\n" if turn.told[-1].line.key.startswith(_STANDS_APART) else " "
        else:
            gap = ""
        own = gap + sentence if self._spoke else sentence.removeprefix(self._lead)
        self._spoke = True
        yield e.SentenceAccepted(gap + sentence, own)

    def _close(self, turn: e.TurnCommitted) -> Iterator[e.Event]:
        reader = self._reader
        if self._ended and not self._desk.cancelled.is_set() and (leftover := reader.leftover()):
            yield e.Intercepted(Interception("unfinished" if reader.has_begun else "junk", leftover[:200]))
        if not turn.shown:
            accepted = self._checker(turn).accepted if self._spoke else []
            missing = untold(self._desk.story.language, turn.told, accepted) if accepted else turn.told
            for at, one in enumerate(missing):
                if self._spoke:
                    yield e.Intercepted(Interception("left_out", one.text))
                gap = "" if not (at or self._spoke) else "\n\n" if one.new_paragraph or not at else " "
                yield e.SentenceAccepted(gap + one.text)
        yield e.ProseEnded()
