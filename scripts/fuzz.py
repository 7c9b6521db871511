"""Fuzzes the game's own parsers with atheris. Anything but a GameError is a find.

Run it with the game's own Python, as: fuzz.py input|reply|cards|modules [libFuzzer's options]
"""

import contextlib
import json
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import atheris

with atheris.instrument_imports(
    include=["endless_gm.intent", "endless_gm.narration", "endless_gm.content", "endless_gm.lore"]
):
    from endless_gm import Game, GameError
    from endless_gm.content import cards, lorebooks
    from endless_gm.content.mistakes import from_error
    from endless_gm.content.modules import load_module
    from endless_gm.content.reading import conformed
    from endless_gm.game import mishaps
    from endless_gm.lore.keys import Keys
    from endless_gm.narration.phrasebook import Phrasebook
    from endless_gm.narration.reply import ReplyReader
    from endless_gm.schema.brief import Line
    from endless_gm.schema.module import Module

Target = Callable[[bytes], None]


def _spliced(raw: bytes, pieces: list[str], joint: str = "") -> str:
    """A high byte and the next stand for a whole piece, so that the fuzzer gets past the first check."""
    parts, at = [], 0
    while at < len(raw):
        whole = raw[at] >= 0x80 and at + 1 < len(raw)
        parts.append(
            joint + pieces[(raw[at] % 128 * 256 + raw[at + 1]) % len(pieces)] + joint
            if whole
            else chr(raw[at])
        )
        at += 1 + whole
    return "".join(parts)


def _input() -> Target:
    def reraise(*arguments: object) -> str:
        assert isinstance(arguments[-1], Exception)
        raise arguments[-1]

    vars(mishaps)["report"] = reraise
    game = Game(seed=1)
    module, view = game.module, game.view()
    names = (
        [one.noun.name for one in view.scene.people] + [one.noun.name for one in view.sheet.things]
    ) * 200
    words = [word for group in (*module.verbs.values(), *module.words.values()) for word in group]

    def play(raw: bytes) -> None:
        line = _spliced(raw, names + words, " ")
        if not line.lstrip().startswith("/") and game.play(line).status == "done":
            game.play("/undo")

    return play


def _reply() -> Target:
    pieces = [
        '{"narration": "',
        '"}',
        "<think>",
        "</think>",
        "\\u",
        "\\ud83d",
        "“",
        "”",
        ". ",
        '"a": ',
        "```json",
        "龍",
    ]

    def read(raw: bytes) -> None:
        reader, text, size = ReplyReader(), _spliced(raw[1:], pieces), 1 + sum(raw[:1]) % 9
        for at in range(0, len(text), size):
            reader.feed(text[at : at + size])
            list(reader.sentences(ended=False))
        "".join(reader.sentences(ended=True)).encode()

    return read


def _cards() -> Target:
    module = load_module("fantasy")
    fields = [
        "entries",
        "data",
        "key",
        "content",
        "name",
        "first_mes",
        "description",
        "character_book",
        "extensions",
        "selective",
        "keysecondary",
        "selectiveLogic",
        "order",
        "mes_example",
        "kind",
    ]
    texts = ["{{user}}", "{{char}}:", "*", '"', "/", "(", ")", "{9}", "\\", "\n", "\ud800", "memory", "龍"]

    def value(feed: "atheris.FuzzedDataProvider", depth: int) -> object:
        kind, size = feed.ConsumeIntInRange(0, 5 if depth else 3), feed.ConsumeIntInRange(0, 6)
        if kind == 4:
            return [value(feed, depth - 1) for _ in range(size)]
        if kind == 5:
            return {feed.PickValueInList(fields): value(feed, depth - 1) for _ in range(size)}
        return (
            feed.PickValueInList([None, True, 2, 1e400, ""])
            if kind == 0
            else _spliced(feed.ConsumeBytes(3 * size), texts)
        )

    def read(raw: bytes) -> None:
        made = json.dumps(value(atheris.FuzzedDataProvider(raw), 5)).encode()
        for file in (made, raw, b"\x89PNG\r\n\x1a\n" + raw):
            with contextlib.suppress(GameError):
                book, keys = lorebooks.parse(Path("file"), file), Keys()
                for entry in book.entries:
                    keys.add(entry.title, entry.match)
                keys.fired(raw.decode(errors="replace"))
                if book.card and book.card.name:
                    cards.person(book.card, module)

    return read


def _modules() -> Target:
    """YAML, with the dice and phrases in it."""
    from pydantic import ValidationError

    path = Path(os.environ["ENDLESS_GM_HOME"]) / "module.yaml"
    pieces = [
        "actors: {a: {damage: ",
        "}}",
        "phrases:\n  a: ",
        "1d6",
        "{actor",
        ".s}",
        ":be}",
        "[a|b]",
        "&a ",
        "*a",
        "<<: ",
        "\n  ",
        "- ",
        "art: {paintings: {figures: {a: [",
        "06:30",
        "\ufeff",
        "!!",
    ]

    def read(raw: bytes) -> None:
        text = _spliced(raw, pieces)
        path.write_bytes(text.encode() if len(raw) % 4 else raw)
        Phrasebook({"a": (text,)}).say(Line("a", {"actor": "x"}))
        try:
            Module.model_validate(conformed(Module, path))
        except ValidationError as error:
            from_error(Module, error)
        except GameError:
            pass

    return read


def main() -> None:
    targets = {"input": _input, "reply": _reply, "cards": _cards, "modules": _modules}
    if len(sys.argv) < 2 or sys.argv[1] not in targets:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as home:
        os.environ["ENDLESS_GM_HOME"] = home
        atheris.Setup([sys.argv[0], *sys.argv[2:]], targets[sys.argv[1]]())
        atheris.Fuzz()


if __name__ == "__main__":
    main()
