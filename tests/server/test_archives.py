"""A finished table is packed, and is the same table afterwards."""

import pytest

from tests.server.seats import ANN, BOT, Seats, ok, refusal

pytestmark = pytest.mark.usefixtures("short_tracks")


def test_a_packed_table_gives_the_same_record_and_frames(own_server):
    table = Seats.local(own_server, ANN, BOT, BOT)
    table.finish()
    before = table.get("/record"), table.update()
    own_server.file_tables()
    own_server.restart()
    assert own_server.sql("SELECT * FROM entries") == own_server.sql("SELECT * FROM openings") == []
    assert (table.get("/record"), table.update()) == before


def test_a_packed_chase_can_be_reopened_by_a_ruling_and_end_again(own_server):
    table = Seats.local(own_server, ANN, game="toboggan", options={})
    table.finish()
    own_server.file_tables()
    count = table.state()["count"]
    ok(table.change(0, away=False))
    ok(table.send("POST", "/rulings", {"after": 0, "rulings": [{"do": "takeback", "seat": 0}]}))
    own_server.restart()
    assert (table.get()["phase"], table.state()["count"]) == ("playing", count + 1)

    standings = table.finish()
    own_server.file_tables()
    own_server.restart()
    assert table.state()["standings"] == standings
    assert own_server.sql("SELECT * FROM entries") == []


def test_a_damaged_archive_can_be_exported_and_removed(own_server):
    table = Seats.local(own_server, ANN)
    table.finish()
    own_server.file_tables()
    own_server.restart("UPDATE archives SET packed = substr(packed, 1, 99)")
    assert "archive can't be unpacked" in refusal(table.send("GET"), 422)
    assert table.get("/raw")["archive"]
    ok(table.send("DELETE"))
