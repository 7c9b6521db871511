"""Replies begun before they are asked for. One request always has one reply, so an early one is as good."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from endless_gm.llm.decoding import Decoder
from endless_gm.llm.weights import Weights
from endless_gm.schema.model import Message, ModelFault, Request, Usage

_KEPT = 6


@dataclass
class _Reply:
    request: Request
    rest: Iterator[str | Usage]
    pieces: list[str | Usage] = field(default_factory=list)

    @property
    def is_whole(self) -> bool:
        return bool(self.pieces) and isinstance(self.pieces[-1], Usage)


class Foresight:
    """Each method yields often, so that its caller can turn to something else."""

    def __init__(self, weights: Weights, decoder: Decoder) -> None:
        self._weights, self._decoder = weights, decoder
        self._replies: list[_Reply] = []

    def _drop_unfinished(self) -> None:
        """It could go on only from the cache as it left it."""
        self._replies = [one for one in self._replies if one.is_whole][-_KEPT:]

    def prime(self, messages: tuple[Message, ...]) -> Iterator[object]:
        weights = self._weights
        self._drop_unfinished()
        tokens = weights.prompt(messages, unfinished=True)[1][: weights.info.context]
        return weights.read(tokens, weights.fixed(messages, tokens), ahead=True)

    def _find(self, request: Request) -> _Reply | None:
        return next((one for one in self._replies if one.request == request), None)

    def prepare(self, request: Request) -> Iterator[object]:
        if (reply := self._find(request)) is None:
            self._drop_unfinished()
            reply = _Reply(request, self._decoder.reply(request, idly=True))
            self._replies.append(reply)
        try:
            for piece in reply.rest:
                reply.pieces.append(piece)
                yield piece
        except ModelFault:  # it is met again, and reported, if the reply is ever asked for
            self._replies.remove(reply)

    def reply(self, request: Request) -> Iterator[str | Usage]:
        """Its usage counts only the tokens that were read after it was asked for."""
        early, self._replies, before = self._find(request), [], self._weights.tokens_read
        if early and not any(early.pieces):
            early = None  # it was still reading, which goes faster in whole slices
        for part in (early.pieces, early.rest) if early else (self._decoder.reply(request),):
            for piece in part:
                yield (
                    replace(piece, tokens_read=self._weights.tokens_read - before)
                    if isinstance(piece, Usage)
                    else piece
                )
