"""The fixed lines that benchmarks and auditions play."""

from functools import cache

from endless_gm import paths
from endless_gm.content.reading import read_as


@cache
def script(name: str) -> tuple[str, ...]:
    return read_as(dict[str, tuple[str, ...]], paths.DATA / "bench" / "scripts.yaml")[name]
