"""The GPUs that this build of llama.cpp can see, through ggml's C interface."""

import ctypes
from pathlib import Path
from typing import Any

import llama_cpp
from llama_cpp._ctypes_extensions import load_shared_library

from endless_gm.llm.placement import Device

DISCRETE, INTEGRATED = 1, 2  # of ggml_backend_dev_type


def _function(library: str, name: str, returns: Any, *takes: Any) -> Any:
    function = getattr(
        load_shared_library(library, Path(llama_cpp.__file__).parent / "lib"), f"ggml_backend_dev_{name}"
    )
    function.restype, function.argtypes = returns, takes
    return function


def devices(kinds: tuple[int, ...] = (DISCRETE, INTEGRATED)) -> list[Device]:
    handle, size, found = ctypes.c_void_p, ctypes.c_size_t, []
    llama_cpp.llama_backend_init()
    for index in range(_function("ggml", "count", size)()):
        device = _function("ggml", "get", handle, size)(index)
        if (kind := _function("ggml-base", "type", ctypes.c_int, handle)(device)) in kinds:
            free, total = size(), size()
            _function("ggml-base", "memory", None, handle, ctypes.POINTER(size), ctypes.POINTER(size))(
                device, free, total
            )
            name = _function("ggml-base", "description", ctypes.c_char_p, handle)(device)
            found.append(Device(name.decode(errors="replace").strip(), free.value, kind == INTEGRATED))
    return found
