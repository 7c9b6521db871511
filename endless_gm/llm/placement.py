"""Which GPU a model goes on, and how much of it. Arithmetic only: `weights` finds the figures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

CPU_CONTEXT = 2048
_CONTEXTS = (6144, 4096, CPU_CONTEXT)
_RESERVE = 700 * 2**20  # for the compute buffers, and the desktop
SHARES = (1, 0.7, 0.4, 0)  # of the free video memory: each try after a failure takes the next


@dataclass(frozen=True)
class Device:
    name: str
    free: int  # bytes
    integrated: bool = False


@dataclass(frozen=True)
class Placement:
    device: Device | None = None
    index: int = 0  # among the devices that llama.cpp will use
    layers: int = 0
    context: int = CPU_CONTEXT


def _number(metadata: Mapping[str, str], key: str, otherwise: int) -> int:
    value = metadata.get(f"{metadata.get('general.architecture')}.{key}", "")
    return int(value) if value.isdecimal() and int(value) else otherwise


def place(devices: Sequence[Device], metadata: Mapping[str, str], size: int, share: float) -> Placement:
    """Every layer with a short context is faster than most layers with a long one, so the context gives first."""
    usable = [one for one in devices if not one.integrated] or list(devices)  # as llama.cpp lists them
    if not (usable and share):
        return Placement()
    device = max(usable, key=lambda one: one.free)
    blocks, heads = _number(metadata, "block_count", 32), _number(metadata, "attention.head_count", 32)
    width = _number(metadata, "attention.key_length", _number(metadata, "embedding_length", 4096) // heads)
    cache = (
        4 * width * _number(metadata, "attention.head_count_kv", heads)
    )  # keys and values, for a token in a layer
    room, whole = (device.free - _RESERVE) * share, blocks + 1  # the output is a layer too
    for context in _CONTEXTS:
        if (layers := int(room / (size / whole + cache * context))) >= whole:
            break
    layers = min(layers, whole if share == 1 else int(whole * share))
    return Placement(device, usable.index(device), layers, context) if layers > 0 else Placement()
