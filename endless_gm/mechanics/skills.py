"""The d20 check."""

from endless_gm.mechanics import actors, growth, meters
from endless_gm.schema.facts import Roll
from endless_gm.world import dice
from endless_gm.world.draft import Draft


def modifier(w: Draft, actor: str, skill: str) -> int:
    return actors.stat(w, actor, w.rules.skills[skill].stat) + growth.skill(w, actor, skill)


def roll(w: Draft, actor: str, skill: str, difficulty: int, bonus: int = 0) -> Roll:
    name = w.rules.skills[skill].name
    bonus += sum(stage.skills.get(skill, 0) for stage in meters.stages(w, actor))
    return Roll(name, dice.die(w, 20, skill, actor), modifier(w, actor, skill) + bonus, difficulty)


def save(w: Draft, actor: str, difficulty: int, bonus: int = 0) -> Roll:
    """A roll that no skill helps."""
    return Roll(w.module.phrases["roll.save"][0], dice.die(w, 20, "save", actor), bonus, difficulty)
