"""The classifier's odds for a line, weighed by who and what is present and by what is going on."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from endless_gm.intent import classifier
from endless_gm.intent.reading import Reading
from endless_gm.schema.commands import Intent

# Of two intents that are nearly as likely, the earlier here is meant.
ORDER: tuple[Intent, ...] = (
    "attack", "flee", "steal", "skill", "persuade", "trade", "give", "take", "drop", "equip", "use", "travel", "rest",
    "look", "talk", "status", "meta", "freeform",
)  # fmt: skip
_NEARLY = 0.85

# All odds are in thousandths.
CERTAIN, BEYOND_DOUBT, SURE, OVERRULE, SURE_ENOUGH, A_RIVAL = 900, 750, 600, 500, 420, 270


@dataclass(frozen=True)
class Odds:
    """In thousandths."""

    intents: Counter[str]
    acts: Counter[str]
    effects: Counter[str]

    @property
    def ranked(self) -> list[Intent]:
        ranked = sorted(ORDER, key=lambda one: -self.intents[one])
        if self.intents[ranked[1]] >= _NEARLY * self.intents[ranked[0]]:
            ranked[:2] = sorted(ranked[:2], key=ORDER.index)
        return ranked

    def act(self, intent: str) -> str:
        return max((one for one in self.acts if one.partition(".")[0] == intent), key=self.acts.__getitem__)


def _setting(r: Reading, last: Intent | None) -> dict[str, float]:
    weights: dict[str, float] = dict.fromkeys(ORDER, 1)
    foes, listeners = r.pool("present", having="hostile"), r.pool("present", having="speaks")
    if foes:
        weights |= {"attack": 3, "flee": 2, "trade": 0.2, "rest": 0.5, "talk": 0.6}
    elif r.partner and listeners:
        weights |= {"talk": 3, "persuade": 2, "trade": 1.5, "flee": 0.3, "attack": 0.5}
    if not r.pool("present", having="merchant"):
        weights["trade"] *= 0.4
    if not listeners:
        weights |= {one: weights[one] * 0.3 for one in ("talk", "persuade", "give", "steal")}
    if last in ("attack", "trade", "persuade"):
        weights[last] *= 1.5
    return weights


def weigh(r: Reading, features: Sequence[int], last: Intent | None) -> Odds:
    heads = classifier.heads()
    intents, acts, effects = (heads[name].odds(features) for name in classifier.HEADS)
    for act, share in acts.items():
        intents[act.partition(".")[0]] += share
    weights = _setting(r, last)
    weighed = {one: share * weights[one] for one, share in intents.items()}
    total = sum(weighed.values())
    return Odds(
        Counter({one: round(1000 * share / total) for one, share in weighed.items()}),
        acts,
        effects,
    )
