import pytest

from tests.server.hosting import SEED, Server


@pytest.fixture(scope="package")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("races")) as server:
        yield server


@pytest.fixture
def server(shared_server):
    """Shared by the tests that neither restart it nor change its limits."""
    shared_server.luck.seed = SEED
    return shared_server


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as server:
        yield server
