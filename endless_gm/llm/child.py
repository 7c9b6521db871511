"""The model's own process. It speaks JSON lines, and any new order ends the one in hand."""

import json
import os
import queue
import signal
import sys
import threading
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from endless_gm.schema.model import Message, ModelFault, Request, Sampling, Usage

if TYPE_CHECKING:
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


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the game's to handle
    line = _Line()
    setup = json.loads(sys.stdin.readline())
    try:
        from endless_gm.llm.decoding import Decoder
        from endless_gm.llm.weights import Weights

        weights = Weights(Path(setup["path"]), setup["name"], gpu=setup["gpu"])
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
    line.send(id=0, info=asdict(weights.info))
    while True:
        order = orders.get()
        if order["op"] == "prime" and orders.empty():
            tokens = weights.prompt(_messages(order), unfinished=True)[1][: weights.info.context]
            for _ in weights.read(tokens, weights.fixed(_messages(order), tokens), ahead=True):
                if not orders.empty():
                    break
        elif order["op"] == "reply":
            shunned = tuple(order["shunned"]), tuple(order["shunned_first"])
            request = Request(_messages(order), order["schema"], order["max_tokens"], order["seed"], *shunned)
            try:
                for piece in decoder.reply(request):
                    if isinstance(piece, Usage):
                        line.send(id=order["id"], usage=asdict(piece))
                    else:
                        line.send(id=order["id"], text=piece)
                    if not orders.empty():
                        break
            except ModelFault as fault:
                line.send(id=order["id"], error=str(fault))


if __name__ == "__main__":
    main()
