"""Reads acts on things: looking, taking, dropping and stealing."""

from endless_gm.intent import fighting, props
from endless_gm.intent.lexicon import Words
from endless_gm.intent.reading import Reading, Refuse, Step, cut, step
from endless_gm.schema import commands as c
from endless_gm.schema.routing import Referent, Where
from endless_gm.words import stem, stems, tokens

_IN_SIGHT: tuple[Where, ...] = (
    "present",
    "ground",
    "carried",
    "feature",
    "stock",
    "theirs",
    "exit",
    "here",
    "hero",
    "absent",
    "far",
)


def _seen(r: Reading, words: Words) -> c.Ref | None:
    """What is being looked at or searched; None for the place as a whole."""
    direction = r.lexicon.pairs("directions").get(words[-1]) if len(words) == 1 else None
    if direction:
        return next((one.ref for one in r.pool("exit", having=f"way:{direction}")), None)
    found = None if r.names.core(words) in r.lexicon.runs("this_place") else r.find(words, *_IN_SIGHT)
    if found and found.where not in ("absent", "far"):
        return None if found.where == "here" else found.ref
    if not r.names.core(words) or r.is_all("surroundings", words) or r.says("anyone", words[-1:]):
        return None
    if r.names.is_pronoun(words):
        raise r.what()
    if found and found.where == "absent":
        return found.ref
    if seen := r.scenery(words) or (found and found.ref):
        return seen
    # A detail of something real, such as "the tarp on the cart", is looked for on the real thing.
    if holder := r.spot(
        cut(words, "on", "in", "of", "under", "behind")[1], r.pool("feature", "present")
    ) or r.owner(words):
        return holder.ref
    raise r.refuse("no_such_thing", words)


def look(r: Reading) -> Step:
    if r.act == "listen":
        source = r.find(r.objects[r.objects[:1] in (("to",), ("at",)) :], "feature", sure=True)
        return step("look", c.Look(source.ref) if source else c.Rest("wait", 1))
    if r.objects in (("about", "me"), ("around", "me"), ("round", "me")):
        return step("look", c.Look())
    if r.objects[:1] == ("if",) or r.objects[:1] == ("what",):
        return step("look", c.Look())
    seen = _seen(r, r.objects)
    if r.scene.in_fight and seen and any(one.ref == seen for one in r.pool("present", having="hostile")):
        return step("look", c.SizeUp(seen.id))
    return step("look", c.Look(seen), incidental=seen is not None and seen.kind == "actor")


def search(r: Reading) -> Step:
    if r.scene.in_fight and any("hidden" in one.traits for one in r.pool("present", having="hostile")):
        return step("look", c.Seek())
    where, wanted = cut(r.objects, "for")
    if r.clause.verb and r.clause.verb.said[-1] == "for":
        where, wanted = cut(r.objects, "in", "on", "under", "behind", "among")[::-1]
    if not where and wanted:
        found = r.find(wanted, "feature", "ground", "present", sure=True)
        return step("look", c.Look(found.ref) if found else c.Search())
    fixtures = [r.find(one, "feature", sure=True) for one in r.each(where)]
    if fixtures[1:] and all(fixtures):
        return step("look", *(c.Search(one.ref) for one in fixtures if one))
    if body := r.names.find(where, r.pool("present", having="helpless"), sure=True):
        return step("look", _strip(body))
    return step("look", c.Search(_seen(r, where)))


def _strip(body: Referent) -> c.Command:
    """A beast has no pockets, so looting one is harvesting it."""
    return (
        c.Harvest(body.ref.id)
        if "harvestable" in body.traits and "laden" not in body.traits
        else c.Take(body.ref)
    )


def take(r: Reading) -> Step:
    load, bound = cut(r.objects, "to")
    if (
        bound
        and (mine := r.find(load, "carried", sure=True))
        and (who := r.find(bound, "present", "absent", sure=True))
    ):
        if who.where == "absent":
            raise r.refuse("whereabouts", about=who)
        return step("give", c.Give(who.ref.id, mine.ref.id))
    wanted, source = cut(r.objects, "from", "off", "out")
    owner = r.owner(wanted)
    if (
        r.act == "take"
        and owner
        and "helpless" not in owner.traits
        and not r.find(wanted, "ground", "feature", sure=True)
    ):
        return steal(r)
    if (several := r.several(wanted, r.pool("ground"))) is not None:
        if len(several) < len(r.pool("ground")) and several:
            return step("take", *(c.Take(one.ref) for one in several))
        body = r.find(source, "present", sure=True) if source else None
        return step("take", c.Take(body.ref if body else None))
    holder = r.spot(source, r.pool("feature", having="hides"))
    if holder and not r.find(wanted, "ground", sure=True):
        return Step("take", (c.Search(holder.ref),), sequel=r.then("take", wanted))
    commands: list[c.Command] = []
    for words in r.each(wanted):
        try:
            commands.append(_take_one(r, words))
        except Refuse as refusal:
            commands.append(refusal.claim)
    return step("take", *commands)


def _take_one(r: Reading, words: Words) -> c.Command:
    lying = r.pool("ground")
    if not words and lying:
        return c.Take(r.names.one_of(lying).ref)
    bodies = r.pool("present", having="helpless")
    if r.is_money(words) or r.is_all("purse", words):
        owner = r.names.latest(bodies) or next(iter(bodies), None)
        if owner:
            return c.Take(owner.ref)
        raise (
            r.refuse("no_such_thing", words) if r.lexicon.number(words) is None else r.refuse("claim.wealth")
        )
    found = r.find(words, "ground", "theirs", "stock", "feature", "carried", "present")
    any_one = found and found.where == "feature" and "the" not in tokens(r.line)
    if (found is None or found.where == "stock" or any_one) and (name := props.oddment(r, words)):
        return c.Pocket(name)
    if found is None and (scenery := r.scenery(words)):
        return c.Take(scenery)
    found = found or r.need(words, "no_such_thing", "ground")
    return _from_a_fixture(r, words, found) or c.Take(found.ref, r.how_many(words, found))


def _from_a_fixture(r: Reading, words: Words, found: Referent) -> c.Command | None:
    """A cheese is one of the names of the shelves, but it is not the shelves that are wanted."""
    core = r.names.core(words)
    if found.where != "feature" or not {"a", "an", "some", "one"} & set(tokens(r.line)):
        return None
    if not core or stem(core[-1]) in stems(found.noun.name):
        return None
    return c.Search(found.ref) if "hides" in found.traits else r.refuse("part_of_place", words, found).claim


def loot(r: Reading) -> Step:
    bodies = [one for one in r.pool("present", having="helpless") if {"laden", "harvestable"} & one.traits]
    if (
        not r.names.core(r.objects)
        or r.says("everything", r.objects)
        or r.is_all("surroundings", r.objects)
        or r.objects[-1] in ("bodies", "corpses")
    ):
        carcasses = [c.Harvest(one.ref.id) for one in bodies if "harvestable" in one.traits]
        pickings = r.pool("ground") or any("laden" in one.traits for one in bodies) or not carcasses
        return step("take", *([c.Take()] if pickings else []), *carcasses)
    if bodies and r.says("purse", r.objects[-1:]) and not r.owner(r.objects):
        return step("take", _strip(r.names.latest(bodies) or bodies[0]))
    found = r.names.find(r.objects, bodies) or r.need(r.objects, "no_such_thing", "present", "feature")
    return step("take", c.Search(found.ref) if found.where == "feature" else _strip(found))


def carried(r: Reading, words: Words) -> Referent:
    """Something of the hero's. What merely lies near is returned too, for the engine to refuse or pick up."""
    return r.find(words, "carried") or r.need(words, "not_owned", "ground")


def drop(r: Reading) -> Step:
    if several := r.several(r.objects, r.pool("carried")):
        return step("drop", *(c.Drop(item.ref.id, item.noun.count) for item in several))
    if r.is_money(r.objects):
        raise r.refuse("keep_money")
    if r.owner(r.objects):
        raise r.refuse("not_owned")
    items = [(words, carried(r, words)) for words in r.each(r.objects)]
    return step("drop", *(c.Drop(item.ref.id, r.count(words, item)) for words, item in items))


def put(r: Reading) -> Step:
    """Putting or throwing a thing: a use if the place has one for it, an attack if it is aimed at someone."""
    what, where = cut(
        r.objects, "on", "in", "into", "onto", "at", "to", "over", "down", "up", "through", "under"
    )
    if r.is_all("body", what):
        r.spot(where, r.pool("present"))
        return step("freeform", c.Emote("gesture"), incidental=True)
    item = carried(r, what)
    if (thrown := fighting.thrown_as(item)) and r.act != "put" and r.pool("present", having="hostile"):
        return step("attack", c.Invoke(thrown, fighting.victim(r, where).ref.id, item.ref.id))
    target = r.find(where, "feature", "present", sure=True) if where else None
    if target and f"tool:{item.key[1]}" in target.traits:
        return step("use", c.Use(item.ref.id, target.ref))
    if target and target.where == "present":
        if "at" in r.objects or ("weapon" in item.traits and "hostile" in target.traits):
            return step("attack", c.Attack(target.ref.id, item.ref.id))
        if "hostile" in target.traits and "to" not in r.objects:
            return step("freeform", c.Emote("other"))  # a trick, for the judge to name
        return step("give", c.Give(target.ref.id, item.ref.id))
    if keen := r.pool("present", having=f"wants:{item.key[1]}"):
        return step("give", c.Give(keen[0].ref.id, item.ref.id))
    if where[:1] == ("my",):
        return step("equip", c.Equip(item.ref.id, on=False))
    return step("drop", c.Drop(item.ref.id))


def steal(r: Reading) -> Step:
    wanted, source = cut(r.objects, "from", "off")
    victim = r.owner(wanted) or (r.find(source, "present", "absent") if source else None)
    if victim is None and not wanted and (holder := r.find(source, "feature", sure=True)):
        return step("steal", c.Search(holder.ref))
    if victim is None and source and not (r.find(source, "feature", sure=True) or r.scenery(source)):
        raise r.refuse("no_such_person", source)
    pocket = (
        r.says("purse", wanted)
        or wanted[-1:] in (("his",), ("their",))
        or "".join(wanted[-1:]).endswith("'s")
    )
    coins = not r.names.core(wanted) or r.is_money(wanted) or pocket or r.says("anyone", wanted)
    if not coins and not r.is_all("surroundings", wanted):
        theirs = [one for one in r.pool("stock", "theirs") if victim is None or one.link == victim.ref.id]
        found = r.names.find(wanted, [*r.pool("present"), *theirs, *r.pool("ground", "feature")])
        if found is None and victim and (r.scenery(wanted) or not r.names.is_pronoun(wanted)):
            raise r.refuse("not_on_them", wanted, victim)
        if found and "hides" in found.traits:
            return step("steal", c.Search(found.ref))
        if found is None and (scenery := r.scenery(wanted)):
            return step("steal", c.Take(scenery))
        if found is None:
            raise r.what() if r.names.is_pronoun(wanted) else r.refuse("no_such_thing", wanted)
        if found.where in ("ground", "feature"):
            return step("steal", _from_a_fixture(r, wanted, found) or c.Take(found.ref))
        if found.where != "present":
            return step("steal", c.Steal(found.link, found.ref.id))
        victim = found
    people = r.pool("present", having="speaks")
    if victim is None and not people:
        raise r.refuse("nobody")
    victim = (
        victim or r.spot(tuple(tokens(r.line)), people) or r.names.latest(people) or r.names.one_of(people)
    )
    return step("steal", c.Take(victim.ref) if "helpless" in victim.traits else c.Steal(victim.ref.id))
