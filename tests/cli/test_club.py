"""The operator's commands, beside a running server and without one."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from downhill.server.players.limits import DAY
from tests.server.devices import Device
from tests.server.hosting import Server
from tests.server.seats import ANN, BOT, Seats, ok, refusal


@pytest.fixture(params=["running", "stopped"])
def club(request, tmp_path, downhill):
    """A player with a rated race, and a stranger's lobby that is two days old."""
    with ExitStack() as running:
        server = running.enter_context(Server(tmp_path))
        server.clock.advance(-2 * DAY)
        ann = Device.of_new_player(server, "Ann [red]")
        race, lobby = Seats.local(ann, ANN, BOT), Seats.lobby(server, BOT)
        race.finish()
        server.file_tables()
        server.clock.advance(2 * DAY)
        player = ann.me["id"]

        def run(*args):
            if request.param == "stopped":
                running.close()
            return downhill(*args, "--data", tmp_path)

        def resume():
            if request.param == "stopped":
                running.enter_context(server)

        yield SimpleNamespace(**locals())


def test_tables_are_listed_expired_and_removed(club):
    run, race, lobby = club.run, club.race, club.lobby
    rows = run("tables", "list", "--json").json["tables"]
    assert [(row["id"], row["phase"], row["names"]) for row in rows] == [
        (race.id, "over", ["Ann", "Bot"]),
        (lobby.id, "lobby", ["Bot"]),
    ]
    own = run("tables", "list", f"--player={club.player}").out
    assert (race.id in own, lobby.id in own) == (True, False)
    assert "no table '-x', so nothing changed" in run("tables", "remove", race.id, "-x").refusal
    assert run("tables", "expire", "--days=3", "--json").json["expired"] == []
    assert (
        run("tables", "expire", "--days=1", "--dry-run").out == "Tables expired: 1. Removed: 0.\n"
    )
    assert run("tables", "expire", "--days=1", "--json").json["removed"] == [lobby.id]
    assert run("tables", "remove", race.id).out == "Tables removed: 1.\n"
    assert run("tables", "list").out == "There are no tables.\n"
    club.resume()
    assert refusal(race.send("GET"), 404)


def test_players_are_listed_let_back_in_and_removed(club):
    run, server = club.run, club.server
    [row] = run("players", "list", "--json").json["players"]
    assert (row["id"], row["races"], row["devices"]) == (club.player, 1, 1)
    assert "Ann [red]" in run("players", "list").out
    ratings = server.sql("SELECT * FROM ratings")
    server.sql("UPDATE ratings SET mu = 99")
    assert run("ratings", "rebuild", "--json").json == {"races": 1}
    assert server.sql("SELECT * FROM ratings") == ratings

    code = run("players", "code", club.player, "--json").json["code"]
    club.resume()
    assert ok(Device(server).sign_in(code))["id"] == club.player
    assert run("players", "remove", club.player, "--json").json == {"removed": [club.player]}
    club.resume()
    assert club.ann.me is None
    assert refusal(club.race.send("GET"), 404)


@pytest.mark.parametrize("command", [("tables", "list"), ("players", "remove", "x")])
def test_a_folder_with_no_races_is_named_and_left_alone(downhill, tmp_path, command):
    assert "There are no races in" in downhill(*command, "--data", tmp_path).refusal
    assert list(tmp_path.iterdir()) == []


def test_a_short_passphrase_is_refused(downhill, tmp_path):
    assert (
        "6 to 500 characters"
        in downhill("serve", "--passphrase", " a ", "--data", tmp_path).refusal
    )
