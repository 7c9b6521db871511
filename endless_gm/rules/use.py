"""Using things: eating, drinking, lighting, and working a feature with an item or by hand."""

from endless_gm.mechanics import actors, afflictions, health, inventory, places, prowess, scripts
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import First, Ref, Refusal, Take, Use, Verdict
from endless_gm.schema.facts import Goods
from endless_gm.schema.records import Item
from endless_gm.world import dice
from endless_gm.world.draft import Draft


def _fitting(w: Draft, actor: str, use: Use) -> tuple[str, str] | None:
    """The feature here that would answer, and the tool it answers to. Bare hands may reach into the pack."""
    if use.how != "any":
        return None
    if use.item:
        tools = [w.get(Item, use.item).definition]
    else:
        tools = ["hands", *(item.definition for item in inventory.held(w, actor))]
    for key, feature in places.features(w, actor).items():
        if use.on in (None, Ref("feature", key)):
            for tool in tools:
                if scripts.is_ready(
                    w, actor, feature.uses.get(tool), places.feature_key(w, actor, key), tool
                ):
                    return key, tool
    return None


def check_use(w: Draft, actor: str, use: Use) -> Verdict:
    if use.item is None:
        return None if use.on and _fitting(w, actor, use) else _why_not_by_hand(w, actor, use.on)
    if any(item.id == use.item for item in places.lying(w, actor)):
        return First(Take(Ref("item", use.item), 1))
    if refusal := inventory.check_carried(w, actor, use.item):
        return refusal
    if _fitting(w, actor, use):
        return None
    item = w.get(Item, use.item)
    purpose = inventory.category(w, item.definition).use
    if use.on and use.on.kind == "feature" and use.how == "any":
        return Refusal("no_effect", item=item.definition, subject=use.on)
    if use.how in ("light", "douse") or (purpose == "light" and use.how == "any"):
        if purpose != "light":
            return Refusal("not_a_light", item=item.definition)
        if use.how != "any" and (use.how == "light") == (item.state == "lit"):
            return Refusal("already_lit" if use.how == "light" else "not_lit", item=item.definition)
        return None
    if purpose in (None, "light"):
        return Refusal("inedible" if use.how == "consume" else "no_use", item=item.definition)
    if use.on and use.on.kind == "actor" and use.on.id != actor:
        return actors.check_at_hand(w, actor, use.on.id)
    return None


def _why_not_by_hand(w: Draft, actor: str, on: Ref | None) -> Refusal:
    if on is None or on.kind != "feature":
        return Refusal("scenery")
    for to, way in places.exits(w, actor).items():
        if way.door == on.id and places.is_open(w, actor, way):
            return Refusal("already_open", subject=Ref("place", to))
        if way.door == on.id:
            return Refusal("barred", text=way.barred or "")
    feature = places.features(w, actor).get(on.id)
    key = places.feature_key(w, actor, on.id)
    waiting = feature and any(
        scripts.is_ready(w, actor, script, key, tool) for tool, script in feature.uses.items()
    )
    return Refusal("wants_tool" if waiting else "nothing_happens", subject=on)


def use(w: Draft, actor: str, use: Use) -> int:
    if fitting := _fitting(w, actor, use):
        key, tool = fitting
        script = places.features(w, actor)[key].uses[tool]
        scripts.run(w, actor, script, places.feature_key(w, actor, key), tool)
    elif use.item:
        item = w.get(Item, use.item)
        if inventory.category(w, item.definition).use == "light":
            _toggle_light(w, actor, item)
        else:
            _consume(w, actor, item, use.on.id if use.on and use.on.kind == "actor" else actor)
    return w.rules.minutes["act"]


def _toggle_light(w: Draft, actor: str, item: Item) -> None:
    was_dark, lighting = places.is_dark(w, actor), item.state != "lit"
    light = inventory.move(w, item.id, actor, state="lit" if lighting else "loose")
    record(w, "ItemLit" if lighting else "ItemDoused", actor, goods=(light,))
    if was_dark != places.is_dark(w, actor):
        places.survey(w, actor)


def _consume(w: Draft, actor: str, item: Item, patient: str) -> None:
    category = inventory.category(w, item.definition)
    inventory.destroy(w, item.id)
    how = (category.use or "") if patient == actor else "other"
    record(w, "ItemConsumed", actor, patient, tags=(how,), goods=(Goods(item.definition),))
    afflictions.cure(w, patient, category.cures)
    if regained := prowess.refresh(w, patient, category.vigour):
        record(w, "VigourRegained", patient, amount=regained)
    if category.heal:
        health.heal(
            w, patient, dice.total(w, category.heal, "heal", actor) + inventory.bonus(w, item.definition)
        )
