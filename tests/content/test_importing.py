import base64
import json
import struct
import zlib

import pytest

from endless_gm.content import lorebooks
from endless_gm.content.importing import import_file
from endless_gm.content.modules import load_module
from endless_gm.errors import GameError
from endless_gm.lore.index import LoreIndex
from endless_gm.schema.definitions import LoreDef, Match

TEXT = "The tower leans."
CARD = {
    "name": "Marit Oake",
    "description": "{{Char}} mends nets, and her hands are scarred. {{USER}} owes her a boat.",
    "personality": "gruff",
    "first_mes": '*<BOT> looks up.*\r\n"Mind the twine, <user>. It bites [a|b] {actor}."',
    "character_book": {"entries": [{"keys": ["tower"], "content": TEXT, "enabled": True, "use_regex": True}]},
}


def chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def png(**cards):
    texts = (
        chunk(b"tEXt", name.encode() + b"\0" + base64.b64encode(json.dumps(one).encode()))
        for name, one in cards.items()
    )
    picture = chunk(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 2, 0, 0, 0)) + chunk(
        b"IDAT", zlib.compress(b"\0\xff\0\0")
    )
    return b"\x89PNG\r\n\x1a\n" + picture + b"".join(texts) + chunk(b"IEND", b"")


def read(tmp_path, data):
    return lorebooks.parse(tmp_path, data if isinstance(data, bytes) else json.dumps(data).encode("utf-16"))


def fires(rule, text):
    return bool(LoreIndex({"it": LoreDef(title="It", brief=TEXT, match=rule)}, ()).search(text))


@pytest.mark.parametrize(
    "data",
    [
        {
            "entries": {
                "0": {"key": ["tower"], "content": TEXT, "comment": "", "caseSensitive": None, "order": None}
            }
        },
        {"lorebookVersion": 5, "entries": [{"keys": ["tower"], "text": TEXT, "enabled": True}]},
        [{"keys": "spire, tower", "value": TEXT}],
        [{"keys": "tower", "entry": TEXT}],
        {"kind": "memory", "entries": [{"name": "T", "keywords": ["to?e*"], "entry": TEXT}]},
        {"type": "risu", "data": [{"key": "spire,tower", "secondkey": "", "content": TEXT}]},
        {"spec": "chara_card_v2", "data": CARD},
        png(chara={"name": "Old"}, ccv3={"spec": "chara_card_v3", "data": CARD}),
    ],
)
def test_every_format_gives_an_entry_that_its_key_retrieves(tmp_path, data):
    (entry,) = read(tmp_path, data).entries
    assert (entry.text, fires(entry.match, "Whose Tower's that?"), fires(entry.match, "a watchtower")) == (
        TEXT,
        True,
        False,
    )


@pytest.mark.parametrize(
    ("fields", "hits", "misses"),
    [
        ({"keysecondary": ["a", "b"], "selective": True, "selectiveLogic": 0}, "Ash b", "Ash"),
        ({"keysecondary": ["a", "b"], "selective": True, "selectiveLogic": 1}, "Ash b", "Ash a b"),
        ({"keysecondary": ["a", "b"], "selective": True, "selectiveLogic": 2}, "Ash", "Ash b"),
        ({"keysecondary": ["a", "b"], "selective": True, "selectiveLogic": 3}, "Ash a b", "Ash b"),
        ({"keysecondary": ["a"], "selective": False}, "ash", "a"),
        ({"keysecondary": ["a"], "selective": True, "extensions": {"selectiveLogic": 2}}, "Ash", "Ash a"),
        ({"caseSensitive": True}, "Ash", "ash"),
        ({"matchWholeWords": False}, "I wash", "as h"),
        ({"key": ["/dr[ay]+ke?s/i"]}, "DRAKES", "drake"),
        ({"key": ["/[oops/"]}, "say /[oops/ now", "oops"),
        ({"key": ["C++", "龍"]}, "那条龍在", "plan c"),
        ({"key": ["/(a|aa)+$/", "/(x{999}){999}/", "Ash"]}, "a" * 90 + "! Ash", "a" * 90 + "!"),
    ],
)
def test_an_entry_keeps_its_own_matching_rules(tmp_path, fields, hits, misses):
    (entry,) = read(tmp_path, {"entries": {"1": {"key": ["Ash"], "content": TEXT} | fields}}).entries
    assert (fires(entry.match, hits), fires(entry.match, misses)) == (True, False)


def test_the_higher_order_comes_first():
    entries = {
        key: LoreDef(title=key, brief=key, match=Match(keys=["ash"], order=order))
        for key, order in (("a", 1), ("b", 500))
    }
    assert [hit.id for hit in LoreIndex(entries, ()).search("ash")] == ["b", "a"]


def test_what_is_skipped_is_explained(tmp_path):
    rows = [
        {"key": "a", "content": "x", "disable": True, "constant": True},
        {"key": "b"},
        {"content": "x"},
        {"mode": "folder"},
        7,
    ]
    reasons = [one["reason"] for one in read(tmp_path, rows).skipped]
    assert [one.split()[-1] for one in reasons] == ["disabled", "text", "on", "folder", "entry"]


@pytest.mark.parametrize(
    ("raw", "says"),
    [
        (b"{", "not valid JSON"),
        (b"[" * 10**5, "not valid JSON"),
        (b"7", "not a lorebook"),
        (png(), "no character card"),
    ],
)
def test_a_bad_file_is_explained_and_nothing_is_made(tmp_path, raw, says):
    (tmp_path / "file").write_bytes(raw)
    with pytest.raises(GameError, match=says):
        import_file(tmp_path / "file", tmp_path / "mine")
    assert not (tmp_path / "mine").exists()


def test_a_card_becomes_a_person_once_however_often_it_is_imported(table, tmp_path, fantasy):
    for name in ("card.png", "card (1).png"):
        (tmp_path / name).write_bytes(png(chara={"spec": "chara_card_v2", "data": CARD}))
        done = import_file(tmp_path / name, tmp_path / "mine")
    assert (done.entries, done.characters, done.new) == (1, 1, 0)
    game = table("greet Marit", module=str(tmp_path / "mine"))
    module = game.game.module
    assert (len(module.actors) - len(fantasy.actors), len(module.lore) - len(fantasy.lore)) == (1, 2)
    assert "portraits/marit_oake" in module.art.files
    assert "Mind the twine, stranger" in game.last.narration
    assert "The stranger owes her a boat" in game.play("look at Marit").narration
    assert TEXT[:-1] in game.play("ask Marit about the tower").narration
    assert "insult" in game.play("insult Osk", "/knows Marit").narration.lower()


def test_an_edited_book_replaces_its_own_entries(tmp_path):
    for text in ("null", "No"):
        (tmp_path / "book.json").write_text(json.dumps([{"keys": "zq", "value": text}]))
        import_file(tmp_path / "book.json", tmp_path / "mine")
    assert [one.brief for one in load_module(str(tmp_path / "mine")).lore.values() if one.match] == ["No"]
