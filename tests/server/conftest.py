import pytest

pytest.register_assert_rewrite("tests.server.seats")

from tests.server.hosting import Server  # noqa: E402


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """Shared by the tests that neither restart it nor change its limits."""
    with Server(tmp_path_factory.mktemp("races")) as server:
        yield server


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as server:
        yield server
