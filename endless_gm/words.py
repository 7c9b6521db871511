"""Words, as every matcher sees them: whole, folded and stemmed."""

import re
import threading
import unicodedata
from functools import lru_cache

import Stemmer

# Thai, Lao, Myanmar, Khmer, kana and Han are written without spaces, so each character is a token.
UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\U00020000-\U0002ffff"
)
_TOKEN = re.compile(rf"[{UNSPACED}]|[^\W_{UNSPACED}]+(?:'[^\W_{UNSPACED}]+)*")
_CYRILLIC = re.compile("[\u0400-\u04ff]")
_ESCAPE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "’": "'", "‘": "'"})
_STEMMERS = {name: Stemmer.Stemmer(name, 0) for name in ("english", "russian")}
_STEMMING = threading.Lock()  # a stemmer keeps its working state in itself


def fold(text: str) -> str:
    """Lower case, without accents."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text).casefold().translate(_UNACCENTED)
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", decomposed))


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(fold(text))


@lru_cache(maxsize=20_000)
def stem(token: str) -> str:
    with _STEMMING:
        stemmer = _STEMMERS["russian" if _CYRILLIC.match(token) else "english"]
        return str(stemmer.stemWord(token.removesuffix("'s")))


@lru_cache(maxsize=20_000)
def stems(text: str) -> tuple[str, ...]:
    return tuple(stem(token) for token in tokens(text))


def holds_run(haystack: tuple[str, ...], run: tuple[str, ...]) -> bool:
    """Whether the words of `run` stand together, in order."""
    size = len(run)
    return size > 0 and any(haystack[at : at + size] == run for at in range(len(haystack) - size + 1))


def printable(text: str) -> str:
    """Text that is safe for a terminal, SQLite and a font: no escapes, controls or lone surrogates."""
    spaced = _ESCAPE.sub("", text).replace("\t", " ")
    return "".join(
        char for char in spaced if char == "\n" or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
