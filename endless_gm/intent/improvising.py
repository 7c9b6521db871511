"""Reads a whole line as one improvised act, with the effect that its words or the classifier point to."""

from collections import Counter
from collections.abc import Sequence

from endless_gm.intent import deeds, props
from endless_gm.intent.lexicon import Words
from endless_gm.intent.names import choice
from endless_gm.intent.props import Prop
from endless_gm.intent.reading import Reading
from endless_gm.schema import commands as c
from endless_gm.schema.routing import Referent
from endless_gm.words import tokens

HARMLESS, NONE, _STUNT = "harmless", "none", "stunt"
_CLEAR, _A_RIVAL = 45, 12  # percent
_A_CUE = 3  # multiplies an effect's odds, for each word of its longest cue in the line
_LONGEST_GAP = 4
_AIMED = (
    "distract",
    "blind",
    "trip",
    "pelt",
    "tie",
    "slick",
    "snare",
    "signal",
    "amuse",
    "soak",
    "stunt",
)  # at a foe, unasked
_PERSONAL = (
    "soak", "distract", "blind", "trip", "pelt", "tie", "ignite", "amuse", "mark", "stash", "douse", "contest",
)  # fmt: skip
_AT_SOMEONE, _UNAIMED = ("pelt", "trip", "blind"), 10  # divides their odds where there is nobody to aim at
_USING = ("with", "using", "use")


def _holds(roots: Words, cue: Words) -> bool:
    if "*" not in cue:
        return any(roots[at : at + len(cue)] == cue for at in range(len(roots)))
    head, tail = cue[: cue.index("*")], cue[cue.index("*") + 1 :]
    starts = (at + len(head) for at in range(len(roots)) if roots[at : at + len(head)] == head)
    return any(_holds(roots[at + 1 : at + _LONGEST_GAP + len(tail)], tail) for at in starts)


def is_cued(r: Reading, effect: str) -> bool:
    roots = tuple(map(r.lexicon.root, r.clause.words))
    return any(_holds(roots, cue) for cue in r.lexicon.effect_cues.get(effect, ()))


def _has_someone(r: Reading) -> bool:
    words = r.clause.words
    return bool(
        r.pool("present", having="hostile")
        or r.lexicon.set("folk_pronouns").intersection(words) - {"it", "its"}
        or r.spot(words, r.pool("present"))
    )


def effects(r: Reading, odds: Counter[str]) -> Counter[str]:
    """The classifier's odds, weighed with the module's own cues. In thousandths."""
    roots = tuple(map(r.lexicon.root, r.clause.words))
    weighed = Counter({key: share for key, share in odds.items() if key in (HARMLESS, NONE)})
    for key, cues in r.lexicon.effect_cues.items():
        size = max((len(cue) for cue in cues if cue[0] in roots and _holds(roots, cue)), default=0)
        weighed[key] = (odds[key] + 5 * bool(size)) * _A_CUE ** min(size, 2)
    if not _has_someone(r):
        for key in _AT_SOMEONE:
            weighed[key] //= _UNAIMED
    total = max(1, weighed.total())
    return Counter({key: 1000 * share // total for key, share in weighed.items()})


def _whom(r: Reading, effect: str, words: Words, found: Sequence[Prop]) -> Referent | None:
    foes = r.pool("present", having="hostile")
    people = [one for one in found if one.real and one.kind == "person"]
    pronoun = next((word for word in words[1:] if word in r.lexicon.set("folk_pronouns")), "")
    if foes:
        named = next((one.real for one in people if one.real in foes), None)
        stray = pronoun and (pronoun != "it" or not any(one.is_thing for one in found) or effect in _AIMED)
        return named or (
            r.names.latest(foes) or foes[0] if effect in _AIMED or (stray and effect in _PERSONAL) else None
        )
    if effect not in (*_PERSONAL, HARMLESS):
        return None
    for one in people:
        owned = words[one.start].endswith("'s") or any(
            word.endswith("'s") for word in words[one.start : one.start + 2]
        )
        if (
            not owned
            or effect in ("distract", "blind")
            or r.lexicon.within("lodged", words[one.start : one.start + 4])
        ):
            return one.real
    if pronoun in ("him", "her", "his") and "her" not in words[:1]:
        return r.names.find(("him" if pronoun == "his" else pronoun,), r.pool("present"), sure=True)
    return None


def _thing(r: Reading, effect: str, words: Words, found: Sequence[Prop]) -> Prop | None:
    """What it is done to: one that the effect needs, or else the first that is not only the tool."""
    things, made = [one for one in found if one.is_thing], r.lexicon.effects.get(effect)  # type: ignore[call-overload]
    if made and made.needs:
        fitting = [one for one in things if set(made.needs) & set(one.are)]
        return next((one for one in fitting if effect != "ignite" or "burning" not in one.are), None) or next(
            iter(fitting), None
        )
    objects = [one for one in things if words[one.start - 1] not in _USING]
    if effect in ("soak", "mark", "slick"):
        objects = [one for one in objects if not {"liquid", "loose", "slippery"} & set(one.are)]
        return next(iter(objects), None)
    return next(iter(objects or things), None)


def likeliest(odds: Counter[str]) -> list[str]:
    """The effect, and then any others that it may be. Where none stands out, it is only a stunt."""
    ranked = [(key, share) for key, share in odds.most_common() if key != NONE]
    total = max(1, sum(share for _, share in ranked))
    near = [key for key, share in ranked[:3] if 100 * share >= _A_RIVAL * total]
    if 100 * ranked[0][1] >= _CLEAR * total:
        return near
    idle = near[:1] == [HARMLESS]
    return [HARMLESS if idle else _STUNT, *(key for key in near if key not in (HARMLESS, _STUNT))]


def read(r: Reading, effect: str, *rivals: str) -> c.Improvise:
    """Raises Refuse where the act rests on something that is not here, and Unsure before any violence."""
    sentence = deeds.of(r)
    words = sentence.words
    found = list(props.named(r, words))
    end = next(
        (at for at, word in enumerate(words) if at and word in r.lexicon.set("deed_enders")), len(words)
    )
    needed = [one for one in found if one.start < end]
    for one in found:
        owned = words[one.start] == "my"
        relied_on = one in needed[:1] or words[one.start - 1] in _USING or effect in (HARMLESS, "mend")
        relied_on = relied_on and (one in needed or effect == "mend")
        if one.kind == "forbidden" and (owned or (relied_on and effect != "mark")):
            raise r.refuse("not_scenery", (one.name,))
    if (
        needed
        and all(one.kind in ("absent", "unknown") for one in needed)
        and words[needed[0].start] in ("the", "my", "that")
        and effect not in (HARMLESS, "amuse", "distract", "contest")
    ):
        raise r.refuse("no_such_thing", (needed[0].name,))
    whom, thing = _whom(r, effect, words, found), _thing(r, effect, words, found)
    if effect == "ignite" and not (any("burning" in one.are for one in found) or props.has_flame(r)):
        raise r.refuse("no_flame")
    if effect == "ignite" and not (thing or whom) and any(one.is_thing and one.are for one in found):
        raise r.refuse("not_flammable")
    if effect == HARMLESS and whom and "hostile" in whom.traits and thing:
        effect = _STUNT
    if effect in _AT_SOMEONE and not whom:
        effect = _STUNT
    if effect == "douse" and not (thing or whom or r.scene.alight) and any(one.is_thing for one in found):
        effect = "soak"
    if whom and effect in ("pelt", "ignite") and "hostile" not in whom.traits and not r.names.settled([whom]):
        raise choice("attack", [whom])
    if whom:
        r.names.note(whom)
    carried = [one for one in found if one.real and one.real.where == "carried"]
    item = next((one.real for one in carried if one is thing), None) or next(
        (one.real for one in carried), None
    )
    deed, modest = deeds.restated(r, sentence, found)
    return c.Improvise(
        "" if effect == HARMLESS else effect,
        deed,
        thing.name if thing and len(tokens(thing.name)) < 5 else "",
        tuple(sorted({each for one in found if one.kind != "absent" for each in one.are})),
        whom.ref.id if whom else None,
        item.ref.id if item else None,
        own=thing is not None and thing.real is item is not None,
        small=thing is not None and "portable" in thing.are,
        rivals=tuple(one for one in rivals if one != HARMLESS),
        modest=modest,
    )
