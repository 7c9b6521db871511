import json
import re
import zipfile
from pathlib import Path

import pytest

from endless_gm.cli.modules import check
from endless_gm.content import installing
from endless_gm.content.modules import load_module
from endless_gm.errors import GameError
from endless_gm.game.replay import replay

DOCS = Path(__file__).parents[2] / "docs"
CLEAN = """places:
  stair: {name: No, description: Zoë’s café., hours: [6, 18], exits: {gallery: {direction: up}}}
start: {minute: 390}
"""


@pytest.fixture
def rock(tmp_path):
    return installing.start(tmp_path / "rock")


def test_the_guide_goes_from_nothing_to_a_secret_and_a_quest(table, rock, tmp_path):
    guide, save = (DOCS / "making-modules.md").read_text(encoding="utf-8"), tmp_path / "story.sqlite"
    game = table(module=str(rock), save=save)
    for kind, block in re.findall(r"```(yaml|text)\n(.*?)```", guide, re.DOTALL):
        if kind == "yaml":
            (rock / block.split()[1]).write_text(block, encoding="utf-8")
            check(str(rock))
        for typed, shown in (
            re.findall(r"^> (.*)\n((?:[^>\n].*\n)?)", block, re.MULTILINE) if kind == "text" else ()
        ):
            assert shown.strip(" ….\n") in game.play(typed).narration, typed
    assert list(game.quests.values()) == ["done", "done"]
    assert replay(save) == game.last.turn
    while game.last.turn:
        game.play("/undo")
    assert "boathouse" not in game.game.module.places


def test_a_broken_edit_is_refused_and_play_goes_on(table, rock):
    game = table(module=str(rock))
    (rock / "more.yaml").write_text("actors: {ansel: {place: stiar}}")
    assert "more.yaml, line 1" in game.play("/reload").narration
    assert (game.last.status, game.play("go up").status) == ("refused", "done")


def test_check_lists_every_mistake_with_its_file_line_and_fix(rock):
    (rock / "more.yaml").write_text(
        "places:\n"
        "  islet: {name: Islet, description: Bare., painting: brigde}\n"
        "actors:\n"
        "  ansel:\n"
        "    items: [lense]\n"
        "    damage: 1d6+open()\n"
        "    routine: [{hours: [1, 2], at: islet, doing: fishing}]\n"
        "phrases:\n"
        "  ItemDropped: []\n"
        "  ItemTaken: ['{actr} takes it.', '{actor.__class__}']\n"
    )
    with pytest.raises(GameError) as caught:
        check(str(rock))
    wanted = {
        2: "unreachable",
        5: "did you mean 'lens'",
        6: "dice formula",
        7: "no route",
        9: "no prose",
        10: "did you mean 'actor'",
    }
    for line, words in (*wanted.items(), (2, "did you mean 'bridge'"), (10, "braces")):
        assert re.search(rf"more.yaml, line {line}: .*{words}", str(caught.value)), words


def test_a_cycle_in_extends_is_named(home):
    for name, parent in ("ab", "ba"):
        (home / "modules" / name).mkdir(parents=True)
        (home / "modules" / name / "module.yaml").write_text(f"extends: {parent}")
    with pytest.raises(GameError, match="a → b → a"):
        check("a")


@pytest.mark.parametrize(
    ("name", "raw"),
    [
        ("z.yml", CLEAN.encode("utf-8-sig")),
        ("z.yaml", CLEAN.replace("\n", "\r\n").encode("utf-16")),
        ("z.YAML", CLEAN.encode("cp1252")),
        (
            "z.yaml",
            CLEAN.replace("390", "06:30").replace("places", "Places").replace("gallery", "GALLERY").encode(),
        ),
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(rock, name, raw):
    (rock / name).write_bytes(raw)
    module = load_module(str(rock))
    stair = module.places["stair"]
    assert (stair.name, stair.description, list(stair.exits), module.start.minute) == (
        "No",
        "Zoë’s café.",
        ["gallery"],
        390,
    )


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("title: a\n\ntitle: b", "line 3.*duplicate"),
        ("a: " + "[" * 99, "nested more than"),
        (
            "a0: &a0 [x, x]\n" + "".join(f"a{at + 1}: &a{at + 1} [*a{at}, *a{at}]\n" for at in range(40)),
            "aliases",
        ),
    ],
    ids=["duplicate", "deep", "bomb"],
)
def test_a_file_past_the_limits_is_refused(rock, text, says):
    (rock / "z.yaml").write_text(text)
    with pytest.raises(GameError, match=says):
        load_module(str(rock))


def test_a_zip_installs_only_its_data_and_cannot_reach_outside(rock, tmp_path, home):
    with zipfile.ZipFile(zipped := tmp_path / "rock.zip", "w") as archive:
        archive.write(rock / "module.yaml", "rock-main/module.yaml")
        archive.writestr("rock-main/run.py", "")
    for _ in range(2):
        assert [one.name for one in installing.install(zipped).iterdir()] == ["module.yaml"]
    assert (home / "modules" / ".replaced" / "rock-1" / "module.yaml").is_file()
    with zipfile.ZipFile(zipped, "a") as archive:
        archive.writestr("rock-main/../../escape.yaml", "")
    with pytest.raises(GameError, match="leaves the module"):
        installing.install(zipped)


def test_the_published_schema_is_current():
    assert json.loads((DOCS / "module.schema.json").read_bytes()) == installing.schema()
