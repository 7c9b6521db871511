"""The whole truth about a person's mind, as plain data, for `endless-gm npc` and the debug commands."""

from dataclasses import asdict
from typing import Any

from endless_gm.mechanics import (
    actors,
    canon,
    company,
    factions,
    feelings,
    goals,
    law,
    memories,
    outlook,
    residents,
    routine,
    tales,
)
from endless_gm.perception import affairs
from endless_gm.schema.living import Resident
from endless_gm.schema.records import Actor, Memory, Promise
from endless_gm.world import clock
from endless_gm.world.draft import Draft

_BAN_KINDS: tuple[law.BanKind, ...] = ("service", "door")


def when(minute: int) -> str:
    day, rest = divmod(minute, clock.DAY)
    return f"day {day + 1}, {rest // clock.HOUR:02}:{rest % clock.HOUR:02}" if minute >= 0 else "long ago"


def summary(w: Draft, actor: str) -> dict[str, Any]:
    one, made = w.get(Actor, actor), actors.definition(w, actor)
    return {
        "id": one.id,
        "name": one.name,
        "definition": one.definition,
        "role": residents.role(w, actor) or None,
        "place": one.place,
        "alive": one.alive,
        "faction": made.faction,
    }


def _trail(w: Draft, memory: Memory) -> list[dict[str, Any]]:
    """From the first to know, through each teller, with the story as each had it."""
    steps: list[dict[str, Any]] = []
    held: Memory | None = memory
    while held and len(steps) <= memory.hops:
        steps.append(
            {"who": w.get(Actor, held.who).name, "believes": held.belief, "as": memories.worded(w, held)}
        )
        if held.source and not actors.speaks(w, held.source):  # a hero began it
            steps.append({"who": w.get(Actor, held.source).name, "believes": None, "as": held.text})
        held = (
            w.find(Memory, f"{held.source}/{held.story}")
            if held.source and actors.speaks(w, held.source)
            else None
        )
    return steps[::-1]


def recollection(w: Draft, memory: Memory) -> dict[str, Any]:
    return {
        "type": memory.type,
        "doer": w.get(Actor, memory.actor).name,
        "victim": w.get(Actor, memory.target).name,
        "when": when(memory.minute),
        "times": memory.count * memory.times,
        "source": w.get(Actor, memory.source).name if memory.source else None,
        "belief": memory.belief,
        "regard": feelings.weight(w, memory),
        "hushed": memory.hushed,
        "line": memory.line,
        "fact": memory.fact,
        "trail": _trail(w, memory) if memories.deed(w, memory.type).news or memory.tale else [],
    }


def relationship(w: Draft, who: str, other: str) -> dict[str, Any]:
    faction, own = actors.definition(w, who).faction, feelings.personal(w, who, other)
    return {
        "who": w.get(Actor, who).name,
        "about": w.get(Actor, other).name,
        **asdict(feelings.mood(w, who, other)),
        "personal": own,
        "faction_standing": factions.standing(w, faction, other).value if faction else None,
        "faction_weight_percent": feelings.faction_weight(w, who, own),
        "regard": feelings.regard(w, who, other),
        "attitude": feelings.attitude(w, who, other),
        "bond": company.bond(w, who, other),
        "favours_owed": feelings.favours(w, who, other),
        "promises": [one.text for one in w.where(Promise, "to", who) if one.by == other],
        "bans": [
            {"kind": kind, "until": when(ban.until), "line": ban.line}
            for kind in _BAN_KINDS
            if (ban := law.banned(w, who, other, kind))
        ],
        "memories": [recollection(w, one) for one in feelings.strongest(w, who, other)],
    }


def mind(w: Draft, actor: str) -> dict[str, Any]:
    hero, made = actors.hero(w), actors.definition(w, actor)
    return summary(w, actor) | {
        "personality": list(actors.personality(w, actor)),
        "controller": made.controller,
        "state": law.state(w, actor, hero) if law.is_officer(w, actor) else None,
        "routine": [
            {"at": stop.at, "doing": stop.doing, "scores": scores}
            for stop, scores in routine.scores(w, actor)
        ],
        "states": affairs.states(w, actor),
        "trade": resident.trade if (resident := w.find(Resident, actor)) else None,
        "tasks": [{"task": task, "scores": dict(scores)} for task, scores in outlook.weighed(w, actor)],
        "goals": [goal.label for goal in goals.open_goals(w, actor).values()],
        "memories": [recollection(w, one) for one in memories.held_by(w, actor)],
        "told": [
            {"text": one.text, "when": when(one.minute), "private": one.private}
            for one in tales.told(w, actor, hero)
        ],
        "canon": [one.text for one in canon.of(w, actor)],
    }
