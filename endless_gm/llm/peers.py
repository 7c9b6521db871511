"""The usual ways of running a GGUF, timed on the game's own prompts and schemas."""

import json
import multiprocessing
import shutil
import socket
import subprocess
import time
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from dataclasses import asdict
from pathlib import Path
from typing import Any

import httpx2 as httpx
import llama_cpp

from endless_gm.errors import GameError
from endless_gm.llm import hardware
from endless_gm.schema.model import Request, Sampling

Timing = tuple[float, float]  # milliseconds to the first token, and to the last

_CONTEXT, _START_SECONDS = 2048, 120


def _timed(chunks: Iterable[Any], began: float) -> Timing:
    times = [
        1000 * (time.perf_counter() - began)
        for chunk in chunks
        if chunk.get("choices") and chunk["choices"][0]["delta"].get("content")
    ]
    if not times:
        raise GameError("A peer wrote nothing, so it cannot be timed. Try another model.")
    return times[0], times[-1]


def _schema(request: Request) -> Any:
    """The same, but for an escaped full stop, which llama-cpp-python's grammars cannot read."""
    return json.loads(json.dumps(request.schema).replace(r"\\.", "[.]"))


def _arguments(request: Request, how: Sampling) -> dict[str, Any]:
    fixed = {"stream": True, "min_p": 0, "seed": request.seed % 2**30, "max_tokens": request.max_tokens}
    return fixed | asdict(how) | {"messages": [asdict(one) for one in request.messages]}


def _stock(path: Path, how: Sampling, requests: Sequence[Request]) -> list[Timing]:
    threads = hardware.threads()
    llama: Any = llama_cpp.Llama(
        str(path), n_gpu_layers=-1, n_ctx=_CONTEXT, n_threads=threads, n_threads_batch=threads, verbose=False
    )
    timings = []
    for request in requests:
        began, form = time.perf_counter(), {"type": "json_object", "schema": _schema(request)}
        timings.append(
            _timed(llama.create_chat_completion(**_arguments(request, how), response_format=form), began)
        )
    return timings


def stock(path: Path, how: Sampling, requests: Sequence[Request]) -> list[Timing]:
    """`create_chat_completion`, which keeps what a prompt shares with the last. A grammar can crash it."""
    try:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            return pool.submit(_stock, path, how, requests).result()
    except BrokenProcessPool as error:
        raise GameError(
            "create_chat_completion crashed on one of the schemas. Try --voice anchored."
        ) from error


def _events(answer: httpx.Response) -> Iterator[Any]:
    return (json.loads(line[6:]) for line in answer.iter_lines() if line.startswith("data: {"))


def _await(client: httpx.Client, process: "subprocess.Popen[bytes]") -> None:
    ends = time.monotonic() + _START_SECONDS
    while process.poll() is None and time.monotonic() < ends:
        time.sleep(0.2)
        try:
            if client.get("/health").is_success:
                return
        except httpx.TransportError:
            continue
    raise GameError("llama-server did not start. Run it by itself with this model, to see why.")


def llama_server(path: Path, how: Sampling, requests: Sequence[Request]) -> list[Timing] | None:
    """On loopback, with its prompt cache on. None if it is not on the PATH."""
    if not (program := shutil.which("llama-server")):
        return None
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    options = {
        "-m": path,
        "--host": "127.0.0.1",
        "--port": port,
        "-c": _CONTEXT,
        "-t": hardware.threads(),
        "-np": 1,
    }
    command = [program, *(str(part) for pair in options.items() for part in pair)]
    timings = []
    with (
        subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process,
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}",
            timeout=_START_SECONDS,
            trust_env=False,
            limits=httpx.Limits(max_keepalive_connections=0),
        ) as client,
    ):
        try:
            _await(client, process)
            for request in requests:
                form = {"type": "json_schema", "json_schema": {"name": "reply", "schema": _schema(request)}}
                body = _arguments(request, how) | {"response_format": form, "cache_prompt": True}
                began = time.perf_counter()
                with client.stream("POST", "/v1/chat/completions", json=body) as answer:
                    timings.append(_timed(_events(answer), began))
        except httpx.HTTPError as error:
            raise GameError(
                f"llama-server failed ({error}). Run it by itself with this model, to see why."
            ) from error
        finally:
            process.terminate()
    return timings
