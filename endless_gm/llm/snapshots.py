"""Copies of the model's cache: in memory for models that cannot rewind, and on disk for a fast start."""

import contextlib
import ctypes
import hashlib
import os
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import llama_cpp

_MOST_FILES = 4
_SAMPLE = 1 << 20  # bytes from each end of the model file
_CHECK = 4  # bytes of checksum


@dataclass(frozen=True)
class Snapshot:
    tokens: list[int]
    state: bytes


def take(llama: llama_cpp.Llama) -> Snapshot:
    size = llama_cpp.llama_state_seq_get_size(llama.ctx, 0)
    buffer = (ctypes.c_uint8 * size)()
    size = llama_cpp.llama_state_seq_get_data(llama.ctx, buffer, size, 0)
    return Snapshot(llama.input_ids[: llama.n_tokens].tolist(), bytes(memoryview(buffer)[:size]))


def restore(llama: llama_cpp.Llama, snapshot: Snapshot) -> int:
    """Returns how many tokens the cache now holds: none, if llama.cpp would not take it."""
    size = len(snapshot.state)
    buffer = (ctypes.c_uint8 * size).from_buffer_copy(snapshot.state)
    taken = size > 0 and llama_cpp.llama_state_seq_set_data(llama.ctx, buffer, size, 0) == size
    llama.input_ids[: len(snapshot.tokens)] = snapshot.tokens
    llama.n_tokens = len(snapshot.tokens) if taken else 0
    return llama.n_tokens


class Drawer:
    """A file is named for all that its content depends on, so it is never stale. Any failure only costs time."""

    def __init__(self, folder: Path, model: Path, settings: str) -> None:
        self._folder = folder
        stat = model.stat()
        with model.open("rb") as file:
            head = file.read(_SAMPLE)
            file.seek(max(0, stat.st_size - _SAMPLE))
            self._key = hashlib.sha256(head + file.read())
        self._key.update(f"{stat.st_size} {stat.st_mtime_ns} {llama_cpp.__version__} {settings}".encode())

    def _path(self, tokens: Sequence[int]) -> Path:
        key = self._key.copy()
        key.update(str(list(tokens)).encode())
        return self._folder / f"{key.hexdigest()[:32]}.prefix"

    def find(self, tokens: Sequence[int]) -> Snapshot | None:
        with contextlib.suppress(OSError):
            data = self._path(tokens).read_bytes()
            if zlib.crc32(state := data[_CHECK:]).to_bytes(_CHECK) == data[:_CHECK]:
                self._path(tokens).touch()
                return Snapshot(list(tokens), state)
        return None

    def keep(self, snapshot: Snapshot) -> None:
        with contextlib.suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            draft = self._folder / f"{os.getpid()}.prefix"
            draft.write_bytes(zlib.crc32(snapshot.state).to_bytes(_CHECK) + snapshot.state)
            draft.replace(self._path(snapshot.tokens))
            for old in sorted(self._folder.glob("*.prefix"), key=lambda one: -one.stat().st_mtime)[
                _MOST_FILES:
            ]:
                old.unlink()
