"""What the first release stored names no edition, and stays in the first."""

import pytest

from tests.released.readings import Device
from tests.released.releases import RELEASES, read

FIRST_RELEASE = next(release for release in RELEASES if release.name == "c3d1424")

pytestmark = pytest.mark.parametrize("release", [FIRST_RELEASE], ids=["c3d1424"])


def devices(server, release, phase):
    """Return the holders of the Downhill tables that were left in that phase."""
    found = [
        Device(server.http, table["id"], table["secrets"])
        for table in read(release / "tables.json").values()
        if (table["stored"]["table"]["game"], table["stored"]["table"]["phase"])
        == ("downhill", phase)
    ]
    assert found
    return found


def edition(device):
    if device("GET")["phase"] == "lobby":
        device.begin()
    return device.http.get(f"/_api/tables/{device.id}").json()["edition"]


def test_a_stored_lobby_starts_under_the_first_edition(release, server):
    assert {edition(device) for device in devices(server, release, "lobby")} == {1}


def test_a_rematch_of_a_stored_table_is_under_the_first_edition(release, server):
    for device in devices(server, release, "over"):
        again = Device(server.http, device("POST", "/rematch")["id"], device.secrets)
        assert edition(again) == 1


def test_a_stored_run_is_still_on_the_first_editions_leaderboard(release, server):
    tables = [device("GET") for device in devices(server, release, "over")]
    runs = [table for table in tables if table["options"].get("mode") == "time-attack"]
    assert runs
    for run in runs:
        board = server.http.post("/_api/games/downhill/leaderboard", json=run["options"]).json()
        assert run["id"] in [leader["table"] for leader in board["leaders"]]
