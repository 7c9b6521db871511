"""The title screen, and starting a new story."""

import secrets
from dataclasses import replace
from functools import partial
from pathlib import Path

from endless_gm.errors import GameError
from endless_gm.game import founding, genres, library
from endless_gm.game.chores import Chore
from endless_gm.game.genres import Genre
from endless_gm.game.options import Options
from endless_gm.ui.gallery import Gallery, Setting
from endless_gm.ui.input_line import InputLine
from endless_gm.ui.pages import comforts, narrators, saves
from endless_gm.ui.pages.page import Build, Button, Host, Page, Row, heading

_FIRST_SIGHT = Setting("title", "bridge", 19 * 60)


def title() -> Build:
    latest = next(map(library.describe, library.by_recency()), None)
    backdrop = saves.picture(latest) if latest else partial(Gallery().scene, _FIRST_SIGHT)

    def build(host: Host) -> Page:
        rows = [
            Row(
                buttons=[
                    Button("New game", lambda: host.show(NewGame()), tone="text" if latest else "accent")
                ]
            ),
            Row(
                buttons=[
                    Button("Saves", lambda: host.show(saves.Shelf())),
                    Button("Models", lambda: host.show(narrators.models)),
                    Button("Settings", lambda: host.show(comforts.settings)),
                    Button("Help", lambda: host.show(comforts.guide)),
                    Button("Quit", host.quit),
                ]
            ),
        ]
        lead = "Type anything. The world notices, remembers, and goes on without you."
        if latest:
            rows.insert(
                0, Row(buttons=[Button("Continue", partial(saves.resume, host, latest), tone="accent")])
            )
            lead = saves.about(latest)
        return Page("Endless GM", [rows], lead, width=800, backdrop=backdrop)

    return build


class NewGame:
    def __init__(self, chosen: str = "fantasy") -> None:
        self._genres = Chore(lambda _: genres.playable())
        self._galleries: dict[str, Gallery] = {}
        self._chosen, self._quick = chosen, False
        self._seed, self._premise = InputLine(), InputLine()

    def _genre(self, genre: Genre) -> Row:
        if genre.problem:
            return Row(
                genre.id, f"This module has mistakes. See them with: endless-gm modules check {genre.id}"
            )
        if genre.id not in self._galleries:
            self._galleries[genre.id] = Gallery(genre.art)
        paint = partial(
            self._galleries[genre.id].scene,
            Setting(genre.place, genre.painting, genre.minute, tags=genre.tags),
        )
        choose = Button(
            genre.genre or "Choose", partial(setattr, self, "_chosen", genre.id), genre.id == self._chosen
        )
        return Row(genre.title, genre.blurb, [choose], picture=paint, shape=(200, 124))

    def __call__(self, host: Host) -> Page:
        if not self._genres.is_done:
            return Page("New game", lead="Finding the worlds…", width=500, waiting=True)
        heroes = [
            Button(label, partial(setattr, self, "_quick", quick), quick == self._quick)
            for label, quick in (("Make my own", False), ("Ready-made", True))
        ]
        choices = [
            heading("Your hero"),
            Row(buttons=heroes),
            heading("Narrator"),
            Row(narrators.in_use(host), buttons=[Button("Change", lambda: host.show(narrators.models))]),
            heading("A world of your own"),
            Row(
                note="Give a sentence or two, and a new town and story are built in that genre, to keep and to edit."
            ),
            Row(note="Leave empty for the written story", field=self._premise),
            heading("Seed"),
            Row(note="Leave empty for a surprise", field=self._seed),
        ]
        foot = [Button("Begin", partial(self._begin, host), tone="accent"), Button("Back", host.back)]
        return Page(
            "New game",
            [[*map(self._genre, self._genres.result or ())], choices],
            foot=foot,
            width=1240,
            foot_first=True,
        )

    def _begin(self, host: Host) -> None:
        typed = self._seed.text.strip()
        if typed and not (typed.isascii() and typed.isdecimal() and len(typed) < 19):
            raise GameError("A seed is a whole number of up to 18 digits, such as 1234. Or leave it empty.")
        options = replace(
            host.options,
            module=self._chosen,
            seed=int(typed) if typed else None,
            quick=self._quick,
            save=library.new_path(),
        )
        if self._premise.text.strip():
            host.show(_building(options, self._premise.text))
        else:
            host.open(options)


def _building(options: Options, premise: str) -> Build:
    seed = secrets.randbelow(10**9) if options.seed is None else options.seed
    chore: Chore[Path] = Chore(
        partial(founding.found, options.module or "", premise, seed, options.narrator, None)
    )

    def build(host: Host) -> Page:
        if not chore.result:
            return Page(
                "Building your world",
                lead=chore.problem or f"{chore.stage}…",
                foot=[Button("Back", host.back)],
                width=600,
                waiting=True,
            )
        begin = Button("Begin", partial(host.open, replace(options, module=str(chore.result))), tone="accent")
        lead = f"{chore.stage}\nIt is an ordinary module, kept in {chore.result}."
        return Page("Your world is ready", lead=lead, foot=[begin, Button("Back", host.back)], width=700)

    return build
