"""Who pays for the bots' thinking."""

import pytest

from tests.server.seats import ANN, BOT, Seats, ok


@pytest.mark.usefixtures("short_tracks")
def test_whoever_calls_a_rematch_pays_for_its_bots(server):
    table = Seats.local(server, ANN, BOT)
    table.finish()
    client = server.tables.in_memory[table.id].bots.sponsor
    again = Seats(server, ok(table.send("POST", "/rematch"))["id"], table.secrets)
    assert again.get()["phase"] == "playing"
    assert server.tables.in_memory[again.id].bots.sponsor is client
