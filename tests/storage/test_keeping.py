"""A campaign outlives kills, full disks, bugs, and changes to its module and to the format."""

import json
import random
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from endless_gm import Game, GameError
from endless_gm.content import installing
from endless_gm.engine import tables
from endless_gm.game import library, mishaps
from endless_gm.game.mishaps import report
from endless_gm.game.replay import replay
from endless_gm.storage import backups, layout

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def rock(tmp_path):
    return str(installing.start(tmp_path / "rock"))


@pytest.mark.parametrize("kills", [3, pytest.param(200, marks=pytest.mark.long)])
def test_a_kill_at_any_moment_loses_no_turn_that_was_shown(rock, tmp_path, kills):
    rng, path, shown = random.Random(1), tmp_path / "story.sqlite", {}
    command = [
        sys.executable,
        "-c",
        "from endless_gm.cli.main import main; main()",
        "play",
        "--json",
        "--module",
        rock,
        "--save",
        path,
    ]
    for _ in range(kills):
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
            game.stdin.write(b"go up\nsearch\ngo down\ngreet Ansel\n" * 200)
            game.stdin.flush()
            lines = [game.stdout.readline() for _ in range(rng.randrange(1, 30))]
            time.sleep(rng.random() / 50)
            game.kill()
            lines += game.stdout.readlines()
        shown |= {
            one["turn"]: one["digest"] for one in (json.loads(line) for line in lines if line.endswith(b"\n"))
        }
        Game(save=path).close()
        with closing(sqlite3.connect(path)) as db:
            assert db.execute("pragma integrity_check").fetchall() == [("ok",)]
            assert shown.items() <= dict(db.execute("select number, digest from turns")).items()
    assert replay(path) >= max(shown) > kills


@pytest.mark.parametrize("pragma", ["max_page_count = 1", "query_only = on"], ids=["full", "read-only"])
def test_a_disk_that_takes_no_more_costs_one_turn_and_says_so(table, rock, tmp_path, pragma):
    game = table(module=rock, save=tmp_path / "story.sqlite")
    db = game.story.save._db
    db.execute(f"pragma {pragma}")
    with pytest.raises(GameError, match="disk has room"):
        for _ in range(200):
            game.play("greet Ansel")
    assert game.story.world.digest == game.last.digest
    db.executescript("pragma max_page_count = 99999; pragma query_only = off")
    assert game.play("go up").status == "done"
    assert replay(tmp_path / "story.sqlite") == game.last.turn


def test_backups_rotate_and_one_is_offered_for_a_save_that_is_cut_short(table, rock, tmp_path):
    path = tmp_path / "story.sqlite"
    for _ in range(5):
        table("wait", module=rock, save=path).game.close()
    assert [backups.turn_of(one) for one in backups.of(path)] == [5, 4, 3]
    path.write_bytes(cut := path.read_bytes()[:-700])
    with pytest.raises(GameError, match="backup from turn 5"):
        Game(save=path)
    assert (table(save=library.restore(path)[0]).last.turn, path.read_bytes()) == (5, cut)


def test_a_save_outlives_its_module(table, rock, tmp_path):
    table("go up", module=rock, save=tmp_path / "story.sqlite").game.close()
    shutil.rmtree(rock)
    assert "lens" in table("search the nest", save=tmp_path / "story.sqlite").last.narration


def test_a_bug_in_a_rule_drops_its_turn_and_leaves_a_report_that_replays(table, rock, home, monkeypatch):
    game = table("wait", module=rock)
    before = game.last
    with monkeypatch.context() as patch:
        patch.setattr(mishaps, "report", report)
        patch.setitem(tables.REACTIONS, "Moved", (lambda *_: 1 / 0,))
        turn = game.play("go up")
        assert (turn.status, turn.digest, "bug" in turn.narration) == ("refused", before.digest, True)
        (written,) = (home / "reports").glob("*.sqlite")
        assert "ZeroDivisionError" in mishaps.rerun(written)[1]
    assert game.play("go up").turn == before.turn + 1


@pytest.mark.parametrize("version", range(1, layout.FORMAT + 1))
def test_the_sample_of_each_format_opens_whole_and_plays_on(table, tmp_path, version):
    path = shutil.copy(SAMPLES / f"format{version}.sqlite", tmp_path)
    game = table(save=path)
    assert (game.last.turn, game.pack["lens"], game.quests) == (5, 1, {"The Dark Light": "open"})
    assert len(game.game.transcript()) == 6
    game.play("give Ansel the lens")
    assert game.quests == {"The Dark Light": "done"}
    assert table("/goto gallery", "search the nest", module=str(SAMPLES / f"module{version}")).ground == {
        "lens": 1
    }


def test_a_migration_runs_once_and_the_older_file_is_set_aside(table, tmp_path, monkeypatch):
    path = Path(shutil.copy(SAMPLES / f"format{layout.FORMAT}.sqlite", tmp_path))
    monkeypatch.setattr(layout.migrations, "_migrations", list(layout.migrations._migrations))
    monkeypatch.setattr(layout, "FORMAT", layout.FORMAT + 1)

    @layout.migrations()
    def next_format(db):
        db.execute("insert into meta values ('migrated', 'once')")
        db.execute(f"pragma user_version = {layout.FORMAT}")

    table(save=path).game.close()
    assert table(save=path).story.save.meta("migrated") == "once"
    with closing(sqlite3.connect(tmp_path / "backups" / f"{path.name}.format{layout.FORMAT - 1}")) as db:
        assert db.execute("pragma user_version").fetchone() == (layout.FORMAT - 1,)


def test_a_deleted_saves_name_is_free_for_a_new_story(table, rock, tmp_path):
    path = tmp_path / "story.sqlite"
    table("wait", "wait", module=rock, save=path).game.close()
    path.unlink()
    assert (table(module=rock, save=path).last.turn, backups.of(path)) == (0, [])
