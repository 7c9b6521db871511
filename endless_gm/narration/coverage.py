"""Which of a turn's key facts a model's prose has left untold."""

import re
from collections.abc import Sequence

from endless_gm.narration import grammar
from endless_gm.narration.language import QUOTE, Language, narration_of
from endless_gm.schema.brief import Told
from endless_gm.schema.view import Noun
from endless_gm.words import stem, stems

# Lines that are told once their things, and any sums, are named.
_BY_NAME = (
    "Item",
    "Coins",
    "Price",
    "Wares",
    "Lying",
    "Ways",
    "Present",
    "Moved",
    "Left",
    "Menaced",
    "Gear",
    "Hinted",
    "Found",
    "Harvested",
    "Summoned",
    "SingledOut",
    "Arrived",
)


def untold(language: Language, told: Sequence[Told], accepted: Sequence[str]) -> list[Told]:
    said = {stem(word) for sentence in accepted for word in language.with_figures(sentence)}
    narrations = [narration_of(sentence) for sentence in accepted]

    def named(noun: Noun) -> bool:
        names = set(stems(f"{noun.name} {grammar.plural(noun)}")) - language.common
        return noun.pronouns == "you" or bool(names & said)

    def covered(one: Told) -> bool:
        line = one.line
        for prefix, pattern in language.checks.told_by.items():
            if line.key.startswith(prefix):
                return any(re.search(pattern, text) for text in narrations) and all(
                    map(named, line.nouns("actor"))
                )
        if line.key.startswith(("Afflicted", "TurnLost", "Wounded")) and said.issuperset(
            stems(str(line.slots.get("text", "?")))
        ):
            return True
        if line.key.startswith(_BY_NAME):
            slot = next((name for name in ("item", "ways", "subject", "actor") if line.nouns(name)), "")
            return all(map(named, line.nouns(slot))) and said.issuperset(re.findall(r"\d+", one.text))
        gist = " ".join(QUOTE.findall(one.text)) if line.key.startswith("Spoke") else one.text
        wanted = set(stems(gist)) - language.common
        return 2 * len(wanted & said) >= len(wanted)

    return [one for one in told if one.line.key.startswith(language.checks.essential) and not covered(one)]
