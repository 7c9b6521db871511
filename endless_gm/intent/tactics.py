"""Reads the finer acts of a fight: abilities, footwork, sizing up and giving in."""

from dataclasses import replace
from typing import cast

from endless_gm.intent import fighting, moves, speaking, things, using
from endless_gm.intent.lexicon import Verb, Words
from endless_gm.intent.reading import Reading, Step, cut, step
from endless_gm.schema import commands as c
from endless_gm.schema.routing import Referent
from endless_gm.words import tokens

_ABILITY = "ability."


def named_ability(r: Reading, verb: Verb | None) -> Verb | None:
    """An ability that other words only introduce: "cast spark", "zap it with my frost lance"."""
    if (
        verb and verb.act.startswith((_ABILITY, "aside", "say", "ask", "remark", "learn"))
    ) or r.clause.question:
        return None
    rest, leading = (
        verb.rest if verb else r.clause.words[1:],
        verb is not None and verb.act in ("cast", "use", "throw"),
    )
    for at in range(len(rest)):
        before = rest[:at]
        while before[-1:] and before[-1] in r.lexicon.set("determiners"):
            before = before[:-1]
        if (leading and not before) or before[-1:] in (("with",), ("using",)):
            found = r.lexicon.verb(rest[at:])
            if found and found.act.startswith(_ABILITY) and not r.find(rest[at:], "carried", sure=True):
                after = tuple(word for word in found.rest if word not in r.lexicon.set("ability_words"))
                aimed = before[:-1] if verb or "i" not in r.clause.words[:1] else before[1:-1]
                return replace(found, rest=(*aimed, *after))
    return None


def by_element(r: Reading) -> Step:
    """ "Burn it", "freeze him": with the first ability that does such damage, or else a flame in the hand."""
    element = r.act.removeprefix("element.")
    assert r.clause.verb
    if not r.pool("present", having="hostile"):
        return (
            using.light(r.with_verb(replace(r.clause.verb, act="light")))
            if element == "fire"
            else step("freeform", c.Emote("other"))
        )
    if fitting := [one for one in r.pool("ability", having=f"type:{element}") if "known" in one.traits]:
        return ability(r.with_verb(replace(r.clause.verb, act=_ABILITY + fitting[0].ref.id)))
    if flames := r.pool("carried", having=f"burns:{element}"):
        return step(
            "attack", c.Attack(fighting.victim(r, cut(r.objects, "with")[0]).ref.id, flames[0].ref.id)
        )
    raise r.refuse("unknown_ability")


def cast_unknown(r: Reading) -> Step:
    if r.find(cut(r.objects, "at", "on", "over")[0], "carried", sure=True):
        return things.put(r)
    name = tuple(word for word in r.objects if word not in r.lexicon.set("ability_words"))
    raise r.refuse("unknown_ability", () if name[:1] in (("at",), ("on",)) else name)


def ability(r: Reading) -> Step:
    key = r.act.removeprefix(_ABILITY)
    power = next(one for one in r.pool("ability") if one.ref.id == key)
    words = tuple(word for word in r.objects if word != "and")
    assert r.clause.verb
    if "friendly" in power.traits:
        friend = r.find(words, "present", sure=True) if r.names.core(words) else None
        return step("use", c.Invoke(key, friend.ref.id if friend else None))
    if (
        "known" not in power.traits
        and r.clause.verb.said != tuple(tokens(power.noun.name))
        and not r.pool("present", having="hostile")
    ):
        return step("freeform", c.Emote("other"))  # only an everyday word that an ability also answers to
    if "known" not in power.traits and r.says("plain_blows", r.clause.verb.said):
        return fighting.attack(r.with_verb(replace(r.clause.verb, act="attack.hand")))
    if "known" not in power.traits:
        return step("attack", c.Invoke(key))
    is_thing = (
        r.names.core(words) and not r.find(words, "present", sure=True) and not r.names.is_pronoun(words)
    )
    if (
        is_thing
        and "channelled" not in power.traits
        and (r.find(words, "feature", "exit", sure=True) or r.scenery(words))
    ):
        return moves.feat(r.with_verb(replace(r.clause.verb, act="feat.force")))
    target = fighting.victim(r, words)
    if target.ref.kind != "actor":
        raise r.refuse("not_a_foe", about=target if target.where == "feature" else None)
    return step("attack", c.Invoke(key, target.ref.id))


def move(r: Reading) -> Step:
    """With no enemy about, these words mean what they would anywhere."""
    to = cast(c.Footwork, r.act.removeprefix("move."))
    named = (
        r.find(r.objects, "present", sure=True)
        if r.names.core(r.objects) and not r.names.is_pronoun(r.objects)
        else None
    )
    if not r.pool("present", having="hostile"):
        somewhere = r.names.core(r.objects) and r.find(
            r.objects, "exit", "far", "feature", "present", sure=True
        )
        return moves.travel(r) if somewhere else step("freeform", c.Emote("other"), incidental=True)
    if to == "back" and r.names.core(r.objects) and r.find(r.objects, "exit", sure=True):
        return moves.flee(r)
    if to == "flank" and named and "hostile" not in named.traits:
        to = "rear"  # "get behind the dog"
    foe = named.ref.id if named and "hostile" in named.traits else None
    return step("flee" if to == "back" else "attack", c.Move(to, foe))


def size_up(r: Reading) -> Step:
    words = r.objects
    foes = r.pool("present", having="hostile")
    if foes and (not r.names.core(words) or r.says("everything", words) or r.says("odds", words)):
        return step("look", c.SizeUp())
    if (
        sum(
            one.noun.plural.endswith(words[-1]) or f"{one.noun.name}s".endswith(words[-1])
            for one in foes
            if words
        )
        > 1
    ):
        return step("look", c.SizeUp())
    found = r.find(words, "present", sure=True) or r.spot(words, r.pool("present"))
    return step("look", c.SizeUp(found.ref.id)) if found and "awake" in found.traits else things.look(r)


def give_in(r: Reading) -> Step:
    if r.pool("present", having="hostile") or r.pool("present", having="arresting"):
        return step("flee", c.Yield())
    return speaking.speak(r) if r.pool("present", having="speaks") else step("freeform", c.Emote("hold"))


def harvest(r: Reading) -> Step:
    fresh = r.pool("present", having="harvestable")
    words = cut(r.objects, "from")[1] or r.objects
    if fresh and (not r.names.core(words) or r.says("everything", words) or _are_several(r, words, fresh)):
        return step("take", *(c.Harvest(one.ref.id) for one in fresh))
    body = r.names.find(words, fresh) or r.spot(words, fresh) or r.find(words, "present")
    return step("take", c.Harvest(body.ref.id)) if body else things.take(r)


def _are_several(r: Reading, words: Words, pool: list[Referent]) -> bool:
    plurals = (one.noun.plural or f"{one.noun.name}s" for one in pool)
    return bool(words) and (
        words[-1] in r.lexicon.set("several") or sum(name.split()[-1] == words[-1] for name in plurals) > 1
    )


def bind(r: Reading) -> Step:
    captives = [one for one in r.pool("present", having="helpless") if "alive" in one.traits]
    words = cut(r.objects, "with")[0]
    named = r.names.find(words, captives, sure=True) or r.find(words, "present", sure=True)
    if r.clause.verb and not named and (not captives or r.find(words, "carried", "feature", sure=True)):
        return using.use(r.with_verb(replace(r.clause.verb, act="use")))
    return step("use", c.Bind((named or captives[0]).ref.id))


def learn(r: Reading) -> Step | None:
    """A perk that is on offer may be chosen in any words."""
    lesson = (
        r.spot(r.objects, r.pool("lesson"))
        if r.act == "learn"
        else r.spot(r.clause.words, r.pool("lesson", having="on_offer"))
    )
    return step("skill", c.Learn(lesson.ref.id)) if lesson else None


def in_extremity(commands: tuple[c.Command, ...]) -> tuple[c.Command, ...]:
    """For a dying hero, waiting is holding on, and any speech is a call for help."""
    first = commands[0]
    if isinstance(first, c.Rest | c.Guard) or (
        isinstance(first, c.Emote) and first.kind not in ("shout", "cry")
    ):
        return (c.HoldOn(),)
    if isinstance(first, c.Talk | c.Sway | c.Emote | c.Yield | c.SeekHealing) or first == c.Claim("nobody"):
        return (c.HoldOn(calling=True),)
    return commands[:1]
