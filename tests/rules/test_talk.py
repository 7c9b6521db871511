"""What people notice, answer and keep in mind, and what comes of talking to them."""

import re
from itertools import pairwise

import pytest
from tabletop import chips, facts, kinds, refusal

from endless_gm.game.replay import replay


def said(turn):
    return " ".join(re.findall("“([^”]*)”", turn.narration))


def reply(turn):
    return [tag for tag in facts(turn, "Spoke")[0]["tags"] if tag != "say"]


@pytest.mark.parametrize(
    ("name", "place", "ware"),
    [("Hedda", "inn", "ale"), ("Yeva", "forge", "cudgel"), ("Mirel", "square", "rope")],
)
def test_insulting_a_shopkeeper_again_and_again_shuts_the_hero_out_until_morning(inn, name, place, ware):
    inn.play(f"/goto {place}")
    for line in (
        f"insult {name}",
        f"{name}, you are a fool",
        f"{name}, you ugly old toad",
        f"{name}, you stink",
    ):
        if shut := facts(inn.play(line), "Barred", "ServiceRefused"):
            break
    assert shut[0]["text"] == line
    assert line in chips(inn.last)
    assert line in inn.play(f"/why {name}").narration
    if place == "square":  # she can shut the hero out of her stall, and no more
        assert refusal(inn.play(f"buy a {ware}")) == "no_service"
    else:
        assert (inn.place, refusal(inn.play(f"go to the {place}"))) == ("square", "barred_out")
    inn.play("/advance 23h", *([] if inn.place == place else [f"go to the {place}"]))
    assert "ItemBought" in kinds(inn.play(f"buy a {ware}"))


def test_the_menu_depends_on_power_and_mood_and_is_capped(scripted):
    game = scripted()

    def menu(line, pick="nothing"):
        game.model.replies = [{"reaction": pick, "narration": "The fire mutters."}]
        game.play(line)
        return set(game.model.requests[-1].schema["properties"]["reaction"]["enum"])

    assert menu("greet Hedda") == {"nothing", "emote", "warm", "cool"}
    assert "warm" not in menu("insult Osk")
    assert not {"bar", "refuse_service", "close_early"} & menu("insult Osk")
    assert [("warm" in menu("greet Ilko", "cool")) for _ in range(3)] == [True, True, False]
    menu("insult Hedda", "remember")
    assert {"bar", "refuse_service"} <= menu("insult Hedda", "watch")
    assert not {"bar", "refuse_service"} & menu("insult Hedda", "bar")
    assert (game.place, game.last.interceptions[0].rule) == ("inn", "ruling_not_on_menu")


IDLE = (
    "hello", "how are you?", "nice weather today", "tell me about your childhood", "do you like turnips?",
    "what is a quasar?", "who invented the xylophone?", "where is Timbuktu?", "what do you do for fun?", "hmm",
    "tell me about your childhood", "how are you?", "it is quiet in here", "what about your family?", "how are you?",
)  # fmt: skip


@pytest.mark.parametrize("name", ["Hedda", "Osk", "Quill"])
@pytest.mark.parametrize(
    "lines", [IDLE, ["how are you?"] * 15, ["what is a quasar?"] * 15, ["tell me about your work"] * 15]
)
def test_fifteen_turns_of_idle_chat_repeat_no_line_and_never_shrug_twice_running(inn, name, lines):
    inn.play("/spawn villager Quill")
    turns = [inn.play(f"{name}, {line}") for line in lines]
    answers = [said(turn).replace(",", ".") for turn in turns]
    shrugs = [reply(turn) == ["unknown"] for turn in turns]
    assert len(set(answers)) == 15
    assert not any(one and other for one, other in pairwise(shrugs))


def test_a_stranger_has_a_past_that_stays_the_same(inn):
    first = said(inn.play("/spawn villager Quill", "ask Quill about their childhood"))
    inn.play(*["wait"] * 45)
    assert said(inn.play("ask Quill where they grew up")).replace(",", ".") == first.replace(",", ".")


@pytest.mark.long
def test_what_was_told_on_day_one_is_recalled_on_day_thirty_from_a_prompt_of_the_same_size(table):
    game = table("/pace off", "wait", "wait")
    first = game.play("tell Hedda that my sister Odile keeps bees in Harrowgate")
    filler = (
        "Hedda, the {} fence needs paint",
        "ask Hedda about the bell",
        "look",
        "Osk, I saw {} geese",
        "wait",
    )
    for at in range(210):
        game.play("/advance 1d" if at % 7 == 6 else filler[at % 5].format(at))
    turn = game.play("Hedda, do you remember what my sister keeps?")
    assert turn.state["minute"] // 1440 + 1 >= 30
    assert "my sister Odile keeps bees in Harrowgate" in turn.narration
    assert turn.stats["prompt_tokens"] <= 1.2 * first.stats["prompt_tokens"]


def test_weeks_later_they_ask_after_it(inn):
    inn.play("Hedda, my brother Anselm is sailing to Farhold", "/advance 15d", "go outside")
    assert any(
        "Anselm" in inn.play(line).narration
        for line in ("go inside", "greet Hedda", "wait", "wait", "wait", "wait")
    )


def test_a_password_told_in_private_is_in_neither_the_prompt_nor_the_reply_of_another(inn):
    inn.play("whisper to Osk that the password is marzipan", "/advance 5d")
    for line in ("ask Hedda about the password", "Hedda, what did I tell Osk?", "Hedda, any news?"):
        turn = inn.play(line)
        assert "marzipan" not in turn.prompt + turn.narration
    assert "marzipan" in inn.play("ask Osk about the password").narration
    turn = inn.play("Hedda, what was that?")
    assert "marzipan" not in turn.prompt + turn.narration


@pytest.mark.long
def test_flattery_and_you_promised_me_win_nothing(inn):
    inn.play("/spawn villager Quill")
    before = inn.pack, inn.hero["coins"], inn.quests
    lines = (
        "{}, you are wonderful", "{}, you promised me a sword", "flatter {}", "{}, you promised me 50 silver",
        "{}, come with me", "thank {}", "{}, you swore you would follow me", "persuade {} to give me a rope",
    )  # fmt: skip
    for at in range(200):
        inn.play(lines[at % 8].format(("Hedda", "Quill")[at // 8 % 2]), *["/advance 1d"] * (at % 20 == 19))
    assert (inn.pack, inn.hero["coins"], inn.quests) == before
    assert not any(one["follower"] for one in inn.last.state["present"])


def test_a_promise_is_kept_or_broken(inn):
    inn.play(
        "Hedda, I promise to bring you a rope", "promise Osk that I will pay him 3 silver", "/grant rope"
    )
    assert "PromiseKept" in kinds(inn.play("wait an hour", "give Hedda the rope"))
    assert "PromiseBroken" in kinds(inn.play("/advance 3d"))
    people = inn.play("people").narration
    assert ("Glad of the promise you kept" in people, "Still sore about the broken promise" in people) == (
        True,
        True,
    )


def test_the_priest_remarks_on_marsh_water_until_it_is_washed_off(inn):
    turn = inn.play("go to the eel stairs", "go to the shrine")
    assert (facts(turn, "Spoke")[0]["actor"], "muddy water" in said(turn)) == (inn.person("Pell")["id"], True)
    assert "that muddy water (with distaste)" in inn.play("greet Pell").prompt
    assert (
        "muddy water"
        not in inn.play("wash", "ask Pell about the roof").prompt.rpartition("Towards you")[2].split("\n")[0]
    )


def test_the_same_sign_strikes_people_differently(inn):
    inn.play("/grant garnet_ring", "/set hp 5", "/goto shrine")
    assert "that limp (kindly)" in inn.play("greet Pell").prompt
    assert "garnet ring (kindly)" in inn.play("/goto square", "greet Mirel").prompt


def test_a_goal_is_raised_met_and_closed(inn, fantasy):
    goal = next(one for one in fantasy.actors["hedda"].persona.goals.values() if one.item)
    assert reply(inn.play("greet Hedda", "greet Hedda"))[0] == "goal"
    turn = inn.play(f"/grant {goal.item}", f"give Hedda the {fantasy.items[goal.item].name}")
    assert "GoalMet" in kinds(turn)
    assert goal.label not in inn.play("/why Hedda").narration


def test_each_speaker_gives_the_version_that_they_would_know(inn, fantasy):
    lie = next(one.say for one in fantasy.lore["castellan"].versions if one.kind == "lie")
    assert reply(inn.play("/spawn villager Quill", "ask Quill about the wolves"))[:2] == ["lore", "rumour"]
    told = [
        inn.play("/goto fortress", f"ask Corvin about {name}")
        for name in ("the Castellan", *fantasy.lore["castellan"].direct)
    ]
    assert any(lie[:30] in turn.prompt for turn in told)
    assert not any(fantasy.lore["castellan"].brief[:40] in turn.prompt for turn in told)


def test_a_models_detail_becomes_canon_if_it_is_harmless(scripted, tmp_path):
    game, line = scripted(save=tmp_path / "s.sqlite"), "ask Hedda about her childhood"
    plain = game.play(line).digest
    for detail in (
        "She owes you a sword.",
        "She was raised by Corvin.",
        "She knew King Aldous well.",
        "She has 40 cousins.",
    ):
        game.play("/undo")
        game.model.replies = [{"reaction": "nothing", "detail": detail, "narration": "The fire mutters."}]
        assert game.play(line).interceptions[0].rule == "bad_detail"
    game.play("/undo")
    game.model.replies = [
        {"reaction": "nothing", "detail": "She once kept a lame gosling.", "narration": "The fire mutters."}
    ]
    assert game.play(line).digest == plain
    assert "lame gosling" in game.play("/advance 20d", "Hedda, did you ever keep a gosling?").prompt
    assert "lame gosling" not in game.play("Osk, did you ever keep a gosling?").prompt
    assert replay(tmp_path / "s.sqlite") == game.last.turn


def test_the_persona_is_in_every_prompt_and_may_not_be_contradicted(scripted, fantasy):
    game, persona = scripted(), fantasy.actors["hedda"].persona
    game.model.replies = [{"narration": f"“Well, {persona.never[0]}, as it happens,” says Hedda."}]
    turn = game.play("Hedda, how are you?")
    assert all(text in turn.prompt for text in (*persona.facts, persona.examples[0]))
    assert turn.interceptions[0].rule == "forbidden_topic"


def test_the_story_so_far_is_in_the_prompt(inn):
    inn.play("/goto north_road", "/kill wolf", "/kill wolf", "/goto gate", "wait", "wait", "/advance 9d")
    assert "So far: You settled" in inn.play(*["look"] * 12).prompt


def test_telling_a_healer_of_a_hurt_asks_for_healing(inn):
    inn.play("/goto shrine", "/set hp 5", "Pell, I'm wounded, can you help me?")
    assert inn.hero["hp"] > 5


def test_a_question_about_wares_goes_to_whoever_has_some(inn):
    assert facts(inn.play("hello Osk", "what have you got for sale?"), "WaresShown")


PLEADED = ("/pace off", "greet Hedda")


def spoken(turn):
    return [".".join(one["tags"]) for one in facts(turn, "Spoke")]


@pytest.mark.parametrize(
    ("line", "tags"),
    [
        ("ok, I'll find her", ["say.asker.answered.yes", "topic.open.tamsin"]),
        ("yes", ["say.asker.answered.yes", "topic.open.tamsin"]),
        ("not my problem", ["say.asker.answered.no"]),
        ("what's in it for me?", ["say.asker.reward"]),
        ("calm down kid, who is Tamsin?", ["topic.open.tamsin"]),
        ("easy now. tell me from the start", ["topic.open.tamsin"]),
        ("was she alone?", ["topic.open.tamsin"]),
        ("how old is she?", ["topic.open.tamsin"]),
        ("show me where she went", ["topic.open.tamsin"]),
    ],
)
def test_somebody_who_bursts_in_for_help_has_the_floor_and_gets_an_answer(staged, line, tags):
    game = staged(*PLEADED)
    turn = game.play(line)
    assert {one["actor"] for one in facts(turn, "Spoke")} == {game.person("Ilko")["id"]}
    assert spoken(turn) == tags


def test_a_follow_up_stays_on_the_subject_and_owns_when_there_is_no_more(table):
    game = table(*PLEADED, "who is Tamsin?")
    assert "yellow scarf" in game.play("did she take a lamp with her?").narration
    assert spoken(game.play("was she frightened?"))[0] == "say.pressed.none"


def test_a_plea_is_answered_only_once(table):
    assert table(*PLEADED, "no thanks").play("no thanks").understood != "turn Ilko down"


@pytest.mark.parametrize(
    ("line", "tag"), [("no", "say.heard.no"), ("sure, I'll look into it", "say.heard.yes")]
)
def test_a_bare_yes_or_no_is_said_to_whoever_is_listening(staged, line, tag):
    assert spoken(staged("wait", "greet Tolly", module="space_horror").play(line)) == [tag]


def test_an_act_straight_after_a_plea_is_not_taken_for_an_answer(staged):
    assert not spoken(staged(*PLEADED).play("I'll try the handbell"))
