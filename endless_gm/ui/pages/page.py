"""What a page is made of, and what it may ask of the window. A page is built afresh for every frame."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from pygame import Surface

from endless_gm.game.game import Game
from endless_gm.game.options import Options
from endless_gm.schema.settings import Comfort
from endless_gm.ui.input_line import InputLine
from endless_gm.ui.screen import Screen
from endless_gm.ui.session import Finished

Paint = Callable[[tuple[int, int]], Surface]


@dataclass(frozen=True)
class Button:
    label: str
    act: Callable[[], object]
    chosen: bool = False
    tone: str = "text"


@dataclass(frozen=True)
class Row:
    title: str = ""
    note: str = ""
    buttons: Sequence[Button] = ()
    side: str = ""  # after the title: a price, a date
    picture: Paint | None = None
    shape: tuple[int, int] = (36, 36)  # of the picture
    field: InputLine | None = None  # the note is then its hint
    gauge: tuple[int, int] | None = None
    heading: bool = False


@dataclass(frozen=True)
class Page:
    title: str
    columns: Sequence[Sequence[Row]] = ()
    lead: str = ""
    foot: Sequence[Button] = ()  # Enter in a field presses the first
    width: int = 1040
    backdrop: Paint | None = None  # makes it fill the window
    foot_first: bool = False  # the focus begins at the foot
    waiting: bool = False  # on work in the background, so it is drawn again every so often
    yields: bool = False  # typing closes it, and goes to the story


Build = Callable[["Host"], Page]


class Host(Protocol):
    screen: Screen
    options: Options
    comfort: Comfort
    latest: Finished | None

    def show(self, build: Build) -> None: ...

    def back(self) -> None: ...

    def act(self, line: str) -> None:
        """Closes the pages, and plays it."""

    def submit(self, line: str) -> None: ...

    def order(self, work: Callable[[Game], object]) -> None:
        """Runs on the game's thread, if a story is open."""

    def open(self, options: Options) -> None: ...

    def leave(self) -> None:
        """Closes the story, for the title screen."""

    def adjust(self, **changes: object) -> None:
        """Of the comfort settings."""

    def cancel(self) -> bool: ...

    def quit(self) -> None: ...


def heading(text: str) -> Row:
    return Row(text, heading=True)


def message(title: str, text: str, *buttons: Button) -> Build:
    return lambda host: Page(title, lead=text, foot=[*buttons, Button("Close", host.back)], width=600)


def confirm(title: str, text: str, label: str, act: Callable[[], object]) -> Build:
    """The safe choice has the focus."""

    def build(host: Host) -> Page:
        def agree() -> None:
            host.back()
            act()

        return Page(
            title, lead=text, foot=[Button("Cancel", host.back), Button(label, agree, tone="bad")], width=560
        )

    return build


def asking(title: str, hint: str, text: str, act: Callable[[str], object]) -> Build:
    line = InputLine()
    line.set(text)

    def build(host: Host) -> Page:
        def answer() -> None:
            act(line.text)
            host.back()

        foot = [Button(title, answer, tone="accent"), Button("Cancel", host.back)]
        return Page(title, [[Row(note=hint, field=line)]], foot=foot, width=560)

    return build
