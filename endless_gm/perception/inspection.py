"""Answers for the debug commands that only read."""

from collections.abc import Iterator
from typing import Any

from endless_gm.errors import GameError
from endless_gm.mechanics import actors, afflictions, fights, inventory, speech
from endless_gm.perception import minds
from endless_gm.rules.combat import tactics
from endless_gm.schema.codec import pack
from endless_gm.schema.records import Actor
from endless_gm.words import tokens
from endless_gm.world.draft import Draft

_MOST_CHOICES = 5
_MOST_TALES = 40


def _recollection(memory: dict[str, Any]) -> str:
    times = f" ×{memory['times']}" if memory["times"] > 1 else ""
    parts = [
        f"{memory['type']}{times}: {memory['doer']} to {memory['victim']}",
        memory["when"],
        f"regard {memory['regard']:+}",
    ]
    parts.append(
        f"told by {memory['source']}, believed {memory['belief']}%" if memory["source"] else "at first hand"
    )
    parts += [f"for “{memory['line']}”"] * bool(memory["line"]) + ["hushed"] * memory["hushed"]
    trail = (f"\n    {step['who']}: {step['as']}" for step in memory["trail"])
    return f"  {', '.join(parts)}{''.join(trail)}"


def inspect(w: Draft, actor: str) -> str:
    one, made = w.get(Actor, actor), actors.definition(w, actor)
    items = [f"{item.count} {item.definition} ({item.state})" for item in inventory.held(w, actor)]
    conditions = [f"{held.condition} {held.rounds}" for held in afflictions.of(w, actor)]
    numbers = [
        f"{key} {value:+}"
        for key, value in ({key: actors.stat(w, actor, key) for key in w.rules.stats} | made.skills).items()
    ]
    return "\n".join(
        [
            f"{one.name} ({one.id}, {one.definition}) at {one.place or 'large'}",
            f"Health {one.hp}/{one.max_hp}, coins {one.coins}, temper {made.temper}",
            f"Stats: {', '.join(numbers) or 'none'}",
            f"Conditions: {', '.join(conditions) or 'none'}",
            f"Items: {', '.join(items) or 'none'}",
        ]
    )


def why(w: Draft, actor: str) -> str:
    hero, mind = actors.hero(w), minds.mind(w, actor)
    felt = minds.relationship(w, actor, hero)
    stance = "hostile" if fights.is_hostile(w, actor, hero) else felt["attitude"]
    numbers = ", ".join(
        f"{key} {felt[key]:+}" for key in ("regard", "trust", "affection", "annoyance", "fear")
    )
    lines = [f"{mind['name']} is {stance}: temper {actors.definition(w, actor).temper}, {numbers}."]
    if mind["faction"]:
        lines.append(
            f"Standing with {mind['faction']} {felt['faction_standing']:+}, at {felt['faction_weight_percent']}%."
        )
    lines += [f"Traits: {', '.join(mind['personality'])}."] * bool(mind["personality"])
    lines += [f"On {mind['state']}."] * bool(mind["state"])
    lines += [f"Would be at {stop['at']}, {stop['doing']}: {stop['scores']}" for stop in mind["routine"]]
    lines += [f"Is {', '.join(mind['states'])}."] * bool(mind["states"])
    lines += [f"Trade: {mind['trade']}. Weighed at dawn, best first:"] * bool(mind["trade"])
    for option in mind["tasks"]:
        reasons = ", ".join(f"{name} {value:+}" for name, value in option["scores"].items())
        lines.append(f"  {sum(option['scores'].values()):+} {option['task']}: {reasons or 'no reason'}")
    lines += [f"Wants to {goal}." for goal in mind["goals"]]
    lines += [f"Ban ({ban['kind']}) until {ban['until']}, for “{ban['line']}”." for ban in felt["bans"]]
    lines += [f"Was promised “{text}”." for text in felt["promises"]]
    return "\n".join([*lines, *_scores(w, actor), *map(_recollection, felt["memories"])])


def _scores(w: Draft, actor: str) -> Iterator[str]:
    """What they would do with a turn now, in hundredths of a point of health."""
    if not fights.opponents(w, actor) or not w.get(Actor, actor).conscious:
        return
    sheet, shocks = actors.definition(w, actor), fights.shocks(w, actor)
    yield f"Tactic {sheet.tactic}. Nerve {sheet.nerve or 'unbreakable'}; shocks: {', '.join(shocks) or 'none'}."
    for choice in (*tactics.steps(w, actor), *tactics.choices(w, actor)[:_MOST_CHOICES]):
        reasons = ", ".join(f"{name} {value:+}" for name, value in choice.reasons.items())
        yield f"  {choice.score:+} {pack(choice.command)}: {reasons or 'no reason'}"


def knows(w: Draft, actor: str) -> str:
    hero, name = actors.hero(w), w.get(Actor, actor).name
    topics = [
        topic.label + (" (kept secret)" if speech.is_guarded(w, actor, hero, key) else "")
        for key, topic in speech.topics(w, actor, hero).items()
    ]
    mind = minds.mind(w, actor)
    held = [*map(_recollection, mind["memories"]), *(f"  Canon: {text}" for text in mind["canon"])]
    held += [
        f"  Told{' in private' * one['private']}, {one['when']}: “{one['text']}”"
        for one in mind["told"][-_MOST_TALES:]
    ]
    return "\n".join(
        [f"{name} can speak of: {'; '.join(topics) or 'nothing'}.", "Remembers:", *(held or ["  nothing"])]
    )


def named(w: Draft, name: str) -> str:
    said, everyone = set(tokens(name)), w.all(Actor)
    fitting = [one for one in everyone if name == one.id] or [
        one for one in everyone if said and said <= set(tokens(f"{one.name} {one.definition}"))
    ]
    if len(fitting) != 1:
        choices = ", ".join(f"{one.name} ({one.id})" for one in fitting)
        raise GameError(
            f"Say which one, by id: {choices}."
            if fitting
            else f"Nobody is called “{name[:40]}”. Try: endless-gm npc list"
        )
    return fitting[0].id
