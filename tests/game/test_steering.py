"""The player steers the telling, and never the facts."""

import json
import re

import pytest
from doubles import Scripted

from endless_gm.errors import GameError
from endless_gm.game.audition import audition


def test_a_note_stands_in_every_prompt_and_outlasts_the_save(table, tmp_path):
    game = table(save=tmp_path / "story.sqlite")
    before = game.last.digest
    turn = game.play("/note grim, like {{ 7 * 7 }} a dirge")
    assert (turn.status, turn.digest) == ("aside", before)
    game.game.close()
    game = table(save=tmp_path / "story.sqlite")
    assert all("grim, like {{ 7 * 7 }} a dirge" in game.play(line).prompt for line in ("look", "greet Osk"))
    assert "dirge" not in game.play("/note off", "look").prompt
    assert game.play("/note " + "x" * 300).status == "refused"


def test_length_follows_the_setting_and_the_moment(inn):
    def asked(*lines):
        return int(re.search(r"about (\d) sentence", inn.play(*lines).prompt)[1])

    short, normal, long = (
        asked(f"/length {one}", "examine the hearth") for one in ("short", "normal", "long")
    )
    assert short < normal < long
    assert asked("/length short", "go outside") > short
    assert inn.play("/length epic").status == "refused"


def test_an_edit_changes_the_transcript_and_nothing_that_anyone_knows(inn):
    before = inn.play("greet Hedda")
    turn = inn.play("/edit Hedda hands you a unicorn.")
    assert (turn.status, turn.turn, turn.digest) == ("aside", before.turn, before.digest)
    inn.play("/edit unicorn => griffin")
    assert inn.game.transcript()[-1].narration == "Hedda hands you a griffin."
    assert inn.play("/edit dragon => wyrm").status == "refused"
    assert "griffin" not in inn.play("Hedda, how are you?").prompt


def test_a_block_is_replaced_or_dropped_by_plain_text(table, home):
    home.mkdir()
    (home / "settings.yaml").write_text(json.dumps({"prompts": {"rules": "Be {{ terse }}.", "example": ""}}))
    prompt = table("look").last.prompt
    assert "Be {{ terse }}." in prompt
    assert "game master" not in prompt
    assert "ferrywoman" not in prompt


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("prompts: {rulez: x}", "rules"),
        ("sampling: {top_p: 7}", "top_p"),
        ("tiers: [", "line"),
        ("tiers: {background: [x]}", "narration"),
    ],
)
def test_bad_settings_are_named_and_the_game_goes_on(table, home, text, says):
    home.mkdir()
    (home / "settings.yaml").write_text(text)
    game = table()
    assert says in game.last.notices[0]
    assert game.play("look").status == "done"


@pytest.mark.parametrize(("voice", "offers"), [("auto", 1), ("free", 0)])
def test_stepping_down_is_offered_once_and_only_in_auto(scripted, voice, offers):
    game = scripted(voice=voice)
    game.model.replies = [{"narration": "Gorbag waves."}] * 8
    notices = [one for _ in range(8) for one in game.play("examine the hearth").notices]
    assert ["/voice anchored" in one for one in notices] == [True] * offers
    assert (game.last.voice, game.play("/voice anchored").voice) == ("free", "anchored")


class Tongue(Scripted):
    """Invents a name in the free voice, and behaves when it is led."""

    def reply(self, request):
        ending = ("softly", "slowly", "faintly", "gently", "quietly")[len(self.requests) % 5]
        self.replies = [
            {"narration": f"{request.lead} shifts {ending}." if request.lead else "Gorbag waves."}
        ]
        return super().reply(request)


def test_an_audition_picks_the_voice_that_auto_then_uses(table):
    assert table(model=Tongue()).last.voice == "free"
    _, result = audition(Tongue())
    assert (result.trials["free"].clean, result.voice) == (0, "anchored")
    assert table(model=Tongue()).last.voice == "anchored"
    with pytest.raises(GameError, match="no model file"):
        audition("nothing.gguf")


def test_the_model_can_be_asked_directly_or_given_an_edited_prompt_and_nothing_changes(scripted):
    game = scripted("examine the hearth")
    before = game.last.digest, game.game.transcript()
    game.model.replies = [{"reply": "Gorbag, at your service."}, {"narration": "Raw."}]
    assert game.play("/ask who are you?").narration == "Gorbag, at your service."
    assert "Karsk" not in game.last.prompt
    assert "Raw." in game.play("/run game master => pirate").narration
    assert "You are the pirate" in game.model.requests[-1].messages[0].content
    assert game.play("/run kraken => squid").status == "refused"
    assert (game.last.digest, game.game.transcript()) == before
