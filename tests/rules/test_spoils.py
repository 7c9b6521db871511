"""Growth, finds, and what becomes of the fallen."""

from tabletop import blows, chips, facts, kinds, refusal


def test_victories_bring_a_level_an_ability_and_one_choice(fight):
    game = fight("olm")
    turn = game.until("stab the olm", "FightEnded")
    assert ("LevelGained" in kinds(turn), game.hero["level"]) == (True, 2)
    assert "vanish" in game.hero["abilities"]
    assert "Keen Eye" in game.play("level up").narration
    assert refusal(game.play("learn heavy hand")) == "cannot_learn"
    most = game.hero["max_hp"]
    game.play("learn tough")
    assert (game.hero["max_hp"], refusal(game.play("train stealth"))) == (most + 5, "no_choice")


def test_murder_and_decrees_earn_nothing(inn):
    inn.play("/set hp 99", "/spawn wolf", "/kill wolf")
    inn.until("stab Osk", "Died")
    assert inn.hero["xp"] == 0


def test_a_used_perk_stays_on_the_sheet_with_its_reason_and_comes_back(fight):
    game = fight("crab")
    assert blows(game.until("punch the crab", "PerkSpent"), "a1")[0]["type"] == "AttackHit"
    assert game.hero["perks"] == [
        {"id": "lucky", "name": "Lucky", "spent": "Used up against the slag crab. Back after a rest."}
    ]
    assert "PerkRestored" in kinds(game.play("/kill crab", "rest"))
    assert game.hero["perks"][0]["spent"] == ""


def test_sizing_up_is_rough_free_and_tells_of_weaknesses(inn):
    inn.play("/spawn rat", "/spawn wight")
    rat, wight = inn.play("size up the rat"), inn.play("how tough is the wight?")
    assert [facts(turn, "SizedUp")[0]["tags"] for turn in (rat, wight)] == [["trivial"], ["hard"]]
    assert "fire" in wight.narration.lower()
    assert not any(char.isdigit() for char in wight.narration + chips(wight))
    assert (blows(wight), wight.state["minute"]) == ([], rat.state["minute"])


def test_an_aura_gives_its_bonus_and_its_glow(inn):
    inn.play("/grant sword", "/grant sabre")
    sword, sabre = (one for one in inn.game.view().sheet.things if one.definition in ("sword", "sabre"))
    assert (sword.glow, bool(sabre.glow)) == (None, True)
    modifiers = []
    for name in ("sword", "sabre"):
        modifiers.append(
            blows(inn.play("/spawn boar", f"attack the boar with my {name}"), "a1")[0]["roll"]["modifier"]
        )
        inn.play("/undo", "/undo")
    assert modifiers == [5, 6]


def test_a_body_is_looted_once_and_a_carcass_harvested_once(inn):
    inn.play("/spawn chief", "/spawn boar", "/kill captain", "/kill boar", "loot the captain")
    assert inn.hero["coins"] > 31
    assert inn.pack["sword"] == 1
    assert refusal(inn.play("loot the captain")) == "bare_body"
    turn = inn.play("butcher the boar")
    assert inn.pack["boar_tusk"] == ("Harvested" in kinds(turn))
    assert facts(turn, "Harvested", "HarvestSpoiled")
    assert refusal(inn.play("harvest the boar")) == "nothing_to_harvest"


def test_a_body_decays_and_leaves_what_it_carried(inn):
    inn.play("/spawn bandit", "/kill cutpurse", "/advance 1d")
    assert inn.people("bandit")
    inn.play("/advance 2d")
    assert (inn.people("bandit"), inn.ground) == ([], {"hunting_knife": 1})


def test_creatures_come_back_as_new_individuals_up_to_a_cap(table):
    game = table("/goto north_road")
    before = {one["id"] for one in game.people("wolf")}
    game.play(*(f"/kill {one}" for one in before), "/goto inn", "/advance 4d", "/goto north_road")
    assert len(game.people("wolf")) == 1
    game.play("/goto inn", "/advance 90d", "/goto north_road")
    assert len({one["id"] for one in game.people("wolf")} - before) == len(game.people("wolf")) == 2
    game.play("/goto gate", "wait", "wait", "wait")
    assert game.hero["coins"] > 31  # the bounty on the first pair still stands
