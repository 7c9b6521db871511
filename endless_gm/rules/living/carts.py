"""Each morning a cart takes to the next town whatever it has less of. News goes with it."""

from dataclasses import replace

from endless_gm.mechanics import stores, templates, tidings, troubles
from endless_gm.mechanics.chronicle import note
from endless_gm.schema.commands import Ref
from endless_gm.schema.facts import Goods
from endless_gm.schema.living import Cart, Road, Tiding, Town, Trouble
from endless_gm.schema.records import Job
from endless_gm.world import clock
from endless_gm.world.draft import Draft

_LOADING = 3 * clock.HOUR
_FURTHEST_NEWS = 2  # towns


def _obstacle(w: Draft, road: Road) -> Trouble | None:
    return next(filter(None, (troubles.blocker(w, place) for place in road.via[1:-1])), None)


def _stop(w: Draft, road: Road, trouble: Trouble) -> None:
    if not road.stopped:
        origin, to = w.get(Town, road.origin), w.get(Town, road.to)
        stopped = note(
            w, "CartStopped", trouble.site, subjects=(Ref("place", to.centre),), cause=trouble.fact
        )
        w.put(replace(road, stopped=stopped.id))
        if trouble.town != to.id:
            tidings.post(
                w, to.id, stopped.id, templates.phrase(w, "tiding.CartStopped", stopped.id, town=origin.name)
            )


def send(w: Draft, town: str) -> None:
    for road in w.where(Road, "origin", town):
        if obstacle := _obstacle(w, road):
            _stop(w, road, obstacle)
            continue
        if road.stopped:
            w.put(replace(road, stopped=""))
        if w.find(Cart, road.id) is None and (load := _load(w, road)):
            stores.shift(w, town, load, -1)
            leaves = clock.now(w) + _LOADING
            w.put(Cart(road.id, stores.packed(load), leaves, leaves + road.minutes))
            clock.schedule(w, "cart", road.id, _LOADING + road.minutes)


def _load(w: Draft, road: Road) -> dict[str, int]:
    """Enough to fill the other's store, but no more than would leave the two equally well off."""
    ours, theirs = stores.stock(w, road.origin), stores.stock(w, road.to)
    our_aims, their_aims = (stores.aims(w, w.get(Town, one)) for one in (road.origin, road.to))
    load = {}
    for good, aim in their_aims.items():
        own = min(our_aims[good], aim)  # a rich source keeps back no more than its neighbour would
        fair = (ours[good] * aim - theirs[good] * own) // max(1, aim + own)
        if (count := min(fair, aim - theirs[good])) > aim // 10:
            load[good] = count
    return load


def arrive(w: Draft, job: Job) -> None:
    road, cart = w.get(Road, job.subject), w.get(Cart, job.subject)
    w.delete(Cart, cart.id)
    if obstacle := _obstacle(w, road):
        stores.shift(w, road.origin, dict(cart.load))
        _stop(w, road, obstacle)
        return
    stores.shift(w, road.to, dict(cart.load))
    goods = tuple(Goods(*one) for one in cart.load)
    note(w, "CartCame", road.via[-1], goods=goods, subjects=(Ref("place", road.via[0]),))
    for news in w.where(Tiding, "town", road.origin):
        stale = news.trouble and w.find(Trouble, news.trouble) is None
        if news.hops < _FURTHEST_NEWS and not stale and w.find(Tiding, f"{road.to}/{news.fact}") is None:
            w.put(replace(news, id=f"{road.to}/{news.fact}", town=road.to, hops=news.hops + 1))
