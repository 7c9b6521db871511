"""Writes a module's YAML, as an author would want to find it."""

import re
from pathlib import Path
from typing import Any

import yaml

from endless_gm import files
from endless_gm.words import fold

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def slug(text: str, otherwise: str) -> str:
    """Fit for an id, and for a file's name on any system."""
    made = "_".join(re.findall(r"[a-z0-9]+", fold(text)))[:40].strip("_")
    return made if made and not re.fullmatch(r"con|prn|aux|nul|null|com\d|lpt\d", made) else otherwise


def _unshared(data: Any) -> Any:
    """A copy in which nothing stands twice, so that no anchors are written."""
    if isinstance(data, dict):
        return {key: _unshared(value) for key, value in data.items()}
    return [_unshared(one) for one in data] if isinstance(data, list | tuple) else data


def write_yaml(path: Path, data: dict[str, Any]) -> None:
    text = yaml.dump(
        _unshared(data),
        Dumper=_DUMPER,
        sort_keys=False,
        allow_unicode=True,
        width=110,
        default_flow_style=False,
    )
    files.write_text(path, text)
