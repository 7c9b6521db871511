"""Where an improvised line aims at something that the rules or the module already provide for, it is that act.

Otherwise it would be told as a success, and change nothing.
"""

from endless_gm.intent.reading import Reading
from endless_gm.schema import commands as c
from endless_gm.schema.routing import Referent

_FORCEFUL = ("break", "cut", "move", "stunt")
_BLOWS = ("break", "cut")
_GENTLE_FEATS = ("climb", "swim", "jump")


def _on_a_fixture(r: Reading, act: c.Improvise, fixture: Referent) -> c.Command | None:
    words, traits = r.clause.words, fixture.traits
    if tool := r.spot(words, [one for one in r.pool("carried") if f"tool:{one.key[1]}" in traits]):
        return c.Use(tool.ref.id, fixture.ref)
    feats = sorted(trait.removeprefix("feat:") for trait in traits if trait.startswith("feat:"))
    named = r.lexicon.buried_verb(words, tuple(f"feat.{one}" for one in feats))
    if named:
        return c.Attempt(named.act.removeprefix("feat."), fixture.ref.id)
    if "force" in feats and act.effect in _FORCEFUL:
        return c.Attempt("force", fixture.ref.id)
    gentle = [one for one in feats if one in _GENTLE_FEATS]
    if gentle and act.effect in ("", "stunt", "perch") and r.says("cue.traverse", words):
        return c.Attempt(gentle[0], fixture.ref.id)
    return c.Use(None, fixture.ref) if "tool:hands" in traits and act.effect in _FORCEFUL else None


def _at_a_foe(r: Reading, act: c.Improvise, foes: list[Referent]) -> c.Command | None:
    words = r.clause.words
    foe = next((one for one in foes if one.ref.id == act.whom), None) or r.spot(words, foes)
    held = next((one for one in r.pool("carried") if one.ref.id == act.item), None)
    if foe and held and act.effect == "douse" and "burns:fire" in held.traits:
        return c.Attack(foe.ref.id, held.ref.id)
    if act.effect in _BLOWS and not act.thing and (foe or r.lexicon.set("folk_pronouns").intersection(words)):
        return c.Attack((foe or r.names.latest(foes) or foes[0]).ref.id)
    return None


def instead_of(r: Reading, act: c.Improvise) -> c.Command | None:
    words = r.clause.words
    if foes := r.pool("present", having="hostile"):
        if blow := _at_a_foe(r, act, foes):
            return blow
        if r.scene.in_fight:
            return None
    bodies = {one.ref.id for one in r.pool("present", having="helpless")}
    if act.effect in _FORCEFUL and (
        spoil := r.spot(words, [one for one in r.pool("theirs") if one.link in bodies])
    ):
        return c.Take(spoil.ref)
    workable = [
        one for one in r.pool("feature") if any(trait.startswith(("feat:", "tool:")) for trait in one.traits)
    ]
    fixture = None if act.whom else r.spot(words, workable)
    return _on_a_fixture(r, act, fixture) if fixture else None
