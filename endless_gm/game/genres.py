"""The modules that a story can begin in, as a list shows them."""

from dataclasses import dataclass, field

from endless_gm.content.modules import installed, load_module
from endless_gm.errors import GameError
from endless_gm.schema.art import Art


@dataclass(frozen=True)
class Genre:
    id: str
    title: str = ""
    genre: str = ""
    blurb: str = ""
    place: str = ""  # where it starts
    painting: str = ""
    tags: tuple[str, ...] = ()
    minute: int = 0
    art: Art = field(default_factory=Art)
    problem: str = ""


def _described(name: str) -> Genre:
    try:
        one = load_module(name)
    except GameError as error:
        return Genre(name, problem=str(error))
    start = one.places[one.start.place]
    return Genre(
        name,
        one.title,
        one.genre,
        one.blurb or one.setting,
        one.start.place,
        start.painting,
        start.tags,
        one.start.minute % 1440,
        one.art,
    )


def playable() -> list[Genre]:
    """The default first."""
    return [
        _described(name) for name in sorted(installed(), key=lambda name: name != "fantasy") if name != "core"
    ]
