import json
import re

import pytest

from endless_gm.game import sharing

HOSTILE = "say <script>alert(1)</script> [x](javascript:y) **bold** to Osk"


@pytest.fixture
def path(table, tmp_path):
    table("buy an ale", HOSTILE, "go outside", save=tmp_path / "story.sqlite").game.close()
    return tmp_path / "story.sqlite"


def test_every_format_keeps_text_as_text_and_tells_the_voices_apart(path):
    page, markdown, data = (sharing.text_of(path, kind) for kind in ("html", "md", "json"))
    assert "&lt;script&gt;" in page and not re.search(r"<script|src=|href=", page)
    assert not re.search(r"(?<!\\)(<script|\[x\]\(|\*\*bold)", markdown)
    assert all(word in data for word in (json.dumps(HOSTILE), "player", "narrator", "engine"))


def test_one_conversation_can_be_exported(path):
    text = sharing.text_of(path, "json", "Osk")
    assert "alert(1)" in text and "go outside" not in text
