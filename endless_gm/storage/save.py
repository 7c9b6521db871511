"""One SQLite file: the module, the records, the undo journal, the facts and the transcript."""

import json
import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from filelock import BaseFileLock
from sqlite_utils import Database

from endless_gm.errors import Damaged, GameError
from endless_gm.schema import living  # noqa: F401  (its records must be defined before they are listed)
from endless_gm.schema.art import Art
from endless_gm.schema.codec import decode, encode, kinds_of
from endless_gm.schema.commands import Command
from endless_gm.schema.facts import Fact
from endless_gm.schema.log import Edition, Entry, LoggedTurn
from endless_gm.schema.module import Module
from endless_gm.schema.records import Change, Record
from endless_gm.schema.rulings import Outcome
from endless_gm.storage import backups, layout
from endless_gm.storage.locks import lock, unlock
from endless_gm.world.store import World

_RECORDS = kinds_of(Record)
_COMMANDS = kinds_of(Command)
_BACKUP_TURNS, _BACKUP_SHARE = 25, 20

Revive = Callable[[str, str], Module]  # from an edition's text and stamp


def _record(kind: str, body: str | None) -> Record | None:
    return None if body is None else decode(_RECORDS[kind], body)


def _pack(changes: Iterable[Change]) -> bytes:
    """What each record was before. A day's changes are much alike, and shrink to about a tenth."""
    rows = [(one.kind.__name__, one.id, one.before and encode(one.before)) for one in changes]
    return zlib.compress(json.dumps(rows).encode())


def _unpack(packed: bytes) -> list[Change]:
    rows = json.loads(zlib.decompress(packed))
    return [Change(_RECORDS[kind], key, None, _record(kind, before)) for kind, key, before in rows]


def encode_commands(commands: Sequence[Command]) -> str:
    return json.dumps([[type(command).__name__, json.loads(encode(command))] for command in commands])


def decode_commands(text: str) -> tuple[Command, ...]:
    return tuple(decode(_COMMANDS[name], json.dumps(body)) for name, body in json.loads(text))


class Save:
    """With no path it lives in memory. A connection belongs to the thread that opened it."""

    def __init__(self, path: Path | None, *, reading: bool = False) -> None:
        """One that is only for `reading` takes no lock, and is never migrated in place."""
        self.path = path
        self._lock: BaseFileLock | None = None
        self._unwritten: Callable[[], Edition] | None = (
            None  # in memory, the module is stored only when asked for
        )
        self._unsecured = 0  # turns changed since the last backup
        if reading and not (path and path.is_file() and path.stat().st_size):
            raise GameError(f"There is no save at {path}. Check the path.")
        with self._guarded("open"), ExitStack() as undo:
            if path and not reading:
                path.parent.mkdir(parents=True, exist_ok=True)
                self._lock = lock(path)
                undo.callback(unlock, self._lock)
                if not path.exists():
                    backups.disown(path)
            self._db = Database(sqlite3.connect(path or ":memory:"), execute_plugins=False)
            undo.callback(self._db.conn.close)
            if 0 < (version := self._check()) < layout.FORMAT:
                self._set_aside(version, reading=reading)
            if version < layout.FORMAT:
                layout.migrations.apply(self._db)
            undo.pop_all()

    def _check(self) -> int:
        """Its format. It runs before any write, so that a stranger's file or a damaged one is left as it is."""
        db = self._db
        if not set(db.table_names()) - {layout.migrations.migrations_table}:
            if self.path and backups.of(self.path):
                raise sqlite3.DatabaseError("it is empty")
            return 0
        if db.execute("pragma application_id").fetchone()[0] != layout.APPLICATION_ID:
            raise GameError(f"{self.path} is not an Endless GM save. Give --save another file.")
        version: int = db.execute("pragma user_version").fetchone()[0]
        if version > layout.FORMAT:
            raise GameError(f"{self.path} was saved by a newer Endless GM. Update the game to open it.")
        size = db.execute("select * from pragma_page_count, pragma_page_size").fetchone()
        if self.path and self.path.stat().st_size < size[0] * size[1]:
            raise sqlite3.DatabaseError("it is cut short")
        if db.execute("pragma quick_check(1)").fetchone()[0] != "ok":
            raise sqlite3.DatabaseError("it fails its check")
        return version

    def _set_aside(self, version: int, *, reading: bool) -> None:
        """Before a migration. The copy is outside the rotation, and the older game can still open it."""
        assert self.path
        if reading:
            memory = sqlite3.connect(":memory:")
            with closing(self._db.conn) as file:
                file.backup(memory)
            self._db = Database(memory, execute_plugins=False)
        else:
            backups.copy(self._db.conn, self.path.parent / "backups" / f"{self.path.name}.format{version}")

    @contextmanager
    def _guarded(self, doing: str) -> Iterator[None]:
        try:
            yield
        except (sqlite3.OperationalError, OSError) as error:
            raise GameError(
                f"Cannot {doing} the save {self.path}: {error}. Check that its folder is writable "
                "and that the disk has room. Every turn before this one is safe."
            ) from error
        except sqlite3.IntegrityError as error:
            raise GameError(
                f"Another copy of the game has played on in {self.path}. Close one and reopen it."
            ) from error
        except (sqlite3.DatabaseError, zlib.error, ValueError, KeyError) as error:
            kept = backups.of(self.path) if self.path else []
            advice = (
                f"There is a backup from turn {backups.turn_of(kept[0])}. "
                f'To use it, run: endless-gm saves restore "{self.path}"'
                if kept
                else "It has no backup. Open a copy of it, or give --save another file."
            )
            raise Damaged(
                f"{self.path} is damaged, or is not a save ({str(error)[:80]}). It was left as it is. {advice}"
            ) from error

    @contextmanager
    def _writing(self) -> Iterator[Database]:
        with self._guarded("write"), self._db.atomic():
            yield self._db

    def close(self) -> None:
        if self._unsecured:
            with suppress(GameError):  # the save itself is whole
                self.back_up()
        self._db.conn.close()
        if self._lock:
            unlock(self._lock)
        self._lock, self._unsecured = None, 0

    @property
    def is_due_a_backup(self) -> bool:
        """Less often as the story grows, so that the cost of copying stays the same for each turn."""
        return (
            self._unsecured >= _BACKUP_TURNS and self._unsecured >= (self.last_turn() or 0) // _BACKUP_SHARE
        )

    def back_up(self) -> None:
        self._unsecured = 0
        if self.path and (turn := self.last_turn()) is not None:
            with self._guarded("back up"):
                backups.keep(self._db.conn, self.path, turn)

    def copy_to(self, path: Path) -> None:
        self._write_module()
        with self._guarded("copy"):
            backups.copy(self._db.conn, path)

    def last_turn(self) -> int | None:
        with self._guarded("read"):
            number: int | None = self._db.execute("select max(number) from turns").fetchone()[0]
            return number

    def meta(self, key: str) -> str | None:
        with self._guarded("read"):
            row = self._db.execute("select value from meta where key = ?", [key]).fetchone()
            return str(row[0]) if row else None

    def set_meta(self, values: Mapping[str, str]) -> None:
        with self._writing() as db:
            db.conn.executemany("replace into meta values (?, ?)", values.items())

    def _write_module(self) -> None:
        if self._unwritten:
            self._write_edition(self._unwritten())
            self._unwritten = None

    def _write_edition(self, edition: Edition) -> None:
        suffix = f".{edition.turn}" * bool(edition.turn)
        self.set_meta({f"module{suffix}": edition.text, f"core{suffix}": edition.stamp})

    def edition_turns(self) -> list[int]:
        with self._guarded("read"):
            rows = self._db.execute("select key from meta where key like 'module.%'")
            return sorted([0, *(int(key.removeprefix("module.")) for (key,) in rows)])

    def world(self, revive: Revive, *, blank: bool = False) -> World:
        """As last committed, or as it was before the story began. Loading runs no rules."""
        with self._guarded("read"):
            rows = [] if blank else self._db.execute("select kind, body from records").fetchall()
            records = [decode(_RECORDS[kind], body) for kind, body in rows]
            module = self.module(revive, 0 if blank else self.edition_turns()[-1])
            return World(module, int(self.meta("seed") or ""), records)

    def module(self, revive: Revive, turn: int) -> Module:
        self._write_module()
        suffix = f".{turn}" * bool(turn)
        with self._guarded("read"):
            return revive(self.meta(f"module{suffix}") or "", self.meta(f"core{suffix}") or "")

    def art(self) -> Art:
        with self._guarded("read"):
            row = self._db.execute(
                "select json_extract(value, '$.art') from meta where key = 'module'"
            ).fetchone()
            return Art.model_validate_json((row and row[0]) or "{}")

    def commit(
        self,
        turn: LoggedTurn,
        outcome: Outcome,
        entry: Entry,
        hearers: Iterable[str],
        meta: Mapping[str, str],
        edition: Callable[[], Edition] | None = None,
    ) -> None:
        with self._writing() as db:
            self.set_meta(meta)
            if edition and not (self.path or turn.number):
                self._unwritten = edition
            elif edition:
                self._write_edition(edition())
            row = [turn.number, encode_commands(turn.commands), json.dumps(dict(turn.rulings)), turn.digest]
            db.execute("insert into turns values (?, ?, ?, ?)", row)
            db.execute("insert into journal values (?, ?)", [turn.number, _pack(outcome.changes)])
            self._write_records(outcome.changes)
            db.conn.executemany(
                "insert into facts values (null, ?, ?)", [(turn.number, encode(one)) for one in outcome.facts]
            )
            db.conn.executemany(
                "insert into heard values (?, ?)", [(actor, turn.number) for actor in hearers]
            )
            db.execute("insert into transcript values (null, ?, 1, ?)", [turn.number, encode(entry)])
        self._unsecured += 1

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
            changes = _unpack(db.execute("select before from journal where turn = ?", [number]).fetchone()[0])
            self._write_records(changes)
            db.execute("delete from turns where number = ?", [number])
            db.execute("delete from meta where key in (?, ?)", [f"module.{number}", f"core.{number}"])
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
        self.set_meta({f"style.{name}": value})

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

    def conversation(self, actor: str) -> list[Entry]:
        """Every turn in which this person heard any hero speak."""
        heard = "select turn from heard where substr(actor, 1, ?) = ?"
        return self._entries(
            f"where own and turn in ({heard}) order by turn desc", len(actor) + 1, f"{actor}/"
        )

    def facts(self, turn: int) -> tuple[Fact, ...]:
        with self._guarded("read"):
            rows = self._db.execute("select body from facts where turn = ? order by seq", [turn])
            return tuple(decode(Fact, body) for (body,) in rows)

    def log(self) -> Iterator[LoggedTurn]:
        with self._guarded("read"):
            for number, commands, rulings, digest in self._db.execute("select * from turns order by number"):
                yield LoggedTurn(number, decode_commands(commands), json.loads(rulings), digest)
