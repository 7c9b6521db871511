"""Dungeons, written and generated."""

import pytest
from tabletop import facts, kinds, refusal

from endless_gm.content.crosscheck import faults
from endless_gm.mechanics.dungeons import generate, with_dungeons


def reachable(places, start, *, secrets):
    """By walking and using what is found, with no roll: no lock is picked or forced."""
    seen, held, flags = {start}, {"hands"}, set()
    for _ in range(3 * len(places)):
        before = len(seen), len(held), len(flags)
        for place in [places[key] for key in seen]:
            held |= set(place.items)
            for feature in place.features.values():
                held |= set(feature.hides)
                ready = [
                    use for tool, use in feature.uses.items() if tool in held and flags >= set(use.when.flags)
                ]
                flags |= {flag for use in ready for flag in use.then.flags}
            passable = [
                to
                for to, way in place.exits.items()
                if flags >= set(way.when.flags) and (secrets or not way.secret)
            ]
            seen |= set(passable) & set(places)
        if before == (len(seen), len(held), len(flags)):
            break
    return seen


def test_every_generated_dungeon_can_be_finished(fantasy):
    for key, dungeon in fantasy.dungeons.items():
        layouts = set()
        for seed in range(1000):
            places = generate(key, dungeon, seed, (), ("A draught.",))
            *_, lair = places
            assert len(set(places) - reachable(places, key, secrets=False)) == 1, (key, seed)  # the nook
            assert reachable(places, key, secrets=True) == set(places), (key, seed)
            assert places[lair].creatures in dungeon.climaxes
            assert any(feature.loot for feature in places[lair].features.values())
            layouts.add(tuple((room, place.map) for room, place in places.items()))
        assert len(layouts) > 990


def test_the_lair_is_out_of_reach_without_the_keys(fantasy):
    for seed in range(20):
        places = generate("barrow", fantasy.dungeons["barrow"], seed, (), ("A draught.",))
        bare = {
            key: place.model_copy(
                update={
                    "features": {k: f.model_copy(update={"hides": ()}) for k, f in place.features.items()}
                }
            )
            for key, place in places.items()
        }
        assert list(places)[-1] not in reachable(bare, "barrow", secrets=True)


def test_a_seed_gives_one_sound_layout(fantasy):
    module = with_dungeons(fantasy, 7)
    assert module == with_dungeons(fantasy, 7) != with_dungeons(fantasy, 8)
    assert faults(module) == []
    for key, place in module.places.items():
        directions = [way.direction for way in place.exits.values() if way.direction]
        assert len(directions) == len(set(directions)), key


def test_the_mine_is_a_dungeon_that_can_be_finished(fantasy):
    mine = {key: place for key, place in fantasy.places.items() if place.area == "mine"}
    assert len(mine) >= 12
    assert "town_door" in reachable(mine, "gallery", secrets=False)
    assert reachable(mine, "gallery", secrets=True) == set(mine)


@pytest.mark.parametrize("dungeon", ["culverts", "tollhouse", "barrow"])
@pytest.mark.long
def test_following_the_suggestions_leads_to_the_lair(table, fantasy, dungeon):
    game = table("/grant lamp", "light the lamp", "/set hp 9999", f"/goto {dungeon}", seed=5)
    lair = [key for key in with_dungeons(fantasy, 5).places if key.startswith(dungeon)][-1]
    tried = {}
    for _ in range(400):
        for foe in [one for one in game.game.view().scene.people if one.hostile]:
            game.play(f"/kill {foe.id}")
        if game.place == lair:
            break
        options = [
            one for one in game.last.suggestions if not one.startswith(("Pick", "Force", "Learn", "Equip"))
        ]
        line = min(options, key=lambda one: tried.get((game.place, one), 0))
        tried[game.place, line] = tried.get((game.place, line), 0) + 1
        if not game.play(line).state["place"]["id"].startswith(dungeon):
            game.play("/undo")
    assert game.place == lair


def test_rooms_are_mapped_as_they_are_explored(table):
    game = table("/grant lamp", "light the lamp", "/set hp 99", "/goto gallery")

    def mapped():
        return {one.id for one in game.game.view().map}

    first = mapped()
    assert "inn" not in first
    assert "town_door" not in first
    game.play("go east")
    assert mapped() > first


def test_a_secret_door_is_no_exit_until_a_search_finds_it(table, fantasy):
    game = table("/grant lamp", "light the lamp", "/goto cabin")
    nook = next(to for to, way in fantasy.places["cabin"].exits.items() if way.secret)
    assert game.play(f"go to {fantasy.places[nook].name}").status == "refused"
    game.until("search the room", "DoorFound")
    game.play(f"go to {fantasy.places[nook].name}")
    assert game.place == nook


def test_a_trap_cannot_be_spotted_in_the_dark_and_once_spotted_can_be_disarmed(table, fantasy):
    place, before = fantasy.places["last_face"], "town_door"
    met = set()
    for seed in range(16):
        game = table(f"/goto {before}", "/kill olm", "wait", seed=seed)
        assert refusal(game.play("disarm the trap")) == "no_trap"
        sprung = facts(game.play(f"go to {place.name}"), "TrapSprung", "TrapDodged")[0]
        assert game.hero["hp"] == 22 - sprung.get("amount", 0)
        if "TrapSpotted" in kinds(game.play("/undo", "/grant lamp", "light the lamp", f"go to {place.name}")):
            met |= set(kinds(game.play("disarm the trap")))
    assert {"TrapDisarmed", "FeatFailed"} <= met


def test_fighting_in_the_dark_is_harder(table):
    game = table("/set hp 99", "/goto gallery", "/spawn crab")
    dark = facts(game.play("stab the crab"), "AttackHit", "AttackMissed")[0]["roll"]["modifier"]
    lit = facts(
        game.play("/undo", "/undo", "/grant lamp", "light the lamp", "/spawn crab", "stab the crab"),
        "AttackHit",
        "AttackMissed",
    )
    assert lit[0]["roll"]["modifier"] == dark + 3
