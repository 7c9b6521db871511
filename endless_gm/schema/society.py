"""A module's rules for people: traits, deeds, what catches the eye, gossip, the law and factions."""

from typing import Annotated, Literal

from pydantic import Field

from endless_gm.schema.base import Definition, Hour, Named, Natural, Percent, Positive, Text, Texts

Feel = Annotated[int, Field(ge=-100, le=100)]
Reaction = Literal[
    "emote", "warm", "cool", "remember", "watch", "refuse_service", "bar", "close_early", "walk_along"
]
Milestone = Literal["acquaintance", "friend", "ally"]


class Trait(Definition):
    minds: dict[str, int] = {}  # kind of sign -> how much they like it, or dislike it
    gossip: int = 0  # on the percent chance of passing something on
    temper: int = 0  # percent, on annoyance
    scruples: bool = False  # will not keep company with a criminal
    law: Literal["lenient", "strict", "venal"] | None = None


class Sign(Definition):
    """Something about the hero that might catch an eye."""

    kind: str
    words: Text  # as a speaker would name it: "that mud"
    eye: Natural = 1  # how much it stands out to anyone
    minutes: Positive = 120  # how long it lasts, where a place leaves it


class Deed(Definition):
    """What it does to the feelings of whoever it was done to. Others feel a share."""

    trust: Feel = 0
    affection: Feel = 0
    annoyance: Feel = 0
    fear: Feel = 0
    fades_days: Natural = 0  # 0: never
    news: bool = False  # witnesses pass it on
    fine: Natural = 0  # makes it a crime
    about: Text  # completes "sore about" or "glad of"


class Feelings(Definition):
    trust_percent: Percent  # of regard; affection is the rest
    warm: int
    cold: int
    shun: int
    onlooker_percent: Percent
    annoyance_minutes: Positive
    bribe_per_point: Positive
    favour_bonus: int  # to a roll, for calling one in
    bonds: dict[Milestone, int]


class Talk(Definition):
    pause_minutes: Positive  # a longer one begins a new conversation
    consequences: tuple[Natural, Natural]  # the most in one conversation, and in one day
    shifts: tuple[Natural, Natural]
    annoyed: Positive  # enough annoyance for a speaker to do something about it
    furious: Positive
    promise_days: Positive
    memories: Positive  # kept whole for each pair of people; the Archivist condenses the rest


class Gossip(Definition):
    percent: Percent  # the chance of passing something on, in an hour together
    belief_percent: Percent  # kept at each retelling
    warp_percent: Percent
    least_belief: Percent  # below it, nothing is passed on or acted on
    fresh_days: Positive
    forget_days: Positive
    report_minutes: Positive


class Law(Definition):
    patience: Positive  # turns before an officer stops asking
    hunt_minutes: Positive
    chase_minutes: Positive
    bribe_percent: Positive  # of the fine, at least
    pardon: Natural  # the largest fine that a lenient officer lets go, once


class Society(Definition):
    traits: dict[str, Trait]
    signs: dict[str, Sign]
    deeds: dict[str, Deed]  # by fact type
    feelings: Feelings
    talk: Talk
    gossip: Gossip
    law: Law
    most_followers: Positive
    most_singled_out: Positive  # from one place's crowd


class Rank(Definition):
    name: Text
    merit: Natural
    gift: Texts = ()  # items


class Faction(Named):
    zealotry: Percent
    relations: dict[str, Feel] = {}  # percent of any change in standing that the other faction shares
    ranks: Annotated[tuple[Rank, ...], Field(min_length=1)]  # the last leads it
    asks: Text  # what it wants done, as a member would say it
    overcome: dict[str, Positive] = {}  # actor tag -> merit for beating one
    gifts: dict[str, Positive] = {}  # item -> merit for handing one to a member
    quests: dict[str, Positive] = {}
    coins_per_merit: Natural = 0  # for a donation; 0 takes none


class SmallTalk(Definition):
    """A subject that anyone can speak of."""

    tags: Texts
    lines: Texts = ()  # anyone may say these, when they have no more of their own
    pasts: Texts = ()  # one of these is fixed for life, for someone with no line of their own


class Past(Definition):
    """Something that may have passed between two townsfolk before the story began."""

    deed: str
    about: Text  # "the cart"
    tale: Text  # with {doer}, {victim} and {victims}


class Stop(Definition):
    """Part of a daily routine. Outside their stops, people are at their own place."""

    hours: tuple[Hour, Hour]
    at: str
    doing: Text
    festival: bool = False  # only on a festival day, when it comes before all others


class Tie(Definition):
    label: Text  # what the other is to them: "brother"
    trust: Feel = 0
    affection: Feel = 0
