"""Session Zero: what the game master asks, and what each kind of answer makes of a hero.

Texts may hold {name}, {role}, and {past}, {flaw} or {tie}: the player's own words, to be set in quotation marks.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from endless_gm.schema.base import Definition, Text, Texts
from endless_gm.schema.people import Pronouns

Step = Literal["name", "past", "strengths", "flaw", "tie", "tone", "avoid"]


class Answer(Definition):
    label: Text  # on the sheet, and as a suggested answer
    cues: Texts = ()  # words that show it; of several kinds, the one with the most wins
    reply: Text  # the game master's


class Aim(Definition):
    """A first goal. It is met on coming to the place, or with a topic, on asking the person about it."""

    title: Text
    note: Text
    at: str | None = None
    who: str | None = None
    topic: Text | None = None  # completes "Ask about ..."
    tags: Texts = ()
    tell: Text  # on coming there; or what the person says
    coins: Annotated[int, Field(ge=0, le=12)] = 0


class Background(Answer):
    role: Text
    like: str  # the ready-made hero whose calling, health and arms it has
    skill: str
    kit: Texts = ()
    description: Text
    opening: Text  # what brought them here
    aim: Aim


class Strength(Answer):
    stat: str
    skill: str
    perk: str | None = None


class Flaw(Answer):
    skill: str  # is the worse for it
    moments: dict[str, Text] = {}  # place -> what happens on first coming there


class Bond(Answer):
    """A kind of tie to someone."""

    regard: Annotated[int, Field(ge=-20, le=25)]
    meeting: Text  # on first meeting; {who} is their name
    say: Text  # asked about it


class Tone(Answer):
    pace: str
    style: Text  # for the narrator


class Veil(Answer):
    """A subject to keep out of the story."""

    words: Texts = ()  # wordings that hold one are passed over
    swaps: dict[str, str] = {}  # actor -> another in its stead
    troubles: Texts = ()


class Interview(Definition):
    """In each table, the first entry is for an answer that shows none."""

    welcome: Text
    questions: dict[Step, Text]
    opening: Text  # follows the background's
    addresses: dict[str, str] = {}  # what the story calls its ready-made heroes -> what it calls this one
    backgrounds: Annotated[dict[str, Background], Field(min_length=1)]
    strengths: Annotated[dict[str, Strength], Field(min_length=2)]
    flaws: Annotated[dict[str, Flaw], Field(min_length=1)]
    delusion: Flaw  # for one who claims too much; its cues are such claims
    bonds: Annotated[dict[str, Bond], Field(min_length=1)]
    known: Annotated[Texts, Field(min_length=1)]  # people suggested for the tie
    tones: Annotated[dict[str, Tone], Field(min_length=1)]
    veils: dict[str, Veil] = {}


class RuleText(Definition):
    """An answer to a question about the rules."""

    title: Text
    tags: Annotated[Texts, Field(min_length=1)]
    text: Text


@dataclass(frozen=True)
class Origin:
    """The answers, as understood. Each key is of the table of that name."""

    name: str = ""
    pronouns: Pronouns = "they"
    background: str = ""
    strengths: tuple[str, ...] = ()
    flaw: str = ""
    deluded: str = ""  # the claim
    who: str = ""
    bond: str = ""
    tone: str = ""
    veils: tuple[str, ...] = ()
    avoid: str = ""
    past_words: str = ""
    flaw_words: str = ""
    tie_words: str = ""
