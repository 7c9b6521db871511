"""F12: the workings of recent turns, and a console for the debug commands."""

from collections import deque
from collections.abc import Iterator
from itertools import groupby

import pygame

from endless_gm.ui.session import Finished
from endless_gm.ui.style import Style, Target, colour

TABS = ("Blocks", "Prompt", "Lore", "Reply", "Interceptions", "Trace", "Console")
EARLIER, LATER, COPY = "‹", "›", "Copy"
_KEPT = 100  # turns
Row = tuple[str, str]  # text, and the name of its colour

_COMMANDS = (
    "/spawn DEFINITION [NAME]   /grant ITEM [COUNT]   /set hp N   /set coins N   /goto PLACE_ID\n"
    "/kill NAME   /advance 2h   /inspect NAME   /why NAME   /knows NAME   /undo   /retell\n"
    "/ask TEXT talks to the model itself.   /run [OLD => NEW] runs the last prompt again, edited."
)


class DebugTerminal:
    def __init__(self) -> None:
        self.open = False
        self.tab = TABS[0]
        self.tab_targets: list[Target] = []
        self._turns: deque[Finished] = deque(maxlen=_KEPT)
        self._back = 0
        self._console: list[Row] = [(_COMMANDS, "quiet")]
        self._scroll = 0

    def record(self, finished: Finished) -> None:
        """A slash command goes to the console, and leaves the last real turn's workings on show."""
        turn = finished.turn
        if (
            turn.input
            and turn.input.startswith("/")
            and not (finished.workings.prompt and finished.workings.committed)
        ):
            self._console += [
                (f"> {turn.input}", "accent"),
                (turn.narration, "bad" if turn.status == "refused" else "text"),
            ]
            if self.open:
                self.show("Console")
        elif finished.workings.committed or finished.workings.prompt:
            self._turns.append(finished)
            self._back = 0

    def show(self, tab: str) -> None:
        """A tab, or one of the buttons beside them."""
        if tab == COPY:
            pygame.scrap.put_text("\n".join(text for text, _ in self.rows()))
        elif tab in (EARLIER, LATER):
            self._back = max(0, min(len(self._turns) - 1, self._back + (1 if tab == EARLIER else -1)))
        else:
            self.tab, self._scroll = tab, 10**6 if tab == "Console" else 0

    def scroll(self, pixels: int) -> None:
        self._scroll = max(0, self._scroll - pixels)

    def rows(self) -> list[Row]:
        if self.tab == "Console":
            return self._console
        if not self._turns:
            return [("No turn has been played yet.", "quiet")]
        shown = self._turns[-1 - self._back]
        rows = list(_PAGES[self.tab](shown)) or [("Nothing for this turn.", "quiet")]
        return [(f"Turn {shown.turn.turn}: {shown.turn.input or 'the opening'}", "quiet"), *rows]

    def draw(self, surface: pygame.Surface, area: pygame.Rect, style: Style) -> None:
        surface.fill(colour("well").lerp(colour("page"), 0.7), area)
        font, pitch, margin = style.font("mono", 14), style.px(20), style.px(24)
        x, self.tab_targets = area.x + margin, []
        for tab in (*TABS, EARLIER, LATER, COPY):
            rect = pygame.Rect((x, area.y + style.px(16)), style.pill_size(tab, area.width))
            style.pill(surface, tab, rect, "accent" if tab == self.tab else "quiet", lit=tab == self.tab)
            self.tab_targets.append((rect, tab))
            x = rect.right + style.px(8)
        body = pygame.Rect(
            area.x + margin, area.y + style.px(58), area.width - 2 * margin, area.height - style.px(68)
        )
        lines = [(line, ink) for text, ink in self.rows() for line in font.wrap(text, body.width)]
        self._scroll = min(self._scroll, max(0, len(lines) * pitch - body.height + pitch - 1))
        first = self._scroll // pitch
        for at, (line, ink) in enumerate(lines[first : first + body.height // pitch]):
            font.draw(surface, line, colour(ink), body.x, body.y + at * pitch)
        if len(lines) * pitch > body.height:
            thumb = (
                area.right - style.px(8),
                body.y + body.height * first // len(lines),
                style.px(3),
                body.height**2 // (len(lines) * pitch),
            )
            surface.fill(colour("quiet"), thumb)


def _blocks(latest: Finished) -> Iterator[Row]:
    if prompt := latest.workings.prompt:
        stats = latest.turn.stats
        called = (
            f"{stats['tokens_read_after_enter']} read after Enter"
            if stats["model_calls"]
            else "estimated: no model was asked"
        )
        yield f"{prompt.tokens} tokens of a budget of {prompt.budget}; {called}\n", "info"
        after = sum(block.tokens for block in prompt.blocks if not block.dropped)
        read = (stats["tokens_read_after_enter"] or 0) if stats["model_calls"] else None
        for block in prompt.blocks:
            after -= 0 if block.dropped else block.tokens
            source = "" if read is None else ", from the cache" if after >= read else ", read after Enter"
            yield (
                f"── {block.name}: {block.tokens} tokens{', dropped' if block.dropped else source}",
                "bad" if block.dropped else "good" if source == ", from the cache" else "accent",
            )
            yield block.text + "\n", "quiet" if block.dropped else "text"


def _prompt(latest: Finished) -> Iterator[Row]:
    if prompt := latest.workings.prompt:
        yield prompt.text, "text"
        yield f"\nReply schema: {prompt.request.schema}", "info"


def _lore(latest: Finished) -> Iterator[Row]:
    for hit in latest.workings.lore:
        yield f"{hit.score:.2f}  {hit.tier:5}  {hit.id}  {', '.join(hit.tags)}", "accent"
        yield hit.text + "\n", "text"
    for hit, reason in latest.workings.committed.brief.passed_over if latest.workings.committed else ():
        yield f"{hit.score:.2f}  left   {hit.id}  {', '.join(hit.tags)}: {reason}", "quiet"


def _reply(latest: Finished) -> Iterator[Row]:
    if latest.workings.reply:
        yield latest.workings.reply + "\n", "text"
    for menu, pick in latest.turn.rulings.items():
        yield f"Ruling {menu}: {pick}", "accent"
    for name, value in latest.turn.stats.items():
        yield f"{name}: {value}", "quiet"


def _interceptions(latest: Finished) -> Iterator[Row]:
    for one in latest.turn.interceptions:
        yield one.rule, "bad"
        yield one.text + "\n", "text"


def _trace(latest: Finished) -> Iterator[Row]:
    yield f"{'at ms':>9} {'took ms':>8}  {'event':22} stage", "info"
    for (event, stage), run in groupby(latest.trace, lambda beat: (beat.event, beat.stage)):
        beats = list(run)
        name = event if len(beats) == 1 else f"{event} × {len(beats)}"
        yield f"{beats[0].at_ms:9.1f} {sum(beat.took_ms for beat in beats):8.2f}  {name:22} {stage}", "text"


_PAGES = {
    "Blocks": _blocks,
    "Prompt": _prompt,
    "Lore": _lore,
    "Reply": _reply,
    "Interceptions": _interceptions,
    "Trace": _trace,
}
