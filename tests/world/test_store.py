from dataclasses import replace

import pytest

from endless_gm.schema.records import Counter, Item
from endless_gm.world import clock, dice
from endless_gm.world.draft import Draft
from endless_gm.world.store import World

ROPE = Item("i1", "rope", "a1")


@pytest.fixture
def world(fantasy):
    return World(fantasy, 7, [ROPE])


def test_a_draft_sees_its_own_writes_and_the_world_does_not(world):
    digest, w = world.digest, Draft(world)
    w.put(replace(ROPE, holder="a2"))
    assert [item.id for item in w.where(Item, "holder", "a2")] == ["i1"]
    assert w.where(Item, "holder", "a1") == []
    assert Draft(world).where(Item, "holder", "a1") == [ROPE]
    assert world.digest == digest


def test_a_write_that_changes_nothing_is_no_change(world):
    w = Draft(world)
    w.put(replace(ROPE, count=2))
    w.put(ROPE)
    assert w.changes() == ()


def test_the_running_digest_equals_one_taken_afresh(world, fantasy):
    w = Draft(world)
    w.delete(Item, "i1")
    lamp = w.put(Item("i2", "lamp", "a1"))
    w.bump("x")
    foreseen = world.digest_after(w.changes())
    world.apply(w.changes())
    assert world.digest == foreseen == World(fantasy, 7, [Counter("x", 1), lamp]).digest
    assert world.digest != World(fantasy, 7, [ROPE]).digest


def test_rows_come_in_the_order_of_their_ids(world):
    w = Draft(world)
    for key in ("i10", "i2"):
        w.put(replace(ROPE, id=key))
    assert [item.id for item in w.all(Item)] == ["i1", "i2", "i10"]


def test_one_kind_of_roll_never_moves_another(world):
    alone, mixed = Draft(world), Draft(world)
    expected = [dice.die(alone, 20, "fight", "a1") for _ in range(200)]
    rolled = [
        (dice.die(mixed, 20, "gossip", "a1"), dice.die(mixed, 20, "fight", "a1"))[1] for _ in range(200)
    ]
    assert rolled == expected
    assert set(expected) == set(range(1, 21))


def test_dice_expressions_keep_to_their_range(world):
    w = Draft(world)
    assert {dice.total(w, "2d4-1", "x", "a1") for _ in range(300)} == set(range(1, 8))
    assert dice.mean("2d4-1") == 400


def test_jobs_wake_in_order_with_the_clock_at_their_time(world):
    w, woken = Draft(world), []
    clock.schedule(w, "restock", "late", 500)
    clock.schedule(w, "restock", "second", 70)
    clock.schedule(w, "restock", "first", 65)
    for job in clock.advance(w, 200):
        woken.append((job.subject, clock.now(w)))
        if job.subject == "first":
            clock.schedule(w, "go_home", "follow-up", 2)
    assert woken == [("first", 65), ("follow-up", 67), ("second", 70)]
    assert clock.now(w) == 200
    assert clock.is_scheduled(w, "restock", "late")
