"""Pages about the story in play: its menu, rewinding it, and its end."""

from functools import partial

from endless_gm.ui.exchange import Exchange
from endless_gm.ui.pages import comforts, front, hero, narrators, saves
from endless_gm.ui.pages.page import Build, Button, Host, Page, Row, confirm, heading

_AT_A_TIME = 30


def rewinding(host: Host, exchange: Exchange) -> Build:
    lost = (host.latest.turn.turn if host.latest else 0) - (exchange.turn or 0)
    warning = f"That takes back {lost} turn{'s' * (lost != 1)}. To keep both stories, first copy this save in Saves."
    return confirm(
        f"Rewind to turn {exchange.turn}?", warning, "Rewind", partial(host.act, f"/rewind {exchange.turn}")
    )


class History:
    def __init__(self) -> None:
        self._first = 0

    def __call__(self, host: Host) -> Page:
        turns = [one for one in reversed(host.screen.transcript.exchanges) if one.turn is not None][1:]
        rows = [
            Row(
                one.typed or "The opening",
                " ".join(one.prose.split())[:150] + "…" * (len(one.prose) > 150),
                [Button(f"Rewind to {one.turn}", partial(host.show, rewinding(host, one)))],
            )
            for one in turns[self._first :][:_AT_A_TIME]
        ]
        steps = {"Later": self._first - _AT_A_TIME, "Earlier": self._first + _AT_A_TIME}
        foot = [
            Button(label, partial(setattr, self, "_first", to))
            for label, to in steps.items()
            if 0 <= to < len(turns)
        ]
        return Page(
            "Past turns",
            [rows],
            "" if rows else "The story has only just begun.",
            [*foot, Button("Back", host.back)],
            860,
            yields=True,
        )


def menu(host: Host) -> Page:
    def opens(pages: dict[str, Build]) -> list[Button]:
        return [Button(label, partial(host.show, build)) for label, build in pages.items()]

    own: dict[str, Build] = {
        "Character": hero.sheet,
        "Pack": hero.pack,
        "Trade": hero.Trade(),
        "Here": hero.here,
        "Past turns": History(),
    }
    game: dict[str, Build] = {
        "Saves": saves.Shelf(),
        "Models": narrators.models,
        "Settings": comforts.settings,
        "Help": comforts.guide,
    }
    rows = [
        Row(buttons=[Button("Resume", host.back, tone="accent")]),
        heading("This story"),
        Row(buttons=opens(own)),
        heading("Export it"),
        Row(
            buttons=[
                Button(label, partial(host.act, f"/export {kind}")) for label, kind in saves.FORMATS.items()
            ]
        ),
        heading("The game"),
        Row(buttons=[Button("New game", lambda: host.show(front.NewGame())), *opens(game)]),
        Row(buttons=[Button("Title screen", host.leave), Button("Quit", host.quit)]),
    ]
    return Page("Endless GM", [rows], "Every turn is saved already.", width=600, yields=True)


def death(host: Host) -> Page:
    assert host.latest
    view, lines = host.latest.view, host.latest.turn.suggestions
    hero_, settled = view.sheet.person, [one.title for one in view.matters if one.status == "done"]
    life = f"{view.scene.name}, on day {view.scene.day}, at level {view.sheet.progress.level}. "
    life += f"Settled: {', '.join(settled)}." if settled else "Much was left undone."
    face = host.screen.style.gallery.face
    rows = [Row(hero_.noun.name, life, picture=lambda size: face(hero_, size[0], faded=True), shape=(72, 72))]
    heirs = [
        Button(f"Go on as {line.split()[-1].replace('_', ' ').title()}", partial(host.act, line))
        for line in lines
        if line.startswith("/hero ")
    ]
    foot = [
        Button("Undo it", partial(host.act, "/undo"), tone="accent"),
        *heirs,
        Button("Past turns", lambda: host.show(History())),
        Button("New game", lambda: host.show(front.NewGame())),
    ]
    return Page("You have died", [rows], host.latest.turn.narration[-600:], foot, 760, yields=True)
