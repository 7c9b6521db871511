"""One SQLite file: the module, the records, the undo journal, the facts and the transcript."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from sqlite_utils import Database

from endless_gm.errors import GameError
from endless_gm.schema import living  # noqa: F401  (its records must be defined before they are listed)
from endless_gm.schema.codec import decode, encode, kinds_of
from endless_gm.schema.commands import Command
from endless_gm.schema.facts import Fact
from endless_gm.schema.log import Entry, LoggedTurn
from endless_gm.schema.module import Module
from endless_gm.schema.records import Change, Record
from endless_gm.schema.rulings import Outcome
from endless_gm.storage.layout import APPLICATION_ID, FORMAT, migrations
from endless_gm.world.store import World

_RECORDS = kinds_of(Record)
_COMMANDS = kinds_of(Command)


def _record(kind: str, body: str | None) -> Record | None:
    return None if body is None else decode(_RECORDS[kind], body)


class Save:
    """With no path it lives in memory. A connection belongs to the thread that opened it."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._unwritten: World | None = None  # a save in memory stores its module only if it is asked for
        with self._guarded("open"):
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
            self._db = Database(sqlite3.connect(path or ":memory:"), execute_plugins=False)
            try:
                self._check()
                migrations.apply(self._db)
            except BaseException:
                self.close()
                raise

    def _check(self) -> None:
        """Before anything is written, so that a stranger's file or a damaged one is left as it is."""
        db = self._db
        if not set(db.table_names()) - {migrations.migrations_table}:
            return
        if db.execute("pragma application_id").fetchone()[0] != APPLICATION_ID:
            raise GameError(f"{self.path} is not an Endless GM save. Give --save another file.")
        if db.execute("pragma user_version").fetchone()[0] > FORMAT:
            raise GameError(f"{self.path} was saved by a newer Endless GM. Update the game to open it.")
        if db.execute("pragma quick_check(1)").fetchone()[0] != "ok":
            raise sqlite3.DatabaseError("it is damaged")

    @contextmanager
    def _guarded(self, doing: str) -> Iterator[None]:
        try:
            yield
        except (sqlite3.OperationalError, OSError) as error:
            raise GameError(
                f"Cannot {doing} the save {self.path}: {error}. Check that its folder is writable, "
                "that the disk has room, and that no other copy of the game is using it."
            ) from error
        except sqlite3.IntegrityError as error:
            raise GameError(
                f"Another copy of the game has played on in {self.path}. Close one and reopen it."
            ) from error
        except (sqlite3.DatabaseError, ValueError, KeyError) as error:
            raise GameError(
                f"{self.path} is damaged, or is not a save ({str(error)[:80]}). It was left as it is. "
                "Open a copy of it, or give --save another file."
            ) from error

    @contextmanager
    def _writing(self) -> Iterator[Database]:
        with self._guarded("write"), self._db.atomic():
            yield self._db

    def close(self) -> None:
        self._db.conn.close()

    def _write_module(self) -> None:
        if world := self._unwritten:
            meta = {"module": world.module.model_dump_json(exclude_defaults=True), "seed": str(world.seed)}
            with self._writing() as db:
                db.conn.executemany("insert into meta values (?, ?)", meta.items())
            self._unwritten = None

    def copy_to(self, path: Path) -> None:
        self._write_module()
        with self._guarded("copy"):
            path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(path)) as target:
                self._db.conn.backup(target)

    def last_turn(self) -> int | None:
        number: int | None = self._db.execute("select max(number) from turns").fetchone()[0]
        return number

    def world(self, *, blank: bool = False) -> World:
        """As last committed, or as it was before the story began. Loading runs no rules."""
        self._write_module()
        with self._guarded("read"):
            meta = dict(self._db.execute("select key, value from meta").fetchall())
            rows = [] if blank else self._db.execute("select kind, body from records").fetchall()
            records = [decode(_RECORDS[kind], body) for kind, body in rows]
            return World(Module.model_validate_json(meta["module"]), int(meta["seed"]), records)

    def commit(
        self, world: World, turn: LoggedTurn, outcome: Outcome, entry: Entry, hearers: Iterable[str]
    ) -> None:
        commands = [[type(command).__name__, json.loads(encode(command))] for command in turn.commands]
        with self._writing() as db:
            if turn.number == 0:
                self._unwritten = world
                if self.path:
                    self._write_module()
            row = [turn.number, json.dumps(commands), json.dumps(dict(turn.rulings)), turn.digest]
            db.execute("insert into turns values (?, ?, ?, ?)", row)
            db.conn.executemany(
                "insert into journal values (?, ?, ?, ?)",
                [
                    (turn.number, one.kind.__name__, one.id, one.before and encode(one.before))
                    for one in outcome.changes
                ],
            )
            self._write_records(outcome.changes)
            db.conn.executemany(
                "insert into facts values (null, ?, ?)", [(turn.number, encode(one)) for one in outcome.facts]
            )
            db.conn.executemany(
                "insert into heard values (?, ?)", [(actor, turn.number) for actor in hearers]
            )
            db.execute("insert into transcript values (null, ?, 1, ?)", [turn.number, encode(entry)])

    def _write_records(self, changes: Sequence[Change]) -> None:
        for one in changes:
            if one.after is None:
                self._db.execute("delete from records where kind = ? and id = ?", [one.kind.__name__, one.id])
            else:
                self._db.execute(
                    "replace into records values (?, ?, ?)", [one.kind.__name__, one.id, encode(one.after)]
                )

    def undo(self, number: int) -> list[Change]:
        """Takes the last turn out of the save, with all said since, and returns what restores the world."""
        with self._writing() as db:
            rows = db.execute("select kind, id, before from journal where turn = ?", [number]).fetchall()
            changes = [Change(_RECORDS[kind], key, None, _record(kind, before)) for kind, key, before in rows]
            self._write_records(changes)
            db.execute("delete from turns where number = ?", [number])
            for table in ("journal", "facts", "transcript", "heard"):
                db.execute(f"delete from {table} where turn = ?", [number])
        return changes

    def note(self, entry: Entry) -> None:
        """Keeps an exchange that changed nothing."""
        with self._writing() as db:
            db.execute("insert into transcript values (null, ?, 0, ?)", [entry.turn, encode(entry)])

    def retell(self, entry: Entry) -> None:
        with self._writing() as db:
            db.execute("update transcript set body = ? where turn = ? and own", [encode(entry), entry.turn])

    def style(self) -> dict[str, str]:
        """How the player wants this story told."""
        with self._guarded("read"):
            rows = self._db.execute("select key, value from meta where key like 'style.%'")
            return {key.removeprefix("style."): value for key, value in rows}

    def restyle(self, name: str, value: str) -> None:
        with self._writing() as db:
            db.execute("replace into meta values (?, ?)", [f"style.{name}", value])

    def _entries(self, clause: str, *values: object) -> list[Entry]:
        with self._guarded("read"):
            rows = self._db.execute(f"select body from transcript {clause}", values).fetchall()
            return [decode(Entry, body) for (body,) in reversed(rows)]

    def transcript(self, last: int = -1) -> list[Entry]:
        return self._entries("order by seq desc limit ?", last)

    def tellings(self, first_turn: int) -> list[Entry]:
        """The story's own entries from that turn on, without asides and refusals."""
        return self._entries("where own and turn >= ? order by turn desc", first_turn)

    def heard_by(self, actor: str, last: int) -> list[Entry]:
        heard = "select turn from heard where actor = ? order by turn desc limit ?"
        return self._entries(f"where own and turn in ({heard}) order by turn desc", actor, last)

    def facts(self, turn: int) -> tuple[Fact, ...]:
        with self._guarded("read"):
            rows = self._db.execute("select body from facts where turn = ? order by seq", [turn])
            return tuple(decode(Fact, body) for (body,) in rows)

    def log(self) -> Iterator[LoggedTurn]:
        with self._guarded("read"):
            for number, commands, rulings, digest in self._db.execute("select * from turns order by number"):
                decoded = tuple(
                    decode(_COMMANDS[name], json.dumps(body)) for name, body in json.loads(commands)
                )
                yield LoggedTurn(number, decoded, json.loads(rulings), digest)
