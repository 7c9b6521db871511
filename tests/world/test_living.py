"""The world with no player in it."""

import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest

from endless_gm.game.simulation import Simulation, faults
from endless_gm.mechanics import plights, prices, stores, troubles
from endless_gm.schema.commands import Befall
from endless_gm.schema.living import Choice, Household, Resident, Store, Town, Trouble
from endless_gm.world.draft import Draft


def altered(run, change):
    w = Draft(run.world)
    change(w)
    run.world.apply(w.changes())


def days(run, count):
    return [fact for _ in range(count) for fact in run.day()]


@pytest.fixture
def calm(fantasy):
    """A world to which nothing happens by chance."""
    world = fantasy.rules.world.model_copy(update={"event_percent": 0})
    module = fantasy.model_copy(update={"rules": fantasy.rules.model_copy(update={"world": world})})
    return lambda seed=1, people=None: Simulation.of(module, seed, people)


@pytest.mark.parametrize("seed", range(3))
def test_a_cut_road_leads_to_shortage_prices_theft_rumour_and_quest_and_a_cleared_one_ends_it(calm, seed):
    run = calm(seed)
    usual = prices.hundredths(Draft(run.world), "square", "bread")
    known = {fact.id: fact for fact in run.do(Befall("landslip", "north_road"))}
    plea = None
    for _ in range(25):
        altered(
            run,
            lambda w: [
                w.put(replace(one, began=one.began + 1440, ends=0))
                for one in w.where(Trouble, "kind", "landslip")
            ],
        )
        known |= {fact.id: fact for fact in run.day()}
        if plea := next(
            (one for one in known.values() if (one.type, one.tags) == ("HelpSought", ("theft",))), None
        ):
            break
    chain = [plea]
    while chain[0].cause:
        chain.insert(0, known[chain[0].cause])
    assert [(one.type, *one.tags) for one in chain] == [
        ("TroubleBegan", "landslip"), ("CartStopped",), ("TroubleBegan", "shortage"), ("PricesRose", "shortage"),
        ("Pilfered",), ("TroubleBegan", "theft"), ("RumourSpread", "theft"), ("HelpSought", "theft"),
    ]  # fmt: skip
    assert prices.hundredths(Draft(run.world), "square", "bread") == 2 * usual
    altered(run, lambda w: troubles.end(w, w.where(Trouble, "kind", "landslip")[0], "solved"))
    assert "PricesFell" in [fact.type for fact in days(run, 12)]
    assert prices.hundredths(Draft(run.world), "square", "bread") == usual
    assert not run.violations


@pytest.mark.long
def test_one_seed_gives_one_digest_in_any_process():
    def sim(seed, hashing):
        command = [
            sys.executable,
            "-c",
            "from endless_gm.cli.main import main; main()",
            "sim",
            "--json",
            "--days",
            "25",
            "--people",
            "60",
            "--seed",
            seed,
        ]
        return subprocess.Popen(command, env=os.environ | {"PYTHONHASHSEED": hashing}, stdout=subprocess.PIPE)

    one, again, other = (
        json.loads(run.communicate()[0]) for run in [sim("3", "1"), sim("3", "2"), sim("4", "1")]
    )
    assert one["digest"] == again["digest"] != other["digest"]
    assert (one["people"], one["days"], one["violations"]) == (60, 25, 0)
    assert one["facts"] > one["quests"] > 0


def test_a_year_neither_starves_nor_stands_still(fantasy):
    run = Simulation.of(fantasy, 1, None)
    founded = run.living
    days(run, 112)
    assert not run.violations
    assert run.living >= 0.9 * founded
    assert run.meals_missed < 0.1 * founded * 112
    assert {"CartCame", "PricesRose", "PricesFell", "TradeChanged", "TroubleEnded", "WorkBrokenOff"} <= set(
        run.kinds
    )


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda w: w.put(Store("karsk", (("bread", 1),))), "bread are held"),
        (lambda w: w.put(replace(w.all(Household)[0], purse=-1)), "a purse holds -1"),
        (lambda w: w.delete(Resident, "karsk-0"), "counts 48 people, and has 47"),
    ],
)
def test_the_invariants_can_fail(calm, damage, fault):
    w = Draft(calm().world)
    assert not list(faults(w))
    damage(w)
    assert fault in " ".join(faults(w))


def test_famine_drives_people_to_beg_steal_turn_outlaw_and_leave(calm):
    run = calm(people=120)

    def famine(w):
        for town in w.all(Town):
            stores.spend(w, town.id, {good: stores.stock(w, town.id)[good] for good in stores.foods(w)})
        for one in w.where(Trouble, "kind", "blight"):
            troubles.end(w, one, "moot")
        troubles.start(w, "blight", w.get(Town, "barley"))

    for _ in range(30):
        altered(run, famine)
        run.day()
    assert {"Begged", "Pilfered", "JoinedGang", "Emigrated", "Starved"} <= set(run.kinds)
    assert run.living < 120
    assert not run.violations


def test_a_plight_changes_a_choice_by_being_attached(calm):
    well, ill = calm(), calm()
    altered(ill, lambda w: [plights.attach(w, one.id, "sick") for one in w.where(Resident, "town", "karsk")])
    idle = []
    for run in (well, ill):
        run.day()
        idle.append(sum(one.task == "idle" for one in Draft(run.world).where(Resident, "town", "karsk")))
    assert idle[0] < 24 < idle[1]
    assert any("sick" in dict(why) for one in Draft(ill.world).all(Choice) for _, why in one.options)


@pytest.mark.parametrize(("aim", "measure"), [("safety", "safety"), ("study", "skill")])
def test_a_towns_aim_makes_it_safer_or_more_skilled(calm, aim, measure):
    usual, aimed = calm(), calm()
    altered(aimed, lambda w: w.put(replace(w.get(Town, "karsk"), focus=aim, focus_until=10**6)))
    for run in (usual, aimed):
        days(run, 10)
    before, after = (getattr(Draft(run.world).get(Town, "karsk"), measure) for run in (usual, aimed))
    assert after > before
