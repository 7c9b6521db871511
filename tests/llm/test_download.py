import hashlib
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from endless_gm.errors import GameError
from endless_gm.llm import download, shelf
from endless_gm.schema.model import Offer

BODY = b"GGUF" + bytes(300_000)


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_response(200 if self.path.startswith("/open/") else 403)
        self.send_header("ETag", f'"{hashlib.sha256(BODY).hexdigest()}"')
        self.send_header("X-Repo-Commit", "0" * 40)
        self.send_header("Content-Length", str(len(BODY)))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(BODY)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def offer(repo, gb=0.001):
    return Offer(title="Tiny", repo=repo, file="tiny.gguf", download_gb=gb, disk_gb=gb)


def test_a_download_reports_progress_and_is_not_repeated(hub, monkeypatch):
    steps = []
    path = download.fetch(offer("open/tiny"), lambda *step: steps.append(step), hub)
    assert (path.read_bytes(), shelf.on_disk(), steps[-1]) == (BODY, [path], ("Downloading", 1.0))
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("touched the network"))
    assert download.fetch(offer("open/tiny"), print, hub) == path


def test_a_refusal_is_explained_and_leaves_no_model(hub):
    with pytest.raises(GameError, match=r"refused it \(403\)"):
        download.fetch(offer("shut/tiny"), print, hub)
    assert shelf.on_disk() == []


def test_too_little_disk_is_said_before_starting(hub):
    with pytest.raises(GameError, match="GB free"):
        download.fetch(offer("open/tiny", gb=1e9), print, hub)
