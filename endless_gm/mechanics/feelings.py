"""What one actor feels for another: a lasting part, plus whatever is left of each memory."""

from dataclasses import dataclass, replace
from typing import Literal

from endless_gm.mechanics import actors, factions, memories
from endless_gm.schema.records import Actor, Counter, Feeling, Memory
from endless_gm.schema.society import Deed
from endless_gm.world import clock
from endless_gm.world.draft import Draft, derived

Attitude = Literal["warm", "neutral", "cold", "shunning"]

_PERSONAL = 50  # beyond this, either way, a faction's view counts for half as much
_MOST_REPEATS = 2  # a deed done again the same day adds half as much, this many times


@dataclass(frozen=True)
class Mood:
    trust: int
    affection: int
    annoyance: int
    fear: int


def _clamped(value: int, least: int = -100) -> int:
    return max(least, min(100, value))


def _lasting(w: Draft, who: str, about: str) -> Feeling:
    return w.find(Feeling, f"{who}/{about}") or Feeling(f"{who}/{about}")


def shift(w: Draft, who: str, about: str, trust: int, affection: int) -> None:
    before = _lasting(w, who, about)
    w.put(
        replace(
            before, trust=_clamped(before.trust + trust), affection=_clamped(before.affection + affection)
        )
    )


def favours(w: Draft, who: str, to: str) -> int:
    return _lasting(w, who, to).favours


def owe(w: Draft, who: str, to: str, by: int) -> None:
    w.put(replace(_lasting(w, who, to), favours=favours(w, who, to) + by))


def _left(memory: Memory, deed: Deed, now: int) -> int:
    span = deed.fades_days * clock.DAY
    left = max(0, 100 - 100 * (now - memory.learned) // span) if span else 100
    return left * memory.share * memory.belief * (2 + min(_MOST_REPEATS, memory.count - 1)) // 20_000


def strength(w: Draft, memory: Memory) -> int:
    """What is left of it, in percent of the deed's full weight."""
    return _left(memory, memories.deed(w, memory.type), clock.now(w))


@derived(Memory, Counter)
def _felt(w: Draft, who: str, about: str) -> tuple[int, int, int, int]:
    """Trust, affection, annoyance and fear from all that they remember, in hundredths."""
    span, deeds, now = w.rules.people.feelings.annoyance_minutes, w.rules.people.deeds, clock.now(w)
    trust = affection = annoyance = fear = 0
    for memory in memories.about(w, who, about):
        deed = deeds[memory.type]
        if left := _left(memory, deed, now):
            trust += deed.trust * left
            affection += deed.affection * left
            fear += deed.fear * left
        if not memory.hops and (fresh := span - now + memory.learned) > 0:
            annoyance += deed.annoyance * memory.count * memory.share * fresh // span
    return trust, affection, annoyance, fear


def mood(w: Draft, who: str, about: str) -> Mood:
    lasting = _lasting(w, who, about)
    trust, affection, annoyance, fear = _felt(w, who, about)
    trust, affection = trust + 100 * lasting.trust, affection + 100 * lasting.affection
    tempers = [trait.temper for trait in actors.traits(w, who) if trait.temper] if annoyance else []
    temper = 100 + sum(tempers) // max(1, len(tempers))
    return Mood(
        _clamped(round(trust / 100)),
        _clamped(round(affection / 100)),
        _clamped(annoyance * temper // 10_000, 0),
        _clamped(fear // 100, 0),
    )


def combined(w: Draft, trust: int, affection: int) -> int:
    share = w.rules.people.feelings.trust_percent
    return round((trust * share + affection * (100 - share)) / 100)


def personal(w: Draft, who: str, about: str) -> int:
    felt = mood(w, who, about)
    return combined(w, felt.trust, felt.affection)


def faction_weight(w: Draft, who: str, own: int) -> int:
    """In percent."""
    made = actors.definition(w, who)
    weight = w.module.factions[made.faction].zealotry * made.loyalty // 100 if made.faction else 0
    return weight // 2 if abs(own) > _PERSONAL else weight


def regard(w: Draft, who: str, about: str) -> int:
    own, faction = personal(w, who, about), actors.definition(w, who).faction
    if faction is None:
        return own
    weight = faction_weight(w, who, own)
    return round((own * (100 - weight) + factions.standing(w, faction, about).value * weight) / 100)


def attitude(w: Draft, who: str, about: str) -> Attitude:
    value, bounds = regard(w, who, about), w.rules.people.feelings
    if value <= bounds.shun:
        return "shunning"
    return "cold" if value <= bounds.cold else "warm" if value >= bounds.warm else "neutral"


def weight(w: Draft, memory: Memory) -> int:
    """What it still does to their regard."""
    deed = memories.deed(w, memory.type)
    return round(combined(w, deed.trust, deed.affection) * strength(w, memory) / 100)


def strongest(w: Draft, who: str, about: str) -> list[Memory]:
    """Of equals, the latest first."""
    return sorted(memories.about(w, who, about), key=lambda one: (-abs(weight(w, one)), -one.learned))


def foremost(w: Draft, who: str, about: str) -> Memory | None:
    """The memory that best explains how they feel now."""
    sign, now, worths = 1 if personal(w, who, about) > 0 else -1, clock.now(w), _worths(w)
    best, most = None, (0, 0)
    for one in memories.about(w, who, about):
        deed, worth = worths[one.type]
        if sign * worth > 0 and (felt := abs(round(worth * _left(one, deed, now) / 100))):
            best, most = (one, (felt, one.learned)) if (felt, one.learned) > most else (best, most)
    return best


@derived(lasting=True)
def _worths(w: Draft) -> dict[str, tuple[Deed, int]]:
    return {key: (one, combined(w, one.trust, one.affection)) for key, one in w.rules.people.deeds.items()}


def cause(w: Draft, memory: Memory) -> str:
    return memory.about or memories.deed(w, memory.type).about


def share(w: Draft, who: str, victim: str) -> int:
    """How much of a deed they take to heart: all if it was done to them, and more if to someone they love."""
    if who == victim:
        return 100
    if w.find(Actor, victim) is None:
        return 0
    return max(0, min(90, w.rules.people.feelings.onlooker_percent + personal(w, who, victim) // 2))
