from dataclasses import replace

from endless_gm.game.timing import Run, report


def test_each_figure_is_set_against_whichever_peer_is_faster_at_it(inn):
    stats = {"first_model_token_ms": 100, "total_ms": 400, "tokens_read_after_enter": 9, "prompt_tokens": 50}
    run = Run([replace(inn.play(line), stats=stats) for line in ("look", "greet Osk", "look")], [])
    found = report(
        run, run, {"quick_start": [(50, 2000)] * 3, "quick_end": [(900, 800), (900, 1200), (900, 800)]}
    )
    assert found["all"]["faster_peer_over"]["ours"] == {"first_token_ms": 0.5, "whole_turn_ms": 2}
    assert (found["talk"]["turns"], found["talk"]["faster_peer_over"]["ours"]["whole_turn_ms"]) == (1, 3)
