"""The game master's own voice, out of the story: one short model call, in the free voice, for a prompt mode."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from endless_gm.game.desk import Desk
from endless_gm.game.story import prompts
from endless_gm.schema import events as e
from endless_gm.schema.brief import Interception
from endless_gm.schema.model import Estimate, Message, ModelFault, Request, flat_schema
from endless_gm.schema.prompts import Block, Prompt
from endless_gm.words import stems, tokens

_MOST_TOKENS, _LONGEST_INPUT = 100, 300
_A_REMARK = '^[A-Z][^"\\\\\\n]{8,220}[.!]$'


@dataclass(frozen=True)
class Reply:
    event: e.Consulted
    remark: str = ""
    pick: str = ""


def gather(desk: Desk, request: Request) -> str | None:
    """The whole reply; None if the player cut it short."""
    model, reply = desk.narrator.model, ""
    assert model
    try:
        for piece in model.reply(request):
            if desk.cancelled.is_set():
                model.cancel()
                break
            reply += piece if isinstance(piece, str) else ""
    except ModelFault as fault:
        desk.narrator.notices.append(str(fault))
    return None if desk.cancelled.is_set() else reply


def as_prompt(mode: str, request: Request) -> Prompt:
    shown = Estimate().render(request.messages)
    return Prompt(
        request, shown.text, shown.tokens, shown.tokens, (Block(mode, shown.text, shown.tokens),), ""
    )


def consult(
    desk: Desk, mode: str, values: Mapping[str, str], source: str, choices: Sequence[str] = (), least: int = 0
) -> Reply:
    """The remark may hold no name or number that is not in `source`, and `least` percent of it must come from there."""
    words = (desk.line or "")[:_LONGEST_INPUT]
    asked = prompts().modes[mode].format(setting=desk.story.module.setting, words=words, **values)
    fields: dict[str, Any] = {"kind": {"type": "string", "enum": list(choices)}} if choices else {}
    fields["reply"] = {"type": "string", "pattern": _A_REMARK}
    request = Request((Message("user", asked),), flat_schema(fields), _MOST_TOKENS, desk.story.turn)
    prompt = as_prompt(mode, request)
    if desk.voice != "free" or not desk.narrator.model:
        return Reply(e.Consulted(prompt if desk.voice == "plain" else None))
    if (raw := gather(desk, request)) is None:
        return Reply(e.Consulted(prompt, ""))
    try:
        answer = json.loads(raw)
        remark, pick = str(answer["reply"]), str(answer.get("kind", ""))
    except (ValueError, TypeError, KeyError, AttributeError):
        return Reply(e.Consulted(prompt, raw, stopped=Interception("junk", raw[:200])))
    pick = pick if pick in choices else ""
    if _is_grounded(desk, remark, source, least):
        return Reply(e.Consulted(prompt, raw, remark), remark, pick)
    return Reply(e.Consulted(prompt, raw, stopped=Interception("ungrounded", remark[:200])), pick=pick)


def _is_grounded(desk: Desk, remark: str, source: str, least: int) -> bool:
    lists, known = desk.story.module.words, set(stems(source))
    names = tokens(" ".join(re.findall(r"(?<=[^.!?] )[A-Z][a-z][\w']*", remark)))
    numbers = [word for word in tokens(remark) if re.search(r"\d", word) or word in lists["numbers"][2:]]
    telling = [stems(word)[0] in known for word in tokens(remark) if word not in lists["common"]]
    sourced = set(stems(" ".join((*names, *numbers)))) <= known and 100 * sum(telling) >= least * len(telling)
    return sourced and bool(re.fullmatch(_A_REMARK, remark))
