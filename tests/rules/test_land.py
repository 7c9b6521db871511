"""The land beyond the valley, its levels of detail, and small places made on demand."""

from collections import Counter

import pytest
from tabletop import facts, kinds, refusal

from endless_gm.game.simulation import faults
from endless_gm.mechanics import land, regions
from endless_gm.schema.living import Census, Region, Resident, Site, Town


def now(game):
    return game.game._desk.story.now()


def walk_outward(game, places):
    seen = Counter([game.place])
    while len(seen) < places:
        for foe in [one for one in game.last.state["present"] if one["attitude"] == "hostile"]:
            game.play(f"/kill {foe['id']}")
        w = now(game)
        ways = [one for one in game.last.state["place"]["exits"] if not w.place(one["id"]).area]
        way = min(ways, key=lambda one: (seen[one["id"]], -land.distance(land.cell(w, one["id"]), land.HOME)))
        turn = game.play(f"go to {way['name']}")
        assert game.place == way["id"], turn.narration
        seen[game.place] += 1
    return seen


@pytest.fixture
def rambler(inn):
    inn.play("/set hp 9999", "/goto north_pass")
    return inn


@pytest.mark.long
def test_two_hundred_places_with_no_dead_end_and_no_name_twice(rambler):
    seen = walk_outward(rambler, 200)
    w = now(rambler)
    names = [town.name for town in w.all(Town)]
    assert max(seen.values()) == 1
    assert len(set(names)) == len(names) > 40
    assert all(site.id in w.place(to).exits for site in w.all(Site) for to in w.place(site.id).exits)
    assert len(w.all(Census)) > 35
    assert not list(faults(w))


def test_no_two_regions_can_share_a_name(inn, fantasy):
    w, cells = now(inn), [(x, y) for x in range(-40, 41) for y in range(-40, 41) if x or y]
    names = {regions.town_name(w, fantasy.land, cell) for cell in cells}
    assert len(names) == len(cells)
    assert not names & {town.name for town in fantasy.towns.values()}


def test_a_crash_while_a_region_is_made_leaves_none_of_it(inn, monkeypatch):
    before = inn.last.digest
    with monkeypatch.context() as patch:
        patch.setattr(regions.towns, "join", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            inn.play("/goto north_pass")
    assert (inn.play("inventory").digest, now(inn).all(Site)) == (before, [])
    inn.play("/goto north_pass")
    assert len(now(inn).all(Region)) == 1


def test_a_region_is_the_same_whichever_was_made_first_and_persists(table, tmp_path):
    one = table("/goto north_pass", "/goto east_gap", save=tmp_path / "one.sqlite")
    other = table("/goto east_gap", "/goto north_pass")
    one.game.close()
    assert now(table(save=tmp_path / "one.sqlite")).all(Site) == now(other).all(Site) != []


def test_a_journey_takes_time_and_food_and_then_health(rambler):
    began, food, kinds_seen = rambler.last.state["minute"], rambler.pack["oatcake"], Counter()
    for places in (2,) * 14:
        walk_outward(rambler, places)
        kinds_seen.update(kinds(rambler.last))
    assert rambler.last.state["minute"] - began > 14 * 90
    assert food > rambler.pack["oatcake"] == 0
    assert kinds_seen["Famished"]
    assert kinds_seen["Happened"]


def test_a_town_folds_to_totals_and_comes_back_with_the_same_people_and_business(inn):
    inn.play("go outside", "/event landslip north_road", "who needs help?")
    asker = facts(inn.last, "Spoke")[0]["actor"]
    name = next(one["name"] for one in inn.last.state["present"] if one["id"] == asker)
    inn.play(f"give {name} 5 silver")
    regard = inn.person(name)["attitude"]
    people = [(one.id, one.name, one.house, one.trait) for one in now(inn).where(Resident, "town", "karsk")]
    inn.play("/set hp 9999", "/goto north_pass")
    walk_outward(inn, 10)
    inn.play("/advance 1d")
    w = now(inn)
    assert w.find(Census, "karsk")
    assert asker in [one.id for one in w.where(Resident, "town", "karsk")]
    assert len(w.where(Resident, "town", "karsk")) < len(people) / 2
    inn.play("/goto square", "wait until noon", f"go to {name}")
    assert [
        (one.id, one.name, one.house, one.trait) for one in now(inn).where(Resident, "town", "karsk")
    ] == people
    assert inn.person(name)["attitude"] == regard
    inn.play("Hire a gang of diggers")
    assert "QuestFinished" in kinds(inn.last)
    assert not list(faults(now(inn)))


def test_nooks_nest_show_in_the_breadcrumb_persist_and_enter_the_lore(table, tmp_path):
    path = tmp_path / "story.sqlite"
    game = table("/pace off", "wait", "go outside", save=path, seed=3)
    assert "NookFound" in kinds(game.play("is there an apothecary here?"))
    assert game.place == "square"
    assert "square_apothecary" in [
        hit.id for hit in game.game._desk.story.lore.search("the apothecary's shop")
    ]
    game.play("let's go there", "I look for the cellar", "drop my knife")
    place = game.last.state["place"]
    assert place["within"][-2] == "Market Square"
    assert "pothecary" in place["within"][-1]
    game.play("go to the square")
    game.game.close()
    game = table("go to the apothecary", "go down", save=path)
    assert (game.last.state["place"], list(game.ground)) == (place, ["hunting_knife"])


def test_a_nook_is_only_where_one_would_be(inn):
    inn.play("/goto falls", "wait")
    assert refusal(inn.play("is there an apothecary here?")) == "no_nook"
    assert not now(inn).all(Site)


@pytest.mark.parametrize(
    ("name", "kept"), [("The Green Bottle", True), ("Hedda's Other Inn", False), ("<b>{x}</b>", False)]
)
def test_a_model_may_name_a_nook_but_not_after_a_real_person(scripted, name, kept):
    game = scripted("/pace off", "go outside", seed=3)
    game.model.replies = [{"nook_name": name, "narration": "A sign creaks."}]
    turn = game.play("is there an apothecary here?")
    assert "NookFound" in kinds(turn)
    assert (name in [one["name"] for one in turn.state["place"]["exits"]]) == kept


def test_old_clutter_is_a_heap_from_which_anything_can_be_taken(inn):
    things = ("rope", "lamp", "spoon", "blanket", "snare", "horseshoe", "candle", "tinderbox")
    inn.play(*(line for one in things for line in (f"/grant {one}", f"drop the {one}")))
    assert "rope" not in inn.play("look").narration
    assert "ItemTaken" in kinds(inn.play("take the rope"))
