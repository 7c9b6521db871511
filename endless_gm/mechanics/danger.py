"""The danger formula: how a fight would go, from the numbers of those in it."""

from collections.abc import Sequence

from endless_gm.mechanics import actors, prowess, skills
from endless_gm.schema.records import Actor, Career, Item, Knack
from endless_gm.world import dice
from endless_gm.world.draft import Draft, derived

GRADES = ("trivial", "easy", "fair", "hard", "deadly")


@derived(Item, Knack, Career)
def bite(w: Draft, actor: str) -> int:
    """Damage a round, in hundredths, with the best attack that costs nothing."""
    edge, yardstick = prowess.lasting_edge(w, actor), w.rules.fights.danger.defence
    ways = [
        (arms.modifier + arms.bonus, dice.mean(arms.dice) + 100 * arms.bonus)
        for arms in (prowess.in_hand(w, actor), prowess.shooter(w, actor))
        if arms
    ]
    for ability in (w.module.abilities[key] for key in prowess.abilities(w, actor)):
        if ability.damage and ability.skill and ability.is_plain_blow:
            ways.append((skills.modifier(w, actor, ability.skill) + ability.hit, dice.mean(ability.damage)))
    return (
        max(dice.chance(hit + edge.attack, yardstick) * (mean + 100 * edge.damage) for hit, mean in ways)
        // 100
    )


def _staying_power(w: Draft, actor: str, hp: int) -> int:
    defence = w.rules.fights.defence + prowess.lasting_edge(w, actor).defence
    return 10_000 * hp // dice.chance(w.rules.fights.danger.attack, defence)


def strength(w: Draft, group: Sequence[str], *, fresh: bool = False) -> int:
    """In ten-thousandths. A group falls one at a time, so it is weaker than the product of its sums."""
    bodies = [w.get(Actor, one) for one in group]
    lasting = sum(_staying_power(w, one.id, one.max_hp if fresh else one.hp) for one in bodies)
    biting = sum(bite(w, one) * actors.definition(w, one).guile // 100 for one in group)
    return lasting * biting * (len(group) + 1) // (2 * len(group))


def percent(w: Draft, hero: str, enemies: Sequence[str]) -> int:
    friends = [hero, *(one.id for one in actors.followers(w, hero) if one.conscious)]
    return 100 * strength(w, enemies) // max(1, strength(w, friends))


def grade(w: Draft, hero: str, enemies: Sequence[str]) -> str:
    odds, tops = percent(w, hero, enemies), w.rules.fights.danger.grades
    return min((name for name in tops if odds <= tops[name]), key=tops.__getitem__, default=GRADES[-1])


def worth(w: Draft, enemy: str) -> int:
    """The experience for beating it."""
    return max(1, strength(w, [enemy], fresh=True) // (10_000 * w.rules.fights.growth.strength_per_xp))
