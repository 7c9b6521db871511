"""The commands that steer the telling. None of them touches the world."""

from collections.abc import Callable
from dataclasses import replace
from typing import get_args

from endless_gm.errors import GameError
from endless_gm.game.desk import Desk
from endless_gm.game.narrator import VoiceChoice
from endless_gm.schema.settings import Length

_LONGEST_NOTE = 200
SWAP = "=>"


def note(desk: Desk, text: str) -> str:
    story, text = desk.story, " ".join(text.split())
    if not text:
        standing = story.style.get("note")
        advice = "Set one with /note TEXT, as in /note grim and spare. /note off clears it."
        return f"Your style note: “{standing}”. {advice}" if standing else f"There is no style note. {advice}"
    if len(text) > _LONGEST_NOTE:
        raise GameError(f"That note has {len(text)} characters, and the most is {_LONGEST_NOTE}. Shorten it.")
    if text.lower() in ("off", "none", "clear"):
        story.restyle("note", "")
        return "The style note is cleared."
    story.restyle("note", text)
    unread = " The plain voice does not read it." if desk.narrator.voice == "plain" else ""
    return f"Noted for this story: “{text}”. It steers the telling, never what happens.{unread}"


def length(desk: Desk, text: str) -> str:
    if text.strip().lower() in get_args(Length):
        desk.story.restyle("length", text.strip().lower())
    elif text:
        raise GameError("Use /length short, /length normal or /length long.")
    unread = "" if desk.narrator.voice == "free" else " Only the free voice follows it."
    return f"Length: {desk.story.style.get('length', 'normal')}.{unread}"


def voice(desk: Desk, text: str) -> str:
    choices: dict[str, VoiceChoice] = {one: one for one in get_args(VoiceChoice)}
    if chosen := choices.get(text.strip().lower()):
        desk.narrator.choose(chosen)
    elif text:
        raise GameError(f"Use /voice with one of: {', '.join(choices)}.")
    return f"Narrator: {desk.narrator.describe()}."


def edit(desk: Desk, text: str) -> str:
    story = desk.story
    entry, (old, swap, new) = story.save.tellings(story.turn)[0], map(str.strip, text.partition(SWAP))
    if not old:
        return (
            f"Use /edit TEXT to rewrite the last turn's prose, or /edit OLD {SWAP} NEW to change a part of it. "
            "What happened stays as it was."
        )
    if swap and old not in entry.narration:
        raise GameError(f"The last turn's prose does not hold “{old[:60]}”. Copy the words exactly.")
    prose = entry.narration.replace(old, new, 1).strip() if swap else old
    if not prose:
        raise GameError("That would leave the turn with no prose. To take the turn back, use /undo.")
    story.retell(replace(entry, narration=prose, model_text="", edited=True))
    desk.rewritten = True
    return "The last turn now reads as you wrote it. What happened is unchanged."


COMMANDS: dict[str, Callable[[Desk, str], str]] = {
    "note": note,
    "length": length,
    "voice": voice,
    "edit": edit,
}
