"""The debug terminal's own calls to the model. They change nothing, and are kept nowhere."""

import json
from dataclasses import replace

from endless_gm.errors import GameError
from endless_gm.game import hosting
from endless_gm.game.desk import Desk
from endless_gm.game.steering import SWAP
from endless_gm.game.story import prompts
from endless_gm.schema import events as e
from endless_gm.schema.model import Message, Request, flat_schema
from endless_gm.words import printable

_MOST_TOKENS = 160


def _asked(desk: Desk, text: str) -> Request:
    if not text:
        raise GameError("Use /ask TEXT to talk to the model itself, outside the story.")
    schema = flat_schema({"reply": {"type": "string"}})
    messages = Message("system", prompts().modes["direct"]), Message("user", text)
    return Request(messages, schema, _MOST_TOKENS, desk.story.turn)


def _edited(desk: Desk, text: str) -> Request:
    if (request := desk.last_request) is None:
        raise GameError("There is no prompt to run yet. Play a turn first.")
    old, swap, new = map(str.strip, text.partition(SWAP))
    if text and not (swap and old and any(old in one.content for one in request.messages)):
        raise GameError(f"Use /run, or /run OLD {SWAP} NEW with words that the last prompt holds.")
    messages = tuple(replace(one, content=one.content.replace(old, new)) for one in request.messages)
    return replace(request, messages=messages)


def probe(desk: Desk, name: str, text: str) -> tuple[e.Consulted, str]:
    """The reply is shown as it came, with no validator."""
    if not desk.narrator.info:
        raise GameError(f"/{name} needs a model. Choose one with /model.")
    request = _asked(desk, text) if name == "ask" else _edited(desk, text)
    raw = hosting.gather(desk, request) or ""
    try:
        shown = str(json.loads(raw)["reply"])
    except (ValueError, TypeError, KeyError):
        shown = raw
    return e.Consulted(hosting.as_prompt(name, request), raw), printable(shown) or "The model said nothing."
