import re
from pathlib import Path
from typing import get_args

import pytest

from endless_gm.narration import grammar
from endless_gm.narration.phrasebook import SLOT, Phrasebook, fill
from endless_gm.schema.brief import Line
from endless_gm.schema.facts import FactType, WorldFact
from endless_gm.schema.people import Saying
from endless_gm.schema.view import Noun

SOURCE = Path(grammar.__file__).parent.parent
FORMS = ("", "a", "name", "s", "they", "them", "their", "priced", "ways", "or", "bare")


@pytest.mark.parametrize(
    ("phrase", "nouns", "text"),
    [
        (
            "{x.a}",
            [Noun("apple"), Noun("stew", article="some"), Noun("torch", count=2)],
            "an apple, some stew and two torches",
        ),
        (
            "{x.a}",
            [Noun("grey wolf", count=3), Noun("lump of ore", count=14)],
            "three grey wolves and 14 lumps of ore",
        ),
        ("{X} {x:be} here; take {x.them}.", [Noun("lockpicks")], "The lockpicks are here; take them."),
        (
            "{X} {x:miss}; {x.they:have} left.",
            [Noun("guard", pronouns="they")],
            "The guard misses; they have left.",
        ),
        ("{X} {x:try} {x.s} luck.", [Noun("Wren", pronouns="you")], "You try your luck."),
        ("{X.s} hat", [Noun("Dara Voss", short="Dara", article="none")], "Dara's hat"),
        ("{X.s} nest", [Noun("rat", count=2)], "The two rats' nest"),
        ("{x}", [Noun("rat", ordinal="second")], "the second rat"),
        ("{x}", [Noun("{y} [a|b]", article="none")], "{y} [a|b]"),
    ],
)
def test_grammar(phrase, nouns, text):
    assert fill(phrase, {"x": tuple(nouns)}) == text


def test_every_fact_saying_and_refusal_has_prose(fantasy):
    keys = set(fantasy.phrases)
    assert set(get_args(FactType)) - set(get_args(WorldFact)) <= {key.partition(".")[0] for key in keys}
    assert {f"say.{saying}" for saying in get_args(Saying)} <= keys
    code = " ".join(path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.py"))
    reasons = set(re.findall(r'(?:Refusal|refuse|Claim)\(\s*"([a-z_.]+)"', code))
    assert len(reasons) > 50
    assert {f"Refused.{reason}" for reason in reasons} - keys == set()


def test_every_phrase_uses_known_forms(fantasy):
    own = [
        group
        for one in (*fantasy.actors.values(), *fantasy.abilities.values())
        for group in one.phrases.values()
    ]
    for phrase in (one for group in (*fantasy.phrases.values(), *own) for one in group):
        assert all((match[2] or "") in FORMS for match in SLOT.finditer(phrase)), phrase
        assert not re.search("[{}]", SLOT.sub("", phrase)), phrase


def test_a_key_falls_back_to_its_parent():
    book = Phrasebook({"Hit": ("general",), "Hit.blade": ("sharp",)})
    assert (book.variants("Hit.blade.critical"), book.variants("Hit.club")) == (("sharp",), ("general",))


def test_the_same_act_is_not_told_the_same_way_twice_running(inn):
    tellings = [inn.play("drop the apple", "take the apple").narration for _ in range(8)]
    assert len(set(tellings)) == 8


def test_a_long_name_is_given_once_a_turn(inn):
    inn.play("/set hp 99", "/spawn wolf")
    while inn.person("wolf")["alive"]:
        assert inn.play("attack the wolf").narration.lower().count("grey wolf") == 1


@pytest.mark.parametrize(
    ("hero", "enemies", "lines"),
    [
        ("wren", ["wolf"] * 4, ["punch the first wolf", "defend"]),
        ("teasel", ["chief", "archer", "pikeman", "bandit"], ["attack", "trip the captain"]),
        ("sorrel", ["olm", "bear", "crab"], ["cast spark at the olm"]),
        ("brida", ["wight", "skeleton", "grave_hound"], ["stab the wight"]),
    ],
)
def test_a_ten_round_fight_repeats_no_sentence(fight, hero, enemies, lines):
    game, told = fight(*enemies, hero=hero), []
    for line in (lines * 10)[:10]:
        if game.play(line).status != "done":
            game.play("attack")
        told += re.split(r"(?<=[.!?])\s+", game.last.narration)
    assert game.last.state["in_combat"]
    assert len(told) > 40
    assert [one for one in told if told.count(one) > 1] == []


def test_a_choice_inside_a_slot_is_only_text():
    assert Phrasebook({"a": ("{actor[x|y]} waves",)}).say(Line("a", {"actor": "Bo"})) == "{actorx} waves"
