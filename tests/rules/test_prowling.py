import pytest
from tabletop import facts, kinds, refusal

from endless_gm.mechanics import prowess
from endless_gm.schema import commands as c
from endless_gm.world.draft import Draft


def tries(table, lines, kind, module="fantasy"):
    """The first seed at which the last line comes to this."""
    games = (table("/pace off", *lines, seed=seed, module=module) for seed in range(1, 20))
    return next(game for game in games if kind in kinds(game.last))


def test_a_cased_home_is_offered_robbed_and_talked_of(table):
    game = table("/pace off", "/goto square", "/grant lockpicks", "which house is worth robbing?")
    (offer,) = (one for one in game.last.suggestions if one.startswith("Break into"))
    coins, owner = game.hero["coins"], facts(game.last, "Cased")[0]["targets"][0]
    turn = game.play(offer)
    assert facts(turn, "BrokeIn")[0]["targets"] == [owner]
    assert game.hero["coins"] == coins + facts(turn, "Stole")[0]["amount"] > coins
    assert refusal(game.play(offer)) == "picked_clean"
    heard = " ".join(
        game.play(line).narration for line in ("go to the inn", "any news?", "any news?", "rumours")
    )
    assert any(word in heard for word in ("broken in", "burgled", "break-in"))


def test_a_burglar_who_is_seen_gets_nothing_and_is_reported(table):
    game = tries(table, ["/goto square", "break into Yeva's house"], "TheftSeen")
    assert "Stole" not in kinds(game.last)
    game.until("wait an hour", "Confronted", 6)
    assert "wanted" in game.play("am I wanted by the law?").narration


def test_a_stall_can_be_broken_into_only_when_it_is_shut(table):
    game = table("/pace off", "/goto square", "break into the stall")
    assert refusal(game.last) == "owner_here"
    assert "BrokeIn" in kinds(game.play("wait until 2am", "break into the stall"))


def test_there_is_nothing_to_burgle_in_the_wild(table):
    assert refusal(table("/goto falls", "burgle a house").last) == "no_town"


def test_listening_in_finds_that_there_is_a_secret_and_does_not_give_it_away(table, fantasy):
    game = tries(table, ["eavesdrop on Hedda"], "Overheard")
    assert facts(game.last, "Overheard")[0]["tags"] == ["secret"]
    secrets = [one for one in fantasy.actors["hedda"].persona.topics.values() if one.secret]
    assert any(one.label in game.last.narration for one in secrets)
    assert not any(one.say[:40] in game.last.narration for one in secrets)


@pytest.mark.parametrize("module", ["fantasy", "space_horror"])
def test_asking_for_a_fight_names_an_enemy_and_a_way(table, module):
    (sought,) = facts(table("where can I find a fight?", module=module).last, "FightSought")
    assert sought["targets"] and sought["subjects"]


def test_a_disarmed_enemy_fights_bare_handed(table):
    game = tries(
        table,
        ["/goto falls", "/set hp 99", "/spawn cutpurse", "I knock the knife out of his hand"],
        "Afflicted",
    )
    assert facts(game.last, "Afflicted")[0]["tags"] == ["disarmed"]
    (foe,) = facts(game.last, "Improvised")[0]["targets"]
    assert prowess.in_hand(Draft(game.story.world), foe).style == "unarmed"


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("burgle somebody's cottage", c.Burgle),
        ("I quietly pick the lock on Osk's house", c.Burgle),
        ("scope out the street", c.Case),
        ("I spy on Mirel", c.Eavesdrop),
        ("rob Mirel", c.Steal),
        ("I ask the shopkeeper about the bell", c.Talk),
    ],
)
def test_prowling_is_told_apart_from_its_neighbours(staged, line, meant):
    assert type(staged("/goto square").reader()(line).commands[0]) is meant


@pytest.mark.parametrize(
    ("line", "clock"),
    [("wait until 2am", "02:00"), ("wait till 14:30", "14:30"), ("rest until six", "18:00")],
)
def test_waiting_until_an_hour_of_the_clock(table, line, clock):
    assert clock in table("/pace off", line, "time").last.narration
