"""What an act has to hand: real things, the ordinary scenery that such a place would have, and their properties."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from endless_gm.intent.lexicon import Words
from endless_gm.intent.reading import Reading
from endless_gm.schema.routing import Referent
from endless_gm.words import stem, stems, tokens

Kind = Literal["real", "person", "scenery", "airy", "absent", "forbidden", "unknown"]
_OF_ITEMS = {
    "weapon": ("sharp",),
    "use:drink": ("liquid",),
    "use:eat": ("edible",),
    "use:light": ("burning",),
}


@dataclass(frozen=True)
class Prop:
    start: int  # in the words
    name: str
    kind: Kind
    are: tuple[str, ...] = ()
    real: Referent | None = None

    @property
    def is_thing(self) -> bool:
        return self.kind in ("real", "scenery")


def _properties(r: Reading, *names: str) -> tuple[str, ...]:
    found = (one for name in names for word in stems(name) for one in r.lexicon.stuff.get(word, ()))
    return tuple(dict.fromkeys(each for one in found for each in one.are))


def _real(r: Reading, at: int, one: Referent, word: str) -> Prop:
    if one.ref.kind == "actor":
        return Prop(at, one.noun.name, "person", real=one)
    own = (each for trait in one.traits for each in _OF_ITEMS.get(trait, ()))
    are = (*_properties(r, word, one.noun.name), *own, *["portable"] * (one.ref.kind == "item"))
    return Prop(at, one.noun.name if one.ref.kind == "item" else word, "real", tuple(sorted(set(are))), one)


def of_word(r: Reading, word: str, at: int = 0, *, mine: bool = False) -> Prop | None:
    """None for a word that names nothing known."""
    root, lexicon = stem(word), r.lexicon
    near = r.pool("carried") if mine else r.pool("present", "feature", "ground", "carried", "stock", "theirs")
    own = [
        one
        for one in near
        if root in stems(one.noun.name)[-1:]
        or (one.ref.kind == "actor" and root in stems(one.noun.name) and one.noun.article == "none")
    ]
    also = [one for one in near if any(stems(name) == (root,) for name in one.names)]
    stuff = lexicon.stuff.get(root, ())
    if found := next(
        iter(own or [one for one in also if not stuff or one.where in ("feature", "present")]), None
    ):
        return _real(r, at, found, word)
    if root in lexicon.roots("airy") and (mine or not stuff):
        return Prop(at, word, "airy", _properties(r, word))
    if root in lexicon.roots("folk_nouns"):
        return Prop(at, word, "airy")
    if root in lexicon.money:
        return Prop(
            at, word, "airy" if r.scene.coins and lexicon.number(r.clause.words) in (None, 1) else "forbidden"
        )
    described = (seen := r.scenery((word,))) is not None and bool(seen.id)
    if root in lexicon.roots("never_scenery") or (root in lexicon.items and not (described and stuff)):
        return Prop(at, word, "forbidden")
    if stuff:
        usual = any({"anywhere", *r.scene.tags}.intersection(one.found) for one in stuff)
        burning = ("burning",) * (word in r.scene.alight)
        here: Kind = (
            "scenery" if usual or described else "airy" if root in lexicon.roots("airy") else "absent"
        )
        return Prop(at, word, here, (*_properties(r, word), *burning))
    return Prop(at, word, "airy") if described else None


def named(r: Reading, words: Words) -> Iterator[Prop]:
    """One for each noun phrase. Of several known words in one, a real thing comes first, and then the last."""
    lexicon, at = r.lexicon, 1  # the first word is the verb
    openers = lexicon.set("articles") | lexicon.set("pointers")
    stops = (
        lexicon.set("prepositions")
        | lexicon.set("deed_enders")
        | openers
        | {"and", "of", "as", "like", "it", "them", "him"}
    )
    while at < len(words):
        word, start = words[at], at
        if word.endswith("'s") and (owner := of_word(r, word, at)) and owner.kind in ("person", "real"):
            yield owner
        introduced = word in openers or word.endswith("'s")
        bare = word not in stops and (
            words[at - 1] not in ("to", "and", "i") or lexicon.verb_at(words, at) is None
        )
        at += 1
        if not (introduced or bare):
            continue
        while at < len(words) and words[at] not in stops and not words[at].endswith("'s"):
            at += 1
        phrase = [
            one for one in words[start + introduced : at] if one not in lexicon.set("common") or one == "man"
        ]
        found = [prop for one in phrase if (prop := of_word(r, one, start, mine=word == "my"))]
        if words[start - 1] in ("like", "as", "be") and phrase:
            yield Prop(start, phrase[-1], "airy")  # "moan like a ghost" calls up no ghost
        elif precious := _precious(r, phrase[:-1], found):
            yield Prop(start, f"{precious} {phrase[-1]}", "forbidden")
        elif found:
            yield max(found[::-1], key=lambda one: _rank(one, last=one is found[-1]))
        elif introduced and phrase and word != "her":
            whole = r.find(
                words[start:at], "present", "feature", "ground", "carried", "exit", "here", sure=True
            )
            yield _real(r, start, whole, phrase[-1]) if whole else Prop(start, phrase[-1], "unknown")


def _precious(r: Reading, adjectives: list[str], found: list[Prop]) -> str | None:
    """A gold bar is not the bar where drinks are sold."""
    own = {root for one in found if one.real for root in stems(" ".join(one.real.names))}
    return next((one for one in adjectives if stem(one) in r.lexicon.roots("precious") - own), None)


def _rank(prop: Prop, *, last: bool) -> int:
    return 3 if prop.real else 2 if prop.kind == "forbidden" and last else int(prop.is_thing)


def has_flame(r: Reading) -> bool:
    things = (one.noun.name for one in r.pool("carried", "feature", "ground"))
    usual = (one for group in r.lexicon.stuff.values() for one in group if "burning" in one.are)
    return (
        bool(r.pool("carried", having="use:light") or r.scene.alight)
        or "burning" in _properties(r, *things)
        or any(set(r.scene.tags) & set(one.found) for one in usual)
    )


def oddment(r: Reading, words: Words) -> str | None:
    """The name of a piece of ordinary scenery that could be picked up, if that is all that the words ask for."""
    core = r.names.core(words)
    grand = any(
        stem(word) in r.lexicon.roots("never_scenery") or stem(word) in r.lexicon.money
        for word in tokens(r.line)
    )
    plain = core and not grand and all(word in r.lexicon.set("harmless") for word in core[:-1])
    found = of_word(r, core[-1]) if plain else None
    fixture = (
        found is not None and found.real is not None and found.real.where == "feature"
    )  # one mug of a row
    are = {each for one in r.lexicon.stuff.get(stem(core[-1]), ()) for each in one.are} if found else set()
    if found and (found.kind == "scenery" or fixture) and "portable" in are and "alive" not in are:
        name, uncounted = r.lexicon.stuff_names[stem(core[-1])], r.lexicon.set("uncounted")
        return f"{' '.join(r.lexicon.runs('portion')[0])} {name}" if name in uncounted else name
    return None
