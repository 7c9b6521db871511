"""What the merchants here would sell and buy, for the trade view."""

from endless_gm.engine.checking import check
from endless_gm.mechanics import actors, inventory, prices
from endless_gm.perception import scene
from endless_gm.schema.commands import Browse
from endless_gm.schema.view import Stall
from endless_gm.world.draft import Draft


def stalls(w: Draft) -> tuple[Stall, ...]:
    hero = actors.hero(w)
    return tuple(
        Stall(
            scene.person(w, hero, one.id),
            tuple(
                (scene.thing(w, item), prices.asking(w, one.id, hero, item.definition))
                for item in inventory.stock(w, one.id)
            ),
            tuple(
                (scene.thing(w, item), prices.offer(w, one.id, hero, item.definition))
                for item in inventory.held(w, hero)
            ),
        )
        for one in actors.around(w, hero)
        if actors.definition(w, one.id).sells and check(w, hero, Browse(one.id)) is None
    )
