"""A module's numbers: skills, the item table, and the balance of fights, trade and rest."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Texts = tuple[Text, ...]
Dice = Annotated[str, StringConstraints(pattern=r"^[1-9]\d?d[1-9]\d{0,2}([+-]\d{1,3})?$")]
Positive = Annotated[int, Field(ge=1)]


class Definition(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Skill(Definition):
    name: Text
    stat: str


class Category(Definition):
    price: Annotated[int, Field(ge=0)] = 0  # 0: nobody buys it
    slot: Literal["hand", "body", "off_hand"] | None = None
    damage: Dice | None = None
    style: str = "blunt"  # picks the wording of its blows
    skill: str = "fight"
    armour: int = 0
    use: Literal["eat", "drink", "apply", "light"] | None = None
    heal: Dice | None = None
    aids: dict[str, int] = {}  # feat -> bonus while carried


class Aura(Definition):
    bonus: int = 0
    price_percent: Positive = 100


class Currency(Definition):
    name: Text
    plural: Text
    aliases: Texts = ()


class Fights(Definition):
    defence: int
    defence_stat: str
    unarmed: Dice
    ambush_bonus: int
    guard_bonus: int
    flee_difficulty: int
    grace: Annotated[int, Field(ge=0)]  # blows that the game master may soften before a refill
    grace_minutes: Positive
    temper_minutes: Positive  # how long a provoked person stays ready to fight


class Trade(Definition):
    sell_percent: Positive
    haggle_percent: Annotated[int, Field(ge=0, le=40)]
    friend_percent: Annotated[int, Field(ge=0, le=20)]
    restock_minutes: Positive


class Rests(Definition):
    minutes_per_hp: Positive
    bed_minutes_per_hp: Positive
    longest_minutes: Positive
    wake_hour: Annotated[int, Field(ge=0, le=23)]


class Feelings(Definition):
    warm: int
    cold: int
    shun: int
    bribe_per_point: Positive
    shifts: dict[str, int]  # fact type -> change in the regard of whoever it was done to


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
    feelings: Feelings
    weather: Annotated[Texts, Field(min_length=1)]
    hours: Annotated[dict[int, Text], Field(min_length=1)]  # first hour -> name of that part of the day
