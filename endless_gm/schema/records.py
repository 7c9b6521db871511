"""The rows of the world. Each type is one table, and each row's key is its `id`."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from endless_gm.schema.definitions import Pronouns

ItemState = Literal["loose", "equipped", "lit", "stock"]
JobKind = Literal["go_home", "restock", "refill_grace"]
QuestStatus = Literal["open", "done", "failed"]


@dataclass(frozen=True)
class Record:
    id: str
    indexed: ClassVar[tuple[str, ...]] = ()


@dataclass(frozen=True)
class Counter(Record):
    """The clock, the last id of each kind, the count of each kind of roll, and budgets."""

    value: int


@dataclass(frozen=True)
class Job(Record):
    kind: JobKind
    subject: str
    due: int
    hour: int  # due // 60, so that passing time reads only the hours it crosses
    indexed = ("hour",)


@dataclass(frozen=True)
class Actor(Record):
    definition: str
    name: str
    pronouns: Pronouns
    place: str  # empty once it has run off for good
    home: str
    hp: int
    max_hp: int
    coins: int
    indexed = ("place", "definition")

    @property
    def alive(self) -> bool:
        return self.hp > 0


@dataclass(frozen=True)
class Hero(Record):
    """Marks the actor with this id as played."""

    came_from: str = ""
    hidden: bool = False


@dataclass(frozen=True)
class Foe(Record):
    """The actor with this id is in a fight."""

    against: str
    indexed = ("against",)


@dataclass(frozen=True)
class Item(Record):
    definition: str
    holder: str  # an actor's id, or "@" and a place's id
    count: int = 1
    state: ItemState = "loose"
    indexed = ("holder",)


@dataclass(frozen=True)
class Flag(Record):
    """Something in the written story has happened."""


@dataclass(frozen=True)
class Mark(Record):
    """When someone last did a thing: met a person, saw a place, asked a question."""

    minute: int


@dataclass(frozen=True)
class Quest(Record):
    definition: str
    status: QuestStatus
    note: str
    indexed = ("definition",)


@dataclass(frozen=True)
class Regard(Record):
    """One actor's feeling for another, from -100 to 100."""

    value: int


@dataclass(frozen=True)
class Memory(Record):
    who: str
    fact: str
    type: str
    actor: str
    target: str
    minute: int
    shift: int  # what it did to their regard for the actor
    indexed = ("who",)


@dataclass(frozen=True)
class Change:
    kind: type[Record]
    id: str
    before: Record | None
    after: Record | None
