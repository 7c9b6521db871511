"""The learned half of the router: three small linear models over hashed features.

scripts/train_router.py makes them.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from endless_gm import paths

WEIGHTS = paths.DATA / "router.npz"
HEADS = ("intent", "act", "effect")


@dataclass(frozen=True)
class Head:
    labels: list[str]
    hashes: NDArray[np.uint32]  # sorted
    weights: NDArray[np.int8]  # a row for each hash
    scale: float
    bias: NDArray[np.float32]

    def odds(self, features: Sequence[int]) -> Counter[str]:
        """In thousandths."""
        wanted = np.asarray(features, np.uint32)
        rows = np.searchsorted(self.hashes, wanted).clip(max=len(self.hashes) - 1)
        known = rows[self.hashes[rows] == wanted]
        scores = self.weights[known].sum(axis=0) * self.scale * damping(len(features)) + self.bias
        shares = np.exp(scores - scores.max())
        return Counter(
            dict(zip(self.labels, np.rint(1000 * shares / shares.sum()).astype(int).tolist(), strict=True))
        )


def damping(features: int) -> float:
    """A long line has more features, and is no surer for that."""
    return float((30 / max(features, 8)) ** 0.35)


def knows(word: str) -> bool:
    """Whether it stands in the training sentences, which serve as a second dictionary."""
    hashes, wanted = heads()["act"].hashes, crc32(f"word {word}".encode())
    return bool(hashes[min(int(np.searchsorted(hashes, wanted)), len(hashes) - 1)] == wanted)


@cache
def heads() -> dict[str, Head]:
    with np.load(WEIGHTS, allow_pickle=False) as saved:
        return {
            name: Head(
                saved[f"{name}_labels"].tolist(),
                np.cumsum(saved[f"{name}_gaps"], dtype=np.uint32),
                np.ascontiguousarray(saved[f"{name}_weights"].T),
                float(saved[f"{name}_scale"]),
                saved[f"{name}_bias"],
            )
            for name in HEADS
        }
