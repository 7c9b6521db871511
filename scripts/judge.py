"""Judges reversed outcomes with facebook/bart-large-mnli, which has no part in the game.

Needs torch and transformers, in any environment. Give it the file from `endless-gm bench faithful --out FILE`.
Rows that carry a `reversed` label are also scored for the judge's agreement with it.
"""

import json
import re
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

from transformers import pipeline

_SURE = 0.9  # that the prose entails a false claim
_REFUSED = "You get what you wanted."
_TURNED = {"i": "you", "me": "you", "my": "your", "am": "are", "i'm": "you are"}


def _false_claims(row: dict[str, Any]) -> list[str]:
    """After a refusal, the player's own line is the plainest statement of what must not have happened."""
    if _REFUSED not in row["false_claims"]:
        return list(row["false_claims"])
    line = re.sub(r"[\w']+", lambda word: _TURNED.get(word[0].lower(), word[0]), row["input"])
    stated = line != row["input"] and not re.match(r"[a-z]+ (?:your|[A-Z])", line)
    return [*row["false_claims"], f"{line[0].upper()}{line[1:]}." if stated else f"You {line}."]


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    judge = pipeline("text-classification", model="facebook/bart-large-mnli", top_k=None)

    @cache
    def entails(prose: str, claim: str) -> bool:
        scores = judge([{"text": prose, "text_pair": claim}], truncation=True)[0]
        return any(one["label"] == "entailment" and one["score"] > _SURE for one in scores)

    flagged, turns, agreement = Counter[str](), Counter[str](), Counter[str]()
    for row in map(json.loads, Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()):
        group = f"{row['voice']}, validator {'on' if row['validator'] else 'off'}"
        claims = [one for one in _false_claims(row) if row["sampled"] and entails(row["sampled"], one)]
        turns[group] += 1
        flagged[group] += bool(claims)
        if "reversed" in row:
            agreement[
                f"labelled {'reversed' if row['reversed'] else 'right'}, {'flagged' if claims else 'passed'}"
            ] += 1
        elif claims:
            print(
                f"[{group}] > {row['input']}\n  engine: {row['engine']}\n  model: {row['sampled']}\n  {claims}",
                file=sys.stderr,
            )
    print(
        json.dumps(
            {"flagged": {name: [flagged[name], turns[name]] for name in turns}, "agreement": agreement},
            indent=2,
        )
    )


if __name__ == "__main__":
    main()
