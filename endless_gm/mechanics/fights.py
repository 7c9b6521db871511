"""Who is fighting whom, and who would if they noticed."""

from endless_gm.mechanics import actors, marks
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Refusal
from endless_gm.schema.definitions import When
from endless_gm.schema.records import Actor, Foe
from endless_gm.world.draft import Draft


def foes(w: Draft, actor: str) -> list[Actor]:
    return [other for other in actors.company(w, actor) if is_fighting(w, other.id, actor)]


def is_fighting(w: Draft, who: str, against: str) -> bool:
    foe = w.find(Foe, who)
    return foe is not None and foe.against == against


def is_hostile(w: Draft, who: str, toward: str) -> bool:
    lasting = w.rules.fights.temper_minutes
    if is_fighting(w, who, toward) or marks.has(w, who, "angry", toward, within=lasting):
        return True
    return actors.definition(w, who).temper == "hostile" and not marks.has(
        w, who, "calm", toward, within=lasting
    )


def threats(w: Draft, actor: str) -> list[Actor]:
    return [other for other in actors.company(w, actor) if is_hostile(w, other.id, actor)]


def check_peace(w: Draft, actor: str) -> Refusal | None:
    fighting = foes(w, actor)
    return Refusal("in_fight", fighting[0].id) if fighting else None


def anger(w: Draft, who: str, toward: str) -> None:
    marks.put(w, who, "angry", toward)


def calm(w: Draft, who: str, toward: str) -> None:
    marks.clear(w, who, "angry", toward)
    marks.put(w, who, "calm", toward)
    w.delete(Foe, who)


def engage(w: Draft, who: str, against: str) -> None:
    w.put(Foe(who, against))


def disengage(w: Draft, against: str) -> None:
    for foe in w.where(Foe, "against", against):
        w.delete(Foe, foe.id)


def bolt(w: Draft, who: str, cause: str | None = None) -> None:
    """Someone with a name runs to the next place, and comes home later. The nameless are gone."""
    record(w, "Bolted", who, cause=cause)
    w.delete(Foe, who)
    exits = w.module.places[actors.place(w, who)].exits
    ways = [place for place, way in exits.items() if way.when == When()]
    if w.get(Actor, who).name[:1].isupper() and ways:
        actors.visit(w, who, ways[0])
    else:
        actors.move(w, who, "", for_good=True)
