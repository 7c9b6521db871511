"""Names in the transcript, which can be pointed at for what can be done with them."""

import re
from collections.abc import Iterator
from functools import lru_cache

import pygame

from endless_gm.game.handles import Handle, handles
from endless_gm.schema.view import View
from endless_gm.ui.style import Style, colour
from endless_gm.ui.transcript import Transcript
from endless_gm.words import capitalised

Link = tuple[pygame.Rect, Handle]


class Links:
    """For one view."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._named = {name.lower(): one for one in reversed(list(handles(view))) for name in one.names}
        names = "|".join(map(re.escape, sorted(self._named, key=len, reverse=True)))
        pattern = re.compile(rf"(?<!\w)(?:{names or '(?!)'})(?!\w)", re.IGNORECASE)
        self._matches = lru_cache(maxsize=200)(lambda text: list(pattern.finditer(text)))

    def find(self, transcript: Transcript) -> Iterator[Link]:
        for seen in transcript.seen:
            for match in self._matches(seen.line.text) if seen.line.is_prose else ():
                rect = seen.span(seen.line.start + match.start(), seen.line.start + match.end())
                if (handle := self._named.get(match[0].lower())) and rect.bottom <= transcript.area.bottom:
                    yield rect, handle


def underline(surface: pygame.Surface, rect: pygame.Rect, style: Style, *, lit: bool) -> None:
    ink = colour("accent") if lit else colour("page").lerp(colour("quiet"), 0.4)
    surface.fill(ink, (rect.x, rect.y + rect.height * 0.82, rect.width, style.px(1)))


def tip(surface: pygame.Surface, beside: pygame.Rect, handle: Handle, style: Style) -> None:
    px, bold, small = style.px, style.font("sans_bold", 15), style.font("sans", 14)
    described = handle.subject.description if handle.subject else ""
    rows = [(bold, bold.clipped(capitalised(handle.names[0]), px(320)), "text")]
    parts = (
        (handle.about, "accent"),
        (described[:300], "quiet"),
        (" · ".join(label for label, _ in handle.deeds), "info"),
    )
    rows += [(small, line, ink) for text, ink in parts if text for line in small.wrap(text, px(320))]
    card = pygame.Rect(
        0, 0, max(font.width(text) for font, text, _ in rows) + px(24), len(rows) * px(20) + px(18)
    )
    above = card.move_to(bottomleft=(beside.x, beside.y - px(2)))
    card = (above if above.y > 0 else card.move_to(topleft=beside.bottomleft)).clamp(
        surface.get_rect().inflate(-px(12), 0)
    )
    style.box(surface, card, colour("well"), colour("quiet"), px(8))
    for at, (font, text, ink) in enumerate(rows):
        font.draw(surface, text, colour(ink), card.x + px(12), card.y + px(7) + at * px(20))
