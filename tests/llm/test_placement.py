from contextlib import closing

import pytest

from endless_gm.llm import hardware, tuning
from endless_gm.llm.child import _unused_gpu
from endless_gm.llm.local import LocalModel
from endless_gm.llm.placement import SHARES, Device, Placement, place
from endless_gm.schema.model import Gearing, ModelFault, ModelInfo, Sampling

GB = 2**30
FOUR_B = {
    "general.architecture": "qwen3",
    "qwen3.block_count": "36",
    "qwen3.attention.head_count_kv": "8",
    "qwen3.attention.key_length": "128",
}


def placed(gigabytes, share=1):
    found = place([Device("card", int(gigabytes * GB))], FOUR_B, int(2.4 * GB), share)
    return found.layers, found.context


def test_the_context_shrinks_before_any_layer_leaves_the_gpu():
    assert [placed(size) for size in (8, 3.8, 3.4, 2, 0.5)] == [
        (37, 6144),
        (37, 4096),
        (37, 2048),
        (18, 2048),
        (0, 2048),
    ]


def test_each_retry_asks_for_fewer_layers_even_where_the_memory_seemed_ample():
    assert [placed(24, share)[0] for share in SHARES] == [37, 25, 14, 0]


def test_a_discrete_gpu_wins_over_an_integrated_one_with_more_memory():
    devices = [Device("built in", 16 * GB, integrated=True), Device("small", 2 * GB), Device("large", 6 * GB)]
    found = place(devices, FOUR_B, GB, 1)
    assert (found.device.name, found.index) == ("large", 1)
    assert place(devices[:1], {}, GB, 1).device.name == "built in"
    assert place([], FOUR_B, GB, 1) == Placement()


def test_a_failed_load_is_tried_at_every_share_before_it_is_reported(tmp_path, monkeypatch):
    (path := tmp_path / "cut.gguf").write_bytes(b"GGUF")
    tried = []

    def start(model):
        tried.append(model._shares[0])
        model._info, model._inbox = None, type("Inbox", (), {"get": lambda *_, **__: {"error": "no room"}})()

    monkeypatch.setattr(hardware, "build", lambda: "vulkan")
    monkeypatch.setattr(LocalModel, "_start", start)
    monkeypatch.setattr(LocalModel, "close", lambda _: None)
    with closing(LocalModel(path, "cut", Sampling())) as model, pytest.raises(ModelFault, match="no room"):
        model.ready(wait=True)
    assert tuple(tried) == SHARES


def test_a_gpu_that_goes_unused_is_named(monkeypatch):
    monkeypatch.setattr(hardware, "gpus", lambda: ["Fast Card"])
    assert "Fast Card" in _unused_gpu(ModelInfo("m", 1, 2048))
    assert _unused_gpu(ModelInfo("m", 1, 2048, gpu_layers=9)) == ""


@pytest.mark.weights
def test_the_runner_describes_its_devices(weights):
    from endless_gm.llm.devices import devices

    (processor,) = devices(kinds=(0,))
    assert processor.name and processor.free > 2**20


def test_tuning_keeps_real_gains_and_ignores_noise(tmp_path):
    (path := tmp_path / "m.gguf").write_bytes(b"GGUF")
    best, _ = tuning.tune(path, lambda _, one: 1 - 0.2 * (one.batch == 64) - 0.01 * bool(one.flash_attention))
    assert tuning.kept(path) == best == Gearing(hardware.threads(), hardware.threads(), 64)
    path.write_bytes(b"GGUF, but another")
    assert tuning.kept(path) == Gearing()
