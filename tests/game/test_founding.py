import itertools

import pytest
from doubles import Scripted

from endless_gm.cli.modules import examined
from endless_gm.content.syntax import read_yaml
from endless_gm.game.founding import found

GENRES = ("fantasy", "cyberpunk", "post_apocalypse", "space_horror")
ODD = (
    "",
    '{{7*7}} [a|b] {town} \'; -- ../../x \x1b[31m "null": *a',
    "龍 Москва 🙂",
    "cheese " * 900,
    "in Null, called LODGING",
)
WHO = (
    "Children vanish from",
    "Pirates have robbed",
    "A ghost howls over",
    "A plague is rotting",
    "Two gangs are at war for",
)
WHERE = (
    "a marsh village",
    "the city of Vell",
    "a mine",
    "a tower of spiders",
    "the moon",
    "my sandwich",
    "an orchard by a lake",
)
PREMISES = [*ODD, *(f"{a} {b}{c}" for c, a, b in itertools.product(("", " at night", "!?"), WHO, WHERE))][
    :100
]


def make(tmp_path, premise, genre="fantasy", model="none", seed=1):
    return found(genre, premise, seed, model, tmp_path / "world", lambda _: None)


@pytest.mark.parametrize(
    "at", [at if at < 4 else pytest.param(at, marks=pytest.mark.long) for at in range(100)]
)
def test_any_premise_gives_a_sound_module_whose_story_can_be_finished(table, tmp_path, at):
    folder = make(tmp_path, PREMISES[at], GENRES[at % 4], seed=at)
    assert examined(folder) == []
    game = table("/pace off", "/set hp 999", module=str(folder))
    module = game.game.module
    asker, witness, rival = (module.actors[f"own_{part}"] for part in ("asker", "witness", "rival"))
    matter, prize = asker.persona.topics["matter"].label, module.items["own_prize"].name
    workplace = next(one for one in module.places.values() if "own_nook" in one.features)
    game.play(
        f"ask {asker.short} about {matter}",
        f"go to {workplace.name}",
        f"search the {workplace.features['own_nook'].name}",
    )
    game.play(
        "take all",
        f"go to {module.places['own_centre'].name}",
        f"ask {witness.short} about {matter}",
        "/goto own_ruin",
    )
    game.play(*(f"/kill {one['id']}" for one in game.last.state["present"]))
    ally = (asker, rival)[at % 2]
    game.play(
        f"search the {module.places['own_ruin'].features['own_cache'].name}",
        "take all",
        f"/goto {ally.place}",
    )
    game.play(f"give the {prize} to {ally.short}")
    assert game.quests[module.title] == "done"


def test_the_words_steer_the_tables(tmp_path):
    folder = make(tmp_path, "A plague has come to a mining town called Skarn, and spiders nest in the abbey")
    places = read_yaml(folder / "places.yaml")["places"]
    assert read_yaml(folder / "module.yaml")["title"] == "The Skarn Fever"
    assert (places["own_ruin"]["name"], places["own_ruin"]["creatures"]) == ("Skarn Abbey", ["spider"])
    assert "own_mine" in places


@pytest.mark.parametrize(
    ("answer", "taken"),
    [("Vellow", True), ("Hedda", False), ("Answer", False), ("../x {town}", False), (7, False)],
)
def test_a_models_name_is_taken_only_if_it_passes(tmp_path, answer, taken):
    folder = make(tmp_path, "a theft", model=Scripted({"answer": answer}))
    assert (read_yaml(folder / "places.yaml")["towns"]["own_town"]["name"] == answer) == taken
