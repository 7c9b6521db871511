"""Makes one of the world's people from a character card."""

import re

from endless_gm.content.lorebooks import Card
from endless_gm.schema.module import Module
from endless_gm.schema.people import ActorDef, Persona, Pronouns, Saying
from endless_gm.words import capitalised, tokens

_PRONOUNS: dict[Pronouns, tuple[str, ...]] = {"she": ("she", "her", "hers"), "he": ("he", "him", "his")}
_BRACKETS = str.maketrans("[]{}|", "()()/")  # a saying takes these for choices and slots
_USER = r"\{\{user\}\}|<user>"


def expanded(text: str, name: str, user: str = "the stranger") -> str:
    text = re.sub(r"\{\{char\}\}|<bot>", lambda _: name, text, flags=re.IGNORECASE)
    text = re.sub(
        rf"(^|[.!?]\s|\n)?(?:{_USER})",
        lambda at: user if at[1] is None else at[1] + capitalised(user),
        text,
        flags=re.IGNORECASE,
    )
    return re.sub(r"\{\{[^{}]{0,200}\}\}", "", text).strip()


def opening(text: str, most: int) -> str:
    """As many whole sentences as fit, on one line."""
    text = " ".join(text.split())
    if len(text) <= most:
        return text
    ends = [at.end() for at in re.finditer(r"[.!?][\"”]?(?= )|[。！？]", text[: most + 1])]
    return text[: ends[-1]] if ends and ends[-1] > most // 4 else text[:most].rsplit(" ", 1)[0] + "…"


def _said(text: str, name: str) -> str:
    """The spoken part of a role-play message: what is in quotation marks, or else what is outside asterisks."""
    text = expanded(text, name, "stranger")
    quoted = re.findall(r"[\"“]([^\"“”]{2,})[\"”]", text)
    bare = re.sub(r"\*[^*]*\*", " ", text)
    spoken = " ".join(quoted) if 4 * len("".join(quoted)) > len(bare) else bare
    return opening(re.sub(r"[*\"“”]", "", spoken).translate(_BRACKETS), 420).rstrip(",")


def _examples(card: Card) -> list[str]:
    speaker = rf"(?:\{{\{{char\}}\}}|<bot>|{re.escape(card.name)})"
    lines = re.findall(rf"^[ \t]*{speaker}:(.+)$", card.examples, re.IGNORECASE | re.MULTILINE)
    return [opening(said, 160) for one in lines[:12] if (said := _said(one, card.name))]


def person(card: Card, module: Module) -> ActorDef:
    """They begin where the hero does, as one of its townsfolk."""
    name = capitalised(card.name)
    told, manner, scenario = (
        expanded(one, name) for one in (card.description, card.personality, card.scenario)
    )
    words = tokens(f"{told} {manner}")
    counts = {kind: sum(map(words.count, forms)) for kind, forms in _PRONOUNS.items()}
    greetings, examples = [said for one in card.greetings if (said := _said(one, name))], _examples(card)
    sayings: dict[Saying, list[str]] = {
        "first": greetings[:1],
        "greet": [opening(one, 160) for one in greetings[1:]],
        "chat": examples,
    }
    local = module.actors[module.folk.actors[0]] if module.folk else None
    first = name.split()[0]
    return ActorDef(
        name=name,
        short=first if first.lower() not in (*module.words["titles"], *module.words["common"]) else name,
        description=opening(told or manner, 320) or name,
        backstory=opening(f"{scenario} {told}", 600) or None,
        pronouns=max(counts, key=counts.__getitem__) if counts["she"] != counts["he"] else "they",
        place=module.start.place,
        tags=local.tags if local else (),
        wage=local.wage if local else None,
        hp=12,
        coins=5,
        persona=Persona(
            voice=opening(manner, 160) or "plain-spoken",
            says={kind: tuple(lines) for kind, lines in sayings.items() if lines},
            examples=tuple(examples[:2] or [opening(one, 160) for one in greetings[:1]]),
            candour="free",
        ),
    )
