"""Things that go wrong, or right, in a town. A quest is the view of one that the hero has been asked about.

Texts may hold {town}, {site}, {asker}, {culprit} and {sum}.
"""

from typing import Annotated, Literal

from pydantic import Field

from endless_gm.schema.base import Definition, Natural, Percent, Positive, Text, Texts
from endless_gm.schema.definitions import Then

# `chance`: the MacroGM's draw. `beat`: pacing, where the hero stands. `script`: a `then`, or another's `worse`.
Origin = Literal["chance", "beat", "script", "shortage", "glut", "theft", "debt", "gang", "hunger", "want"]
Party = Literal["asker", "culprit"]


class Way(Definition):
    """One way to help."""

    label: Text  # an order, which is suggested and may be typed: "Dig out the road"
    force: bool = False  # it is met once the foes are beaten or talked down, and needs no command
    at: Literal["site", "asker", "culprit", "officer", "centre"] = "site"
    cues: Texts = ()  # other things that a player might type for it
    needs: dict[str, Positive] = {}  # by item, or by market
    coins: Natural | Literal["sum"] = 0
    to: Literal["town", "nobody"] | Party = "nobody"  # who has what it costs
    brings: dict[str, Positive] = {}  # goods that it frees for the town, for each hundred people
    skill: str | None = None
    difficulty: int = 11
    times: Positive = 1  # that it must be won
    minutes: Positive = 5
    hurt: Natural = 0  # on a lost roll
    effort: Texts = ()  # a win that is not yet the last
    failed: Texts = ()
    done: Text
    thanks: Text | None = None  # in place of the plea's
    reward_percent: Natural = 100
    regard: dict[Party, int] = {}
    culprit: Literal["repays", "punished", "reformed"] | None = None
    then: Then = Then()


class Plea(Definition):
    title: Text
    asks: Annotated[Texts, Field(min_length=1)]  # what the asker says
    note: Text
    thanks: Text
    reward: Natural = 0  # coins, as far as the asker and their town can find them
    dilemma: bool = False  # its ways are good for different people
    ways: Annotated[dict[str, Way], Field(min_length=2)]


class Worse(Definition):
    days: Positive
    becomes: str  # another trouble, which takes its place


class TroubleDef(Definition):
    name: Text  # a few words: "raiders at {site}"
    begins: Origin = "chance"
    weight: Natural = 10
    opening: bool = False  # a new town may have it already
    seasons: Texts = ()
    weather: Texts = ()
    unsafe: bool = False  # likelier as safety falls, and a patrol may end it
    during: Texts = ()  # only while the town has one of these
    town: str | None = None  # for a written one
    site: str = "centre"  # a place, a kind of works, a place's tag, "road" or "centre"
    good: str | None = None  # for `want`: what has run out
    asker: str | None = None  # an actor, or a trade; else anyone
    culprit: str | None = None  # likewise, or "anyone"
    sum: tuple[Natural, Natural] = (0, 0)  # coins at issue, where the cause does not give them
    days: tuple[Positive, Positive] | None = None  # after which it has run its course; None: never
    foes: Texts = ()  # those already at the site are used first
    blocks: bool = False  # no work is done at the site, and no cart passes it
    signal: str | None = None
    spoils: dict[str, Percent] = {}  # good -> share lost each day
    plight: str | None = None  # befalls a few people each day
    burns: bool = False  # the site is burnt until the trouble ends, and rebuilt after
    mended: bool = False  # the town's builders will end it in time
    alarm: bool = False  # the whole town knows at once, and it breaks off a long wait
    worse: Worse | None = None
    news: Annotated[Texts, Field(min_length=1)]  # as anyone would say it
    seen: Text | None = None  # at the site
    over: Text  # news of its end
    lapse: Then = Then()  # if it ends without the hero
    plea: Plea | None = None
