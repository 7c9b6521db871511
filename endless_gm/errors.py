"""The one error that is meant for the player's eyes."""


class GameError(Exception):
    """Something the player can mend. The message names the cause and the fix."""


class Damaged(GameError):
    """A save that cannot be read."""
