"""The rows of the world. Each type is one table, and each row's key is its `id`."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from endless_gm.schema.commands import Ready
from endless_gm.schema.people import Pronouns

ItemState = Literal["loose", "equipped", "lit", "stock"]
JobKind = Literal["go_home", "restock", "refill_grace", "wake", "decay", "respawn"]
Post = Literal["front", "flank", "rear", "isolated"]
QuestStatus = Literal["open", "done", "failed"]


@dataclass(frozen=True)
class Record:
    id: str
    indexed: ClassVar[tuple[str, ...]] = ()
    digested: ClassVar[bool] = True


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
    place: str  # empty once it has run off for good, or rotted away
    home: str
    hp: int
    max_hp: int
    coins: int
    dead: bool = False
    indexed = ("place", "definition")

    @property
    def alive(self) -> bool:
        return not self.dead

    @property
    def conscious(self) -> bool:
        return self.hp > 0


@dataclass(frozen=True)
class Hero(Record):
    """Marks the actor with this id as played."""

    came_from: str = ""


@dataclass(frozen=True)
class Unseen(Record):
    """The actor with this id is hiding."""


@dataclass(frozen=True)
class Follower(Record):
    leader: str
    heel: bool = False
    target: str = ""
    indexed = ("leader",)


@dataclass(frozen=True)
class Fighter(Record):
    """The actor with this id is in a fight."""

    fight: str  # the id of the hero whose fight it is
    ally: bool
    initiative: int
    far: bool = False  # at range, out of the melee
    post: Post = "front"
    retreats: int = 0
    target: str = ""  # whom it last struck at
    indexed = ("fight",)


@dataclass(frozen=True)
class Affliction(Record):
    actor: str
    condition: str
    rounds: int
    indexed = ("actor",)


@dataclass(frozen=True)
class Windup(Record):
    """The actor with this id is preparing an ability."""

    ability: str
    target: str


@dataclass(frozen=True)
class Readied(Record):
    """The hero with this id is waiting to act."""

    order: Ready


@dataclass(frozen=True)
class GearChange(Record):
    """The item with this id is put on or taken off when the fight ends."""

    actor: str
    on: bool
    indexed = ("actor",)


@dataclass(frozen=True)
class Wound(Record):
    actor: str
    type: str  # of damage
    indexed = ("actor",)


@dataclass(frozen=True)
class Dying(Record):
    """The death saves of the hero with this id."""

    won: int = 0
    lost: int = 0


@dataclass(frozen=True)
class Career(Record):
    xp: int = 0
    level: int = 1
    choices: int = 0  # unspent
    trained: tuple[str, ...] = ()  # a skill for each point bought


@dataclass(frozen=True)
class Knack(Record):
    """A perk that someone has."""

    actor: str
    perk: str
    spent_on: str = ""  # whom it was used up against; empty while it is ready
    indexed = ("actor",)


@dataclass(frozen=True)
class Find(Record):
    """An item definition made in play, from a module's own."""

    base: str
    aura: str
    name: str


@dataclass(frozen=True)
class Naming(Record):
    """A model's name for the find with this id. No rule branches on it."""

    name: str
    digested = False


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
