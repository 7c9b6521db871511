"""Reads a reply as it streams: first its rulings, then its narration, a sentence at a time."""

import re
from typing import Any

import jiter

from endless_gm.words import printable

_THOUGHT = re.compile(r"<(think|thinking|reasoning|thought)>.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
_STRAY_CLOSE = re.compile(r"\A.*</(?:think|thinking|reasoning|thought)>", re.DOTALL | re.IGNORECASE)
# A sentence ends at a stop that is followed by a capital or a new quotation. Inside a quotation nothing ends.
_END = re.compile(r"(?<!\bMr)(?<!\bMrs)(?<!\bSt)(?<!\bDr)[.!?…]+[”'’)]*(?=\s+[^a-z\s]|\n)")
_LAST = re.compile(r"[.!?…][”'’)]*$")


def _curled(text: str) -> str:
    text = re.sub(r"(?<!\w)‘([^‘“”]*?[.,!?…])['’](?!\w)", r"“\1”", text)
    opened = re.sub(r'(^|[\s(—])"', r"\1“", text)
    return opened.replace('"', "”").replace("’", "'")


class ReplyReader:
    def __init__(self) -> None:
        self.raw = ""
        self._fields: dict[str, Any] = {}
        self._given = 0  # how much of the narration has been handed out

    def feed(self, chunk: str) -> None:
        self.raw += chunk
        visible = _THOUGHT.sub("", self.raw)
        if "narration" not in self._fields:
            visible = _STRAY_CLOSE.sub("", visible)
        if (start := visible.find("{")) < 0:
            return
        # Models with no grammar put raw newlines in strings. Elsewhere in JSON a space does as well.
        text = re.sub(r"[\n\r\t]", " ", visible[start:]).encode(errors="replace")
        try:
            self._fields = jiter.from_json(text, partial_mode="trailing-strings")
        except ValueError:
            return  # keep what was read before it went wrong

    @property
    def has_begun(self) -> bool:
        """Whether the narration has started, and so the rulings are complete."""
        return isinstance(self._fields.get("narration"), str)

    @property
    def rulings(self) -> dict[str, object]:
        return {key: value for key, value in self._fields.items() if key not in ("narration", "plan")}

    def _unread(self) -> str:
        text = self._fields["narration"] if self.has_begun else ""
        return _curled(printable(_THOUGHT.sub("", text)))[self._given :]

    def sentences(self, *, ended: bool = False) -> list[str]:
        """Those completed since the last call, each with the white space before it."""
        text, start, found = self._unread(), 0, []
        ends = [match.end() for match in _END.finditer(text)]
        if ended and _LAST.search(text.rstrip()):
            ends.append(len(text))
        for end in ends:
            sentence = text[start:end]
            if sentence.strip() and sentence.count("“") <= sentence.count("”"):
                found.append(sentence.rstrip())
                start = end
        self._given += start
        return found

    def leftover(self) -> str:
        """A sentence that was never finished, or the whole of a reply that never became one."""
        return self._unread().strip() if self.has_begun else printable(_THOUGHT.sub("", self.raw)).strip()
