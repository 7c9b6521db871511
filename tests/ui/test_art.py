from itertools import combinations

import numpy as np
import pygame
import pytest

from endless_gm.ui.art.painting import paint_scene
from endless_gm.ui.art.portraits import paint_portrait
from endless_gm.ui.art.recipes import recipes

NOON = 720
SMALL = (340, 100)
SITTER = {"skin": "tan", "hair": "black", "style": "short", "cloth": "red"}


def scene(recipe: str, seed: str = "a", minute: int = NOON, weather: str = "clear") -> np.ndarray:
    return pygame.surfarray.array3d(
        paint_scene(recipes().paintings, recipe, seed, minute, weather, SMALL)
    ).astype(int)


def face(traits: dict[str, str], seed: str = "a") -> bytes:
    return pygame.image.tobytes(paint_portrait(recipes().portraits, traits, seed, 48), "RGBA")


def test_a_place_is_the_same_on_return_and_on_another_day() -> None:
    first = scene("bridge", weather="rain")
    assert np.array_equal(first, scene("bridge", minute=NOON + 3 * 1440, weather="rain"))
    assert not np.array_equal(first, scene("bridge", seed="b", weather="rain"))


def test_every_recipe_differs_from_every_other() -> None:
    pictures = {recipe: scene(recipe) for recipe in recipes().paintings.scenes}
    for one, other in combinations(pictures, 2):
        assert abs(pictures[one] - pictures[other]).mean() > 5, (one, other)


@pytest.mark.parametrize(
    "recipe", [name for name, it in recipes().paintings.scenes.items() if it.gloom is None]
)
def test_night_is_darker_than_noon_outdoors(recipe: str) -> None:
    assert scene(recipe, minute=0).mean() < scene(recipe).mean() * 0.65


def test_each_weather_shows() -> None:
    assert (
        len({scene("wilds", weather=name).tobytes() for name in ("clear", "overcast", "rain", "mist")}) == 4
    )


def test_an_unknown_recipe_and_weather_fall_back() -> None:
    assert np.array_equal(scene("moon_base", weather="frogs"), scene("wilds"))


@pytest.mark.parametrize("size", [(680, 170), (1101, 321), (500, 501), (1500, 120)])
def test_a_painting_has_the_size_asked_for(size: tuple[int, int]) -> None:
    assert paint_scene(recipes().paintings, "bridge", "a", 1130, "rain", size).size == size


def test_a_portrait_is_round_with_a_soft_edge() -> None:
    alpha = pygame.surfarray.array_alpha(paint_portrait(recipes().portraits, SITTER, "a", 68))
    assert alpha.shape == (68, 68)
    assert not alpha[::67, ::67].any()
    assert alpha[34, 34] == 255
    assert ((alpha > 0) & (alpha < 255)).any()


def test_unknown_and_missing_traits_fall_back() -> None:
    assert face({"skin": "green", "wings": "two"}) == face({}) != face({}, seed="b")
    assert face(SITTER) == face({**SITTER, "beard": "none", "hat": "none", "age": "adult"})


@pytest.mark.parametrize("trait", recipes().portraits.traits)
def test_every_option_of_a_trait_shows(trait: str) -> None:
    options = recipes().portraits.traits[trait].options
    assert len({face({**SITTER, trait: option}) for option in options}) == len(options)
