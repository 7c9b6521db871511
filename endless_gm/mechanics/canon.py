"""Harmless details that a model has added to someone's life. They reach prompts, and no rule reads them."""

import re

from endless_gm.mechanics import actors, tales
from endless_gm.schema.facts import Fact
from endless_gm.schema.records import Actor, Canon
from endless_gm.schema.rulings import Menu
from endless_gm.words import holds_run, stems, tokens
from endless_gm.world.draft import Draft

PATTERN = "^([A-Za-z][A-Za-z,' -]{9,99}\\.?)?$"


def of(w: Draft, who: str) -> list[Canon]:
    return w.where(Canon, "who", who)


def is_harmless(w: Draft, who: str, text: str) -> bool:
    """It brings in no stranger, touches nobody else's life, promises nothing and crosses no red line."""
    made, said = actors.definition(w, who), stems(text)
    persona = made.persona
    assert persona
    secrets = [word for topic in persona.topics.values() if topic.secret for word in topic.secret.taboo]
    barred = (*persona.never, *persona.forbidden, *secrets, *w.module.words["not_canon"])
    others = [
        one.short or one.name
        for one in w.module.actors.values()
        if one.name[:1].isupper() and one is not made
    ]
    valuable = [
        one.name
        for one in w.module.items.values()
        if one.category in ("key", "document", "keepsake", "valuable")
    ]
    own = {
        "i",
        "i'm",
        "i've",
        "i'd",
        *tokens(f"{w.get(Actor, who).name} {' '.join(one.name for one in w.module.places.values())}"),
    }
    names = {word.lower() for word in re.findall(r"(?<=. )[A-Z][\w']*", text)}
    return (
        bool(text)
        and re.fullmatch(PATTERN, text) is not None
        and names <= own
        and not any(holds_run(said, stems(one)) for one in (*barred, *others, *valuable))
    )


def offer(w: Draft, spoke: Fact, subject: str) -> None:
    """One detail for each subject, and the first stands."""
    who = spoke.actor
    if w.find(Canon, f"{who}/{subject}") or any(menu.id == "detail" for menu in w.menus):
        return
    w.menus.append(Menu("detail", "detail", who, (), "", subject, PATTERN))
    if is_harmless(w, who, text := w.picks.get("detail", "")):
        w.rulings["detail"] = text
        w.put(Canon(f"{who}/{subject}", who, subject, text))


def relevant(w: Draft, who: str, words: str, subject: str) -> list[Canon]:
    held = of(w, who)
    ranks = tales.ranked(w, [f"{one.subject} {one.text}" for one in held], f"{words} {subject}")
    return [one for rank, one in sorted(zip(ranks, held, strict=True), key=lambda pair: -pair[0]) if rank]
