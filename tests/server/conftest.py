from contextlib import closing

import pytest
from fastapi.testclient import TestClient

from downhill.server.app import create_app
from downhill.server.store import Store


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as store:
        yield store


@pytest.fixture
def client(store):
    return TestClient(create_app(store), base_url="http://localhost")
