import pytest

from endless_gm.lore.index import LoreIndex
from endless_gm.schema.definitions import LoreDef


def entry(**tags):
    return LoreDef(title="Title", brief="In brief.", full="In full.", **tags)


INDEX = LoreIndex(
    {
        "world": entry(core=True),
        "ash": entry(direct=["Ash"], indirect=["smith"], context=["mine", "furnace"], about="ash_the_smith"),
        "voss": entry(direct=["Sergeant Dara Voss of the Watch"]),
        "zoe": entry(direct=["Zoë"]),
        "moscow": entry(direct=["Москва"]),
        "dragon": entry(direct=["龍"]),
        "palace": entry(direct=["竜宮"]),
    },
    ["of", "the", "about", "tell", "me"],
)


def found(text, **context):
    return {hit.id: hit.score for hit in INDEX.search(text, **context) if hit.tier != "core"}


@pytest.mark.parametrize(
    "text", ["I wash", "a flash of cash", "the end of the road", "宮に竜", "", "'; drop table tags; --"]
)
def test_a_tag_matches_only_whole_words(text):
    assert found(text) == {}


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Ash's knife", "ash"),
        ("ASH’S knife", "ash"),
        ("where do smiths work?", "ash"),
        ("I ask Voss", "voss"),
        ("I wave at Zoë, who waves back", "zoe"),
        ("is zoe here?", "zoe"),
        ("Zoe\u0308 again", "zoe"),
        ("Это Москва, да?", "moscow"),
        ("я еду в москву", "moscow"),
        ("那条龍在山上", "dragon"),
        ("I saw a 龍 today", "dragon"),
        ("竜宮へ行く", "palace"),
    ],
)
def test_a_tag_fires_inside_a_sentence(text, key):
    assert list(found(text)) == [key]


def test_an_entry_scores_its_best_tag_and_a_little_for_each_further_one():
    assert found("Ash") == {"ash": 0.85}
    assert found("the smith") == {"ash": 0.70}
    assert found("Ash the smith") == {"ash": 0.89}
    assert list(found("the smith and Zoë")) == ["zoe", "ash"]


def test_a_lone_context_tag_needs_support():
    assert found("the mine") == {}
    assert found("the mine", scene="A smith works here.") == {"ash": 0.60}
    assert found("the furnace in the mine") == {"ash": 0.64}


def test_the_three_tiers():
    def tiers(text, focus=()):
        return [(hit.id, hit.tier, hit.text) for hit in INDEX.search(text, focus=focus)]

    core = ("world", "core", "In brief.")
    assert tiers("nothing") == [core]
    assert tiers("Ash's knife", INDEX.named("Ash's knife")) == [core, ("ash", "brief", "In brief.")]
    assert tiers("tell me about Ash", INDEX.named("tell me about Ash")) == [core, ("ash", "full", "In full.")]
    assert tiers("hello", ["ash_the_smith"]) == [core, ("ash", "full", "In full.")]
