"""The transaction: an overlay on the world. Every write goes here, and the world moves only on commit."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import wraps
from typing import Any, TypeVar, cast

from endless_gm.schema.definitions import ItemDef, LoreDef, PlaceDef
from endless_gm.schema.facts import Fact
from endless_gm.schema.living import Legend, Passage, Site, Wording
from endless_gm.schema.records import Change, Counter, Find, Naming, Record
from endless_gm.schema.rulings import Menu, Picks
from endless_gm.world.store import READERS, World

R = TypeVar("R", bound=Record)
F = TypeVar("F", bound=Callable[..., Any])

_LASTING: set[object] = set()  # queries whose answers outlast a draft


class _Answers(dict[object, dict[Hashable, Any]]):
    """By query, or by table. They are the world's own until this draft writes to what they read."""

    def __init__(self, world: World) -> None:
        self._world = world

    def __missing__(self, query: object) -> dict[Hashable, Any]:
        shared = isinstance(query, type) or query in _LASTING
        return self.setdefault(query, self._world.answers[query] if shared else {})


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
        self.answers = _Answers(world)
        self._world = world
        self._written: defaultdict[type[Record], dict[str, Record | None]] = defaultdict(dict)
        # Every key that has been written with this value. A later write may have changed it.
        self._indexes: defaultdict[tuple[type[Record], str, object], set[str]] = defaultdict(set)

    @classmethod
    def after(cls, world: World, changes: Iterable[Change]) -> "Draft":
        """The world as it would be with these changes, for reading."""
        draft = cls(world)
        for change in changes:
            if change.after is None:
                draft._written[change.kind][change.id] = None
                draft._forget(change.kind)
            else:
                draft.put(change.after)
        return draft

    def find(self, kind: type[R], key: str) -> R | None:
        written = self._written[kind]
        return written[key] if key in written else self._world.tables[kind].get(key)  # type: ignore[return-value]

    def get(self, kind: type[R], key: str) -> R:
        record = self.find(kind, key)
        if record is None:
            raise KeyError(f"no {kind.__name__} {key!r}")
        return record

    def all(self, kind: type[R]) -> list[R]:
        known = self.answers[kind]
        if None not in known:
            known[None] = self._rows(kind, {*self._world.tables[kind], *self._written[kind]})
        return list(known[None])

    def where(self, kind: type[R], field: str, value: object) -> list[R]:
        known = self.answers[kind]
        if (field, value) not in known:
            assert field in kind.indexed
            key = (kind, field, value)
            rows = self._rows(kind, {*self._world.indexes.get(key, ()), *self._indexes.get(key, ())})
            known[field, value] = [row for row in rows if getattr(row, field) == value]
        return list(known[field, value])

    def _rows(self, kind: type[R], keys: Iterable[str]) -> list[R]:
        ordered = sorted(sorted(keys), key=len)
        return [row for key in ordered if (row := self.find(kind, key)) is not None]

    def put(self, record: R) -> R:
        kind = type(record)
        self._written[kind][record.id] = record
        for field in kind.indexed:
            self._indexes[kind, field, getattr(record, field)].add(record.id)
        self._forget(kind)
        return record

    def delete(self, kind: type[Record], key: str) -> None:
        if self.find(kind, key) is not None:
            self._written[kind][key] = None
            self._forget(kind)

    def _forget(self, kind: type[Record]) -> None:
        for query in (kind, *READERS[kind]):
            self.answers[query] = {}

    def item(self, definition: str) -> ItemDef:
        """One of the module's, or a find made in play."""
        if written := self.module.items.get(definition):
            return written
        find, naming = self.get(Find, definition), self.find(Naming, definition)
        base = self.module.items[find.base]
        own = {"name": (naming or find).name, "aura": find.aura, "plural": None}
        return base.model_copy(update=own | {"aliases": (find.name, base.name, *base.aliases)})

    def place(self, key: str) -> PlaceDef:
        """One of the module's, or one made in play, with any ways that it has gained."""
        return _place(self, key)

    def lore(self, key: str) -> LoreDef | None:
        legend = self.find(Legend, key)
        return legend.entry if legend else self.module.lore.get(key)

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


def derived(*kinds: type[Record], lasting: bool = False) -> Callable[[F], F]:
    """Keeps a query's answers until one of these tables, which must be all that it reads, is written.

    They are kept for one draft, or if `lasting`, from turn to turn.
    """

    def keep(query: F) -> F:
        @wraps(query)
        def kept(w: Draft, *arguments: Hashable) -> Any:
            known = w.answers[query]
            if arguments not in known:
                known[arguments] = query(w, *arguments)
            return known[arguments]

        for kind in kinds:
            READERS[kind].append(query)
        if lasting:
            _LASTING.add(query)
        return cast(F, kept)

    return keep


@derived(Site, Passage, Wording, lasting=True)
def _place(w: Draft, key: str) -> PlaceDef:
    place = w.module.places.get(key) or w.get(Site, key).place
    if gained := w.where(Passage, "origin", key):
        place = place.model_copy(update={"exits": place.exits | {one.to: one.way for one in gained}})
    if named := w.find(Wording, key):
        place = place.model_copy(update={"name": named.text, "aliases": (place.name, *place.aliases)})
    return place
