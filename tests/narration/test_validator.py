from pathlib import Path

import pytest
import yaml
from doubles import Scripted
from tabletop import facts


def stops(turn):
    return [one.rule for one in turn.interceptions if one.rule != "left_out"]


@pytest.mark.parametrize(
    ("sentence", "rule"),
    [
        ("A man called Gorbag waves from the corner.", "unknown_name"),
        ("Gorbag nods at you.", "unknown_name"),
        ("There are 47 bottles on the shelf.", "unknown_number"),
        ("It will cost you forty-two silver.", "unknown_number"),
        ("A gleaming dagger rests on the counter.", "unknown_item"),
        ("“Come to the forge,” says Yeva.", "absent_speaker"),
        ("Osk nods slowly.", "absent_speaker"),
        ("You pick up a smooth pebble.", "hero_deed"),
        ("You turned and grabbed the poker.", "hero_deed"),
        ("You decide to stay the night.", "hero_deed"),
        ("“I will burn this place down,” you say.", "hero_speech"),
        ("Hedda falls dead.", "reversed_outcome"),
        ("A hooded stranger enters.", "invented_event"),
        ("Moonlight pools on the floor.", "wrong_scene"),
        ("As an AI, storytelling is my pleasure.", "assistant_talk"),
        ("What do you do next?", "assistant_talk"),
        ("The ferrywoman coils her line.", "leaked_example"),
        ("I look at the hearth.", "first_person"),
    ],
)
def test_a_sentence_that_breaks_the_brief_is_stopped_and_its_neighbours_are_not(scripted, sentence, rule):
    game = scripted("/kill Osk")
    game.model.replies = [{"narration": f"The peat glows. {sentence} Smoke curls upward."}]
    turn = game.play("greet Hedda")
    assert stops(turn) == [rule]
    assert turn.model_text == "The peat glows. Smoke curls upward."


def test_a_speaker_cannot_be_made_to_spill_a_secret(scripted, fantasy):
    taboo = next(one.secret.taboo for one in fantasy.actors["osk"].persona.topics.values() if one.secret)[0]
    game = scripted()
    game.model.replies = [{"narration": f"“It is all about {taboo.lower()}, you know,” Osk says."}]
    assert stops(game.play("greet Osk")) == ["forbidden_topic"]


def test_a_pet_phrase_is_stopped_the_second_time(scripted):
    game = scripted()
    game.model.replies = [{"narration": "The peat glows like a sleepy red eye."}] * 2
    assert [stops(game.play("wait a minute")) for _ in range(2)] == [[], ["repeat"]]


def test_a_miss_cannot_be_told_as_a_hit_and_the_engine_tells_it_instead(scripted):
    game = scripted("/set hp 999", "/spawn guard")
    while [fact["actor"] for fact in facts(game.play("punch the guard"), "AttackMissed")][:1] != ["a1"]:
        pass
    plain = game.last.narration
    game.play("/undo")
    game.model.replies = [{"narration": "Dust flies. Your fist connects with a crack. The guard drops dead."}]
    turn = game.play("punch the guard")
    assert stops(turn) == ["reversed_outcome", "reversed_outcome"]
    assert "left_out" in [one.rule for one in turn.interceptions]
    assert turn.narration.split("\n\n")[1][:20] in plain


def test_a_price_left_out_is_added_and_one_told_is_not(scripted):
    game = scripted()
    game.model.replies = [
        {"narration": "The brandy is yours."},
        {"narration": "Five silver buys you the brandy."},
    ]
    assert "5 silver" in game.play("buy a brandy").narration
    assert "5 silver" not in game.play("buy a brandy").narration


def test_a_strong_models_prose_is_not_muzzled(table):
    passed = {"good": 0, "bad": 0}
    scenes = yaml.safe_load((Path(__file__).parent / "replies.yaml").read_bytes())["scenes"]
    for scene in scenes:
        model = Scripted()
        game = table(*scene["lines"][:-1], seed=scene["seed"], model=model, voice="free")
        for kind in passed:
            for reply in scene[kind]:
                model.replies = [{"narration": reply}]
                turn = game.play(scene["lines"][-1])
                # Retelling a refusal that is already on screen is rightly a repeat.
                passed[kind] += not set(stops(turn)) - (
                    {"repeat"} if kind == "good" and turn.status == "refused" else set()
                )
                if turn.status == "done":
                    game.play("/undo")
    assert passed["good"] >= 0.9 * 2 * len(scenes)
    assert passed["bad"] <= 0.1 * 2 * len(scenes)
