"""A module's rules for a living world: seasons, goods, workplaces, tasks, plights, markets and pacing."""

from typing import Annotated, Literal

from pydantic import Field

from endless_gm.schema.base import Definition, Hour, Natural, Percent, Positive, Text, Texts

FortuneKind = Literal["burnt", "boarded", "rebuilt", "thriving"]


class Season(Definition):
    weather: Annotated[Texts, Field(min_length=1)]
    regrowth: Natural = 100  # percent
    fuel: Natural = 100  # percent


class Festival(Definition):
    name: Text
    day: Natural  # of the year, from 0
    hours: tuple[Hour, Hour]
    doing: Text  # what people with no stop of their own for it do, at the town's centre
    news: Text


class Good(Definition):
    """An item that towns make and keep in bulk. Amounts are for each hundred people."""

    keep: Natural  # the stock that a town aims at
    used: Natural = 0  # a day, other than in tasks and meals
    feeds: bool = False  # one is a day's food
    fuel: bool = False  # its use follows the season
    sold: Percent = 0  # abroad each day, by a town that has a source of it
    spoils: Percent = 0  # a day, of whatever is over the aim


class Works(Definition):
    """A kind of workplace. Amounts are for each hundred people of its town."""

    name: Text
    room: Positive = 100  # workers at once
    holds: Natural = 0  # a source: what it holds when untouched
    regrows: Natural = 0  # a day
    seasonal: bool = False


class Task(Definition):
    """Something that a person can spend a day on."""

    label: Text  # as the hero would be told to do it
    doing: Text
    at: str  # a kind of works, or "home"
    role: Text | None = None  # makes it a trade
    share: Natural = 0  # of a new town's people who follow that trade
    actor: str | None = None  # what its people are made from, if not one of the land's folk
    aim: str | None = None
    hours: tuple[Hour, Hour] = (7, 17)
    minutes: Positive = 240  # that a hero spends on it
    skill: str = "athletics"  # a hero's roll
    seasons: Texts = ()  # empty: all
    hunger: Natural = 0  # the least days of hunger at which anyone would
    needs: dict[str, Positive] = {}
    gathers: Natural = 0  # claimed from the source
    yields: dict[str, Positive] = {}
    tool: str | None = None  # a good, without which it yields less
    wage: Natural = 0
    effect: Literal["safety", "skill", "repair", "beg", "steal", "forage"] | None = None
    leaves: str | None = None  # a plight
    broken_by: Texts = ()  # weather and plights. Danger at the place breaks off any task.
    score: int = 0
    traits: dict[str, int] = {}  # trait -> on the score
    verbs: Texts = ()  # what a player types; without any, it is not for heroes
    tell: Texts = ()  # a hero's shift


class PlightDef(Definition):
    """A passing state that changes what someone does."""

    name: Text
    minutes: Positive
    scores: dict[str, int] = {}  # task -> on its score
    stays_in: bool = False
    sway: int = 0  # on rolls to sway them
    gossip: int = 0  # on the percent chance of passing something on
    from_seeing: Texts = ()  # kinds of fact
    from_gifts: dict[str, Positive] = {}  # item category -> how many, within its span, bring it on


class Signal(Definition):
    name: Text
    percent: dict[str, Positive]  # by market, or by item category


class Aim(Definition):
    """Something that a hero of standing can set a town to."""

    name: Text
    cues: Texts


class Hunger(Definition):
    """In days without food. A meal takes two off."""

    weak: Positive
    desperate: Positive  # some leave, or join a gang
    fatal: Positive


class Journeys(Definition):
    least_minutes: Positive  # a shorter way is only a walk
    minutes_per_meal: Positive
    hunger_damage: Positive
    encounter_percent: Percent  # on each stretch
    night_percent: Percent  # the same, in the dark


class Pacing(Definition):
    default: str
    quiet_turns: dict[str, Natural]  # by setting; 0 never
    breather: Natural  # further turns after a hard stretch


class Economy(Definition):
    season_days: Positive
    seasons: Annotated[dict[str, Season], Field(min_length=1)]
    festivals: dict[str, Festival] = {}
    goods: dict[str, Good] = {}
    works: dict[str, Works] = {}
    tasks: dict[str, Task] = {}
    aims: dict[str, Aim] = {}
    plights: dict[str, PlightDef] = {}
    signals: dict[str, Signal] = {}
    hunger: Hunger
    journeys: Journeys
    pacing: Pacing
    household: Positive  # people in each
    savings: Positive  # coins a head that a household keeps by
    short_days: Positive  # of food in store, below which there is a shortage
    glut_days: Positive
    event_percent: Percent  # for each town, each day
    most_troubles: Positive  # that chance will bring on one town at once
    renown: Positive  # troubles settled for a town before it will be steered
    lodging: str  # the tag of the place where a town gathers, eats and sleeps strangers
    jitter_minutes: Natural
    band_percent: Annotated[int, Field(ge=0, le=30)]  # either side of a fair price
    longest_wait_days: Positive
