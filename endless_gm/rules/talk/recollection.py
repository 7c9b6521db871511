"""What a person says when asked what the hero once told them."""

from endless_gm.mechanics import memories, speech, tales
from endless_gm.schema.commands import Talk
from endless_gm.schema.records import Tale
from endless_gm.world.draft import Draft


def recollect(w: Draft, hero: str, talk: Talk) -> bool:
    """One word in common is enough only if the hero is plainly asking what they said, or nothing else fits."""
    found = tales.recall(w, talk.to, hero, talk.words)
    if talk.manner == "recall":
        return _on_promise(w, hero, talk) or _repeat(w, hero, talk, found) or _in_general(w, hero, talk)
    if (
        talk.manner == "opinion"
        and speech.mentions(w, "cue.you", talk.line)
        and not speech.mentions(w, "cue.own", talk.line)
    ):
        return False  # it is a question about themselves
    rivals = talk.topics or talk.lore or talk.subject or talk.about
    if found and rivals and tales.overlap(w, found[0].text, talk.words) < 2 - found[0].private:
        return False
    return _repeat(w, hero, talk, found)


def _repeat(w: Draft, hero: str, talk: Talk, found: list[Tale]) -> bool:
    for tale in found[:1]:
        saying = "recall.private" if tale.private else "recall"
        speech.say(w, talk.to, hero, saying, text=tale.text, secret=tale.private)
    return bool(found)


def _on_promise(w: Draft, hero: str, talk: Talk) -> bool:
    if not speech.mentions(w, "cue.promise", talk.line) and not speech.mentions(
        w, "cue.promised_before", talk.line
    ):
        return False
    made = sorted((one for one in tales.told(w, talk.to, hero) if one.promise), key=lambda one: -one.minute)
    kept = [one.line for one in memories.about(w, talk.to, hero) if one.type == "PromiseKept"]
    if made and made[0].text in kept and speech.mentions(w, "cue.kept", talk.line):
        speech.say(w, talk.to, hero, "promise.kept")
        return True
    return _repeat(w, hero, talk, made)


def _in_general(w: Draft, hero: str, talk: Talk) -> bool:
    """A secret is repeated only to someone who asks for it."""
    told = sorted(tales.told(w, talk.to, hero), key=lambda one: (-one.importance, -one.minute))
    secrets = [one for one in told if one.private]
    if speech.mentions(w, "cue.secret", talk.line):
        return _repeat(w, hero, talk, secrets)
    about_me = speech.mentions(w, "cue.about_me", talk.line)
    if not about_me:
        return not tales.tags(w, talk.words) and _repeat(w, hero, talk, told)
    own = [one for one in told if speech.mentions(w, "cue.own", one.text.partition(" ")[0])]
    if _repeat(w, hero, talk, [one for one in own if not one.private]):
        return True
    if secrets:
        speech.say(w, talk.to, hero, "recall.discreet")
    return bool(secrets)
