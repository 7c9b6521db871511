"""Says in a few words how a line was understood."""

from dataclasses import fields, replace

from endless_gm.schema import commands as c
from endless_gm.schema.brief import Line, Slot
from endless_gm.schema.module import Module
from endless_gm.schema.routing import Routed, Surroundings

_PEOPLE = (
    "to",
    "whom",
    "who",
    "target",
    "victim",
    "merchant",
    "follower",
    "patient",
    "captive",
    "body",
    "owner",
)
_KINDS = ("manner", "by", "how", "feat")


def lines(routed: Routed, scene: Surroundings, module: Module) -> tuple[Line, ...]:
    """One for each command, under `read.` and its name."""
    if not routed.commands:
        return (Line(f"read.{routed.intent}"),) if routed.aside else ()
    effects = {str(key): one.name for key, one in module.improvising.effects.items()}
    return tuple(
        _line(command, scene, effects) for command in routed.commands if command != c.Claim("not_yet")
    )


def _line(command: c.Command, scene: Surroundings, effects: dict[str, str]) -> Line:
    values = {one.name: getattr(command, one.name) for one in fields(command)}
    slots: dict[str, Slot] = {}
    for name, value in values.items():
        key = value.id if isinstance(value, c.Ref) else value
        named = (
            next((one for one in scene.referents if one.ref.id == key), None) if name not in _KINDS else None
        )
        if named and (isinstance(value, c.Ref) or (name in _PEOPLE) == (named.ref.kind == "actor")):
            slots.setdefault("target" if name in _PEOPLE else "thing", (replace(named.noun, count=1),))
    if isinstance(command, c.Pocket):
        slots["text"] = command.name
    if isinstance(command, c.Improvise) and command.effect:
        return Line("read.effect", {"text": effects[command.effect]})
    kind = next((values[name] for name in _KINDS if isinstance(values.get(name), str)), "")
    if isinstance(command, c.Equip) and not command.on:
        kind = "off"
    return Line(f"read.{type(command).__name__}.{kind}".rstrip("."), slots)
