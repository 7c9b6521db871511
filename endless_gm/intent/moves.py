"""Reads acts of the body: going, resting, feats and fighting."""

import re

from endless_gm.intent.lexicon import Words
from endless_gm.intent.names import choice
from endless_gm.intent.reading import Reading, Step, cut, step
from endless_gm.schema import commands as c
from endless_gm.schema.routing import Referent
from endless_gm.words import stem, tokens

_DAY = 24 * 60


def to_place(r: Reading, place: Referent) -> Step:
    r.names.note(place)
    if r.scene.in_fight and place.where != "here":
        return step("flee", c.Flee(place.ref.id if place.where == "exit" else None))
    return step("travel", c.Travel(place.ref.id), incidental=place.where == "here")


def _place(r: Reading, key: str) -> Referent | None:
    return next((one for one in r.pool("exit", "here", "far") if one.ref.id == key), None)


def _by_direction(r: Reading, words: Words) -> Referent | None:
    directions = r.lexicon.pairs("directions")
    wanted = next(
        (directions[word] for word in ("".join(words[-2:]), *reversed(words)) if word in directions), None
    )
    if wanted is None:
        return _place(r, r.scene.came_from) if r.says("back", words) else None
    if ways := r.pool("exit", having=f"way:{wanted}"):
        return ways[0]
    if wanted == "out":
        return _way_out(r)
    inside = r.pool("exit", having="indoors")
    if wanted == "in" and inside:
        return r.names.one_of(inside)
    raise r.refuse("no_exit", ()) if wanted in ("in", "up", "down") else r.refuse("no_exit", (wanted,))


def _way_out(r: Reading) -> Referent | None:
    exits = r.pool("exit")
    open_air = [one for one in exits if "indoors" not in one.traits]
    ways = r.pool("exit", having="way:out") or (open_air if r.pool("here", having="indoors") else []) or exits
    return r.names.settled(exits) or (ways[0] if len(ways) == 1 else None)


def destination(r: Reading, words: Words) -> Referent | None:
    """A place, or something that stands for one. None if the words name nothing, or only a way with no end."""
    before, goal = cut(words, "to", "too", "towards", "toward", "into", "for")
    purpose = r.lexicon.verb(goal) if goal else None
    if not goal or (purpose and r.names.core(before) and r.find(before, "exit", "far", sure=True)):
        goal = before or words  # "the bridge, to find the nest"
    elif purpose and purpose.act in ("look", "find", "talk") and purpose.rest:
        goal = purpose.rest  # "go to see the smith"
    core = r.names.core(goal)
    directions = r.lexicon.pairs("directions")
    if all(word in directions for word in core) and (way := _by_direction(r, words)):
        return way
    if goal[-1:] == ("there",) and (meant := r.names.latest(r.pool("exit", "far"))):
        return meant
    if not core or r.is_all("surroundings", goal):
        return r.names.settled(r.pool("exit"))
    whole = [
        one
        for one in r.pool("exit", "far")
        if goal in (tuple(tokens(name)) for name in one.names) and len(goal) > 1
    ]
    found = next(iter(whole), None) or r.find(goal, "exit", "feature", "present", "here", "far", "absent")
    if found and found.where == "feature" and not found.link:
        # "The fortress" may also be a view from here, but nobody walks to a view.
        found = r.find(goal, "exit", "far", sure=True) or found
    found = found or _by_direction(r, words)
    if found is None and not r.names.is_pronoun(goal):
        raise r.refuse("no_such_place", goal)
    return found


def travel(r: Reading) -> Step:
    words = r.objects
    if r.act == "leave":
        item = r.find(words, "carried", sure=True) if r.names.core(words) else None
        if item:
            return step("drop", c.Drop(item.ref.id))
        left, bound = cut(words, "for", "to")
        if r.names.core(left) and not (r.is_all("surroundings", left) or r.find(left, "here", sure=True)):
            raise (
                r.refuse("not_there")
                if r.find(left, "exit", "far", sure=True)
                else r.refuse("not_owned", left)
            )
        words = bound or ("out",)
    elif not words and r.clause.verb:
        words = (
            ("in",)
            if r.act == "enter"
            else ("back",)
            if r.clause.verb.said[-1] in ("return", "back")
            else r.clause.verb.said[2:]
        )
    found = destination(r, words)
    if found is None:
        exits = r.pool("exit")
        if len(exits) != 1:
            raise choice("where", exits) if exits else r.refuse("no_exit")
        found = exits[0]
    if r.act == "enter" and found.where == "here":
        found = next(iter(r.pool("exit", having="way:in")), found)
    if found.ref.kind == "place":
        return to_place(r, found)
    if found.where == "present" and "hostile" in found.traits and r.scene.in_fight:
        return step(
            "attack",
            c.Move("close", found.ref.id)
            if "in_reach" not in found.traits
            else c.Attack(found.ref.id, how="hand"),
        )
    if found.where == "present":
        greeting = c.Talk(found.ref.id) if "speaks" in found.traits else c.Look(found.ref)
        return step("talk" if "speaks" in found.traits else "look", greeting, incidental=True)
    if place := _place(r, found.link):
        return to_place(r, place)
    if found.where == "absent":
        raise r.refuse("whereabouts", about=found)
    feats = [feat for feat in ("climb", "swim") if f"feat:{feat}" in found.traits]
    if feats and "to" not in r.objects:
        return step("skill", c.Attempt(feats[0], found.ref.id))
    return step("look", c.Look(found.ref), incidental=True)


def flee(r: Reading) -> Step:
    heading = r.objects and r.objects[0] != "for" and "from" not in r.objects and "get" not in r.clause.words
    goal = destination(r, r.objects) if heading else None
    if not r.pool("present", having="hostile") and goal:
        return travel(r)
    return step("flee", c.Flee(goal.ref.id if goal and goal.where == "exit" else None))


def _until_the_clock_says(r: Reading) -> int | None:
    """ "2am", "14:30" or "six o'clock". With no am or pm, it is the next time that the clock says so."""
    found = re.search(r"(\d{1,2})(?:[:.](\d\d))?\s*([ap])?\.?m?\b", r.line.lower())
    hour = int(found[1]) if found else r.lexicon.number(r.rest)
    if hour is None or hour > 24:
        return None
    half, past = (found[3], int(found[2] or 0)) if found else (None, 0)
    hours = [hour % 12 + 12 * (half == "p")] if half else [hour] if hour > 12 else [hour % 12, hour % 12 + 12]
    return min((60 * one + past - r.scene.minute) % _DAY or _DAY for one in hours)


def rest(r: Reading) -> Step:
    lexicon = r.lexicon
    words = tuple(part for word in r.objects for part in re.findall(r"\d+|\D+", word))
    units = {stem(unit): int(size) for unit, size in lexicon.pairs("time_units").items()}
    hours = lexicon.pairs("times_of_day")
    minutes = None
    if unit := next((units[stem(word)] for word in words if stem(word) in units), None):
        count = lexicon.number(words)
        minutes = unit // 2 if "half" in words else unit * (1 if count is None else count)
    elif until := next(
        (hours[word] for word in words if word in hours and (word != "night" or r.act != "sleep")), None
    ):
        minutes = (int(until) * 60 - r.scene.minute) % _DAY or _DAY
    elif {"until", "till", "til"} & set(r.rest):
        minutes = _until_the_clock_says(r)
    return step(
        "rest", c.Rest("sleep" if r.act == "sleep" else "rest" if r.act == "rest" else "wait", minutes)
    )


def feat(r: Reading) -> Step:
    name = r.act.removeprefix("feat.")
    words = cut(r.objects, "with", "using")[0]
    if r.says("lock", words):
        words = cut(words, "on", "of")[1] or tuple(
            word for word in words if word not in r.lexicon.set("lock")
        )
    able = r.pool("feature", having=f"feat:{name}")
    named = bool(r.names.core(words))
    found = r.names.find(words, able) if named else None
    if name == "sneak" and found is None:
        return _sneak(r, words)
    if named and found is None:
        found = r.find(words, "feature", "exit", "present", "ground", "carried")
        if found is None and not r.scenery(words):
            raise r.what() if r.names.is_pronoun(words) else r.refuse("no_such_thing", words)
    if found and found.where == "present":
        return step("attack", c.Attack(found.ref.id)) if name == "force" else step("skill", c.Attempt(name))
    if found and found.ref.kind == "item":
        return step("take", c.Take(found.ref)) if name == "pick" else step("use", c.Use(found.ref.id))
    if found and found.where == "exit":
        doors = [one for one in able if one.link == found.ref.id]
        if not doors and name in ("force", "pick"):
            raise r.refuse("already_open", about=found)
        if not doors:
            return to_place(r, found)
        found = doors[0]
    if not named and able:
        found = r.names.latest(able) or r.names.one_of(able)
    elif not named and words and (ways := r.pool("exit", having=f"way:{words[-1]}")):
        return to_place(r, ways[0])
    return step("skill", c.Attempt(name, found.ref.id if found else None))


def _sneak(r: Reading, words: Words) -> Step:
    hidden = bool(r.pool("hero", having="hidden"))
    if r.scene.in_fight and hidden:
        return step("skill", c.Move("hide"), incidental=True)
    if r.scene.in_fight:
        friend = r.find(words, "present", sure=True) if "behind" in words else None
        return step(
            "skill", c.Move("hide" if friend is None else "flank" if "hostile" in friend.traits else "rear")
        )
    heading = {"to", "into", "towards", *r.lexicon.pairs("directions")} & set(words)
    heading = set() if r.spot(words, r.pool("present")) or ("on" in words and "to" not in words) else heading
    goal = destination(r, words) if heading and words[:1] != ("in",) else None
    place = goal if goal is None or goal.ref.kind == "place" else _place(r, goal.link)
    if place is None or place.where == "here":
        return step("skill", c.Hide(), incidental=hidden)
    return step("skill", *([] if hidden else [c.Hide()]), c.Travel(place.ref.id))
