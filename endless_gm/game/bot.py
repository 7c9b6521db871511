"""A player for long runs. It mostly takes a suggestion, sometimes types for itself, and will not stay dead."""

from collections.abc import Iterator
from random import Random

from endless_gm.game.game import Game
from endless_gm.game.scripts import script
from endless_gm.schema.turn import Turn

_OWN_LINES = 0.3
_AN_OUTING = 250  # turns


def wander(game: Game, seed: int, until: int, *, homing: bool = True) -> Iterator[Turn]:
    """If `homing`, it goes back to where it began every so often. Otherwise it makes new land without end."""
    rng, turn = Random(seed), game.opening
    while turn.turn < until:
        hero, exits = turn.state["hero"], turn.state["place"]["exits"]
        if turn.suggestions[:1] == ["/undo"]:
            line = "/undo"
        elif homing and turn.turn % _AN_OUTING == 0 and turn.status == "done":
            line = f"/goto {game.module.start.place}"
        elif 3 * hero["hp"] < hero["max_hp"]:
            line = f"/set hp {hero['max_hp']}"
        elif turn.suggestions and rng.random() > _OWN_LINES:
            line = rng.choice(turn.suggestions)
        else:
            line = rng.choice([*script("anywhere"), *(f"go to {one['name']}" for one in exits)])
        yield (turn := game.play(line))
