"""The server back ends, against a loopback mock that answers as each kind is documented to."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

KEY = "sk-very-secret-0123"
PROSE = "The peat glows."
GOOD = json.dumps({"narration": PROSE})


class Handler(BaseHTTPRequestHandler):
    """A reply is text to stream, (status, body, headers), or a function of the handler."""

    def log_message(self, *_):
        pass

    def send(self, status, body, headers=()):
        self.send_response(status)
        for name, value in headers:
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

    def do_GET(self):
        self.send(200, {"data": [{"id": "big-7b"}, {"id": "tiny-135m"}]})

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/api/show":
            if body["model"] == "missing":
                self.send(404, {"error": "model 'missing' not found"})
            else:
                self.send(200, {"model_info": {"general.parameter_count": 4_000_000_000}})
            return
        self.server.calls.append(body | {"bearer": self.headers["Authorization"]})
        reply = self.server.replies.pop(0) if self.server.replies else GOOD
        if "gemini" in body["model"] and {"seed", "top_k"} & set(body):
            reply = 400, [{"error": {"message": "Unknown name"}}]
        if callable(reply):
            reply(self)
        elif isinstance(reply, tuple):
            self.send(*reply)
        else:
            self.send(200, self.streamed(reply).encode())

    def streamed(self, text):
        parts = [text[at : at + 5] for at in range(0, len(text), 5)]
        if self.path == "/api/chat":
            lines = [{"message": {"content": one}, "done": False} for one in parts]
            return "\n".join(
                map(json.dumps, [*lines, {"done": True, "prompt_eval_count": 9, "eval_count": 4}])
            )
        deltas = [{"content": None}, *({"content": one} for one in parts)]
        lines = [{"choices": []}, *({"choices": [{"delta": one}]} for one in deltas)]
        return ": ping\n\n" + "".join(f"data: {json.dumps(one)}\n\n" for one in lines) + "data: [DONE]\n\n"


@pytest.fixture
def server(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as mock:
        mock.calls, mock.replies, mock.over = [], [], threading.Event()
        mock.url = f"http://127.0.0.1:{mock.server_port}/v1"
        monkeypatch.setenv("OLLAMA_HOST", f"127.0.0.1:{mock.server_port}")
        monkeypatch.setenv("ENDLESS_GM_GEMINI_URL", mock.url)
        monkeypatch.setenv("GEMINI_API_KEY", KEY)
        monkeypatch.setenv("ENDLESS_GM_API_KEY", KEY)
        threading.Thread(target=mock.serve_forever, args=(0.01,), daemon=True).start()
        yield mock
        mock.over.set()
        mock.shutdown()


@pytest.fixture
def served(table, server, home):
    """A game past its opening, whose next call is the first that the mock records."""

    def make(model=None, settings=None, **options):
        if settings:
            home.mkdir(exist_ok=True)
            (home / "settings.yaml").write_text(json.dumps(settings))
        game = table(**options)
        game.play("/pace off", "wait a minute", "wait a minute", f"/model {model or server.url}")
        return game

    return make


def stall(handler):
    handler.server.over.wait(30)


@pytest.mark.parametrize("model", [None, "ollama:any", "gemini:gemini-flash"])
def test_each_kind_tells_a_turn_from_a_flat_schema(served, server, model):
    turn = served(model).play("look at the hearth")
    assert (turn.voice, turn.model_text, turn.notices) == ("free", PROSE, [])
    (call,) = server.calls
    schema = call.get("format") or call["response_format"]["json_schema"]["schema"]
    assert schema["required"] == list(schema["properties"])
    assert "pattern" not in json.dumps(schema)
    assert call["bearer"] == (None if model == "ollama:any" else f"Bearer {KEY}")
    if model == "ollama:any":
        assert (call["options"]["num_ctx"], call["truncate"], call["think"]) == (4096, False, False)


def test_every_kind_of_failure_ends_in_a_finished_turn_and_a_notice(served, server):
    game = served(settings=None)
    failures = {
        "empty": "",
        "ignored the form": "Sure! The peat glows.",
        "429": (429, [{"error": {"message": "slow down"}}]),
        "(500)": (500, b"<html>"),
        "ENDLESS_GM_API_KEY": (401, {"error": {"message": f"Bad key {KEY}"}}),
        "no model's reply": (200, b"<html>\n"),
        "mid-reply": (200, b'data: {"error": "out of memory"}\n'),
        "short": (
            200,
            b'data: {"choices": [{"delta": {"content": "{\\"narration\\": \\"The pe"}}]}\ndata: {"cho',
        ),
        "broke off": lambda handler: None,
    }
    for says, reply in failures.items():
        before, server.replies[:] = game.last.turn, [reply]
        turn = game.play("look at the hearth")
        assert (turn.turn, turn.model_text, "hearth" in turn.prompt) == (before + 1, "", True), says
        assert turn.narration.strip()
        assert [says in one and KEY not in one for one in turn.notices] == [True], (says, turn.notices)
    assert game.play("look at the hearth").model_text == PROSE


def test_a_silent_server_times_out_or_is_cut_short(table, server, home):
    home.mkdir()
    (home / "settings.yaml").write_text("server_timeout: 0.5")
    game = table(model=server.url)
    server.replies[:] = [stall, lambda handler: (game.game.cancel(), stall(handler))]
    assert "timed out" in game.play("look").notices[0]
    turn = game.play("look")
    assert (turn.status, turn.notices) == ("done", [])


def test_a_daily_quota_is_not_tried_again(served, server):
    game = served("gemini:gemini-flash")
    server.replies[:] = [(429, [{"error": {"message": "Quota: GenerateRequestsPerDay"}}])]
    assert "today" in game.play("look").notices[0]
    assert "left alone" in game.play("look").notices[0]
    assert len(server.calls) == 1


def test_an_echoed_key_reaches_no_turn_save_or_debug_view(served, server, tmp_path):
    game = served(save=tmp_path / "story.sqlite")
    server.replies[:] = [json.dumps({"narration": f"The peat spells {KEY}."})]
    turn = game.play("look at the hearth")
    assert "peat spells" in game.game.workings()[0].reply
    assert KEY not in repr(turn) + repr(game.game.workings())
    assert KEY.encode() not in (tmp_path / "story.sqlite").read_bytes()


def test_the_lead_in_is_asked_for_and_checked(served, server):
    def obedient(handler):
        lead = server.calls[-1]["messages"][-1]["content"].rpartition("words: ")[2]
        text = json.dumps({"narration": f"{lead} settles in the gloom. Dust turns slowly."})
        handler.send(200, handler.streamed(text).encode())

    game = served(f"{server.url}#tiny-135m")
    server.replies[:] = [obedient, json.dumps({"narration": "Quietly, the peat glows."})]
    turn = game.play("look")
    assert (turn.voice, turn.model_text) == ("anchored", "settles in the gloom.")
    assert [one.rule for one in game.play("look").interceptions] == ["off_lead"]


@pytest.mark.parametrize(
    ("model", "says"),
    [
        ("ollama:missing", "not found"),
        ("ollama:", "which model"),
        ("http://me:pw@127.0.0.1/v1", "Leave keys"),
    ],
)
def test_a_bad_server_leaves_the_narrator_as_it_was(served, model, says):
    game = served()
    turn = game.play(f"/model {model}")
    assert (turn.status, turn.voice, says in turn.narration) == ("refused", "free", True)


def test_tiers_fall_back_in_order_within_a_cap(table, server, home):
    tiers = {
        "narration": ["ollama:missing", "ollama:first", "ollama:second"],
        "characters": ["gemini:gemini-pro"],
    }
    home.mkdir()
    settings = {"tiers": tiers, "most_server_calls": 4, "sampling": {"temperature": 0.2}}
    (home / "settings.yaml").write_text(json.dumps(settings))
    game = table(model="settings")
    server.replies[:] = [(500, b"")]
    assert "next model" in game.play("look").notices[0]
    game.play("greet Hedda", "look at the hearth")
    assert [one["model"] for one in server.calls] == ["first", "second", "gemini-pro", "first"]
    assert server.calls[2]["temperature"] == 0.2
    assert "cap" in game.play("look").notices[-1]
    assert len(server.calls) == 4
