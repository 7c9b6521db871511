"""A module's numbers: skills, the item table, and the balance of fights, trade and rest."""

from typing import Annotated, Literal

from pydantic import Field

from endless_gm.schema.base import Definition, Dice, Hour, Positive, Text, Texts
from endless_gm.schema.combat import Edge, Fights, Inflicts, Range
from endless_gm.schema.economy import Economy
from endless_gm.schema.meters import Meter
from endless_gm.schema.society import Society


class Skill(Definition):
    name: Text
    stat: str


class Category(Definition):
    price: Annotated[int, Field(ge=0)] = 0  # 0: nobody buys it
    slot: Literal["hand", "ranged", "body", "off_hand", "charm"] | None = None
    damage: Dice | None = None
    type: str | None = None  # of that damage
    range: Range = "melee"
    two_handed: bool = False  # a shield is no use beside it
    ammo: str | None = None  # the category that each shot spends
    critical: Inflicts = {}
    edge: Edge = Edge()  # while equipped
    ability: str | None = None  # using one up does this
    cures: Texts = ()  # conditions
    vigour: int = 0  # restored by using one up
    market: str | None = None  # categories that signals move together, such as food
    sign: str | None = None  # the kind of sign that it is, to anyone who sees it carried
    style: str = "blunt"  # picks the wording of its blows
    skill: str = "fight"
    armour: int = 0
    use: Literal["eat", "drink", "apply", "light"] | None = None
    heal: Dice | None = None
    aids: dict[str, int] = {}  # feat -> bonus while carried


class Aura(Definition):
    bonus: int = 0
    price_percent: Positive = 100
    glow: Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")] | None = None


class Currency(Definition):
    name: Text
    plural: Text
    aliases: Texts = ()


class Trade(Definition):
    sell_percent: Positive
    haggle_percent: Annotated[int, Field(ge=0, le=40)]
    friend_percent: Annotated[int, Field(ge=0, le=20)]
    restock_minutes: Positive


class Rests(Definition):
    minutes_per_hp: Positive
    bed_minutes_per_hp: Positive
    minutes_per_vigour: Positive
    longest_minutes: Positive
    wake_hour: Hour


class Ruleset(Definition):
    stats: dict[str, Text]
    skills: dict[str, Skill]
    feats: dict[str, str]  # feat -> skill
    difficulty: dict[str, int]
    minutes: dict[str, Positive]  # by action
    categories: dict[str, Category]
    auras: dict[str, Aura]
    currency: Currency
    fights: Fights
    trade: Trade
    rests: Rests
    people: Society
    world: Economy
    meters: dict[str, Meter] = {}
    hours: Annotated[dict[Hour, Text], Field(min_length=1)]  # first hour -> name of that part of the day
