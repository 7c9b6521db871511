"""The shipped command in a real X window, driven by real key and mouse events."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, closing

import pytest

from endless_gm.game import library
from endless_gm.storage.save import Save

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")),
    reason="needs Xvfb and xdotool: apt install xvfb xdotool",
)


def until(holds, doing=lambda: None):
    due = time.monotonic() + 45
    while not (found := holds()):
        assert time.monotonic() < due
        doing()
        time.sleep(0.1)
    return found


def covers():
    return [one.cover for one in map(library.describe, library.by_recency()) if one.cover.hero]


def test_from_launch_through_a_fight_and_quitting_to_continue():
    with ExitStack() as stack:

        def spawn(*command, **options):
            process = stack.enter_context(subprocess.Popen(command, **options))
            stack.callback(process.terminate)
            return process

        server = spawn(
            "Xvfb",
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-screen",
            "0",
            "1066x666x24",
            stdout=subprocess.PIPE,
        )
        environment = os.environ | {"DISPLAY": f":{int(server.stdout.readline())}", "SDL_VIDEODRIVER": "x11"}

        def xdo(*arguments):
            return subprocess.run(
                ["xdotool", *arguments], env=environment, capture_output=True, text=True
            ).stdout

        def launch():
            code = "from endless_gm.cli.main import main; main()"
            game = spawn(sys.executable, "-c", code, "--model", "none", env=environment)
            until(lambda: xdo("search", "--onlyvisible", "--pid", str(game.pid)))
            xdo("mousemove", "70", "50")  # with no window manager, the keys go to what is under the pointer
            return game

        def play(line):
            before = sum(one.turn + 1 for one in covers())
            xdo("key", "ctrl+a", "type", "--delay", "2", line)
            xdo("key", "Return")
            until(lambda: sum(one.turn + 1 for one in covers()) > before)

        game = launch()
        # Enter takes New game, and then Begin; the interview is skipped once it has opened.
        until(
            covers,
            lambda: xdo(
                "key", "Return", "sleep", "0.4", "key", "ctrl+a", "type", "--delay", "2", "skip it all"
            ),
        )
        for line in ("/set hp 99", "/spawn wolf", "wait"):
            play(line)
        turn = covers()[0].turn
        until(
            lambda: covers()[0].turn > turn,
            lambda: xdo("mousemove", "453", "123", "click", "1"),
        )
        xdo("sleep", "0.5", "key", "F10", "Down", "Down", "Down", "Down", "Right", "Return")
        assert game.wait(60) == 0
        launch()
        until(
            lambda: list(library.by_recency()[0].parent.glob(".*.lock")),
            lambda: xdo("key", "Return", "sleep", "1"),
        )
        play("defend")
        with closing(Save(library.by_recency()[0], reading=True)) as save:
            typed = [one.input for one in save.transcript()]
        assert len(covers()) == 1
        assert "Attack the grey wolf" in typed
        assert typed[-1] == "defend"
