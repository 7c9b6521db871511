"""The provider of the fight board."""

from endless_gm.mechanics import fights, positions
from endless_gm.perception import nouns, scene
from endless_gm.schema.records import Windup
from endless_gm.schema.view import Piece
from endless_gm.world.draft import Draft


def board(w: Draft, hero: str) -> tuple[Piece, ...]:
    """Quickest first."""
    if not fights.foes(w, hero):
        return ()
    pieces = []
    for one in fights.order(w, hero):
        windup = w.find(Windup, one.id)
        notes = [nouns.label(w, "board.flanked")] if positions.is_flanked(w, one) else []
        notes += (
            [nouns.label(w, "board.windup", name=w.module.abilities[windup.ability].name)] if windup else []
        )
        pieces.append(
            Piece(scene.person(w, hero, one.id), one.ally, positions.zone(w, one), one.post, tuple(notes))
        )
    return tuple(pieces)
