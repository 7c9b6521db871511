"""The parts of the sidebar, drawn from the top down."""

from collections.abc import Sequence

import pygame

from endless_gm.game.handles import Handle, carried
from endless_gm.narration import grammar
from endless_gm.schema.view import MapPlace, Matter, Note, Person, Talent, View, Walker
from endless_gm.ui import figures, map_panel
from endless_gm.ui.style import Style, Target, colour
from endless_gm.words import capitalised


class Column:
    def __init__(self, surface: pygame.Surface, area: pygame.Rect, style: Style, y: int) -> None:
        self._surface, self._area, self._style = surface, area, style
        self.y = y
        self.targets: list[Target] = []
        self.handles: list[tuple[pygame.Rect, Handle]] = []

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

    def _wrapped(self, text: str, size: int, ink: str) -> None:
        for line in self._style.font("sans", size).wrap(text, self._area.width):
            self._text(line, size, ink)
            self.y += self._style.px(size + 5)

    def _gauge(self, name: str, value: int, most: int, ink: str, ceiling: int | None = None) -> None:
        px = self._style.px
        self._text(name, 14, "quiet")
        self._right(f"{value} / {most}", 14, "text")
        track = pygame.Rect(self._area.x + px(68), self.y + px(7), self._area.width - px(134), px(8))
        figures.bar(self._surface, track, value, most, ink, self._style, ceiling)
        self.y += px(24)

    def hero(self, view: View) -> None:
        px, sheet, hero = self._style.px, view.sheet, view.sheet.person
        figures.face(self._surface, hero, (self._area.x, self.y), px(68), self._style)
        name = self._style.font("serif_bold", 23)
        name.draw(
            self._surface,
            name.clipped(hero.noun.name, self._area.width - px(82)),
            colour("text"),
            self._area.x + px(82),
            self.y + px(4),
        )
        about = filter(None, [f"Level {sheet.progress.level} {hero.role}", sheet.purse])
        self._text("  ·  ".join(about), 15, "quiet", indent=px(82), down=px(37))
        self.y += px(80)
        self._gauge("Health", hero.hp, hero.max_hp, "bad", sheet.ceiling)
        if sheet.vigour[1]:
            self._gauge("Vigour", *sheet.vigour, "info")
        for meter in sheet.meters:
            self._gauge(meter.name, meter.value, meter.most, "accent")
        states = [
            *(one.stage for one in sheet.meters if one.stage),
            *sheet.wounds,
            *(one.name for one in hero.conditions),
            *["hidden"] * sheet.hidden,
        ]
        if states:
            self._wrapped(capitalised(", ".join(states)), 14, "accent")
        if sheet.readied:
            self._wrapped(f"Readied: {sheet.readied}", 14, "info")
        if sheet.progress.choices:
            self._wrapped("You have something to learn: see Hero.", 14, "good")

    def sheet(self, view: View) -> None:
        sheet, progress = view.sheet, view.sheet.progress
        if progress.next_at:
            self._gauge("XP", progress.xp, progress.next_at, "good")
        self._wrapped("   ".join(f"{name}\u00a0{value:+}" for name, value in sheet.stats), 14, "text")
        numbers = [f"{name} {value:+}" for name, value in sheet.skills]
        self._wrapped(", ".join([f"Defence {sheet.defence}", *numbers]), 14, "quiet")
        self._wrapped(f"The game master has {sheet.grace[0]} of {sheet.grace[1]} rulings left.", 14, "quiet")
        sections = (
            ("Choose one", progress.lessons, "Learn"),
            ("Perks", sheet.perks, ""),
            ("Abilities", sheet.abilities, "Use"),
        )
        for title, talents, verb in sections:
            if talents:
                self.heading(title)
                self.talents(talents, verb, in_full=True)

    def talents(self, talents: Sequence[Talent], verb: str, *, in_full: bool) -> None:
        """One that cannot be used is greyed, and says why."""
        px = self._style.px
        for talent in talents:
            top = self.y
            self._text(talent.name, 15, "faded" if talent.spent else "text", bold=not talent.spent)
            self._right(
                f"{talent.cost} vigour" if talent.cost else "", 13, "faded" if talent.spent else "info", px(2)
            )
            self.y += px(21)
            if in_full:
                self._wrapped(talent.spent or talent.description, 13, "faded" if talent.spent else "quiet")
            self.y += px(6 if in_full else 3)
            if verb and not talent.spent:
                self.targets.append(
                    (pygame.Rect(self._area.x, top, self._area.width, self.y - top), f"{verb} {talent.name}")
                )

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
        figures.face(self._surface, person, (self._area.x, self.y), px(48), self._style)
        name = capitalised(f"{noun.ordinal} {noun.name}".strip())
        self._text(name, 17, "text" if person.alive else "quiet", indent=px(60), down=px(1), bold=True)
        if person.alive and (person.hostile or person.hp < person.max_hp):
            self._text(person.attitude, 14, "bad" if person.hostile else "quiet", indent=px(60), down=px(24))
            track = pygame.Rect(self._area.right - px(120), self.y + px(32), px(120), px(6))
            figures.bar(self._surface, track, person.hp, person.max_hp, "bad", self._style)
        else:
            self._text(
                " · ".join(filter(None, [person.attitude, person.doing])),
                14,
                "quiet",
                indent=px(60),
                down=px(24),
            )
        verb = "Talk to" if person.hp and person.speaks and not person.hostile else "Look at"
        self.targets.append(
            (pygame.Rect(self._area.x, self.y, self._area.width, px(48)), f"{verb} {grammar.definite(noun)}")
        )
        self.y += px(58)

    def tabs(self, tabs: Sequence[str], chosen: str) -> list[Target]:
        px, x = self._style.px, self._area.x
        gap = (
            self._area.width
            - sum(self._style.font("sans_bold" if tab == chosen else "sans", 14).width(tab) for tab in tabs)
        ) // (len(tabs) - 1)
        self.y += px(10)
        targets: list[Target] = []
        for tab in tabs:
            font = self._style.font("sans_bold" if tab == chosen else "sans", 14)
            end = font.draw(self._surface, tab, colour("accent" if tab == chosen else "quiet"), x, self.y)
            if tab == chosen:
                self._surface.fill(colour("accent"), (x, self.y + px(23), end - x, px(2)))
            targets.append((pygame.Rect(x, self.y, end - x, px(28)).inflate(gap, px(8)), tab))
            x = end + gap
        self.y += px(40)
        return targets

    def pack(self, view: View) -> None:
        px = self._style.px
        for thing in view.sheet.things:
            name = capitalised(thing.noun.name) + (f" × {thing.noun.count}" if thing.noun.count > 1 else "")
            self._surface.blit(self._style.gallery.icon(thing, px(28)), (self._area.x, self.y - px(2)))
            self._text(name, 16, "text", indent=px(34))
            small = self._style.font("sans", 13)
            room = self._area.width - self._style.font("sans", 16).width(name) - px(46)
            self._right(small.clipped(thing.detail, room) if room > px(30) else "", 13, "quiet", px(3))
            self.handles.append((pygame.Rect(self._area.x, self.y, self._area.width, px(29)), carried(thing)))
            self.y += px(29)
        if not view.sheet.things:
            self.note("Nothing at all.")

    def notes(self, notes: Sequence[Note], empty: str) -> None:
        px, title = self._style.px, self._style.font("serif_bold", 16)
        for note in notes:
            for line in title.wrap(note.title, self._area.width) if note.title else ():
                title.draw(self._surface, line, colour("text"), self._area.x, self.y)
                self.y += px(22)
            if note.about:
                self._wrapped(capitalised(note.about), 13, "accent")
            for line in note.lines:
                self._wrapped(capitalised(line), 14, "quiet")
            self.y += px(12)
        if not notes:
            self.note(empty)

    def map(self, places: Sequence[MapPlace], walkers: Sequence[Walker], height: int) -> None:
        area = pygame.Rect(self._area.x, self.y, self._area.width, height)
        self.targets += map_panel.draw(self._surface, area, places, walkers, self._style)
        self.y += height + self._style.px(4)

    def switch(self, names: Sequence[str], chosen: str) -> list[Target]:
        px, x, targets = self._style.px, self._area.x, list[Target]()
        for name in names:
            font = self._style.font("sans_bold" if name == chosen else "sans", 13)
            end = font.draw(self._surface, name, colour("text" if name == chosen else "quiet"), x, self.y)
            targets.append((pygame.Rect(x, self.y, end - x, px(18)).inflate(px(14), px(4)), name))
            x = end + px(16)
        self._right("ring: trouble   dots: people", 12, "faded", px(1))
        self.y += px(20)
        return targets

    def matters(self, matters: Sequence[Matter], *, in_full: bool) -> None:
        lines = 12 if in_full else 3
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
            self._ways(matter.ways if in_full else ())
            self.y += px(12)
        if not matters:
            self.note("Nothing yet.")

    def _ways(self, ways: Sequence[tuple[str, str]]) -> None:
        for line, terms in ways:
            self.y += self._style.px(4)
            top = self.y
            self._wrapped(f"›  {line} ({terms})" if terms else f"›  {line}", 14, "info")
            self.targets.append((pygame.Rect(self._area.x, top, self._area.width, self.y - top), line))
