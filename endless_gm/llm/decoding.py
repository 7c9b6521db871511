"""Our sampling loop: llguidance masks each choice, and whatever the schema forces is fed in one batch."""

import codecs
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from llguidance import LLMatcher
from llguidance.llamacpp import lltokenizer_from_vocab
from numpy.typing import NDArray

from endless_gm.llm.weights import Weights
from endless_gm.schema.model import Leaning, ModelFault, Request, Sampling, Usage

_LEANING = 6  # logits: enough to decide between good words, and too little to force a bad one


def sample(
    logits: NDArray[np.float32],
    allowed: NDArray[np.bool_],
    used: list[int],
    how: Sampling,
    rng: np.random.Generator,
) -> int:
    scores = np.where(allowed, logits, -np.inf)
    scores[used] = np.where(
        scores[used] > 0, scores[used] / how.repeat_penalty, scores[used] * how.repeat_penalty
    )
    # Sorting a whole vocabulary is slow, and what lies this far below the best is never drawn.
    near = np.flatnonzero(scores > scores.max() - 12)
    best = near[np.argsort(-scores[near], kind="stable")[: how.top_k]]
    weights = np.exp((scores[best] - scores[best[0]]).astype(np.float64) / max(how.temperature, 1e-3))
    running = np.cumsum(weights)
    kept = running[np.searchsorted(running, how.top_p * running[-1])]
    return int(best[np.searchsorted(running, rng.random() * kept)])


class Decoder:
    def __init__(self, weights: Weights, sampling: Sampling) -> None:
        self._weights = weights
        self._sampling = sampling
        self._tokenizer = lltokenizer_from_vocab(weights.vocab)
        self._spell = lru_cache(maxsize=8192)(lambda word: tuple(weights.as_text(f" {word}")))

    def reply(self, request: Request, *, idly: bool = False) -> Iterator[str | Usage]:
        """Yields text as it comes, and "" between slices of reading, so that the caller can stop at any time."""
        weights = self._weights
        grammar = LLMatcher.grammar_from_json_schema(
            request.schema,
            defaults={"whitespace_flexible": False, "key_separator": ": ", "item_separator": ", "},
        )
        matcher = LLMatcher(self._tokenizer, grammar, log_level=0)
        _, prompt = weights.prompt(request.messages)
        written = self._forced(matcher)
        room = min(request.max_tokens, weights.info.context - len(prompt) - len(written))
        if room < 1:
            raise ModelFault(
                "The prompt does not fit this model's context. Choose a model with a longer one."
            )
        read = 0
        for size in weights.read(prompt + written, weights.fixed(request.messages, prompt), idly=idly):
            read += size
            yield ""
        utf8 = codecs.getincrementaldecoder("utf-8")("replace")
        rng = np.random.default_rng(request.seed)
        sampled: list[int] = []
        always = self._single_tokens(request.shunned)
        first, lead = self._single_tokens(request.shunned_first), request.lead.encode()
        fresh = written
        while True:
            logits, said = weights.logits(), self._tokenizer.decode_bytes(written).partition(b': "')[2]
            mask = np.frombuffer(matcher.compute_bitmask(), dtype=np.uint8)
            allowed = np.unpackbits(mask, count=len(logits), bitorder="little").view(np.bool_)
            # The lead-in's last token is left for sampling, since a longer one might have fitted.
            leading = len(said) < len(lead)
            shunned = [] if leading else always + first * (said == lead)
            if shunned and np.count_nonzero(allowed) > np.count_nonzero(allowed[list(set(shunned))]):
                allowed[shunned] = False
            logits = logits if leading else self._leaned(logits, request.leanings, said)
            token = sample(logits, allowed, sampled, self._sampling, rng)
            matcher.consume_token(token)
            step = [token, *self._forced(matcher)]
            sampled.append(token)
            room -= len(step)
            yield utf8.decode(self._tokenizer.decode_bytes([*fresh, *step]))
            written, fresh = written + step, []
            if matcher.is_stopped() or room < 1:
                break
            weights.llama.eval(step)
        yield Usage(read, len(written))

    def _leaned(
        self, logits: NDArray[np.float32], leanings: tuple[Leaning, ...], said: bytes
    ) -> NDArray[np.float32]:
        last = said.rpartition(b" ")[2].decode(errors="replace")
        if leaning := next((one for one in leanings if last in one.after or not one.after), None):
            logits = logits.copy()
            logits[[self._spell(word)[0] for word in leaning.words]] += (
                -_LEANING if leaning.away else _LEANING
            )
        return logits

    def _single_tokens(self, words: tuple[str, ...]) -> list[int]:
        """A word of several tokens is let be: its first token begins other words too."""
        return [tokens[0] for word in words if len(tokens := self._spell(word)) == 1]

    @staticmethod
    def _forced(matcher: LLMatcher) -> list[int]:
        tokens = [] if matcher.is_stopped() else matcher.compute_ff_tokens()
        if tokens:
            matcher.consume_tokens(tokens)
        if matcher.is_error():
            raise ModelFault(f"The model's reply could not be held to its form: {matcher.get_error()[:200]}")
        return tokens
