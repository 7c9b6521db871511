"""A pressure on the hero that a module defines: it rises and falls with time, places and deeds."""

from typing import Annotated

from pydantic import Field

from endless_gm.schema.base import Definition, Natural, Percent, Positive, Text, Texts
from endless_gm.schema.combat import Edge
from endless_gm.schema.definitions import Then
from endless_gm.schema.facts import FactType


class Stage(Definition):
    """Holds from this value up to the next stage's. Its effects replace those of the stage below."""

    at: Positive
    name: Text
    rises: Annotated[Texts, Field(min_length=1)]  # told on climbing into it
    falls: Texts = ()  # told on dropping out of it
    skills: dict[str, int] = {}  # on rolls
    edge: Edge = Edge()  # in fights
    price_percent: Positive = 100
    harm: Natural = 0  # health lost each hour, but never the last point
    then: Then = Then()  # each time that it is climbed into


class Meter(Definition):
    """Every rate is points an hour, and those that apply are added together."""

    name: Text
    description: Text
    most: Positive = 100
    start: Natural = 0
    drift: int = 0
    resting: int = 0
    dark: int = 0
    company: int = 0  # with someone who speaks, and is not hostile
    places: dict[str, int] = {}  # by id or by tag
    weather: dict[str, int] = {}  # out of doors
    does: dict[FactType, int] = {}  # points, when the hero is the fact's actor
    sees: dict[FactType, int] = {}  # points, when somebody else is, and the hero is there
    uses: dict[str, int] = {}  # item category -> points, on using one up
    shields: dict[
        str, Percent
    ] = {}  # item category -> percent off hourly gains, while carried; the best counts
    stages: tuple[Stage, ...] = ()
