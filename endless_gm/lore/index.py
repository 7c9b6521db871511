"""Lore by weighted tags. The index is a cache in memory, built from the module when a game opens."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from endless_gm.lore.keys import Keys
from endless_gm.schema.brief import LoreHit
from endless_gm.schema.definitions import LoreDef
from endless_gm.words import holds_run, stem, stems

Run = tuple[str, ...]
_WEIGHTS = {"direct": 0.85, "indirect": 0.70, "context": 0.60}
_ONE_WORD_OF_A_NAME = 0.65
_EACH_FURTHER_TAG = 0.04
_CEILING = 0.99  # core entries score 1
_USUAL_ORDER = 100
_MOST_SHARERS = 3  # a word found in more entries' names than this points at none of them


def _runs(entry: LoreDef) -> Iterator[tuple[Run, float]]:
    """Strongest first."""
    return ((stems(tag), weight) for kind, weight in _WEIGHTS.items() for tag in getattr(entry, kind))


class LoreIndex:
    def __init__(self, entries: Mapping[str, LoreDef], common_words: Collection[str]) -> None:
        self._entries = dict(entries)
        self._made: Mapping[str, LoreDef] = {}
        self._common = {stem(word) for word in common_words}
        self._core = [
            LoreHit(key, one.title, one.brief, 1.0, "core") for key, one in entries.items() if one.core
        ]
        self._about: dict[str, str] = {}
        self._tags: defaultdict[Run, dict[str, float]] = defaultdict(dict)  # -> entry -> weight
        self._names: defaultdict[str, set[str]] = defaultdict(set)  # a word of a direct tag -> entries
        self._longest = 0
        self._keys = Keys()
        self._add(entries)

    def _add(self, entries: Mapping[str, LoreDef]) -> None:
        self._entries |= entries
        self._about |= {one.about: key for key, one in entries.items() if one.about}
        for key, entry in entries.items():
            if entry.match:
                self._keys.add(key, entry.match)
            for run, weight in _runs(entry):
                self._tags[run].setdefault(key, weight)
                self._longest = max(self._longest, len(run))
                for word in run if weight == _WEIGHTS["direct"] else ():
                    self._names[word].add(key)

    def keep_up(self, made: Mapping[str, LoreDef]) -> None:
        """With all the lore that has been made in play, and not undone."""
        for key in self._made.keys() - made.keys():
            entry = self._entries.pop(key)
            self._about.pop(entry.about or "", None)
            for run, _ in _runs(entry):
                self._tags[run].pop(key, None)
                for word in run:
                    self._names[word].discard(key)
        self._add({key: entry for key, entry in made.items() if key not in self._made})
        self._made = made

    def search(self, text: str, *, scene: str = "", focus: Collection[str] = ()) -> list[LoreHit]:
        """Best first. `focus` holds ids of what is being dealt with directly, whose full profiles are given."""
        fired = self._fired(text)
        around = stems(scene)
        focused = {self._about[one] for one in focus if one in self._about} | (set(focus) & set(fired))
        hits = []
        for key in sorted({*fired, *focused}):
            entry, tags = self._entries[key], fired.get(key, {})
            weights = sorted(tags.values(), reverse=True) or [_WEIGHTS["direct"]]
            lone = weights == [_WEIGHTS["context"]] and key not in focused
            if entry.core or (lone and not self._is_supported(entry, around)):
                continue
            score = round(min(_CEILING, weights[0] + _EACH_FURTHER_TAG * (len(weights) - 1)), 2)
            full = key in focused and entry.full
            hits.append(
                LoreHit(
                    key, entry.title, full or entry.brief, score, "full" if full else "brief", tuple(tags)
                )
            )
        return [*self._core, *sorted(hits, key=self._rank)]

    def _rank(self, hit: LoreHit) -> tuple[float, bool, int]:
        rule = self._entries[hit.id].match
        return -hit.score, hit.tier != "full", -(rule.order if rule else _USUAL_ORDER)

    def named(self, text: str) -> list[str]:
        """Entries that the text does nothing but name, or ask about by name."""
        words = tuple(word for word in stems(text) if word not in self._common)
        return [
            key
            for key, found in self._fired(text).items()
            for entry in [self._entries[key]]
            if any(
                words and set(words) <= set(stems(tag))
                for tag in (*entry.direct, *(found if entry.match else ()))
            )
        ]

    def _fired(self, text: str) -> dict[str, dict[str, float]]:
        """For each entry, the words of the text that pointed at it, and how strongly."""
        words = stems(text)
        fired: defaultdict[str, dict[str, float]] = defaultdict(dict)
        runs = dict.fromkeys(
            words[at : at + size + 1] for at in range(len(words)) for size in range(self._longest)
        )
        for run in runs:
            for entry, weight in self._tags.get(run, {}).items():
                fired[entry][" ".join(run)] = weight
        for word in dict.fromkeys(words):
            sharers = self._names.get(word, ())
            for entry in sorted(sharers) if len(sharers) <= _MOST_SHARERS and self._is_telling(word) else ():
                if any(word in name and name not in runs for name in map(stems, self._entries[entry].direct)):
                    fired[entry][word] = max(_ONE_WORD_OF_A_NAME, fired[entry].get(word, 0))
        for entry, keys in self._keys.fired(text).items():
            fired[entry] |= dict.fromkeys(map(str.lower, keys), _WEIGHTS["direct"])
        return fired

    def _is_telling(self, token: str) -> bool:
        return len(token) > 2 and token not in self._common

    @staticmethod
    def _is_supported(entry: LoreDef, scene: tuple[str, ...]) -> bool:
        return any(holds_run(scene, stems(tag)) for tag in (*entry.direct, *entry.indirect, *entry.context))
