"""Runs a save's logged commands and rulings again, with no model, checking each digest."""

from contextlib import closing
from pathlib import Path

from endless_gm.content.modules import revived
from endless_gm.engine.resolve import resolve
from endless_gm.errors import GameError
from endless_gm.storage.save import Save


def replay(path: Path) -> int:
    """Returns the number of turns. Raises GameError at the first that comes out differently."""
    with closing(Save(path, reading=True)) as save:
        if (last := save.last_turn()) is None:
            raise GameError(f"{path} holds no story yet. Play a turn in it first.")
        world, reloads = save.world(revived, blank=True), save.edition_turns()[1:]
        for turn in save.log():
            if turn.number in reloads:
                world.module = save.module(revived, turn.number)
            try:
                world.apply(resolve(world, turn.commands, turn.rulings).changes)
            except KeyError as error:
                raise GameError(f"Turn {turn.number} names something that is not there ({error}).") from error
            if world.digest != turn.digest:
                raise GameError(
                    f"Turn {turn.number} came out differently. The save was edited, or made by another version "
                    "of the engine; it can still be played."
                )
        if world.digest != save.world(revived).digest:
            raise GameError("The saved world is not the one that its log leads to. The save was edited.")
        return last
