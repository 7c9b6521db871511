"""Starting a module from the template, and installing one from a folder or a zip."""

import json
import shutil
import tempfile
import zipfile
import zlib
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Any

from endless_gm import files, paths
from endless_gm.content.modules import MEDIA, YAML, heading, load_module, manifest
from endless_gm.content.writing import slug
from endless_gm.errors import GameError
from endless_gm.schema.module import Module

MOST_MEGABYTES, MOST_FILES = 300, 3000
_NOTES = (".md", ".txt")


def schema() -> dict[str, Any]:
    """For editors. Any one file holds only part of a module, so nothing is required, and null takes a key away."""

    def loosened(node: Any) -> Any:
        if not isinstance(node, dict):
            return [loosened(one) for one in node] if isinstance(node, list) else node
        made = {
            key: loosened(one)
            for key, one in node.items()
            if key not in ("required", "title", "default") or (isinstance(one, dict) and key != "default")
        }
        if "properties" in node:
            made["properties"] = {key: loosened(one) for key, one in node["properties"].items()}
        if node.get("title") == "Layer":  # its kind may be written as its first key
            made["additionalProperties"] = True
        kinds = {"object": ["object", "null"], "integer": ["integer", "string"]}  # as in 06:30
        return made | {"type": kinds[node["type"]]} if node.get("type") in list(kinds) else made

    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Endless GM module",
        **loosened(Module.model_json_schema()),
    }


def start(folder: Path) -> Path:
    folder = folder.expanduser().resolve()
    if folder.is_file() or (
        folder.is_dir() and any(not one.name.startswith(".") for one in folder.iterdir())
    ):
        raise GameError(f"{folder} is there already, and is not empty. Give a new folder's name.")
    for path in (paths.DATA / "starter").iterdir():
        text = path.read_text(encoding="utf-8").replace("id: starter", f"id: {slug(folder.name, 'my_world')}")
        files.write_text(folder / path.name, text)
    files.write_text(folder / "module.schema.json", json.dumps(schema()))
    return folder


def _is_wanted(name: PurePosixPath) -> bool:
    kinds = (
        (*YAML, *_NOTES) if len(name.parts) == 1 else MEDIA.get(name.parts[0], ()) * (len(name.parts) == 2)
    )
    return name.suffix.lower() in kinds and not name.name.startswith(".")


def _check_size(source: Path, sizes: list[int]) -> None:
    if len(sizes) > MOST_FILES or sum(sizes) > MOST_MEGABYTES * 2**20:
        raise GameError(
            f"{source} holds more than {MOST_MEGABYTES} MB or {MOST_FILES} files. Take some out, or use an art pack."
        )


def _unzip(source: Path, target: Path) -> None:
    with zipfile.ZipFile(source) as archive:
        members = {
            PurePosixPath(one.filename.replace("\\", "/")): one
            for one in archive.infolist()
            if not one.is_dir()
        }
        if stray := next(
            (name for name in members if name.is_absolute() or ".." in name.parts or ":" in str(name)), None
        ):
            raise GameError(
                f"{source} holds a path that leaves the module: {stray}. Ask its author for a clean copy."
            )
        roots = [
            name.parent for name in members if name.stem.lower() == "module" and name.suffix.lower() in YAML
        ]
        root = min(roots, key=lambda one: len(one.parts), default=PurePosixPath())
        inside = {name.relative_to(root): one for name, one in members.items() if name.is_relative_to(root)}
        wanted = {name: one for name, one in inside.items() if _is_wanted(name)}
        _check_size(source, [one.file_size for one in wanted.values()])
        for name, one in wanted.items():
            files.write_bytes(target / name, archive.read(one))


def _copy(source: Path, target: Path) -> None:
    found = [
        one
        for folder in (source, *(source / kind for kind in MEDIA))
        for one in folder.glob("*")
        if one.is_file()
    ]
    wanted = [one for one in found if _is_wanted(PurePosixPath(one.relative_to(source).as_posix()))]
    if stray := next((one for one in wanted if not one.resolve().is_relative_to(source.resolve())), None):
        raise GameError(f"{stray} is a link that leaves the module. Put the file itself there.")
    _check_size(source, [one.stat().st_size for one in wanted])
    for one in wanted:
        files.write_bytes(target / one.relative_to(source), one.read_bytes())


def install(source: Path) -> Path:
    """Only YAML, notes, pictures and sounds are copied, and only if they load. An older copy is set aside."""
    source = source.expanduser()
    try:
        paths.modules().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=paths.modules()) as holder:
            staged = Path(holder).resolve() / "module"
            (_copy if source.is_dir() else _unzip)(source, staged)
            if not manifest(staged):
                raise GameError(
                    f"{source} has no module.yaml, so it is not a module. Give the folder or zip that holds one."
                )
            try:
                load_module(str(staged))
            except GameError as error:
                raise GameError(
                    f"{str(error).replace(str(staged), str(source))}\nNothing was installed."
                ) from error
            name = slug(str(heading(staged).get("id") or source.stem), "module")
            target = paths.modules() / (f"my_{name}" if (paths.DATA / "modules" / name).is_dir() else name)
            if target.exists():
                aside = (paths.modules() / ".replaced" / f"{target.name}-{at}" for at in count(1))
                shutil.move(target, next(one for one in aside if not one.exists()))
            return staged.rename(target)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise GameError(
            f"{source} cannot be unpacked ({error}). Give a module's folder, or a plain zip of it."
        ) from error
    except OSError as error:
        raise GameError(
            f"Cannot install {source}: {error.strerror}. Check the path, and that {paths.modules()} is writable."
        ) from error
