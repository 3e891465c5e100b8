"""A table votes a lost seat back to its owner."""

import pytest

from tests.server.devices import Device
from tests.server.seats import ANN, BOB, BOT, CAT, PEDAL, Seats, ok, refusal


def ask(table, seat, server=None):
    """Return a device that has nothing but the secret of its request."""
    stranger = Seats(server or table.server, table.id, [])
    stranger.secrets = [ok(stranger.page(f"/seats/{seat}/vote", {}))["secret"]]
    return stranger


def vote(device, agree=True):
    return device.page("/ballots", {"agree": agree})


@pytest.fixture
def table(server):
    return Seats.online(server, ANN, BOB, CAT, {"name": "Dev"}, BOT)


def test_most_of_the_others_give_the_seat_back(server, table):
    phone = Device.of_new_player(server)
    ann = ask(table, 0, phone)
    assert ann.get()["vote"] == {"seat": 0, "ayes": 0, "needed": 2, "you": "asked"}
    assert refusal(vote(ann), 403)
    for _ in range(2):
        assert ok(vote(table.holding(1)))["vote"]["ayes"] == 1
    assert refusal(ann.send("GET", "/seats/0/view"), 403)

    assert ok(vote(table.holding(2)))["vote"] is None
    ok(phone.at(table).act(0, PEDAL))
    assert table.id in phone.tables()
    assert refusal(table.holding(0).send("GET", "/seats/0/view"), 403)


@pytest.mark.parametrize("seat", [0, 1])
def test_one_no_ends_it_and_the_seats_holder_may_say_it(table, seat):
    ann = ask(table, 0)
    assert refusal(vote(table.holding(), agree=False), 403)
    ok(vote(table.holding(seat), agree=False))
    assert refusal(vote(table.holding(2)), 409)
    assert ann.get()["you"]["seats"] == []


def test_whoever_was_voted_out_takes_the_seat_back_unasked(server):
    table = Seats.online(server, ANN, BOB)
    thief, ann = ask(table, 0), table.holding(0)
    ok(vote(table.holding(1)))
    ann.secrets = [ok(ann.page("/seats/0/vote", {}))["secret"]]
    assert (ann.get()["you"]["seats"], thief.get()["you"]["seats"]) == ([0], [])


def test_those_who_are_away_hold_no_vote_up(table):
    for seat in (0, 2, 3):
        ok(table.change(seat, away=True))
    ann = ask(table, 0)
    ok(vote(table.holding(1)))
    assert ann.get()["seats"][0]["away"] is None
    assert ann.get()["you"]["seats"] == [0]


def test_with_nobody_else_seated_the_host_decides(server):
    table = Seats.online(server, ANN, BOT)
    ann = ask(table, 0)
    ok(vote(Seats(server, table.id, [], table.host)))
    assert ann.get()["you"]["seats"] == [0]


def test_what_cannot_be_asked_for(server, table):
    def refused(device, seat):
        return refusal(device.page(f"/seats/{seat}/vote", {}), 409)

    with table.holding(0).socket() as socket:
        socket.next("table")
        assert "another device" in refused(table.holding(), 0)
    assert "Nobody holds" in refused(table.holding(), 4)
    assert "seat here already" in refused(table.holding(1), 2)
    assert "online race" in refused(Seats.local(server, ANN).holding(), 0)
    ask(table, 1)
    assert "voting" in refused(table.holding(), 2)
