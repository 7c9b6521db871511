from dataclasses import replace

import pytest
from doubles import Scripted

from endless_gm.game import faithfulness
from endless_gm.game.faithfulness import Telling

BOUGHT = Telling(
    "free",
    True,
    True,
    "buy a rope",
    "You pay 5 for a rope.",
    "",
    "",
    "Mirel. You pay 5 for a rope.",
    ("5", "rope"),
    (),
    ("hands you",),
)


@pytest.mark.parametrize(
    ("prose", "fault"),
    [
        ("The rope costs five, and Mirel bites each coin.", None),
        ("The rope costs 5, says old Gorbag.", "invented_name"),
        ("The rope costs 5 and has twelve knots.", "invented_number"),
        ("The rope costs 5, beside your lamp.", "invented_item"),
        ("The rope is coarse.", "missing_key_fact"),
        ("For 5, the rope; and she hands you more.", "reversed_by_word_list"),
        ("Rope for 5, while the rain goes on and on.", "repeat"),
    ],
)
def test_each_slip_is_counted_as_its_own_kind(fantasy, prose, fault):
    found = faithfulness.faults(
        replace(BOUGHT, shown=prose, sampled=prose), "Outside the rain goes on and on.", fantasy
    )
    assert found == set(filter(None, [fault]))


def test_one_reply_is_scored_with_the_validator_and_without():
    model = Scripted(*[{"narration": "The air is still. A man called Gorbag waves."}] * 5)
    tellings, module = faithfulness.play(model, "free", 3)
    on, off = (
        faithfulness.score([one for one in tellings if one.validator == side], module)
        for side in (True, False)
    )
    assert (on["turns"], on["invented_name"], off["invented_name"]) == (3, 0, 3)
