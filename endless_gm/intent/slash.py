"""Slash commands: the debug commands become engine commands, and the rest are named for the game to answer."""

import re
from collections.abc import Mapping
from typing import Literal, get_args

from rapidfuzz import process

from endless_gm.errors import GameError
from endless_gm.intent.names import Names, Unsure
from endless_gm.schema import commands as c
from endless_gm.schema.base import Named
from endless_gm.schema.module import Module
from endless_gm.schema.routing import Routed, Surroundings
from endless_gm.words import tokens

_ASIDES = (
    "undo", "retell", "help", "save", "model", "new", "quit", "hero", "note", "length", "voice", "edit", "ask", "run",
    "export", "rewind", "reload", "import",
)  # fmt: skip
_READING = ("inspect", "why", "knows")
_WRITING = ("spawn", "grant", "set", "goto", "kill", "advance", "event", "pace")
COMMANDS = (*_ASIDES, *_READING, *_WRITING)
_MINUTES = {"m": 1, "h": 60, "d": 24 * 60}
_MOST = 1_000_000
_LONGEST_SKIP_DAYS = 3650
_LONGEST_NAME = 60


def route(line: str, module: Module, scene: Surroundings, names: Names) -> Routed:
    name, argument = [*line[1:].split(maxsplit=1), "", ""][:2]
    name = name.lower()
    try:
        if name == "undo" and argument:
            raise GameError("/undo takes back one turn at a time. Type it by itself, as often as you like.")
        if name == "as":
            raise GameError(
                f"Use /as INTENT to read your last line another way: {', '.join(get_args(c.Intent))}."
            )
        if name == "hero" and argument:
            return Routed("meta", (c.TakeUp(hero_named(argument, module)),))
        if name == "new" and argument:
            hero_named(argument, module)
        if name in _ASIDES:
            return Routed("meta", aside=name, argument=argument)
        if name in _READING:
            return Routed("meta", aside=name, argument=_actor(name, argument, scene, names))
        if name in _WRITING:
            return Routed("meta", (_command(name, argument, module, scene, names),))
        raise GameError(f"There is no command /{name[:30]}{_hint(name, COMMANDS)} Type /help for the list.")
    except GameError as error:
        return Routed("meta", aside="error", argument=str(error))


def hero_named(typed: str, module: Module) -> str:
    said, heroes = set(tokens(typed)), {key: module.actors[key] for key in module.heroes}
    fitting = [
        key
        for key, one in heroes.items()
        if said and said <= set(tokens(f"{key} {one.name} {one.role or ''}"))
    ]
    if len(fitting) != 1:
        raise GameError(f"There is no one hero called “{typed[:40]}”. Choose from: {', '.join(heroes)}.")
    return fitting[0]


def _command(name: str, argument: str, module: Module, scene: Surroundings, names: Names) -> c.Command:
    first, rest = [*argument.split(maxsplit=1), "", ""][:2]
    match name:
        case "spawn":
            if len(rest) > _LONGEST_NAME or (rest and not tokens(rest)):
                raise GameError(f"A name needs letters, and at most {_LONGEST_NAME} characters.")
            return c.Spawn(_defined("actor", first, module.actors), rest.strip("\"'") or None)
        case "grant":
            item, count = re.fullmatch(r"(.*?)(?:\s+(-?\d\S*))?", argument, re.DOTALL).groups()  # type: ignore[union-attr]
            if item.lower().replace(" ", "_") not in module.items and first.lower() in module.items:
                item, count = first, rest
            return c.Grant(
                _defined("item", item, module.items), _number(count or "1", 1, "/grant ITEM [COUNT]")
            )
        case "set":
            stats: dict[str, Literal["hp", "coins"]] = {"hp": "hp", "coins": "coins"}
            if first.lower() not in stats:
                raise GameError("Use /set hp N or /set coins N.")
            return c.Set(stats[first.lower()], _number(rest, 0, f"/set {first.lower()} N"))
        case "goto":
            return c.Goto(_place(argument, module, scene))
        case "event":
            kind = first.lower()
            if kind not in module.troubles:
                raise GameError(
                    f"Use /event KIND [PLACE_ID], with one of: {', '.join(sorted(module.troubles))}."
                )
            return c.Befall(kind, _place(rest, module, scene) if rest else None)
        case "pace":
            if first.lower() not in module.rules.world.pacing.quiet_turns:
                settings = ", ".join(module.rules.world.pacing.quiet_turns)
                raise GameError(f"Use /pace SETTING, for how soon the world breaks a lull: {settings}.")
            return c.Pace(first.lower())
        case "kill":
            return c.Kill(_actor(name, argument, scene, names))
    spans = re.findall(r"(\d{1,9})\s*([mhd])[a-z]*", argument.lower())
    minutes = sum(int(count) * _MINUTES[unit] for count, unit in spans)
    if (
        not re.fullmatch(r"(\d{1,9}\s*[mhd][a-z]*\s*)+", argument.lower())
        or not 0 < minutes <= _LONGEST_SKIP_DAYS * _MINUTES["d"]
    ):
        raise GameError(
            f"Give a length of time from 1m to {_LONGEST_SKIP_DAYS}d, as in /advance 2h or /advance 3d."
        )
    return c.Advance(minutes)


def _place(typed: str, module: Module, scene: Surroundings) -> str:
    """One of the module's, or one made in play that the hero knows."""
    made = (one for one in scene.referents if one.ref.kind == "place" and one.ref.id not in module.places)
    found = next(
        (one.ref.id for one in made if typed.strip().lower() in (one.ref.id, one.names[0].lower())), None
    )
    return found or _defined("place", typed, module.places)


def _hint(typed: str, known: tuple[str, ...]) -> str:
    match = process.extractOne(typed, known, score_cutoff=70)
    return f"; did you mean {match[0]}?" if match else "."


def _defined(kind: str, typed: str, known: Mapping[str, Named]) -> str:
    wanted = typed.strip().lower()
    for key, one in known.items():
        if wanted.replace(" ", "_") == key.lower() or wanted == one.name.lower():
            return key
    problem = (
        f"There is no {kind} “{typed[:40]}”{_hint(wanted, tuple(known))}" if typed else f"Say which {kind}."
    )
    raise GameError(f"{problem} Choose from: {', '.join(sorted(known))}.")


def _number(text: str, least: int, usage: str) -> int:
    if not re.fullmatch(r"[0-9]{1,7}", text) or not least <= int(text) <= _MOST:
        raise GameError(f"Use {usage}, with a whole number from {least} to {_MOST:,}.")
    return int(text)


def _actor(command: str, typed: str, scene: Surroundings, names: Names) -> str:
    actors = [one for where in ("present", "hero", "absent") for one in scene.referents if one.where == where]
    if not typed:
        raise GameError(f"Say whom: /{command} NAME.")
    if typed.lower() in ("me", "hero", "myself"):
        return next(one.ref.id for one in actors if one.where == "hero")
    try:
        found = next((one for one in actors if one.ref.id == typed), None) or names.find(
            tuple(tokens(typed)), actors
        )
    except Unsure as doubt:
        options = ", ".join(f"{one.noun.name} ({one.ref.id})" for one in doubt.options)
        raise GameError(f"Say which one, by name or id: {options}.") from doubt
    if found is None:
        raise GameError(f"Nobody answers to “{typed[:40]}”. Use /{command} NAME, with a name or an id.")
    return found.ref.id
