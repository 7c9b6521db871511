"""The rows of the world. Each type is one table, and each row's key is its `id`."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from endless_gm.schema.commands import Ready
from endless_gm.schema.people import Pronouns
from endless_gm.schema.society import Milestone

ItemState = Literal["loose", "equipped", "lit", "stock"]
JobKind = Literal[
    "go_home",
    "restock",
    "refill_grace",
    "wake",
    "decay",
    "respawn",
    "gossip",
    "report",
    "discover",
    "archive",
    "promise_due",
    "payday",
    "dawn",
    "dusk",
    "cart",
    "disperse",
    "chore",
]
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
    variance: tuple[int, ...] = ()  # on each stat
    personality: tuple[str, ...] = ()  # drawn at spawn, where its definition gives none
    christened: bool = False  # the engine gave them a first name and a surname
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
    wage: int = 0
    waiting: bool = False
    guest: bool = False  # only walking along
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
class Gauge(Record):
    """One hero's reading of one meter."""

    actor: str
    meter: str
    sixtieths: int  # of a point, so that a minute at any hourly rate is exact
    stage: int = 0  # the last that was told, counted from 1
    ache: int = 0  # sixtieths of a point of health, still to be lost
    indexed = ("actor",)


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
class Trace(Record):
    """What an improvised act has left in a place."""

    place: str
    effect: str
    thing: str
    until: int
    indexed = ("place",)


@dataclass(frozen=True)
class Mood(Record):
    """A model's choice of how the place with this id looks. No rule reads it."""

    tag: str
    until: int
    digested = False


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
    title: str = ""  # where its definition is a trouble's id
    indexed = ("definition", "status")


@dataclass(frozen=True)
class Feeling(Record):
    """The lasting part of what one actor feels for another. Memories add the rest."""

    trust: int = 0
    affection: int = 0
    favours: int = 0  # owed


@dataclass(frozen=True)
class Memory(Record):
    """One person's copy of a story: what they saw or were told, and from whom."""

    who: str
    pair: str  # who, and the doer
    story: str  # the same in every copy
    type: str  # a deed
    actor: str
    target: str
    place: str
    minute: int
    learned: int
    fact: str = ""
    line: str = ""  # what the player typed
    share: int = 100  # percent of the deed that they take to heart
    count: int = 1  # how often it was done that day
    times: int = 1  # how many days' memories have been condensed into it
    source: str = ""  # who told them
    hops: int = 0
    belief: int = 100
    warp: int = 0
    fresh: bool = False  # worth passing on
    hushed: bool = False
    text: str = ""  # a rumour that the player began
    tale: str = ""  # the wording of something from before the story
    about: str = ""
    indexed = ("who", "pair", "fresh")


@dataclass(frozen=True)
class Tale(Record):
    """Something that a hero told someone, in the player's words."""

    pair: str  # the listener, and the hero
    text: str
    minute: int
    private: bool
    importance: int
    raised: bool = False
    promise: bool = False
    indexed = ("pair",)


@dataclass(frozen=True)
class Canon(Record):
    """A model's detail of someone's life."""

    who: str
    subject: str
    text: str
    indexed = ("who",)
    digested = False


@dataclass(frozen=True)
class Chapter(Record):
    """A line of the story so far."""

    hero: str
    text: str
    weight: int
    minute: int
    indexed = ("hero",)


@dataclass(frozen=True)
class Conversation(Record):
    began: int
    last: int
    lines: int = 0
    consequences: tuple[int, int] = (0, 0)  # in this conversation, and today
    shifts: tuple[int, int] = (0, 0)
    shrugged: bool = False  # their last answer was that they did not know
    story: str = ""  # the news last spoken of


@dataclass(frozen=True)
class Ban(Record):
    until: int
    line: str  # what the player typed to earn it


@dataclass(frozen=True)
class Promise(Record):
    by: str
    to: str
    kind: str
    what: str
    count: int
    text: str
    made: int
    indexed = ("by", "to")


@dataclass(frozen=True)
class Charge(Record):
    """The story with this id is a crime that has not been answered for."""

    actor: str
    type: str
    fine: int
    indexed = ("actor",)


@dataclass(frozen=True)
class Arrest(Record):
    """An officer is waiting for the answer of the hero with this id."""

    officer: str
    turns: int = 0


@dataclass(frozen=True)
class Standing(Record):
    value: int = 0
    merit: int = 0
    rank: int = 0  # 0: not a member


@dataclass(frozen=True)
class Bond(Record):
    milestone: Milestone


@dataclass(frozen=True)
class Change:
    kind: type[Record]
    id: str
    before: Record | None
    after: Record | None
