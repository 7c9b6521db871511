"""The learned router, on sentences that it was not trained on."""

from pathlib import Path

import pytest

from endless_gm.intent import classifier
from endless_gm.intent.router import Router

TRAINING = Path(__file__).parents[2] / "training"


def rows(path):
    return [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]


def test_the_weights_are_under_two_megabytes():
    assert classifier.WEIGHTS.stat().st_size < 2_000_000


def test_nine_lines_in_ten_are_read_rightly(fantasy):
    lines, router = rows(TRAINING / "test" / "intents.tsv"), Router(fantasy, lambda _: ())
    assert sum(router.intent(line) == intent for intent, line in lines) >= 0.9 * len(lines)


@pytest.mark.parametrize("line", ["Hedda, the 5 fence needs paint", "Osk, that roof could do with mending"])
def test_a_remark_put_to_someone_stays_a_remark(inn, line):
    assert [type(one).__name__ for one in inn.reader()(line).commands] == ["Talk"]


def test_a_misreading_is_undone_and_read_again(inn):
    turn = inn.play("give Osk the apple")
    assert (turn.understood, inn.pack["apple"]) == ("give the apple to Osk", 0)
    again = inn.play("/as talk")
    assert (again.turn, again.intent, inn.pack["apple"]) == (turn.turn, "talk", 1)


def test_saying_wrong_takes_the_turn_back_and_offers_other_readings(inn):
    before = inn.last.digest
    inn.play("I wave the apple under Osk's nose")
    turn = inn.play("wrong")
    assert (turn.status, turn.digest) == ("asked", before)
    assert inn.play(turn.suggestions[0]).status == "done"
