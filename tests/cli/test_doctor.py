import shutil

from endless_gm.cli.doctor import findings
from endless_gm.llm import hardware


def fixes(model=None):
    return {one.subject: one.fix for one in findings(model) if one.fix}


def test_a_gpu_with_a_cpu_build_is_explained(monkeypatch):
    monkeypatch.setattr(hardware, "build", lambda: "cpu")
    monkeypatch.setattr(hardware, "gpus", lambda: ["NVIDIA"])
    assert "CMAKE_ARGS" in fixes()["GPU"]


def test_a_missing_compiler_matters_only_where_something_must_be_built(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    monkeypatch.setattr(hardware, "gpus", list)
    monkeypatch.setattr(hardware, "build", lambda: "cpu")
    assert "Compiler" not in fixes()
    monkeypatch.setattr(hardware, "build", lambda: None)
    assert {"Compiler", "Model runner"} <= set(fixes())


def test_a_model_too_large_is_explained(monkeypatch, tmp_path):
    (tmp_path / "big.gguf").write_bytes(b"GGUF" + bytes(2**20))
    monkeypatch.setattr(hardware, "memory_gb", lambda: 0.001)
    monkeypatch.setattr("endless_gm.cli.doctor.suited", lambda: ["smol-360m"])
    assert "too large" in fixes(str(tmp_path / "big.gguf"))["Model"]
