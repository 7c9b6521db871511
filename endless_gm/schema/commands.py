"""What an actor sets out to do. A command holds ids, so replaying it needs no parsing."""

from dataclasses import dataclass
from typing import Literal

Intent = Literal[
    "attack", "flee", "talk", "persuade", "trade", "travel", "look", "take", "drop", "give", "steal",
    "use", "equip", "skill", "rest", "status", "meta", "freeform",
]  # fmt: skip
Manner = Literal[
    "greet", "ask", "self", "chat", "tell", "insult", "thank", "praise", "apologise", "farewell", "beg",
    "recall", "opinion", "feelings", "news", "source", "deny", "rumour", "promise", "promised",
    "follow", "agree", "decline", "reward", "yes", "no",
]  # fmt: skip
Leverage = Literal["persuade", "deceive", "intimidate", "bribe"]
Footwork = Literal["close", "front", "flank", "rear", "back", "hide"]
Cue = Literal["appears", "nears", "moves", "attacks", "prepares", "flees", "falls", "other"]


@dataclass(frozen=True)
class Ref:
    kind: Literal["actor", "item", "feature", "place", "scenery", "ability", "lesson", "faction", "nook"]
    id: str  # for scenery, the sentence of the description that mentions it, if any


@dataclass(frozen=True)
class Command:
    pass


@dataclass(frozen=True)
class Look(Command):
    at: Ref | None = None


@dataclass(frozen=True)
class Search(Command):
    where: Ref | None = None


@dataclass(frozen=True)
class Travel(Command):
    place: str


@dataclass(frozen=True)
class Take(Command):
    what: Ref | None = None  # None: everything
    count: int | None = None


@dataclass(frozen=True)
class Drop(Command):
    item: str
    count: int = 1


@dataclass(frozen=True)
class Give(Command):
    to: str
    item: str | None = None  # None: coins
    count: int = 1


@dataclass(frozen=True)
class Steal(Command):
    victim: str
    item: str | None = None  # None: coins


@dataclass(frozen=True)
class Use(Command):
    item: str | None = None  # None: bare hands
    on: Ref | None = None
    how: Literal["any", "consume", "light", "douse"] = "any"


@dataclass(frozen=True)
class Equip(Command):
    item: str
    on: bool = True


@dataclass(frozen=True)
class Talk(Command):
    to: str
    manner: Manner = "greet"
    topics: tuple[str, ...] = ()  # the speaker's topics that the words fit, best first
    lore: tuple[str, ...] = ()  # likewise, lore entries
    private: bool = False
    line: str = ""  # as typed
    words: str = ""  # the part of it that was said
    about: tuple[str, ...] = ()  # people named in it
    subject: str = ""  # of small talk


@dataclass(frozen=True)
class Plead(Command):
    """An answer to the officer who has stopped the hero."""

    how: Literal["apologise", "pay", "bribe", "deny"]
    coins: int = 0


@dataclass(frozen=True)
class Recruit(Command):
    who: str
    paid: bool = False
    wage: int | None = None  # the one that the player named


@dataclass(frozen=True)
class Dismiss(Command):
    who: str
    waiting: bool | None = None  # instead of parting: wait here, or come along again


@dataclass(frozen=True)
class Enrol(Command):
    faction: str
    leave: bool = False


@dataclass(frozen=True)
class SingleOut(Command):
    """Picks someone out of the crowd."""


@dataclass(frozen=True)
class Sway(Command):
    whom: str
    by: Leverage = "persuade"
    topics: tuple[str, ...] = ()
    coins: int = 0


@dataclass(frozen=True)
class Browse(Command):
    merchant: str
    item: str | None = None


@dataclass(frozen=True)
class Buy(Command):
    item: str
    count: int = 1
    most: int | None = None  # the price that the player named


@dataclass(frozen=True)
class Sell(Command):
    merchant: str
    item: str
    count: int = 1
    least: int = 0  # the price that the player named


@dataclass(frozen=True)
class Haggle(Command):
    merchant: str


@dataclass(frozen=True)
class Rest(Command):
    how: Literal["wait", "rest", "sleep"] = "wait"
    minutes: int | None = None
    cut_short: Literal["", "player", "alarm"] = ""


@dataclass(frozen=True)
class Work(Command):
    task: str
    wage: bool = False  # else for oneself, where that can be done
    by: str | None = None  # a follower


@dataclass(frozen=True)
class Burgle(Command):
    """With neither an owner nor a place, it is whichever home has been cased, or looks best."""

    owner: str | None = None
    at: str | None = None


@dataclass(frozen=True)
class Case(Command):
    """Looks for a home to rob."""


@dataclass(frozen=True)
class Eavesdrop(Command):
    whom: str | None = None


@dataclass(frozen=True)
class SeekFight(Command):
    """Asks where there are enemies."""


@dataclass(frozen=True)
class SeekWork(Command):
    """Asks what needs doing."""


@dataclass(frozen=True)
class Help(Command):
    trouble: str
    way: str


@dataclass(frozen=True)
class Steer(Command):
    aim: str


@dataclass(frozen=True)
class Discover(Command):
    nook: str
    enter: bool = True


@dataclass(frozen=True)
class Attempt(Command):
    feat: str
    feature: str | None = None
    by: str | None = None  # a follower


@dataclass(frozen=True)
class Improvise(Command):
    effect: str  # "" for a harmless act
    deed: str = ""  # as it may be told: "wedge the door with a chair"
    thing: str = ""  # what it is done to
    means: tuple[str, ...] = ()  # the properties of all that it uses
    whom: str | None = None
    item: str | None = None  # of the hero's, that it uses
    own: bool = False  # that item is the thing
    small: bool = False  # the thing could be carried
    rivals: tuple[str, ...] = ()  # other effects that the words may be after
    modest: bool = True  # the deed's verb claims no result


@dataclass(frozen=True)
class Pocket(Command):
    """Picks up a piece of ordinary scenery."""

    name: str


@dataclass(frozen=True)
class Hide(Command):
    pass


@dataclass(frozen=True)
class Attack(Command):
    target: str
    weapon: str | None = None
    how: Literal["best", "hand", "ranged", "unarmed", "kick"] = "best"
    spare: bool = False  # to knock out
    idea: str | None = None  # the part of the scene that it makes use of; "" for an idea that names none


@dataclass(frozen=True)
class Invoke(Command):
    ability: str
    target: str | None = None
    item: str | None = None  # the thing that is used up to do it
    idea: str | None = None


@dataclass(frozen=True)
class Move(Command):
    to: Footwork
    target: str | None = None
    hasty: bool = False  # leaves time to act in the same round, at a price


@dataclass(frozen=True)
class Guard(Command):
    pass


@dataclass(frozen=True)
class Seek(Command):
    """Looks for enemies that are out of sight."""


@dataclass(frozen=True)
class SizeUp(Command):
    target: str | None = None  # None: every enemy here


@dataclass(frozen=True)
class Flee(Command):
    place: str | None = None


@dataclass(frozen=True)
class Yield(Command):
    pass


@dataclass(frozen=True)
class Ready(Command):
    words: str  # as typed
    cue: Cue
    whom: tuple[str, ...]  # whose doing sets it off; empty for any enemy's
    deed: str  # a command, packed
    aimed: bool = False  # the deed has a target of its own; else it is aimed at whoever set it off


@dataclass(frozen=True)
class HoldOn(Command):
    """A death save."""

    calling: bool = False  # for help


@dataclass(frozen=True)
class Tend(Command):
    """Brings round someone who is down."""

    patient: str


@dataclass(frozen=True)
class Order(Command):
    """Tells a follower to go for an enemy, or to keep behind."""

    follower: str
    heel: bool = False
    target: str | None = None


@dataclass(frozen=True)
class Bind(Command):
    captive: str


@dataclass(frozen=True)
class SeekHealing(Command):
    pass


@dataclass(frozen=True)
class Harvest(Command):
    body: str


@dataclass(frozen=True)
class Disarm(Command):
    pass


@dataclass(frozen=True)
class Learn(Command):
    lesson: str  # a perk or a skill


@dataclass(frozen=True)
class Emote(Command):
    kind: str


@dataclass(frozen=True)
class Claim(Command):
    """Words about something that the world does not hold. Always refused, for this reason."""

    reason: str
    words: str = ""
    about: Ref | None = None


@dataclass(frozen=True)
class Decree(Command):
    """Takes no game time, and works whatever state the hero is in."""


@dataclass(frozen=True)
class Begin(Decree):
    hero: str | None = None  # None: the module's ready-made one
    people: int | None = None  # residents, in place of the module's numbers
    watching: bool = False  # the hero is nowhere, and the world runs alone


@dataclass(frozen=True)
class TakeUp(Decree):
    """The story turns to another hero, after a death or by choice."""

    hero: str


@dataclass(frozen=True)
class Spawn(Decree):
    definition: str
    name: str | None = None


@dataclass(frozen=True)
class Grant(Decree):
    definition: str
    count: int = 1


@dataclass(frozen=True)
class Set(Decree):
    stat: Literal["hp", "coins"]
    value: int


@dataclass(frozen=True)
class Goto(Decree):
    place: str


@dataclass(frozen=True)
class Kill(Decree):
    target: str


@dataclass(frozen=True)
class Advance(Decree):
    minutes: int


@dataclass(frozen=True)
class Befall(Decree):
    trouble: str
    place: str | None = None


@dataclass(frozen=True)
class Reload(Decree):
    """Brings in what an edited module has added. The save keeps that edition with the turn."""

    actors: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    items: tuple[tuple[str, str], ...] = ()  # each with the old place that it now lies in
    note: str = ""  # what an import brought


@dataclass(frozen=True)
class Pace(Decree):
    setting: str


@dataclass(frozen=True)
class Refusal:
    """A check's "no". The reason names its phrase, and the rest fills that phrase's slots."""

    reason: str
    target: str | None = None
    item: str | None = None  # a definition
    amount: int = 0
    subject: Ref | None = None
    text: str = ""


@dataclass(frozen=True)
class First:
    """A check's "not until this is done"."""

    command: Command


Verdict = Refusal | First | None
