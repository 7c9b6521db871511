"""One module's pictures, ready to draw. Its own files win over recipes, and a broken one gives way to the next."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from endless_gm.game.artwork import Artwork
from endless_gm.schema.art import Art
from endless_gm.schema.art import Scene as Recipe
from endless_gm.schema.view import Person, Scene, Thing
from endless_gm.ui.art import extras
from endless_gm.ui.art.extras import Extra
from endless_gm.ui.art.icons import paint_icon
from endless_gm.ui.art.painting import paint_scene
from endless_gm.ui.art.portraits import disc, paint_portrait
from endless_gm.ui.art.recipes import BROKEN, recipes, scene_name
from endless_gm.words import tokens

Size = tuple[int, int]
_LIGHT_MINUTES = 30  # how often the light is painted afresh
_LARGEST = 1600  # pixels across: anything wider is painted at this width and enlarged


@dataclass(frozen=True)
class Setting:
    """All that a place's painting depends on."""

    place: str
    painting: str = ""
    minute: int = 720
    weather: str = "clear"
    tags: tuple[str, ...] = ()
    season: str = ""
    fortune: str = ""
    mood: str = ""

    @classmethod
    def of(cls, scene: Scene) -> "Setting":
        minute = scene.minute % 1440 // _LIGHT_MINUTES * _LIGHT_MINUTES
        return cls(
            scene.id,
            scene.painting,
            minute,
            scene.weather,
            scene.tags,
            scene.season,
            scene.fortune,
            scene.mood,
        )


def _covering(path: Path, size: Size) -> Surface:
    loaded = pygame.image.load(path)
    picture = Surface(loaded.size, depth=32)
    picture.blit(loaded)
    part = pygame.Rect((0, 0), size).fit(picture.get_rect())
    return pygame.transform.smoothscale(picture.subsurface(part.move_to(y=part.y // 3)), size)


class Gallery:
    def __init__(self, own: Art | None = None) -> None:
        self.art = recipes(own)
        self.files = Artwork(self.art)
        self.problems: list[str] = []  # for the player, once each
        self._told: set[str] = set()
        self._painted = lru_cache(maxsize=10)(self._paint)
        self._peopled = lru_cache(maxsize=10)(self._people)
        self._faces = lru_cache(maxsize=128)(self._face)
        self._icons = lru_cache(maxsize=128)(self._icon)

    def _first(self, what: str, *ways: Callable[[], Surface] | None) -> Surface:
        """The last way is the shipped recipe's."""
        *fallible, last = filter(None, ways)
        for way in fallible:
            try:
                return way()
            except BROKEN as error:
                if what not in self._told:
                    self._told.add(what)
                    self.problems.append(
                        f"The module's picture for {what} is broken ({error}), so another stands in. Try: "
                        "endless-gm modules check"
                    )
        return last()

    def recipe(self, setting: Setting) -> Recipe:
        book = self.art.paintings
        return book.scenes[scene_name(book, setting.painting, setting.tags)]

    def scene(self, setting: Setting, size: Size, people: tuple[Person, ...] = ()) -> Surface:
        name = scene_name(self.art.paintings, setting.painting, setting.tags)
        file = self.files.find(f"scenes/{setting.place}", f"scenes/{setting.painting}", f"scenes/{name}")
        cast = tuple(
            Extra(_seed(one), self._traits(one), one.doing, one.hostile, not one.hp) for one in people
        )
        return self._peopled(setting, size, file, () if file else cast)

    def _paint(self, setting: Setting, size: Size, file: Path | None) -> Surface:
        def painted(art: Art) -> Surface:
            name = scene_name(art.paintings, setting.painting, setting.tags)
            small = (_LARGEST, size[1] * _LARGEST // size[0]) if size[0] > _LARGEST else size
            picture = paint_scene(
                art.paintings,
                name,
                setting.place,
                setting.minute,
                setting.weather,
                small,
                setting.season,
                setting.fortune,
            )
            return picture if small == size else pygame.transform.smoothscale(picture, size)

        return self._first(
            setting.place,
            (lambda: _covering(file, size)) if file else None,
            lambda: painted(self.art),
            lambda: painted(recipes()),
        )

    def _people(self, setting: Setting, size: Size, file: Path | None, cast: tuple[Extra, ...]) -> Surface:
        picture = self._painted(setting, size, file).copy()

        def peopled() -> Surface:
            extras.stand(picture, self.art, self.recipe(setting), cast)
            return picture

        self._first("people", peopled, lambda: picture)
        if tint := self.art.paintings.moods.get(setting.mood):
            picture.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
            picture.blit(picture.copy(), special_flags=pygame.BLEND_RGB_ADD)
        return picture

    def _traits(self, person: Person) -> tuple[tuple[str, str], ...]:
        trades = self.art.portraits.trades
        dress = next((trades[word] for word in tokens(person.role) if word in trades), {})
        return tuple((dress | dict(person.portrait)).items())

    def face(self, person: Person, size: int, *, faded: bool = False) -> Surface:
        traits = (*self._traits(person), ("mood", person.mood))
        return self._faces(
            traits, _seed(person), size, faded, self.files.find(f"portraits/{person.definition}")
        )

    def _face(
        self, traits: tuple[tuple[str, str], ...], seed: str, size: int, faded: bool, file: Path | None
    ) -> Surface:
        picture = self._first(
            seed.partition("/")[2],
            (lambda: disc(_covering(file, (size, size)))) if file else None,
            lambda: paint_portrait(self.art.portraits, dict(traits), seed, size),
            lambda: paint_portrait(recipes().portraits, dict(traits), seed, size),
        )
        if faded:
            picture = pygame.transform.grayscale(picture)
            picture.set_alpha(120)
        return picture

    def icon(self, thing: Thing, size: int) -> Surface:
        return self._icons(thing.category, thing.glow, size)

    def _icon(self, category: str, glow: str | None, size: int) -> Surface:
        return self._first(
            category,
            lambda: paint_icon(self.art.icons, category, glow, size),
            lambda: paint_icon(recipes().icons, category, glow, size),
        )


def _seed(person: Person) -> str:
    return f"{person.id}/{person.noun.name}"
