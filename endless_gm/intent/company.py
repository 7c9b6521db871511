"""Reads dealings with followers, factions and the watch, and the singling out of someone from a crowd."""

import re
from dataclasses import replace

from endless_gm.intent import moves, speaking
from endless_gm.intent.lexicon import Lexicon
from endless_gm.intent.reading import Reading, Step, cut, step
from endless_gm.schema import commands as c
from endless_gm.schema.routing import Referent, Surroundings
from endless_gm.words import tokens

_LONGEST_ORDER = 7  # words; anything longer is talk
_ADDRESSING = (
    "say",
    "ask",
    "buy",
    "put",
    "emote.shout",
    "travel",
    "enter",
    "move.front",
    "guard",
    "have",
    "take",
    "remark",
)


def _whom(r: Reading) -> Referent:
    words = cut(r.objects, "for", "to", "as", "at")[0]
    if r.names.core(words) and not r.says("anyone", words) and words != ("you",):
        return r.need(words, "no_such_person", "present", "absent")
    return speaking.listener(r, (), careful=True)


def recruit(r: Reading) -> Step:
    wage = r.lexicon.number(r.objects) if r.mentions_money else None
    paid = r.act == "hire" or wage is not None
    return step("trade" if paid else "persuade", c.Recruit(_whom(r).ref.id, paid, wage))


def dismiss(r: Reading) -> Step:
    followers = r.pool("present", having="follower")
    return step(
        "talk", c.Dismiss((followers[0] if followers and not r.names.core(r.objects) else _whom(r)).ref.id)
    )


def enrol(r: Reading) -> Step:
    faction = r.spot(r.objects, r.pool("faction"))
    if faction is None and r.partner and not r.find(r.objects, "present", sure=True) and r.act == "enrol":
        faction = next(iter(r.pool("faction", having=f"member:{r.partner}")), None)
    if faction is None:
        return (
            speaking.speak(r.with_verb(None))
            if not r.find(r.objects, "present", sure=True)
            else speaking.speak(r)
        )
    return step("talk", c.Enrol(faction.ref.id, leave=r.act == "resign"))


def order(r: Reading) -> Step | None:
    """Words to a follower, or about one, that give it something to do."""
    words, followers = (
        (*r.clause.addressee, *r.clause.words, *r.clause.speech),
        r.pool("present", having="follower"),
    )
    named = r.spot(words, followers) or (
        followers[0] if followers and words[:1] in (("heel",), ("sic",)) else None
    )
    if named is None or not (r.clause.addressee or not r.clause.verb or r.act in _ADDRESSING):
        return None
    own = {word for name in named.names for word in tokens(name)}
    said = tuple(word for word in (*r.rest, *r.clause.speech) if word not in own)
    said = said[r.lexicon.opening("order.to", said) :]
    verb, foes = r.lexicon.verb(said) if said else None, r.pool("present", having="hostile")
    if verb and verb.act.startswith("feat.") and verb.act != "feat.sneak" and not foes:
        found = moves.feat(r.with_verb(verb))
        return replace(
            found,
            commands=tuple(
                replace(one, by=named.ref.id) if isinstance(one, c.Attempt) else one for one in found.commands
            ),
        )
    if verb and verb.act.startswith("task.") and not foes:
        return step("talk", c.Work(verb.act.removeprefix("task."), by=named.ref.id))
    if verb and verb.act == "steal" and not r.clause.question:
        raise r.refuse("own_work")
    if r.clause.question or (r.act == "ask" and "to" not in r.rest) or len(said) > _LONGEST_ORDER:
        return None
    if r.says("order.part", words):
        return step("talk", c.Dismiss(named.ref.id))
    if not foes and r.lexicon.opening("order.stay", said):
        return step("talk", c.Dismiss(named.ref.id, waiting=True))
    if not foes and "waiting" in named.traits and r.lexicon.opening("order.follow", said):
        return step("talk", c.Dismiss(named.ref.id, waiting=False))
    beast = "speaks" not in named.traits
    if (foes or beast or r.lexicon.opening("order.heel", said)) and r.says("order.heel", words):
        return step("talk", c.Order(named.ref.id, heel=True))
    if not ((foes or beast or (verb and verb.act.startswith("attack"))) and r.says("order.attack", words)):
        return None
    phrases = (
        words[at:]
        for at in range(len(words))
        if words[at] in r.lexicon.set("articles") or words[at - 1] in ("on", "at", "for", "attack")
    )
    found_people = (r.find(one, "present", sure=True) for one in phrases)
    target = next((one for one in found_people if one and one != named), None) or r.spot(words, foes)
    return step("attack", c.Order(named.ref.id, target=target.ref.id if target else None))


def pay_fine(r: Reading) -> Step | None:
    words = (*r.clause.words, *r.clause.speech)
    if r.pool("present", having="arresting") and not r.clause.question:
        if r.says("cue.going_quietly", words) or (
            {"pay", "paying"} & set(words) and r.says("cue.refusing", words)
        ):
            return step("flee", c.Yield())
        if r.says("cue.not_me", words):
            return step("persuade", c.Plead("deny"))
        if r.mentions_money and r.says("cue.palm", words) and (coins := r.lexicon.number(words)):
            return step("persuade", c.Plead("bribe", coins))
    handing = r.pool("present", having="arresting") and r.mentions_money and r.says("cue.paying", words)
    paying = (
        ("pay" in words or (handing and r.lexicon.number(words) is None))
        and not r.says("cue.hush", words)
        and not r.says("negations", words)
        and not r.says("cue.bribe", words)
        and not r.clause.question
    )
    return (
        step("give", c.Plead("pay"))
        if paying and (r.pool("present", having="arresting") or "fine" in words[1:])
        else None
    )


def under_arrest(officer: str, command: c.Command) -> c.Command:
    """What is said to the officer who has stopped the hero is a plea."""
    match command:
        case c.Talk(to=to, manner="apologise" | "deny" as how) if to == officer:
            return c.Plead("apologise" if how == "apologise" else "deny")
        case c.Sway(whom=whom, by=by, coins=coins) if (
            whom == officer or by == "bribe"
        ) and by != "intimidate":
            return c.Plead("bribe" if by == "bribe" else "deny" if by == "deceive" else "apologise", coins)
        case c.Give(to=to, item=None, count=coins) if to == officer:
            return c.Plead("bribe", coins)
    return command


def from_the_crowd(line: str, scene: Surroundings) -> re.Match[str] | None:
    """Where the line names somebody who is, so far, only one of the crowd."""
    names = "|".join(re.escape(name).replace(r"\-", "[- ]?") for name in scene.crowd)
    article = r"(?:(another|a new|a different|an?|the|some|one|that) )?(?:random |passing |nearby )?"
    found = scene.crowd and re.search(
        rf"\b{article}(?:{names})\b(?: (?:in|from) the crowd)?", line, re.IGNORECASE
    )
    if not found or re.search(r"\b(?:about|of|am|i'm|is|was)\s+$", line[: found.start()], re.IGNORECASE):
        return None
    known = any("from_crowd" in one.traits for one in scene.referents if one.where == "present")
    return None if known and (found[1] or "the").lower() in ("the", "that") else found


def picks_someone(line: str, lexicon: Lexicon) -> bool:
    """Whether the line does no more than choose somebody from the crowd."""
    words = tuple(tokens(line))
    words = words[lexicon.opening("lead_ins", words) :]
    return (
        words[-1:] == ("crowd",)
        and bool(lexicon.opening("cue.single_out", words))
        and not {"pocket", "pockets"} & set(words)
    )
