"""Quests as views of real trouble, and the pacing that brings them."""

import random

import pytest
from tabletop import facts, kinds, refusal

from endless_gm.schema.living import Omen, Trouble


@pytest.fixture
def square(inn):
    inn.play("go outside")
    return inn


def rows(game, kind):
    return game.game._desk.story.now().all(kind)


def asked(game, kind, site=""):
    """Brings the trouble about, and asks round until it is put to the hero. Returns the matter."""
    game.play(f"/event {kind} {site}")
    trouble = next(one for one in rows(game, Trouble) if one.kind == kind)
    for _ in range(4):
        if opened := [
            one for one in facts(game.play("who needs help?"), "QuestOpened") if trouble.id in one["tags"]
        ]:
            return next(one for one in game.game.view().matters if one.title == opened[0]["text"])
    raise AssertionError(f"nobody asked about {kind}")


def test_there_are_many_kinds_and_each_has_a_choice_of_ways(fantasy):
    pleas = [
        one.plea for one in fantasy.troubles.values() if one.plea and one.begins != "beat" and not one.town
    ]
    assert len(pleas) >= 10
    assert all(len(plea.ways) >= 2 for plea in pleas)


def test_solving_it_changes_the_state_and_buying_a_way_out_never_pays(square):
    matter, coins = asked(square, "landslip", "north_road"), square.hero["coins"]
    square.play("Hire a gang of diggers")
    assert square.quests[matter.title] == "done"
    assert not [one for one in rows(square, Trouble) if one.kind == "landslip"]
    assert square.hero["coins"] < coins


def test_it_uses_the_wolves_that_are_there_and_they_can_be_fought(square):
    square.play("/set hp 500", "/goto north_road")
    wolves = {one["id"] for one in square.people("wolf")}
    square.play("/goto square")
    matter = asked(square, "wolves", "north_road")
    square.play("/goto north_road")
    assert {one["id"] for one in square.people("wolf")} == wolves
    square.until("attack the wolf", "FightEnded")
    coins = square.hero["coins"]
    square.play("go to the square", "wait")
    assert square.quests[matter.title] == "done"
    assert square.hero["coins"] > coins


def test_others_may_settle_it_first(square):
    matter = asked(square, "flood")
    turn = square.play("/advance 6d")
    assert square.quests[matter.title] == "failed"
    assert "NewsHeard" in kinds(turn)


def test_it_may_get_worse_and_the_quest_follows(fantasy, table):
    for seed in range(10):
        game = table("/pace off", "wait", "go outside", seed=seed)
        matter = asked(game, "highwaymen", "north_road")
        game.play(f"/advance {fantasy.troubles['highwaymen'].worse.days + 1}d")
        if any(one.kind == "siege" for one in rows(game, Trouble)):
            after = next(one for one in game.game.view().matters if one.id == matter.id)
            assert (after.status, after.ways != matter.ways) == ("open", True)
            return
    raise AssertionError("it never got worse")


def test_a_dead_quest_giver_stays_dead_and_silent_and_the_quest_reacts(square):
    matter = asked(square, "landslip", "north_road")
    giver = next(
        one for one in square.last.state["present"] if one["id"] == facts(square.last, "Spoke")[0]["actor"]
    )
    square.play(f"/kill {giver['id']}", "wait 3 days")
    turn = square.play(f"greet {giver['name']}")
    assert giver["id"] not in [one["actor"] for one in facts(turn, "Spoke")]
    assert not [one for one in turn.state["present"] if one["id"] == giver["id"] and one["alive"]]
    assert square.quests[matter.title] == "failed"


def test_a_quest_outlasts_two_hundred_turns_with_undos_and_retellings(square):
    matter, rng = asked(square, "landslip", "north_road"), random.Random(1)
    taken = square.last.turn
    for _ in range(200):
        line = rng.choice(
            ("look", "go to the inn", "go to the square", "go to the shrine", "whistle", "/undo", "/retell")
        )
        square.play("look" if line == "/undo" and square.last.turn == taken else line)
    assert square.quests[matter.title] == "open"
    square.play("Hire a gang of diggers")
    assert square.quests[matter.title] == "done"


def test_a_signal_moves_its_own_categories_and_a_model_names_a_price_only_inside_the_band(scripted):
    game = scripted("/pace off", "go outside", "/set coins 500")

    def paid(line, ruling):
        game.model.replies = [{"price": ruling, "narration": "She holds out her hand."}]
        before = game.hero["coins"]
        game.play(line)
        after = game.hero["coins"]
        game.play("/undo")
        return before - after

    low, fair, high, absurd = (paid("buy a short bow", one) for one in ("low", "fair", "high", "free"))
    assert low < fair == absurd < high
    apple, rope = paid("buy an apple", "fair"), paid("buy a rope", "fair")
    game.play("/event siege north_road")
    assert (paid("buy an apple", "fair"), paid("buy a rope", "fair")) == (3 * apple, rope)


@pytest.fixture
def omened(scripted):
    game = scripted("/pace off")
    while not [one for one in rows(game, Omen) if one.id == "karsk" and one.options[1:]]:
        game.play("/advance 1d")
    game.omen = next(one for one in rows(game, Omen) if one.id == "karsk")
    return game


def test_an_idle_model_chooses_among_real_events(omened):
    kind = omened.omen.options[-1][0]
    omened.model.replies = [
        {"event": f"{kind}_karsk_{omened.omen.day}", "news": "A dragon called Smaug has come to tea."}
    ]
    omened.game.idle()
    assert [one.rule for one in omened.play("look").interceptions] == ["bad_news"]
    turn = omened.play("/advance 1d")
    assert [kind] in [one["tags"] for one in facts(turn, "TroubleBegan")]


def test_a_pick_that_names_nothing_real_is_an_interception(omened):
    omened.model.replies = [{"event": "dragon", "news": "A dragon has come to Karsk Falls."}]
    omened.game.idle()
    assert [one.rule for one in omened.play("look").interceptions] == ["unknown_event"]
    assert omened.omen in rows(omened, Omen)


@pytest.mark.parametrize(
    "seed", [pytest.param(at, marks=[pytest.mark.long] * bool(at % 6)) for at in range(20)]
)
def test_an_aimless_bot_meets_a_hook_danger_a_dilemma_and_a_reward(table, seed):
    game, rng, seen = table(seed=seed), random.Random(seed), []
    while len(seen) < 30 and not {"Menaced", "dilemma", "reward"} <= set().union(*seen):
        idle = ("look around", "wait", "whistle", "go outside") if seed % 2 else ()
        turn = game.play(rng.choice([*game.last.suggestions, *idle]))
        seen.append({*kinds(turn), *(tag for one in facts(turn, "QuestOpened") for tag in one["tags"])})
        seen[-1] |= {"reward"} if facts(turn, "CoinsGained", "ItemGained", "ItemsFound") else set()
    assert "QuestOpened" in set().union(*seen[:3])
    assert {"Menaced", "dilemma", "reward"} <= set().union(*seen)


@pytest.mark.parametrize(("pace", "turns"), [("busy", 3), ("steady", 6), ("calm", 12), ("off", None)])
def test_the_setting_tunes_how_long_a_quiet_spell_lasts(square, pace, turns):
    square.play(f"/pace {pace}")
    assert next((at for at in range(1, 15) if facts(square.play("look"), "QuestOpened")), None) == turns


def test_after_a_hard_stretch_the_hero_may_breathe(square):
    square.play("/pace busy", "/spawn rat", "/set hp 8")
    square.until("attack the rat", "FightEnded")
    assert not any(facts(square.play("look"), "QuestOpened", "Menaced", "ItemsFound") for _ in range(7))
    assert any(facts(square.play("look"), "QuestOpened", "Menaced", "ItemsFound") for _ in range(3))


def test_an_absurd_wait_is_refused_with_the_limit(square):
    turn = square.play("wait 900 years")
    assert (refusal(turn), "30 days" in turn.narration) == ("too_long.wait", True)


def test_a_long_wait_shows_progress_and_can_be_broken_off(square, monkeypatch):
    from endless_gm.engine import tables

    dusk, progress, began = tables.JOBS["dusk"], [], square.last.state["minute"]

    def impatient(w, job):
        dusk(w, job)
        progress.append(square.game.progress)
        if len(progress) == 3:
            square.game.cancel()

    monkeypatch.setitem(tables.JOBS, "dusk", impatient)
    turn = square.play("wait 20 days")
    assert (turn.state["minute"] - began) // 1440 == 2
    assert 0 < progress[1] < progress[2] < 100
    assert facts(turn, "Interrupted")[0]["tags"] == ["player"]
