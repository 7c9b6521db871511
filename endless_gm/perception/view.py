"""Puts the view together: the scene, the sheet, the board, open matters and the maps."""

from endless_gm.perception import acquaintances, affairs, board, maps, scene, sheet
from endless_gm.schema.view import Learned, View
from endless_gm.world.draft import Draft


def view(w: Draft, hero: str) -> View:
    learned = Learned(
        acquaintances.standing(w, hero),
        acquaintances.people(w, hero),
        acquaintances.rumours(w, hero),
        affairs.news(w, hero),
        affairs.town(w, hero),
        acquaintances.bounty(w, hero),
    )
    return View(
        scene.scene(w, hero),
        sheet.sheet(w, hero),
        tuple(affairs.matters(w)),
        maps.local(w, hero),
        board.board(w, hero),
        learned,
        maps.country(w, hero),
        tuple(maps.walkers(w, hero)),
    )
