"""Looking and searching."""

from endless_gm.mechanics import actors, fights, health, inventory, marks, places, scripts, skills, spoils
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Look, Ref, Refusal, Search, Verdict
from endless_gm.schema.facts import Goods
from endless_gm.schema.records import Actor, Item
from endless_gm.world.draft import Draft


def _check_in_sight(w: Draft, actor: str, ref: Ref | None) -> Refusal | None:
    if ref is None:
        return None
    if ref.kind == "actor":
        return None if actors.place(w, ref.id) == actors.place(w, actor) else Refusal("not_here", ref.id)
    if ref.kind == "place":
        return None if ref.id in places.exits(w, actor) else Refusal("too_far", subject=ref)
    if places.is_dark(w, actor):
        return Refusal("too_dark")
    if ref.kind == "feature" and ref.id not in places.features(w, actor):
        return Refusal("no_such_thing")
    return Refusal("no_such_item") if ref.kind == "item" and not w.find(Item, ref.id) else None


def check_look(w: Draft, actor: str, look: Look) -> Verdict:
    return _check_in_sight(w, actor, look.at)


def look(w: Draft, actor: str, look: Look) -> int:
    at = look.at
    if at is None:
        places.survey(w, actor, closely=True)
    elif at.kind == "actor":
        gear = inventory.goods(inventory.equipped(w, at.id))
        tags = ("actor", health.state(w.get(Actor, at.id)))
        record(
            w, "Examined", actor, at.id, tags=tags, goods=gear, text=actors.definition(w, at.id).description
        )
    elif at.kind == "item":
        _examine_item(w, actor, w.get(Item, at.id))
    elif at.kind == "feature":
        _examine_feature(w, actor, at)
    elif at.kind == "place":
        way = places.exits(w, actor)[at.id]
        if places.is_open(w, actor, way):
            record(w, "Examined", actor, tags=("way",), subjects=(at,))
        else:
            record(w, "Examined", actor, subjects=(at,), text=way.barred or "")
    else:
        record(w, "Examined", actor, tags=("scenery" if at.id else "ordinary",), text=at.id)
    return w.rules.minutes["act"]


def _examine_item(w: Draft, actor: str, item: Item) -> None:
    thing = w.item(item.definition)
    text = f"{thing.description} {thing.text}" if thing.text else thing.description
    seen = record(w, "Examined", actor, goods=(Goods(item.definition),), text=text)
    if marks.first(w, actor, "examined", item.definition):
        scripts.apply(w, actor, thing.seen, seen.id)


def _examine_feature(w: Draft, actor: str, at: Ref) -> None:
    feature = places.features(w, actor)[at.id]
    seen = record(w, "Examined", actor, subjects=(at,), text=feature.description)
    if places.unsearched(w, actor, at.id):
        record(w, "Hinted", actor, tags=("looked",), subjects=(at,))
    if marks.first(w, actor, "examined", places.feature_key(w, actor, at.id)):
        scripts.apply(w, actor, feature.seen, seen.id)


def check_search(w: Draft, actor: str, search: Search) -> Verdict:
    if search.where and search.where.kind == "actor":
        return actors.check_at_hand(w, actor, search.where.id) or Refusal("not_a_corpse", search.where.id)
    if search.where and search.where.kind == "place":
        return Refusal("too_far", subject=search.where)
    if places.is_dark(w, actor):
        return Refusal("too_dark")
    return fights.check_peace(w, actor) or _check_in_sight(w, actor, search.where)


def search(w: Draft, actor: str, search: Search) -> int:
    where = search.where
    if where is None or where.kind != "feature":
        if not _sound_walls(w, actor):
            _search_place(w, actor)
        return w.rules.minutes["search"]
    key = places.feature_key(w, actor, where.id)
    if places.unsearched(w, actor, where.id):
        marks.put(w, "searched", key)
        _empty(w, actor, where)
    elif not marks.has(w, actor, "examined", key):
        _examine_feature(w, actor, where)
        _sound_walls(w, actor)
    elif not _sound_walls(w, actor):
        record(w, "Searched", actor, tags=("feature",), subjects=(where,))
    return w.rules.minutes["talk"]


def _empty(w: Draft, actor: str, where: Ref) -> None:
    feature, start = places.features(w, actor)[where.id], len(w.facts)
    goods, coins = _unearth(w, actor, feature.hides), 0
    if feature.loot:
        source, floor = places.feature_key(w, actor, where.id), inventory.ground(actors.place(w, actor))
        rolled, coins = spoils.roll(w, feature.loot, source, actor, floor)
        goods += rolled
    if goods:
        record(w, "ItemsFound", actor, tags=("feature",), subjects=(where,), goods=goods)
    if coins:
        inventory.mint(w, actor, coins)
        record(w, "CoinsGained", actor, amount=coins)
    if len(w.facts) == start:
        record(w, "Searched", actor, tags=("feature",), subjects=(where,))


def _sound_walls(w: Draft, actor: str) -> bool:
    """Rolls for a secret door, if there is one to find."""
    place = actors.place(w, actor)
    for to, way in places.secrets(w, place).items():
        roll = skills.roll(w, actor, "notice", way.secret or 0)
        if roll.won:
            places.uncover(w, place, to)
            places.learn(w, actor, to)
            tags = ("written",) if way.found else ()
            record(
                w,
                "DoorFound",
                actor,
                tags=tags,
                roll=roll,
                subjects=(Ref("place", to),),
                text=way.found or "",
            )
        else:
            record(w, "Searched", actor, tags=("failed",), roll=roll)
        return True
    return False


def _search_place(w: Draft, actor: str) -> None:
    roll = skills.roll(w, actor, "notice", w.rules.difficulty["search"])
    hidden = places.here(w, actor).hidden
    promising = [key for key in places.features(w, actor) if places.unsearched(w, actor, key)]
    if not roll.won:
        record(w, "Searched", actor, tags=("failed",), roll=roll)
    elif hidden and marks.first(w, "searched", actors.place(w, actor)):
        record(w, "ItemsFound", actor, roll=roll, goods=_unearth(w, actor, hidden))
    elif promising:
        marks.put(w, actor, "noticed", places.feature_key(w, actor, promising[0]))
        record(w, "Hinted", actor, roll=roll, subjects=(Ref("feature", promising[0]),))
    else:
        record(w, "Searched", actor, roll=roll)


def _unearth(w: Draft, actor: str, items: tuple[str, ...]) -> tuple[Goods, ...]:
    for item in items:
        inventory.create(w, item, inventory.ground(actors.place(w, actor)))
    return tuple(Goods(item, items.count(item)) for item in dict.fromkeys(items))
