"""The model's own process. It speaks JSON lines, and any new order ends the one in hand."""

import json
import os
import queue
import signal
import sys
import threading
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import TypeAdapter

from endless_gm.llm import hardware
from endless_gm.schema.model import Gearing, Message, ModelFault, ModelInfo, Request, Sampling, Usage

if TYPE_CHECKING:
    from endless_gm.llm.foresight import Foresight
    from endless_gm.llm.weights import Weights

Order = dict[str, Any]


class _Line:
    """The way back to the game. Native code prints to standard output, so that is moved aside first."""

    def __init__(self) -> None:
        self._out = os.fdopen(os.dup(1), "w", encoding="utf-8")
        self._lock = threading.Lock()
        os.dup2(2, 1)

    def send(self, **message: object) -> None:
        with self._lock:
            print(json.dumps(message), file=self._out, flush=True)


def _messages(order: Order) -> tuple[Message, ...]:
    return tuple(Message(**message) for message in order["messages"])


def _listen(weights: "Weights", line: _Line, orders: "queue.SimpleQueue[Order]") -> None:
    """Counting needs only the vocabulary, so it is answered here, while the model works on."""
    try:
        for text in sys.stdin:
            order = json.loads(text)
            if order["op"] == "count":
                line.send(id=order["id"], counts=[len(weights.as_text(one)) for one in order["texts"]])
            elif order["op"] == "render":
                prompt, tokens = weights.prompt(_messages(order))
                line.send(id=order["id"], text=prompt, tokens=len(tokens))
            else:
                orders.put(order)
    finally:
        os._exit(0)  # the game has gone


_request = TypeAdapter(Request).validate_python


def _carry_out(order: Order, foresight: "Foresight", line: _Line) -> Iterator[object]:
    if order["op"] == "prime":
        yield from foresight.prime(_messages(order))
    elif order["op"] == "prepare":
        for fields in order["requests"]:
            yield from foresight.prepare(_request(fields))
    elif order["op"] == "reply":
        try:
            for piece in foresight.reply(_request(order)):
                line.send(
                    id=order["id"],
                    **({"usage": asdict(piece)} if isinstance(piece, Usage) else {"text": piece}),
                )
                yield piece
        except ModelFault as fault:
            line.send(id=order["id"], error=str(fault))


def _unused_gpu(info: ModelInfo) -> str:
    if info.gpu_layers or not (gpus := hardware.gpus()):
        return ""
    cause = (
        "this build of the model runner cannot use it"
        if hardware.build() == "cpu"
        else "the model would not load on it"
    )
    return f"Your GPU ({gpus[0]}) is going unused: {cause}. For the fix, run: endless-gm doctor"


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the game's to handle
    line = _Line()
    setup = json.loads(sys.stdin.readline())
    try:
        from endless_gm.llm.decoding import Decoder
        from endless_gm.llm.foresight import Foresight
        from endless_gm.llm.weights import Weights

        weights = Weights(
            Path(setup["path"]), setup["name"], share=setup["share"], gearing=Gearing(**setup["gearing"])
        )
        decoder = Decoder(weights, Sampling(**setup["sampling"]))
    except ModelFault as fault:
        line.send(id=0, error=str(fault))
        return
    except (ImportError, OSError, RuntimeError) as error:
        line.send(
            id=0,
            error=f"llama-cpp-python would not start ({error}). Run: python3 scripts/play.py --reinstall",
        )
        return
    orders: queue.SimpleQueue[Order] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(weights, line, orders), daemon=True).start()
    line.send(id=0, info=asdict(replace(weights.info, warning=_unused_gpu(weights.info))))
    foresight = Foresight(weights, decoder)
    while True:
        order = orders.get()
        if order["op"] == "reply" or orders.empty():
            for _ in _carry_out(order, foresight, line):
                if not orders.empty():
                    break


if __name__ == "__main__":
    main()
