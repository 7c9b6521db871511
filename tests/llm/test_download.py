import hashlib
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from endless_gm.errors import GameError
from endless_gm.llm import download, shelf
from endless_gm.schema.model import Offer

BODY = b"GGUF" + bytes(300_000)


STARTS = []


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self, start=0):
        self.send_response(403 if self.path.startswith("/shut/") else 206 if start else 200)
        self.send_header("ETag", f'"{hashlib.sha256(BODY).hexdigest()}"')
        self.send_header("X-Repo-Commit", "0" * 40)
        self.send_header("Content-Length", str(len(BODY) - start))
        self.end_headers()

    def do_GET(self):
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        STARTS.append(start)
        self.do_HEAD(start)
        body = BODY[::-1] if self.path.startswith("/liar/") else BODY
        self.wfile.write(body[start : start + 70_000 if self.path.startswith("/weak/") else None])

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


def test_a_broken_download_goes_on_from_where_it_stopped(hub):
    STARTS.clear()
    with pytest.raises(GameError, match="go on from where it stopped"):
        download.fetch(offer("weak/tiny"), print, hub)
    assert shelf.on_disk() == []
    assert download.fetch(offer("weak/tiny"), print, hub).read_bytes() == BODY
    assert sorted(set(STARTS)) == STARTS and len(STARTS) > 3


def test_a_file_with_the_wrong_hash_is_thrown_away(hub):
    with pytest.raises(GameError, match="arrived damaged"):
        download.fetch(offer("liar/tiny"), print, hub)
    assert shelf.on_disk() == []
    assert download.fetch(offer("open/tiny"), print, hub).read_bytes() == BODY
