"""Nobody who is absent can hang a table."""

import pytest

from tests.server.hosting import eventually
from tests.server.seats import (
    ANN,
    BOB,
    PEDAL,
    Seats,
    in_phase,
    ok,
    race_until,
    refusal,
)  # fmt: skip


def away(table, seat):
    return table.get()["seats"][seat]["away"]


@pytest.mark.parametrize("phase", ["dial", "cards", "move", "question"])
@pytest.mark.parametrize("gone", [0, 1], ids=["the host", "a guest"])
@pytest.mark.usefixtures("short_tracks")
def test_a_race_ends_whoever_vanishes_in_whatever_phase(server, phase, gone):
    table = Seats.imported(server, race_until(in_phase(phase, gone), ANN, BOB))
    stayer = table.holding(1 - gone)
    ok(stayer.change(gone, away=True))
    assert len(stayer.finish()) == 2


def test_a_bot_that_is_given_a_seat_plays_at_once(server, monkeypatch):
    monkeypatch.setattr("downhill.server.tables.table.HOLD_SECONDS", 3600)
    table = Seats.online(server, ANN, BOB)
    ok(table.holding(0).click(0, PEDAL))
    ok(table.holding(0).change(1, away=True))
    assert eventually(lambda: table.holding(0).state()["turns"])


def test_someone_who_is_connected_keeps_their_seat(server):
    table = Seats.online(server, ANN, BOB)
    with table.holding(1).socket() as socket:
        socket.drain()
        assert "still here" in refusal(table.holding(0).change(1, away=True), 409)
    assert refusal(table.holding().change(1, away=True), 403)


def test_the_clock_gives_the_seat_to_a_bot_until_its_person_returns(server):
    table = Seats.online(server, ANN, BOB, clock=600)
    ok(table.act(0, PEDAL))
    server.clock.advance(601)
    assert eventually(lambda: away(table, 1)) == "clock"
    assert eventually(lambda: table.holding(0).state()["turns"])
    ok(table.change(1, away=False))
    assert [away(table, seat) for seat in (0, 1)] == [None, None]


def test_a_clock_runs_out_at_a_table_that_nobody_has_woken(own_server):
    table = Seats.online(own_server, ANN, BOB, clock=600)
    own_server.restart()
    own_server.clock.advance(601)
    assert eventually(lambda: table.summary()["paused"])


def test_a_bot_plays_for_someone_offline_and_connecting_ends_that(server):
    table = Seats.lobby(server, ANN, BOB, away=600)
    with table.holding(0).socket() as anns:
        anns.drain()
        table.begin()
        ok(table.act(0, PEDAL))
        server.clock.advance(601)
        assert eventually(lambda: away(table, 1)) == "offline"
        eventually(lambda: table.get("/seats/0/view")["view"]["phase"] != "dial")
        with table.holding(1).socket() as bobs:
            bobs.drain()
            assert [away(table, seat) for seat in (0, 1)] == [None, None]
