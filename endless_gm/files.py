"""Text files as people save them, and writing one without ever leaving half of it."""

import codecs
from itertools import pairwise
from pathlib import Path

from endless_gm.errors import GameError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"), (codecs.BOM_UTF32_BE, "utf-32"), (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16"),
)  # fmt: skip
_MEGABYTE = 2**20


def _encoding(raw: bytes) -> str:
    if marked := next((name for mark, name in _MARKS if raw.startswith(mark)), None):
        return marked
    if raw[:400].count(0) > len(raw[:400]) // 4:
        return "utf-16-le" if raw[1:400:2].count(0) > raw[0:400:2].count(0) else "utf-16-be"
    try:
        raw.decode()
    except UnicodeDecodeError:
        # Western text has accents among plain letters. Cyrillic has whole words of high bytes.
        high = [at for at, byte in enumerate(raw) if byte >= 0xC0]
        return "cp1251" if 2 * sum(b - a == 1 for a, b in pairwise(high)) > len(high) > 2 else "cp1252"
    return "utf-8"


def decoded(raw: bytes) -> str:
    return raw.decode(_encoding(raw), "replace").replace("\r\n", "\n").replace("\r", "\n")


def read_bytes(path: Path, most_megabytes: int) -> bytes:
    try:
        if not path.is_file():
            raise GameError(f"There is no file at {path}. Check the path.")
        with path.open("rb") as file:
            raw = file.read(most_megabytes * _MEGABYTE + 1)
    except OSError as error:
        raise GameError(f"Cannot read {path}: {error.strerror}. Check that you may open it.") from error
    if len(raw) > most_megabytes * _MEGABYTE:
        raise GameError(f"{path} is over the limit of {most_megabytes} MB. Split it into smaller files.")
    return raw


def read_text(path: Path, most_megabytes: int) -> str:
    return decoded(read_bytes(path, most_megabytes))


def write_bytes(path: Path, raw: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}.tmp")
        draft.write_bytes(raw)
        draft.replace(path)
    except OSError as error:
        raise GameError(
            f"Cannot write {path}: {error.strerror}. Check that its folder is writable, and the disk has room."
        ) from error


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode(errors="replace"))
