"""What a module's YAML says about its places, people, things and story. docs/modules.md is the guide."""

from typing import Annotated, Literal

from pydantic import Field

from endless_gm.schema.ruleset import Definition, Dice, Ruleset, Text, Texts

Count = Annotated[int, Field(ge=1)]
Pronouns = Literal["he", "she", "they", "it"]
Direction = Literal[
    "north", "south", "east", "west", "northeast", "northwest", "southeast", "southwest",
    "up", "down", "in", "out",
]  # fmt: skip
Saying = Literal[
    "first", "greet", "warm", "cold", "self", "chat", "unknown", "told", "insulted", "thanked",
    "praised", "forgiving", "farewell", "gift", "wares", "sold", "robbed", "attacked", "amused",
    "swayed", "unswayed", "cowed", "defiant", "begged",
]  # fmt: skip


class When(Definition):
    """A condition. Every part that is given must hold."""

    flags: Texts = ()
    not_flags: Texts = ()
    at: Texts = ()  # the hero is in one of these places
    holds: Texts = ()  # the hero carries all of these items
    present: Texts = ()  # these actors are here, alive and not fighting the hero
    alive: Texts = ()
    beaten: Texts = ()  # every actor made from these definitions is dead or has run off
    open: Texts = ()  # quests
    done: Texts = ()
    after_minutes: int = 0  # since the story began


class Then(Definition):
    """Changes to the world, applied in the order listed."""

    flags: Texts = ()
    bring: Texts = ()  # actors come to the hero, and go home again after a while
    spawn: Texts = ()  # new actors appear here
    items: Texts = ()  # the hero gains these
    coins: Annotated[int, Field(ge=0)] = 0
    hurt: Annotated[int, Field(ge=0)] = 0  # never takes the last point of health
    heal: Annotated[int, Field(ge=0)] = 0
    regard: dict[str, int] = {}  # actor -> change in their feeling for the hero
    reveal: Texts = ()  # the hero learns the way to these places
    open: Texts = ()  # quests
    notes: dict[str, Text] = {}  # quest -> its new journal line
    finish: Texts = ()
    fail: Texts = ()
    anger: Texts = ()  # these actors attack
    send: dict[str, str] = {}  # actor -> their new home
    go: str | None = None  # the hero ends up here


class Script(Definition):
    """A written moment: the condition, the prose and the effects."""

    when: When = When()
    tell: Text
    then: Then = Then()


class Feat(Definition):
    """A risky act on a feature, settled by a roll."""

    difficulty: int
    when: When = When()
    success: Script
    failure: Script
    repeat: bool = False  # may succeed more than once


class Named(Definition):
    """A name with a capital letter is a proper name, and takes no article."""

    name: Text
    aliases: Texts = ()
    description: Text


class Feature(Named):
    """Part of a place that cannot be carried off."""

    when: When = When()  # it is there only while this holds
    seen: Then = Then()  # applied on the first look
    hides: Texts = ()  # items that a search of it finds without a roll
    feats: dict[str, Feat] = {}  # by feat, from the rules
    uses: dict[str, Script] = {}  # by the item used on it, or "hands"; each runs once


class Exit(Definition):
    direction: Direction | None = None
    aliases: Texts = ()
    minutes: Count = 3
    when: When = When()  # passable only while this holds
    barred: Text | None = None  # why not; without it the exit is unseen until `when` holds
    door: str | None = None  # the feature in the way: a carried item that works on it is used first


class PlaceDef(Named):
    within: Texts = ()  # the breadcrumb, outermost first
    short: Text | None = None  # its label on the map
    called: Text | None = None  # its name inside a sentence, article and all
    glimpses: Texts = ()  # one is told on each return, in place of the description
    ambience: Texts = ()  # one is told when a moment passes
    senses: Texts = ()  # sentence openers for a small model to finish
    exits: dict[str, Exit] = {}
    features: dict[str, Feature] = {}
    items: Texts = ()
    hidden: Texts = ()  # items that a search finds on a roll
    creatures: Texts = ()
    known: bool = False  # the hero knows the way from the start
    indoors: bool = False
    dark: bool = False
    beds: bool = False
    price_percent: Count = 100
    painting: str = "wilds"
    map: tuple[int, int] | None = None


class ItemDef(Named):
    """Holds no numbers: they come from its category and aura."""

    category: str
    aura: str = "common"
    plural: Text | None = None
    article: Literal["a", "some"] = "a"
    text: Text | None = None  # what is written on it
    seen: Then = Then()  # applied on the first look or reading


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


class Persona(Definition):
    voice: Text = "plain-spoken"
    gestures: Texts = ()
    says: dict[Saying, Texts] = {}
    topics: dict[str, Topic] = {}
    wants: dict[str, Script] = {}  # by the item handed over; each runs once


class ActorDef(Named):
    short: Text | None = None
    role: Text | None = None
    plural: Text | None = None
    pronouns: Pronouns = "they"
    doing: Text | None = None
    place: str | None = None  # one of them starts here
    tags: Texts = ()
    temper: Literal["peaceful", "timid", "lawful", "hostile"] = "peaceful"
    hp: Count = 8
    stats: dict[str, int] = {}
    skills: dict[str, int] = {}
    armour: int = 0
    damage: Dice | None = None  # with no weapon in hand
    flees_at: Annotated[int, Field(ge=0, le=100)] = 0  # percent of health
    coins: Annotated[int, Field(ge=0)] = 0
    items: Texts = ()
    equipped: Texts = ()
    sells: dict[str, Count] = {}
    persona: Persona | None = None  # without one it cannot speak
    phrases: dict[str, Texts] = {}  # its own wording for what it does
    portrait: dict[str, str] = {}


class LoreDef(Definition):
    title: Text
    brief: Text  # worded so that anyone who knows it could say it aloud
    full: Text | None = None
    core: bool = False
    direct: Texts = ()
    indirect: Texts = ()
    context: Texts = ()
    about: str | None = None  # the actor, place or item that it profiles
    known_by: Texts = ()  # actors or actor tags; empty means common knowledge


class QuestDef(Definition):
    title: Text
    note: Text


class Start(Definition):
    hero: str
    place: str
    minute: Annotated[int, Field(ge=0)] = 480
    opening: Text


class Module(Definition):
    """A genre, with everything that it extends merged in."""

    format: Literal[1] = 1
    id: Text
    title: Text
    extends: str | None = None
    setting: Text  # one sentence for the narrator
    start: Start
    rules: Ruleset
    places: dict[str, PlaceDef]
    actors: dict[str, ActorDef]
    items: dict[str, ItemDef] = {}
    quests: dict[str, QuestDef] = {}
    happenings: dict[str, Script] = {}  # each runs once, when time passes and its condition holds
    lore: dict[str, LoreDef] = {}
    phrases: dict[str, Texts]
    verbs: dict[str, Texts]
    words: dict[str, Texts]
