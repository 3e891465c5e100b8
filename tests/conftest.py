import gc
import os
from dataclasses import replace
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import httpcore2
import msgspec
import pytest
from fastapi import routing
from hypothesis import HealthCheck, settings

from downhill import games
from downhill.games.downhill.modes import arranging
from downhill.games.downhill.mountain import codex
from downhill.games.downhill.mountain.trackfile import read_track

# Helpers that assert get pytest's explanations too.
pytest.register_assert_rewrite(
    "tests.games.downhill.adapter",
    "tests.games.downhill.rules.rig",
    "tests.games.example.adapter",
    "tests.games.road.adapter",
    "tests.games.toboggan.adapter",
    "tests.games.toboggan.hill",
    "tests.server.seats",
)

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "steady",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("steady")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """Keeps solved tracks out of the user's cache, and shares them between the run's processes."""
    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DOWNHILL_CACHE", str(folder / "cache"))
        yield


@pytest.fixture(scope="session", autouse=True)
def quick_servers():
    """Each new app would work out every route's schemas again, and each client read every CA."""
    analyse = cache(routing.get_dependant)

    def get_dependant(**route):
        shared = analyse(**route)
        return replace(shared, dependencies=[*shared.dependencies])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(routing, "get_dependant", get_dependant)
        patch.setattr(routing, "create_model_field", cache(routing.create_model_field))
        patch.setattr(httpcore2, "default_ssl_context", cache(httpcore2.default_ssl_context))
        yield


@pytest.fixture
def short_tracks(monkeypatch):
    """In this process, a race on any Codex track keeps its name, but rides `short-track.toml`."""
    short = read_track(Path(__file__).with_name("short-track.toml"))
    tracks = {
        id: msgspec.structs.replace(short, name=track.name) for id, track in codex.codex().items()
    }
    shortened = SimpleNamespace(
        codex=tracks.copy,
        find_track=lambda name, rng: tracks.get(name) or codex.find_track(name, rng),
    )
    monkeypatch.setattr(arranging, "codex", shortened)


@pytest.fixture
def example(monkeypatch):
    """Puts the example game on offer, in this process and any that it starts."""
    plugin = games.load_plugin("example")
    monkeypatch.setenv("DOWNHILL_EXAMPLE", "1")
    monkeypatch.setitem(games.PLUGINS, "example", plugin)
    monkeypatch.setitem(games.GAMES, "example", plugin.game)
    return plugin


def pytest_collection_finish():
    """Or every full collection of garbage would walk all that the test files import."""
    gc.freeze()
    gc.set_threshold(20_000)
