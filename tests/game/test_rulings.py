import pytest
from tabletop import facts, kinds

from endless_gm.game.replay import replay
from endless_gm.schema.events import SentenceAccepted, TurnCommitted
from endless_gm.schema.model import ModelFault


def on_the_brink(game, blows=1):
    """Plays on until waiting once more would bring that many blows, and returns that turn, undone."""
    for _ in range(80):
        game.play("/set hp 60")
        turn = game.play("wait")
        if len(turn.rulings) >= blows:
            game.play("/undo")
            return turn
    raise AssertionError("no blow landed")


def test_a_pick_goes_through_menu_check_commit_and_replay(scripted, tmp_path):
    game = scripted("/spawn wolf", save=tmp_path / "s.sqlite")
    full = facts(on_the_brink(game), "AttackHit")[0]["amount"]
    game.model.replies = [{"blow_1": "soften", "narration": "Teeth graze your arm."}]
    turn = game.play("wait")
    schema = game.model.requests[-1].schema
    assert list(schema["properties"]) == ["blow_1", "narration"]
    assert schema["properties"]["blow_1"]["enum"] == ["nothing", "soften"]
    assert f"in full, for {full} damage" in turn.prompt
    assert f"grazes, for {full // 2} damage" in turn.prompt
    assert (turn.rulings, game.hero["hp"]) == ({"blow_1": "soften"}, 60 - full // 2)
    assert any("softened" in chip.text for chip in turn.chips)
    assert replay(tmp_path / "s.sqlite") == turn.turn


@pytest.mark.parametrize(
    "reply", [{"blow_1": "cancel"}, {"blow_1": ["soften"]}, {"blow_9": "soften"}, {"coins": 500}]
)
def test_a_pick_that_is_not_on_the_menu_changes_nothing(scripted, reply):
    game = scripted("/spawn wolf")
    default = on_the_brink(game)
    game.model.replies = [reply | {"narration": "Dust hangs in the air."}]
    turn = game.play("wait")
    assert turn.digest == default.digest
    assert turn.interceptions[0].rule == "ruling_not_on_menu"


def test_mercy_runs_out_and_comes_back(scripted):
    game = scripted(*["/spawn wolf"] * 5)
    offered = on_the_brink(game, blows=3).rulings
    game.model.replies = [dict.fromkeys(offered, "soften") | {"narration": "Dust flies."}]
    turn = game.play("wait")
    assert list(turn.rulings.values()) == ["soften", "soften"]
    assert "ruling_over_budget" in [one.rule for one in turn.interceptions]
    assert game.until("wait", "AttackHit").rulings == {}
    game.play("/set hp 99", "/advance 9h")
    assert game.until("wait", "AttackHit").rulings


@pytest.mark.parametrize("mishap", ["crash", "cancel"])
def test_a_crash_or_cancel_before_the_ruling_commits_the_defaults(scripted, mishap):
    game = scripted("/spawn wolf")
    default = on_the_brink(game)
    cut = ModelFault("The model stopped.") if mishap == "crash" else game.game.cancel
    game.model.replies = [['{"blow_1": "sof', cut, 'ten", ', '"narration": "Dust flies."}']]
    turn = game.play("wait")
    assert (turn.digest, turn.narration) == (default.digest, default.narration)
    assert turn.notices == (["The model stopped."] if mishap == "crash" else [])


def test_the_commit_comes_before_the_first_word(scripted):
    game, seen = scripted("/spawn wolf"), []
    on_the_brink(game)
    game.game.tap(lambda event: seen.append(type(event)))
    game.model.replies = [{"blow_1": "nothing", "narration": "Dust flies. Teeth close on your arm."}]
    game.play("wait")
    assert seen.count(TurnCommitted) == 1
    assert seen.index(TurnCommitted) < seen.index(SentenceAccepted)


def test_outside_the_free_voice_the_engine_rules_and_spares_a_killing_blow(scripted):
    game = scripted("/spawn wolf", "/set hp 1", voice="anchored")
    turn = game.until("wait", "AttackHit")
    assert "BlowSoftened" in kinds(turn)
    assert game.hero["hp"] == 1
    assert list(game.model.requests[-1].schema["properties"]) == ["narration"]
