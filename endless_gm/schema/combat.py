"""A module's combat rule set, and the abilities, perks and callings that are built on it."""

from typing import Annotated, Literal

from pydantic import Field

from endless_gm.schema.base import Definition, Dice, Named, Natural, Percent, Positive, Text, Texts

Range = Literal["melee", "reach", "ranged"]
Step = Literal["close", "flank", "back", "hide"]
Consideration = Literal[
    "harm", "finish", "gang_up", "control", "boost", "mend", "summon", "flank", "distance", "close", "hide",
    "brace", "seek", "obey", "thrift",
]  # fmt: skip
Inflicts = dict[str, Positive]  # condition -> rounds


class Edge(Definition):
    """What a condition, a perk or a piece of gear adds to whoever has it."""

    attack: int = 0
    damage: int = 0
    defence: int = 0
    soak: int = 0  # taken off each blow
    initiative: int = 0
    vigour: int = 0
    hp: int = 0  # perks only
    resists: Texts = ()  # damage types


class DamageType(Definition):
    name: Text
    wound: Text  # what a severe wound of this type is called


class Condition(Definition):
    name: Text
    edge: Edge = Edge()
    harm: Dice | None = None  # each round
    type: str | None = None  # of that harm
    loses_turn: bool = False
    rooted: bool = False
    disarms: bool = False
    shakes: bool = False  # counts against nerve
    spreads: bool = False  # a ruling may pass it to a neighbour
    boon: bool = False
    until: Literal["rounds", "strike", "next_turn"] = "rounds"  # the last two end it early
    worth: Natural = 0  # in points of health a round, to whoever is choosing


class Position(Definition):
    flanked: int  # off defence
    isolated: int
    cover: int  # on defence, against shots at a screened rear
    crowded: int  # off a shot taken in the melee
    dark: int
    flank_difficulty: int
    room: Natural  # how often one fighter can fall back in one fight


class Wounds(Definition):
    severe_percent: Positive  # of full health, lost to one blow
    ceiling_percent: Positive  # of full health, for each wound
    most: Positive
    long_rest_minutes: Positive
    healer_price: Natural  # for each wound


class Dying(Definition):
    difficulty: int
    hounded: int  # added while something that means to kill stands over the hero
    help: int  # added to the roll when somebody answers a call
    saves: Positive  # to win, or to lose
    wake_percent: Positive
    out_minutes: Positive
    jail: str | None = None
    jail_minutes: Positive
    fine_percent: Percent


class Grace(Definition):
    """The game master's budget for rulings in a fight."""

    most: Natural
    refill_minutes: Positive  # for one point
    costs: dict[Literal["soften", "cancel", "spread", "allow", "bonus"], Natural]
    idea_bonus: int
    reserve: Natural  # what the engine's own rulings keep back for mercy


class Growth(Definition):
    levels: tuple[Positive, ...]  # the experience that each level after the first needs, in all
    xp: dict[Literal["quest", "room", "secret", "trap"], Natural]
    strength_per_xp: Positive  # of a beaten enemy
    most_skill: Positive


class Danger(Definition):
    """Strength is health over the chance of being hit, times damage a round, against this yardstick."""

    attack: int
    defence: int
    grades: dict[Literal["trivial", "easy", "fair", "hard"], Positive]  # top percent of each; above is deadly


class Fights(Definition):
    defence: int
    defence_stat: str
    unarmed: Dice
    unarmed_type: str
    critical: Annotated[int, Field(ge=2, le=20)]  # the least die
    ambush_bonus: int  # to hit, from hiding
    ambush_damage: int
    flee_difficulty: int
    weak_percent: Positive
    resist_percent: Percent
    breath: Natural  # vigour regained by defending
    after_fight_percent: Percent  # of vigour, regained when a fight ends
    temper_minutes: Positive  # how long a provoked person stays ready to fight
    decay_minutes: Positive
    burial_minutes: Positive  # for someone with a name
    respawn_minutes: Positive
    abilities: Texts = ()  # every hero has these
    damage_types: dict[str, DamageType]
    conditions: dict[str, Condition]
    tactics: dict[str, dict[Consideration, Natural]]  # weights in percent; one left out is 100
    position: Position
    wounds: Wounds
    dying: Dying
    grace: Grace
    growth: Growth
    danger: Danger


class Ability(Named):
    cost: Natural = 0  # vigour
    aim: Literal["foe", "foes", "self", "ally", "allies"] = "foe"
    most: Positive = 3  # targets of an area attack
    weapon: Literal["hand", "ranged"] | None = None  # strikes with this, and adds to its damage
    range: Range = "melee"  # where no weapon settles it
    skill: str | None = None  # by default, that of the weapon in hand
    hit: int = 0
    damage: Dice | None = None
    type: str | None = None
    inflicts: Inflicts = {}
    grants: Inflicts = {}  # to the friends aimed at, or else to the user
    heal: Dice | None = None
    cures: bool = False
    drains: bool = False  # the user regains half the damage
    drags: bool = False  # leaves the target isolated
    step: Step | None = None  # a free move: close and flank come before the blow, the others after
    windup: bool = False  # takes a round to prepare, in plain sight
    summons: str | None = None
    channelled: bool = False  # it is cast, and is the better for the aura of what is in the hand
    phrases: dict[Literal["AbilityUsed", "WoundUp"], Texts] = {}

    @property
    def is_plain_blow(self) -> bool:
        """It costs nothing and only does damage, so it stands in for an attack."""
        return bool(self.damage) and not (self.cost or self.inflicts or self.aim != "foe")

    @property
    def friendly(self) -> bool:
        return self.aim not in ("foe", "foes")


class Perk(Named):
    edge: Edge = Edge()
    once: Literal["hit", "survive", "shrug"] | None = None  # works once, by itself, and is then used up
    returns: Literal["rest", "sleep", "level"] = "sleep"


class Calling(Named):
    """One way to build a hero."""

    hp_per_level: Natural
    skill: str  # rises at every second level
    abilities: dict[str, Positive]  # ability -> the level that brings it
    perks: Texts  # a new level's one choice may buy any of these
    trains: Texts  # or a point in one of these skills
