"""What players type in a fight, and what it must come to."""

import pytest
from tabletop import facts, kinds

# hero | line | the hero's fact that must come of it, with the beginning of its tags or text
ROWS = """
sorrel | I zap it with a spark | AbilityUsed Spark
sorrel | burn them both with flame fan | AbilityUsed Flame Fan
sorrel | now freeze it | AbilityUsed Frost Lance
sorrel | set the boar on fire | AbilityUsed Spark
sorrel | frost lance, the left one | AbilityUsed Frost Lance
sorrel | if either of them comes near me, I blast it with flame fan | Readied
brida | put my back to the wall and defend | Guarded
brida | dive out of the way | Guarded
brida | bash the boar with my buckler | Attack blunt
brida | club the boar with the pommel, I want it alive | Attack blunt
brida | sweep its legs out from under it | AbilityUsed Trip
brida | shout and wave my arms to scare them off | SwayFailed
wren | cleave the boar | Attack blade
wren | kick the crab | Attack kick
wren | throw the burning torch at the boar | Attack
wren | burn the crab | Attack
wren | kick a bench into the boar's legs | Improvised
wren | throw sand in its eyes | Improvised blind
wren | shove the boar | AbilityUsed Trip
teasel | flank them | Shift flank
teasel | whack the boar with the butt of my spear | Attack
teasel | Biscuit, heel! | Ordered heel
teasel | step in front of Biscuit | Ordered heel
teasel | order Biscuit to fall back | Ordered heel
teasel | tell Biscuit to attack the crab | Ordered attack
teasel | set the dog on the crab | Ordered attack
"""


@pytest.mark.parametrize(
    ("hero", "line", "expected"), [row.split(" | ") for row in ROWS.strip().splitlines()]
)
def test_a_line_comes_to_what_was_meant(staged, hero, line, expected):
    arming = ("wait", "wait", "/set hp 500", "/grant torch", "light the torch")
    meeting = ("/spawn boar", "/spawn crab", "defend" if hero == "brida" else "size them up")
    game = staged(*arming, *meeting, hero=hero, seed=3)
    turn = game.play(line)
    kind, _, detail = expected.partition(" ")
    fitting = [
        one
        for one in turn.facts
        if one["type"].startswith(kind) and (one["actor"] == "a1" or kind == "Ordered")
    ]
    assert any(detail in (*one.get("tags", ()), one.get("text"), "") for one in fitting), turn.narration


def test_a_dog_goes_for_whom_it_is_told_and_keeps_behind_at_heel(fight):
    game = fight("rat", "wolf", hero="teasel")
    dog, quarry = game.person("Biscuit")["id"], game.person("wolf")["id"]
    turn = game.play("Biscuit, get the wolf", "defend")
    assert [one["targets"] for one in facts(turn, "AttackHit", "AttackMissed") if one["actor"] == dog] == [
        [quarry]
    ]
    game.play("/undo", "heel", "defend", "defend")
    assert [one["position"]["formation"] for one in (game.hero, game.person("Biscuit"))] == ["front", "rear"]


def test_each_part_of_the_scene_serves_once(inn):
    inn.play("/set hp 99", "/spawn olm", "wait")
    assert [inn.play("kick a bench at the olm").status for _ in range(2)] == ["done", "refused"]


def test_being_hidden_already_does_not_cancel_the_line(table):
    game = table()
    game.sturdy()
    game.until("hide", "Hid")
    assert facts(
        game.play("/spawn bandit", "creep up behind the cutpurse and knock him out"),
        "AttackHit",
        "AttackMissed",
    )


def test_a_captive_who_is_tied_up_stays_harmless(fight):
    game = fight("boar")
    game.until("knock it out", "KnockedOut")
    assert "Bound" in kinds(game.play("tie it up"))
    assert not game.play("/advance 9h", "wait").state["in_combat"]
