"""The hero's and hirelings' part in a town's work."""

import pytest
from tabletop import facts, kinds, refusal

from endless_gm.game.simulation import faults
from endless_gm.schema.living import Workplace


def now(game):
    return game.game._desk.story.now()


@pytest.fixture
def fields(inn):
    inn.play("/goto barley_fields")
    return inn


def test_field_to_mill_to_oven_to_mouth_in_the_heros_own_hands(fields):
    left = now(fields).get(Workplace, "barley_fields/field").left
    fields.play("reap some barley", "reap some barley")
    assert now(fields).get(Workplace, "barley_fields/field").left < left
    grain = fields.pack["grain"]
    fields.play("/grant firewood", "grind my grain")
    assert (fields.pack["grain"], fields.pack["flour"] > 0) == (grain - 4, True)
    fields.play("/grant flour 2", "bake some bread")
    assert fields.pack["bread"]
    assert not fields.pack["firewood"]
    assert not list(faults(now(fields)))


def test_for_a_wage_the_town_keeps_the_goods(fields):
    coins, pack = fields.hero["coins"], fields.pack
    fields.play("work the fields for pay")
    assert fields.hero["coins"] > coins
    assert fields.pack == pack
    assert not list(faults(now(fields)))


def test_trouble_stops_the_work(fields):
    fields.play("/event blight")
    assert refusal(fields.play("work the fields")) == "no_work.trouble"


def test_work_that_a_town_lacks_points_to_one_that_has_it(inn):
    assert "Much Winnow" in inn.play("work the fields").narration


def test_a_hireling_can_be_put_to_work(fields):
    name = next(one["name"] for one in fields.last.state["present"])
    fields.play(f"hire {name}")
    assert "PutToWork" in kinds(fields.play(f"{name}, go and chop wood"))
    fields.play("go to the green", "wait 1 day", "go to the woods")
    assert fields.pack["firewood"]


def test_why_shows_the_scores_behind_a_residents_choice(fields):
    why = fields.play(f"/why {fields.last.state['present'][0]['name']}").narration
    assert "town's need" in why
    assert "trade +40" in why


def test_only_a_hero_of_standing_can_steer_a_town(inn):
    inn.play("go outside", "/set coins 99")
    assert refusal(inn.play("tell the town to focus on patrols")) == "no_standing"
    for _ in range(2):
        inn.play("/event landslip north_road", "who needs help?", "Hire a gang of diggers")
    assert facts(inn.play("tell the town to focus on patrols"), "Steered")
    assert "patrols" in inn.play("how is the town doing?").narration


def test_a_place_shows_its_fortunes(inn):
    inn.play("go outside", "/event fire")
    assert inn.game.view().scene.occasion == "burnt"
    for _ in range(30):
        if inn.game.view().scene.occasion != "burnt":
            break
        inn.play("/advance 1d")
    assert "rebuilt" in inn.game.view().scene.occasion


def test_on_a_festival_people_leave_their_routine_for_the_square(inn):
    usual = len(inn.play("go outside", "/advance 5d", "/advance 11h", "look").state["present"])
    turn = inn.play("/advance 1d", "look")
    assert "Lamp Night" in turn.narration
    assert len(turn.state["present"]) > usual + 3
