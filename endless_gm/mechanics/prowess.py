"""What someone brings to a fight: weapons, defence, abilities and vigour."""

from dataclasses import dataclass, field

from endless_gm.mechanics import actors, afflictions, growth, inventory, meters, skills
from endless_gm.schema.combat import Edge, Inflicts, Range
from endless_gm.schema.records import Affliction, Career, Gauge, Item, Knack
from endless_gm.world.draft import Draft, derived

_NUMBERS = ("attack", "damage", "defence", "soak", "initiative", "vigour")


@dataclass(frozen=True)
class Arms:
    """A weapon, or what someone fights with when they have none."""

    dice: str
    type: str
    style: str
    range: Range
    skill: str
    modifier: int  # of that skill
    bonus: int = 0  # from its aura, to hit and to damage
    item: str | None = None  # a definition
    ammo: str | None = None  # a category
    critical: Inflicts = field(default_factory=dict)


@derived(Career)
def bare(w: Draft, actor: str) -> Arms:
    sheet, rules = actors.definition(w, actor), w.rules.fights
    style = "natural" if sheet.damage and not sheet.persona else "unarmed"
    if sheet.range == "ranged":
        style = "shot"
    modifier = skills.modifier(w, actor, "fight")
    return Arms(
        sheet.damage or rules.unarmed, sheet.type or rules.unarmed_type, style, sheet.range, "fight", modifier
    )


@derived(Item, Career, Affliction)
def weapon(w: Draft, actor: str, slot: str) -> Arms | None:
    item = inventory.in_slot(w, actor, slot)
    return (
        wielding(w, actor, item)
        if item and not afflictions.first(w, actor, lambda one: one.disarms)
        else None
    )


def wielding(w: Draft, actor: str, item: Item) -> Arms | None:
    kind = inventory.category(w, item.definition)
    if not kind.damage:
        return None
    return Arms(
        kind.damage,
        kind.type or w.rules.fights.unarmed_type,
        kind.style,
        kind.range,
        kind.skill,
        skills.modifier(w, actor, kind.skill),
        inventory.bonus(w, item.definition),
        item.definition,
        kind.ammo,
        kind.critical,
    )


def in_hand(w: Draft, actor: str) -> Arms:
    return weapon(w, actor, "hand") or bare(w, actor)


@derived(Item)
def ammunition(w: Draft, actor: str, category: str) -> Item | None:
    fitting = (one for one in inventory.held(w, actor) if w.item(one.definition).category == category)
    return next((one for one in fitting if one.state != "stock"), None)


def shooter(w: Draft, actor: str) -> Arms | None:
    """A ranged weapon that has something left to shoot."""
    arms = weapon(w, actor, "ranged")
    return arms if arms and (arms.ammo is None or ammunition(w, actor, arms.ammo)) else None


@derived(Item, Knack)
def _lasting_edges(w: Draft, actor: str) -> tuple[Edge, ...]:
    sheet, hand = actors.definition(w, actor), inventory.in_slot(w, actor, "hand")
    both_hands = hand is not None and inventory.category(w, hand.definition).two_handed
    armour = sheet.armour + actors.stat(w, actor, w.rules.fights.defence_stat)
    edges = [w.module.perks[one.perk].edge for one in growth.knacks(w, actor)]
    for item in inventory.equipped(w, actor):
        kind = inventory.category(w, item.definition)
        if not (both_hands and kind.slot == "off_hand"):
            edges.append(kind.edge)
            armour += kind.armour and kind.armour + inventory.bonus(w, item.definition)
    return (Edge(defence=armour, resists=sheet.resists), *edges)


def _sum(edges: tuple[Edge, ...]) -> Edge:
    numbers = {name: sum([getattr(one, name) for one in edges]) for name in _NUMBERS}
    return Edge(**numbers, resists=tuple(kind for one in edges for kind in one.resists))


@derived(Item, Knack)
def lasting_edge(w: Draft, actor: str) -> Edge:
    """From nature, gear and perks."""
    return _sum(_lasting_edges(w, actor))


@derived(Item, Knack, Affliction, Gauge)
def edge(w: Draft, actor: str) -> Edge:
    passing = tuple(afflictions.rule(w, one.condition).edge for one in afflictions.of(w, actor))
    passing += tuple(stage.edge for stage in meters.stages(w, actor))
    return _sum((lasting_edge(w, actor), *passing)) if passing else lasting_edge(w, actor)


def defence(w: Draft, actor: str) -> int:
    return w.rules.fights.defence + edge(w, actor).defence


def type_percent(w: Draft, actor: str, damage_type: str | None) -> int:
    if damage_type in edge(w, actor).resists:
        return w.rules.fights.resist_percent
    return w.rules.fights.weak_percent if damage_type in actors.definition(w, actor).weak else 100


def suffered(w: Draft, actor: str, damage: int, damage_type: str | None) -> int:
    """The damage, after any weakness or resistance."""
    return max(1, damage * type_percent(w, actor, damage_type) // 100)


@derived(Career)
def abilities(w: Draft, actor: str) -> tuple[str, ...]:
    own = actors.definition(w, actor).abilities
    grown, trade = w.find(Career, actor), growth.calling(w, actor)
    if grown is None:
        return own
    earned = [key for key, level in trade.abilities.items() if level <= grown.level] if trade else []
    return (*earned, *own, *w.rules.fights.abilities)


def most_vigour(w: Draft, actor: str) -> int:
    grown = w.find(Career, actor)
    return (
        actors.definition(w, actor).vigour
        + lasting_edge(w, actor).vigour
        + (grown.level // 2 if grown else 0)
    )


def vigour(w: Draft, actor: str) -> int:
    return max(0, most_vigour(w, actor) - w.count(f"tired/{actor}"))


def tire(w: Draft, actor: str, by: int) -> None:
    if by:
        w.bump(f"tired/{actor}", by)


def refresh(w: Draft, actor: str, by: int | None = None) -> int:
    """Gives back this much vigour, or all of it. Returns how much was regained."""
    spent = w.count(f"tired/{actor}")
    regained = spent if by is None else min(by, spent)
    tire(w, actor, -regained)
    return regained
