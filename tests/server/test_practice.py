"""Trying a finished game again from one of its moments."""

import pytest

from downhill.engine.replay import loads
from downhill.games import GAMES
from tests.server.seats import ANN, BOB, BOT, OPTIONS, SPRINT, Seats, ok, race, refusal


def practise(table, frame, seat=0, **more):
    """As a stranger, who holds none of the table's secrets."""
    return table.holding().send("POST", "/practice", {"frame": frame, "seat": seat, **more})


def practice_table(table, frame, seat=0, **more):
    opened = ok(practise(table, frame, seat, **more))
    return Seats(table.server, opened["id"], opened["seat_secrets"], opened["host_secret"])


def record_of(table):
    return loads(table.send("GET", "/record").text, GAMES)


@pytest.mark.parametrize(
    ("game", "options"), [*OPTIONS.items(), ("downhill", SPRINT | {"edition": 1})]
)
@pytest.mark.usefixtures("short_tracks")
def test_practice_keeps_the_past_outlasts_a_restart_and_verifies(own_server, game, options):
    source = Seats.local(own_server, ANN, BOT, game=game, options=options)
    source.finish()
    before, original = source.get(), record_of(source)
    frame = len(original.entries) // 3

    table = practice_table(source, frame, seat=1, name="Ann")
    own_server.restart()
    seen = table.get()
    assert seen["practice"] == {"frame": frame, "seat": 1}
    assert [(it["name"], it["bot"]) for it in seen["seats"]] == [("Ann", "pro"), ("Ann 2", None)]
    assert seen["you"]["seats"] == [1]
    table.finish()

    again = record_of(table)
    assert (again.setup, again.entries[:frame]) == (original.setup, original.entries[:frame])
    assert (source.get(), record_of(source).entries) == (before, original.entries)
    assert Seats(own_server, source.id, table.secrets, table.host).get()["you"]["seats"] == []


@pytest.mark.usefixtures("short_tracks")
def test_each_try_has_new_dice_and_none_is_ranked(server):
    options = {"mode": "time-attack", **SPRINT}
    source = Seats.local(server, ANN, options=options)
    source.finish()

    first = practice_table(source, 0)
    assert not ok(first.page("/ranking"))["at_stake"]
    first.finish()
    second = Seats(server, ok(first.send("POST", "/rematch"))["id"], first.secrets, first.host)
    assert second.get()["practice"] == {"frame": 0, "seat": 0}
    assert not ok(second.page("/ranking"))["at_stake"]
    second.finish()

    # The same bot with the same seed rode all three, so only the dice can tell them apart.
    assert len({tuple(record_of(each).entries) for each in (source, first, second)}) == 3


def test_an_import_keeps_its_bots_unless_this_server_lacks_them(server):
    source = Seats.imported(server, race(ANN, BOT, {"name": "Zed", "bot": "home-made"}))
    table = practice_table(source, 0)
    assert [seat["bot"] for seat in table.get()["seats"]] == [None, "rookie", "pro"]


def test_undo_stops_where_the_practice_began(server):
    match = race(ANN)
    source = Seats.imported(server, match)
    steps = (n for n, entry in enumerate(match.entries, 1) if "Step" in type(entry.action).__name__)
    table = practice_table(source, next(steps))
    assert not table.get("/seats/0/view")["can_undo"]


def test_refusals(server):
    for live in (Seats.local(server, ANN, BOB), Seats.lobby(server, ANN)):
        assert "until the game ends" in refusal(practise(live, 0), 409)

    match = race(ANN, BOB)
    source, last = Seats.imported(server, match), len(match.entries)
    assert "over by then" in refusal(practise(source, last), 400)
    assert f"ends at frame {last}" in refusal(practise(source, last + 1), 400)
    assert "seat 2" in refusal(practise(source, 0, seat=2), 404)
    refusal(practise(source, -1), 422)


def test_a_seat_that_is_out_cannot_be_taken(server):
    source = Seats.local(server, ANN, BOB, game="toboggan", options={})
    wreck = {"do": "correct", "seat": 0, "structure": 0}
    ok(source.send("POST", "/rulings", {"after": 0, "rulings": [wreck]}))
    source.finish()
    assert "Ann is out of the race" in refusal(practise(source, 1), 400)
