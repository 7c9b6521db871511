"""What a person has to say, and saying it."""

from endless_gm.mechanics import actors, conditions, feelings, inventory, marks, scripts
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.definitions import LoreDef
from endless_gm.schema.people import Saying, Topic
from endless_gm.schema.records import Actor
from endless_gm.world.draft import Draft


def say(w: Draft, speaker: str, listener: str, saying: Saying) -> None:
    """One of their stock lines. The dead, the senseless and the dumb say nothing."""
    if actors.speaks(w, speaker) and w.get(Actor, speaker).conscious:
        record(w, "Spoke", speaker, listener, tags=(saying,))


def topics(w: Draft, speaker: str, listener: str) -> dict[str, Topic]:
    persona = actors.definition(w, speaker).persona
    held = persona.topics if persona else {}
    return {key: topic for key, topic in held.items() if conditions.holds(w, listener, topic.when)}


def was_told(w: Draft, speaker: str, listener: str, key: str) -> bool:
    return marks.has(w, speaker, "told", listener, key)


def is_guarded(w: Draft, speaker: str, listener: str, key: str) -> bool:
    """Whether this is a secret that they still keep from the listener."""
    secret = topics(w, speaker, listener)[key].secret
    return not (
        secret is None
        or was_told(w, speaker, listener, key)
        or feelings.regard(w, speaker, listener) >= secret.regard
        or any(inventory.first_of(w, listener, proof) for proof in secret.proof)
    )


def dodged(w: Draft, speaker: str, listener: str) -> list[str]:
    """The secrets that they were asked about and kept."""
    return [
        key
        for key in topics(w, speaker, listener)
        if marks.has(w, speaker, "dodged", listener, key) and is_guarded(w, speaker, listener, key)
    ]


def answer(w: Draft, speaker: str, listener: str, key: str) -> None:
    topic = topics(w, speaker, listener)[key]
    secret = topic.secret is not None
    if marks.first(w, speaker, "told", listener, key):
        tags = ("topic", "secret" if secret else "open", key)
        told = record(w, "Spoke", speaker, listener, secret=secret, tags=tags, text=topic.say)
        scripts.apply(w, listener, topic.then, told.id)
    else:
        record(w, "Spoke", speaker, listener, secret=secret, tags=("topic", "again", key), text=topic.say)


def knows(w: Draft, actor: str, entry: LoreDef) -> bool:
    who = {w.get(Actor, actor).definition, *actors.definition(w, actor).tags}
    return not entry.known_by or bool(who & set(entry.known_by))
