"""The rows of the living world: the land that has been made, its towns, their people, goods and troubles."""

from dataclasses import dataclass

from endless_gm.schema.definitions import Exit, LoreDef, PlaceDef
from endless_gm.schema.economy import FortuneKind
from endless_gm.schema.people import Pronouns
from endless_gm.schema.records import Record

Cell = tuple[int, int]  # a region; the written land is (0, 0), and north is up
Amounts = tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Region(Record):
    name: str
    biome: str
    town: str


@dataclass(frozen=True)
class Site(Record):
    """A place made in play."""

    place: PlaceDef
    cell: Cell
    parent: str = ""  # of a nook
    indexed = ("cell",)


@dataclass(frozen=True)
class Passage(Record):
    """A way out of a place, added since it was made."""

    origin: str
    to: str
    way: Exit
    indexed = ("origin",)


@dataclass(frozen=True)
class Legend(Record):
    """Lore made in play."""

    entry: LoreDef


@dataclass(frozen=True)
class Fortune(Record):
    kind: FortuneKind
    until: int = 0  # 0: until something changes it
    lasting: FortuneKind | None = None  # what a story has made of it, which it goes back to


@dataclass(frozen=True)
class Workplace(Record):
    town: str
    place: str
    kind: str
    size: int  # percent of the usual
    left: int = 0  # in a source
    idle: int = 0  # days since anyone worked here
    indexed = ("town", "place")


@dataclass(frozen=True)
class Town(Record):
    name: str
    centre: str
    cell: Cell
    places: tuple[str, ...]
    size: int  # the people that it was built for
    people: int = 0
    born: int = 0  # the next resident's number
    treasury: int = 0
    safety: int = 60
    skill: int = 20
    unfed: int = 0  # last night
    focus: str = ""
    focus_until: int = 0


@dataclass(frozen=True)
class Store(Record):
    """What the town with this id has in bulk."""

    goods: Amounts


@dataclass(frozen=True)
class Roster(Record):
    """Who is at what today in the town with this id: each task, its place, how many, and the first of them."""

    shifts: tuple[tuple[str, str, int, tuple[str, ...]], ...]


@dataclass(frozen=True)
class Census(Record):
    """The people of the far town with this id, who live as totals."""

    people: Amounts  # each one's trade and number, which gives back their name and household
    coins: int
    hunger: int = 0


@dataclass(frozen=True)
class Resident(Record):
    """One of a town's unwritten people. The first time that they are needed in a scene, they get an Actor too."""

    town: str
    house: str
    name: str
    pronouns: Pronouns
    trait: str
    trade: str
    task: str = ""  # today's
    busy: bool = False  # with what it needs in hand
    hunger: int = 0
    strayed: int = 0  # days at other work
    cast: str = ""  # their town, once they have an Actor
    indexed = ("town", "house", "cast")


@dataclass(frozen=True)
class Choice(Record):
    """What the resident with this id weighed at dawn, best first."""

    options: tuple[tuple[str, Amounts], ...]


@dataclass(frozen=True)
class Household(Record):
    town: str
    purse: int
    indexed = ("town",)


@dataclass(frozen=True)
class Plight(Record):
    who: str
    kind: str
    town: str
    until: int
    indexed = ("who", "town")


@dataclass(frozen=True)
class Road(Record):
    """One way of the trade between two towns."""

    origin: str
    to: str
    via: tuple[str, ...]  # from centre to centre
    minutes: int
    stopped: str = ""  # the fact of a cart's turning back, while none can pass
    indexed = ("origin", "to")


@dataclass(frozen=True)
class Cart(Record):
    """On the road with this id."""

    load: Amounts
    leaves: int
    arrives: int


@dataclass(frozen=True)
class Wanderer(Record):
    """The actor with this id goes from town to town."""

    town: str


@dataclass(frozen=True)
class Trouble(Record):
    kind: str
    town: str
    site: str
    began: int
    fact: str
    ends: int = 0  # 0: not by itself
    asker: str = ""
    culprit: str = ""
    sum: int = 0
    foes: tuple[str, ...] = ()
    effects: str = ""  # the fact of what it did to prices
    posted: str = ""  # the fact of the asker's seeking help
    wins: tuple[str, ...] = ()  # a way for each roll won
    indexed = ("town", "site", "kind")


@dataclass(frozen=True)
class Reward(Record):
    """Waits for the hero to meet the asker of the quest with this id."""

    asker: str
    town: str
    coins: int
    thanks: str


@dataclass(frozen=True)
class Omen(Record):
    """What may befall the town with this id tomorrow: troubles and their sites. The first is the one that will."""

    day: int
    options: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Wording(Record):
    """A model's words for the omen, trouble or nook with this id. No rule branches on them."""

    text: str
    digested = False


@dataclass(frozen=True)
class Tiding(Record):
    """Something that everyone in a town has heard."""

    town: str
    fact: str
    text: str
    minute: int
    trouble: str = ""
    hops: int = 0  # towns that it has passed through
    indexed = ("town",)


@dataclass(frozen=True)
class Heard(Record):
    """A line of a hero's news."""

    hero: str
    text: str
    minute: int
    source: str
    indexed = ("hero",)


@dataclass(frozen=True)
class Chore(Record):
    """The follower with this id has been put to work."""

    task: str
    workplace: str


@dataclass(frozen=True)
class Underway(Record):
    """The hero with this id is on a journey, which will stop here."""

    stop: str
    minutes: int
    encounter: bool
