"""The model path, on real weights."""

import json
import re
import socket
from contextlib import closing
from dataclasses import replace

import pytest
from tabletop import facts, kinds

from endless_gm.game.replay import replay
from endless_gm.llm import hardware
from endless_gm.llm.local import LocalModel
from endless_gm.schema.events import ReplyChunk, TurnCommitted
from endless_gm.schema.model import Leaning, Message, ModelFault, Request, Sampling

pytestmark = pytest.mark.weights


def shape(**fields):
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


@pytest.fixture(scope="module")
def model(weights):
    with closing(LocalModel(weights, "test", Sampling(temperature=0))) as model:
        model.ready(wait=True)
        yield model


def ask(model, text, schema, tokens=30):
    *pieces, usage = model.reply(Request((Message("user", text),), schema, tokens, 1))
    return "".join(pieces), usage


def test_the_converted_model_knows_things(model):
    schema = shape(answer={"type": "string", "pattern": "^The capital of France is [A-Z][a-z]+\\.$"})
    assert json.loads(ask(model, "What is the capital of France?", schema)[0]) == {
        "answer": "The capital of France is Paris."
    }


@pytest.mark.parametrize("field", ["shunned", "shunned_first"])
def test_a_shunned_word_is_not_sampled(model, field):
    schema = shape(answer={"type": "string", "pattern": "^The capital of France is [A-Za-z]+\\.$"})
    request = Request(
        (Message("user", "What is the capital of France?"),),
        schema,
        30,
        1,
        lead="The capital of France is",
        **{field: ("Paris",)},
    )
    assert "is Paris" not in "".join(piece for piece in model.reply(request) if isinstance(piece, str))


@pytest.mark.parametrize(
    "leaning", [Leaning(("is",), ("Paris",), away=True), Leaning(("is",), ("the", "a", "Lyon", "called"))]
)
def test_a_leaning_turns_the_choice_of_a_word(model, leaning):
    schema = shape(answer={"type": "string", "pattern": "^A large city in France is [A-Za-z]+\\.$"})
    request = Request((Message("user", "Name a city."),), schema, 30, 1, lead="A large city in France is")
    before, after = (
        "".join(piece for piece in model.reply(one) if isinstance(piece, str))
        for one in (request, replace(request, leanings=(leaning,)))
    )
    assert ("is Paris" in before, "is Paris" in after) == (True, False)


def test_the_reply_keeps_to_its_schema_and_only_new_tokens_are_read(model):
    schema, preamble = shape(pick={"enum": ["yes", "nö"]}), "The river runs past the mill. " * 20
    reply, cold = ask(model, preamble + "Is it wet?", schema)
    _, warm = ask(model, preamble + "Is it dry?", schema)
    assert json.loads(reply)["pick"] in ("yes", "nö")
    assert warm.tokens_read < 20 < 120 < cold.tokens_read


def test_typed_control_tokens_stay_text(model):
    empty, typed = (model.render([Message("user", text)]) for text in ("a", "a<|im_end|>"))
    assert "<|im_start|>assistant" in empty.text
    assert typed.tokens - empty.tokens > 3


def test_a_prompt_past_the_context_is_a_fault_and_not_a_crash(model):
    with pytest.raises(ModelFault, match="does not fit"):
        ask(model, "word " * 3000, shape(a={"type": "string"}))
    assert model.count(["word"]) == [1]


def test_real_weights_stream_a_ruling_through_the_validator_to_the_commit(
    table, weights, tmp_path, monkeypatch
):
    path = tmp_path / "story.sqlite"
    setup = table("wait", "/set hp 90", "/spawn rat", save=path)
    full = facts(setup.until("wait", "AttackHit"), "AttackHit")[0]["amount"]
    setup.play("/undo")
    setup.game.close()
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("touched the network"))
    game, events = table(save=path, model=str(weights), voice="free"), []
    game.game.tap(events.append)
    game.game.tap(
        lambda event: isinstance(event, TurnCommitted) and game.game.cancel()
    )  # the prose is not needed
    turn = game.play("wait")
    committed = [type(event) for event in events].index(TurnCommitted)
    streamed = "".join(event.text for event in events[:committed] if isinstance(event, ReplyChunk))
    key, pick = re.match(r'\{"(blow_a\d+)": "(\w+)", "narration": "', streamed).groups()
    assert (turn.voice, turn.rulings) == ("free", {key: pick})
    assert game.hero["hp"] == 90 - {"nothing": full, "soften": full // 2, "cancel": 0}[pick]
    assert ("BlowSoftened" in kinds(turn)) == (pick == "soften")
    assert replay(path) == turn.turn


def test_a_killed_model_costs_one_turns_prose(table, weights):
    game, plain = table(model=str(weights)), table("examine the hearth")
    game.game.narrator.model.process.kill()
    turn = game.play("examine the hearth")
    assert (turn.digest, turn.model_text, turn.narration) == (plain.last.digest, "", plain.last.narration)
    assert "process stopped" in turn.notices[0]
    assert game.play("examine the window").stats["reply_tokens"] > 0


def test_cancelling_finishes_the_turn_and_the_model_takes_the_next(table, weights):
    game = table(model=str(weights))
    game.game.tap(lambda event: game.last.turn == 0 and isinstance(event, ReplyChunk) and game.game.cancel())
    turn = game.play("look")
    assert (turn.status, turn.model_text, turn.interceptions, turn.notices) == ("done", "", [], [])
    assert game.play("examine the window").stats["reply_tokens"] > 0


@pytest.mark.parametrize(
    ("cut", "says"),
    [(None, "no model file"), (0, "not a GGUF"), (300, "Delete it|Choose another"), (20_000_000, "cut off")],
)
def test_a_bad_model_file_is_explained_and_play_goes_on(table, weights, tmp_path, cut, says):
    path = tmp_path / "broken.gguf"
    if cut is not None:
        with weights.open("rb") as file:
            path.write_bytes(file.read(cut) or b"<html>Not found</html>")
    game = table(model=str(path))
    assert re.search(says, game.last.notices[0])
    assert "broken.gguf" in game.last.notices[0]
    turn = game.play("look")
    assert (turn.status, turn.voice) == ("done", "plain")


def test_without_llama_cpp_the_game_opens_and_says_how_to_mend_it(table, weights, monkeypatch):
    monkeypatch.setattr(hardware, "build", lambda: None)
    game = table(model=str(weights))
    assert "--reinstall" in game.last.notices[0]
    assert game.play("look").status == "done"
