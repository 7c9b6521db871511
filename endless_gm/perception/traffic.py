"""People's everyday comings and goings, thinned so that they never crowd out the story."""

from collections.abc import Sequence

from endless_gm.schema.brief import Line

_COMING, _GOING = "Arrived.routine", "Left"
_MOST_TOLD_SINGLY = 2


def thinned(lines: Sequence[Line]) -> list[Line]:
    """Someone who went and came back has not moved, and a crowd comes or goes in one sentence."""
    moves = {way: [one for one in lines if one.key.startswith(way)] for way in (_COMING, _GOING)}
    gone, come = ({one.nouns("actor")[0].id for one in moves[way]} for way in (_GOING, _COMING))
    told = list(lines)
    for way, all_moves in moves.items():
        real = [one for one in all_moves if one.nouns("actor")[0].id not in gone & come]
        dropped = [one for one in all_moves if one not in real]
        if len(real) > _MOST_TOLD_SINGLY:
            crowd = tuple(one.nouns("actor")[0] for one in real)
            told[told.index(real[0])] = Line(f"{way}.many", {"actor": crowd})
            dropped += real[1:]
        told = [one for one in told if one not in dropped]
    return told
