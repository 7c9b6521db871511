import re
from pathlib import Path

import pytest
from tabletop import kinds

import endless_gm
from endless_gm.cli.modules import check
from endless_gm.game import bot
from endless_gm.game.simulation import Simulation

GENRES = ("cyberpunk", "post_apocalypse", "space_horror")
FANTASY = (
    r"\b(?:swords?|potions?|spells?|magic\w*|wizards?|mages?|dragons?|goblins?|elf|elves|"
    r"taverns?|inns?|innkeepers?|ales?|mead|wolf|wolves|castles?|knights?|peasants?|"
    r"villagers?|blacksmiths?|cloaks?|daggers?|arrows?|mana|runes?|enchanted|fabled|karsk|"
    r"hedda)\b"
)
OTHERS = r"\b(?:cyber\w*|neon|implants?|radiation|mutants?|airlocks?|dread|lasers?)\b"


def test_the_shipped_modules_have_no_mistakes():
    check()


def test_python_holds_no_genres_words():
    sources = {
        path.name: path.read_text(encoding="utf-8") for path in Path(endless_gm.__file__).parent.rglob("*.py")
    }
    found = {
        name: set(re.findall(f"{FANTASY}|{OTHERS}", text.lower())) - {"arrow", "arrows", "magic"}
        for name, text in sources.items()
    }
    assert {name: words for name, words in found.items() if words} == {}


@pytest.mark.parametrize("genre", GENRES)
def test_the_walk_through_finishes_the_opening_arc(table, genre):
    head, *lines = (
        (Path(__file__).parent / "walkthroughs" / f"{genre}.txt").read_text(encoding="utf-8").splitlines()
    )
    seed, quest = re.search(r"seed (\d+); finishes (\w+)", head).groups()
    game = table(module=genre, seed=int(seed))
    for line, _, rule in (one.partition(" ** ") for one in lines if one.strip() and not one.startswith("#")):
        for _ in range(20 if rule else 1):
            if rule == "while fighting" and not game.last.state["in_combat"]:
                break
            if rule.removeprefix("until ") in game.play(line).narration:
                break
    assert game.quests[game.game.module.quests[quest].title] == "done"


@pytest.mark.parametrize("genre", GENRES)
@pytest.mark.parametrize("turns", [60, pytest.param(500, marks=pytest.mark.long)])
def test_a_bot_plays_and_meets_no_fantasy(table, genre, turns):
    game = table(module=genre)
    asides = [
        game.play(line).narration
        for line in ("/help", "pack", "health", "stats", "journal", "map", "abilities")
    ]
    told = [
        f"{one.narration} {one.chips} {one.suggestions} {one.prompt}"
        for one in bot.wander(game.game, 1, turns)
    ]
    assert set(re.findall(FANTASY, " ".join(asides + told).lower())) == set()
    assert len(told) >= turns


@pytest.mark.parametrize("genre", GENRES)
def test_each_genre_is_whole_and_runs_without_a_player(table, genre):
    module = table(module=genre).game.module
    people = [one for one in module.actors.values() if one.persona and one.place]
    enemies = [one for one in module.actors.values() if one.temper == "hostile"]
    sizes = zip(
        (module.places, people, enemies, module.items, module.lore, module.dungeons),
        (12, 10, 10, 30, 30, 1),
        strict=True,
    )
    assert all(len(things) >= least for things, least in sizes)
    run = Simulation.of(module, 1, None)
    for _ in range(3):
        run.day()
    assert run.violations == []


def test_a_meter_climbs_with_time_tells_its_stages_and_is_undone(table, tmp_path):
    (tmp_path / "module.yaml").write_text(
        "id: cold\nextends: fantasy\nrules: {meters: {cold: {name: Cold, description: Brr., most: 100, drift: 10,"
        " stages: [{at: 15, name: shivering, rises: [Your teeth chatter.]}]}}}"
    )
    game = table("/pace off", module=str(tmp_path))
    turn = game.play("wait two hours")
    assert "MeterRose" in kinds(turn) and "Your teeth chatter." in turn.narration
    assert "Cold 20 of 100" in game.play("health").narration
    assert game.play("/undo").state["hero"]["meters"]["cold"] == 0
