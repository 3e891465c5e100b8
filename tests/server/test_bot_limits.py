"""A bot that can't play a set-up is refused before the game begins."""

import pytest

from downhill.engine.chance import RandomChance
from downhill.engine.match import Match
from downhill.engine.record import Player
from downhill.games import PLUGINS
from downhill.games.toboggan import bots
from tests.server.seats import ANN, BOT, Seats, refusal

ACE = {"name": "Ace", "bot": "ace"}
TOO_LARGE = "\n".join(["avalanche gap: 5", "avalanche pace: 0.001", *[". . ."] * 8])
OPTIONS = {"track_file": TOO_LARGE}


def test_a_course_that_cannot_be_solved_seats_people_and_rookies_only(server):
    new = {"game": "toboggan", "players": [ANN, ACE], "options": OPTIONS, "start": True}
    message = refusal(server.http.post("/api/v1/tables", json=new), 400)
    assert message.startswith("The ace bot can't play this. This is too large to solve")
    assert message.endswith("rookie and random.")
    table = Seats.lobby(server, ANN, BOT, game="toboggan", options=OPTIONS)
    assert refusal(table.send("POST", "/seats", ACE), 400) == message
    table.begin()
    assert "too large to solve" in refusal(table.hint(0), 400)
    assert table.finish()


def test_a_lobby_with_an_ace_cannot_change_to_such_a_course(server):
    table = Seats.lobby(server, ANN, ACE, game="toboggan", options={})
    assert "ace bot" in refusal(table.send("PATCH", "", {"options": OPTIONS}), 400)
    table.begin()


def test_a_saved_chase_with_such_an_ace_still_opens_and_ends(server):
    plugin = PLUGINS["toboggan"]
    setup = plugin.setup_from_lobby(2, OPTIONS, None)
    match = Match(plugin.game, setup, [Player("Ann"), Player("Ace", "ace")], RandomChance(0))
    assert Seats.imported(server, match).finish()


@pytest.mark.parametrize(
    ("course", "cause"),
    [
        (TOO_LARGE, "is 300,000"),
        (". . .\n" * 31, "100 different routes"),
        (". . . . . . .\n" * 900, "6,300 boxes"),
    ],
    ids=["states", "routes", "boxes"],
)
def test_the_builders_test_has_a_tables_limits(server, monkeypatch, course, cause):
    monkeypatch.setattr(bots, "MOST_TIMED_ROUTES", 100)
    answer = server.http.post("/_api/games/toboggan/builder/trial", json={"track_file": course})
    assert refusal(answer, 400).startswith("The pro bot can't play this")
    assert cause in refusal(answer, 400)
