"""What a module's YAML says about its places, things and story. docs/modules.md is the guide."""

from typing import Annotated, Literal

from pydantic import Field

from endless_gm.schema.base import Definition, Dice, Hour, Named, Natural, Percent, Positive, Text, Texts
from endless_gm.schema.combat import Inflicts
from endless_gm.schema.economy import FortuneKind

Direction = Literal[
    "north", "south", "east", "west", "northeast", "northwest", "southeast", "southwest",
    "up", "down", "in", "out",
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
    cleared: Texts = ()  # at some time, the last enemy in each of these places was beaten
    open: Texts = ()  # quests
    done: Texts = ()
    troubled: Texts = ()  # troubles that are going on
    meters: dict[str, int] = {}  # the hero's are at least this
    meters_below: dict[str, int] = {}
    after_minutes: int = 0  # since the story began


class Then(Definition):
    """Changes to the world, applied in the order listed."""

    flags: Texts = ()
    bring: Texts = ()  # actors come to the hero, and go home again after a while
    spawn: Texts = ()  # new actors appear here
    items: Texts = ()  # the hero gains these
    coins: Natural = 0
    hurt: Natural = 0  # never takes the last point of health
    heal: Natural = 0
    meters: dict[str, int] = {}  # changes to the hero's
    regard: dict[str, int] = {}  # actor -> change in their feeling for the hero
    reveal: Texts = ()  # the hero learns the way to these places
    open: Texts = ()  # quests
    notes: dict[str, Text] = {}  # quest -> its new journal line
    finish: Texts = ()
    fail: Texts = ()
    anger: Texts = ()  # these actors attack
    send: dict[str, str] = {}  # actor -> their new home
    start: Texts = ()  # troubles
    stop: Texts = ()
    fortunes: dict[str, FortuneKind] = {}  # by place
    works: dict[str, dict[str, Natural]] = {}  # place -> kind of works -> its new size in percent; 0 shuts it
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


class Feature(Named):
    """Part of a place that cannot be carried off."""

    when: When = When()  # it is there only while this holds
    seen: Then = Then()  # applied on the first look
    hides: Texts = ()  # items that a search of it finds without a roll
    loot: str | None = None  # likewise, a loot table
    feats: dict[str, Feat] = {}  # by feat, from the rules
    uses: dict[str, Script] = {}  # by the item used on it, or "hands"; each runs once


class Exit(Definition):
    direction: Direction | None = None
    aliases: Texts = ()
    minutes: Positive = 3
    when: When = When()  # passable only while this holds
    barred: Text | None = None  # why not; without it the exit is unseen until `when` holds
    door: str | None = None  # the feature in the way: a carried item that works on it is used first
    secret: int | None = None  # unseen until a search of this place beats this difficulty
    found: Text | None = None  # how finding it is told


class Trap(Named):
    """Met on the way in. One that is spotted does no harm, and may be disarmed."""

    difficulty: int = 13  # to spot, dodge or disarm
    damage: Dice
    type: str
    inflicts: Inflicts = {}
    salvage: Texts = ()  # items gained by disarming it
    spotted: Text
    dodged: Text
    sprung: Text


class PlaceDef(Named):
    within: Texts = ()  # the breadcrumb, outermost first
    short: Text | None = None  # its label on the map
    called: Text | None = None  # its name inside a sentence, article and all
    glimpses: Texts = ()  # one is told on each return, in place of the description
    ambience: Texts = ()  # one is told when a moment passes
    senses: Texts = ()  # for a small model to finish: "The nets [drip|sag]"
    exits: dict[str, Exit] = {}
    features: dict[str, Feature] = {}
    items: Texts = ()
    hidden: Texts = ()  # items that a search finds on a roll
    creatures: Texts = ()  # also the cap on those that respawn
    trap: Trap | None = None
    area: str = ""  # the dungeon that it is part of, which has a map of its own
    known: bool = False  # the hero knows the way from the start
    indoors: bool = False
    dark: bool = False
    beds: bool = False
    keeper: str | None = None  # the actor who may bar its door
    hours: tuple[Hour, Hour] | None = None  # when it is open; to be found inside at other times is trespass
    leaves: str | None = None  # a sign that it leaves on a visitor
    minds: dict[str, int] = {}  # kinds of sign that people here like or dislike
    crowd: str | None = None  # the actor that anyone singled out from it is made from
    price_percent: Positive = 100
    tags: Texts = ()  # what kind of place it is, for troubles and nooks
    town: str = ""
    works: dict[str, Positive] = {}  # kind -> its size, in percent of the usual
    staff: Texts = ()  # actors who live here, each given a name
    frontier: Literal["north", "south", "east", "west"] | None = None  # unwritten land lies that way
    land: tuple[int, int] | None = None  # on the map of the land, where a region is 100 across
    painting: str = ""  # a scene; without one, its tags choose
    sound: str = ""  # an ambience, in place of its painting's
    map: tuple[int, int] | None = None  # on its area's map
    outer_map: tuple[int, int] | None = None  # a dungeon's way in is on the outer map too


class ItemDef(Named):
    """Holds no numbers: they come from its category and aura."""

    category: str
    aura: str = "common"
    plural: Text | None = None
    article: Literal["a", "some"] = "a"
    text: Text | None = None  # what is written on it
    seen: Then = Then()  # applied on the first look or reading


class Version(Definition):
    """What some people would say in place of a lore entry's brief."""

    kind: Literal["secret", "lie", "rumour", "common"]  # the first that a speaker has, in this order
    known_by: Texts = ()  # actors, actor tags or factions; empty means anyone
    say: Text


class Match(Definition):
    """A lorebook's own way of matching: literal, with no stemming. A key may be a /pattern/flags."""

    keys: Texts = ()
    also: Texts = ()  # secondary keys
    logic: Literal["any", "not_all", "none", "all"] = "any"  # of them, that must be present
    case_sensitive: bool = False
    whole_words: bool = True
    order: int = 100  # the higher wins a tie


class LoreDef(Definition):
    title: Text
    brief: Text  # worded so that anyone who knows it could say it aloud
    full: Text | None = None
    core: bool = False
    direct: Texts = ()
    indirect: Texts = ()
    context: Texts = ()
    match: Match | None = None
    about: str | None = None  # the actor, place or item that it profiles
    known_by: Texts = ()  # actors or actor tags; empty means common knowledge
    versions: tuple[Version, ...] = ()


class QuestDef(Definition):
    title: Text
    note: Text


class Spoil(Definition):
    chance: Percent = 100
    one_of: Annotated[Texts, Field(min_length=1)]
    count: Dice | None = None
    auras: Texts = ()  # makes it a find, with one of these auras and a name of its own


class Loot(Definition):
    coins: Dice | None = None
    drops: tuple[Spoil, ...] = ()
