import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from downhill import games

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
