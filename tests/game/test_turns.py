import pytest
from tabletop import kinds

import endless_gm
from endless_gm.game.bus import Bus
from endless_gm.schema.events import Event, ProseEnded, ReplyChunk


def test_the_package_exports_its_small_surface():
    assert all(getattr(endless_gm, name).__name__ == name for name in endless_gm.__all__)
    assert sorted(endless_gm.__all__) == ["Chip", "Game", "GameError", "Interception", "Turn"]


def test_handlers_never_nest():
    order = []

    def first(_):
        yield ProseEnded()
        order.append("first done")

    wiring = [(ReplyChunk, first), (Event, lambda event: order.append(type(event).__name__))]
    Bus(wiring, list).run(ReplyChunk(""))
    assert order == ["first done", "ReplyChunk", "ProseEnded"]


def test_the_opening_is_an_aside_at_turn_zero(table):
    opening = table().last
    assert (opening.turn, opening.input, opening.intent, opening.status) == (0, None, None, "aside")


@pytest.mark.parametrize(
    ("line", "intent", "status"),
    [
        ("", "meta", "asked"),
        ("take the moon", "take", "refused"),
        ("inventory", "status", "aside"),
        ("/help", "meta", "aside"),
        ("/inspect Hedda", "meta", "aside"),
        ("/why Osk", "meta", "aside"),
        ("/retell", "meta", "aside"),
        ("/frobnicate", "meta", "refused"),
        ("/spawn dragon", "meta", "refused"),
        ("/grant rope -1", "meta", "refused"),
        ("/grant rope many", "meta", "refused"),
        ("/set hp lots", "meta", "refused"),
        ("/goto atlantis", "meta", "refused"),
        ("/kill Zed", "meta", "refused"),
        ("/advance soon", "meta", "refused"),
        ("/save ../../escape", "meta", "refused"),
        ("/model missing.gguf", "meta", "refused"),
        ("x" * 50_000, "meta", "asked"),
        ("\x00\x1b[2J\ud800\u200b", "meta", "asked"),
        ("zxqv wkjh", "freeform", "asked"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_only_a_done_turn_moves_the_world(inn, line, intent, status):
    before, turn = inn.last, inn.play(line)
    assert (turn.intent, turn.status) == (intent, status)
    assert (turn.turn, turn.digest, turn.state) == (before.turn, before.digest, before.state)
    assert turn.narration


def test_a_huge_line_is_told_the_limit(inn):
    assert "2000" in inn.play("look " * 600).narration


def test_undo_goes_back_to_the_start_and_skips_asides(table):
    game = table()
    start = game.last
    game.play("greet Hedda", "i", "take the moon", "/grant rope", "go outside")
    assert [game.play("/undo").turn for _ in range(3)] == [2, 1, 0]
    assert (game.last.digest, game.last.state) == (start.digest, start.state)
    assert game.play("/undo").status == "refused"
    assert len(game.game.transcript()) == 1


def test_undo_cannot_reroll(inn):
    first = inn.play("/spawn wolf", "attack the wolf")
    assert inn.play("/undo", "attack the wolf").facts == first.facts


def test_a_retelling_has_new_words_and_the_same_outcome(inn):
    told = inn.play("/spawn wolf", "attack the wolf")
    again = inn.play("/retell")
    assert again.narration != told.narration
    assert (again.digest, again.turn, again.chips) == (told.digest, told.turn, told.chips)
    assert inn.game.transcript()[-1].narration == again.narration


def test_a_retelling_asks_the_model_again_with_the_hint(scripted):
    game = scripted("examine the hearth", voice="anchored")
    game.model.replies = [{"narration": "{lead} rattles in its frame."}]
    turn = game.play("/retell more gloomily")
    assert "more gloomily" in turn.prompt
    assert turn.narration.endswith("rattles in its frame.")


def test_debug_commands_take_no_time_and_ask_no_model(scripted):
    game = scripted()
    minute, calls = game.last.state["minute"], len(game.model.requests)
    turn = game.play("/spawn wolf", "/grant rope 3", "/set coins 5", "/kill Osk", "/set hp 4")
    assert (turn.state["minute"], turn.state["in_combat"], len(game.model.requests)) == (minute, False, calls)
    assert (game.pack["rope"], game.hero["coins"], game.hero["hp"], game.person("Osk")["alive"]) == (
        3,
        5,
        4,
        False,
    )
    assert game.play("/advance 3d").state["minute"] == minute + 3 * 1440
    assert game.hero["hp"] == 4


def test_a_line_of_several_acts_is_one_turn_and_stops_at_a_refusal(inn):
    before = inn.last.turn
    turn = inn.play("go outside, buy a rope, take the moon, then go back")
    assert (turn.turn, turn.intent, turn.status) == (before + 1, "travel", "done")
    assert (inn.place, inn.pack["rope"]) == ("square", 1)
    assert "Refused" in kinds(turn)


def test_the_stable_blocks_are_read_ahead_of_the_next_turn(scripted):
    game = scripted("go outside")
    *whole, last = game.model.primed[-1]
    game.play("examine the pump")
    asked = game.model.requests[-1].messages
    assert list(asked[: len(whole)]) == whole
    assert asked[len(whole)].content.startswith(last.content)
