from collections import Counter
from pathlib import Path

import pytest
import yaml
from doubles import Scripted
from tabletop import facts


def stops(turn):
    return [one.rule for one in turn.interceptions if one.rule not in ("left_out", "ruling_missing")]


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


@pytest.mark.parametrize(
    ("line", "reply", "shown"),
    [
        ("wait a minute", "A hooded stranger enters. He smells of tar. The peat glows.", "The peat glows."),
        ("I summon a dragon", "You summon a dragon. The roar of the beast shakes the room.", ""),
    ],
)
def test_what_goes_on_from_a_stopped_sentence_falls_with_it(scripted, line, reply, shown):
    game = scripted()
    game.model.replies = [{"narration": reply}]
    assert game.play(line).model_text == shown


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


def verdicts(table, name, runs=None):
    """Each reply's kind and text, with what was stopped in it."""
    for run in yaml.safe_load((Path(__file__).parent / name).read_bytes())["runs"][:runs]:
        model, scenes = Scripted(), {one["turn"]: one for one in run["scenes"]}
        game = table(module=run["module"], seed=run["seed"], model=model, voice="plain")
        for at, line in enumerate(run["lines"][: max(scenes)], 1):
            scene, context = scenes.get(at), game.story.context
            game.game.narrator.choose("free")
            for kind, reply in (
                [*(("good", one) for one in scene["good"]), (scene["bad"]["why"], scene["bad"]["text"])]
                if scene
                else ()
            ):
                model.replies = [{"narration": reply}]
                turn = game.play(line)
                yield kind, reply, [one for one in turn.interceptions if one.rule in stops(turn)]
                if turn.status == "done":
                    game.play("/undo")
                game.story.context = context
            game.game.narrator.choose("plain")
            game.play(line)


@pytest.mark.parametrize(
    ("name", "runs", "passed", "stopped"),
    [
        ("replies_unseen.yaml", 1, 18, 7),
        pytest.param("replies_unseen.yaml", None, 190, 83, marks=pytest.mark.long),
        pytest.param("replies_seen.yaml", None, 930, 445, marks=pytest.mark.long),
    ],
)
def test_a_strong_models_prose_is_not_muzzled_and_its_slips_are_stopped(table, name, runs, passed, stopped):
    found = Counter((kind == "good", bool(stops)) for kind, _, stops in verdicts(table, name, runs))
    assert found[True, False] >= passed
    assert found[False, True] >= stopped
