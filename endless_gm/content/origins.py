"""Makes a module's own copy for one story, with a hero from Session Zero written into it.

The save keeps that copy, so the engine needs to know nothing of interviews.
"""

import json
import re
from collections.abc import Mapping
from typing import Any, TypeVar

from endless_gm.schema.definitions import LoreDef, QuestDef, Script, Then, When
from endless_gm.schema.interview import Flaw, Interview, Origin
from endless_gm.schema.module import Module, OtherHero
from endless_gm.schema.people import ActorDef, Topic
from endless_gm.words import holds_run, stems, tokens

HERO, _AIM = "own_hero", "own_aim"
_CORE_SKILL, _BEST_STAT = 2, 3
_VARIED = ("glimpses", "ambience", "senses", "gestures", "tell", "news")

T = TypeVar("T")


def chosen(table: Mapping[str, T], key: str) -> T:
    return table.get(key) or next(iter(table.values()))


def flaws(interview: Interview, origin: Origin) -> list[tuple[Flaw, str]]:
    """Each with the player's words for it."""
    own = [(chosen(interview.flaws, origin.flaw), origin.flaw_words)] * bool(origin.flaw or origin.flaw_words)
    return own + [(interview.delusion, origin.deluded)] * bool(origin.deluded)


def hero(module: Module, origin: Origin) -> ActorDef:
    """A ready-made hero's calling, health and arms. Stats are only moved about, and skills have a fixed allowance."""
    assert module.interview
    past = chosen(module.interview.backgrounds, origin.background)
    like, strengths = module.actors[past.like], [module.interview.strengths[key] for key in origin.strengths]
    stats = {key: like.stats.get(key, 0) for key in module.rules.stats}
    kept = {max(stats, key=stats.__getitem__), *(one.stat for one in strengths)}
    for stat in dict.fromkeys(one.stat for one in strengths):
        spare = max((key for key in stats if key not in kept), key=stats.__getitem__, default=None)
        if spare and stats[spare] > 0 and stats[stat] < _BEST_STAT:
            stats[stat], stats[spare] = stats[stat] + 1, stats[spare] - 1
    skills = {key: points for key, points in like.skills.items() if points >= _CORE_SKILL}
    usual = [key for key in like.skills if key not in skills]
    claimed = [one.skill for one in strengths]
    # The first strength has two of the three points, unless the calling has made it strong already.
    doubled = [key for key in claimed[:1] if key not in skills]
    for key in [*doubled, *dict.fromkeys((*claimed, past.skill, *usual))][:3]:
        skills[key] = skills.get(key, 0) + 1
    for flaw, _ in flaws(module.interview, origin)[:1]:
        weak = (
            flaw.skill
            if flaw.skill not in claimed
            else next(key for key in module.rules.skills if key not in skills)
        )
        skills[weak] = skills.get(weak, 0) - 1
    slots = (
        (module.rules.categories[module.items[key].category].slot, key) for key in (*like.equipped, *past.kit)
    )
    worn = {slot: key for slot, key in slots if slot}  # the past's own arms take the place of the calling's
    name = origin.name or module.phrases["interview.nameless"][0]
    own = {
        "name": name,
        "short": name.split()[0]
        if origin.name and name.split()[0].lower() not in module.words["titles"]
        else name,
        "role": past.role,
        "pronouns": origin.pronouns,
        "description": past.description,
        "stats": stats,
        "skills": skills,
        "perks": tuple(one.perk for one in strengths if one.perk)[:1] or like.perks,
        "items": (*(key for key in past.kit if key not in worn.values()), *like.items[len(past.kit) :]),
        "equipped": tuple(worn.values()),
        "portrait": like.portrait | {"style": "short"} if origin.pronouns != "she" else like.portrait,
    }
    return like.model_copy(update=own)


def personalised(module: Module, origin: Origin) -> Module:
    interview, made = module.interview, hero(module, origin)
    assert interview
    past, tone = chosen(interview.backgrounds, origin.background), chosen(interview.tones, origin.tone)
    slots = {
        "name": made.short or made.name,
        "role": past.role,
        "past": origin.past_words,
        "tie": origin.tie_words,
    }

    def filled(text: str, **more: str) -> str:
        return re.sub(r"\{(\w+)\}", lambda slot: (slots | more).get(slot[1], slot[0]), text)

    written = module.model_copy(update={"interview": None}).model_dump_json(exclude_defaults=True)
    for before, after in interview.addresses.items():
        written = written.replace(_escaped(before), _escaped(filled(after)))
    data = _veiled(json.loads(written), module, origin)
    data["setting"] += f" {tone.style}"
    data["rules"]["world"]["pacing"]["default"] = tone.pace
    start, first = data["start"], module.start
    start["others"] = {
        first.hero: OtherHero(opening=first.opening, arrival=start.get("arrival") or first.opening),
        **start.get("others", {}),
    }
    start |= {"hero": HERO, "opening": f"{filled(past.opening, name=made.name)} {filled(interview.opening)}"}
    start["then"] = first.then.model_copy(update={"open": (*first.then.open, _AIM)})
    data["actors"][HERO] = made
    data.setdefault("quests", {})[_AIM] = QuestDef(title=past.aim.title, note=filled(past.aim.note))
    if origin.past_words and origin.past_words != origin.deluded:
        told = filled(module.phrases["interview.past"][0])
        data["actors"][HERO] = made.model_copy(update={"description": f"{made.description} {told}"})
        data.setdefault("lore", {})[HERO] = LoreDef(title=made.name, brief=told, core=True)
    happenings, met = data.setdefault("happenings", {}), Then(finish=(_AIM,), coins=past.aim.coins)
    if past.aim.who:
        topic = Topic(
            label=past.aim.topic or past.aim.title,
            tags=past.aim.tags,
            say=filled(past.aim.tell),
            then=met,
            when=When(open=(_AIM,)),
        )
        data["actors"][past.aim.who]["persona"].setdefault("topics", {})[_AIM] = topic
        gone = When(beaten=(past.aim.who,), open=(_AIM,))
        happenings["own_aim_lost"] = Script(
            when=gone, tell=module.phrases["interview.aim_lost"][0], then=Then(fail=(_AIM,))
        )
    else:
        happenings[_AIM] = Script(
            when=When(at=(past.aim.at or first.place,)), tell=filled(past.aim.tell), then=met
        )
    if origin.who:
        bond, other = chosen(interview.bonds, origin.bond), module.actors[origin.who]
        who, label = other.short or other.name, module.phrases["interview.tie_topic"][0]
        start["then"] = start["then"].model_copy(
            update={"regard": first.then.regard | {origin.who: bond.regard}}
        )
        says = data["actors"][origin.who]["persona"].setdefault("says", {})
        says["first"] = says.get("greet") or module.phrases["say.greet"]  # they need no introduction
        happenings["own_tie"] = Script(when=When(present=(origin.who,)), tell=filled(bond.meeting, who=who))
        topic = Topic(label=label, tags=module.words["tie_tags"], say=filled(bond.say, who=who))
        data["actors"][origin.who]["persona"].setdefault("topics", {})["own_tie"] = topic
    for flaw, words in flaws(interview, origin):
        for place, told in flaw.moments.items():
            happenings[f"own_flaw_{place}"] = Script(
                when=When(at=(place,)), tell=filled(told, flaw=words or flaw.label)
            )
    return Module.model_validate(data)


def _escaped(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)[1:-1]


def _veiled(data: dict[str, Any], module: Module, origin: Origin) -> dict[str, Any]:
    """Swaps creatures, stills troubles, and passes over any wording that has another to stand in for it."""
    assert module.interview
    veils = [module.interview.veils[key] for key in origin.veils]
    plain = {*module.words["common"], *module.words["avoiding"]}
    own = [word for word in tokens(origin.avoid) if len(word) > 3 and word not in plain]
    words = list(dict.fromkeys((*(word for veil in veils for word in veil.words), *own)))
    if not words:
        return data
    data["words"]["veiled"] = words
    subjects = ", ".join([one.label.lower() for one in veils] or own)
    data["setting"] += " " + module.phrases["interview.keep_out"][0].replace("{text}", subjects)
    for before, after in (pair for veil in veils for pair in veil.swaps.items()):
        data["actors"][before] = data["actors"][after]
    stilled = {key for veil in veils for key in veil.troubles}
    for key, trouble in data.get("troubles", {}).items():
        if key in stilled:
            trouble |= {"begins": "script", "opening": False}
        if trouble.get("worse", {}).get("becomes") in stilled:
            del trouble["worse"]
    runs = [stems(word) for word in words]

    def clean(texts: list[str]) -> list[str]:
        return [one for one in texts if not any(holds_run(stems(one), run) for run in runs)] or texts

    def sift(node: object, *, varied: bool) -> None:
        for key, value in node.items() if isinstance(node, dict) else ():
            assert isinstance(node, dict)
            if isinstance(value, list) and value and isinstance(value[0], str) and (varied or key in _VARIED):
                node[key] = clean(value)
            elif key == "description" and isinstance(value, str):
                node[key] = " ".join(clean(re.split(r"(?<=[.!?]) (?![^\[]*\])", value)))
            for child in value if isinstance(value, list) else [value]:
                sift(child, varied=key in ("phrases", "says", "life"))

    sift(data, varied=False)
    return data
