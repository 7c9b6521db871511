"""Answers for the debug commands that only read."""

from endless_gm.mechanics import actors, feelings, fights, inventory, speech
from endless_gm.schema.records import Actor, Memory
from endless_gm.world import clock
from endless_gm.world.draft import Draft


def _recollection(w: Draft, memory: Memory) -> str:
    who, whom = w.get(Actor, memory.actor).name, w.get(Actor, memory.target).name
    day, minute = divmod(memory.minute, clock.DAY)
    when = f"day {day + 1}, {minute // clock.HOUR:02}:{minute % clock.HOUR:02}"
    return f"  {memory.type}: {who} to {whom}, {when}, regard {memory.shift:+} (fact {memory.fact})"


def inspect(w: Draft, actor: str) -> str:
    one, made = w.get(Actor, actor), actors.definition(w, actor)
    items = [f"{item.count} {item.definition} ({item.state})" for item in inventory.held(w, actor)]
    numbers = [f"{key} {value:+}" for key, value in (made.stats | made.skills).items()]
    return "\n".join(
        [
            f"{one.name} ({one.id}, {one.definition}) at {one.place or 'large'}",
            f"Health {one.hp}/{one.max_hp}, coins {one.coins}, temper {made.temper}",
            f"Stats: {', '.join(numbers) or 'none'}",
            f"Items: {', '.join(items) or 'none'}",
        ]
    )


def why(w: Draft, actor: str) -> str:
    hero, name = actors.hero(w), w.get(Actor, actor).name
    stance = "hostile" if fights.is_hostile(w, actor, hero) else feelings.attitude(w, actor, hero)
    temper, regard = actors.definition(w, actor).temper, feelings.regard(w, actor, hero)
    head = f"{name} is {stance}: temper {temper}, regard {regard:+}."
    return "\n".join([head, *(_recollection(w, memory) for memory in feelings.memories(w, actor, hero))])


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
