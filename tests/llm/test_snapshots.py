"""The cache's snapshots, on real weights and in this process."""

import numpy as np
import pytest

from endless_gm.schema.model import Message

pytestmark = pytest.mark.weights

RULES = Message("system", "You describe rooms in one short, plain sentence, and never name anyone. " * 5)


def opened(path):
    from endless_gm.llm.weights import Weights

    return Weights(path, "test", share=0)


def read(model, text, rules=RULES, *, ahead=False):
    messages = (rules, Message("user", text))
    tokens = model.prompt(messages, unfinished=ahead)[1]
    return sum(model.read(tokens, model.fixed(messages, tokens), ahead=ahead))


def test_the_prefix_comes_from_disk_unless_it_has_changed_or_is_damaged(weights, home):
    model = opened(weights)
    whole, logits = read(model, "A cellar."), model.logits().copy()
    model = opened(weights)
    assert read(model, "A cellar.") < 20 < 70 < whole
    assert np.allclose(model.logits(), logits, atol=1e-3)
    (kept,) = (home / "cache").iterdir()
    kept.write_bytes(kept.read_bytes()[:-9] + b"corrupted")
    assert read(opened(weights), "A cellar.") == whole
    assert read(opened(weights), "A cellar.", Message("system", f"Be brief. {RULES.content}")) > whole


def test_a_cache_that_cannot_rewind_goes_back_to_a_snapshot(weights):
    model, scene = (
        opened(weights),
        "An attic with trunks under a dirty skylight, and dust on every one of them. ",
    )
    model.rewinds = False
    read(model, scene, ahead=True)
    first, logits = read(model, f"{scene}It is dawn."), model.logits().copy()
    read(model, f"{scene}It is dusk.")
    assert read(model, f"{scene}It is dawn.") == first < 16
    assert np.allclose(model.logits(), logits, atol=1e-3)
    assert read(model, "A cellar.") < 20
