"""The last level of detail: a far town's people as totals. Anyone who matters to the story keeps their rows."""

from collections import Counter
from dataclasses import replace

from endless_gm.mechanics import land, residents, troubles
from endless_gm.mechanics.chronicle import note
from endless_gm.mechanics.outlook import Outlook
from endless_gm.rules.living import meals, workday
from endless_gm.schema.facts import Fact
from endless_gm.schema.living import Cell, Census, Household, Resident, Roster, Town
from endless_gm.world.draft import Draft

_REACH = 1  # regions from the hero, within which people are individuals
_GANGS = 12  # that a town's hands are shared out in
_PLENTY = -30  # a need below which nobody is put to a task


def set_detail(w: Draft, town: Town, hero_at: Cell) -> None:
    """Only between dusk and dawn may a town fold, when nobody has goods in hand."""
    if land.distance(town.cell, hero_at) > _REACH and not w.find(Census, town.id):
        _fold(w, town)
    unfold_near(w, town, hero_at)


def _fold(w: Draft, town: Town) -> None:
    people = w.where(Resident, "town", town.id)
    parts = {who for one in troubles.in_town(w, town.id) for who in (one.asker, one.culprit)}
    kept = {one.house for one in people if one.cast or one.id in parts}
    folded, coins = [one for one in people if one.house not in kept], 0
    for one in folded:
        w.delete(Resident, one.id)
    for house in w.where(Household, "town", town.id):
        if house.id not in kept:
            coins += house.purse
            w.delete(Household, house.id)
    hunger = sum(one.hunger for one in folded) // max(1, len(folded))
    trades = tuple((one.trade, residents.number(one)) for one in folded)
    w.put(Census(town.id, trades, coins, hunger))
    w.delete(Roster, town.id)
    note(w, "TownFolded", town.centre, amount=len(folded))


def unfold_near(w: Draft, town: Town, hero_at: Cell) -> None:
    census = w.find(Census, town.id)
    if census is None or land.distance(town.cell, hero_at) > _REACH:
        return
    w.delete(Census, town.id)
    people = [residents.add(w, town.id, number, trade, census.hunger) for trade, number in census.people]
    share = census.coins // max(1, len(people))
    for one in people:
        house = w.get(Household, one.house)
        w.put(replace(house, purse=house.purse + share))
    w.put(replace(town, treasury=town.treasury + census.coins - share * len(people)))
    note(w, "TownUnfolded", town.centre, amount=len(people))


def live(w: Draft, town: Town) -> None:
    """A whole day at once. Hands go in gangs to whatever is most wanted, and all share what food there is."""
    plan, census, free = Outlook(w, town), w.get(Census, town.id), town.people
    paid = [key for key, task in plan.tasks.items() if task.wage]
    while free and (wanted := [key for key in paid if plan.needs[key] > _PLENTY and plan.site(key)]):
        free -= plan.claim(max(wanted, key=plan.needs.__getitem__), min(free, 1 + town.size // _GANGS))
    workday.write(w, town, plan)
    workday.bring_in(w, town, Counter({(key, False): hands for key, hands in plan.hands.items()}))
    fed = min(town.people, meals.meals_in(w, town.id))
    meals.eat(w, town.id, fed)
    hunger, people = census.hunger + 1 if 2 * fed < town.people else max(0, census.hunger - 2), census.people
    if hunger >= w.rules.world.hunger.desperate and people:
        hunger, people = hunger - 1, people[:-1]
        note(w, "Emigrated", town.centre, cause=meals.hardship(w, town.id))
    w.put(replace(census, people=people, hunger=hunger))
    gone = len(census.people) - len(people)
    w.put(replace(w.get(Town, town.id), people=town.people - gone, unfed=town.people - fed))


def draw_near(w: Draft, moved: Fact) -> None:
    at = land.cell(w, moved.place)
    for census in w.all(Census):
        unfold_near(w, w.get(Town, census.id), at)
