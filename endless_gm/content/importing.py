"""Adds a lorebook or a character card to a module, as ordinary YAML."""

from collections import Counter
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from typing import Any

from endless_gm import files, paths
from endless_gm.content import cards, lorebooks
from endless_gm.content.lorebooks import Book, Card, Entry
from endless_gm.content.modules import load_module, manifest
from endless_gm.content.syntax import read_yaml
from endless_gm.content.writing import slug, write_yaml
from endless_gm.errors import GameError
from endless_gm.schema.definitions import LoreDef
from endless_gm.schema.module import FORMAT, Module
from endless_gm.words import tokens

_BRIEF = 400  # characters
_A_FILE = 3_000_000  # characters of lore, which keeps a file well under the loader's limit


@dataclass(frozen=True)
class Imported:
    entries: int
    characters: int
    skipped: list[dict[str, str]]
    new: int  # of both; the rest were there already

    def __str__(self) -> str:
        told = (
            f"Imported {self.entries} lore "
            f"{'entry' if self.entries == 1 else 'entries'}{' and a character' * self.characters}"
        )
        old = self.entries + self.characters - self.new
        skips = [f"Skipped “{one['title']}”: {one['reason']}." for one in self.skipped]
        more = [f"{len(skips) - 10} more were skipped."] * (len(skips) > 10)
        return "\n".join([f"{told}{f', of which {old} had been before' * bool(old)}.", *skips[:10], *more])


def _mark(*parts: object) -> str:
    return blake2b(repr(parts).encode(), digest_size=4).hexdigest()


def _entry(entry: Entry, speaker: str) -> LoreDef:
    text = cards.expanded(entry.text, speaker) or entry.text
    brief = cards.opening(text, _BRIEF)
    keys = tuple(cards.expanded(key, speaker) or key for key in entry.match.keys)
    return LoreDef(
        title=cards.expanded(entry.title, speaker) or entry.title,
        brief=brief,
        full=text if text != brief else None,
        core=entry.constant,
        match=entry.match.model_copy(update={"keys": keys}),
    )


def _lore(book: Book, source: str, module: Module) -> dict[str, LoreDef]:
    """What the module lacks. An entry keeps its id when its text is edited, and so replaces itself."""
    had, seen, made = set(module.lore.values()), Counter[str](), dict[str, LoreDef]()
    for one in book.entries:
        entry = _entry(one, book.card.name if book.card else "someone")
        key = f"{slug(entry.title, 'lore')}_{_mark(source, entry.title, one.match.keys)}"
        seen[key] += 1
        if entry not in had:
            made[f"{key}_{seen[key]}" if seen[key] > 1 else key] = entry
    return made


def _write_lore(folder: Path, made: dict[str, LoreDef]) -> None:
    shelves = {
        path: read_yaml(path).get("lore") or {} for path in sorted(folder.glob("imported_lore_*.yaml"))
    }
    homes = {key: path for path, shelf in shelves.items() for key in shelf}
    changed, latest, used = set[Path](), folder, _A_FILE
    for key, entry in made.items():
        data: dict[str, Any] = entry.model_dump(mode="json", exclude_defaults=True)
        if key not in homes:
            if used >= _A_FILE:
                free = (folder / f"imported_lore_{at}.yaml" for at in range(1, len(shelves) + 2))
                latest, used = next(one for one in free if one not in shelves), 0
            used += len(repr(data))
        home = homes.get(key, latest)
        shelves.setdefault(home, {})[key] = data
        changed.add(home)
    for path in changed:
        write_yaml(path, {"lore": shelves[path]})


def _write_person(folder: Path, card: Card, module: Module) -> bool:
    """Returns whether they are new."""
    key = slug(card.name, f"person_{_mark(card.name)}")
    path = folder / f"imported_{key}_{_mark(card.name)}.yaml"
    if key in module.actors and key not in (read_yaml(path).get("actors") or {} if path.exists() else {}):
        key = f"{key}_{_mark(card.name)}"
    who = cards.person(card, module)
    profile = LoreDef(
        title=who.name,
        brief=who.description,
        full=cards.expanded(card.description, who.name) or None,
        direct=(who.name,),
        about=key,
    )
    dumped = {
        name: {at: one.model_dump(mode="json", exclude_defaults=True)}
        for name, at, one in (("actors", key, who), ("lore", f"about_{key}", profile))
    }
    if card.portrait:
        files.write_bytes(folder / "portraits" / f"{key}.png", card.portrait)
    write_yaml(path, dumped)
    return key not in module.actors


def import_file(path: Path, folder: Path, extends: str = "fantasy") -> Imported:
    """Nothing is written until the file has been read whole."""
    book, folder = lorebooks.read(path.expanduser()), folder.expanduser().resolve()
    if folder.is_relative_to(paths.DATA) or folder.is_file():
        raise GameError(f"{folder} is a file, or part of the game. Give --into a folder of your own.")
    module = load_module(str(folder) if manifest(folder) else extends)
    if not manifest(folder):
        title = f"{module.title}, with your lore"
        write_yaml(
            folder / "module.yaml",
            {"format": FORMAT, "id": slug(folder.name, "imported"), "title": title, "extends": extends},
        )
    card = book.card if book.card and tokens(book.card.name) else None
    if book.card and not card:
        book.skipped.append({"title": "The character", "reason": "it has no name"})
    made = _lore(book, card.name if card else path.stem, module)
    _write_lore(folder, made)
    arrived = bool(card and _write_person(folder, card, module))
    return Imported(len(book.entries), int(bool(card)), book.skipped, len(made) + arrived)
