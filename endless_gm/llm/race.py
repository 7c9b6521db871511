"""Three ways of decoding the same prompts, raced on one loaded model."""

import json
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import jiter
from llama_cpp.llama_grammar import LlamaGrammar

from endless_gm.errors import GameError
from endless_gm.llm import hardware
from endless_gm.llm.decoding import Decoder
from endless_gm.llm.weights import Weights
from endless_gm.schema.model import ModelFault, Request, Sampling

_REPLY_TOKENS = 128


@dataclass
class _Tally:
    characters: int = 0
    seconds: float = 0


def _narration(reply: str) -> str:
    """Unconstrained text that is not our JSON counts whole, which can only flatter it."""
    try:
        fields = jiter.from_json(reply.replace("\n", " ").strip().encode(), partial_mode="trailing-strings")
    except ValueError:
        return reply
    return str(fields.get("narration", "")) if isinstance(fields, dict) and "narration" in fields else reply


def race(
    path: Path, name: str, sampling: Sampling, requests: Sequence[Request], rounds: int
) -> dict[str, Any]:
    """Each prompt is read beforehand, so only writing is timed, with each method's own set-up."""
    try:
        weights = Weights(path, name)
    except ModelFault as fault:
        raise GameError(str(fault)) from fault
    decoder = Decoder(weights, sampling)

    def stock(request: Request, tokens: list[int], grammar: LlamaGrammar | None) -> str:
        done: Any = weights.llama.create_completion(
            tokens,
            max_tokens=request.max_tokens,
            temperature=sampling.temperature,
            top_k=sampling.top_k,
            top_p=sampling.top_p,
            min_p=0,
            repeat_penalty=sampling.repeat_penalty,
            seed=request.seed,
            grammar=grammar,
        )
        return str(done["choices"][0]["text"])

    methods: dict[str, Callable[[Request, list[int]], str]] = {
        "ours": lambda request, _: "".join(
            piece for piece in decoder.reply(request) if isinstance(piece, str)
        ),
        "unconstrained": lambda request, tokens: stock(request, tokens, None),
        "stock_schema": lambda request, tokens: stock(
            request, tokens, LlamaGrammar.from_json_schema(json.dumps(request.schema), verbose=False)
        ),
    }
    tallies = {method: _Tally() for method in methods}
    order = list(methods)
    for request in requests:
        tokens = weights.prompt(request.messages)[1]
        for turn in range(rounds):
            order = [*order[1:], order[0]]
            for method in order:
                sum(weights.read(tokens[:-1]))
                start = time.perf_counter()
                reply = methods[method](
                    replace(request, max_tokens=_REPLY_TOKENS, seed=request.seed % 2**30 + turn), tokens
                )
                tallies[method].seconds += time.perf_counter() - start
                tallies[method].characters += len(_narration(reply))
    rates = {method: tally.characters / tally.seconds for method, tally in tallies.items()}
    return {
        "model": name,
        "threads": hardware.threads(),
        "gpu_layers": weights.info.gpu_layers,
        "replies_each": len(requests) * rounds,
        "characters": {method: tally.characters for method, tally in tallies.items()},
        "characters_per_second": {method: round(rate, 1) for method, rate in rates.items()},
        "ours_over_unconstrained": round(rates["ours"] / rates["unconstrained"], 2),
        "ours_over_stock_schema": round(rates["ours"] / rates["stock_schema"], 2),
    }
