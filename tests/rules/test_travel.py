import pytest
from tabletop import facts, kinds, refusal


def test_a_far_place_is_reached_by_its_path(inn, fantasy):
    minute = inn.last.state["minute"]
    turn = inn.play("go to the mill")
    steps = ["inn", *(ref["id"] for ref in reversed(facts(turn, "Moved")[0]["subjects"]))]
    assert steps == ["inn", "square", "bridge", "mill"]
    legs = [fantasy.places[steps[at]].exits[steps[at + 1]].minutes for at in range(3)]
    assert turn.state["minute"] == minute + sum(legs)


def test_a_journey_stops_where_there_is_danger(inn):
    turn = inn.play("/goto bridge", "/spawn wolf", "/goto inn", "go to the mill")
    assert (inn.place, turn.state["in_combat"]) == ("bridge", True)
    assert "Interrupted" in kinds(turn)
    assert not facts(turn, "AttackHit", "AttackMissed")


def test_an_unknown_place_cannot_be_walked_to_until_it_is_heard_of(inn):
    assert inn.play("go to the minehead").status == "refused"
    inn.play("ask Hedda about the mine", "go to the minehead")
    assert inn.place == "minehead"


def test_a_key_is_used_on_the_way_through(inn):
    inn.play("/goto minehead", "/kill bruiser", "wait")
    assert refusal(inn.play("go in")) == "barred"
    inn.play("/grant mine_key", "go in")
    assert inn.place == "gallery"


def test_a_visitor_goes_home(inn):
    assert "Left" in kinds(inn.play("wait an hour"))
    inn.play("go to the mill")
    assert inn.person("Ilko")


def test_a_feat_shows_its_roll_and_a_tool_helps(inn):
    bare = facts(inn.play("/goto bridge", "climb the post"), "FeatDone", "FeatFailed")[0]["roll"]
    turn = inn.play("/undo", "/grant rope", "climb the post")
    roped = facts(turn, "FeatDone", "FeatFailed")[0]["roll"]
    assert (roped["die"], roped["modifier"]) == (bare["die"], bare["modifier"] + 4)
    assert f"d20: {roped['die']} + {roped['modifier']}" in turn.chips[0].text


@pytest.mark.parametrize("line", ["how do I get to the mill?", "which way to the mill", "where's the mill"])
def test_the_way_to_a_known_place_is_told_at_no_cost_and_can_then_be_taken(table, line):
    game = table()
    turn = game.play(line)
    assert turn.status == "aside"
    assert "Market Square and Millrace Bridge" in turn.narration
    game.play("go there")
    assert game.place == "mill"
