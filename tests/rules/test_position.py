"""Zones and formations, readied actions, and how enemies choose."""

import pytest
from tabletop import blows, chips, facts, kinds, refusal

HERO = "a1"


def where(one):
    return one["position"]["zone"], one["position"]["formation"]


def test_the_rear_is_safe_while_a_front_stands_but_not_from_reach_or_shots(fight):
    game = fight("bear", "pikeman")
    assert (where(game.person("bear")), where(game.person("deserter"))) == (
        ("melee", "front"),
        ("melee", "rear"),
    )
    assert blows(game.play("defend"), game.person("deserter")["id"])
    assert refusal(game.play("stab the deserter")) == "out_of_reach.screened"
    assert game.play("shoot the deserter").status == "done"
    assert game.play("/undo", "/kill bear", "stab the deserter").status == "done"
    assert blows(fight("bear", "pikeman", hero="teasel").play("spear the deserter"), HERO)


def test_a_dog_in_front_keeps_the_blows_off_its_mistress(fight):
    game = fight("crab", hero="teasel")
    assert where(game.hero) == ("melee", "rear")
    dog, crab = game.person("Biscuit")["id"], game.person("crab")["id"]
    assert blows(game.play("defend"), crab)[0]["targets"] == [dog]


def test_a_flanker_reaches_the_rear(lucky):
    game = lucky(["crab", "pikeman"], "get round behind them", "Shifted")
    assert where(game.hero) == ("melee", "flank")
    assert game.play("stab the deserter").status == "done"


def test_a_failed_flank_leaves_the_hero_isolated_and_easier_to_hit(lucky):
    game = lucky(["skeleton"], "flank and stab it", "ShiftFailed")
    assert where(game.hero) == ("melee", "isolated")
    assert blows(game.play("wait"))[0]["roll"]["difficulty"] == 13 - 2


def test_a_pack_goes_round_the_side_and_the_flanked_are_easier_to_hit(fight):
    game = fight("rat", "rat", "rat")
    while "flank" not in [one["position"]["formation"] for one in game.people("rat")]:
        game.play("wait")
    assert {blow["roll"]["difficulty"] for blow in blows(game.play("wait"))} == {13 - 2}
    assert "flanked" in game.play("board").narration


def test_falling_back_with_care_takes_the_round_and_in_haste_invites_a_blow(fight):
    game = fight("skeleton")
    careful = game.play("disengage")
    assert "Parting" not in kinds(careful)
    assert not blows(careful, HERO)
    hasty = game.play("/undo", "fall back and shoot")
    assert kinds(hasty)[0] == "Parting"
    assert blows(hasty, HERO)[0]["tags"][0] == "shot"


def test_someone_out_of_sight_cannot_be_struck_until_found(fight):
    game = fight("crab", "archer")
    while where(game.person("archer"))[0] != "unseen":
        game.play("defend")
    assert refusal(game.play("shoot the archer")) == "out_of_reach.unseen"
    assert {"Sought", "Revealed"} & set(kinds(game.play("search for the archer")))


@pytest.mark.parametrize(
    "line",
    [
        "If the archer shows himself, I shoot",
        "when the archer pops up i'll shoot her",
        "Shoot the archer if she comes out.",
    ],
)
def test_a_readied_action_is_kept_as_typed_and_fires_on_its_trigger(fight, line):
    game = fight("crab", "archer")
    while where(game.person("archer"))[0] != "unseen":
        game.play("defend")
    turn = game.play(line)
    assert facts(turn, "Readied")[0]["text"] == line
    assert line in turn.narration
    assert kinds(turn).index("Revealed") < kinds(turn).index("ReadyFired")
    assert blows(turn, HERO)[0]["targets"] == [game.person("archer")["id"]]
    assert (turn.rulings["readied"], game.pack["arrow"], game.hero["readied"]) == ("fire", 11, "")
    assert "readied action fires" in chips(turn)


def test_a_readied_action_waits_until_its_trigger_or_another_deed(fight):
    game, line = fight("crab"), "if it runs, I'll stab it"
    for typed in (line, "wait"):
        turn = game.play(typed)
        assert (blows(turn, HERO), turn.rulings["readied"], game.hero["readied"]) == ([], "nothing", line)
    game.play("defend")
    assert game.hero["readied"] == ""


def test_a_condition_in_speech_is_not_a_readied_action(inn):
    assert inn.play("talk to Hedda", "If you help me, I'll kill those rats").intent != "attack"


def test_every_choice_can_say_why(fight):
    why = fight("wolf", "wolf").play("/why first wolf").narration
    assert "Tactic pack" in why
    assert "harm +" in why


def test_the_creatures_fight_differently(fantasy):
    hostile = [one for one in fantasy.actors.values() if one.temper == "hostile"]
    styles = {(one.tactic, one.abilities, one.traits, one.equipped, one.range) for one in hostile}
    assert len(styles) == len(hostile) >= 20


def test_a_summoner_calls_a_new_fighter(fight):
    game = fight("brood_mother")
    if "Summoned" not in kinds(game.last):
        game.until("defend", "Summoned")
    assert game.person("spiderling")["position"]["ally"] is False
