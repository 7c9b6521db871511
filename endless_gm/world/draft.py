"""The transaction: an overlay on the world. Every write goes here, and the world moves only on commit."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import wraps
from typing import Any, TypeVar, cast

from endless_gm.schema.definitions import ItemDef
from endless_gm.schema.facts import Fact
from endless_gm.schema.records import Change, Counter, Find, Naming, Record
from endless_gm.schema.rulings import Menu, Picks
from endless_gm.world.store import World

R = TypeVar("R", bound=Record)
F = TypeVar("F", bound=Callable[..., Any])


class Draft:
    def __init__(self, world: World, picks: Picks | None = None) -> None:
        self.module = world.module
        self.rules = world.module.rules
        self.seed = world.seed
        self.facts: list[Fact] = []
        self.menus: list[Menu] = []
        self.rulings: dict[str, str] = {}
        self.picks = picks or {}
        self.unaffordable: list[str] = []
        self.writes: defaultdict[type[Record], int] = defaultdict(int)
        self.worked_out: dict[Hashable, tuple[int, Any]] = {}
        self._world = world
        self._written: defaultdict[type[Record], dict[str, Record | None]] = defaultdict(dict)

    @classmethod
    def after(cls, world: World, changes: Iterable[Change]) -> "Draft":
        """The world as it would be with these changes, for reading."""
        draft = cls(world)
        for change in changes:
            draft._written[change.kind][change.id] = change.after
        return draft

    def find(self, kind: type[R], key: str) -> R | None:
        written = self._written[kind]
        return cast(R | None, written[key] if key in written else self._world.tables[kind].get(key))

    def get(self, kind: type[R], key: str) -> R:
        record = self.find(kind, key)
        if record is None:
            raise KeyError(f"no {kind.__name__} {key!r}")
        return record

    def all(self, kind: type[R]) -> list[R]:
        return self._rows(kind, self._world.tables[kind])

    def where(self, kind: type[R], field: str, value: object) -> list[R]:
        key, writes = (kind, field, value), self.writes[kind]
        known = self.worked_out.get(key)
        if known is None or known[0] != writes:
            assert field in kind.indexed
            rows = self._rows(kind, self._world.indexes.get(key, ()))
            known = self.worked_out[key] = writes, [row for row in rows if getattr(row, field) == value]
        return list(known[1])

    def _rows(self, kind: type[R], keys: Iterable[str]) -> list[R]:
        ordered = sorted({*keys, *self._written[kind]}, key=lambda key: (len(key), key))
        return [row for key in ordered if (row := self.find(kind, key)) is not None]

    def put(self, record: R) -> R:
        self._written[type(record)][record.id] = record
        self.writes[type(record)] += 1
        return record

    def delete(self, kind: type[Record], key: str) -> None:
        if self.find(kind, key) is not None:
            self._written[kind][key] = None
            self.writes[kind] += 1

    def item(self, definition: str) -> ItemDef:
        """One of the module's, or a find made in play."""
        if written := self.module.items.get(definition):
            return written
        find, naming = self.get(Find, definition), self.find(Naming, definition)
        base = self.module.items[find.base]
        own = {"name": (naming or find).name, "aura": find.aura, "plural": None}
        return base.model_copy(update=own | {"aliases": (find.name, base.name, *base.aliases)})

    def count(self, key: str) -> int:
        counter = self.find(Counter, key)
        return counter.value if counter else 0

    def bump(self, key: str, by: int = 1) -> int:
        return self.put(Counter(key, self.count(key) + by)).value

    def new_id(self, prefix: str) -> str:
        return f"{prefix}{self.bump(f'id/{prefix}')}"

    def rule_on(self, menu: Menu) -> str:
        """The pick for this menu if it is on it, else the engine's default."""
        self.menus.append(menu)
        pick = self.picks.get(menu.id)
        self.rulings[menu.id] = pick if pick is not None and pick in menu.choices else menu.default
        return self.rulings[menu.id]

    def changes(self) -> tuple[Change, ...]:
        return tuple(
            Change(kind, key, before, after)
            for kind, written in self._written.items()
            for key, after in written.items()
            if (before := self._world.tables[kind].get(key)) != after
        )


def derived(*kinds: type[Record]) -> Callable[[F], F]:
    """Keeps a query's answers until one of these tables, which must be all that it reads, is written."""

    def keep(query: F) -> F:
        @wraps(query)
        def kept(w: Draft, *arguments: Hashable) -> Any:
            key, writes = (query, arguments), sum(map(w.writes.__getitem__, kinds))
            known = w.worked_out.get(key)
            if known is None or known[0] != writes:
                known = w.worked_out[key] = writes, query(w, *arguments)
            return known[1]

        return cast(F, kept)

    return keep
