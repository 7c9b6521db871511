"""The fight board: two sides facing each other, each fighter placed by zone and formation."""

import pygame

from endless_gm.narration import grammar
from endless_gm.schema.view import Piece, View
from endless_gm.ui import figures
from endless_gm.ui.style import Style, Target, colour
from endless_gm.words import capitalised

# From the middle outwards, on each side.
_COLUMNS = ("Melee", "Second rank", "At range")


def _column(piece: Piece) -> int:
    return 2 if piece.zone != "melee" else 1 if piece.formation == "rear" else 0


def draw(surface: pygame.Surface, area: pygame.Rect, view: View, style: Style) -> list[Target]:
    px, small = style.px, style.font("sans_bold", 11)
    shade = pygame.Surface(area.size, pygame.SRCALPHA)
    shade.fill((*colour("page")[:3], 165))
    surface.blit(shade, area)
    columns = {
        (ally, at): pieces
        for ally in (True, False)
        for at in range(len(_COLUMNS))
        if (pieces := [one for one in view.board if (one.ally, _column(one)) == (ally, at)]) or at == 0
    }
    room = area.height - px(30)
    deep = max(1, room // px(60))
    # A crowd spills into more stacks, and the cards narrow to make room.
    stacks = {key: max(1, -(-len(pieces) // deep)) for key, pieces in columns.items()}
    gap, middle = px(8), px(30)
    width = min(px(215), (area.width - middle - px(16)) // sum(stacks.values()) - gap)
    left = sum(count for (ally, _), count in stacks.items() if ally)
    line = area.centerx + (2 * left - sum(stacks.values())) * (width + gap) // 2
    surface.fill(colour("line").lerp(colour("bad"), 0.5), (line, area.y + px(10), 1, area.height - px(20)))
    targets: list[Target] = []
    for ally in (True, False):
        out = middle // 2
        for at, title in enumerate(_COLUMNS):
            if (ally, at) not in columns:
                continue
            pieces, count = columns[ally, at], stacks[ally, at]
            span = count * (width + gap) - gap
            x = line - out - span if ally else line + out
            label = small.clipped(title.upper(), span)
            small.draw(surface, label, colour("quiet"), x + (span - small.width(label)) // 2, area.y + px(7))
            for stack in range(count):
                cards = pieces[stack::count]
                top = area.y + px(26) + (room - len(cards) * px(60)) // 2
                for row, piece in enumerate(cards):
                    card = pygame.Rect(x + stack * (width + gap), top + row * px(60), width, px(55))
                    _card(surface, card, piece, view, style)
                    verb = "Look at" if piece.ally else "Attack"
                    if piece.person.id != view.sheet.person.id:
                        targets.append((card, f"{verb} {grammar.definite(piece.person.noun)}"))
            out += span + gap
    return targets


def _card(surface: pygame.Surface, card: pygame.Rect, piece: Piece, view: View, style: Style) -> None:
    px, who = style.px, piece.person
    side = "accent" if who.id == view.sheet.person.id else "good" if piece.ally else "bad"
    style.box(surface, card, colour("panel"), colour("page").lerp(colour(side), 0.6), px(8))
    x = card.x + px(8)
    if card.width > px(150):
        figures.face(
            surface, who, (card.x + px(6), card.centery - px(20)), px(40), style, faded=piece.zone == "unseen"
        )
        x += px(45)
    room, bold, small = card.right - px(8) - x, style.font("sans_bold", 13), style.font("sans", 12)
    health = f"{who.hp}/{who.max_hp}"
    name = capitalised(
        who.noun.short or who.noun.name if who.noun.pronouns == "you" else grammar.form([who.noun], "bare")
    )
    bold.draw(
        surface, bold.clipped(name, room - small.width(health) - px(6)), colour("text"), x, card.y + px(4)
    )
    small.draw(surface, health, colour("quiet"), x + room - small.width(health), card.y + px(5))
    figures.bar(
        surface,
        pygame.Rect(x, card.y + px(25), room, px(5)),
        who.hp,
        who.max_hp,
        "good" if piece.ally else "bad",
        style,
    )
    words = [(note, "accent") for note in piece.notes]
    words += [
        (f"{one.name} {one.rounds}" if one.rounds > 1 else one.name, "info" if one.boon else "accent")
        for one in who.conditions
    ]
    place = "out of sight" if piece.zone == "unseen" else piece.formation
    words.insert(
        len(words) if place == "front" else 0, (place, "quiet" if place in ("front", "rear") else "accent")
    )
    end = x + room
    for at, (text, ink) in enumerate(words):
        if end - x > px(24):
            shown = small.clipped(f"· {text}" if at else text, end - x)
            x = small.draw(surface, shown, colour(ink), x, card.y + px(33)) + px(4)
