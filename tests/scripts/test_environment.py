import environment
import pytest


@pytest.mark.parametrize(
    ("choice", "system", "gpus", "vulkan", "expected"),
    [
        (None, "Darwin", ["Apple silicon"], False, ["metal", "cpu"]),
        (None, "Windows", ["NVIDIA RTX"], True, ["vulkan", "cpu"]),
        (None, "Linux", ["AMD"], False, ["cpu"]),
        (None, "Linux", [], True, ["cpu"]),
        ("cu124", "Linux", ["NVIDIA"], True, ["cu124", "cpu"]),
        ("source", "Darwin", ["Apple silicon"], True, []),
    ],
)
def test_the_wheel_suits_the_hardware(choice, system, gpus, vulkan, expected):
    assert environment.flavours(choice, system, gpus, vulkan) == expected


def test_a_failed_build_leaves_a_game_to_play_and_is_not_repeated(tmp_path, monkeypatch):
    calls = []

    def pip(_doing, *arguments, **_):
        calls.append(arguments)
        return "--editable" in arguments

    monkeypatch.setattr(environment, "VENV", tmp_path)
    monkeypatch.setattr(environment, "cache", lambda: tmp_path)
    monkeypatch.setattr(environment, "_pip", pip)
    monkeypatch.setattr(environment, "_imports", lambda: False)
    monkeypatch.setenv("ENDLESS_GM_WHEELS", "source")
    for name in ("python", "pip"):
        environment.tool(name).parent.mkdir(exist_ok=True)
        environment.tool(name).touch()
    assert environment.prepare() is False
    assert [call[0] for call in calls] == ["install", "wheel", "uninstall"]
    assert environment.prepare() is False
    assert len(calls) == 3
    environment.prepare(reinstall=True)
    assert len(calls) == 6
