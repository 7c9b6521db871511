import gc
import os
from functools import cache
from pathlib import Path

import pytest
from doubles import Scripted
from hypothesis import HealthCheck, settings
from tabletop import Table

from endless_gm import paths
from endless_gm.content.modules import load_module
from endless_gm.game import mishaps, story
from endless_gm.intent import router
from endless_gm.intent.lexicon import Lexicon

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")

gc.set_threshold(
    50_000, 20, 100
)  # a loaded module is many objects, and the collector would keep walking them

_shipped = cache(load_module)


def _load_once(name):
    return (
        _shipped(name)
        if (paths.DATA / "modules" / name).is_dir() and name.isidentifier()
        else load_module(name)
    )


_lexicons = {}


def _lexicon_once(module):
    """Each seed's copy of a module shares its word lists with the one that was loaded."""
    if id(module.words) not in _lexicons:
        _lexicons[id(module.words)] = module.words, Lexicon(module)
    return _lexicons[id(module.words)][1]


def _raise(story, line, commands, error):
    """In play a bug costs one turn. In a test it must fail the test."""
    raise error


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ENDLESS_GM_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(story, "load_module", _load_once)
    monkeypatch.setattr(router, "Lexicon", _lexicon_once)
    monkeypatch.setattr(mishaps, "report", _raise)
    return tmp_path / "home"


@pytest.fixture(scope="session")
def fantasy():
    return _load_once("fantasy")


@pytest.fixture
def table():
    """Makes games, and closes them afterwards."""
    made = []

    def make(*lines, **options):
        made.append(Table(**{"seed": 1} | options))
        made[-1].play(*lines)
        return made[-1]

    yield make
    for one in made:
        one.game.close()


@pytest.fixture(scope="session")
def _stages():
    stages = {}
    yield stages
    for game, _, _ in stages.values():
        game.game.close()


@pytest.fixture
def staged(_stages):
    """Like `table`, for a test of one line: the scene is set once, and undone back to for each test."""

    def make(*lines, **options):
        key = (*lines, *options.items())
        if key not in _stages:
            game = Table(**{"seed": 1} | options)
            _stages[key] = game, game.play(*lines), game.story.context
        game, start, context = _stages[key]
        while game.last.turn > start.turn:
            game.play("/undo")
        game.last, game.story.context = start, context
        return game

    return make


@pytest.fixture
def inn(table):
    """The inn, once the boy has burst in, so that nothing more will happen by itself."""
    return table("/pace off", "wait a minute", "wait a minute")


@pytest.fixture
def fight(table):
    """A hero with health to spare, and these enemies, after the round in which they close in."""

    def make(*enemies, **options):
        game = table(**options)
        game.sturdy(*(f"/spawn {one}" for one in enemies), "wait")
        return game

    return make


@pytest.fixture
def lucky(fight):
    """The first seed's fight in which this line leads to this fact, just after it."""

    def make(enemies, line, kind, **options):
        for seed in range(30):
            game = fight(*enemies, seed=seed, **options)
            if kind in [fact["type"] for fact in game.play(line).facts]:
                return game
        raise AssertionError(f"{line!r} never led to {kind}")

    return make


@pytest.fixture
def scripted(table):
    """The same scene with a scripted model in the free voice. Set `model.replies` before playing."""

    def make(*lines, voice="free", **options):
        model = Scripted(context=options.pop("context", 4096))
        game = table("wait a minute", "wait a minute", *lines, model=model, voice=voice, **options)
        game.model = model
        return game

    return make


@pytest.fixture(scope="session")
def weights():
    path = os.environ.get("ENDLESS_GM_TEST_MODEL")
    if not path:
        pytest.skip("needs smol-135m: run python3 scripts/check.py, or set ENDLESS_GM_TEST_MODEL")
    return Path(path)
