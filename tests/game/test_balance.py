"""The balance targets, on a small seeded sample. `endless-gm bench balance` is the full measure."""

import pytest

from endless_gm.game.balance import measure


@pytest.mark.parametrize("hero", ["wren", "brida", "sorrel", "teasel"])
@pytest.mark.long
def test_fair_fights_are_usually_won_and_tactics_win_hard_ones(fantasy, hero):
    fair, hard = (measure(fantasy, hero, grade, 50) for grade in ("fair", "hard"))
    assert 65 <= fair["tactical"]["won_percent"] <= 95
    assert 3 <= fair["tactical"]["mean_rounds"] <= 6
    assert hard["tactical"]["won_percent"] >= hard["attack_only"]["won_percent"] + 15
