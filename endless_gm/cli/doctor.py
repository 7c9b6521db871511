"""endless-gm doctor: what this machine has, and what to mend."""

import json
import os
import platform
import shutil
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

import typer

from endless_gm import paths
from endless_gm.cli.options import JsonOption, ModelOption
from endless_gm.errors import GameError
from endless_gm.game import library, preferences
from endless_gm.game.narrator import FROM_SETTINGS, catalogue
from endless_gm.game.outfitting import default_model, is_too_large, suited
from endless_gm.llm import dialects, hardware, shelf
from endless_gm.llm.local import check_runnable
from endless_gm.words import printable

_COMPILERS = {
    "Windows": "Visual Studio Build Tools, with its C++ workload",
    "Darwin": "Xcode's command line tools (xcode-select --install)",
    "Linux": "build-essential, or your system's C++ compiler",
}
_LEAST_FREE_GB = 0.2


@dataclass(frozen=True)
class Finding:
    subject: str
    found: str
    fix: str = ""


def _runner() -> Iterator[Finding]:
    build, gpus, system = hardware.build(), hardware.gpus(), platform.system()
    again = (
        "python3 scripts/play.py --reinstall"
        if paths.IS_CLONE
        else "pip install --force-reinstall --no-cache-dir llama-cpp-python"
    )
    unused = ""
    if gpus and build == "cpu":
        flag = "METAL" if system == "Darwin" else "VULKAN"
        driver = (
            "" if system == "Darwin" or hardware.has_vulkan() else "install the GPU's Vulkan driver, then "
        )
        unused = (
            f"The model runner is a CPU build, so the GPU goes unused. For a GPU build, {driver}set "
            f"CMAKE_ARGS=-DGGML_{flag}=on and run: {again}"
        )
    yield Finding("GPU", ", ".join(gpus) or "none, so models run on the CPU", unused)
    absent = f"Without it there is only the plain voice, or a server. Run: {again}"
    yield Finding(
        "Model runner",
        f"llama-cpp-python, {build} build" if build else "llama-cpp-python is not installed",
        "" if build else absent,
    )
    compiler = next(
        filter(None, map(shutil.which, (os.environ.get("CXX", "c++"), "g++", "clang++", "cl"))), None
    )
    needed = (
        "Where no prebuilt runner fits, it has to be compiled. Install "
        f"{_COMPILERS.get(system, _COMPILERS['Linux'])}."
    )
    idle = "" if unused or not build else " (none is needed, since the runner is built)"
    yield Finding("Compiler", compiler or f"no C++ compiler{idle}", "" if compiler or idle else needed)


def _model(wanted: str) -> Finding:
    if wanted == FROM_SETTINGS or dialects.is_server(wanted):
        return Finding(
            "Model", "the settings' tiers" if wanted == FROM_SETTINGS else "a server, which is not tried here"
        )
    if wanted == "none":
        return Finding(
            "Model",
            "none, so the voice is plain",
            f"For a narrator, run: endless-gm models get {suited()[0]}",
        )
    try:
        path = shelf.locate(catalogue(), wanted)
        size = path.stat().st_size / 1e9
        if is_too_large(size):
            problem = (
                f"It is too large for {hardware.memory_gb():.0f} GB of memory. Use a smaller one: "
                f"endless-gm models get {suited()[0]}"
            )
            return Finding("Model", f"{path}, {size:.1f} GB", problem)
        if hardware.build():
            check_runnable(path)
    except GameError as error:
        return Finding("Model", wanted, str(error))
    return Finding("Model", f"{path}, {size:.1f} GB")


def _folder(subject: str, path: Path) -> Finding:
    nearest = next(one for one in (path, *path.parents) if one.exists())
    free = shutil.disk_usage(nearest).free / 1e9
    faults = {
        "It cannot be written. Mend its permissions, or set ENDLESS_GM_HOME to another folder.": not (
            nearest.is_dir() and os.access(nearest, os.W_OK)
        ),
        "The disk is nearly full. Free some room, or set ENDLESS_GM_HOME to another disk.": free
        < _LEAST_FREE_GB,
    }
    return Finding(
        subject, f"{path} ({free:.0f} GB free)", next((fix for fix, holds in faults.items() if holds), "")
    )


def findings(named: str | None) -> Iterator[Finding]:
    machine = f"{platform.system()} {platform.machine()}, Python {platform.python_version()}"
    yield Finding(
        "Hardware", f"{machine}, {hardware.cores()} CPU cores, {hardware.memory_gb():.0f} GB of memory"
    )
    yield from _runner()
    yield from map(_model, dict.fromkeys([named] if named else [default_model(), *map(str, shelf.on_disk())]))
    for subject, path in (
        ("Models folder", paths.models()),
        ("Saves folder", paths.saves()),
        ("Modules folder", paths.modules()),
    ):
        yield _folder(subject, path)
    try:
        preferences.settings()
    except GameError as error:
        yield Finding("Settings", "cannot be read", str(error))
    yield from (
        Finding("Save", one.path.name, one.problem)
        for one in map(library.describe, library.by_recency())
        if one.problem
    )


def doctor(context: typer.Context, as_json: JsonOption = False, model: ModelOption = None) -> None:
    """Say what hardware, build, model and folders there are, and what to fix."""
    found = list(findings(model or context.obj.model))
    if as_json:
        print(json.dumps([asdict(one) for one in found]))
        return
    for one in found:
        print(printable(f"{one.subject + ':':16}{one.found}" + f"\n{'  Fix:':16}{one.fix}" * bool(one.fix)))
    if not any(one.fix for one in found):
        print("Nothing needs fixing.")
