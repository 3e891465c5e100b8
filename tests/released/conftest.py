import shutil
import time

import pytest

from tests.released.releases import read
from tests.server.hosting import Server

# A release's programs are data here, and the scripts that freeze one hold no tests.
collect_ignore_glob = ["*/examples", "*/programs", "making"]


@pytest.fixture
def server(release, tmp_path):
    """Today's server on a copy of the release's data folder, on the day that it was frozen."""
    server = Server(shutil.copytree(release / "database", tmp_path / "races"))
    frozen_at = max(table["at"] for table in read(release / "tables.json").values())
    server.clock.advance(frozen_at - time.time())
    with server:
        yield server
