"""Climbing, forcing, picking and other risky acts on a place's features."""

from endless_gm.mechanics import actors, conditions, inventory, marks, places, scripts, skills
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Attempt, Ref, Refusal, Verdict
from endless_gm.schema.definitions import Feat
from endless_gm.schema.facts import Goods
from endless_gm.world.draft import Draft


def _written(w: Draft, actor: str, attempt: Attempt) -> Feat | None:
    feature = places.features(w, actor).get(attempt.feature or "")
    return feature.feats.get(attempt.feat) if feature else None


def _key(w: Draft, actor: str, attempt: Attempt) -> tuple[str, ...]:
    return ("feat", places.feature_key(w, actor, attempt.feature or ""), attempt.feat)


def check_attempt(w: Draft, actor: str, attempt: Attempt) -> Verdict:
    subject = Ref("feature", attempt.feature) if attempt.feature else None
    if subject and subject.id not in places.features(w, actor):
        return Refusal("no_such_thing")
    if attempt.by and (refusal := actors.check_awake(w, actor, attempt.by)):
        return refusal
    feat = _written(w, actor, attempt)
    if feat is None:
        # Any place has something to clamber on or hop over; water and locks must really be there.
        if attempt.feat in w.module.words["free_feats"]:
            return None
        return Refusal("no_purchase", subject=subject) if subject else Refusal(f"no_feat.{attempt.feat}")
    if not feat.repeat and marks.has(w, *_key(w, actor, attempt)):
        return Refusal("already_done", subject=subject)
    if lacking := [item for item in feat.when.holds if not inventory.first_of(w, actor, item)]:
        return Refusal("needs_tool", item=lacking[0])
    return None if conditions.holds(w, actor, feat.when) else Refusal("not_now", subject=subject)


def attempt(w: Draft, actor: str, attempt: Attempt) -> int:
    feat = _written(w, actor, attempt)
    aids = [
        (inventory.category(w, item.definition).aids.get(attempt.feat, 0), item.definition)
        for item in inventory.held(w, actor)
    ]
    bonus, tool = max(aids, default=(0, ""))
    difficulty = feat.difficulty if feat else w.rules.difficulty["feat"]
    if attempt.by:
        record(w, "Delegated", attempt.by, actor)
    roll = skills.roll(w, attempt.by or actor, w.rules.feats[attempt.feat], difficulty, bonus)
    script = feat and (feat.success if roll.won else feat.failure)
    result = record(
        w,
        "FeatDone" if roll.won else "FeatFailed",
        actor,
        tags=("written",) if script else (attempt.feat,),
        roll=roll,
        goods=(Goods(tool),) if bonus else (),
        text=script.tell if script else "",
    )
    if script:
        if roll.won:
            marks.put(w, *_key(w, actor, attempt))
        scripts.apply(w, actor, script.then, result.id)
    return w.rules.minutes["feat"]
