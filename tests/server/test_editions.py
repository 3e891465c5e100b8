"""A table's edition: choosing it, what the page is told, and keeping it."""

import pytest

from downhill.games import PLUGINS
from tests.server.seats import ANN, BOB, BOT, SPRINT, Seats, ok, refusal

FIRST = {"edition": 1, **SPRINT}


def edition(table):
    return ok(table.page(""))["edition"]


def test_a_table_plays_the_newest_edition_unless_told_otherwise(server):
    assert edition(Seats.local(server, ANN)) == 2
    shown = ok(Seats.local(server, ANN, options=FIRST).page(""))
    assert (shown["edition"], shown["house_rules"]) == (1, None)


@pytest.mark.parametrize("game", ["downhill", "toboggan", "road"])
def test_every_game_takes_edition_1_and_refuses_an_unknown_one(server, game):
    assert edition(Seats.local(server, ANN, BOB, game=game, options={"edition": 1})) == 1
    for unknown in 9, 0, "1", True, [1]:
        new = {"game": game, "options": {"edition": unknown}}
        assert "Choose from: 1" in refusal(server.http.post("/api/v1/tables", json=new), 400)


def test_the_host_changes_the_edition_in_the_lobby(server):
    table = Seats.lobby(server, ANN, BOB)
    assert ok(table.send("PATCH", "", {"options": FIRST}))["terms"] == 1
    table.begin()
    assert edition(table) == 1


def test_house_rules_may_pick_the_edition_and_are_told_against_it(server):
    cooling = PLUGINS["downhill"].standard_rules(1).heat.cooling
    options = {"rules_file": "edition = 1\nheat.cooling = 9", **SPRINT}
    table = Seats.lobby(server, ANN, options=options)
    assert table.get()["options"]["edition"] == 1
    clash = table.send("PATCH", "", {"options": options | {"edition": 2}})
    assert "are for edition 1" in refusal(clash, 400)
    table.begin()
    changes = ok(table.page(""))["house_rules"]["changes"]
    assert changes == [f"Heat, cooling: 9 instead of {cooling}"]


def test_the_page_checks_a_file_against_its_own_edition_or_the_chosen_one(server):
    def check(text, query=""):
        url = f"/_api/games/downhill/house-rules?name=mine.toml{query}"
        found = ok(server.http.post(url, content=text))
        return found["edition"], found["names_edition"]

    assert check("heat.cooling = 9") == (2, False)
    assert check("heat.cooling = 9", "&edition=1") == (1, False)
    assert check("edition = 1", "&edition=2") == (1, True)


def test_each_edition_has_its_rulebook(server):
    url = "/_api/games/downhill/rulebook"
    assert "first edition: the rulebook" in ok(server.http.get(f"{url}?edition=1"))["html"]
    assert "first edition: the rulebook" not in ok(server.http.get(url))["html"]
    assert "Choose from: 1, 2." in refusal(server.http.get(f"{url}?edition=9"), 400)


def test_the_builder_works_in_the_chosen_edition(server, monkeypatch):
    plugin = PLUGINS["downhill"]
    monkeypatch.setattr(plugin.builder, "par", lambda track, rules: rules.edition)
    track = {"track_file": plugin.builder.write(plugin.tracks.find("alpine-sprint", None))}
    url = "/_api/games/downhill/builder/par"
    assert ok(server.http.post(url, json=track)) == {"par": 2}
    assert ok(server.http.post(url, json=track | {"edition": 1})) == {"par": 1}


@pytest.mark.usefixtures("short_tracks")
def test_a_rematch_keeps_the_edition(server):
    table = Seats.local(server, ANN, BOT, options=FIRST)
    table.finish()
    assert edition(Seats(server, ok(table.send("POST", "/rematch"))["id"], table.secrets)) == 1


def test_a_restart_changes_no_tables_edition(own_server):
    tables = [Seats.lobby(own_server, ANN, options=options) for options in (FIRST, SPRINT)]
    own_server.restart()
    for table in tables:
        table.begin()
    assert list(map(edition, tables)) == [1, 2]
