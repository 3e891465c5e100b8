import gc

import pytest
from hypothesis import HealthCheck, settings

# Helpers that assert get pytest's explanations too.
pytest.register_assert_rewrite(
    "tests.games.downhill.adapter",
    "tests.games.downhill.rules.rig",
    "tests.games.toboggan.adapter",
    "tests.games.toboggan.hill",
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


def pytest_collection_finish():
    """Or every full collection of garbage would walk all that the test files import."""
    gc.freeze()
