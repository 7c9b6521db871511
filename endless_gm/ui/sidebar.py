"""The hero, the people here, the pack, journal and map, and the open matters."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from endless_gm.narration import grammar
from endless_gm.schema.view import Matter, Person, View
from endless_gm.ui import map_panel
from endless_gm.ui.art.portraits import paint_portrait
from endless_gm.ui.style import Style, Target, colour
from endless_gm.words import capitalised

TABS = ("Pack", "Journal", "Map")


@lru_cache(maxsize=64)
def _portrait(traits: tuple[tuple[str, str], ...], seed: str, size: int, alive: bool) -> pygame.Surface:
    picture = paint_portrait(dict(traits), seed, size)
    if not alive:
        picture = pygame.transform.grayscale(picture)
        picture.set_alpha(120)
    return picture


class Sidebar:
    def __init__(self) -> None:
        self.tab = "Map"
        self.tab_targets: list[Target] = []
        self._scroll = 0

    def scroll(self, pixels: int) -> None:
        self._scroll = max(0, self._scroll - pixels)

    def draw(self, surface: pygame.Surface, area: pygame.Rect, view: View, style: Style) -> list[Target]:
        surface.fill(colour("panel"), area)
        surface.fill(colour("line"), (area.x, area.y, 1, area.height))
        column = _Column(surface, area.inflate(-style.px(48), 0), style, style.px(22) - self._scroll)
        column.hero(view)
        column.heading("Here")
        for person in view.scene.people:
            column.person(person)
        if not view.scene.people:
            column.note("Nobody else.")
        self.tab_targets = column.tabs(self.tab)
        open_matters = [one for one in view.matters if one.status == "open"]
        if self.tab == "Pack":
            column.pack(view)
        elif self.tab == "Journal":
            column.matters(sorted(view.matters, key=lambda one: one.status != "open"), lines=12)
        else:
            room = area.bottom - column.y - self._scroll - style.px(160)
            column.map(view, max(style.px(200), min(style.px(270), room)))
        if self.tab != "Journal" and open_matters:
            column.heading("Open matters")
            column.matters(open_matters, lines=3)
        height = column.y + self._scroll + style.px(8)
        self._scroll = min(self._scroll, max(0, height - area.height))
        if height > area.height:
            thumb = (
                area.right - style.px(5),
                area.height * self._scroll // height,
                style.px(3),
                area.height**2 // height,
            )
            surface.fill(colour("line"), thumb)
        return column.targets


class _Column:
    """Draws from the top down."""

    def __init__(self, surface: pygame.Surface, area: pygame.Rect, style: Style, y: int) -> None:
        self._surface, self._area, self._style = surface, area, style
        self.y = y
        self.targets: list[Target] = []

    def _text(
        self, text: str, size: int, ink: str, *, indent: int = 0, down: int = 0, bold: bool = False
    ) -> None:
        font = self._style.font("sans_bold" if bold else "sans", size)
        shown = font.clipped(text, self._area.width - indent)
        font.draw(self._surface, shown, colour(ink), self._area.x + indent, self.y + down)

    def _right(self, text: str, size: int, ink: str, down: int = 0) -> int:
        font = self._style.font("sans", size)
        font.draw(self._surface, text, colour(ink), self._area.right - font.width(text), self.y + down)
        return font.width(text)

    def _face(self, person: Person, size: int) -> None:
        picture = _portrait(
            tuple(person.portrait.items()), f"{person.id}/{person.noun.name}", size, person.alive
        )
        rect = self._surface.blit(picture, (self._area.x, self.y)).move_to(size=(size, size), top=self.y)
        rim = colour("bad") if person.hostile else colour("line").lerp(colour("accent"), 0.35)
        pygame.draw.aacircle(self._surface, rim, rect.center, size // 2, 1)

    def _bar(self, person: Person, rect: pygame.Rect) -> None:
        self._style.box(self._surface, rect, colour("line"), colour("line"), rect.height // 2)
        if person.hp:
            filled = rect.move_to(width=max(rect.height, rect.width * person.hp // person.max_hp))
            self._style.box(self._surface, filled, colour("bad"), colour("bad"), rect.height // 2)

    def hero(self, view: View) -> None:
        px, sheet, hero = self._style.px, view.sheet, view.sheet.person
        self._face(hero, px(68))
        name = self._style.font("serif_bold", 23)
        name.draw(
            self._surface,
            name.clipped(hero.noun.name, self._area.width - px(82)),
            colour("text"),
            self._area.x + px(82),
            self.y + px(4),
        )
        about = filter(None, [capitalised(hero.role), sheet.purse, "hidden" if sheet.hidden else ""])
        self._text("  ·  ".join(about), 15, "quiet", indent=px(82), down=px(37))
        self.y += px(82)
        self._text("Health", 15, "quiet")
        self._right(f"{hero.hp} / {hero.max_hp}", 15, "text")
        self._bar(hero, pygame.Rect(self._area.x, self.y + px(25), self._area.width, px(9)))
        self.y += px(42)

    def heading(self, text: str) -> None:
        px = self._style.px
        self._text(text.upper(), 13, "quiet", down=px(14), bold=True)
        self._surface.fill(colour("line"), (self._area.x, self.y + px(37), self._area.width, 1))
        self.y += px(48)

    def note(self, text: str) -> None:
        self._text(text, 15, "quiet")
        self.y += self._style.px(28)

    def person(self, person: Person) -> None:
        px, noun = self._style.px, person.noun
        self._face(person, px(48))
        name = capitalised(f"{noun.ordinal} {noun.name}".strip())
        self._text(name, 17, "text" if person.alive else "quiet", indent=px(60), down=px(1), bold=True)
        if person.alive and (person.hostile or person.hp < person.max_hp):
            self._text(person.attitude, 14, "bad" if person.hostile else "quiet", indent=px(60), down=px(24))
            self._bar(person, pygame.Rect(self._area.right - px(120), self.y + px(32), px(120), px(6)))
        else:
            self._text(
                " · ".join(filter(None, [person.attitude, person.doing])),
                14,
                "quiet",
                indent=px(60),
                down=px(24),
            )
        verb = "Talk to" if person.alive and person.speaks and not person.hostile else "Look at"
        self.targets.append(
            (pygame.Rect(self._area.x, self.y, self._area.width, px(48)), f"{verb} {grammar.definite(noun)}")
        )
        self.y += px(58)

    def tabs(self, chosen: str) -> list[Target]:
        px, x = self._style.px, self._area.x
        self.y += px(10)
        targets: list[Target] = []
        for tab in TABS:
            font = self._style.font("sans_bold" if tab == chosen else "sans", 16)
            end = font.draw(self._surface, tab, colour("accent" if tab == chosen else "quiet"), x, self.y)
            if tab == chosen:
                self._surface.fill(colour("accent"), (x, self.y + px(26), end - x, px(2)))
            targets.append((pygame.Rect(x, self.y, end - x, px(28)).inflate(px(16), px(8)), tab))
            x = end + px(22)
        self.y += px(40)
        return targets

    def pack(self, view: View) -> None:
        px = self._style.px
        for thing in view.sheet.things:
            name = capitalised(thing.noun.name) + (f" × {thing.noun.count}" if thing.noun.count > 1 else "")
            self._text(name, 16, "text")
            small = self._style.font("sans", 13)
            room = self._area.width - self._style.font("sans", 16).width(name) - px(12)
            self._right(small.clipped(thing.detail, room) if room > px(30) else "", 13, "quiet", px(3))
            self.targets.append(
                (pygame.Rect(self._area.x, self.y, self._area.width, px(26)), f"Examine my {thing.noun.name}")
            )
            self.y += px(26)
        if not view.sheet.things:
            self.note("Nothing at all.")

    def map(self, view: View, height: int) -> None:
        self.targets += map_panel.draw(
            self._surface, pygame.Rect(self._area.x, self.y, self._area.width, height), view, self._style
        )
        self.y += height + self._style.px(4)

    def matters(self, matters: Sequence[Matter], lines: int) -> None:
        px, title, body = self._style.px, self._style.font("serif_bold", 17), self._style.font("sans", 14)
        for matter in matters:
            mark = {"open": "", "done": "settled", "failed": "failed"}[matter.status]
            room = (
                self._area.width
                - self._right(mark, 13, "good" if matter.status == "done" else "bad", px(4))
                - px(6)
            )
            title.draw(
                self._surface,
                title.clipped(matter.title, room),
                colour("quiet" if mark else "text"),
                self._area.x,
                self.y,
            )
            self.y += px(26)
            wrapped = [] if mark else body.wrap(matter.note, self._area.width)
            for text in [*wrapped[: lines - 1], " ".join(wrapped[lines - 1 :])][: len(wrapped)]:
                self._text(text, 14, "quiet")
                self.y += px(19)
            self.y += px(12)
        if not matters:
            self.note("Nothing yet.")
