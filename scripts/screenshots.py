"""Makes the pictures of every screen, to look at. Run it with the game's own Python, and give it a folder."""

import os
import sys
import tempfile
from pathlib import Path

import pygame

from endless_gm import paths
from endless_gm.content.reading import read_as
from endless_gm.game import library
from endless_gm.game.options import Options
from endless_gm.schema.base import Definition
from endless_gm.ui.launch import screenshot

_KEPT_WIDTH = 960


class Shot(Definition):
    lines: tuple[str, ...] = ()
    module: str = "fantasy"
    size: tuple[int, int] = (1440, 900)
    interview: bool = False
    kept: bool = False  # a small copy goes in docs/pictures


def main() -> None:
    folder, wanted = Path(sys.argv[1]), sys.argv[2:]
    shots = read_as(dict[str, Shot], Path(__file__).with_suffix(".yaml"))
    with tempfile.TemporaryDirectory() as home:
        os.environ["ENDLESS_GM_HOME"] = home
        for name in wanted or shots:
            shot, out = shots[name], folder / f"{name}.png"
            options = Options(shot.module, 3, library.new_path(), "none", quick=not shot.interview)
            screenshot(options, shot.lines, shot.size, out)
            if shot.kept:
                small = pygame.transform.smoothscale_by(pygame.image.load(out), _KEPT_WIDTH / shot.size[0])
                pygame.image.save(small, paths.DATA.parent / "docs" / "pictures" / f"{name}.jpg")


if __name__ == "__main__":
    main()
