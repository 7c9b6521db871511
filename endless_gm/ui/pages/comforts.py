"""Settings, help, and the question of whether an art pack may be fetched."""

from functools import partial

from endless_gm.schema.art import Pack
from endless_gm.ui.pages.page import Build, Button, Host, Page, Row, heading
from endless_gm.ui.teaching import lessons

_VOLUMES = {"Off": 0, "25%": 25, "50%": 50, "75%": 75, "100%": 100}
_SWITCH = {"On": True, "Off": False}
_CHOICES: dict[str, tuple[str, dict[str, object]]] = {
    "text_percent": ("Text size", {f"{one}%": one for one in (80, 100, 120, 150, 200)}),
    "theme": ("Theme", {"Dark": "dark", "Light": "light", "High contrast": "contrast"}),
    "motion": ("Motion", {"On": True, "Reduced": False}),
    "full_screen": ("Full screen", {**_SWITCH}),
    "ambience": ("Ambience", {**_VOLUMES}),
    "cues": ("Sound cues", {**_VOLUMES}),
    "hints": ("Hints", {**_SWITCH}),
}


def settings(host: Host) -> Page:
    rows = [
        Row(
            title,
            buttons=[
                Button(label, partial(host.adjust, **{name: value}), getattr(host.comfort, name) == value)
                for label, value in choices.items()
            ],
        )
        for name, (title, choices) in _CHOICES.items()
    ]
    if host.comfort.packs:
        rows.append(Row("Art packs", buttons=[Button("Ask me again", partial(host.adjust, packs={}))]))
    return Page("Settings", [rows], foot=[Button("Back", host.back)], width=700)


def guide(host: Host) -> Page:
    playing = [Row(title, text) for title, text in lessons().playing.items()]
    keys = [Row(text, side=key) for key, text in lessons().keys.items()]
    columns = [[heading("Playing"), *playing], [heading("Keys"), *keys]]
    return Page("Help", columns, foot=[Button("Back", host.back)], width=1140, yields=bool(host.latest))


def consent(pack: Pack) -> Build:
    megabytes = sum(one.bytes for one in pack.files.values()) / 1e6
    lead = (
        f"This module has pictures and sounds at {pack.url}, {megabytes:.1f} MB in all. Fetching them as they are "
        "needed tells that server your address. Without them, the game paints its own."
    )

    def build(host: Host) -> Page:
        def answer(agreed: bool) -> None:
            host.adjust(packs=host.comfort.packs | {pack.url: agreed})
            host.back()

        foot = [
            Button("No", partial(answer, False)),
            Button("Fetch them", partial(answer, True), tone="accent"),
        ]
        return Page("Fetch the art pack?", lead=lead, foot=foot, width=640, yields=True)

    return build
