"""A GGUF run in a child process, so that a native crash costs one turn's prose and no frame waits."""

import contextlib
import json
import queue
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import IO, Any

from endless_gm.errors import GameError
from endless_gm.llm import hardware, placement, tuning
from endless_gm.schema.model import Message, ModelFault, ModelInfo, Rendered, Request, Sampling, Usage

NOT_INSTALLED = (
    "llama-cpp-python is not installed, so no model can run. To mend that, install a C++ compiler "
    "and run: python3 scripts/play.py --reinstall."
)

_LOAD_SECONDS = 600
_SILENCE_SECONDS = 60
_MOST_CRASHES = 3
_GONE: dict[str, Any] = {"gone": True}


def _pump(source: IO[str], inbox: "queue.SimpleQueue[dict[str, Any]]") -> None:
    with source, contextlib.suppress(ValueError):  # a line cut short by the process's death
        for line in source:
            inbox.put(json.loads(line))
    inbox.put(_GONE)


def check_runnable(path: Path) -> None:
    if hardware.build() is None:
        raise GameError(NOT_INSTALLED)
    try:
        with path.open("rb") as file:
            magic = file.read(4)
    except OSError as error:
        raise GameError(f"Cannot read the model {path}: {error.strerror}.") from error
    if magic != b"GGUF":
        raise GameError(f"{path.name} is not a GGUF model file. Choose one with: endless-gm models list.")


class LocalModel:
    def __init__(self, path: Path, name: str, sampling: Sampling) -> None:
        check_runnable(path)
        self._setup = {
            "path": str(path),
            "name": name,
            "sampling": asdict(sampling),
            "gearing": asdict(tuning.kept(path)),
        }
        self._shares = list(placement.SHARES if hardware.build() != "cpu" else (0,))
        self._name = path.name
        self._writing = threading.RLock()  # Ctrl+C cancels from a signal handler, maybe in mid-write
        self._serial = 0
        self._replying = False
        self._crashes = 0
        self._start()

    def _start(self) -> None:
        self._info: ModelInfo | None = None
        self._inbox: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "endless_gm.llm.child"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            encoding="utf-8",
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        threading.Thread(target=_pump, args=(self.process.stdout, self._inbox), daemon=True).start()
        self._write(self._setup | {"share": self._shares[0]})

    def ready(self, *, wait: bool) -> ModelInfo | None:
        if self._crashes >= _MOST_CRASHES:
            raise ModelFault(f"{self._name} keeps stopping. Choose a smaller model with /model.")
        while self._info is None:
            try:
                message = self._inbox.get(timeout=_LOAD_SECONDS if wait else 0)
            except queue.Empty:
                if not wait:
                    return None
                message = _GONE
            if "info" in message:
                self._info = ModelInfo(**message["info"])
            elif self._shares[1:]:  # a driver fault or too little video memory: try fewer layers
                del self._shares[0]
                self.close()
                self._start()
            elif "error" in message or message is _GONE:
                raise ModelFault(
                    message.get("error")
                    or f"{self._name} crashed while loading: it is damaged, or too large for this machine's memory."
                )
        return self._info

    def count(self, texts: Sequence[str]) -> list[int]:
        return list(self._await(self._send("count", texts=list(texts)))["counts"])

    def render(self, messages: Sequence[Message]) -> Rendered:
        answer = self._await(self._send("render", messages=[asdict(one) for one in messages]))
        return Rendered(answer["text"], answer["tokens"])

    def prime(self, messages: Sequence[Message]) -> None:
        self._send("prime", messages=[asdict(one) for one in messages])

    def prepare(self, requests: Sequence[Request]) -> None:
        self._send("prepare", requests=[asdict(one) for one in requests])

    def reply(self, request: Request) -> Iterator[str | Usage]:
        serial = self._send("reply", **asdict(request))
        while "text" in (message := self._await(serial)):
            yield message["text"]
        if "usage" in message:
            self._crashes = 0
            yield Usage(**message["usage"])

    def cancel(self) -> None:
        if self._info is not None:
            self._inbox.put({"id": self._serial, "cancelled": True})
            self._write({"op": "cancel"})

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        with contextlib.suppress(OSError):
            assert self.process.stdin
            self.process.stdin.close()

    def _send(self, op: str, **fields: object) -> int:
        self._serial += 1
        self._write({"op": op, "id": self._serial, **fields})
        self._replying = op == "reply"
        return self._serial

    def _write(self, order: dict[str, Any]) -> None:
        assert self.process.stdin
        with self._writing, contextlib.suppress(OSError, ValueError):  # its death is met on reading
            print(json.dumps(order), file=self.process.stdin, flush=True)

    def _await(self, serial: int) -> dict[str, Any]:
        while True:
            try:
                message = self._inbox.get(timeout=_SILENCE_SECONDS)
            except queue.Empty:
                raise self._restart("stopped answering") from None
            if message is _GONE:
                raise self._restart("stopped")
            if message["id"] == serial and (self._replying or "cancelled" not in message):
                if "error" in message:
                    raise ModelFault(message["error"])
                return message

    def _restart(self, what: str) -> ModelFault:
        self.close()
        if self._info and self._info.gpu_layers:  # video memory can also run out in the middle of a reply
            del self._shares[0]
        else:
            self._crashes += 1
        if self._crashes < _MOST_CRASHES:
            self._start()
        return ModelFault(
            f"The model's process {what}, so this turn is told plainly. Nothing is lost; restarting it."
        )
