"""Feelings, rumours, crime and the watch."""

import json

import pytest
from tabletop import facts, kinds, refusal

from endless_gm.mechanics import feelings
from endless_gm.perception import minds
from endless_gm.schema.records import Actor, Memory, Standing
from endless_gm.world.draft import Draft


def world_of(game):
    return Draft(game.game._desk.story.world)


def who(w, definition):
    return w.where(Actor, "definition", definition)[0].id


@pytest.fixture
def theft(table):
    """The inn, with Hedda alone, just after an attempt on her pocket that she saw, or did not."""

    def make(seen=True, start=0, **options):
        for seed in range(start, start + 30):
            game = table("wait", "wait an hour", "/kill Osk", seed=seed, **options)
            if ("TheftSeen" in kinds(game.play("pick Hedda's pocket"))) == seen:
                return game
        raise AssertionError

    return make


def test_a_theft_seen_by_one_reaches_a_guard_who_acts_and_can_say_who_told_them(theft):
    game = theft()
    assert len(facts(game.last, "TheftSeen")[0]["witnesses"]) == 2
    turn = game.until("wait an hour", "Confronted", most=4)
    assert any(told in turn.narration for told in ("steal from Hedda", "robbed Hedda", "Hedda's"))
    assert facts(turn, "Arrived")[0]["tags"] == ["hunting"]
    answer = game.play("who told you?")
    assert facts(answer, "Spoke")[0]["tags"] == ["say", "source"]
    officer = facts(turn, "Confronted")[0]["actor"]
    trail = next(
        one for one in minds.mind(world_of(game), officer)["memories"] if one["type"] == "TheftSeen"
    )["trail"]
    assert trail[0]["who"] == "Hedda Brask"
    assert (
        trail[-2]["who"].split()[-2] in answer.narration or trail[-2]["who"].split()[-1] in answer.narration
    )


def test_an_unseen_theft_reaches_nobody(theft):
    game = theft(seen=False)
    game.play("/advance 5d", "go to the gate", "wait")
    assert [one for one in world_of(game).all(Memory) if one.actor == "a1"] == []


def test_the_hero_can_outrun_the_news_or_hush_the_witness(theft):
    game = theft()
    assert "Confronted" not in kinds(game.play("go to the gate"))
    for start in range(0, 300, 30):
        game = theft(start=start)
        if "Hushed" in kinds(game.play("bribe Hedda with 20 silver")):
            break
    game.play("/advance 3d")
    assert [one.who for one in world_of(game).all(Memory) if one.type == "TheftSeen"] == [
        game.person("Hedda")["id"]
    ]


def test_rumours_cross_the_town_less_believed_and_more_warped_and_are_forgotten(theft):
    game = theft()
    game.play("/advance 4d")
    w = world_of(game)
    copies = [one for one in w.all(Memory) if one.type == "TheftSeen"]
    assert len({w.get(Actor, one.who).home for one in copies}) >= 4
    for one in (one for one in copies if one.hops):
        before = w.get(Memory, f"{one.source}/{one.story}")
        assert (one.belief < before.belief, one.warp >= before.warp) == (True, True)
    assert max(one.warp for one in copies) > 0
    game.play("/advance 70d")
    assert [one.hops for one in world_of(game).all(Memory) if one.type == "TheftSeen"] == [0]


def test_a_planted_rumour_spreads_and_lowers_its_subject(table):
    for seed in range(10):
        game = table("wait", "wait an hour", seed=seed)
        if (
            facts(game.play("tell Osk that Mirel cheats with her scales"), "RumourPlanted")[0]["roll"]["die"]
            > 10
        ):
            break
    game.play("/advance 3d")
    w = world_of(game)
    heard = [one for one in w.all(Memory) if one.type == "Slandered" and one.hops > 1]
    assert heard
    assert all(feelings.weight(w, one) < 0 and "Mirel cheats" in one.text for one in heard)


def test_denying_never_works_on_an_eyewitness(theft):
    assert facts(theft().play("Hedda, it wasn't me"), "Spoke")[0]["tags"] == ["say", "denial", "seen"]


def test_selling_a_stolen_thing_back_is_how_it_is_found_out(table):
    for seed in range(30):
        game = table("wait", "/goto square", seed=seed)
        if "Stole" in kinds(game.play("steal a rope")):
            break
    assert facts(game.play("sell the rope"), "TheftSeen")[0]["tags"] == ["found"]


def stopped_by(theft, officer):
    game = theft()
    game.play("/advance 3h", "/goto falls", f"/spawn {officer} Tam", "/advance 2h")
    assert (
        facts(game.until("wait", "Confronted", most=3), "Confronted")[0]["actor"] == game.person("Tam")["id"]
    )
    return game


@pytest.mark.parametrize(
    ("officer", "line", "settled", "cost"),
    [
        ("dara", "pay the fine", True, 10),
        ("dara", "I'm sorry", False, 0),
        ("wilf", "I'm sorry", True, 0),
        ("pudsey", "bribe him with 4 silver", True, 4),
        ("dara", "bribe Tam with 9 silver", False, 0),
    ],
)
def test_what_a_plea_comes_to_turns_on_the_officer(theft, officer, line, settled, cost):
    game = stopped_by(theft, officer)
    turn = game.play(line)
    assert ("ChargeSettled" in kinds(turn), 31 - game.hero["coins"]) == (settled, cost)
    assert ("Bribed" in kinds(turn)) == (officer == "dara" and "bribe" in line)


def test_running_starts_a_chase_and_giving_up_ends_in_the_cell(theft):
    game = stopped_by(theft, "dara")
    assert "On alert" in game.play("/why Tam").narration
    assert "Evaded" in kinds(game.play("run"))
    assert "On chase" in game.play("/why Tam").narration
    assert "Jailed" in kinds(game.play("/undo", "I give myself up"))
    assert "On patrol" in game.play("/why Tam").narration


def test_killing_the_innocent_shuts_doors_and_brings_a_bounty_but_killing_a_rabbit_does_not(inn):
    inn.play("/set hp 999", "/spawn rabbit")
    inn.play("stab the rabbit", "/advance 2h")
    assert "Wanted" not in inn.play("people").narration
    inn.until("stab Osk", "Murdered")
    inn.play("/goto square", "/advance 3h")
    assert "Wanted" in inn.play("people").narration
    assert refusal(inn.play("go to the inn")) == "unwelcome"


def test_a_shut_door_can_be_crept_past_and_that_is_trespass(table):
    game = table("wait", "/goto square", "/advance 16h")
    assert refusal(game.play("go to the forge")) == "shut"
    game.until("hide", "Hid")
    if "Trespassed" not in kinds(game.play("go to the forge")):
        game.until("wait a minute", "Trespassed")
    assert game.place == "square"


def test_regard_is_six_parts_trust_and_a_factions_view_counts_for_half_beyond_fifty(inn):
    w = world_of(inn)
    dara = who(w, "dara")
    w.put(Standing("watch/a1", -50))
    feelings.shift(w, dara, "a1", 50, 25)
    assert (feelings.personal(w, dara, "a1"), feelings.regard(w, dara, "a1")) == (
        40,
        round(40 * 0.6 - 50 * 0.4),
    )
    feelings.shift(w, dara, "a1", 30, 55)
    assert (feelings.personal(w, dara, "a1"), feelings.regard(w, dara, "a1")) == (
        80,
        round(80 * 0.8 - 50 * 0.2),
    )


def test_grudges_fade_at_the_rate_of_their_cause(theft):
    game = theft()
    game.play("insult Hedda", "/advance 10d")
    w = world_of(game)
    left = {one["type"]: one["regard"] for one in minds.relationship(w, who(w, "hedda"), "a1")["memories"]}
    assert (left["Insulted"], left["TheftSeen"] < -30) == (0, True)


def test_the_archivist_condenses_old_memories(inn):
    for _ in range(12):
        inn.play("insult Osk", "/advance 1d", "/goto inn")
    inn.play("/advance 20d")
    w = world_of(inn)
    held = [one for one in w.where(Memory, "who", who(w, "osk")) if one.type == "Insulted"]
    assert len(held) < 8 < sum(one.times for one in held)


def test_each_story_has_its_own_local_history(table):
    pasts = [{(one.who, one.tale) for one in world_of(table(seed=seed)).all(Memory)} for seed in (1, 1, 2)]
    assert pasts[0] == pasts[1] != pasts[2]
    assert len(pasts[0]) > 10


def test_the_tabs_show_only_what_the_hero_has_learned(theft):
    game = theft()
    game.play("/advance 2d")
    learned = game.game.view().learned
    assert ([one.lines for one in learned.people], learned.rumours) == ([("knows your face",)], ())
    game.play("Hedda, what do you think of me?")
    assert "Hedda Brask" in [one.title for one in game.game.view().learned.people]
    assert not any(
        char.isdigit() for one in game.game.view().learned.people for char in json.dumps(one.lines)
    )


@pytest.mark.parametrize(
    "line", ["Mirel, here is 3 silver, you saw nothing", "pay Mirel 3 silver to keep quiet"]
)
def test_money_for_silence_is_a_bribe(inn, line):
    turn = inn.play("/goto square", line)
    assert [one["tags"] for one in facts(turn, "Swayed", "SwayFailed")] == [["bribe"]]


def test_jail_sends_stolen_goods_home(table):
    for seed in range(30):
        game = table("wait", "/goto square", seed=seed)
        if facts(game.play("steal a rope from Mirel"), "Stole"):
            break
    turn = game.play("/set hp 999", "/spawn guard Pike", "punch Pike", "surrender")
    assert facts(turn, "Confiscated")
    assert "rope" not in game.play("inventory").narration
