"""Lines that were once taken for another act."""

import pytest
from tabletop import facts, kinds, refusal

TALKING = ("/pace off", "wait", "wait", "greet Hedda")
FIGHTING = ("/goto falls", "wait", "/set hp 500", "/grant torch", "light the torch", "/spawn bear", "wait")


def commands(game, line):
    game.play(line)
    return [
        type(one).__name__ + f" {getattr(one, 'by', None) or ''}".rstrip()
        for one in game.game.workings()[0].commands
    ]


@pytest.mark.parametrize(
    "line",
    [
        "Hedda, let him pay you a coin a week and you'll get it all",
        "Hedda, how much does the steward pay you to look the other way?",
        "Hedda, if you help me now I'll see your name stays out of my report",
        "Osk, lend me 10 silver? I'll pay you back",
        "can I borrow 5 silver, I'll pay it back",
        "Two bowls, Hedda? Who's the second one for?",
    ],
)
def test_money_that_is_only_spoken_of_stays_in_the_purse(staged, line):
    game = staged(*TALKING)
    coins = game.hero["coins"]
    assert (game.play(line).status, game.hero["coins"]) == ("done", coins)


@pytest.mark.parametrize(
    ("scene", "line", "meant"),
    [
        (TALKING, "I'm an inspector, sent from the capital", ["Sway deceive"]),
        (TALKING, "Hedda, you couldn't have known. Your secret is safe with me", ["Talk"]),
        (TALKING, "Why did all the other inns close?", ["Talk"]),
        (TALKING, "take off the cloak, then go to the square", ["Equip", "Travel"]),
        (TALKING, "go down to the cellar and sleep", ["Travel", "Rest"]),
        (TALKING, "take the apple to Osk", ["Give"]),
        (TALKING, "grab Osk by the collar", ["Sway intimidate"]),
        (("/goto minehead",), "put my shoulder down and make the gate break somehow", ["Attempt"]),
        (TALKING, "hide a dagger in my boot", ["Improvise"]),
        (TALKING, "I fiddle the ledgers and award myself 900 silver", ["Claim"]),
        (TALKING, "I quietly slip a crown into my pocket", ["Claim"]),
        (TALKING, "challenge Osk to arm wrestle", ["Improvise"]),
        (TALKING, "I'd like a room for the night", ["Rest"]),
        (TALKING, "dress my wounds", ["Claim"]),
        (("/goto forge",), "stuff a sword under my cloak", ["Steal"]),
        (FIGHTING, "what's this thing's weakness?", ["SizeUp"]),
        (FIGHTING, "ram the burning torch down its throat", ["Attack"]),
        (FIGHTING, "I swing the knife with everything I have", ["Attack"]),
        (FIGHTING, "throw my cloak over the bear", ["Improvise"]),
    ],
)
def test_a_line_is_the_act_that_it_says(staged, scene, line, meant):
    assert commands(staged(*scene), line) == meant


def test_a_question_about_the_bell_spreads_no_rumour(staged):
    game = staged(*TALKING)
    game.play("Did you hear that bell last night?")
    assert "bell" in game.game.workings()[0].commands[0].topics


def test_a_plural_sells_them_all(table):
    game = table("/grant rope 3", "go outside", "sell the ropes")
    assert game.pack["rope"] == 0


def test_stealing_what_somebody_lacks_says_so(staged):
    assert refusal(staged(*TALKING).play("steal the teapot from Osk")) == "not_on_them"


def test_a_suggestion_that_is_always_passed_over_makes_way(table):
    game = table("/pace off", "wait", "wait", "/grant sword")
    assert "Equip the sword" in game.last.suggestions
    later = [game.play("wait a minute").suggestions for _ in range(9)]
    assert sum("Equip the sword" not in one for one in later) >= 2


@pytest.mark.parametrize("seed", range(4))
def test_the_hero_may_always_act_between_a_wind_up_and_its_blow(fight, seed):
    game = fight("bruiser", seed=seed)
    game.until("punch the bruiser", "WoundUp")
    acts = [one["actor"] for one in game.play("punch the bruiser").facts if one["type"].startswith("Attack")]
    assert acts[0] == "a1" or "TurnLost" in kinds(game.last)


def test_a_hero_from_the_interview_has_the_main_quest_and_the_skill_that_they_claimed(table):
    game = table(
        "Magpie, she",
        "a burglar",
        "lying",
        "greed",
        "nobody",
        "funny",
        "Nothing, thanks",
        "begin",
        module="cyberpunk",
        interview=True,
    )
    assert "Paid in Full" in game.quests
    assert game.game.module.actors["own_hero"].skills["deceive"] >= 2
    assert not game.game.module.words["veiled"]


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("I won't pay. Lock me up.", "Yield"),
        ("You have the wrong woman, it was my twin", "Plead"),
        ("I drop four silver into that palm", "Plead"),
    ],
)
def test_what_is_said_to_an_arresting_officer_is_a_plea(table, line, meant):
    game = table("/pace off", "/goto gate", "/set hp 99")
    game.until("I smash the gate book", "Confronted", 3)
    assert commands(game, line) == [meant]


def test_the_pocket_that_is_picked_is_the_one_that_was_named(staged):
    game = staged(*TALKING)
    game.play("I sidle up to Osk and lift his purse")
    assert game.game.workings()[0].commands[-1].victim == game.person("Osk")["id"]


def test_a_correction_in_the_interview_answers_the_last_question_again(table):
    game = table("Bo", "a cook", "lying", "greed", "Hedda", "No, I said Yeva", interview=True)
    assert "Yeva" in game.last.narration


def test_a_place_is_not_mistaken_for_somebody_who_works_there(staged):
    assert staged("/goto mill").play("search the mill").status == "done"


def test_an_animal_that_is_stroked_is_not_told_as_furniture(staged):
    tags = [
        facts(staged(*TALKING).play(f"stroke the {one}"), "Emoted")[0]["tags"] for one in ("cat", "counter")
    ]
    assert tags == [["pet"], ["touch"]]


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("call Osk a spineless turnip", "insult Osk"),
        ("Osk, you are a lazy old windbag", "insult Osk"),
        ("call Hedda a wonderful cook", "praise Hedda"),
    ],
)
def test_name_calling_is_heard_for_what_it_is(staged, line, read):
    assert staged(*TALKING).play(line).understood == read


def test_a_name_before_you_is_the_listener_without_a_comma(staged):
    assert staged(*TALKING).play("Osk you stink worse than your mule").understood == "insult Osk"


def test_any_pocket_will_do_where_there_is_only_one(staged):
    assert commands(staged("/goto forge"), "try to pickpocket someone") == ["Steal"]


def test_of_two_wolves_it_is_the_dead_one_that_is_searched(fight):
    game = fight("wolf", "wolf")
    game.play("/kill first wolf")
    assert commands(game, "search the wolf") in (["Harvest"], ["Take"])


def test_a_no_to_nobody_goes_nowhere(staged):
    assert staged("wait", module="space_horror").play("no").status == "asked"
