"""Trains the router's classifier from training/, and writes data/router.npz.

Run it with the environment's Python, after `pip install -e '.[train]'`. With --hold-out it trains on nine tenths,
scores the rest, and writes nothing.
"""

import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from endless_gm.content.modules import load_module
from endless_gm.intent import classifier
from endless_gm.intent.router import Router

TRAINING = Path(__file__).resolve().parent.parent / "training"
_LOOSENESS = {"intent": 2.0, "act": 3.0, "effect": 3.0}  # the inverse of the penalty
_STEPS = 40  # that a weight is rounded to, either side of zero
_ALSO_IMPROVISED = ("skill.stunt", "skill.force", "freeform.act", "use.use", "use.light")

Row = tuple[str, list[int]]


def rows(path: Path) -> list[tuple[str, str]]:
    pairs = (line.split("\t", 1) for line in path.read_text(encoding="utf-8").splitlines() if line.strip())
    return [(label, line) for label, line in pairs]


def fit(name: str, examples: Sequence[Row]) -> dict[str, Any]:
    seen = Counter(feature for _, features in examples for feature in features)
    hashes = sorted(feature for feature, count in seen.items() if count > 1)
    column = {feature: at for at, feature in enumerate(hashes)}
    cells = [
        (classifier.damping(len(features)), at, column[feature])
        for at, (_, features) in enumerate(examples)
        for feature in features
        if feature in column
    ]
    values, down, across = zip(*cells, strict=True)
    matrix = csr_matrix((values, (down, across)), shape=(len(examples), len(hashes)))
    model = LogisticRegression(C=_LOOSENESS[name], max_iter=200).fit(matrix, [label for label, _ in examples])
    scale = np.abs(model.coef_).max() / _STEPS
    weights = np.rint(model.coef_ / scale).astype(np.int8)
    kept = weights.any(axis=0)
    return {
        "labels": np.array(model.classes_, str),
        "gaps": np.diff(np.array(hashes, np.uint32)[kept], prepend=np.uint32(0)),
        "weights": weights[:, kept],
        "scale": scale,
        "bias": model.intercept_.astype(np.float32),
    }


def main() -> None:
    router, holding = Router(load_module("fantasy"), lambda _: ()), "--hold-out" in sys.argv
    lines = [row for path in sorted((TRAINING / "train").glob("*.tsv")) for row in rows(path)]
    acts = [(label, router.features(line)) for label, line in lines]
    effects = [
        (label, router.features(line))
        for path in sorted(TRAINING.glob("effects*.tsv"))
        for label, line in rows(path)
    ]
    # Each set lends the other the lines whose label there is not in doubt.
    stunts = [("freeform.act" if label == "harmless" else "skill.stunt", one) for label, one in effects[::2]]
    plain = [("none", one) for label, one in acts if label not in _ALSO_IMPROVISED]
    sets = {
        "intent": [(label.partition(".")[0], one) for label, one in acts + stunts],
        "act": acts + stunts,
        "effect": effects + plain,
    }
    saved: dict[str, Any] = {}
    for name, examples in sets.items():
        held = [holding and crc32(repr(one).encode()) % 10 == 0 for _, one in examples]
        made = fit(name, [row for row, out in zip(examples, held, strict=True) if not out])
        saved |= {f"{name}_{key}": value for key, value in made.items()}
        if holding:
            head = classifier.Head(
                made["labels"].tolist(),
                np.cumsum(made["gaps"], dtype=np.uint32),
                made["weights"].T,
                made["scale"],
                made["bias"],
            )
            tried = [
                head.odds(one).most_common(1)[0][0] == label
                for (label, one), out in zip(examples, held, strict=True)
                if out
            ]
            print(f"{name}: {sum(tried) / len(tried):.1%} of {len(tried)}")
    if not holding:
        np.savez_compressed(classifier.WEIGHTS, **saved)
        print(f"Wrote {classifier.WEIGHTS}: {classifier.WEIGHTS.stat().st_size:,} bytes.")


if __name__ == "__main__":
    main()
