"""Reads a line as a given act, from whatever it names, wherever in the line that stands."""

from dataclasses import replace

from endless_gm.intent import acts
from endless_gm.intent.clauses import Clause
from endless_gm.intent.lexicon import Verb, Words
from endless_gm.intent.reading import Reading, Step, step
from endless_gm.schema import commands as c
from endless_gm.schema.routing import Referent, Routed, Where
from endless_gm.words import tokens

_SPEECH = {
    "talk.ask": "ask",
    "talk.tell": "say",
    "persuade.promise": "say",
    **{f"talk.{one}": one for one in ("greet", "insult", "thank", "praise", "apologise", "farewell")},
    **{f"persuade.{one}": one for one in ("persuade", "deceive", "intimidate", "bribe", "recruit")},
}
_IN_SIGHT: tuple[Where, ...] = ("feature", "ground", "present", "carried", "stock", "exit")
# The rules' act for each label, and where its object is looked for.
_DEEDS: dict[str, tuple[str, tuple[Where, ...]]] = {
    "attack.guard": ("guard", ()),
    "flee.run": ("flee", ("exit",)),
    "flee.yield": ("yield", ()),
    "trade.buy": ("buy", ("stock",)),
    "trade.sell": ("sell", ("carried",)),
    "trade.haggle": ("haggle", ()),
    "trade.browse": ("browse", ("stock", "carried")),
    "travel": ("travel", ("exit", "far", "feature", "present", "absent")),
    "look.look": ("look", _IN_SIGHT),
    "look.search": ("search", ("feature", "present")),
    "look.listen": ("listen", ()),
    "take.take": ("take", ("ground", "feature", "stock", "theirs")),
    "take.loot": ("loot", ("present",)),
    "drop": ("drop", ("carried",)),
    "steal": ("steal", ("stock", "theirs", "present")),
    **{f"use.{one}": (one, ("carried", "ground", "stock")) for one in ("eat", "drink", "heal")},
    "use.light": ("light", ("carried", "ground", "feature")),
    "use.open": ("open", ("feature", "exit", "carried")),
    "use.use": ("use", ("feature", "carried", "ground")),
    "equip.on": ("equip", ("carried", "ground")),
    "equip.off": ("unequip", ("carried",)),
    "skill.sneak": ("feat.sneak", ()),
    **{
        f"skill.{one}": (f"feat.{one}", ("feature", "exit"))
        for one in ("climb", "jump", "swim", "pick", "force")
    },
}
_NEED_AN_OBJECT = ("buy", "sell", "take", "drop", "open", "use", "equip", "unequip", "travel")


def mentioned(r: Reading, *wheres: Where, having: str = "") -> Referent | None:
    """By a name anywhere in the line, by a misspelling or part of one, or by a pronoun."""
    words, pool = (*r.clause.words, *r.clause.speech), r.pool(*wheres, having=having)
    if found := r.spot(r.clause.words, pool) or r.spot(words, pool):
        return found
    telling = (word for word in words[:20] if len(word) > 2 and word not in r.lexicon.set("common"))
    pronouns = (word for word in r.clause.words[1:] if word in ("it", "him", "her", "them"))
    tries = (r.names.find((word,), pool, sure=True) for word in (*telling, *pronouns))
    return next(filter(None, tries), None)


def _name(one: Referent | None) -> Words:
    return tuple(tokens(f"{one.noun.ordinal} {one.noun.name}")) if one else ()


def _first_phrase(r: Reading) -> Words:
    words = r.clause.words
    return next((words[at:] for at, word in enumerate(words) if at and word in r.lexicon.set("articles")), ())


def _as(r: Reading, act: str, rest: Words, *, question: bool = False, speech: Words = ()) -> Step | Routed:
    clause = Clause(Verb(act, (act.rpartition(".")[2],), rest), ("i", *rest), speech, question=question)
    return acts.read(replace(r, clause=clause))


def read(r: Reading, label: str) -> Step | Routed:
    """`r` holds the whole line as one clause. Raises Refuse or Unsure, as any reader does."""
    family, _, kind = label.partition(".")
    words = (*r.clause.words, *r.clause.speech)
    if family in ("status", "meta") and label != "meta.narrator":
        return Routed(
            "status" if family == "status" else "meta",
            aside=kind if family == "status" else label,
            argument=r.line,
        )
    if label in ("meta.narrator", "freeform.claim"):
        return step("meta" if family == "meta" else "freeform", claim(r, label))
    if label == "persuade.bribe" and not _offers_money(r, words):
        label = "persuade.persuade"
    if label in _SPEECH:
        whom = r.spot(r.clause.words, r.pool("present")) or r.spot(words, r.pool("present"))
        return _as(r, _SPEECH[label], _name(whom), speech=r.clause.speech or words, question=kind == "ask")
    if family == "attack" and kind != "guard":
        return _attack(r, kind)
    if label == "give":
        thing, whom = mentioned(r, "carried"), mentioned(r, "present")
        coins = (str(r.lexicon.number(words) or "a"), next(iter(sorted(r.lexicon.money))))
        given = _name(thing) or (coins if r.mentions_money else _first_phrase(r)[:3])
        return _as(r, "give", (*given, *(("to", *_name(whom)) if whom else ())))
    if (
        label == "travel"
        and not mentioned(r, "exit", "far")
        and r.says("cue.rough", words)
        and mentioned(r, "present")
    ):
        return _attack(r, "hand")
    if family == "rest":
        return _as(r, kind, words)
    act, wheres = _DEEDS[label]
    rest = _name(mentioned(r, *wheres)) if wheres else ()
    if act == "travel":
        ways = [
            word
            for word in words
            if word == "back" or (len(word) > 1 and word in r.lexicon.pairs("directions"))
        ]
        rest = ("to", *rest) if rest else tuple(ways[-1:])
    elif act in ("buy", "sell") and rest and (count := r.lexicon.number(words)) and not r.mentions_money:
        rest = (str(count), *rest)
    return _as(r, act, rest or (_first_phrase(r) if act in _NEED_AN_OBJECT else ()))


def _offers_money(r: Reading, words: Words) -> bool:
    """Money that is only spoken of is not handed over."""
    sums = [word for word in words if word.isdecimal() or word in r.lexicon.set("numbers")]
    if r.clause.addressee or r.clause.question:
        return r.mentions_money and bool(sums)
    return r.mentions_money or bool(sums) or r.says("cue.bribe", words)


def _attack(r: Reading, kind: str) -> Step | Routed:
    """The words were not plain, so anyone peaceful is asked about first."""
    target = mentioned(r, "present", having="hostile") or mentioned(r, "present")
    if power := r.spot(r.clause.words, r.pool("ability", having="known")):
        return _as(r, f"ability.{power.ref.id}", _name(target), question=True)
    arms = [*r.pool("carried", having="weapon"), *r.pool("carried", having="shoots")]
    weapon = r.spot(r.clause.words, arms)
    act = "attack.ranged" if kind == "ranged" and not weapon else "attack"
    return _as(r, act, (*_name(target), *(("with", *_name(weapon)) if weapon else ())), question=True)


def claim(r: Reading, label: str) -> c.Claim:
    if label == "meta.narrator":
        return c.Claim("claim.narrator")
    boasting = r.says("cue.boast", r.clause.words)
    return c.Claim("claim.wealth" if r.mentions_money else "claim.power" if boasting else "claim")
