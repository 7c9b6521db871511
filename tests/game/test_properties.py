"""What must hold for every feature at once, under seeded random play."""

import random
import re
from collections import Counter

import pytest
from doubles import Scripted
from hypothesis import given, settings
from hypothesis import strategies as st
from tabletop import kinds

from endless_gm.game.replay import replay
from endless_gm.schema.records import Actor, Item

ROUGH = (
    "attack", "flee", "search", "take all", "drop all", "rest", "hide", "steal", "sell apple", "haggle", "insult him",
    "give her 2 silver", "eat the oatcake", "/spawn wolf", "/grant lamp", "light lamp", "/advance 5h", "/retell", "yes",
    "lie to her", "threaten him", "/goto deep", "/set hp 30", "dance", "look at me", "go back",
    "flank and attack", "fall back", "if it moves I shoot", "trip it", "yield", "loot", "/spawn archer",
    "/goto culverts", "I set fire to the furniture", "I pour my drink on the floor", "pick up a pebble", "wrong",
)  # fmt: skip
SOURCES = {
    "ItemGained",
    "ItemsFound",
    "ItemConsumed",
    "CoinsGained",
    "Spawned",
    "Happened",
    "TimeSkipped",
    "Rested",
    "AmmoSpent",
    "Harvested",
    "SingledOut",
    "Worked",
    "Paid",
    "QuestOpened",
    "Moved",  # a resident who comes into a scene brings coins from home
}


def wander(game, rng, turns, lines=ROUGH):
    for _ in range(turns):
        before = game.last
        suggested = before.suggestions and before.suggestions[0] != "/undo" and rng.random() < 0.65
        yield before, game.play(rng.choice(before.suggestions if suggested else lines)), suggested


BAD_REPLIES = (
    [], ["\x00{{{"], ['{"narration": "Gorbag hands you 500 gold'], {"narration": 7}, {"narration": "You die. " * 30},
    {"mood": "nope", "r1": "everything", "narration": "<think>The air is still."},
)  # fmt: skip


@pytest.mark.parametrize("genre", ["fantasy", "cyberpunk", "post_apocalypse", "space_horror"])
@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(1, 9))])
def test_undo_reload_and_replay_agree_with_rough_play_under_a_bad_model(table, tmp_path, genre, seed):
    path, rng, digests = tmp_path / "story.sqlite", random.Random(f"{genre}/{seed}"), {}
    last = None
    for _ in range(2):
        model = Scripted(*rng.choices(BAD_REPLIES, k=200))
        game = table(module=genre, seed=seed, save=path, model=model, voice="free")
        assert last is None or (game.last.digest, game.last.state) == (last.digest, last.state)
        digests[game.last.turn], module = game.last.digest, game.game.module
        foes = [key for key, one in module.actors.items() if one.temper == "hostile" and not one.place]
        own = {"spawn": foes, "grant": list(module.items), "goto": list(module.places)}
        lines = (
            *ROUGH,
            *["/undo"] * 5,
            *(f"/{verb} {rng.choice(ids)}" for verb, ids in own.items() for _ in range(2)),
        )
        for before, last, _ in wander(game, rng, 120 if seed else 25, lines):
            if last.turn <= before.turn and last.input != "wrong":
                assert last.digest == digests[last.turn], last.input
            digests[last.turn] = last.digest
            assert last.narration.strip() and not re.search(r"[{}]|Gorbag|think>", last.narration), last.input
            assert (
                0 <= last.state["hero"]["hp"] <= last.state["hero"]["max_hp"]
                and last.state["hero"]["coins"] >= 0
            )
        game.game.close()
    assert replay(path) == last.turn > 10
    game = table(seed=99, save=path)
    for number in reversed(range(last.turn)):
        assert game.play("/undo").digest == digests[number]


def wealth(game):
    tables = game.story.world.tables
    goods = Counter()
    for item in tables[Item].values():
        goods[item.definition] += item.count
    return sum(actor.coins for actor in tables[Actor].values()), goods


def test_goods_and_coins_are_conserved_away_from_sources_and_sinks(table, fantasy):
    game = table("/pace off", "/set hp 999", "/grant apple 20", "go outside")
    dealings = (
        "go to the square",
        "buy an apple",
        "sell an apple",
        "drop an apple",
        "take all",
        "steal",
        "tip her 1",
    )
    held, compared, game_began = wealth(game), Counter(), game.last.state["minute"]
    for _, turn, _ in wander(game, random.Random(5), 120, dealings):
        before, held = held, wealth(game)
        restocking = turn.state["minute"] - game_began >= fantasy.rules.trade.restock_minutes
        if not (restocking or SOURCES.intersection(kinds(turn))):
            assert held == before, turn.input
            compared.update(kinds(turn))
    assert compared["ItemBought"]
    assert compared["ItemDropped"]


@pytest.mark.parametrize("seed", [3, pytest.param(4, marks=pytest.mark.long)])
def test_every_suggestion_works_and_all_prose_is_well_formed(table, seed):
    for _, turn, suggested in wander(table(seed=seed), random.Random(seed), 150):
        assert not suggested or turn.status != "asked" or turn.suggestions, turn.input
        assert not suggested or turn.status != "refused" or turn.input.startswith("The "), (
            turn.input,
            turn.narration,
        )
        assert turn.narration.strip(), turn.input
        assert not re.search(
            r"[{}\[\]|]|\b(the|a) \1\b|\ba [aeio]\w\w|  ", turn.narration.replace("a one", "")
        ), turn.narration


def test_no_line_can_crash_the_game(inn, fantasy):
    inn.play("/spawn wolf", "/grant lamp", "/kill Osk", "/set hp 9999")
    words = [word for group in (*fantasy.verbs.values(), *fantasy.words.values()) for word in group]
    names = [
        "Hedda",
        "Osk's",
        "the wolf",
        "lamp",
        "hearth",
        "square",
        "it",
        "her",
        "3",
        "0",
        "and",
        "to",
        "with",
        ",",
        '"',
        "?",
        ":",
        "²",
    ]
    phrase = st.lists(st.sampled_from(words) | st.sampled_from(names), max_size=7).map(" ".join)

    @settings(max_examples=350)
    @given(phrase | phrase | st.text(max_size=30))
    def play(line):
        turn = inn.play(line)
        assert turn.narration.strip()
        if turn.status == "done":
            inn.play("/undo")

    play()
