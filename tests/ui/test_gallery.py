import hashlib
import io
import threading
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pygame
import pytest
from windowed import choose

from endless_gm.content import installing
from endless_gm.content.modules import load_module
from endless_gm.schema.settings import Comfort
from endless_gm.ui.gallery import Gallery, Setting
from endless_gm.ui.sound import Sound, ambiences
from endless_gm.ui.style import themes

MAGENTA, SIZE = (255, 0, 255), (136, 40)
GENRES = ("fantasy", "cyberpunk", "post_apocalypse", "space_horror")


def png():
    picture, file = pygame.Surface((8, 8)), io.BytesIO()
    picture.fill(MAGENTA)
    pygame.image.save(picture, file, "png")
    return file.getvalue()


def is_own(gallery):
    return gallery.scene(Setting("stair"), SIZE).get_at((60, 20))[:3] == MAGENTA


@pytest.fixture
def rock(tmp_path):
    return installing.start(tmp_path / "rock")


@pytest.mark.parametrize(
    "genre",
    ["cyberpunk", *(pytest.param(one, marks=pytest.mark.long) for one in GENRES if one != "cyberpunk")],
)
def test_every_place_looks_like_no_other_and_every_kind_of_item_has_an_icon(table, genre):
    module = table(module=genre).game.module
    gallery = Gallery(module.art)
    pictures = {
        pygame.image.tobytes(gallery.scene(Setting(key, one.painting, tags=one.tags), SIZE), "RGB")
        for key, one in module.places.items()
    }
    assert (len(pictures), gallery.problems) == (len(module.places), [])
    assert {one.category for one in module.items.values()} <= set(gallery.art.icons.categories)


def test_a_modules_own_picture_wins_and_a_broken_one_gives_way(rock):
    (rock / "scenes").mkdir()
    (rock / "scenes" / "Stair.png").write_bytes(png())
    assert is_own(Gallery(load_module(str(rock)).art))
    (rock / "scenes" / "Stair.png").write_bytes(b"not a picture")
    gallery = Gallery(load_module(str(rock)).art)
    assert not is_own(gallery)
    assert "stair is broken" in gallery.problems[0]


@pytest.mark.parametrize("sound", [True, False])
def test_an_art_pack_is_fetched_only_with_consent_and_used_only_if_its_hash_holds(
    open_window, rock, tmp_path, sound
):
    (tmp_path / "site" / "scenes").mkdir(parents=True)
    (tmp_path / "site" / "scenes" / "stair.png").write_bytes(png())
    asked = []

    class Site(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            asked.append(self.path)

    with ExitStack() as stack:
        server = stack.enter_context(
            ThreadingHTTPServer(("127.0.0.1", 0), partial(Site, directory=tmp_path / "site"))
        )
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        stack.callback(server.shutdown)
        digest = hashlib.sha256(png() * sound).hexdigest()
        files = f"{{scenes/stair.png: {{sha256: '{digest}', bytes: {len(png())}}}}}"
        (rock / "art.yaml").write_text(
            f"art: {{pack: {{url: 'http://127.0.0.1:{server.server_port}', files: {files}}}}}"
        )
        window = open_window(module=str(rock))
        assert (asked, is_own(window.screen.gallery)) == ([], False)
        choose(window, "Fetch them")
        while not window.screen.gallery.files.arrivals:
            window.frame()
    assert (asked, is_own(window.screen.gallery)) == (["/scenes/stair.png"], sound)


def test_ambience_follows_the_place_and_the_weather_and_can_be_turned_off(table):
    game, gallery, sound = table(), Gallery(), Sound()
    inside = game.game.view().scene
    game.play("/goto falls")
    outside = replace(game.game.view().scene, weather="rain")
    assert set(ambiences(gallery, outside)) - set(ambiences(gallery, replace(outside, weather="clear")))
    sound.surround(gallery, inside, Comfort())
    before = set(sound.playing)
    sound.surround(gallery, outside, Comfort())
    assert before and before.isdisjoint(sound.playing)
    sound.surround(gallery, outside, Comfort(ambience=0))
    assert not sound.playing
    pygame.mixer.quit()


@pytest.mark.parametrize(("theme", "least"), [("dark", 4.5), ("light", 4.5), ("contrast", 7)])
def test_every_ink_can_be_read_on_the_page(theme, least):
    def luminance(name):
        return sum(
            share * (part / 255) ** 2.2
            for share, part in zip(
                (0.2126, 0.7152, 0.0722), pygame.Color(themes()[theme][name]), strict=False
            )
        )

    for ink in ("text", "quiet", "accent", "good", "bad", "info"):
        low, high = sorted((luminance(ink), luminance("panel")))
        assert (high + 0.05) / (low + 0.05) >= least, ink
