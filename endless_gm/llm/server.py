"""A model behind HTTP. Requests run on threads of their own, so that the player can cut one short at any time."""

import contextlib
import json
import math
import queue
import re
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent import futures
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any
from urllib.parse import urlsplit

import httpx2 as httpx

from endless_gm.llm import dialects
from endless_gm.schema.model import Estimate, Message, ModelFault, ModelInfo, Request, Sampling, Usage
from endless_gm.schema.settings import Settings
from endless_gm.words import printable

_CONNECT_SECONDS, _LONGEST_REST, _MOST_CHARACTERS = 5, 3600, 2_000_000
_TIMEOUTS_A_REPLY = 3  # a reply that trickles for this many times the time-out is given up
_LOCAL = ("localhost", "127.0.0.1", "::1")
_MALFORMED = (ValueError, TypeError, KeyError, IndexError, AttributeError, RecursionError)


@dataclass
class Allowance:
    """Calls left, shared by every server. None is no limit."""

    left: int | None

    def spend(self) -> None:
        if self.left == 0:
            raise ModelFault(
                "The cap on calls to servers is reached. Raise most_server_calls in settings.yaml."
            )
        self.left = self.left and self.left - 1


class ServerModel(Estimate):
    def __init__(self, wanted: str, settings: Settings, allowance: Allowance) -> None:
        dialect = self._dialect = dialects.dialect(wanted)
        address = urlsplit(dialect.base)
        self._host, self._allowance = address.netloc, allowance
        self._sampling, self._timeout = settings.sampling.over(Sampling()), settings.server_timeout
        self._client = httpx.Client(
            headers={"Authorization": f"Bearer {dialect.key}"} if dialect.key else {},
            timeout=httpx.Timeout(self._timeout, connect=_CONNECT_SECONDS),
            # llama-server drops a connection just after a stream, which would fail a quick second call.
            limits=httpx.Limits(max_keepalive_connections=int(address.scheme == "https")),
            trust_env=address.hostname not in _LOCAL,
        )
        self._stop = threading.Event()
        self._rests_until = 0.0
        self._info: futures.Future[ModelInfo] | None = None
        self._asked()

    def _asked(self) -> futures.Future[ModelInfo]:
        if self._info is None:
            self._info = futures.Future()
            threading.Thread(target=self._introduce, args=(self._info,), daemon=True).start()
        return self._info

    def _fault(self, what: str, detail: str = "") -> ModelFault:
        detail = detail.replace(self._dialect.key, "…") if self._dialect.key else detail
        said = f" It said: “{' '.join(printable(detail).split())[:200]}”" if detail else ""
        return ModelFault(f"The server at {self._host} {what}.{said}")

    @contextlib.contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except (httpx.ConnectError, httpx.ConnectTimeout):
            raise self._fault("cannot be reached. Check that it is running, and the address") from None
        except httpx.TimeoutException:
            raise self._fault(
                "timed out. Try a smaller model, or raise server_timeout in settings.yaml"
            ) from None
        except (httpx.HTTPError, httpx.InvalidURL, httpx.StreamError, RuntimeError, OSError):
            raise self._fault("broke off its reply") from None
        except _MALFORMED:
            raise self._fault("sent something that is no model's reply. Check the address") from None

    def _introduce(self, info: futures.Future[ModelInfo]) -> None:
        dialect = self._dialect
        try:
            if question := dialect.question():
                path, body = question
                with self._guarded():
                    answer = self._client.request("POST" if body else "GET", dialect.base + path, json=body)
                if answer.status_code in (401, 403) or (body and "not found" in _error(answer)):
                    raise self._refusal(answer)
                with contextlib.suppress(*_MALFORMED):  # a server need not say what it serves
                    dialect.learn(answer.json())
        except ModelFault as fault:
            info.set_exception(fault)
            return
        name = PurePath(printable(dialect.model)).name.removesuffix(".gguf")[:60] or "a model"
        info.set_result(ModelInfo(name, dialect.size, dialect.context, host=self._host))

    def _refusal(self, answer: httpx.Response) -> ModelFault:
        code, detail = answer.status_code, _error(answer)
        if code == 429:
            after = answer.headers.get("retry-after", "")
            daily = re.search(r"per ?day|daily", answer.text, re.IGNORECASE)
            rest = _LONGEST_REST if daily else min(_LONGEST_REST, int(after) if after.isdecimal() else 0)
            self._rests_until = time.monotonic() + rest
            return self._fault(f"has had too many calls {'today' if daily else 'just now'} (429)", detail)
        if code in (401, 403):
            return self._fault(f"refused the key ({code}). Check {self._dialect.key_name}", detail)
        if code == 404:
            return self._fault("has no such model or path (404). Check the name, or fetch the model", detail)
        return self._fault(f"answered with an error ({code})", detail)

    def ready(self, *, wait: bool) -> ModelInfo | None:
        info = self._asked()
        if wait and not futures.wait([info], self._timeout + _CONNECT_SECONDS).done:
            raise self._fault("timed out")
        if info.done() and info.exception():
            self._info = None  # it may be up by the next time
        return info.result() if info.done() else None

    def prime(self, messages: Sequence[Message]) -> None:
        """Reading ahead would cost a call."""

    def prepare(self, requests: Sequence[Request]) -> None:
        """So would this, and a draft is not to leave the machine."""

    def reply(self, request: Request) -> Iterator[str | Usage]:
        if (rest := self._rests_until - time.monotonic()) > 0:
            raise self._fault(f"is being left alone for {math.ceil(rest)} s more, after too many calls")
        self._allowance.spend()
        stop = self._stop = threading.Event()
        inbox: queue.SimpleQueue[str | Usage | ModelFault] = queue.SimpleQueue()
        threading.Thread(target=self._fetch, args=(request, inbox, stop), daemon=True).start()
        deadline = time.monotonic() + _TIMEOUTS_A_REPLY * self._timeout
        while not stop.is_set():
            if time.monotonic() > deadline:
                stop.set()
                raise self._fault("timed out before it finished")
            try:
                piece = inbox.get(timeout=0.05)
            except queue.Empty:
                piece = ""
            if isinstance(piece, ModelFault):
                raise piece
            yield piece
            if isinstance(piece, Usage):
                return

    def _fetch(
        self, request: Request, inbox: "queue.SimpleQueue[str | Usage | ModelFault]", stop: threading.Event
    ) -> None:
        dialect = self._dialect
        body = dialect.body(request, self._sampling)
        try:
            with (
                self._guarded(),
                self._client.stream("POST", dialect.base + dialect.path, json=body) as answer,
            ):
                if answer.status_code != 200:
                    answer.read()
                    raise self._refusal(answer)
                for piece in self._told(_lines(answer, stop), request):
                    inbox.put(piece)
        except ModelFault as fault:
            inbox.put(fault)

    def _told(self, lines: Iterator[str], request: Request) -> Iterator[str | Usage]:
        text = thought = ending = ""
        tokens, sent, key = None, 0, self._dialect.key
        for piece in map(self._dialect.piece, lines):
            if piece.error:
                raise self._fault("failed in mid-reply", piece.error)
            text, thought = text + piece.text, thought + piece.thought
            ending, tokens = ending or piece.ending, piece.tokens or tokens
            text = text.replace(key, "…") if key else text
            # What may be the start of an echoed key is held back.
            held = next((size for size in range(len(key) - 1, 0, -1) if text.endswith(key[:size])), 0)
            yield text[sent : len(text) - held]
            sent = max(sent, len(text) - held)
        if not text.strip() and thought.lstrip().startswith("{"):  # as LM Studio may send it
            text, sent = thought.replace(key, "…") if key else thought, 0
        yield text[sent:]
        if not text.strip():
            raise self._fault("sent an empty reply. It may have declined the scene")
        if "{" not in text:
            raise self._fault("ignored the form that replies must take. It needs to support JSON schemas")
        if "}" not in text and ending in ("", "length"):
            raise self._fault("cut its reply short")
        yield Usage(*(tokens or (self.render(request.messages).tokens, self.count([text])[0])))

    def cancel(self) -> None:
        self._stop.set()

    def close(self) -> None:
        self.cancel()
        self._client.close()


def _error(answer: httpx.Response) -> str:
    try:
        body: Any = json.loads(answer.text)
    except ValueError:
        return ""
    return dialects.error_in(body)


def _lines(answer: httpx.Response, stop: threading.Event) -> Iterator[str]:
    """Split at line feeds alone, since JSON text may hold other line separators."""
    pending, size = "", 0
    for chunk in answer.iter_text():
        size += len(chunk)
        if stop.is_set() or size > _MOST_CHARACTERS:
            return
        *whole, pending = (pending + chunk).split("\n")
        yield from filter(str.strip, whole)
    if pending.rstrip().endswith(("}", "]")):
        yield pending
