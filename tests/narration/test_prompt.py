import pytest

from endless_gm.narration.phrasebook import wordings


def blocks(game, *, dropped=False):
    return [one.name for one in game.game.workings()[0].prompt.blocks if one.dropped == dropped]


def test_the_prompt_holds_the_breadcrumb_the_whole_scene_and_the_lore(inn, fantasy):
    prompt = inn.play("/grant lamp", "drop the lamp", "ask Osk about the fortress").prompt
    assert "Karsk Falls > The Drowned Bell > Common room" in prompt
    for part in (
        fantasy.places["inn"].description,
        "Hedda Brask",
        "Lying here: a lamp",
        "Market Square",
        "hearth",
    ):
        assert part in prompt
    assert "fortress" in [hit.id for hit in inn.game.workings()[0].lore]


def test_blocks_follow_the_turn_and_combat_outranks_trade(inn):
    inn.play("buy an ale")
    assert {"manner_trade", "speaker"} <= set(blocks(inn))
    inn.play("/spawn wolf", "buy an ale")
    assert "manner_combat" in blocks(inn)
    assert not {"manner_trade", "speaker"} & set(blocks(inn))


def test_the_least_useful_block_goes_first(scripted):
    roomy = scripted("ask Hedda about the fortress")
    tokens = roomy.last.stats["prompt_tokens"]
    assert blocks(roomy, dropped=True) == []
    tight = scripted("ask Hedda about the fortress", context=tokens + 320 - 1)
    assert blocks(tight, dropped=True) == ["lore"]


@pytest.mark.parametrize("context", [300, 700, 4096])
def test_the_prompt_never_overflows(scripted, context):
    crowd = [f"/spawn villager Person{'abcdefghij'[at % 10] * (at + 3)}" for at in range(40)]
    game = scripted(*crowd, "say " + "龍" * 1900, context=context)
    prompt = game.game.workings()[0].prompt
    assert prompt.tokens <= prompt.budget <= min(1500, context - 100)
    assert "outcome" in blocks(game)


def test_the_anchored_voice_shows_the_engines_words_first_and_forces_a_lead_in(scripted, fantasy):
    game = scripted("examine the hearth", voice="anchored")
    prompt = game.game.workings()[0].prompt
    assert any(prompt.lead in wordings(one) for one in fantasy.places["inn"].senses)
    assert prompt.request.schema["properties"]["narration"]["pattern"].startswith(f"^{prompt.lead}")
    plain = game.last.narration
    game.play("/undo")
    game.model.replies = [{"narration": f"{prompt.lead} dims a little."}]
    turn = game.play("examine the hearth")
    assert (turn.narration, turn.model_text) == (f"{plain} {prompt.lead} dims a little.", "dims a little.")
