"""Reads a readied action: a deed, and the thing that it waits for."""

import re
from collections.abc import Callable
from typing import cast, get_args

from endless_gm.intent import acts
from endless_gm.intent.clauses import Clause
from endless_gm.intent.lexicon import Lexicon, Words
from endless_gm.intent.names import Unsure
from endless_gm.intent.reading import Reading, Refuse, Step, step
from endless_gm.schema import commands as c
from endless_gm.schema.codec import pack
from endless_gm.words import holds_run, stems, tokens

_LONGEST = 200
_DEEDS = (c.Attack, c.Invoke, c.Guard, c.Flee, c.Move, c.Use)
_ACTS = (
    "attack",
    "punch",
    "kick",
    "element",
    "feat",
    "ability",
    "cast",
    "guard",
    "flee",
    "move",
    "drink",
    "throw",
    "use",
)


def _splits(words: Words, lexicon: Lexicon) -> list[tuple[Words, Words]]:
    """Each way to read the words as a trigger and a deed, likeliest first. A comma stands as "and"."""
    words = words[lexicon.opening("readying", words) :]
    if size := lexicon.opening("triggers", words):
        joints = [at for at in range(size + 1, len(words)) if words[at] in ("and", "then", "i", "i'll")]
        others = [at for at in range(size + 2, len(words)) if at not in joints]
        return [(words[size:at], words[at:]) for at in joints or others]
    return [
        (words[at + size :], words[:at])
        for at in range(1, len(words) - 1)
        if (size := lexicon.opening("triggers", words[at:])) and words[at] not in ("should", "once")
    ]


def read(line: str, reading: Callable[[Clause], Reading], lexicon: Lexicon) -> Step | None:
    words = lexicon.mend(tokens(re.sub(r"[,:;] ", " and ", line)))
    if re.search(r'[?"“]', line) or {"you", "your"}.intersection(words):
        return None
    for trigger, deed in _splits(words, lexicon):
        verb = lexicon.verb(deed)
        if verb is None or verb.negated or verb.act.partition(".")[0] not in _ACTS:
            continue
        r = reading(Clause(verb, deed))
        whom, cue = _watched(r, trigger)
        if order := _order(r):
            return step(
                "attack", c.Ready(" ".join(line.split())[:_LONGEST], cue, whom, pack(order[0]), order[1])
            )
    return None


def _watched(r: Reading, trigger: Words) -> tuple[tuple[str, ...], c.Cue]:
    said = stems(" ".join(trigger))
    cues = (
        one
        for one in get_args(c.Cue)
        if any(holds_run(said, stems(" ".join(run))) for run in r.lexicon.runs(f"trigger.{one}"))
    )
    cue = cast(c.Cue, "other" if r.says("negations", trigger) else next(cues, "other"))
    present, foes = r.pool("present", having="awake"), r.pool("present", having="hostile")
    if r.says("any_foe", trigger[:2]) or (foes and r.names.is_pronoun(trigger[:1])):
        return (), cue
    for size in range(min(4, len(trigger)), 0, -1):
        if found := r.names.find(
            trigger[:size], [*foes, *(one for one in present if one not in foes)], sure=True
        ):
            singled_out = found.noun.ordinal in trigger[:size]
            alike = [one for one in present if one.noun.name == found.noun.name and not singled_out]
            return tuple(one.ref.id for one in alike or [found]), cue
    return (), "other"  # it waits on something that is not here, so only a ruling can set it off


def _order(r: Reading) -> tuple[c.Command, bool] | None:
    """The deed, and whether it names its own target."""
    aimed = (
        bool(r.names.core(r.objects))
        and not r.names.is_pronoun(r.objects)
        and r.spot(r.objects, r.pool("present")) is not None
    )
    try:
        found = acts.read(r)
    except (Unsure, Refuse) as failure:
        lacks_target = isinstance(failure, Unsure) or failure.claim.reason == "no_target"
        if lacks_target and r.act.startswith("attack"):
            return c.Attack("", how="ranged" if r.act == "attack.ranged" else "best"), False
        return None
    command = found.commands[0] if isinstance(found, Step) and found.commands else None
    if isinstance(command, c.Invoke) and isinstance(found, Step) and found.intent != "attack":
        aimed = True
    return (command, aimed) if isinstance(command, _DEEDS) else None
