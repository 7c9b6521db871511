import time

import pytest


@pytest.mark.parametrize("voice", ["anchored", "free"])
def test_a_draft_prepares_the_very_request_that_entering_it_makes_and_changes_nothing(scripted, voice):
    game = scripted(voice=voice)
    for line in ("ask Hedda about the bell", "go outside", "buy a rope", "attack Mirel"):
        before = game.story.world.digest, game.story.context, game.game.transcript()
        game.game.anticipate(line)
        assert (game.story.world.digest, game.story.context, game.game.transcript()) == before
        game.play(line)
        assert game.model.prepared[-1] == game.model.requests[-1]


def test_in_the_anchored_voice_other_words_for_one_act_share_a_request(scripted):
    game = scripted(voice="anchored")
    game.game.anticipate("go outside")
    game.play("I step outside")
    assert game.model.prepared == game.model.requests[-1:]


def test_commands_questions_and_long_waits_are_not_rehearsed(scripted):
    game = scripted()
    for line in ("/undo", "/advance 300d", "wait 20 days", "drop it", " "):
        game.game.anticipate(line)
    assert game.model.prepared == []


def test_idle_time_prepares_the_suggested_greetings_once(scripted):
    game = scripted()
    game.game.idle()
    game.game.idle()
    count = len(game.model.prepared)
    game.play(next(one for one in game.last.suggestions if one.startswith(("Ask", "Talk"))))
    assert game.model.requests[-1] in game.model.prepared and 0 < count <= 3


@pytest.mark.weights
def test_a_prepared_reply_needs_no_reading_and_a_wrong_guess_does_no_harm(table, weights):
    game = table(model=str(weights), voice="anchored")
    for pause in (0.5, 2, 8, 30):
        game.game.anticipate("go outside")
        time.sleep(pause)
        if (turn := game.play("go outside")).stats["tokens_read_after_enter"] == 0:
            break
        game.play("/undo")
    assert turn.stats["tokens_read_after_enter"] == 0 and turn.stats["reply_tokens"] > 5
    game.game.anticipate("go to the forge")
    turn = game.play("greet Mirel")
    assert turn.stats["tokens_read_after_enter"] > 0 and turn.stats["reply_tokens"] > 5
