"""The second act: from the end of the first to each fate of the mine."""

import pytest
from tabletop import kinds

from endless_gm.mechanics import fortunes
from endless_gm.schema.living import Workplace

FACE = (
    "go outside", "ask Gault about the water", "go to the forge", "ask Yeva about her pump",
    "go to the falls", "go to the deep workings", "use the pump", "go to the square", "talk to Keziah",
)  # fmt: skip
CHARTER = (
    "go to the muniment room", "search the window", "take the charter", "go to the square",
    "show Lovibond the charter",
)  # fmt: skip
WEIR = (
    "go to the eel stairs", "stand the Company's men a dinner", "go to the weir", "go into the house",
    "search the shelf", "take the ruddle", "go to the gullet", "pour the ruddle into the hole",
    "go to the weir house", "read the roll",
)  # fmt: skip
SIDES = ("go to the forge", "go to the mill", "go to the inn", "go outside", "talk to Hedda")
FATE = "What Becomes of the Mine"


@pytest.fixture
def settled(table):
    """The first act, cut short: the ledger has gone to Dara or to Corvin."""

    def make(buyer):
        return table(
            "/pace off", "wait", "/grant ledger", f"go to {buyer}", f"give {buyer} the ledger", "wait", "wait",
            "go to the mill", "wait",
        )  # fmt: skip

    return make


def follow(game, *lines):
    for line in lines:
        turn = game.play(line)
        assert (turn.status, "Refused" in kinds(turn)) == ("done", False), (line, turn.narration)


def town(game):
    """The sizes of the seam, the mill and the fishing, and the fortunes of the minehead and the eel stairs."""
    w = game.game._desk.story.now()
    works = (w.find(Workplace, key) for key in ("minehead/seam", "mill/mill", "stairs/water"))
    return (*(one.size if one else 0 for one in works), fortunes.of(w, "minehead"), fortunes.of(w, "stairs"))


@pytest.mark.parametrize(
    ("buyer", "claim", "roll", "vote", "after"),
    [
        ("Dara", CHARTER, "read the roll out in the square", "I vote to reopen the mine",
         (150, 100, 100, "thriving", None)),
        ("Corvin", ("give the money back",), "burn the roll", "vote for the lease",
         (400, 150, 0, "thriving", "boarded")),
    ],
    ids=["town", "lease"],
)  # fmt: skip
def test_the_vote_changes_the_town_for_good(settled, buyer, claim, roll, vote, after):
    game = settled(buyer)
    follow(game, "go to the inn", *FACE, *claim, *WEIR, roll, *SIDES)
    assert town(game) != after
    follow(game, vote, "go to the inn")
    assert "the end of the story of the mine" in game.last.narration
    assert (town(game), game.quests[FATE]) == (after, "done")
    assert "Happened" in kinds(game.play("/advance 4d", "go outside"))
    assert town(game) == after


def test_the_company_gets_the_mine_if_the_hero_only_waits(settled):
    game = settled("Dara")
    game.play("/advance 2d", "wait", "/advance 40d", "wait")
    assert (town(game)[0], game.quests[FATE]) == (400, "failed")


def test_the_river_can_be_given_the_mine_with_every_asker_dead(settled):
    game = settled("Dara")
    game.play("go to the inn", "/kill Gault", "/kill Hedda", "/kill Benno", "/kill Tamsin")
    game.play("/goto shrine", "/kill Keziah", "wait", "go to the falls")
    follow(
        game, "go to the minehead", "search the timber stack", "take the wedges", "go to the deep workings"
    )
    follow(game, "drive the wedges into the crack", "go to the square", "/kill Lovibond", *CHARTER[:-1])
    follow(game, "lay the charter on the table", "/set hp 500", "go to the weir")
    for foe in [one for one in game.game.view().scene.people if one.hostile]:
        game.play(f"/kill {foe.id}")
    follow(
        game,
        "go into the house",
        "/kill Noll",
        *WEIR[4:-1],
        "go to the shrine",
        "leave the roll at the shrine",
    )
    follow(game, *SIDES[:-1], "seal the mine", "go to the inn")
    assert "the end of the story of the mine" in game.last.narration
    assert (town(game), game.quests[FATE]) == ((0, 300, 250, "boarded", "thriving"), "done")
