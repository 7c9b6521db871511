"""A town's unwritten people: who they are, their coming and going, and bringing one into a scene."""

from collections.abc import Iterable
from dataclasses import replace

from endless_gm.mechanics import actors, land, marks, stores
from endless_gm.schema.economy import Task
from endless_gm.schema.living import Choice, Household, Resident, Town
from endless_gm.schema.people import Pronouns
from endless_gm.schema.records import Actor
from endless_gm.world import clock, dice
from endless_gm.world.draft import Draft, derived

_POCKET = 3  # coins that someone has on them
_PRONOUNS: tuple[Pronouns, ...] = ("she", "he")


@derived(lasting=True)
def _given_names(w: Draft, town: str) -> list[tuple[str, Pronouns]]:
    """In this town's own order, so that no two neighbours share one until they run out."""
    written = {word for one in w.module.actors.values() for word in one.name.split()}
    names = [(name, kind) for kind in _PRONOUNS for name in w.module.words.get(f"names_{kind}", ())]
    free = [one for one in names if one[0] not in written]
    return sorted(free, key=lambda one: dice.fixed(w, 10**9, "given", town, one[0])) or [
        (town.title(), "they")
    ]


def name(w: Draft, town: str, number: int) -> tuple[str, Pronouns]:
    """Negative numbers are for its staff."""
    names, surnames = _given_names(w, town), w.module.folk.surnames if w.module.folk else ("",)
    given, pronouns = names[number % len(names)]
    house = number // w.rules.world.household if number >= 0 else number
    return f"{given} {surnames[dice.fixed(w, len(surnames), 'surname', town, house)]}".strip(), pronouns


def number(resident: Resident) -> int:
    return int(resident.id.rpartition("-")[2])


def add(w: Draft, town: str, at: int, trade: str, hunger: int = 0) -> Resident:
    """All but their trade and hunger follows from their number."""
    house, traits = f"{town}-house{at // w.rules.world.household}", list(w.rules.people.traits)
    if w.find(Household, house) is None:
        w.put(Household(house, town, 0))
    trait = traits[dice.fixed(w, len(traits), "trait", town, at)]
    return w.put(Resident(f"{town}-{at}", town, house, *name(w, town, at), trait, trade, hunger=hunger))


def settle(w: Draft, town: str, trades: Iterable[str]) -> list[Resident]:
    """Newcomers, each with their savings."""
    first = w.get(Town, town).born
    come = [add(w, town, first + at, trade) for at, trade in enumerate(trades)]
    for one in come:
        stores.fund_house(w, one.house, w.rules.world.savings)
    before = w.get(Town, town)
    w.put(replace(before, people=before.people + len(come), born=first + len(come)))
    return come


def task(w: Draft, resident: Resident) -> Task | None:
    return w.rules.world.tasks.get(resident.task)


def remove(w: Draft, who: str) -> dict[str, int]:
    """They are no longer of the town. Returns what they had in hand, which has left its ledger."""
    one = w.get(Resident, who)
    in_hand = dict(doing.needs) if one.busy and (doing := task(w, one)) else {}
    stores.enter(w, in_hand, -1)
    w.delete(Resident, who)
    w.delete(Choice, who)
    town = w.get(Town, one.town)
    w.put(replace(town, people=town.people - 1))
    return in_hand


def embody(w: Draft, who: str) -> str:
    """Gives them an Actor with the same id, offstage, unless they have one."""
    if w.find(Actor, who) is None:
        one, folk = w.get(Resident, who), w.module.folk
        assert folk
        voice = folk.actors[(dice.fixed(w, 10**6, "voice", one.town) + number(one)) % len(folk.actors)]
        actors.spawn(w, w.rules.world.tasks[one.trade].actor or voice, "", one.name, key=who)
        body = w.get(Actor, who)
        coins = stores.fund_house(w, one.house, -_POCKET)
        w.put(replace(body, pronouns=one.pronouns, personality=(one.trait,), coins=coins, christened=True))
        w.put(replace(one, cast=one.town))
    return who


def is_about(w: Draft, who: str) -> bool:
    """Whether they are alive, and have not left for good."""
    body = w.find(Actor, who)
    return w.find(Resident, who) is not None or (body is not None and body.alive and bool(body.place))


def rejoin(w: Draft, who: str, town: str) -> None:
    """Someone who had left it is of the town again."""
    if w.find(Resident, who) is None and who.startswith(f"{town}-"):
        trade = next(key for key, one in w.rules.world.tasks.items() if one.role and not one.actor)
        w.put(replace(add(w, town, int(who.rpartition("-")[2]), trade), cast=town))
        w.put(replace(w.get(Town, town), people=w.get(Town, town).people + 1))


def first_name(w: Draft, who: str) -> str:
    one = w.find(Actor, who) or w.find(Resident, who)
    written = isinstance(one, Actor) and actors.definition(w, who).short
    return written or (one.name.split()[0] if one else "")


def role(w: Draft, who: str) -> str:
    one = w.find(Resident, who)
    return (w.rules.world.tasks[one.trade].role if one else actors.definition(w, who).role) or ""


def feed(w: Draft, house: str) -> None:
    for one in w.where(Resident, "house", house):
        w.put(replace(one, hunger=0))


def looks(w: Draft, who: str) -> dict[str, str]:
    """Their portrait, where their definition leaves it open."""
    made, pronouns, folk = actors.definition(w, who), w.get(Actor, who).pronouns, w.module.folk
    if made.portrait or not (folk and made.persona):
        return made.portrait
    parts = {key: options for key, options in folk.looks.items() if key.rpartition(".")[0] in ("", pronouns)}
    return {
        key.rpartition(".")[2]: options[dice.fixed(w, len(options), "looks", who, key)]
        for key, options in sorted(parts.items(), key=lambda pair: "." in pair[0])
    }


def cased(w: Draft, hero: str) -> str | None:
    """Whose home the hero has lately picked out to rob, in this town."""
    town = land.town_of(w, actors.place(w, hero))
    known = w.where(Resident, "cast", town.id) if town else ()
    return next((one.id for one in known if marks.has(w, hero, "cased", one.id, within=7 * clock.DAY)), None)
