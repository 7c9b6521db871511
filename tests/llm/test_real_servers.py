"""Real llama-server and Ollama, on loopback, serving smol-135m."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

import httpx2
import pytest

pytestmark = [pytest.mark.weights, pytest.mark.servers]


def program(name):
    if not (path := shutil.which(name)):
        pytest.skip(f"needs {name} on the PATH; conda-forge has it in llama.cpp and ollama")
    return path


@pytest.fixture
def port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def running(command, url, **environment):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=os.environ | environment, **quiet) as process:
        try:
            for _ in range(300):
                time.sleep(0.2)
                try:
                    if httpx2.get(url, trust_env=False).is_success:
                        break
                except httpx2.TransportError:
                    assert process.poll() is None, f"{command[0]} stopped"
            yield
        finally:
            process.terminate()


def check_it_plays(table, model):
    lines = ("look at the hearth", "buy an ale")
    game = table(*lines, model=model)
    assert game.last.voice == "anchored"  # from the size that the server reports
    assert game.last.stats["reply_tokens"] > 0 or game.last.notices
    assert game.last.digest == table(*lines).last.digest
    game.play("/voice free", "look at the tankards")
    assert game.game.workings()[0].reply.lstrip().startswith("{")


def test_llama_server(table, weights, port):
    command = [
        program("llama-server"),
        "-m",
        weights,
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
        "-c",
        "4096",
    ]
    with running(command, f"http://127.0.0.1:{port}/health"):
        check_it_plays(table, f"http://127.0.0.1:{port}/v1")


def test_ollama(table, weights, port, tmp_path, monkeypatch):
    ollama = program("ollama")
    monkeypatch.setenv("OLLAMA_HOST", f"127.0.0.1:{port}")
    (tmp_path / "Modelfile").write_text(f"FROM {weights}\n")
    with running([ollama, "serve"], f"http://127.0.0.1:{port}/", HOME=str(tmp_path), OLLAMA_NO_CLOUD="1"):
        subprocess.run(
            [ollama, "create", "smol", "-f", tmp_path / "Modelfile"], check=True, capture_output=True
        )
        check_it_plays(table, "ollama:smol")
        assert "not found" in table(model="ollama:nothing").last.notices[0]
