"""What this machine has. Standard library only: the launcher reads it before anything is installed."""

import ctypes
import ctypes.util
import importlib.util
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

_VENDORS = {"0x10de": "NVIDIA", "0x1002": "AMD", "0x8086": "Intel"}
_GPU_BACKENDS = ("metal", "cuda", "vulkan", "hip")


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def threads() -> int:
    """Past four, about half of what a laptop reports are hyperthreads or slow cores, which hold the rest up."""
    return min(cores(), max(4, min(8, cores() // 2)))


def memory_gb() -> float:
    if sys.platform == "win32":
        kilobytes = ctypes.c_ulonglong()
        ctypes.windll.kernel32.GetPhysicallyInstalledSystemMemory(ctypes.byref(kilobytes))
        return kilobytes.value / 2**20
    return os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30


def _lines(*command: str) -> list[str]:
    if not shutil.which(command[0]):
        return []
    try:
        done = subprocess.run(
            command, capture_output=True, text=True, errors="replace", timeout=10, check=True
        )
    except (OSError, subprocess.SubprocessError):
        return []
    return [line.strip() for line in done.stdout.splitlines() if line.strip()]


def gpus() -> list[str]:
    system = platform.system()
    if system == "Darwin":
        return ["Apple silicon"] if platform.machine() == "arm64" else []
    if system == "Windows":
        names = _lines("powershell", "-NoProfile", "-Command", "(Get-CimInstance Win32_VideoController).Name")
        return [name for name in names if any(vendor in name for vendor in _VENDORS.values())]
    vendors = [path.read_text().strip() for path in Path("/sys/class/drm").glob("card?/device/vendor")]
    named = _lines("nvidia-smi", "--query-gpu=name", "--format=csv,noheader")
    return named or [_VENDORS[vendor] for vendor in vendors if vendor in _VENDORS]


def has_vulkan() -> bool:
    return any(ctypes.util.find_library(name) for name in ("vulkan", "vulkan-1"))


def build() -> str | None:
    """Which back end the installed llama-cpp-python was built for; None if it is not installed."""
    spec = importlib.util.find_spec("llama_cpp")
    if spec is None or spec.origin is None:
        return None
    libraries = " ".join(path.name for path in Path(spec.origin).parent.glob("lib/*"))
    return next((name for name in _GPU_BACKENDS if f"ggml-{name}" in libraries), "cpu")


def can_offload() -> bool:
    return build() in _GPU_BACKENDS and bool(gpus())
