"""Which reader takes which act."""

from collections.abc import Callable
from dataclasses import replace

from endless_gm.intent import (
    company,
    dealings,
    fighting,
    guessing,
    labours,
    moves,
    props,
    prowling,
    speaking,
    tactics,
    things,
    using,
)
from endless_gm.intent.lexicon import Verb
from endless_gm.intent.names import Unsure
from endless_gm.intent.reading import Reading, Step, cut, step
from endless_gm.schema import commands as c
from endless_gm.schema.brief import Line
from endless_gm.schema.routing import Routed
from endless_gm.words import tokens


def _emote(r: Reading) -> Step:
    if (
        r.act == "emote.shout"
        and (r.clause.speech or r.rest[:1] in (("at",), ("to",)))
        and r.pool("present", having="speaks")
    ):
        return speaking.speak(r)
    aimed = r.spot(r.rest, r.pool("present"))  # whoever it is aimed at is the one spoken to next
    if r.act in ("emote.touch", "emote.embrace") and not r.scene.in_fight:
        creature = any("alive" in one.are for one in props.named(r, ("", *r.rest)) if one.is_thing)
        if creature or (aimed and "awake" in aimed.traits and not {"speaks", "hostile"} & aimed.traits):
            return step("freeform", c.Emote("pet"))
    return step(
        "freeform",
        c.Emote(r.act.removeprefix("emote.")),
        incidental=r.act not in ("emote.dance", "emote.sing", "emote.pray"),
    )


def _claim(r: Reading) -> Step:
    raise r.refuse("claim.wealth" if r.mentions_money else r.act if r.act.startswith("claim") else "claim")


def _find(r: Reading) -> Step:
    """ "Find the smith" is a wish, and "I find a gem" a claim."""
    if r.rest[:1] not in (("a",), ("an",)) and not r.mentions_money:
        known = r.find(r.rest, "present", "exit", "feature", "ground", "far", "absent", sure=True)
        if known and known.where != "ground":
            return moves.travel(r)
    return _claim(r) if r.clause.words[0] == "i" or r.mentions_money else step("look", c.Search())


def _have(r: Reading) -> Step:
    """ "Have an apple" is a meal, and "I have a crossbow" a claim."""
    if r.find(r.rest, "carried", sure=True) in r.pool("carried", having="heals"):
        return using.consume(r)
    return speaking.want(r) if r.find(r.rest, "stock", sure=True) else _claim(r)


def _remark(r: Reading) -> Step:
    words = r.clause.words
    owning = words[:2] == ("i", "have") or words[0] == "i've"
    boasting = r.says("cue.boast", words) and not r.clause.question and words[0].startswith("i")
    counted = r.mentions_money or {"a", "an"} & set(r.rest[:2]) or r.lexicon.number(r.rest[:2]) is not None
    lacking = (
        owning
        and counted
        and not (r.clause.addressee or r.says("kin", words) or r.find(r.rest, "carried", sure=True))
    )
    if (
        boasting
        or (lacking and not r.says("common", r.names.core(r.rest)) and "question" not in words)
        or r.says("cue.event", words)
    ):
        raise r.refuse("claim.wealth" if r.mentions_money else "claim.power" if boasting else "claim")
    return speaking.speak(r)


def _disarm(r: Reading) -> Step:
    armed = [one for one in r.pool("present", having="hostile") if "beast" not in one.traits]
    if armed and not r.says("traps", r.rest):
        foe = r.spot(r.clause.words, armed) or r.names.latest(armed) or armed[0]
        return step("attack", c.Improvise("disarm", whom=foe.ref.id))
    if r.find(r.objects, "present", sure=True):
        raise r.refuse("unknown_ability", r.clause.verb.said if r.clause.verb else ())
    return step("skill", c.Disarm())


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
    **dict.fromkeys(("use", "open"), ("use", using.use)),
    **dict.fromkeys(("eat", "drink", "heal"), ("use", using.consume)),
    **dict.fromkeys(("light", "douse"), ("use", using.light)),
    **dict.fromkeys(("equip", "unequip"), ("equip", using.equip)),
    **dict.fromkeys(("say", "whisper", "ask", "talk", "greet", "show"), ("talk", speaking.speak)),
    **dict.fromkeys(("insult", "thank", "praise", "apologise", "farewell"), ("talk", speaking.speak)),
    "remark": ("talk", _remark),
    "have": ("use", _have),
    **dict.fromkeys(("persuade", "deceive", "intimidate", "bribe"), ("persuade", speaking.speak)),
    **dict.fromkeys(("hire", "recruit"), ("persuade", company.recruit)),
    "dismiss": ("talk", company.dismiss),
    **dict.fromkeys(("enrol", "resign"), ("talk", company.enrol)),
    **dict.fromkeys(("spread", "deny"), ("persuade", speaking.speak)),
    "buy": ("trade", dealings.buy),
    "want": ("trade", speaking.want),
    "sell": ("trade", dealings.sell),
    **dict.fromkeys(("browse", "price", "haggle"), ("trade", dealings.browse)),
    **dict.fromkeys(("wait", "rest", "sleep"), ("rest", moves.rest)),
    "feat": ("skill", moves.feat),
    "task": ("skill", labours.task),
    **dict.fromkeys(("attack", "punch", "kick"), ("attack", fighting.attack)),
    "guard": ("attack", lambda _: step("attack", c.Guard())),
    "ability": ("attack", tactics.ability),
    "cast": ("attack", tactics.cast_unknown),
    "element": ("attack", tactics.by_element),
    "bind": ("use", tactics.bind),
    "move": ("attack", tactics.move),
    "size_up": ("look", tactics.size_up),
    "yield": ("flee", tactics.give_in),
    "harvest": ("take", tactics.harvest),
    "disarm": ("skill", _disarm),
    "revive": ("use", using.revive),
    "be_healed": ("use", lambda _: step("use", c.SeekHealing())),
    "hold_on": (
        "rest",
        lambda r: step("rest", c.HoldOn() if r.pool("hero", having="dying") else c.Rest("wait", 1)),
    ),
    "flee": ("flee", moves.flee),
    "emote": ("freeform", _emote),
    "claim": ("freeform", _claim),
}
_STATUS = (
    "pack",
    "purse",
    "health",
    "matters",
    "map",
    "time",
    "abilities",
    "level",
    "board",
    "people",
    "wanted",
    "rumours",
    "town",
)


def intent_of(r: Reading) -> c.Intent:
    return _READERS.get(r.act.partition(".")[0], ("freeform",))[0]


def read(r: Reading) -> Step | Routed:
    verb = r.clause.verb
    if _asks_about_rules(r):
        return Routed("meta", aside="meta.rules")
    if (
        special := company.order(r)
        or company.pay_fine(r)
        or prowling.read(r)
        or labours.steer(r)
        or labours.seek_work(r)
        or labours.nook(r)
        or (None if r.clause.question else tactics.learn(r))
    ):
        return special
    if power := tactics.named_ability(r, verb):
        return read(r.with_verb(power))
    bare_name = verb is not None and verb.act == "claim" and not verb.rest  # "forge" is a place first
    if verb is None or bare_name:
        guess = guessing.guess(r)
        return guess if isinstance(guess, Step) else read(r.with_verb(guess))
    family, _, kind = verb.act.partition(".")
    if family == "aside" and _is_put_to_someone(r, verb):
        return speaking.speak(r.with_verb(None))
    if family == "aside":
        return Routed("status" if kind in _STATUS else "meta", aside=kind)
    if family == "learn":
        return (
            read(r.with_verb(replace(verb, act="ask")))
            if r.names.core(r.objects)
            else Routed("status", aside="level")
        )
    if verb.negated:
        return step("freeform", c.Emote("hold"), incidental=True)
    if act := _really(r, verb):
        return read(r.with_verb(act))
    if family not in _READERS:
        raise Unsure(Line("ask.unclear"))
    if family in ("browse", "price") and not r.pool("present", having="merchant") and r.clause.question:
        return speaking.speak(r.with_verb(None))
    return _READERS[family][1](r)


def _asks_about_rules(r: Reading) -> bool:
    words = r.clause.words
    asking = words[:1] in (("does",), ("how",), ("what",), ("is",), ("do",)) and not r.clause.addressee
    return asking and r.says("rule_words", words) and (r.scene.in_fight or not r.partner)


def _is_put_to_someone(r: Reading, verb: Verb) -> bool:
    """ "What's my health?" is for the sheet, and "what's my sister's name?" for whoever is listening."""
    open_ended = (
        verb.said[-2:-1] != ("in",)
        and verb.said[-1] == "my"
        and verb.said[0].startswith("what")
        and not r.says("sheet_words", verb.rest)
    )
    return open_ended and bool(r.pool("present", having="speaks"))


def _really(r: Reading, verb: Verb) -> Verb | None:
    """The act that a verb stands for, where the rest of the clause shows that it is not its usual one."""
    listening = r.pool("present", having="speaks") and not r.pool("present", having="hostile")
    bygone = (
        r.clause.words[:1] == ("i",)
        and r.says("cue.bygone", verb.rest)
        and verb.said[0] in r.lexicon.set("bygone")
    )
    recalling = bygone or (verb.act == "claim" and verb.said[0] == "remember")
    if listening and r.partner and recalling and verb.act != "remark":
        return Verb("remark", verb.said, verb.rest)
    if (
        verb.act == "attack.ranged"
        and verb.said == ("fire",)
        and r.names.find(verb.rest, r.pool("present", having="follower"), sure=True)
    ):
        return replace(verb, act="dismiss")
    if (
        verb.act in ("leave", "aside.slash")
        and r.names.find(verb.rest, r.pool("faction"), sure=True)
        and not r.find(verb.rest, "here", "exit", sure=True)
    ):
        return replace(verb, act="resign")
    if (
        verb.act == "take"
        and r.says("cue.collar", verb.rest)
        and r.find(cut(verb.rest, "by")[0], "present", sure=True)
    ):
        return replace(verb, act="intimidate")
    if verb.act == "give" and r.says("cue.hush", verb.rest):
        return replace(verb, act="bribe")
    if verb.act in ("sell", "give") and "you" in verb.rest:
        return replace(
            verb,
            rest=tuple(
                word
                for at, word in enumerate(verb.rest)
                if word != "you" and verb.rest[at : at + 2] != ("to", "you")
            ),
        )
    if (
        listening
        and verb.act in ("search", "find", "travel", "use", "take")
        and {"you", "your"}.intersection(verb.rest)
    ):
        return Verb("remark", verb.said, verb.rest)  # "I'm looking for your daughter"
    if verb.act == "feat.force" and (
        r.find(verb.rest, "present", sure=True) or (r.scene.in_fight and r.names.is_pronoun(verb.rest))
    ):
        return replace(verb, act="attack.hand")
    menacing = verb.act == "emote.shout" or (verb.act.startswith("emote") and r.scene.in_fight)
    if menacing and (threat := r.lexicon.buried_verb(verb.rest, ("intimidate",))):
        return threat
    flourished = verb.act == "punch" and r.find(verb.rest, "carried", sure=True)  # "I slap the ledger down"
    read_out = verb.act == "look" and r.find(cut(verb.rest, "to")[1], "present", sure=True)
    if (
        listening
        and (flourished or read_out)
        and (
            paper := r.spot(r.clause.words, r.pool("carried"))
            or r.names.latest(r.pool("carried", having="readable"))
        )
    ):
        return Verb("show", verb.said, (*tokens(paper.noun.name), *verb.rest[len(cut(verb.rest, "to")[0]) :]))
    return None
