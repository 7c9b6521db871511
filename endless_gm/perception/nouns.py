"""Names for the things in the world, with their grammar."""

from endless_gm.mechanics import actors, marks
from endless_gm.mechanics.templates import money as money
from endless_gm.schema.commands import Ref
from endless_gm.schema.facts import Goods
from endless_gm.schema.records import Actor
from endless_gm.schema.view import Noun
from endless_gm.world.draft import Draft


def is_proper(name: str) -> bool:
    return not name[:1].islower()


def _namesakes(w: Draft, one: Actor) -> list[str]:
    """One who has only just run off still counts, so that nobody's number changes in the telling of a round."""
    here = one.place or actors.place(w, actors.hero(w))
    return [
        other.id
        for other in w.where(Actor, "definition", one.definition)
        if other.name == one.name and (other.place == here or marks.has(w, other.id, "fled", here, within=2))
    ]


def _short(one: Actor) -> str:
    """The engine's own people go by their first names. One whom a player has named keeps all of it."""
    return one.name.split()[0] if one.christened else ""


def actor(w: Draft, actor_id: str) -> Noun:
    one, sheet = w.get(Actor, actor_id), actors.definition(w, actor_id)
    renamed = one.name != sheet.name
    namesakes = [] if one.christened else _namesakes(w, one)
    ordinals = w.module.words["ordinals"]
    told_apart = actor_id in namesakes and 1 < len(namesakes) <= len(ordinals)
    return Noun(
        one.name,
        actor_id,
        short=_short(one) if renamed else sheet.short or "",
        plural="" if renamed else sheet.plural or "",
        article="none" if renamed or is_proper(one.name) else "a",
        pronouns="you" if actors.is_hero(w, actor_id) else one.pronouns,
        ordinal=ordinals[namesakes.index(actor_id)] if told_apart else "",
    )


def item(w: Draft, goods: Goods) -> Noun:
    thing = w.item(goods.definition)
    return Noun(
        thing.name,
        goods.definition,
        plural=thing.plural or "",
        article="none" if is_proper(thing.name) else thing.article,
        count=goods.count,
        note=money(w, goods.price) if goods.price else "",
    )


def place(w: Draft, place_id: str, note: str = "") -> Noun:
    where = w.place(place_id)
    if where.called:
        return Noun(where.called, place_id, article="none", note=note)
    words = where.name.removeprefix("The ").split()
    titled = len(words) > 1 and is_proper(words[-1])
    name = " ".join(words) if titled else " ".join([words[0].lower(), *words[1:]])
    return Noun(name, place_id, note=note)


def subject(w: Draft, ref: Ref, at: str) -> Noun:
    if ref.kind == "feature":
        name = w.place(at).features[ref.id].name
        return Noun(name, ref.id, article="none" if is_proper(name) else "a")
    return place(w, ref.id) if ref.kind == "place" else Noun(ref.id)


def label(w: Draft, key: str, **values: object) -> str:
    """A short fixed wording, for panels and suggestions."""
    text = w.module.phrases[key][0]
    for name, value in values.items():
        text = text.replace(f"{{{name}}}", str(value))
    return text
