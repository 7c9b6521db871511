import shutil
import sqlite3
from contextlib import closing

import pytest

from endless_gm import Game, GameError
from endless_gm.game.replay import replay


@pytest.fixture
def path(table, tmp_path):
    path = tmp_path / "a story é.sqlite"
    table("greet Hedda", "buy an ale", 'tell Osk "\'); drop table turns; --"', save=path).game.close()
    return path


def edit(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def test_every_turn_is_on_disk_before_the_game_closes(table, path, tmp_path):
    turn = table("go outside", save=path).last
    shutil.copy(path, tmp_path / "copy.sqlite")
    resumed = table(save=tmp_path / "copy.sqlite", module="no such module").last
    assert (resumed.turn, resumed.digest) == (4, turn.digest)
    assert all(
        part in resumed.narration for part in ("The story so far", "Market Square", "The Miller's Daughter")
    )


def test_a_named_copy_branches_the_story_and_never_overwrites(inn, table, home):
    digest = inn.play("/save before the wolf").digest
    assert inn.play("/spawn wolf", "/save before the wolf").status == "refused"
    assert table(save=home / "saves" / "before the wolf.sqlite").last.digest == digest


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: path.write_text("my shopping list, which is long enough"), "not a save"),
        (lambda path: edit(path, "pragma application_id = 0"), "not an Endless GM save"),
        (lambda path: edit(path, "pragma user_version = 99"), "newer"),
    ],
)
def test_a_file_that_cannot_be_opened_is_explained_and_left_alone(path, spoil, says):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(GameError, match=says):
        Game(save=path)
    assert path.read_bytes() == before


def test_a_second_copy_cannot_open_a_save_in_use(table, path):
    first = table(save=path)
    with pytest.raises(GameError, match="in use"):
        Game(save=path)
    first.game.close()
    assert table(save=path).last.digest == first.last.digest


@pytest.mark.parametrize(
    "tampering",
    [
        "update turns set commands = '[[\"Look\", {}]]' where number = 2",
        "delete from records where kind = 'Quest'",
    ],
)
def test_replay_notices_a_difference(path, tampering):
    assert replay(path) == 3
    edit(path, tampering)
    with pytest.raises(GameError, match="edited"):
        replay(path)
