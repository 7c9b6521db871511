"""Reads attacks. Anyone who is not already an enemy is set upon only by words that can mean nothing else."""

from typing import Literal

from endless_gm.intent.lexicon import Words
from endless_gm.intent.names import choice
from endless_gm.intent.reading import Reading, Step, cut, step
from endless_gm.schema import commands as c
from endless_gm.schema.routing import Referent

_How = Literal["best", "hand", "ranged", "unarmed", "kick"]


def attack(r: Reading) -> Step:
    aimed, armed = cut(cut(r.objects, *r.lexicon.set("exceptions"))[0], "with", "using")
    held, at = cut(aimed, "at", "into", "through")
    if (
        at
        and r.names.core(held)
        and (held[0] == "my" or r.is_all("shots", held) or r.find(held, "carried", sure=True))
    ):
        aimed, armed = at, held  # "swing my stick at the dog"
    elif r.is_all("shots", aimed) or _is_the_weapon(r, aimed):
        aimed, armed = (), aimed
    elif (
        at
        and r.names.core(held)
        and not r.find(held, "present", sure=True)
        and (r.scenery(held) or r.find(held, "feature", sure=True))
    ):
        raise r.refuse("not_a_foe")  # "kick the bench at him" is done to the bench
    unarmed = r.act in ("punch", "kick") or r.is_all("body", armed)
    shot = r.act == "attack.ranged" or r.is_all("shots", armed)
    plain = (
        unarmed
        or r.is_all("shots", armed)
        or r.says("everything", armed)
        or r.says("effort", armed)
        or r.says("weapon_parts", armed)
    )
    weapon = r.need(armed, "not_owned", "carried") if armed and not plain else None
    target = victim(r, aimed)
    if weapon and (thrown := thrown_as(weapon)) and target.ref.kind == "actor":
        return step("attack", c.Invoke(thrown, target.ref.id, weapon.ref.id))
    if (
        r.act == "attack"
        and not armed
        and "hostile" in target.traits
        and (powers := r.pool("ability", having="plain"))
    ):
        return step("attack", c.Invoke(powers[0].ref.id, target.ref.id))
    if target.ref.kind == "actor":
        how: _How = (
            "unarmed" if unarmed else "ranged" if shot else "hand" if r.act == "attack.hand" else "best"
        )
        how = "kick" if r.act == "kick" else how
        spare = r.act == "attack.spare" or r.says("sparing", r.clause.words)
        return step("attack", c.Attack(target.ref.id, weapon.ref.id if weapon else None, how, spare))
    if "feat:force" in target.traits:
        return step("skill", c.Attempt("force", target.ref.id))
    if "tool:hands" in target.traits:
        return step("use", c.Use(None, target.ref))
    raise r.refuse("not_a_foe", about=target if target.where == "feature" else None)


def _is_the_weapon(r: Reading, aimed: Words) -> bool:
    """As in "swing the axe"."""
    own = aimed[:1] == ("my",) or (
        r.scene.in_fight
        and r.names.find(aimed, r.pool("carried", having="weapon"), sure=True)
        and not r.names.is_pronoun(aimed)
    )
    return bool(own) and not r.find(aimed, "present", sure=True)


def thrown_as(item: Referent) -> str | None:
    """The ability that using this item up performs."""
    return next(
        (trait.removeprefix("ability:") for trait in item.traits if trait.startswith("ability:")), None
    )


def victim(r: Reading, words: Words) -> Referent:
    target = _target(r, words)
    peaceful = "speaks" in target.traits and "hostile" not in target.traits
    if peaceful and not (_is_plain(r, words) or r.names.settled([target])):
        raise choice("attack", [target])
    return target


def _is_plain(r: Reading, aimed: Words) -> bool:
    """ "Hit Osk in the face" is. "Hit on Osk", "beat Osk at dice" and "could I kill Osk?" are not."""
    person, after = r.person_then_rest(aimed)
    after = tuple(word for word in after if word not in r.lexicon.set("enders") and word != "down")
    hurts = after[:1] in (("in",), ("across",), ("from",), ("through",), ("to",)) or (
        len(after) == 1 and after[0].endswith("ly")
    )
    return (
        not r.clause.question
        and aimed[:1] != ("on",)
        and (bool(r.owner(aimed)) or (person is not None and (not after or hurts)))
    )


def _target(r: Reading, words: Words) -> Referent:
    foes = r.pool("present", having="hostile")
    if words[-1:] and words[-1] in r.lexicon.set("myself"):
        return r.pool("hero")[0]
    if foes and r.says("weakest", words):
        return r.names.note(next((one for one in foes if "wounded" in one.traits), foes[0]))
    if foes and not r.says("body", words) and (r.says("leftmost", words) or r.says("rightmost", words)):
        alike = [one for one in foes if r.spot(words, [one])] or foes
        return r.names.note(alike[0 if r.says("leftmost", words) else -1])
    if foes and "last" in words and (named := [one for one in foes if r.names.find(words, [one], sure=True)]):
        return r.names.note(named[-1])
    wounding = r.says("body", words)
    if wounding and (owner := r.owner(words)):
        return owner
    vague = (
        r.names.core(words) in ((), ("his",), ("its",), ("their",))
        or r.says("everything", words)
        or r.says("anyone", words)
    )
    if foes and (
        vague or r.names.is_pronoun(words) or (wounding and not r.find(words, "present", sure=True))
    ):
        near = [one for one in foes if "in_reach" in one.traits] or foes
        pool = foes if r.names.is_pronoun(words) else near
        return r.names.note(r.names.latest(pool) or near[0])
    if vague:
        if not (living := [one for one in r.pool("present", having="alive") if "follower" not in one.traits]):
            raise r.refuse("no_target")
        if chosen := r.names.settled(living):
            return chosen
        raise choice("attack", living)
    found = r.names.find(words, foes, sure=True) or r.find(
        words, "present", "feature", "hero", "absent", "ground", "carried"
    )
    if found is None and r.scenery(words):
        raise r.refuse("not_a_foe")
    return found or r.need(words, "no_such_person", "present")
