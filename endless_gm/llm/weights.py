"""A loaded GGUF: its tokenizer, its chat template and its cache. Lives in the child process."""

import ctypes
import glob
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import llama_cpp
import numpy as np
from numpy.typing import NDArray

from endless_gm import paths
from endless_gm.llm import devices, hardware, placement, snapshots, template
from endless_gm.schema.model import Gearing, Message, ModelFault, ModelInfo

_SPECIAL = llama_cpp.LLAMA_TOKEN_ATTR_CONTROL | llama_cpp.LLAMA_TOKEN_ATTR_USER_DEFINED
_UNTUNED = Gearing()
# Reading cannot be interrupted, so it goes in slices that take a fraction of a second.
_CPU_SLICE, _GPU_SLICE = 32, 512
_AHEAD = 2  # what may not be wanted is read in slices this many times smaller
_SHORTEST_PREFIX = 64  # tokens that are worth keeping

_log: list[str] = []


@llama_cpp.llama_log_callback  # type: ignore[untyped-decorator]
def _keep_log(_level: int, text: bytes, _data: ctypes.c_void_p) -> None:
    _log.append(text.decode(errors="replace"))


def _load_fault(path: Path, log: str) -> ModelFault:
    if re.search("not within the file bounds|failed to read|unexpectedly reached end", log):
        return ModelFault(f"{path.name} is cut off or damaged. Delete it and download it again.")
    if re.search("out of memory|failed to allocate|unable to allocate", log, re.IGNORECASE):
        return ModelFault(f"{path.name} does not fit in this machine's memory. Choose a smaller model.")
    cause = re.search(r"error loading model: (.+)", log)
    detail = f" ({cause[1].strip()[:200]})" if cause else ""
    return ModelFault(
        f"{path.name} is not a language model that this build can run{detail}. Choose another GGUF."
    )


def _shared(one: Sequence[int], other: Sequence[int]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (left, right) in pairs if left != right), min(len(one), len(other)))


def _placed(path: Path, share: float) -> placement.Placement:
    if not (share and llama_cpp.llama_supports_gpu_offload()):
        return placement.Placement()
    metadata = llama_cpp.Llama(str(path), vocab_only=True, verbose=False).metadata
    parts = path.parent.glob(glob.escape(path.name).replace("-00001-of-", "-*-of-"))
    return placement.place(devices.devices(), metadata, sum(part.stat().st_size for part in parts), share)


class Weights:
    def __init__(self, path: Path, name: str, *, share: float = 1, gearing: Gearing = _UNTUNED) -> None:
        """`share` is of the free video memory."""
        llama_cpp.llama_log_set(_keep_log, ctypes.c_void_p(0))
        try:
            where = _placed(path, share)
            gpu = where.layers > 0
            flash = gpu if gearing.flash_attention is None else gearing.flash_attention
            self.llama = llama_cpp.Llama(
                str(path),
                n_gpu_layers=where.layers,
                split_mode=llama_cpp.LLAMA_SPLIT_MODE_NONE if gpu else llama_cpp.LLAMA_SPLIT_MODE_LAYER,
                main_gpu=where.index,
                n_ctx=where.context,
                n_threads=gearing.threads or hardware.threads(),
                n_threads_batch=gearing.reading_threads or hardware.threads(),
                flash_attn=flash,
                verbose=False,
            )
        except (ValueError, RuntimeError) as error:
            raise _load_fault(path, "".join(_log)) from error
        self.batch = gearing.batch or (_GPU_SLICE if gpu else _CPU_SLICE)
        self.tokens_read = 0
        offloaded = re.search(r"offloaded (\d+)/(\d+) layers", "".join(_log))
        _log.clear()
        model = self.llama.model
        vocab = llama_cpp.llama_model_get_vocab(model)
        assert vocab is not None
        self.vocab = vocab
        self.info = ModelInfo(
            name,
            llama_cpp.llama_model_n_params(model),
            min(self.llama.n_ctx(), llama_cpp.llama_model_n_ctx_train(model) or where.context),
            int(offloaded[1]) if gpu and offloaded else 0,
            device=f"{where.device.name}, {offloaded[1]} of {offloaded[2]} layers"
            if where.device and offloaded
            else "",
        )
        self.rewinds = not (
            llama_cpp.llama_model_is_hybrid(model) or llama_cpp.llama_model_is_recurrent(model)
        )
        self._drawer = snapshots.Drawer(
            paths.cache(), path, f"{self.info.gpu_layers} {self.llama.n_ctx()} {flash}"
        )
        self._prefix: snapshots.Snapshot | None = None
        self._primed: snapshots.Snapshot | None = None
        bos, eos = self.llama.token_bos(), self.llama.token_eos()
        self._opening = [bos] if bos >= 0 and llama_cpp.llama_vocab_get_add_bos(vocab) else []
        self._template = template.ChatTemplate(
            self.llama.metadata.get("tokenizer.chat_template"), self._spelling(bos), self._spelling(eos)
        )

    def _spelling(self, token: int) -> str:
        return "" if token < 0 else llama_cpp.llama_vocab_get_text(self.vocab, token).decode(errors="replace")

    def _is_special(self, token: int) -> bool:
        special = llama_cpp.llama_vocab_get_attr(self.vocab, token) & _SPECIAL
        return bool(special) and len(self._spelling(token).strip("▁ \n\t")) > 2

    def _split(self, text: str, *, special: bool) -> list[int]:
        return self.llama.tokenize(text.encode(errors="replace"), add_bos=False, special=special)

    def as_text(self, text: str) -> list[int]:
        """Tokens that can only be text. llama.cpp parses added tokens such as <think> even when told not to."""
        tokens = self._split(text, special=False)
        if "<" not in text and "[" not in text:
            return tokens
        return [
            part
            for token in tokens
            for part in (
                [piece for char in self._spelling(token) for piece in self._split(char, special=False)]
                if self._is_special(token)
                else [token]
            )
        ]

    def prompt(self, messages: Sequence[Message], *, unfinished: bool = False) -> tuple[str, list[int]]:
        """With `unfinished`, it stops inside the last message, where more text may yet be added."""
        skeleton = self._template.skeleton(messages)
        if unfinished:
            skeleton = skeleton[: list(template.SLOT.finditer(skeleton))[-1].end()]
        marks = {
            self._spelling(one): one for one in self._split(skeleton, special=True) if self._is_special(one)
        }
        pattern = "|".join(map(re.escape, sorted(marks, key=len, reverse=True)))
        tokens: list[int] = []
        for piece in re.split(f"({pattern})", skeleton) if marks else [skeleton]:
            if piece:
                tokens += [marks[piece]] if piece in marks else self.as_text(template.fill(piece, messages))
        if tokens[: len(self._opening)] != self._opening:
            tokens = self._opening + tokens
        return template.fill(skeleton, messages), tokens[:-1] if unfinished else tokens

    def fixed(self, messages: Sequence[Message], tokens: Sequence[int]) -> int:
        """How many of a prompt's tokens stand before its last message, and so are the same in every scene."""
        blank = (*messages[:-1], Message(messages[-1].role, ""))
        size = _shared(self.prompt(blank, unfinished=True)[1], tokens)
        return size if _SHORTEST_PREFIX <= size < len(tokens) else 0

    def _usable(self, held: Sequence[int], tokens: Sequence[int]) -> int:
        shared = _shared(held, tokens)
        return shared if self.rewinds or shared == len(held) else 0

    def _resume(self, tokens: Sequence[int], fixed: int) -> int:
        """Puts in the cache the longest known beginning of these tokens, and returns its length."""
        llama = self.llama
        shared = self._usable(llama.input_ids[: llama.n_tokens].tolist(), tokens)
        if shared < fixed and not (self._prefix and self._prefix.tokens == list(tokens[:fixed])):
            self._prefix = self._drawer.find(tokens[:fixed]) or self._prefix
        for snapshot in filter(None, (self._primed, self._prefix)):
            if (usable := self._usable(snapshot.tokens, tokens)) > shared:
                shared = min(usable, snapshots.restore(llama, snapshot))
        llama.n_tokens = shared
        return shared

    def read(
        self, tokens: Sequence[int], fixed: int = 0, *, ahead: bool = False, idly: bool = False
    ) -> Iterator[int]:
        """Brings the cache to these tokens, reading only what is new. Yields the size of each slice.

        Unless this is only reading `ahead`, the last token is read afresh, for its logits.
        """
        llama, size = self.llama, self.batch // (_AHEAD if ahead or idly else 1)
        start = self._resume(tokens if ahead else tokens[:-1], fixed)
        while start < len(tokens):
            end = min(start + size, fixed if start < fixed else len(tokens))
            llama.eval(tokens[start:end])
            if end == fixed:
                self._prefix = snapshots.take(llama)
                self._drawer.keep(self._prefix)
            elif ahead and end == len(tokens) and not self.rewinds:
                self._primed = snapshots.take(llama)
            self.tokens_read += end - start
            yield end - start
            start = end
        _log.clear()

    def logits(self) -> NDArray[np.float32]:
        row = llama_cpp.llama_get_logits_ith(self.llama.ctx, -1)
        return np.ctypeslib.as_array(row, shape=(self.llama.n_vocab(),))
