"""Cards over the painting: a notice, and the offer of a narrator with its download."""

import pygame

from endless_gm.game.outfitting import Outfitter
from endless_gm.ui.style import Style, Target, colour

ACCEPT, DECLINE = "Download (F2)", "Not now (F3)"


def draw_text(
    surface: pygame.Surface,
    text: str,
    corner: tuple[int, int],
    width: int,
    style: Style,
    tone: str,
    foot: int = 0,
) -> pygame.Rect:
    """`foot` is room left below the text."""
    font, px = style.font("sans", 15), style.px
    lines = font.wrap(text, width - px(32))
    card = pygame.Rect(corner, (width, len(lines) * px(21) + px(24) + foot))
    style.box(surface, card, colour("panel"), colour("page").lerp(colour(tone), 0.6), px(10))
    for at, line in enumerate(lines):
        font.draw(surface, line, colour("text"), card.x + px(16), card.y + px(12) + at * px(21))
    return card


def draw_offer(
    surface: pygame.Surface, corner: tuple[int, int], outfitter: Outfitter, style: Style
) -> list[Target]:
    offer, progress, px = outfitter.offer, outfitter.progress, style.px
    if offer is None and not outfitter.problem:
        return []
    if offer and progress:
        text = f"{progress[0]} {offer.title}: {progress[1]:.0%}. Play on meanwhile."
    elif offer:
        pitch = "A narrator adds colour to the story, and runs offline on this machine."
        text = f"{outfitter.problem or pitch} Get {offer.title} ({offer.download_gb:g} GB)?"
    else:
        text = outfitter.problem
    card = draw_text(
        surface, text, (corner[0] - px(372), corner[1]), px(372), style, "accent", px(18 if progress else 40)
    )
    if progress:
        bar = pygame.Rect(card.x + px(16), card.bottom - px(20), px(340), px(6))
        surface.fill(colour("line"), bar)
        surface.fill(colour("accent"), bar.move_to(width=round(bar.width * progress[1])))
        return []
    buttons = [ACCEPT, DECLINE] if offer else [DECLINE]
    rects = [rect.move(card.x + px(16), card.bottom - px(41)) for rect in style.flow(buttons, card.width)]
    for button, rect in zip(buttons, rects, strict=True):
        style.pill(surface, button, rect, "accent" if button == ACCEPT else "quiet")
    return list(zip(rects, buttons, strict=True))
