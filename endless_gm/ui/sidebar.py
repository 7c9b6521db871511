"""The sidebar: the hero, the people here, and the tabs."""

import pygame

from endless_gm.game.handles import Handle
from endless_gm.schema.view import View
from endless_gm.ui.column import Column
from endless_gm.ui.style import Style, Target, colour

TABS = ("Pack", "Hero", "Journal", "People", "News", "Map")
_NEARBY, _LAND = _MAPS = ("Nearby", "Land")


class Sidebar:
    def __init__(self) -> None:
        self.tab = "Map"
        self.tab_targets: list[Target] = []
        self.handles: list[tuple[pygame.Rect, Handle]] = []
        self._scroll = 0
        self._map = _NEARBY

    def choose(self, name: str) -> None:
        """A tab, or one of the maps."""
        if name in _MAPS:
            self._map = name
        else:
            self.tab, self._scroll = name, 0

    def step(self, step: int) -> None:
        """To the next tab, by way of both maps."""
        if self.tab == "Map" and self._map == (_NEARBY if step > 0 else _LAND):
            self._map = _LAND if step > 0 else _NEARBY
        else:
            self.choose(TABS[(TABS.index(self.tab) + step) % len(TABS)])
            self._map = _NEARBY if step > 0 else _LAND

    def scroll(self, pixels: int) -> None:
        self._scroll = max(0, self._scroll - pixels)

    def draw(
        self, surface: pygame.Surface, area: pygame.Rect, view: View, style: Style, *, hero_only: bool
    ) -> list[Target]:
        surface.fill(colour("panel"), area)
        surface.fill(colour("line"), (area.x, area.y, 1, area.height))
        column = Column(surface, area.inflate(-style.px(48), 0), style, style.px(22) - self._scroll)
        self.handles = [] if hero_only else column.handles
        column.hero(view)
        if hero_only:
            column.sheet(view)
            column.heading("Kit")
            column.pack(view)
            return column.targets
        if view.board:
            column.heading("Abilities")
            column.talents(view.sheet.abilities, "Use", in_full=False)
        if not view.board or len(view.scene.people) >= len(view.board):
            column.heading("Here")
        fighting = {piece.person.id for piece in view.board}
        for person in view.scene.people:
            if person.id not in fighting:
                column.person(person)
        if not view.scene.people:
            column.note("Nobody else.")
        self.tab_targets = column.tabs(TABS, self.tab)
        open_matters = [one for one in view.matters if one.status == "open"]
        if self.tab == "Pack":
            column.pack(view)
        elif self.tab == "Hero":
            column.sheet(view)
        elif self.tab == "People":
            column.notes((*view.learned.standing, *view.learned.people), "You have not met anyone yet.")
        elif self.tab == "News":
            column.notes((*view.learned.town, *view.learned.news), "Nothing has reached you yet.")
            column.heading("Rumours")
            column.notes(view.learned.rumours, "Ask people for the news.")
        elif self.tab == "Journal":
            column.matters(sorted(view.matters, key=lambda one: one.status == "open")[::-1], in_full=True)
        else:
            room = area.bottom - column.y - self._scroll - style.px(160)
            self._draw_map(column, view, max(style.px(200), min(style.px(270), room)))
        if self.tab in ("Pack", "Map") and open_matters:
            column.heading("Open matters")
            column.matters(open_matters[::-1], in_full=False)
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

    def _draw_map(self, column: Column, view: View, height: int) -> None:
        nearby = [one for one in view.map if one.at]
        land = bool(view.land) and (self._map == _LAND or not nearby)
        column.map(view.land if land else nearby, view.walkers, height)
        if view.land and nearby:
            self.tab_targets += column.switch(_MAPS, self._map)
