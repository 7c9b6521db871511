"""A download that resumes, and that is checked before anything can use it."""

import hashlib
from collections.abc import Callable
from pathlib import Path

import httpx2 as httpx

_TRIES, _CHUNK = 3, 1 << 16


class Spoiled(Exception):
    """What came is not what was promised. Nothing of it is kept."""


def fetch(
    client: httpx.Client,
    url: str,
    target: Path,
    size: int,
    sha256: str | None,
    progress: Callable[[float], None] = lambda _: None,
) -> None:
    """A broken connection raises httpx's error, and leaves its part for the next call to go on from."""
    part = target.with_name(f"{target.name}.{(sha256 or str(size))[:16]}.part")
    part.parent.mkdir(parents=True, exist_ok=True)
    part.touch()
    for tries_left in reversed(range(_TRIES)):
        try:
            if part.stat().st_size < size:
                _append(client, url, part, size, progress)
            break
        except httpx.TransportError:
            if not tries_left:
                raise
    with part.open("rb") as file:
        whole = part.stat().st_size == size and sha256 in (
            None,
            hashlib.file_digest(file, "sha256").hexdigest(),
        )
    if not whole:
        part.unlink()
        raise Spoiled(target.name)
    part.replace(target)


def _append(client: httpx.Client, url: str, part: Path, size: int, progress: Callable[[float], None]) -> None:
    held = part.stat().st_size
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={held}-"} if held else {})
    with client.stream("GET", url, headers=headers, timeout=30) as answer:
        answer.raise_for_status()
        with part.open("ab" if answer.status_code == httpx.codes.PARTIAL_CONTENT else "wb") as file:
            for chunk in answer.iter_bytes(_CHUNK):
                file.write(chunk)
                if file.tell() > size:
                    return
                progress(file.tell() / size)
