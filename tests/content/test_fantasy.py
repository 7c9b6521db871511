import pytest
from tabletop import kinds

RESCUE = (
    "wait", "go outside", "buy a rope", "go to the falls", "search the rowan", "take the scarf",
    "go to the eel stairs", "ask Benno if there is another way into the mine", "go to the falls",
    "go behind the falls", "take the torch and light it", "use the rope on the chimney", "ring the bell", "wait",
    "go to the deep workings", "search the stove", "take the key", "search the sacks", "take the ledger",
    "unlock the cage", "go to the mill", "wait",
)  # fmt: skip


def test_the_town_is_peopled_and_furnished(fantasy):
    people = [one for one in fantasy.actors.values() if one.place and one.persona]
    secretive = [one for one in people if any(topic.secret for topic in one.persona.topics.values())]
    assert len(fantasy.places) >= 10
    assert len(secretive) >= 8
    assert len(fantasy.items) >= 25
    assert len(fantasy.lore) >= 30


def test_the_hero_starts_safe_armed_and_without_rope_or_lamp(table):
    game = table()
    assert (game.place, game.last.state["in_combat"], game.person("Hedda")["alive"]) == ("inn", False, True)
    assert game.hero["coins"] > 0
    assert game.hero["items"][0]["equipped"]
    assert not {"rope", "lamp"} & {*game.pack, *game.ground}


@pytest.mark.parametrize("line", ["look", "go outside", "greet Hedda", "dance"])
def test_something_happens_within_three_turns(table, line):
    game = table()
    seen = [kind for one in (line, "look", "look") for kind in kinds(game.play(one))]
    assert {"Happened", "QuestOpened"} <= set(seen)


@pytest.mark.parametrize("ending", ["Dara", "Corvin"])
def test_the_story_can_be_finished_without_a_fight(table, ending):
    game = table()
    for line in (*RESCUE, f"go to {ending}", f"give {ending} the ledger", "go to the inn"):
        turn = game.play(line)
        assert (turn.status, "Refused" in kinds(turn), turn.state["in_combat"]) == ("done", False, False), (
            line,
            turn.narration,
        )
    assert list(game.quests.values()).count("done") == 2
    assert "Happened" in kinds(turn)


@pytest.mark.long
def test_every_topic_is_reached_by_its_label(table, fantasy):
    game = table("/pace off", "wait")
    for actor in (one for one in fantasy.actors.values() if one.place and one.persona):
        for place in (actor.place, *(stop.at for stop in actor.routine)):
            if actor.name in [one["name"] for one in game.play(f"/goto {place}").state["present"]]:
                break
        game.play(f"talk to {actor.name}")
        asked = set()
        while line := next(
            (one for one in game.last.suggestions if one.startswith(f"Ask {actor.short or actor.name} ")),
            None,
        ):
            assert line not in asked
            asked.add(line)
            game.play(line)
        assert asked or game.last.state["in_combat"], actor.name


def test_a_dead_quest_giver_fails_the_quest(inn):
    inn.play("ask Hedda about the rats", "/kill Hedda", "/advance 3d", "wait")
    assert "failed" in inn.quests.values()
