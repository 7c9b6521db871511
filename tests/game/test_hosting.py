"""Session Zero, and questions out of character."""

import pytest
from doubles import Scripted

from endless_gm.game.replay import replay
from endless_gm.intent import answers
from endless_gm.schema.interview import Origin

ANSWERS = (
    "My name's Tom Quill, he/him", "I picked pockets in the capital", "sneaking and lying", "I can't resist a bet",
    "the smith is my older sister", "spooky please", "spiders",
)  # fmt: skip


@pytest.mark.parametrize(
    ("question", "says"),
    [
        ("how does flanking work?", "flank"),
        ("why did that fail?", "rolled"),
        ("where did my money go?", "silver"),
        ("what can I do?", "Market Square"),
        ("what was I doing?", "Miller's Daughter"),
    ],
)
def test_a_question_out_of_character_is_answered_and_changes_nothing(inn, question, says):
    before = inn.play("I juggle three mugs")
    turn = inn.play(question)
    assert (turn.intent, turn.status, turn.digest) == ("meta", "aside", before.digest)
    assert says in turn.narration


def test_free_answers_make_a_hero_whose_story_saves_replays_and_opens_with_a_recap(table, tmp_path):
    path = tmp_path / "story.sqlite"
    game = table(*ANSWERS, interview=True, save=path)
    assert "Tom Quill, thief" in game.last.narration
    assert not path.exists()
    game.play("change my name to Tobias Quill", "begin")
    assert (game.hero["name"], game.pack["lockpicks"], game.quests) == (
        "Tobias Quill",
        1,
        {"Your Share": "open"},
    )
    assert (
        "Tobias" in game.play("wait", "go outside", "go to the forge", "ask Yeva about old times").narration
    )
    last = game.last
    game.game.close()
    assert replay(path) == last.turn
    opening = table(interview=True, save=path).last
    assert opening.digest == last.digest
    assert all(part in opening.narration for part in ("Tobias Quill", "forge", "Your Share"))


def test_an_invincible_god_is_as_strong_as_anyone_else(table):
    god = table("Zed", "I am an invincible god", "everything", "none", "skip the rest", interview=True)
    mortal = table(*ANSWERS, "begin", interview=True)
    sheets = [one.story.module.actors[one.story.module.start.hero] for one in (god, mortal)]
    assert sum(sheets[0].stats.values()) == sum(sheets[1].stats.values())
    assert sheets[0].hp <= 1.5 * sheets[1].hp


def test_skipping_gives_the_ready_made_hero(table):
    assert table("Skip it all", interview=True).last.digest == table().last.digest


def test_undo_asks_the_last_question_again(table):
    game = table("Tom", interview=True)
    asked = game.last.narration.split("\n\n")[-1]
    assert game.play("a thief", "/undo").narration == asked


def test_a_veiled_creature_is_not_met(table):
    def spiders(game):
        module = game.story.module
        return [
            key
            for place in module.places.values()
            for key in place.creatures
            if "spider" in module.actors[key].name
        ]

    assert spiders(table()) or any(spiders(table(seed=seed)) for seed in range(2, 6))
    assert not any(spiders(table(*ANSWERS, "begin", interview=True, seed=seed)) for seed in range(1, 4))


@pytest.mark.parametrize("name", ["{hero} <b>", "Robert'); drop table turns;--", "x" * 500, "9"])
def test_any_name_is_only_text(table, name):
    game = table(name, "skip the rest", "greet Hedda", interview=True)
    assert (game.last.status, len(game.hero["name"]) < 60) == ("done", True)


def test_the_free_voice_hosts_in_its_own_mode_and_may_invent_no_name(table):
    model = Scripted()
    game = table("Tom", interview=True, model=model, voice="free")
    model.replies = [{"kind": "thief", "reply": "A life of quiet fingers, then."}]
    assert "quiet fingers" in game.play("I relieved people of their worries").narration
    model.replies = [{"reply": "You learned that from old Gorbag."}]
    turn = game.play("running")
    assert ("Gorbag" in turn.narration, turn.interceptions[0].rule) == (False, "ungrounded")


@pytest.mark.parametrize(
    ("line", "begins"),
    [
        ("ok let's go", True), ("looks great!", True), ("I scratch my name on the bench", True),
        ("no", False), ("actually, can I change my flaw?", False), ("my name is Bo", False),
    ],
)  # fmt: skip
def test_the_review_ends_unless_a_change_is_asked_for(table, line, begins):
    game = table(*ANSWERS, line, interview=True)
    assert game.game.is_interviewing != begins
    assert game.hero["name"] == ("Bo" if "Bo" in line else "Tom Quill")


@pytest.mark.parametrize("genre", ["fantasy", "cyberpunk", "post_apocalypse", "space_horror"])
def test_whoever_is_suggested_for_the_tie_can_be_chosen(table, genre):
    module = table(module=genre).game.module
    for key in module.interview.known:
        assert answers.hear(module, Origin(), "tie", f"I owe {module.actors[key].name} money").who == key
