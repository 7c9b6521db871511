"""Nerve, mercy, wounds, dying and what comes after."""

import pytest
from tabletop import facts, kinds, refusal

from endless_gm.game.replay import replay


def test_when_their_leader_falls_the_rest_flee_or_yield(fight):
    game = fight("chief", "archer", "hexer")
    turn = game.play("/kill captain", "defend")
    assert {"Bolted", "Yielded", "FightEnded"} <= set(kinds(turn))
    assert not game.people("archer")
    assert "CoinsGained" in kinds(game.play("search the hexer"))
    assert not game.play("/advance 2d", "wait").state["in_combat"]


def test_a_fight_can_be_talked_down_but_not_with_the_fearless(lucky, fight):
    assert not lucky(["bandit"], "talk him down", "Calmed").last.state["in_combat"]
    assert refusal(fight("skeleton").play("scare it off")) == "fearless"


def test_someone_knocked_out_lives_can_be_searched_and_wakes(fight):
    game = fight("boar")
    game.until("knock the boar out", "KnockedOut")
    assert (game.person("boar")["alive"], game.person("boar")["hp"], game.last.state["in_combat"]) == (
        True,
        0,
        False,
    )
    assert "Woke" in kinds(game.play("/advance 3h"))
    assert game.person("boar")["hp"] > 0


def test_robbers_take_the_purse_and_keep_it_to_be_won_back(fight):
    game = fight("bandit")
    coins = game.hero["coins"]
    assert "Robbed" in kinds(game.play("I yield"))
    assert (game.hero["coins"], game.last.state["in_combat"]) == (0, False)
    game.play("/goto falls", "/kill cutpurse", "loot the cutpurse")
    assert game.hero["coins"] > coins


def test_the_watch_jails_a_fallen_hero_and_beasts_take_no_prisoners(table, fight):
    game = table()
    game.sturdy("/spawn guard", "punch the guard", "/set hp 0")
    turn = game.play("hold on")
    assert ("Jailed" in kinds(turn), game.place, game.hero["coins"], game.hero["dying"]) == (
        True,
        "gate",
        16,
        False,
    )
    assert refusal(fight("wolf").play("surrender")) == "no_quarter"


def wounded(table):
    for seed in range(20):
        game = table("/goto falls", "/spawn bear", seed=seed)
        game.until("wait", "Wounded")
        if game.hero["hp"]:
            game.play("/kill bear")
            return game
    raise AssertionError("never wounded and still standing")


def test_a_wound_caps_healing_until_a_long_rest(table):
    game = wounded(table)
    ceiling = game.hero["hp_ceiling"]
    game.play("rest for 4 hours", "/grant healing_potion", "drink the potion")
    assert game.hero["hp"] == ceiling < game.hero["max_hp"]
    assert str(ceiling) in game.play("health").narration
    game.play("/goto inn", "sleep")
    assert (game.hero["hp"], game.hero["wounds"]) == (game.hero["max_hp"], [])


def test_a_healer_lifts_wounds_for_a_fee(table):
    game = wounded(table)
    assert refusal(game.play("get my wounds treated")) == "no_healer"
    game.play("/goto shrine", "ask Pell to heal me")
    assert (game.hero["hp"], game.hero["wounds"], game.hero["coins"]) == (22, [], 27)


def test_the_dying_can_only_cling_on_and_three_saves_settle_it(table):
    ends = set()
    for seed in range(12):
        game = table("/goto falls", "/set hp 0", seed=seed)
        assert (game.hero["dying"], game.last.suggestions[:2]) == (True, ["Hold on", "Call for help"])
        assert refusal(game.play("go to the square")) == "dying"
        saves = []
        while game.hero["dying"]:
            saves += [fact["tags"][0] for fact in facts(game.play("wait"), "DeathSave")]
        assert len(saves) <= 5
        assert game.hero["alive"] == (saves.count("lost") < 3) == (game.hero["hp"] > 0)
        ends.add(game.hero["alive"])
    assert ends == {True, False}


@pytest.mark.parametrize("line", ["help!", "call for help", "Hedda, help me"])
def test_a_friend_can_answer_a_call(inn, line):
    turn = inn.play("/set hp 0", line)
    assert facts(turn, "CalledOut")[0]["targets"]
    assert facts(turn, "DeathSave")[0]["roll"]["modifier"] == 4


def test_an_ally_tends_the_fallen_hero_and_a_potion_gets_her_up(fight):
    game = fight("crab", hero="teasel")
    assert "Tended" in kinds(game.play("/set hp 0", "hold on")) or "Tended" in kinds(
        game.play("/set hp 0", "hold on")
    )
    game.play("/set hp 0", "/grant healing_potion", "drink the potion")
    assert "Revived" in kinds(game.last)


def test_the_beaten_hero_comes_to_somewhere_safe(table):
    game = table(
        "/grant lamp", "light lamp", "/goto muster", "/goto crossing", "/goto stope", "wait", "/set hp 0"
    )
    game.until("hold on", "LeftForDead")
    assert (game.place, game.last.state["in_combat"]) == ("muster", False)


def test_after_a_death_the_world_goes_on_with_a_new_hero(table, tmp_path):
    game = table("wait", "wait", "/goto falls", "/kill Osk", save=tmp_path / "s.sqlite")
    assert refusal(game.play("/hero wren")) == "hero_playing"
    dead = game.play("/kill me")
    assert dead.suggestions == ["/undo", "/hero brida", "/hero sorrel", "/hero teasel", "/new"]
    assert refusal(game.play("go outside")) == "hero_dead"
    assert refusal(game.play("/hero wren")) == "hero_gone"
    turn = game.play("/hero shield-bearer")
    assert (game.hero["name"], game.place, game.person("Osk")["alive"]) == ("Brida Halloway", "inn", False)
    assert turn.state["quests"] == dead.state["quests"]
    game.play("/goto falls", "loot Wren")
    assert (game.pack["short_bow"], game.hero["coins"]) == (1, 18 + 31)
    assert replay(tmp_path / "s.sqlite") == game.last.turn
    assert game.play("/undo", "/undo", "/undo").digest == dead.digest


def test_a_new_story_can_begin_with_any_hero(table):
    game = table("/new sorrel")
    assert (game.hero["name"], game.last.turn) == ("Sorrel Halloway", 0)
    assert game.play("/new gandalf").status == "refused"
    assert "teasel" in game.last.narration
