"""Reads acts that put a thing to work: using, opening, eating, lighting and wearing."""

from endless_gm.intent import fighting, moves
from endless_gm.intent.lexicon import Words
from endless_gm.intent.reading import ITEMS, Reading, Step, cut, step
from endless_gm.intent.things import carried
from endless_gm.schema import commands as c
from endless_gm.schema.routing import Referent


def use(r: Reading) -> Step:
    if r.is_all("body", r.objects):  # "I warm my hands at the fire"
        fixture = r.spot(r.objects, r.pool("feature", having="tool:hands"))
        return (
            step("use", c.Use(None, fixture.ref), incidental=True)
            if fixture
            else step("freeform", c.Emote("gesture"), incidental=True)
        )
    first, second = cut(r.objects, "with", "using")[::-1]
    if not first:
        first, second = cut(r.objects, "on", "to", "onto", "in", "around", "round", "against", "at")
    if not first:
        first, second = second, ()
    elif "to" in r.objects and (purpose := r.lexicon.verb(second)):  # "use the key to open the gate"
        second = purpose.rest
    thing = (
        r.find(first, "carried", "feature", "ground", "exit", "present", "stock")
        if second == ()
        else carried(r, first)
    )
    if thing is None and (scenery := r.scenery(first)):
        return step("use", c.Use(None, scenery))
    thing = thing or r.need(first, "no_such_thing" if r.act == "open" else "not_owned", "carried")
    target = r.find(second, "feature", "present", "hero", "exit") if second else None
    if target and target.where == "exit":
        target = next((one for one in r.pool("feature") if one.link == target.ref.id), None)
    elif second and target is None and not r.is_all("lock", second):
        if scenery := r.scenery(second):
            return step("use", c.Use(None, scenery))
        raise r.refuse("no_such_thing", second)
    if (
        r.act == "open"
        and target
        and "tool:hands" in target.traits
        and f"tool:{thing.key[1]}" not in target.traits
    ):
        thing = target  # it needs no key from this side
    return _use_item(r, thing, target) if thing.where in ITEMS else _use_by_hand(r, thing)


def _use_by_hand(r: Reading, thing: Referent) -> Step:
    if thing.where == "exit":
        return moves.to_place(r, thing)
    if thing.where == "present":
        # "Free her": whatever holds her is the thing to open.
        locks = [one for one in r.pool("feature") if "feat:pick" in one.traits]
        if r.act == "open" and locks:
            return step("use", c.Use(None, r.names.one_of(locks).ref))
        return step("freeform", c.Emote("other"))
    workable = thing.link or any(trait.startswith("tool:") for trait in thing.traits)
    if r.act == "open" and ("hides" in thing.traits or not workable):
        return step("use", c.Search(thing.ref))
    return step("use", c.Use(None, thing.ref))


def _use_item(r: Reading, item: Referent, target: Referent | None) -> Step:
    features = [target] if target else r.pool("feature")
    if not any(f"tool:{item.key[1]}" in one.traits for one in features):
        feats = [(trait.removeprefix("aids:"), one) for trait in sorted(item.traits) for one in features]
        for feat, feature in feats:
            if f"feat:{feat}" in feature.traits:
                return step("skill", c.Attempt(feat, feature.ref.id))
        foes = [target] if target and target.where == "present" else r.pool("present", having="hostile")
        if foes and (target is None or target in foes):
            foe = (r.names.latest(foes) or foes[0]).ref.id
            if thrown := fighting.thrown_as(item):
                return step("attack", c.Invoke(thrown, foe, item.ref.id))
            if {"weapon", "shoots"} & item.traits:
                return step("attack", c.Attack(foe, item.ref.id))
        if target is None and "readable" in item.traits:
            return step("look", c.Look(item.ref))
        if (
            target is None
            and "equipped" not in item.traits
            and any(trait.startswith("slot:") for trait in item.traits)
        ):
            return step("equip", c.Equip(item.ref.id))
    return step("use", c.Use(item.ref.id, target.ref if target else None))


def consume(r: Reading) -> Step:
    healing = r.act.startswith("heal")
    trait = "heals" if healing else f"use:{r.act}"
    vague = not r.names.core(r.objects) or r.is_all("surroundings", r.objects)
    if healing and not r.find(r.objects, "carried", sure=True):
        vague = True
    if vague:
        other = healing and r.names.core(r.objects) and not r.says("own_hurts", r.objects)
        patient = r.names.find(r.objects, r.pool("present", having="alive"), sure=True) if other else None
        fitting = r.pool("carried", having=trait)
        if healing:
            if r.act == "heal.dress":
                fitting = [one for one in fitting if not {"use:eat", "use:drink"} & one.traits]
            fitting = [one for one in fitting if "cures" in one.traits] or fitting
            if (
                not patient
                and r.pool("present", having="healer")
                and not any("cures" in one.traits for one in fitting)
            ):
                return step("use", c.SeekHealing())
        if patient and "awake" not in patient.traits and not any("cures" in one.traits for one in fitting):
            return step("use", c.Tend(patient.ref.id))
        if not fitting:
            raise r.refuse("no_dressing" if r.act == "heal.dress" else "no_food")
        return step("use", c.Use(r.names.one_of(fitting).ref.id, patient.ref if patient else None, "consume"))
    return step("use", *(_consume_one(r, words) for words in r.each(r.objects)))


def _consume_one(r: Reading, words: Words) -> c.Command:
    found = r.find(words, "carried") or r.find(words, "ground", "stock", "feature")
    if found and found.where == "stock":
        return c.Take(found.ref)  # refused, with a word about paying
    if found and found.where == "feature":
        return c.Use(None, found.ref)
    return c.Use((found or carried(r, words)).ref.id, how="consume")


def revive(r: Reading) -> Step:
    senseless = [one for one in r.pool("present", having="alive") if "awake" not in one.traits]
    patient = (
        r.find(r.objects, "present", sure=True) if r.names.core(r.objects) else next(iter(senseless), None)
    )
    return (
        step("use", c.Tend(patient.ref.id))
        if patient
        else step("freeform", c.Emote("stand"), incidental=True)
    )


def light(r: Reading) -> Step:
    if not r.names.core(r.objects):
        if not (lights := r.pool("carried", having="use:light")):
            raise r.refuse("no_light")
        found = r.names.one_of(lights)
    else:
        found = r.find(r.objects, "carried") or r.need(r.objects, "not_owned", "ground", "feature")
    if found.where == "feature":
        return step("use", c.Use(None, found.ref))
    return step("use", c.Use(found.ref.id, how="light" if r.act == "light" else "douse"))


def equip(r: Reading) -> Step:
    on = r.act == "equip"
    # Of two that answer to "my weapon", drawing means the one put away, and sheathing the one in hand.
    fitting = [one for one in r.pool("carried") if ("equipped" in one.traits) != on]
    wanted = cut(r.objects, "for")[1] if r.clause.verb and r.clause.verb.said == ("swap",) else r.objects
    items = r.several(
        wanted, [one for one in fitting if any(trait.startswith("slot:") for trait in one.traits)]
    ) or [
        r.names.find(words, fitting, sure=True) or carried(r, words) for words in r.each(wanted or r.objects)
    ]
    ready = on and all("equipped" in item.traits for item in items)
    return step("equip", *(c.Equip(item.ref.id, on) for item in items), incidental=ready)
