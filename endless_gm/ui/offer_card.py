"""The card that offers a narrator on a first launch, and shows its download."""

import pygame

from endless_gm.game.outfitting import Outfitter
from endless_gm.ui.style import Style, Target, colour

ACCEPT, DECLINE = "Download (F2)", "Not now (F3)"


def draw(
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
    font = style.font("sans", 15)
    lines = font.wrap(text, px(340))
    card = pygame.Rect(0, 0, px(372), len(lines) * px(21) + px(42 if progress else 64)).move_to(
        topright=corner
    )
    style.box(surface, card, colour("panel"), colour("page").lerp(colour("accent"), 0.5), px(10))
    for at, line in enumerate(lines):
        font.draw(surface, line, colour("text"), card.x + px(16), card.y + px(12) + at * px(21))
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
