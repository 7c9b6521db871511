"""How the hero learns of the world: by coming upon a trouble, meeting a cart, or overhearing."""

from endless_gm.mechanics import actors, errands, fights, land, marks, places, tidings, troubles
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Ref
from endless_gm.schema.facts import Fact, Goods
from endless_gm.schema.living import Cart, Trouble
from endless_gm.world import clock
from endless_gm.world.draft import Draft

_BETWEEN_SCRAPS = 30  # minutes
_MOST_AT_ONCE = 2


def see_troubles(w: Draft, seen: Fact) -> None:
    hero = seen.actor
    for trouble in w.where(Trouble, "site", seen.place) if seen.tags != ("dark",) else ():
        made = troubles.rule(w, trouble)
        if made.seen and (
            seen.tags == ("full",) or not marks.has(w, hero, "saw", trouble.id, within=clock.DAY)
        ):
            marks.put(w, hero, "saw", trouble.id)
            record(w, "TroubleSeen", hero, text=troubles.words(w, trouble, made.seen), cause=trouble.fact)
            if made.begins != "beat" and not errands.quest(w, trouble.id):
                tidings.learn(w, hero, trouble.fact, troubles.one_of(w, trouble, made.news), "")


def notice(w: Draft, hero: str) -> None:
    if fights.threats(w, hero) or any(fact.type in ("Spoke", "Happened", "NewsHeard") for fact in w.facts):
        return
    here = actors.place(w, hero)
    for cart in w.all(Cart) if "road" in w.place(here).tags else ():
        if land.cart_at(w, cart) == here and marks.first(w, hero, "passed", cart.id, within=clock.DAY // 2):
            good = max(cart.load, key=lambda one: one[1])
            record(
                w,
                "CartSeen",
                hero,
                goods=(Goods(*good),),
                subjects=(Ref("place", land.road(w, cart).via[-1]),),
            )
            return
    town, kinds = land.town_of(w, here), {fact.type for fact in w.facts}
    public = {"street", w.rules.world.lodging}.intersection(places.here(w, hero).tags)
    if (
        town
        and public
        and kinds & {"Moved", "Rested"}
        and not marks.has(w, hero, "overheard", within=_BETWEEN_SCRAPS)
    ):
        for at, news in enumerate(
            tidings.unheard(w, hero, town.id)[: _MOST_AT_ONCE if "Rested" in kinds else 1]
        ):
            marks.put(w, hero, "overheard")
            tidings.learn(w, hero, news.fact, news.text, town.name)
            tags = ("more",) if at else ("far",) if news.hops else ()
            record(w, "NewsHeard", hero, tags=tags, text=news.text, cause=news.fact, secret=True)
