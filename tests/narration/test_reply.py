import json

import pytest

from endless_gm.narration.reply import ReplyReader

PROSE = 'Zoë waits. "Stop. Who goes there?" she asks.\n\nA 龍 stirs\\sleeps! It is 3.5 miles to St. Ansa.'
SENTENCES = [
    "Zoë waits.",
    "“Stop. Who goes there?” she asks.",
    "A 龍 stirs\\sleeps!",
    "It is 3.5 miles to St. Ansa.",
]


def read(raw, size):
    reader, found = ReplyReader(), []
    for at in range(0, len(raw), size):
        reader.feed(raw[at : at + size])
        found += reader.sentences()
    return reader, [one.strip() for one in found + reader.sentences(ended=True)]


@pytest.mark.parametrize("size", [1, 2, 5, 1000])
@pytest.mark.parametrize("wrapping", ["{}", "```json\n{}\n```", "Sure! {} Anything else?"])
def test_any_chunking_gives_the_same_sentences(size, wrapping):
    reader, found = read(wrapping.format(json.dumps({"blow_1": "soften", "narration": PROSE})), size)
    assert (found, reader.rulings) == (SENTENCES, {"blow_1": "soften"})


def test_sentences_are_handed_out_before_the_reply_ends():
    reader = ReplyReader()
    reader.feed('{"narration": "One falls. Two')
    assert reader.sentences() == ["One falls."]


def test_a_cut_reply_keeps_its_whole_sentences():
    reader, found = read('{"narration": "One falls.\nTwo is cut sh', 4)
    assert (found, reader.leftover()) == (["One falls."], "Two is cut sh")


def test_escape_codes_do_not_reach_the_screen():
    assert read(json.dumps({"narration": "It is \x1b[31mred\x00."}), 1000)[1] == ["It is red."]
