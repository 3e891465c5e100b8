"""Which pushes a table brings, and when."""

import pytest

from downhill.plugin.results import Placing
from downhill.server.notifications import wording
from downhill.server.notifications.player_news import (
    GRACE_SECONDS,
    OPEN_GRACE_SECONDS,
    QUIET_SECONDS,
)
from downhill.server.players.limits import DAY
from tests.server.hosting import eventually
from tests.server.mock_service import mock_service
from tests.server.notified import Player, SteppedServer
from tests.server.seats import ANN, BOB, BOT, PEDAL, Seats, ok

HOUR = 60 * 60


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with SteppedServer(tmp_path_factory.mktemp("races")) as server:
        yield server


@pytest.fixture
def service(server):
    with mock_service("Google") as service:
        yield service
        server.sql("DELETE FROM subscriptions")


def seated(table, service):
    """Return a subscribed player for each of the table's people."""
    players = {secret: Player(table.server, service) for secret in table.secrets if secret}
    for secret, player in players.items():
        player.take(secret)
    return list(players.values())


def play(table, seat):
    ok(table.act(seat, table.get(f"/seats/{seat}/view")["actions"][0]))


def test_whoever_keeps_a_table_waiting_is_called_once(server, service):
    table = Seats.online(server, ANN, BOB)
    ann, bob = seated(table, service)
    ok(table.act(0, PEDAL))
    server.after(GRACE_SECONDS)
    server.after(DAY)
    link = f"#/table/{table.id}"
    assert bob.notices == [{"title": "Your turn", "text": "Alpine Sprint, with Ann.", "link": link}]
    assert ann.posts == []


def test_someone_at_the_table_has_longer(server, service):
    table = Seats.online(server, ANN, BOB)
    ann, bob = seated(table, service)
    with table.holding(0).socket() as socket:
        socket.next("table")
        server.after(GRACE_SECONDS)
        assert (ann.titles, bob.titles) == ([], ["Your turn"])
        server.after(OPEN_GRACE_SECONDS)
        assert ann.titles == ["Your turn"]


def test_a_live_race_brings_no_stream_of_pushes(server, service):
    table = Seats.online(server, ANN, BOB)
    players = seated(table, service)
    server.after(GRACE_SECONDS)
    for _ in range(8):
        play(table, table.state()["turns"][0]["seat"])
        server.after(GRACE_SECONDS)
    assert [len(player.posts) for player in players] == [1, 1]
    server.after(QUIET_SECONDS)
    assert players[table.state()["turns"][0]["seat"]].titles == ["Your turn"] * 2


def test_a_solo_race_and_one_on_a_single_screen_bring_none(server, service):
    for table in Seats.online(server, ANN, BOT), Seats.local(server, ANN, BOB):
        seated(table, service)
    server.after(DAY)
    assert service.posts == []


def test_a_player_with_two_seats_is_called_once(server, service):
    table, ann = Seats.online(server, ANN, BOB), Player(server, service)
    for secret in table.secrets:
        ann.take(secret)
    server.after(GRACE_SECONDS)
    server.after(DAY)
    assert ann.titles == ["Your turn"]


def test_a_call_that_has_gone_stale_is_not_tried_again(server, service):
    table, ann = Seats.online(server, ANN, BOB), Player(server, service)
    ann.take(table.secrets[0])
    service.answers.append((429, {"Retry-After": "600"}))
    server.after(GRACE_SECONDS)
    ok(table.act(0, PEDAL))
    server.after(600)
    assert len(ann.posts) == 1


def test_a_deleted_table_calls_nobody(server, service, caplog):
    table = Seats.online(server, ANN, BOB, clock=DAY)
    seated(table, service)
    ok(table.send("DELETE"))
    server.after(DAY - HOUR)
    assert (service.posts, caplog.text) == ([], "")
    assert server.sql("SELECT * FROM alarms WHERE table_id = ?", table.id) == []


def test_the_start_the_turn_and_the_result_are_told(server, service):
    table = Seats.online(server, ANN, BOB, game="toboggan", options={})
    players = seated(table, service)
    first = table.state()["turns"][0]["seat"]
    server.after(GRACE_SECONDS)
    assert players[first].titles == ["Your turn"]
    assert players[1 - first].titles == ["Your race has started"]

    standings = table.finish()
    server.after(0)
    for row in standings:
        (result,) = players[row["seat"]].notices[1:]
        assert result["title"] == ("You won" if row["won"] else "Race over")
        assert result["link"] == f"#/table/{table.id}"


def test_a_result_names_the_place_and_the_winner(server):
    table = Seats.online(server, ANN, BOB, BOT)
    state = server.tables.in_memory[table.id].state
    placings = [
        Placing(1, 1, True, 102, "1:42"),
        Placing(0, 2, True, 105, "1:45"),
        Placing(2, 3, False, None, "Wrecked"),
    ]
    assert [wording.result(own, placings, state) for own in placings] == [
        ("You won", "Alpine Sprint: 1:42."),
        ("You came 2nd of 3", "Alpine Sprint: 1:45. Bob won."),
        ("Race over", "Alpine Sprint: Wrecked. Bob won."),
    ]


def test_a_long_clock_brings_one_reminder_through_a_restart(server, service):
    table = Seats.online(server, ANN, BOB, clock=DAY)
    ann, bob = seated(table, service)
    ok(table.act(0, PEDAL))
    server.after(GRACE_SECONDS)
    key = ok(bob.send("GET"))["key"]
    server.__exit__()
    server.clock.advance(3 * DAY)
    server.__enter__()
    assert ok(bob.send("GET"))["key"] == key

    server.after(17 * HOUR)
    assert bob.titles == ["Your turn"]
    server.after(HOUR)
    server.after(5 * HOUR)
    assert bob.titles[1:] == ["6 hours left for your turn"]
    assert int(bob.posts[1].headers["TTL"]) <= 6 * HOUR

    server.after(HOUR)
    eventually(lambda: bob.titles[2:] == ["A bot has your seat"])
    assert not any("left" in title for title in ann.titles)
