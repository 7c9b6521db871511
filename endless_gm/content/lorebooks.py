"""Reads other programs' lorebooks and character cards into one shape. Any field may be missing, null or odd."""

import base64
import json
import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from endless_gm import files
from endless_gm.errors import GameError
from endless_gm.schema.definitions import Match
from endless_gm.words import printable

MOST_MEGABYTES = 64
_PNG = b"\x89PNG\r\n\x1a\n"
_PICTURE = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")
_LARGEST_SIDE = 8192
_LOGIC: dict[object, Literal["any", "not_all", "none", "all"]] = {0: "any", 1: "not_all", 2: "none", 3: "all"}
_FORMATS = (
    "It reads SillyTavern, NovelAI, AI Dungeon, Agnai and Risu lorebooks, and character cards as JSON or PNG."
)
_LONGEST_KEY, _LONGEST_TEXT = 1000, 50_000


@dataclass(frozen=True)
class Entry:
    title: str
    text: str
    match: Match
    constant: bool


@dataclass(frozen=True)
class Card:
    name: str
    description: str
    personality: str
    scenario: str
    greetings: tuple[str, ...]
    examples: str
    portrait: bytes


@dataclass
class Book:
    entries: list[Entry] = field(default_factory=list)
    card: Card | None = None
    skipped: list[dict[str, str]] = field(default_factory=list)


def _first(row: dict[str, Any], *names: str) -> Any:
    return next((row[name] for name in names if row.get(name) not in (None, "")), None)


def _text(value: object) -> str:
    scalar = isinstance(value, str | int | float) and not isinstance(value, bool)
    return printable(str(value).replace("\r\n", "\n").replace("\r", "\n")).strip() if scalar else ""


def _table(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _keys(value: object, *, wild: bool) -> tuple[str, ...]:
    """In one string they are parted by commas, other than those inside a pattern."""
    listed = (
        value
        if isinstance(value, list)
        else re.findall(r"\s*(/[^/]{1,999}/[a-z]*(?=\s*(?:,|$))|[^,]+)", _text(value))
    )
    keys = (key for one in listed if 0 < len(key := _text(one)) <= _LONGEST_KEY)
    return tuple(dict.fromkeys(_wildcard(key) if wild and re.search(r"[*?]", key) else key for key in keys))


def _wildcard(key: str) -> str:
    body = re.escape(key).replace(r"\*", r"\w*").replace(r"\?", r"\w")
    return rf"/(?<!\w){body}(?!\w)/i"


def _match(row: dict[str, Any], *, wild: bool) -> Match:
    row = {key: value for key, value in row.items() if value is not None}
    row = _table(row.get("extensions")) | row
    if isinstance(cased := _table(row.get("extensions")).get("case_sensitive"), bool):
        row["case_sensitive"] = cased
    also = _keys(_first(row, "keysecondary", "secondary_keys", "secondkey"), wild=wild)
    logic, order = (
        row.get("selectiveLogic"),
        _first(row, "order", "insertion_order", "insertorder", "priority"),
    )
    return Match(
        keys=_keys(_first(row, "key", "keys", "keywords"), wild=wild),
        also=also if row.get("selective") else (),
        logic=_LOGIC.get(logic if isinstance(logic, int) else 0, "any"),
        case_sensitive=_first(row, "caseSensitive", "case_sensitive") is True,
        whole_words=_first(row, "matchWholeWords", "match_whole_words") is not False,
        order=int(order) if isinstance(order, int | float) and abs(order) < 10**9 else 100,
    )


def _add(book: Book, rows: object, *, wild: bool = False) -> None:
    listed = list(rows.values()) if isinstance(rows, dict) else rows if isinstance(rows, list) else []
    for at, given in enumerate(listed):
        row = _table(given)
        match, text = _match(row, wild=wild), _text(_first(row, "content", "text", "value", "entry"))
        named = _text(_first(row, "comment", "displayName", "title", "name")) or next(iter(match.keys), "")
        title = " ".join(named.split())[:120] or f"Entry {at + 1}"
        constant = any(row.get(name) for name in ("constant", "forceActivation", "alwaysActive"))
        faults = {
            "it is not an entry": not isinstance(given, dict),
            "it is a folder": row.get("mode") == "folder",
            "it is disabled": row.get("disable") or row.get("enabled") is False,
            "it has no text": not text,
            f"it is longer than {_LONGEST_TEXT:,} characters": len(text) > _LONGEST_TEXT,
            "it has no keys, and is not always on": not (match.keys or constant),
        }
        if reason := next((reason for reason, holds in faults.items() if holds), None):
            book.skipped.append({"title": title, "reason": reason})
        else:
            book.entries.append(Entry(title, text, match, constant))


def _chunks(raw: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each one's kind, and the whole of it. A file that is cut short yields what it has."""
    at = len(_PNG)
    while at + 12 <= len(raw):
        size, kind = struct.unpack_from(">I4s", raw, at)
        yield kind, raw[at : at + size + 12]
        at += size + 12


def _from_png(path: Path, raw: bytes) -> tuple[bytes, bytes]:
    """The card's JSON, and the picture alone."""
    chunks = list(_chunks(raw))
    texts = dict(whole[8:-4].partition(b"\0")[::2] for kind, whole in chunks if kind == b"tEXt")
    coded = [one for name in (b"ccv3", b"chara") for key, one in texts.items() if key.lower() == name]
    if not coded:
        raise GameError(
            f"{path} is a picture with no character card in it. Sites often strip the card; get the "
            "original file, or its JSON."
        )
    header = chunks[0][1][8:16].ljust(8, b"\xff")
    fits = chunks[0][0] == b"IHDR" and max(struct.unpack(">II", header)) <= _LARGEST_SIDE
    picture = _PNG + b"".join(whole for kind, whole in chunks if kind in _PICTURE) if fits else b""
    for one in coded:
        try:
            json.loads(text := base64.b64decode(one + b"=="))
        except (ValueError, RecursionError):
            continue
        return text, picture
    raise GameError(f"The card in {path} is damaged. Download it again, or export it as JSON.")


def _card(data: dict[str, Any], portrait: bytes) -> Card:
    def text(*names: str) -> str:
        return _text(_first(data, *names))[:_LONGEST_TEXT]

    others = data.get("alternate_greetings")
    greetings = (
        text("first_mes", "char_greeting"),
        *map(_text, others[:8] if isinstance(others, list) else ()),
    )
    return Card(
        " ".join(text("name", "char_name").split())[:60],
        text("description", "char_persona"),
        text("personality"),
        text("scenario", "world_scenario"),
        tuple(one[:_LONGEST_TEXT] for one in greetings if one),
        text("mes_example", "example_dialogue"),
        portrait,
    )


def parse(path: Path, raw: bytes) -> Book:
    raw, portrait = _from_png(path, raw) if raw.startswith(_PNG) else (raw, b"")
    try:
        data = json.loads(files.decoded(raw), strict=False)
    except (ValueError, RecursionError) as error:
        where = f" (line {error.lineno}: {error.msg})" if isinstance(error, json.JSONDecodeError) else ""
        raise GameError(f"{path} is not valid JSON{where}. Export it again. {_FORMATS}") from error
    book, top = Book(), _table(data)
    inner = _table(top.get("data")) or top
    personal = ("first_mes", "personality", "mes_example", "char_name", "char_persona", "character_book")
    if "entries" in inner:
        _add(book, inner["entries"], wild=top.get("kind") == "memory")
    elif rows := next((one for one in (data, top.get("data")) if isinstance(one, list)), None):
        _add(book, rows)
    elif (
        str(top.get("spec")).startswith("chara_card")
        or any(name in inner for name in personal)
        or {"name", "description"} <= set(inner)
    ):
        book.card = _card(inner, portrait)
        _add(book, _table(inner.get("character_book")).get("entries"))
    elif data != [] and top.get("type") != "risu":
        raise GameError(f"{path} is not a lorebook or a character card that the game knows. {_FORMATS}")
    return book


def read(path: Path) -> Book:
    return parse(path, files.read_bytes(path, MOST_MEGABYTES))
