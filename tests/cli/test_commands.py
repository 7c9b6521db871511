import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

COMMAND = str(Path(sys.executable).with_name("endless-gm"))
FIELDS = {
    "turn", "input", "intent", "status", "facts", "narration", "model_text", "voice", "interceptions", "prompt",
    "state", "digest", "stats",
}  # fmt: skip


def run(*arguments, stdin=b"", **environment):
    variables = {key: value for key, value in (os.environ | environment).items() if value is not None}
    done = subprocess.run(
        [COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        env=variables,
        timeout=120,
        check=False,
    )
    assert b"Traceback" not in done.stderr
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def turns(*arguments, **options):
    code, out, _ = run("play", "--json", *arguments, **options)
    assert code == 0
    return [json.loads(line) for line in out.splitlines()]


def test_json_play_prints_one_object_a_line_whatever_the_line():
    played = turns(
        "--seed", 4, stdin=b"\xef\xbb\xbflook\r\n\n\xff\xfe\x00\nlook\rat Osk\n" + b"z" * 99_999 + b"\n/undo"
    )
    assert [turn["status"] for turn in played] == ["aside", "done", "asked", "asked", "done", "asked", "done"]
    assert all(turn.keys() >= FIELDS for turn in played)
    assert set(played[1]["state"]) == {"hero", "place", "present", "ground", "quests", "minute", "in_combat"}
    assert (played[1]["voice"], played[1]["model_text"], played[1]["stats"]["model_calls"]) == (
        "plain",
        "",
        0,
    )
    assert "Common room" in played[1]["prompt"]


def test_one_seed_gives_one_story_in_any_process_and_a_save_replays(tmp_path):
    script, save = b"/spawn wolf\nattack\nattack\nflee\nlook\n", tmp_path / "s.sqlite"
    first = turns("--seed", 4, "--save", save, stdin=script, PYTHONHASHSEED="1")
    second = turns("--seed", 4, stdin=script, PYTHONHASHSEED="2")
    assert [(turn["digest"], turn["narration"]) for turn in first] == [
        (turn["digest"], turn["narration"]) for turn in second
    ]
    assert run("replay", save)[0] == 0


def test_plain_play_opens_with_the_interview_numbers_its_suggestions_and_saves(home):
    code, out, _ = run("play", stdin=b"Odile\n2\nskip\ninventory\n/quit\n")
    assert code == 0
    assert "You are Odile, hunter" in out
    assert "hunting knife" in out
    assert len(list((home / "saves").glob("*.sqlite"))) == 1


def test_lore_lists_hits_best_first():
    hits = json.loads(run("lore", "who is the smith?", "--json")[1])
    assert [hit["score"] for hit in hits] == sorted((hit["score"] for hit in hits), reverse=True)
    assert (hits[0]["tier"], hits[-1]["tier"]) == ("core", "brief")
    assert hits[0].keys() >= {"id", "title", "text", "score", "tier"}


def test_a_screenshot_has_the_size_asked_for(tmp_path):
    (tmp_path / "script.txt").write_text("talk to Hedda\r\n<F12>\r\n", encoding="utf-16")
    code, _, _ = run(
        "screenshot", "--out", tmp_path / "a.png", "--script", tmp_path / "script.txt", "--size", "1000x640"
    )
    assert (code, pygame.image.load(tmp_path / "a.png").get_size()) == (0, (1000, 640))


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["play", "--json", "--module", "western"], "fantasy"),
        (["replay", "nowhere.sqlite"], "no save"),
        (["models", "get", "gpt-9"], "smol-360m"),
        (["screenshot", "--out", "a.png", "--size", "big"], "1440x900"),
        (["bench", "decode"], "models get"),
    ],
)
def test_an_error_is_one_message_and_a_failing_exit(arguments, says):
    code, out, error = run(*arguments)
    assert (code, out, error.count("\n")) == (1, "", 1)
    assert says in error


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_the_terminal_is_offered():
    code, _, error = run(SDL_VIDEODRIVER=None, DISPLAY=None, WAYLAND_DISPLAY=None)
    assert code == 1
    assert "endless-gm play" in error


def test_npc_reads_a_save(table, tmp_path):
    save = tmp_path / "story.sqlite"
    table("Hedda, you fool", save=save).game.close()
    listed = json.loads(run("npc", "list", "--save", save, "--json")[1])
    assert {"name": "Hedda Brask", "place": "inn", "faction": "fellowship"}.items() <= next(
        one for one in listed if one["definition"] == "hedda"
    ).items()
    felt = json.loads(run("npc", "relationship", "hedda", "--save", save, "--json")[1])
    assert (felt["affection"] < 0, felt["memories"][0]["line"]) == (True, "Hedda, you fool")
    assert json.loads(run("--save", save, "npc", "inspect", "Dara")[1])["state"] == "patrol"
    code, _, error = run("npc", "inspect", "Nobody", "--save", save)
    assert (code, "npc list" in error) == (1, True)


def test_route_prints_one_intent_for_each_line_even_a_blank_one():
    code, out, _ = run("route", stdin=b"I swing my axe at the ogre\n\nhow much for the boots?\n")
    assert (code, out.split()) == (0, ["attack", "meta", "trade"])
