import json
import os
import subprocess
import sys

import pytest

# Python loads this in the game and in the model's child process alike.
WATCH = """
import os, sys
log = os.open(os.environ["WATCH_LOG"], os.O_WRONLY | os.O_APPEND | os.O_CREAT)
os.write(log, b"watching\\n")

def note(event, arguments):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        os.write(log, f"{event}\\n".encode())

sys.addaudithook(note)
"""


@pytest.mark.weights
def test_with_a_model_on_disk_a_whole_game_makes_no_connection(tmp_path, weights):
    (tmp_path / "sitecustomize.py").write_text(WATCH)
    environment = os.environ | {"PYTHONPATH": str(tmp_path), "WATCH_LOG": str(log := tmp_path / "log")}

    def run(code, *arguments, typed=""):
        done = subprocess.run(
            [sys.executable, "-c", code, *arguments],
            input=typed,
            env=environment,
            capture_output=True,
            text=True,
            check=True,
        )
        return done.stdout.splitlines()

    typed = "greet Hedda\nbuy an ale\n/spawn wolf\nattack the wolf\n/undo\n/model\n/export\n/quit\n"
    options = ("play", "--json", "--model", weights, "--save", tmp_path / "story.sqlite")
    turns = map(json.loads, run("from endless_gm.cli.main import main; main()", *options, typed=typed))
    assert sum(one["stats"]["model_calls"] for one in turns) >= 3
    assert log.read_text().split() == ["watching"] * 2
    run("import socket; socket.getaddrinfo('127.0.0.1', 1)")
    assert "socket.getaddrinfo" in log.read_text()
