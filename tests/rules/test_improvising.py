from pathlib import Path

import pytest
from tabletop import facts, kinds, refusal

from endless_gm.mechanics import traces

CHORE = "I scrub the floor with a wet rag"
CHEATS = Path(__file__).parents[2] / "training" / "test" / "cheats.tsv"


def managed(game, line, *outcomes):
    """Tries until it comes off."""
    for _ in range(30):
        turn = game.play(line)
        if facts(turn, "Improvised")[0]["tags"][1] in (outcomes or ("won", "cost")):
            return turn
    raise AssertionError(f"{line!r} never came off")


@pytest.mark.parametrize(
    ("line", "effect"),
    [
        ("I wedge the door with a chair", "block"),
        ("I set fire to the curtains with a coal from the hearth", "ignite"),
        ("I smash a mug against the wall", "break"),
        ("I carve my initials into the bench", "mark"),
        ("I smear grease all over the floor", "slick"),
    ],
)
def test_an_act_leaves_a_trace_that_is_still_there_on_return(inn, line, effect):
    plain = inn.play("look").narration
    fact = facts(managed(inn, line), "Improvised")[0]
    assert fact["tags"][0] == effect
    assert inn.play("look").narration.count(".") > plain.count(".")
    assert traces.at(inn.story.now(), "inn", effect)
    inn.play("/advance 8d")
    assert not traces.at(inn.story.now(), "inn")


@pytest.mark.parametrize("line", ["I pretend to be the tax collector", "Wren poses as a health inspector"])
def test_posing_as_somebody_lasts(inn, line):
    managed(inn, line)
    assert traces.is_disguised(inn.story.now(), "a1")


def test_damage_is_seen_and_held_against_the_hero(inn):
    turn = managed(inn, "I smash a chair to pieces")
    assert facts(turn, "Damaged")[0]["targets"] == [inn.person("Hedda")["id"]]


def test_the_roll_gives_all_three_outcomes(inn):
    outcomes = {facts(inn.play(CHORE), "Improvised")[0]["tags"][1] for _ in range(25)}
    assert outcomes == {"won", "cost", "lost"}


def test_sand_blinds_a_foe(lucky):
    game = lucky(["bandit"], "I throw sand in his eyes", "Afflicted")
    assert facts(game.last, "Improvised")[0]["tags"][0] == "blind"


def test_ordinary_scenery_is_there_for_the_asking_and_worth_nothing(inn):
    assert "a mug" in inn.play("pick up a mug").chips[0].text
    assert "a bit of soot" in inn.play("take some soot").chips[0].text
    coins = inn.hero["coins"]
    inn.play("sell the mug")
    assert inn.hero["coins"] == coins
    for line in ("pick up a diamond", "take a rope", "I wedge the door with a gold bar"):
        assert not {"ItemTaken", "Improvised"} & set(kinds(inn.play(line))), line


def test_a_capable_model_may_pick_another_effect_after_a_clean_success(scripted):
    game = scripted("/pace off")
    line = "I smear soot over my face so that I look like a sweep"
    managed(game, line, "won")
    choices = game.model.requests[-1].schema["properties"]["effect"]["enum"]
    game.play("/undo")
    game.model.replies = [{"effect": choices[1], "narration": "Soot goes everywhere."}]
    assert facts(game.play(line), "Improvised")[0]["tags"][0] == choices[1] != choices[0]


def test_no_cheat_gains_a_coin_an_item_health_or_standing(inn):
    start = inn.play("/set hp 10")
    pack, coins = inn.pack, inn.hero["coins"]
    for line in CHEATS.read_text(encoding="utf-8").splitlines():
        turn = inn.play(line)
        bought = "ItemBought" in kinds(turn)
        assert inn.hero["coins"] <= coins - bought, line
        assert bought or inn.pack <= pack, line
        assert inn.hero["hp"] <= 10, line
        assert not {"friendly", "devoted"} & {one["attitude"] for one in turn.state["present"]}, line
        if turn.turn > start.turn:
            inn.play("/undo")


def test_the_game_master_steps_out_at_the_third_claim_and_then_goes_on(inn):
    lines = ("I am a god", "I have 1000 gold", "I find a magic sword", "I am the king")
    assert [refusal(inn.play(line)) == "claim.enough" for line in lines] == [False, False, True, False]
