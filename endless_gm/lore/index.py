"""Lore by weighted tags. The index is a cache in memory, built from the module when a game opens."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Collection, Mapping

from sqlite_utils import Database

from endless_gm.schema.brief import LoreHit
from endless_gm.schema.definitions import LoreDef
from endless_gm.words import holds_run, stem, stems

_WEIGHTS = {"direct": 0.85, "indirect": 0.70, "context": 0.60}
_ONE_WORD_OF_A_NAME = 0.65
_EACH_FURTHER_TAG = 0.04
_CEILING = 0.99  # core entries score 1
_MOST_SHARERS = 3  # a word found in more entries' names than this points at none of them


class LoreIndex:
    def __init__(self, entries: Mapping[str, LoreDef], common_words: Collection[str]) -> None:
        self._entries = dict(entries)
        self._made: Mapping[str, LoreDef] = {}
        self._common = {stem(word) for word in common_words}
        self._core = [
            LoreHit(key, one.title, one.brief, 1.0, "core") for key, one in entries.items() if one.core
        ]
        self._about: dict[str, str] = {}
        self._db = Database(sqlite3.connect(":memory:", check_same_thread=False), execute_plugins=False)
        self._db.create_table("tags", {"token": str, "entry": str, "kind": str, "tag": str}).create_index(
            ["token"]
        )
        self._add(entries)

    def _add(self, entries: Mapping[str, LoreDef]) -> None:
        self._entries |= entries
        self._about |= {one.about: key for key, one in entries.items() if one.about}
        self._db.conn.executemany(
            "insert into tags values (?, ?, ?, ?)",
            [
                (token, key, kind, tag)
                for key, entry in entries.items()
                for kind in _WEIGHTS
                for tag in getattr(entry, kind)
                for token in set(stems(tag))
            ],
        )

    def keep_up(self, made: Mapping[str, LoreDef]) -> None:
        """With all the lore that has been made in play, and not undone."""
        for key in self._made.keys() - made.keys():
            self._db.execute("delete from tags where entry = ?", [key])
            self._about.pop(self._entries.pop(key).about or "", None)
        self._add({key: entry for key, entry in made.items() if key not in self._made})
        self._made = made

    def search(self, text: str, *, scene: str = "", focus: Collection[str] = ()) -> list[LoreHit]:
        """Best first. `focus` holds ids of what is being dealt with directly, whose full profiles are given."""
        fired = self._fired(stems(text))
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
        return [*self._core, *sorted(hits, key=lambda hit: (-hit.score, hit.tier != "full"))]

    def named(self, text: str) -> list[str]:
        """Entries that the text does nothing but name, or ask about by name."""
        words = tuple(word for word in stems(text) if word not in self._common)
        return [
            key
            for key in self._fired(stems(text))
            if any(words and set(words) <= set(stems(tag)) for tag in self._entries[key].direct)
        ]

    def _fired(self, words: tuple[str, ...]) -> dict[str, dict[str, float]]:
        """For each entry, the words of the text that pointed at it, and how strongly."""
        rows = self._db.execute(
            "select token, entry, kind, tag from tags where token in (select value from json_each(?))",
            [json.dumps(sorted(set(words)))],
        ).fetchall()
        sharers = defaultdict(set)
        for token, entry, kind, _ in rows:
            if kind == "direct":
                sharers[token].add(entry)
        fired: defaultdict[str, dict[str, float]] = defaultdict(dict)
        for token, entry, kind, tag in rows:
            if holds_run(words, stems(tag)):
                found, weight = " ".join(stems(tag)), _WEIGHTS[kind]
            elif kind == "direct" and self._is_telling(token) and len(sharers[token]) <= _MOST_SHARERS:
                found, weight = token, _ONE_WORD_OF_A_NAME
            else:
                continue
            fired[entry][found] = max(weight, fired[entry].get(found, 0))
        return fired

    def _is_telling(self, token: str) -> bool:
        return len(token) > 2 and token not in self._common

    @staticmethod
    def _is_supported(entry: LoreDef, scene: tuple[str, ...]) -> bool:
        return any(holds_run(scene, stems(tag)) for tag in (*entry.direct, *entry.indirect, *entry.context))
