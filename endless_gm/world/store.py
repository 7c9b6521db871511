"""The committed world: one table a record type, its indexes, and a running digest."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from hashlib import blake2b
from typing import Any

from endless_gm.schema.codec import encode
from endless_gm.schema.module import Module
from endless_gm.schema.records import Change, Record

_MODULUS = 2**128
READERS: defaultdict[type[Record], list[Hashable]] = defaultdict(list)  # the derived queries on each table


def _row_hash(record: Record | None) -> int:
    if record is None or not record.digested:
        return 0
    return int.from_bytes(
        blake2b(f"{type(record).__name__}{encode(record)}".encode(), digest_size=16).digest()
    )


class World:
    def __init__(self, module: Module, seed: int, records: Iterable[Record] = ()) -> None:
        self._module = module
        # Answers that every draft may share until it writes to their tables: by query, or by table.
        self.answers: defaultdict[object, dict[Hashable, Any]] = defaultdict(dict)
        self.seed = seed
        self.tables: defaultdict[type[Record], dict[str, Record]] = defaultdict(dict)
        self.indexes: defaultdict[tuple[type[Record], str, object], set[str]] = defaultdict(set)
        self._sum = seed
        self.apply(Change(type(record), record.id, None, record) for record in records)

    @property
    def module(self) -> Module:
        return self._module

    @module.setter
    def module(self, module: Module) -> None:
        self._module = module
        self.answers.clear()

    @property
    def digest(self) -> str:
        return self.digest_after(())

    def digest_after(self, changes: Iterable[Change]) -> str:
        total = self._sum + sum(_row_hash(change.after) - _row_hash(change.before) for change in changes)
        return f"{total % _MODULUS:032x}"

    def apply(self, changes: Iterable[Change]) -> None:
        for change in changes:
            table = self.tables[change.kind]
            for query in (change.kind, *READERS[change.kind]):
                self.answers.pop(query, None)
            before = table.pop(change.id, None)
            self._sum += _row_hash(change.after) - _row_hash(before)
            if change.after is not None:
                table[change.id] = change.after
            for field in change.kind.indexed:
                if before is not None:
                    self.indexes[change.kind, field, getattr(before, field)].discard(change.id)
                if change.after is not None:
                    self.indexes[change.kind, field, getattr(change.after, field)].add(change.id)
