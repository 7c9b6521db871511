import pytest
from tabletop import blows, chips, facts, kinds

from endless_gm.game.replay import replay
from endless_gm.schema.events import SentenceAccepted, TurnCommitted
from endless_gm.schema.model import ModelFault


def on_the_brink(game, line="wait", menu="blow", count=1):
    """Plays on until this line would bring that many such menus, and returns that turn, undone."""
    for _ in range(80):
        game.play("/set hp 60")
        turn = game.play(line)
        if len(menus(turn, menu)) >= count:
            game.play("/undo")
            return turn
    raise AssertionError(f"{line!r} never brought a {menu} menu")


def menus(turn, kind):
    return [key for key in turn.rulings if key.startswith(kind)]


def rule(game, line, picks):
    game.model.replies = [picks | {"narration": "Dust hangs in the air."}]
    return game.play(line)


def stopped(turn):
    return [one.rule for one in turn.interceptions if one.rule not in ("left_out", "ruling_missing")]


@pytest.mark.parametrize(("pick", "share", "left"), [("soften", 2, 2), ("cancel", 99, 1)])
def test_a_pick_goes_through_menu_check_commit_and_replay(scripted, tmp_path, pick, share, left):
    game = scripted("/spawn rat", save=tmp_path / "s.sqlite")
    default = on_the_brink(game)
    key, full = menus(default, "blow")[0], facts(default, "AttackHit")[0]["amount"]
    turn = rule(game, "wait", {key: pick})
    schema = game.model.requests[-1].schema
    assert list(schema["properties"]) == [key, "narration"]
    assert schema["properties"][key]["enum"] == ["nothing", "soften", "cancel"]
    assert f"in full, for {full} damage" in turn.prompt
    assert f"grazes, for {full // 2} damage" in turn.prompt
    assert (turn.rulings, game.hero["hp"]) == ({key: pick}, 60 - full // share)
    assert f"Ruling: blow {pick}" in chips(turn)
    assert game.game.view().sheet.grace == (left, 3)
    assert replay(tmp_path / "s.sqlite") == turn.turn


@pytest.mark.parametrize(
    "picks",
    [
        lambda key: {key: "kill"},
        lambda key: {key: ["soften"]},
        lambda key: {"blow_a999": "soften"},
        lambda key: {"damage": {"target": "ogre", "amount": 30}},
        lambda key: {"spread_a999": "spread"},
        lambda key: {"coins": 500},
    ],
)
def test_a_pick_that_is_not_on_the_menu_changes_nothing(scripted, picks):
    game = scripted("/spawn rat")
    default = on_the_brink(game)
    turn = rule(game, "wait", picks(menus(default, "blow")[0]))
    assert (turn.digest, stopped(turn)) == (default.digest, ["ruling_not_on_menu"])


def test_a_pick_over_the_budget_changes_nothing_and_the_budget_comes_back_slowly(scripted):
    game = scripted(*["/spawn skeleton"] * 4)
    first, second, *_ = menus(on_the_brink(game, count=2), "blow")
    affordable = rule(game, "wait", {first: "cancel"})
    game.play("/undo")
    turn = rule(game, "wait", {first: "cancel", second: "cancel"})
    assert (turn.digest, stopped(turn)) == (affordable.digest, ["ruling_over_budget"])
    assert [
        game.game.view().sheet.grace[0] for _ in map(game.play, ("/advance 3h", "/advance 2h", "/advance 9h"))
    ] == [1, 2, 3]


def test_an_effect_can_be_spread_to_a_neighbour(scripted):
    game = scripted("/spawn bear", "/spawn boar", "wait")
    key = menus(on_the_brink(game, "trip the bear", "spread"), "spread")[0]
    turn = rule(game, "trip the bear", {key: "spread"})
    assert "Ruling: prone spreads to the wild boar" in chips(turn)
    assert "prone" in game.person("boar")["conditions"]


def test_a_combination_fits_two_deeds_into_a_round_only_if_allowed(scripted):
    game, line = scripted("/spawn olm", "wait"), "kick the olm and then shoot it"
    default = on_the_brink(game, line, "combination")
    assert (len(blows(default, "a1")), "Interrupted" in kinds(default)) == (1, True)
    turn = rule(game, line, {"combination_a1": "allow"})
    assert (len(blows(turn, "a1")), game.pack["arrow"]) == (2, 11)
    assert "Ruling: combination allowed" in chips(turn)


def test_using_the_scene_earns_a_bonus_once(scripted):
    game, line = (
        scripted("/set hp 99", "/spawn olm", "defend", "stab the olm"),
        "I leap off the hearth and stab the olm",
    )
    plain = blows(game.play("stab the olm"), "a1")[0]["roll"]["modifier"]
    turn = game.play("/undo", line)
    assert blows(turn, "a1")[0]["roll"]["modifier"] == plain + 3
    assert "Ruling: +3 for a good idea" in chips(turn)
    assert game.play(line).rulings["idea_a1"] == "nothing"


def test_the_model_rules_on_a_trigger_that_the_engine_cannot_match(scripted):
    game, line = scripted("/set hp 99", "/spawn crab", "wait"), "If the crab looks smug, I stab it"
    assert not blows(game.play(line), "a1")
    assert line in game.last.prompt
    game.play("/undo")
    assert blows(rule(game, line, {"readied": "fire"}), "a1")


def at_the_prize(scripted, **options):
    game = scripted("/grant lamp", "light the lamp", "/goto town_door", "/kill olm", **options)
    default = game.play("search the bank")
    game.play("/undo")
    return game, default


def test_a_model_may_shape_and_name_a_find(scripted, tmp_path):
    game, _ = at_the_prize(scripted, save=tmp_path / "s.sqlite")
    picks = {"find_1_category": "bow", "find_1_aura": "fabled"}
    unnamed = rule(game, "search the bank", picks)
    game.play("/undo")
    turn = rule(game, "search the bank", picks | {"find_1_name": "Widow's Reply"})
    assert (turn.digest, stopped(turn)) == (unnamed.digest, [])
    assert "Widow's Reply" in turn.narration
    game.play("take Widow's Reply", "equip it")
    assert [
        (one["aura"], one["equipped"]) for one in game.hero["items"] if one["name"] == "Widow's Reply"
    ] == [("fabled", True)]
    assert "1d8+4" in game.play("pack").narration
    assert replay(tmp_path / "s.sqlite") == game.last.turn


@pytest.mark.parametrize(
    ("picks", "why"),
    [
        ({"find_1_category": "medicine"}, "ruling_not_on_menu"),
        ({"find_1_aura": "godly"}, "ruling_not_on_menu"),
        *(
            ({"find_1_name": name}, "bad_name")
            for name in ("Sword +99", "{actor}", "healing potion", "Dara", "x" * 90)
        ),
    ],
)
def test_a_find_keeps_to_what_is_allowed(scripted, picks, why):
    game, default = at_the_prize(scripted)
    turn = rule(game, "search the bank", picks)
    assert (turn.state, stopped(turn)) == (default.state, [why])


@pytest.mark.parametrize("mishap", ["crash", "cancel"])
def test_a_crash_or_cancel_before_the_ruling_commits_the_defaults(scripted, mishap):
    game = scripted("/spawn rat")
    default = on_the_brink(game)
    cut = ModelFault("The model stopped.") if mishap == "crash" else game.game.cancel
    game.model.replies = [
        [f'{{"{menus(default, "blow")[0]}": "sof', cut, 'ten", ', '"narration": "Dust flies."}']
    ]
    turn = game.play("wait")
    assert (turn.digest, turn.narration) == (default.digest, default.narration)
    assert turn.notices == (["The model stopped."] if mishap == "crash" else [])


def test_the_commit_comes_before_the_first_word(scripted):
    game, seen = scripted("/spawn rat"), []
    key = menus(on_the_brink(game), "blow")[0]
    game.game.tap(lambda event: seen.append(type(event)))
    game.model.replies = [{key: "nothing", "narration": "Dust flies. Teeth close on your arm."}]
    game.play("wait")
    assert seen.count(TurnCommitted) == 1
    assert seen.index(TurnCommitted) < seen.index(SentenceAccepted)


def test_outside_the_free_voice_the_engine_softens_a_blow_that_would_fell_the_hero(scripted):
    game = scripted("/spawn rat", "/set hp 1", voice="anchored")
    while "BlowSoftened" not in kinds(game.last):
        game.play("/set hp 2", "wait")
    assert game.hero["hp"] == 1
    assert list(game.model.requests[-1].schema["properties"]) == ["narration"]


def test_a_mood_belongs_to_its_scene_and_a_bad_one_keeps_the_last(scripted):
    game = scripted()

    def go(place, **picks):
        game.model.replies = [picks | {"narration": "It is cold."}]
        turn = game.play(f"go to the {place}")
        return game.game.view().scene.mood, [one.rule for one in turn.interceptions if "ruling" in one.rule]

    assert go("square", mood="eerie") == ("eerie", [])
    assert go("forge") == ("", ["ruling_missing"])
    assert go("square", mood="plaid") == ("eerie", ["ruling_not_on_menu"])
