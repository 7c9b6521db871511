"""Makes .venv and installs the game into it. Standard library only."""

import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Endless GM needs Python 3.11 or later. Get it from python.org, and run this again with it.")

import tomllib

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from endless_gm.llm import hardware  # noqa: E402

VENV = ROOT / ".venv"
WHEEL_INDEX = "https://abetlen.github.io/llama-cpp-python/whl"
PACKAGE = "llama-cpp-python"


def say(text: str, end: str = "\n") -> None:
    """On standard error, because `play --json` owns standard output."""
    print(text, end=end, file=sys.stderr, flush=True)


def tool(name: str) -> Path:
    return VENV / "Scripts" / f"{name}.exe" if os.name == "nt" else VENV / "bin" / name


def cache() -> Path:
    """Outside the clone, so that every clone shares one source build."""
    default = Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")
    base = os.environ.get("LOCALAPPDATA" if os.name == "nt" else "XDG_CACHE_HOME") or default
    return Path(base) / "endless-gm"


def flavours(choice: str | None, system: str, gpus: list[str], vulkan: bool) -> list[str]:
    """The prebuilt wheels to try, best first. A source build comes after them all."""
    if choice:
        return [] if choice == "source" else list(dict.fromkeys([choice, "cpu"]))
    if system == "Darwin":
        return ["metal", "cpu"] if gpus else ["cpu"]
    return ["vulkan", "cpu"] if gpus and vulkan else ["cpu"]


def _pip(doing: str, *arguments: str, environment: dict[str, str] | None = None) -> bool:
    """Runs pip with its output in a log, showing the time taken and the compiler's own count."""
    log = VENV / "install.log"
    began, shown = time.monotonic(), -30.0
    with log.open("ab") as output, log.open("rb") as reader:
        reader.seek(0, os.SEEK_END)
        command = [str(tool("python")), "-m", "pip", "--disable-pip-version-check", *arguments]
        process = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            env=os.environ | (environment or {}),
        )
        step = ""
        while process.poll() is None:
            step = [step, *re.findall(r"\[ *\d+(?:/\d+|%)\]", reader.read().decode(errors="replace"))][-1]
            elapsed = time.monotonic() - began
            if elapsed - shown >= (1 if sys.stderr.isatty() else 30):
                shown = elapsed
                say(
                    f"{doing} {elapsed // 60:.0f}:{int(elapsed % 60):02} {step}".ljust(79),
                    "\r" if sys.stderr.isatty() else "\n",
                )
            time.sleep(0.2)
    if sys.stderr.isatty():
        say("")
    return process.returncode == 0


def _imports() -> bool:
    command = [str(tool("python")), "-c", "import llama_cpp"]
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False).returncode == 0


def _install_model_runner(requirement: str) -> bool:
    choice = os.environ.get("ENDLESS_GM_WHEELS")
    only_wheel = ("install", "--force-reinstall", "--no-deps", "--only-binary", PACKAGE, requirement)

    def works(doing: str, *source: str) -> bool:
        return (
            _pip(doing, *only_wheel, *source)
            and _pip("Installing what it needs", "install", requirement)
            and _imports()
        )

    for flavour in flavours(choice, platform.system(), hardware.gpus(), hardware.has_vulkan()):
        # pip's own extra indexes are left out, or a wheel of another flavour could win.
        index = ("--index-url", f"{WHEEL_INDEX}/{flavour}", "--retries", "1", "--timeout", "15")
        if works(f"Fetching the prebuilt model runner ({flavour})", *index):
            return True
    wheels = cache() / "wheels" / sysconfig.get_platform()
    cached = ("--no-index", "--find-links", str(wheels))
    if any(wheels.glob("*.whl")) and works("Installing the model runner from the cache", *cached):
        return True
    settings = {
        "CMAKE_ARGS": f"-DLLAVA_BUILD=OFF {os.environ.get('CMAKE_ARGS', '')}".strip(),
        "CMAKE_BUILD_PARALLEL_LEVEL": str(hardware.cores()),
    }
    with tempfile.TemporaryDirectory() as folder:
        build = ("wheel", "--verbose", "--no-deps", "--no-cache-dir", "--wheel-dir", folder, requirement)
        if _pip("Building the model runner (once; 3 to 10 minutes)", *build, environment=settings):
            wheels.mkdir(parents=True, exist_ok=True)
            for wheel in Path(folder).glob("*.whl"):
                shutil.copy(wheel, wheels)
            if works("Installing the model runner", *cached):
                return True
    _pip("Tidying up", "uninstall", "--yes", PACKAGE)
    return False


def prepare(*, dev: bool = False, reinstall: bool = False) -> bool:
    """Installs whatever is missing, and touches no network when nothing is. Returns whether models can run."""
    project = (ROOT / "pyproject.toml").read_bytes()
    wanted = hashlib.sha256(project + str(ROOT).encode()).hexdigest()

    def stamped(name: str) -> bool:
        return not reinstall and (VENV / name).is_file() and (VENV / name).read_text() == wanted

    if not tool("python").is_file() or not tool("pip").is_file():
        say("Making the environment in .venv")
        if subprocess.run(
            [sys.executable, "-m", "venv", "--clear", str(VENV)], stdout=sys.stderr, check=False
        ).returncode:
            sys.exit(
                "Python could not make an environment. On Debian or Ubuntu, run: sudo apt install python3-venv"
            )
    if not (stamped("dev.stamp") or (stamped("game.stamp") and not dev)):
        if not _pip("Installing Endless GM", "install", "--editable", f"{ROOT}[dev]" if dev else str(ROOT)):
            sys.exit(
                f"The install failed. Check the network and try again; the details are in {VENV / 'install.log'}."
            )
        (VENV / ("dev.stamp" if dev else "game.stamp")).write_text(wanted)
    # A failure is remembered, so that each launch does not sit through it again. The checks always retry.
    if stamped("runner.stamp") or (stamped("no-runner.stamp") and not dev):
        return stamped("runner.stamp")
    requirement = tomllib.loads(project.decode())["project"]["optional-dependencies"]["model"][0]
    installed = (not reinstall and _imports()) or _install_model_runner(requirement)
    (VENV / ("no-runner.stamp" if installed else "runner.stamp")).unlink(missing_ok=True)
    (VENV / ("runner.stamp" if installed else "no-runner.stamp")).write_text(wanted)
    return installed
