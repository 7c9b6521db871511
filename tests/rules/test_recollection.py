"""Telling people about yourself, and asking them about it later."""

import pytest
from tabletop import facts


def speakers(game, turn):
    return [one["actor"] for one in facts(turn, "Spoke")][:1] == [game.person("Hedda")["id"]]


@pytest.mark.parametrize(
    ("told", "asked", "word"),
    [
        ("I am terrified of geese", "What am I afraid of?", "geese"),
        ("I was raised in Dunmere", "Where did I grow up?", "Dunmere"),
        ("my mother is called Brisa", "Do you remember my mum's name?", "Brisa"),
        ("Don't tell anyone, but I stole a mule", "What was the secret I told you?", "mule"),
        ("I have a confession: I am a deserter", "Do you recall my secret?", "deserter"),
        ("I promise to bring you an apple", "What did I promise you?", "apple"),
        ("I once kept bees", "What do you know about me?", "bees"),
    ],
)
def test_what_the_hero_told_is_found_in_other_words(inn, told, asked, word):
    inn.play("hello Hedda", told, "the roof is leaking")
    assert word in inn.play(asked).narration


def test_a_secret_is_repeated_only_when_asked_for(inn):
    inn.play("hello Hedda", "Keep this between us: I once sank a barge")
    assert "barge" not in inn.play("Do you remember me?").narration
    assert "barge" not in inn.play("Did you ever sink a barge?").narration
    assert "barge" in inn.play("What was my secret?").narration


@pytest.mark.parametrize(
    "line", ["Hello again Hedda", "Osk told me the mine is haunted", "Osk is a funny man"]
)
def test_words_go_to_the_listener_and_not_to_whoever_they_mention(inn, line):
    inn.play("hello Osk" if line.startswith("Hello") else "hello Hedda")
    assert speakers(inn, inn.play(line))


def test_a_rumour_can_be_taken_back_at_a_price(inn):
    inn.play("Hedda, have you heard that Osk is stealing candles?")
    assert facts(inn.play("I made it up"), "LieCaught")
    assert "Osk is stealing candles" in inn.play("/knows Hedda").narration


def test_a_drink_can_be_stood(inn):
    turn = inn.play("Osk, let me buy you an ale")
    assert [one["targets"] for one in facts(turn, "ItemGiven")] == [[inn.person("Osk")["id"]]]


def test_a_deed_of_yesterday_is_told_and_not_done(inn):
    assert facts(inn.play("hello Hedda", "I went to the shrine yesterday"), "Told")


def test_a_question_about_something_unknown_gets_no_other_answer(inn):
    turn = inn.play("hello Hedda", "what do you know about zithers?")
    assert facts(turn, "Spoke")[0]["tags"] == ["unknown"]
    assert "topic" in facts(inn.play("tell me more about it"), "Spoke")[0]["tags"]
