"""The outcome provider: facts that the hero witnessed become lines to tell."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from endless_gm.mechanics import actors, calendar, fortunes, health, inventory, land, places, stage, traces
from endless_gm.perception import nouns, scene, speakers, traffic
from endless_gm.schema.brief import Line, Slot
from endless_gm.schema.facts import Fact, Goods
from endless_gm.schema.records import Actor, Item
from endless_gm.schema.view import Noun
from endless_gm.world import clock
from endless_gm.world.draft import Draft

# Told one way of the hero and another way of anyone else.
_TWO_SIDED = (
    "Died", "Healed", "Guarded", "Shifted", "ShiftFailed", "Sought", "Dragged", "Afflicted", "Suffered", "TurnLost",
    "Recovered", "Cured", "Tended",
)  # fmt: skip
_MOST_LISTED = 5  # of things lying about; the older ones are a heap
_MOST_TRACES = 3
_SLIGHT = 3  # damage
_BLOWS = ("AttackHit", "AttackMissed")
# A debug command can bring these about far away, or before a dead hero.
_ALWAYS_TOLD = ("Died", "Spawned")
# Several in a row are told as one, with a list in this slot.
_LISTED = {"ItemTaken": "item", "ItemDropped": "item", "Remembered": "actor"}


def lines(w: Draft, hero: str, facts: Sequence[Fact]) -> tuple[Line, ...]:
    seen = [fact for fact in facts if _is_told(w, hero, fact)]
    told: list[Line] = []
    for at, fact in enumerate(seen):
        line = _line(w, hero, fact)
        later = seen[at + 1 :]
        if fact.type == "PlaceSeen":
            if not any(one.type == "PlaceSeen" for one in later):
                told += _place(w, hero, fact, line, later)
        elif fact.type == "Spoke":
            told.append(speakers.spoken(w, fact, line))
        elif fact.type == "Examined" and fact.targets:
            told += _looked_over(w, hero, fact, line)
        elif "power" in fact.tags and _is_told_by_its_result(fact, later):
            told.append(replace(line, key=f"{'.'.join(line.key.split('.')[:3])}.telling"))
        elif fact.type == "Revealed" and any(
            one.actor == fact.actor and "ambush" in one.tags for one in seen
        ):
            pass
        elif fact.type == "Readied":
            told.append(
                replace(line, slots={"text": fact.text, "words": fact.text + "." * fact.text[-1].isalnum()})
            )
        elif fact.type == "Examined" and fact.goods:
            detail = scene.thing(w, Item("", fact.goods[0].definition, "")).detail
            told += (line, Line("Detail", {"item": line.slots["item"], "text": detail}))
        elif fact.type == "SizedUp" and fact.targets:
            told += (line, *_appraisal(w, fact.targets[0]))
        elif fact.type == "XpGained":
            if not any(one.type == "XpGained" for one in later):
                told.append(
                    replace(
                        line, slots={"amount": str(sum(one.amount for one in seen if one.type == "XpGained"))}
                    )
                )
        elif fact.type == "FightBegan":
            told.append(replace(line, slots={"order": tuple(nouns.actor(w, one) for one in fact.targets)}))
        elif fact.type == "Rested":
            told.append(replace(line, choices={"ambience": w.place(fact.place).ambience}))
        elif fact.type in _LISTED and told and told[-1].key == line.key:
            slot = _LISTED[fact.type]
            told[-1] = replace(line, slots={**line.slots, slot: told[-1].nouns(slot) + line.nouns(slot)})
        else:
            told.append(line)
        last_blow = not any(one.type == "AttackHit" and one.targets == fact.targets for one in later)
        if fact.type == "AttackHit" and fact.targets[0] != hero and last_blow and not _says_more(fact, later):
            told += _condition(w, hero, fact.targets[0], seen)
    ended = any(fact.type in ("FightEnded", "Wounded", "Revived", "Moved") for fact in seen)
    return (*traffic.thinned(told), *(() if ended else _condition(w, hero, hero, seen)))


def _is_told(w: Draft, hero: str, fact: Fact) -> bool:
    """A dying hero still knows what is happening around them."""
    dimly = not w.get(Actor, hero).conscious and fact.place == actors.place(w, hero) and not fact.secret
    return dimly or hero in (fact.actor, *fact.witnesses) or fact.type in (*_ALWAYS_TOLD, "Tended")


def _says_more(blow: Fact, later: Sequence[Fact]) -> bool:
    return any(one.cause == blow.id for one in later)


def _is_told_by_its_result(blow: Fact, later: Sequence[Fact]) -> bool:
    results = ("Died", "Afflicted") if blow.amount <= _SLIGHT else ("Died",)
    return any(one.cause == blow.id and one.type in results for one in later)


def _side(hero: str, fact: Fact) -> list[str]:
    if fact.type in _BLOWS and hero not in (fact.actor, *fact.targets):
        return ["third"]
    return ["you" if fact.actor == hero else "other"] if fact.type in (*_TWO_SIDED, *_BLOWS) else []


def _own_phrases(w: Draft, fact: Fact) -> tuple[str, ...]:
    if fact.type in ("AbilityUsed", "WoundUp"):
        return w.module.abilities[fact.subjects[0].id].phrases.get(fact.type, ())
    sheet = actors.definition(w, fact.actor)
    disarmed = "unarmed" in fact.tags and bool(sheet.equipped)
    unusual = disarmed or {
        "also",
        "unseen",
        "ambush",
        "power",
        "trick",
        *w.rules.fights.conditions,
    }.intersection(fact.tags)
    return () if unusual else sheet.phrases.get(fact.type, ())


def _appraisal(w: Draft, foe: str) -> Iterator[Line]:
    sheet, who, types = actors.definition(w, foe), (nouns.actor(w, foe),), w.rules.fights.damage_types
    if sheet.habit:
        yield Line("Habit", {"text": sheet.habit})
    for key, kinds in (("Weakness", sheet.weak), ("Resistance", sheet.resists)):
        if kinds:
            yield Line(
                key,
                {"actor": who, "text": f" {nouns.label(w, 'or')} ".join(types[one].name for one in kinds)},
            )


def _line(w: Draft, hero: str, fact: Fact) -> Line:
    subjects = tuple(
        nouns.subject(w, ref, fact.place)
        for ref in fact.subjects
        if fact.type != "PlaceSeen" and ref.kind != "actor"
    )
    slots: dict[str, Slot] = {
        "actor": (nouns.actor(w, fact.actor),),
        "target": tuple(nouns.actor(w, one) for one in fact.targets[:1]),
        "item": tuple(nouns.item(w, goods) for goods in fact.goods),
        "subject": subjects[:1],
        "via": subjects[:0:-1],
        "place": (nouns.place(w, fact.place),),
        "amount": str(fact.amount) if fact.amount or fact.type not in ("AbilityUsed", "Guarded") else "",
        "coins": nouns.money(w, fact.amount) if fact.amount or fact.type not in ("Robbed", "Jailed") else "",
        "time": _duration(w, fact.amount) if fact.type in ("Rested", "TimeSkipped", "Moved") else "",
        "text": fact.text,
    }
    if fact.type == "Refused":
        weapon = inventory.in_slot(w, hero, "hand")
        slots["weapon"] = (nouns.item(w, Goods(weapon.definition)),) if weapon else ()
        slots["purse"] = nouns.money(w, w.get(Actor, hero).coins)
    return Line(
        ".".join([fact.type, *_side(hero, fact), *fact.tags]),
        {key: value for key, value in slots.items() if value},
        own=_own_phrases(w, fact),
        roll=fact.roll,
        secret=fact.secret,
    )


def _duration(w: Draft, minutes: int) -> str:
    unit, size = ("minute", 1) if minutes < clock.HOUR else ("hour", clock.HOUR)
    if minutes >= 2 * clock.DAY:
        unit, size = "day", clock.DAY
    count, numbers = round(minutes / size), w.module.words["numbers"]
    spelled = numbers[count] if count < len(numbers) else count
    return nouns.label(w, f"time.{unit}" if count == 1 else f"time.{unit}s", count=spelled)


def _looked_over(w: Draft, hero: str, fact: Fact, line: Line) -> Iterator[Line]:
    who = "self" if fact.targets[0] == hero else "other"
    state = fact.tags[1]
    if state != "dead":
        yield replace(line, key="Examined")
    if fact.goods:
        yield Line(f"Gear.{'dead' if state == 'dead' else who}", line.slots)
    if state != "whole":
        yield Line(f"Condition.{who}.{state}", {"actor": line.slots["target"]})


def _place(w: Draft, hero: str, fact: Fact, line: Line, later: Sequence[Fact]) -> Iterator[Line]:
    place, depth = w.place(fact.place), fact.tags[0]
    texts = place.glimpses if depth == "glance" and place.glimpses else (place.description,)
    yield Line(line.key, {"place": line.slots["place"]}, choices={"text": texts})
    if depth != "dark":
        yield from _state_of_things(w, fact.place, len(fact.targets), in_full=depth == "full")
    announced = {one.actor for one in later if one.type == "Menaced"}
    lurking = {one.actor for one in later if one.type == "Menaced" and one.roll}
    people = [
        scene.person(w, hero, one)
        for one in fact.targets
        if one not in (lurking if depth == "full" else announced)
    ]
    for _, namesakes in groupby(people, lambda one: (one.noun.name, one.alive, one.hp > 0)):
        first, *others = namesakes
        noun = replace(first.noun, count=1 + len(others), ordinal="")
        role = first.role if noun.article == "none" and first.role not in noun.name.lower() else ""
        details = {"role": role if depth == "full" else "", "doing": "" if others else first.doing}
        kind = first.condition if not first.hp else "_".join(key for key, value in details.items() if value)
        yield Line(
            f"Present.{kind}", {"actor": (noun,), **{key: value for key, value in details.items() if value}}
        )
    if fact.goods:
        things = line.nouns("item")
        yield Line("Lying.heap" if things[_MOST_LISTED:] else "Lying", {"item": things[-_MOST_LISTED:]})
    if (
        fact.subjects
        and depth != "glance"
        and not announced
        and not any(one.type.startswith("Trap") for one in later)
    ):
        ways = (ref.id for ref in fact.subjects if not places.is_disused(w, hero, fact.place, ref.id))
        yield Line("Ways", {"ways": tuple(scene.way_noun(w, fact.place, to) for to in ways)})


def _state_of_things(w: Draft, place: str, present: int, *, in_full: bool) -> Iterator[Line]:
    if fortune := fortunes.of(w, place):
        yield Line(f"Fortune.{fortune}")
    for trace in traces.shown(w, place)[-_MOST_TRACES:]:
        yield Line(f"Trace.{trace.effect}", {"subject": (Noun(trace.thing),)} if trace.thing else {})
    festival, town = calendar.festival(w), land.town_of(w, place)
    if festival and town and town.centre == place and clock.is_between(w, *festival.hours):
        yield Line("Festival", {"text": festival.name, "doing": festival.doing})
        return
    shifts = [one for one in stage.at_work(w, place) if w.rules.world.tasks[one[0]].role and one[1] > present]
    if shifts and in_full:
        key, count = max(shifts, key=lambda one: one[1])
        yield Line("AtWork", {"actor": (Noun(w.rules.world.tasks[key].role or "", count=count),)})


def _condition(w: Draft, hero: str, target: str, facts: Sequence[Fact]) -> Iterator[Line]:
    """How someone is bearing up, told when this turn's blows have changed it for the worse."""
    after = w.get(Actor, target)
    lost = sum(fact.amount for fact in facts if fact.type == "AttackHit" and fact.targets[0] == target)
    state = health.state(after)
    if state in ("hurt", "failing") and state != health.state(replace(after, hp=after.hp + lost)):
        yield Line(
            f"Condition.{'self' if target == hero else 'other'}.{state}", {"actor": (nouns.actor(w, target),)}
        )


def directions(w: Draft, goal: str) -> Line:
    hero = actors.hero(w)
    steps = [actors.place(w, hero), *places.path(w, hero, goal)]
    minutes = sum(w.place(start).exits[end].minutes for start, end in pairwise(steps))
    slots: dict[str, Slot] = {
        "subject": (nouns.place(w, goal),),
        "via": tuple(nouns.place(w, one) for one in steps[1:-1]),
        "time": _duration(w, minutes),
    }
    return Line("aside.way" if steps[1:] else "aside.way_unknown", slots)
