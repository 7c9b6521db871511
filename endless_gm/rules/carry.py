"""Taking, looting, dropping and giving."""

from endless_gm.mechanics import actors, fights, goals, inventory, marks, places, scripts, speech, spoils
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Drop, Give, Ref, Refusal, Take, Verdict
from endless_gm.schema.records import Actor, Item
from endless_gm.world.draft import Draft


def _bodies(w: Draft, actor: str, what: Ref | None) -> list[Actor]:
    """The dead, the senseless, and any who have yielded: those who can be searched."""
    return [
        one
        for one in actors.around(w, actor)
        if fights.is_at_mercy(w, one.id, actor) and what in (None, Ref("actor", one.id))
    ]


def _within_reach(w: Draft, actor: str, what: Ref | None) -> list[Item]:
    whole = what is None or what.kind != "item"
    carried = [
        item for body in _bodies(w, actor, what if whole else None) for item in inventory.held(w, body.id)
    ]
    on_bodies = [item for item in carried if whole or what == Ref("item", item.id)]
    lying = [item for item in places.lying(w, actor) if what is None or what == Ref("item", item.id)]
    return lying + on_bodies


def check_take(w: Draft, actor: str, take: Take) -> Verdict:
    what = take.what
    if take.count is not None and take.count < 1:
        return Refusal("no_amount")
    if reachable := _within_reach(w, actor, what):
        short = what and take.count and take.count > reachable[0].count
        return Refusal("too_few", item=reachable[0].definition, amount=reachable[0].count) if short else None
    if any(body.coins or spoils.is_unrolled(w, body.id) for body in _bodies(w, actor, what)):
        return None
    if what is None:
        return Refusal("too_dark" if places.is_dark(w, actor) else "nothing_to_take")
    if what.kind == "actor":
        if actors.can_harvest(w, what.id) and actors.place(w, what.id) == actors.place(w, actor):
            return Refusal("only_a_carcass", what.id)
        if _bodies(w, actor, what):
            return Refusal("bare_body", what.id)
        return actors.check_at_hand(w, actor, what.id) or Refusal("not_a_corpse", what.id)
    if what.kind != "item":
        return Refusal("fixed", subject=what) if what.kind == "feature" else Refusal("scenery")
    item = w.find(Item, what.id)
    if item is None or not w.find(Actor, item.holder):
        return Refusal("no_such_item")
    if item.holder == actor:
        return Refusal("already_carried", item=item.definition)
    return Refusal("for_sale" if item.state == "stock" else "not_yours", item.holder, item.definition)


def take(w: Draft, actor: str, take: Take) -> int:
    single, start = take.what is not None and take.what.kind == "item", len(w.facts)
    for body in _bodies(w, actor, take.what):
        if spoils.is_unrolled(w, body.id):
            marks.put(w, body.id, "looted")
            table = actors.definition(w, body.id).loot or ""
            inventory.mint(w, body.id, spoils.roll(w, table, body.id, actor, body.id)[1])
    taken = tuple(
        inventory.move(w, item.id, actor, take.count if single and take.count else item.count)
        for item in _within_reach(w, actor, take.what)
    )
    if taken:
        record(w, "ItemTaken", actor, goods=taken)
    for body in _bodies(w, actor, take.what):
        if body.coins:
            inventory.pay(w, body.id, actor, body.coins)
            record(w, "CoinsGained", actor, body.id, tags=("looted",), amount=body.coins)
    if len(w.facts) == start:
        record(w, "Searched", actor, tags=("body",))
    return w.rules.minutes["act"]


def check_drop(w: Draft, actor: str, drop: Drop) -> Verdict:
    return inventory.check_carried(w, actor, drop.item, drop.count)


def drop(w: Draft, actor: str, drop: Drop) -> int:
    dropped = inventory.move(w, drop.item, inventory.ground(actors.place(w, actor)), drop.count)
    record(w, "ItemDropped", actor, goods=(dropped,))
    return w.rules.minutes["act"]


def check_give(w: Draft, actor: str, give: Give) -> Verdict:
    if refusal := actors.check_awake(w, actor, give.to):
        return refusal
    if give.item is None:
        return actors.check_listening(w, actor, give.to) or inventory.check_purse(w, actor, give.count)
    if refusal := inventory.check_carried(w, actor, give.item, give.count):
        return refusal
    definition = w.get(Item, give.item).definition
    if not actors.speaks(w, give.to):
        implacable = fights.is_hostile(w, give.to, actor) and not actors.definition(w, give.to).nerve
        welcome = inventory.category(w, definition).use == "eat" and not implacable
        return None if welcome else Refusal("unwanted", give.to, definition)
    # What cannot be bought again is kept unless they are waiting for it, so no story ends by a slip.
    priceless = not inventory.category(w, definition).price
    if priceless and not _is_wanted(w, actor, give.to, definition):
        return Refusal("handed_back", give.to, definition)
    return None


def _is_wanted(w: Draft, actor: str, by: str, definition: str) -> bool:
    persona = actors.definition(w, by).persona
    return persona is not None and scripts.is_ready(w, actor, persona.wants.get(definition), by, definition)


def give(w: Draft, actor: str, give: Give) -> int:
    persona = actors.definition(w, give.to).persona
    marks.put(w, actor, "met", give.to)
    if give.item is None:
        inventory.pay(w, actor, give.to, give.count)
        record(w, "CoinsGiven", actor, give.to, amount=give.count)
        speech.say(w, give.to, actor, "gift")
        return w.rules.minutes["act"]
    definition = w.get(Item, give.item).definition
    wanted = _is_wanted(w, actor, give.to, definition)
    given = inventory.move(w, give.item, give.to, give.count)
    record(w, "ItemGiven", actor, give.to, goods=(given,), tags=() if persona else ("fed",))
    if persona is None:
        _feed(w, actor, give.to)
    elif wanted:
        scripts.run(w, actor, persona.wants[definition], give.to, definition)
    elif goal := goals.wanting(w, give.to, definition):
        marks.put(w, give.to, "got", goal)
        speech.close_goal(w, give.to, actor, goal)
    else:
        speech.say(w, give.to, actor, "gift")
    return w.rules.minutes["act"]


def _feed(w: Draft, actor: str, beast: str) -> None:
    if fights.is_hostile(w, beast, actor):
        fights.calm(w, beast, actor)
        record(w, "Calmed", beast, actor, tags=("fed",))
