"""Answers for the debug commands that only read."""

from collections.abc import Iterator

from endless_gm.mechanics import actors, afflictions, feelings, fights, inventory, speech
from endless_gm.rules.combat import tactics
from endless_gm.schema.codec import pack
from endless_gm.schema.records import Actor, Memory
from endless_gm.world import clock
from endless_gm.world.draft import Draft

_MOST_CHOICES = 5


def _recollection(w: Draft, memory: Memory) -> str:
    who, whom = w.get(Actor, memory.actor).name, w.get(Actor, memory.target).name
    day, minute = divmod(memory.minute, clock.DAY)
    when = f"day {day + 1}, {minute // clock.HOUR:02}:{minute % clock.HOUR:02}"
    return f"  {memory.type}: {who} to {whom}, {when}, regard {memory.shift:+} (fact {memory.fact})"


def inspect(w: Draft, actor: str) -> str:
    one, made = w.get(Actor, actor), actors.definition(w, actor)
    items = [f"{item.count} {item.definition} ({item.state})" for item in inventory.held(w, actor)]
    conditions = [f"{held.condition} {held.rounds}" for held in afflictions.of(w, actor)]
    numbers = [f"{key} {value:+}" for key, value in (made.stats | made.skills).items()]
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
    hero, name = actors.hero(w), w.get(Actor, actor).name
    stance = "hostile" if fights.is_hostile(w, actor, hero) else feelings.attitude(w, actor, hero)
    temper, regard = actors.definition(w, actor).temper, feelings.regard(w, actor, hero)
    head = f"{name} is {stance}: temper {temper}, regard {regard:+}."
    memories = (_recollection(w, memory) for memory in feelings.memories(w, actor, hero))
    return "\n".join([head, *_scores(w, actor), *memories])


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
    memories = [_recollection(w, memory) for memory in w.where(Memory, "who", actor)]
    return "\n".join(
        [
            f"{name} can speak of: {'; '.join(topics) or 'nothing'}.",
            "Remembers:",
            *(memories or ["  nothing"]),
        ]
    )
