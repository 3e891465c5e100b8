"""Stored tables keep their rule logic when the server is upgraded under them."""

import json

import pytest

from downhill.games import GAMES, PLUGINS
from downhill.plugin.plugin import Plugin
from downhill.plugin.presenter import BaseBoard, Presenter
from tests.engine.revised_toy import FirstRelease, SecondRelease
from tests.server.seats import ANN, BOB, Seats, ok

PRESENTER = Presenter(
    board=lambda view: BaseBoard(title="Toy"),
    scene=lambda view: view.scores,
    prompt=lambda view: None,
    tell=lambda event, view, names: None,
)


@pytest.fixture
def upgrade(own_server, monkeypatch):
    """The server has the toy's first release until this is called. Every die shows 3."""

    def install(game):
        monkeypatch.setitem(PLUGINS, "toy", Plugin(name="Toy", game=game, presenter=PRESENTER))
        monkeypatch.setitem(GAMES, "toy", game)
        own_server.restart()

    monkeypatch.setattr("downhill.engine.chance.RandomChance.roll", lambda _, n, *more: (3,) * n)
    install(FirstRelease())
    return lambda: install(SecondRelease())


def new_table(server):
    return Seats.local(server, ANN, BOB, game="toy", options={"rules": {"goal": 12}})


def throw_double(table, seat):
    """Return both scores after it."""
    ok(table.act(seat, {"type": "Throw", "dice": 2}))
    return table.get(f"/seats/{seat}/view")["view"]["scores"]


def rematch(table):
    return Seats(table.server, ok(table.send("POST", "/rematch"))["id"], table.secrets, table.host)


def finished(table):
    for seat in (0, 1, 0):
        throw_double(table, seat)
    return table


def test_a_live_table_plays_on_under_its_own_revision(own_server, upgrade):
    table = new_table(own_server)
    assert throw_double(table, 0) == [6, 0]
    upgrade()
    assert throw_double(table, 1) == [6, 6]
    own_server.restart()
    assert throw_double(table, 0) == [12, 6]
    assert table.get("/record")["revision"] == 1

    new = new_table(own_server)
    assert throw_double(new, 0) == [12, 0]
    assert new.get("/record")["revision"] == 2


def test_a_rematch_is_a_new_game_under_the_newest_revision(own_server, upgrade):
    table = finished(new_table(own_server))
    upgrade()
    assert throw_double(rematch(table), 0) == [12, 0]


def test_an_imported_game_and_its_rematch_keep_the_records_revision(own_server, upgrade):
    record = finished(new_table(own_server)).get("/record")
    upgrade()
    made = ok(own_server.http.post("/api/v1/records", content=json.dumps(record)))
    imported = Seats(own_server, made["id"], made["seat_secrets"], made["host_secret"])
    again = rematch(imported)
    own_server.restart()
    assert imported.get("/record") == finished(again).get("/record") == record
