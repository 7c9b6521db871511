"""A story as a file to share. All of its text stays text, in every format."""

import html
import json
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from endless_gm.schema.log import Entry

Format = Literal["md", "html", "json"]
Part = tuple[Literal["player", "narrator", "engine"], str]

_STYLE = """
body{max-width:42rem;margin:3rem auto;padding:0 1rem;background:#15141a;color:#e9e3d5;font:1.2rem/1.55 Georgia,serif}
p{white-space:pre-wrap;overflow-wrap:anywhere}h1{font-weight:600}
.player{margin:2rem 0 .4rem;color:#efb863;font-style:italic}.player:before{content:"› "}
.engine{margin:.3rem 0;padding-left:.7rem;border-left:2px solid;color:#92b8e6;font:.9rem/1.4 system-ui,sans-serif}
@media print,(prefers-color-scheme:light){
body{background:#faf6ec;color:#26221c}.player{color:#8a5200}.engine{color:#24548c}}
"""


def _parts(entry: Entry) -> Iterator[Part]:
    if entry.input is not None:
        yield "player", entry.input
    aside = entry.input is not None and (
        entry.status in ("aside", "asked") or entry.input.lstrip().startswith("/")
    )
    yield "engine" if aside else "narrator", entry.narration
    for chip in entry.chips:
        yield "engine", chip.text


def _markdown_text(text: str) -> str:
    """Entities for what could be HTML, since not every reader honours a backslash there."""
    marked = re.sub(r"([\\`*_\[\]~|#])", r"\\\1", html.escape(text, quote=False))
    return re.sub(r"(?m)^[ \t]*(\d*)([-+=]|(?<=\d)[.)])", r"\1\\\2", re.sub(r"(?m)^[ \t]+", "", marked))


def _markdown(title: str, entries: Sequence[Entry]) -> str:
    forms = {"player": "**› {}**", "narrator": "{}", "engine": "> *Engine:* {}"}
    blocks = [
        forms[who].format(
            _markdown_text(text.strip()).replace("\n", {"engine": "\n> ", "player": " "}.get(who, "\n"))
        )
        for entry in entries
        for who, text in _parts(entry)
    ]
    return "\n\n".join([f"# {_markdown_text(' '.join(title.split()))}", *blocks]) + "\n"


def _html(title: str, entries: Sequence[Entry]) -> str:
    body = "\n".join(
        f'<p class="{who}">{html.escape(text)}</p>' for entry in entries for who, text in _parts(entry)
    )
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width">'
        f"<title>{html.escape(title)}</title><style>{_STYLE}</style></head>\n"
        f"<body><h1>{html.escape(title)}</h1>\n{body}\n</body></html>\n"
    )


def _json(title: str, entries: Sequence[Entry]) -> str:
    turns = [
        {
            "turn": one.turn,
            "status": one.status,
            "parts": [{"from": who, "text": text} for who, text in _parts(one)],
        }
        for one in entries
    ]
    return json.dumps({"title": title, "turns": turns}, indent=1) + "\n"


WRITERS: dict[str, Callable[[str, Sequence[Entry]], str]] = {"md": _markdown, "html": _html, "json": _json}
