"""Finds a module, merges in what it extends, and checks the result."""

import json
from collections.abc import Callable, Iterable
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from endless_gm import paths
from endless_gm.content import mistakes
from endless_gm.content.crosscheck import faults
from endless_gm.content.mistakes import Mistake
from endless_gm.content.reading import conformed
from endless_gm.errors import GameError
from endless_gm.schema.module import FORMAT, Module

YAML = (".yaml", ".yml")
MEDIA = {"scenes": (".png", ".webp"), "portraits": (".png", ".webp"), "sounds": (".ogg",)}  # by folder
_MOST_FILES, _MOST_PRUNINGS = 500, 6
_CORE = paths.DATA / "modules" / "core"
_NOT_INHERITED = ("blurb",)

# For each older format: what turns its merged data into the next format's.
UPGRADES: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {}


def _listing(folder: Path, suffixes: Iterable[str]) -> list[Path]:
    try:
        found = [one for one in folder.iterdir() if one.suffix.lower() in suffixes and one.name[0] != "."]
    except OSError:
        return []
    return sorted(found, key=lambda one: one.stem.lower())


def manifest(folder: Path) -> Path | None:
    return next((one for one in _listing(folder, YAML) if one.stem.lower() == "module"), None)


def installed() -> dict[str, Path]:
    """By folder name. The player's own come after the shipped ones, and so replace them."""
    roots = (paths.DATA / "modules", paths.modules())
    return {path.name: path for root in roots for path in sorted(root.glob("[!.]*")) if manifest(path)}


def locate(name: str) -> Path:
    known = installed()
    if name in known:
        return known[name]
    if name and manifest(Path(name).expanduser()):
        return Path(name).expanduser().resolve()
    playable = ", ".join(one for one in known if one != "core")
    raise GameError(
        f"There is no module {name!r}. Choose one of: {playable}; or give a folder that holds module.yaml."
    )


def _within(folder: Path, found: list[Path]) -> list[Path]:
    for path in found:
        if not path.resolve().is_relative_to(folder.resolve()):
            raise GameError(f"{path} is a link that leaves the module. Put the file itself there.")
    if len(found) > _MOST_FILES:
        raise GameError(f"{found[0].parent} has more than {_MOST_FILES} files. Join some, or take some out.")
    return found


def heading(folder: Path) -> dict[str, Any]:
    """What module.yaml says."""
    path = manifest(folder)
    assert path
    return conformed(Module, _within(folder, [path])[0])


def lineage(folder: Path) -> list[Path]:
    """The folders to merge, the furthest ancestor first."""
    line, known = [folder], installed()
    while parent := heading(line[0]).get("extends"):
        # A player's module that takes a shipped one's name may extend that one.
        shipped = paths.DATA / "modules" / str(parent)
        found = shipped if known.get(str(parent)) == line[0] and manifest(shipped) else known.get(str(parent))
        if found is None or found in line:
            circle = " → ".join(one.name for one in (*line[::-1], found or folder))
            problem = f"it extends itself, in a cycle: {circle}. Extend core or a genre."
            if found is None:
                problem = f"{parent!r} is not installed{mistakes.nearest(str(parent), known, 'Try core or a genre')}"
            raise mistakes.listed(
                f"The module at {folder}", [Mistake("extends", problem)], _listing(line[0], YAML)
            )
        line.insert(0, found)
    return line


def sources(folder: Path) -> list[Path]:
    return [path for one in lineage(folder) for path in _within(one, _listing(one, YAML))]


def merged(base: Any, over: Any) -> Any:
    """Mappings merge key by key. Anything else, lists included, is replaced, and a null takes its key away."""
    if not (isinstance(base, dict) and isinstance(over, dict)):
        return over
    result, spelling = dict(base), {key.lower(): key for key in base}
    for typed, value in over.items():
        key = typed if typed in base else spelling.get(typed.lower(), typed)
        if value is None:
            result.pop(key, None)
        else:
            result[key] = merged(result.get(key), value)
    return result


def upgraded(data: dict[str, Any], source: str) -> dict[str, Any]:
    written = str(data.get("format", 1))
    if not written.isdecimal() or not 1 <= int(written[:9]) <= FORMAT:
        raise GameError(
            f"{source} is in format {written[:20]}, and this game reads up to {FORMAT}. Update the game."
        )
    for version in range(int(written), FORMAT):
        data = UPGRADES[version](data)
    return data | {"format": FORMAT}


def layer(folder: Path) -> dict[str, Any]:
    """One folder's own files. Every file that cannot be read is reported."""
    parts, broken = [], []
    for path in _within(folder, _listing(folder, YAML)):
        try:
            parts.append(conformed(Module, path))
        except GameError as error:
            broken.append(str(error))
    if broken:
        raise GameError("\n".join(broken))
    data: dict[str, Any] = {}
    for part in parts:
        data = _joined(data, part)
    return upgraded(data, f"The module at {folder}")


def _joined(base: Any, over: Any) -> Any:
    """Like `merged`, but a null is kept, for the module that is extended."""
    if not (isinstance(base, dict) and isinstance(over, dict)):
        return over
    return base | {key: _joined(base.get(key), value) for key, value in over.items()}


def gathered(folder: Path) -> dict[str, Any]:
    data: dict[str, Any] = {}
    media: dict[str, str] = {}
    for one in lineage(folder):
        data = merged({key: value for key, value in data.items() if key not in _NOT_INHERITED}, layer(one))
        for kind, suffixes in MEDIA.items():
            media |= {
                f"{kind}/{path.stem.lower()}": str(path)
                for path in _within(one, _listing(one / kind, suffixes))
            }
    if isinstance(data.setdefault("art", {}), dict):
        data["art"] = data["art"] | {"files": media}
    return data


def _pruned(data: Any, where: tuple[Any, ...]) -> Any:
    """Without what lies at that place, or else without the nearest thing that holds it."""
    key, *rest = where
    if not isinstance(data, dict) or key not in data:
        return None
    inner = _pruned(data[key], tuple(rest)) if rest else None
    return {at: one for at, one in data.items() if at != key} if inner is None else data | {key: inner}


def examine(folder: Path) -> tuple[Module | None, list[Mistake]]:
    """What has the wrong type is set aside, so that the ids of all the rest can be checked in the same run."""
    data, found, aside = gathered(folder), list[Mistake](), set[str]()
    for _ in range(_MOST_PRUNINGS):
        try:
            module = Module.model_validate(data)
        except ValidationError as error:
            found = found or mistakes.from_error(Module, error)
            for fault in error.errors():
                data = _pruned(data, fault["loc"]) or {}
                aside |= set(map(str, fault["loc"])) if fault["type"] == "missing" else set()
        else:
            return module, found + [one for one in faults(module) if one.value not in aside]
    return None, found


def load_module(name: str) -> Module:
    folder = locate(name)
    module, found = examine(folder)
    if found or module is None:
        raise mistakes.listed(f"The module at {folder}", found, sources(folder))
    return module


@cache
def core_stamp() -> str:
    return blake2b(b"".join(one.read_bytes() for one in _listing(_CORE, YAML)), digest_size=8).hexdigest()


def revived(text: str, stamp: str) -> Module:
    """A save's copy of its module. If core has changed since, it gains the wordings that the engine now needs."""
    if stamp == core_stamp():
        return Module.model_validate_json(text)
    data, core = upgraded(json.loads(text), "The save's module"), layer(_CORE)
    return Module.model_validate(
        data | {name: core[name] | data[name] for name in ("phrases", "verbs", "words")}
    )
