import re
from pathlib import Path

import pytest

from endless_gm.content.modules import load_module
from endless_gm.errors import GameError


def make(folder, text):
    (folder / "module.yaml").write_text("id: mine\ntitle: Mine\nextends: fantasy\n" + text, encoding="utf-8")
    return str(folder)


def test_a_module_changes_one_field_and_inherits_the_rest(tmp_path, fantasy):
    module = load_module(make(tmp_path, "actors: {wolf: {hp: 50}}"))
    assert (module.actors["wolf"].hp, module.actors["wolf"].name, module.places) == (
        50,
        "grey wolf",
        fantasy.places,
    )


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("actors: {wolf: {hitpoints: 5}}", "actors.wolf.hitpoints"),
        ("actors: {wolf: {items: [ropes]}}", "no item 'ropes'; did you mean 'rope'"),
        ("places: {inn: {exits: {moon: {}}}}", "no place 'moon'"),
        ("happenings: {x: {tell: Hi., when: {flags: [never_set]}}}", "no flag 'never_set'"),
        ("actors:\n\twolf: 1", "line 5"),
        ("setting: !!python/object/apply:os.getcwd []", "not valid YAML"),
    ],
)
def test_an_authors_mistake_is_named(tmp_path, text, says):
    with pytest.raises(GameError, match=says):
        load_module(make(tmp_path, text))


def test_the_example_in_the_guide_plays(table, tmp_path):
    guide = (Path(__file__).parents[2] / "docs" / "modules.md").read_text(encoding="utf-8")
    (tmp_path / "module.yaml").write_text(
        re.search(r"```yaml\n(.*?)```", guide, re.DOTALL)[1], encoding="utf-8"
    )
    game = table(
        "ask Ansel about the lamp", "go up", "search the nest", "take it", "go down", module=str(tmp_path)
    )
    game.play("give Ansel the lens")
    assert list(game.quests.values()) == ["done"]
