from contextlib import ExitStack, closing

import pytest

from endless_gm import Game
from endless_gm.game.options import Options
from endless_gm.ui import window as window_module
from endless_gm.ui.launch import settle


@pytest.fixture
def open_window(monkeypatch):
    monkeypatch.setattr(window_module, "_FRAME_SECONDS", 0.002)
    with ExitStack() as stack:

        def make(outfitter=None, *, title=False, size=(1440, 900), **options):
            window = stack.enter_context(closing(window_module.Window(Options(), size, outfitter)))
            window.leave() if title else window.begin(lambda: Game(seed=1, **options))
            settle(window)
            return window

        yield make
