"""What a module's YAML says about its actors, and about those of them who speak."""

from typing import Annotated, Literal

from pydantic import Field

from endless_gm.schema.base import Definition, Dice, Named, Natural, Percent, Positive, Text, Texts
from endless_gm.schema.combat import Range
from endless_gm.schema.definitions import Script, Then, When
from endless_gm.schema.society import Milestone, Reaction, Stop, Tie

Pronouns = Literal["he", "she", "they", "it"]
Saying = Literal[
    "first", "greet", "warm", "cold", "self", "chat", "unknown", "told", "insulted", "thanked",
    "praised", "forgiving", "farewell", "gift", "wares", "sold", "robbed", "attacked", "amused",
    "swayed", "unswayed", "cowed", "defiant", "begged",
]  # fmt: skip


class Secret(Definition):
    """Told to a friend, to someone who holds proof, or after a won roll."""

    deflect: Texts
    difficulty: int = 13
    regard: int = 40
    proof: Texts = ()
    taboo: Texts = ()  # words that a model may not have them say until it is out


class Topic(Definition):
    label: Text  # completes "Ask about ..."
    tags: Texts
    say: Text
    again: Texts = ()  # shorter answers for later askings
    when: When = When()
    suggest: When = When()  # offered as a suggestion while this holds
    then: Then = Then()  # applied on the first telling
    secret: Secret | None = None


class Goal(Definition):
    """Something that they want. The first that is open is the one on their mind."""

    label: Text  # completes "wants to"
    when: When = When()
    raised: Annotated[Texts, Field(min_length=1)]  # how they bring it up
    until: When | None = None
    item: str | None = None  # being given this meets it too
    met: Text  # what they say afterwards
    pursuit: Stop | None = None  # where it takes them


class BondLock(Definition):
    until: When
    hint: Text  # what they say, once it is all that stands in the way


class Persona(Definition):
    voice: Text = "plain-spoken"
    gestures: Texts = ()
    says: dict[Saying, Texts] = {}
    topics: dict[str, Topic] = {}
    wants: dict[str, Script] = {}  # by the item handed over; each runs once
    examples: Texts = ()  # lines that show a model the voice
    facts: Texts = ()  # true of them, and restated in every prompt
    never: Texts = ()  # phrases that would contradict those facts, or cross a red line
    forbidden: Texts = ()  # subjects that they will not discuss
    sentences: Annotated[int, Field(ge=1, le=5)] = 2  # how long they talk
    candour: Literal["close", "fair", "free"] = "fair"  # how freely
    rulings: tuple[Reaction, ...] | None = None  # None: all that their power allows
    life: dict[str, Texts] = {}  # by small-talk subject
    goals: dict[str, Goal] = {}
    bond_locks: dict[Milestone, BondLock] = {}


class ActorDef(Named):
    short: Text | None = None
    role: Text | None = None
    plural: Text | None = None
    pronouns: Pronouns = "they"
    doing: Text | None = None
    place: str | None = None  # one of them starts here
    tags: Texts = ()
    temper: Literal["peaceful", "timid", "lawful", "hostile"] = "peaceful"
    hp: Positive = 8
    stats: dict[str, int] = {}
    skills: dict[str, int] = {}
    armour: int = 0
    damage: Dice | None = None  # with no weapon in hand
    type: str | None = None  # of that damage
    range: Range = "melee"
    resists: Texts = ()  # damage types
    weak: Texts = ()
    immune: Texts = ()  # conditions
    traits: tuple[Literal["swift", "lurks", "darksight", "leader", "backstabs"], ...] = ()
    vigour: Natural = 0
    abilities: Texts = ()
    tactic: str = "plain"
    nerve: Natural = 2  # the number of shocks that breaks it; 0 never breaks
    breaks: Literal["flees", "yields"] = "flees"
    mercy: Literal["kills", "robs", "jails", "leaves"] = "leaves"  # what it does with a beaten hero
    guile: Positive = 100  # percent: what its tricks add to its strength in the danger formula
    habit: Text | None = None  # how it fights, learned by sizing it up
    loot: str | None = None
    harvest: Texts = ()
    respawns: bool = False
    healer: bool = False
    calling: str | None = None
    perks: Texts = ()
    follower: str | None = None  # goes everywhere with them, and fights beside them
    coins: Natural = 0
    items: Texts = ()
    stacks: dict[str, Positive] = {}  # items, by count
    equipped: Texts = ()
    sells: dict[str, Positive] = {}
    variance: Natural = 0  # each stat is within this of the one given, and health within twice this
    personality: Texts = ()  # traits; one made from a crowd draws its own
    backstory: Text | None = None
    faction: str | None = None
    loyalty: Percent = 50
    ties: dict[str, Tie] = {}
    controller: Literal["schedule", "state_machine", "utility"] = "schedule"
    routine: tuple[Stop, ...] = ()  # a utility controller chooses among the stops that fit the hour
    wage: Natural | None = None  # a day; without one they have a life to see to, and cannot be recruited
    persona: Persona | None = None  # without one it cannot speak
    phrases: dict[str, Texts] = {}  # its own wording for what it does
    portrait: dict[str, str] = {}
