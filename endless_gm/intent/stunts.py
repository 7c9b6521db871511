"""Reads the scene's part in a blow."""

from dataclasses import replace

from endless_gm.intent.lexicon import Words
from endless_gm.intent.reading import Reading, Step
from endless_gm.schema import commands as c
from endless_gm.schema.routing import Routed

_AT_LENGTH = 9  # words
_NOT_FOUND = ("not_a_foe", "not_owned", "no_such_thing", "no_such_person")


def _prop(r: Reading, words: Words) -> str | None:
    """The name of some part of the scene that the words mention."""
    known = r.pool("present", "carried", "ability", "hero")
    taken = {word for one in known for name in one.names for word in name.lower().split()}
    taken |= (
        r.lexicon.set("body")
        | r.lexicon.set("effort")
        | r.lexicon.set("weapon_parts")
        | r.lexicon.set("shots")
    )
    if feature := r.spot(tuple(word for word in words if word not in taken), r.pool("feature")):
        return feature.noun.name
    for at, word in enumerate(words):
        introduced = at > 0 and words[at - 1] in r.lexicon.set("articles")
        if word not in taken and (word in r.lexicon.set("underfoot") or (introduced and r.scenery((word,)))):
            return word
    return None


def is_flourish(found: Step | Routed) -> bool:
    """Whether a clause, in a fight, only says how the next one is done: "I leap off the table and"."""
    first = found.commands[0] if isinstance(found, Step) else None
    if isinstance(first, c.Claim):
        return first.reason == "not_a_foe" or (first.reason in _NOT_FOUND and found.intent != "attack")
    return isinstance(first, c.Attempt | c.Emote) or (isinstance(first, c.Use) and first.item is None)


def with_idea(r: Reading, command: c.Command) -> c.Command:
    """A blow that makes use of the scene, or that is described at length, may earn a ruling."""
    if (
        not isinstance(command, c.Attack | c.Invoke)
        or command.idea
        or not r.pool("present", having="hostile")
    ):
        return command
    words = r.clause.words
    return replace(command, idea=_prop(r, words) or ("" if len(words) >= _AT_LENGTH else None))
