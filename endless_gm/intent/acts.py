"""Which reader takes which act, and what to make of a clause with no verb."""

from collections.abc import Callable
from dataclasses import replace

from endless_gm.intent import dealings, moves, speaking, things
from endless_gm.intent.lexicon import Verb
from endless_gm.intent.names import Unsure
from endless_gm.intent.reading import Reading, Step, step
from endless_gm.schema import commands as c
from endless_gm.schema.brief import Line
from endless_gm.schema.routing import Routed
from endless_gm.words import stem

# Stands for the rest of a line that the turn will stop short of, so that the engine can say so.
UNREACHED = c.Claim("not_yet")


def _emote(r: Reading) -> Step:
    if (
        r.act == "emote.shout"
        and (r.clause.speech or r.rest[:1] in (("at",), ("to",)))
        and r.pool("present", having="speaks")
    ):
        return speaking.speak(r)
    return step(
        "freeform",
        c.Emote(r.act.removeprefix("emote.")),
        incidental=r.act in ("emote.gesture", "emote.stand"),
    )


def _claim(r: Reading) -> Step:
    raise r.refuse("claim.wealth" if _mentions_money(r) else r.act if r.act.startswith("claim") else "claim")


def _mentions_money(r: Reading) -> bool:
    return any(stem(word) in r.lexicon.money for word in r.clause.words)


def _find(r: Reading) -> Step:
    """ "Find the smith" is a wish, and "I find a sword" a claim."""
    if r.rest[:1] not in (("a",), ("an",)) and not _mentions_money(r):
        known = r.find(r.rest, "present", "exit", "feature", "ground", "far", "absent", sure=True)
        if known and known.where != "ground":
            return moves.travel(r)
    return _claim(r) if r.clause.words[0] == "i" or _mentions_money(r) else step("look", c.Search())


def _remark(r: Reading) -> Step:
    words = r.clause.words
    owning = words[:2] == ("i", "have") or words[0] == "i've"
    boasting = r.says("cue.boast", words) and not r.clause.question and words[0].startswith("i")
    lacking = (
        owning
        and not r.find(r.rest, "carried", sure=True)
        and (_mentions_money(r) or {"a", "an"} & set(r.rest[:2]))
    )
    if (
        boasting
        or (lacking and not r.says("common", r.names.core(r.rest)) and "question" not in words)
        or r.says("cue.event", words)
    ):
        raise r.refuse("claim.wealth" if _mentions_money(r) else "claim.power" if boasting else "claim")
    return speaking.speak(r)


_READERS: dict[str, tuple[c.Intent, Callable[[Reading], Step]]] = {
    **dict.fromkeys(("look", "listen"), ("look", things.look)),
    "search": ("look", things.search),
    "find": ("look", _find),
    **dict.fromkeys(("travel", "enter", "leave"), ("travel", moves.travel)),
    "take": ("take", things.take),
    "loot": ("take", things.loot),
    "drop": ("drop", things.drop),
    **dict.fromkeys(("put", "throw"), ("drop", things.put)),
    "give": ("give", dealings.give),
    "steal": ("steal", things.steal),
    **dict.fromkeys(("use", "open"), ("use", things.use)),
    **dict.fromkeys(("eat", "drink", "heal"), ("use", things.consume)),
    **dict.fromkeys(("light", "douse"), ("use", things.light)),
    **dict.fromkeys(("equip", "unequip"), ("equip", things.equip)),
    **dict.fromkeys(("say", "whisper", "ask", "talk", "greet", "show"), ("talk", speaking.speak)),
    **dict.fromkeys(("insult", "thank", "praise", "apologise", "farewell"), ("talk", speaking.speak)),
    "remark": ("talk", _remark),
    **dict.fromkeys(("persuade", "deceive", "intimidate", "bribe"), ("persuade", speaking.speak)),
    "buy": ("trade", dealings.buy),
    "want": ("trade", speaking.want),
    "sell": ("trade", dealings.sell),
    **dict.fromkeys(("browse", "price", "haggle"), ("trade", dealings.browse)),
    **dict.fromkeys(("wait", "rest", "sleep"), ("rest", moves.rest)),
    "feat": ("skill", moves.feat),
    **dict.fromkeys(("attack", "punch"), ("attack", moves.attack)),
    "guard": ("attack", lambda _: step("attack", c.Guard())),
    "flee": ("flee", moves.flee),
    "emote": ("freeform", _emote),
    "claim": ("freeform", _claim),
}
_BURIED = (
    "attack",
    "punch",
    "flee",
    "travel",
    "take",
    "search",
    "look",
    "ask",
    "give",
    "buy",
    "open",
    "drink",
    "eat",
    "feat.climb",
    "feat.sneak",
)


def intent_of(r: Reading) -> c.Intent:
    return _READERS.get(r.act.partition(".")[0], ("freeform",))[0]


def read(r: Reading) -> Step | Routed:
    verb, words = r.clause.verb, r.clause.words
    if verb is None:
        return _without_verb(r)
    family, _, kind = verb.act.partition(".")
    if family == "aside":
        return Routed("meta" if kind == "help" else "status", aside=kind)
    if verb.negated:
        return step("freeform", c.Emote("hold"), incidental=True)
    if family not in _READERS:
        raise Unsure(Line("ask.unclear"))
    if (
        len(words) == 1
        and family not in ("look", "flee")
        and r.find(words, "exit", "present", "feature", sure=True)
    ):
        return _without_verb(replace(r, clause=replace(r.clause, verb=None)))  # "forge" is a place first
    if family in ("browse", "price") and not r.pool("present", having="merchant") and r.clause.question:
        return speaking.speak(replace(r, clause=replace(r.clause, verb=None)))
    return _READERS[family][1](r)


def _as(r: Reading, act: str, verb: Verb | None = None) -> Step | Routed:
    return read(replace(r, clause=replace(r.clause, verb=verb or Verb(act, (act,), r.clause.words))))


def _without_verb(r: Reading) -> Step | Routed:
    clause, lexicon = r.clause, r.lexicon
    words = clause.words
    if clause.addressee or not words:
        return speaking.speak(r)
    if lexicon.opening("conditions", words) and not r.partner:
        raise Unsure(Line("ask.conditional"))
    bare = [word for word in words if word not in lexicon.set("lead_ins")]
    if bare and all(word in lexicon.pairs("directions") or word == "back" for word in bare):
        return _as(r, "travel", Verb("travel", ("go",), tuple(bare)))
    question = clause.question or words[0] in lexicon.set("question_words")
    if not question and r.says("cue.event", words):
        return _claim(r)
    cued = any(
        r.says(f"cue.{cue}", words)
        for cue in ("greet", "thank", "farewell", "insult", "apologise", "more", "intimidate")
    )
    if (
        not question
        and not cued
        and len(r.names.core(words)) == len([one for one in words if one not in ("the", "to", "my")])
    ):
        found = r.find(words, "exit", "present", "feature", "ground", "carried", "far", sure=True)
        if found and not (r.partner and found.where in ("far", "feature")):
            return _as(
                r, "travel" if found.ref.kind == "place" else "talk" if "speaks" in found.traits else "look"
            )
    if (
        r.scene.in_fight
        and not question
        and not cued
        and dealings.spot(r, words, r.pool("carried", having="weapon"))
    ):
        target = dealings.spot(r, words, r.pool("present", having="hostile"))
        return step("attack", c.Attack((target or r.pool("present", having="hostile")[0]).ref.id))
    acting = words[0] in ("i", "with", "i'll") or words[0].endswith(("ly", "ing"))
    if acting and not question and not cued:
        if buried := lexicon.buried_verb(words, _BURIED):
            return _as(r, "", buried)
        if _mentions_money(r):
            return _claim(r)
    known = sum(map(lexicon.is_known, words))
    if 2 * known < len(words) or not known:
        raise Unsure(Line("ask.garbled" if not known else "ask.unclear"))
    if words[0] == "i" and not question and not cued:
        return step("freeform", c.Emote("other"), incidental=True)
    return _as_speech(r, question or cued)


def _as_speech(r: Reading, plainly: bool) -> Step | Routed:
    words = r.clause.words
    if words[:2] in (
        ("what", "is"),
        ("what's", "that"),
        ("who", "is"),
        ("who's", "that"),
        ("what's", "in"),
        ("what's", "on"),
    ):
        seen = r.find(words[2:], "feature", "ground", "carried", "present", sure=True)
        if seen and not r.partner:
            return step("look", c.Look(seen.ref))
    if r.pool("present", having="speaks") and (
        plainly or r.partner or {"you", "your", "my", "me"} & set(words)
    ):
        return speaking.speak(r)
    if words[0] in r.lexicon.set("determiners") or words[0] == "there":
        return _claim(r)
    if plainly:
        return step("look", c.Look()) if r.clause.question and "you" not in words else speaking.speak(r)
    raise Unsure(Line("ask.unclear"))
