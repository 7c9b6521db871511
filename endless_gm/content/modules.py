"""Finds a module, merges in what it extends, and checks the result."""

from pathlib import Path
from typing import Any

from endless_gm import paths
from endless_gm.content.crosscheck import faults
from endless_gm.content.reading import checked, read_yaml
from endless_gm.errors import GameError
from endless_gm.schema.module import Module

_MANIFEST = "module.yaml"


def installed() -> dict[str, Path]:
    """By folder name. The player's own come after the shipped ones, and so replace them."""
    roots = (paths.DATA / "modules", paths.modules())
    return {path.parent.name: path.parent for root in roots for path in sorted(root.glob(f"*/{_MANIFEST}"))}


def _folder(name: str) -> Path:
    known = installed()
    if name in known:
        return known[name]
    if (Path(name).expanduser() / _MANIFEST).is_file():
        return Path(name).expanduser().resolve()
    playable = ", ".join(one for one in known if one != "core")
    raise GameError(
        f"There is no module {name!r}. Choose one of: {playable}; or give a folder that holds {_MANIFEST}."
    )


def _merged(base: Any, over: Any) -> Any:
    """Mappings merge key by key. Anything else, lists included, is replaced, and a null takes its key away."""
    if not (isinstance(base, dict) and isinstance(over, dict)):
        return over
    merged = base | {key: _merged(base.get(key), value) for key, value in over.items()}
    return {key: value for key, value in merged.items() if value is not None or key not in base}


def _read(folder: Path, descendants: tuple[Path, ...]) -> dict[str, Any]:
    if folder in descendants:
        raise GameError(f"The module at {folder} extends itself. Mend 'extends' in its {_MANIFEST}.")
    parent = read_yaml(folder / _MANIFEST).get("extends")
    if parent is not None and str(parent) not in installed():
        raise GameError(
            f"{folder / _MANIFEST} extends {parent!r}, which is not installed. Try 'core' or 'fantasy'."
        )
    data = _read(installed()[str(parent)], (*descendants, folder)) if parent else {}
    for path in sorted(folder.glob("*.yaml")):
        data = _merged(data, read_yaml(path))
    return data


def load_module(name: str) -> Module:
    folder = _folder(name)
    source = f"The module at {folder}"
    module = checked(Module, _read(folder, ()), source)
    if found := faults(module):
        raise GameError("\n  ".join([f"{source} has mistakes to mend:", *found]))
    return module
