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
