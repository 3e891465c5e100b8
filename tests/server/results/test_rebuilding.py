"""Results and ratings can be worked out again from the records."""

import json

import pytest

from downhill.games import PLUGINS
from downhill.server.players.erasing import erase
from downhill.server.players.merging import merge_statements
from downhill.server.results import rebuilding
from downhill.server.results.history import export
from downhill.server.results.rebuilding import rebuild
from tests.server.results.racers import Racer, delete, finish, within


@pytest.fixture
def season(own_server, monkeypatch):
    """Three players, after races of every sort: the server, the players and the tables."""
    monkeypatch.setattr(rebuilding, "_BATCH", 2)
    server = own_server
    ann, bob, cat = players = [Racer(server, name) for name in ("Ann", "Bob", "Cat")]
    tables = [
        finish(server, ann, bob, "pro"),
        finish(server, bob, cat, ann, game="toboggan", skills=["rookie"] * 3),
        finish(server, cat, ann, terms={"helps": ("hint",)}),
        finish(server, cat, bob, seats={0: {"covered": True}}),
        finish(server, ann, "level-1"),
        finish(server, bob, bob, "rookie", game="toboggan"),
        finish(server, "ace", ann, cat),
    ]
    return server, players, tables


def figures(server):
    queries = "races ORDER BY id", "results ORDER BY race_id, seat", "ratings ORDER BY 1, 2"
    return [server.sql(f"SELECT * FROM {query}") for query in queries]


def test_a_rebuild_mends_every_figure_to_what_filing_gave(season):
    server, (_, bob, _), tables = season
    before = figures(server)
    server.sql(
        "UPDATE races SET title = '', stage = 'x', unrated = iif(unrated IS NULL, 'x', NULL)"
    )
    server.sql("UPDATE results SET place = 1, time = 7, summary = '', rating_after = 5")
    server.sql("UPDATE ratings SET mu = 0")
    server.sql("INSERT INTO ratings VALUES (?, 'road', 1, 1, 1)", bob.id)
    assert within(server, rebuild(server.club)) == len(tables)
    assert figures(server) == before


def test_a_rebuild_needs_nothing_but_the_tables(season):
    server, _, _ = season
    before = figures(server)
    for table in ("results", "races", "ratings"):
        server.sql(f"DELETE FROM {table}")
    within(server, rebuild(server.club))
    assert figures(server) == before


def test_ratings_survive_a_deleted_table_a_damaged_one_and_a_deleted_player(season):
    server, (_, bob, _), tables = season
    delete(server, tables[0])
    server.sql("UPDATE archives SET packed = x'00' WHERE table_id = ?", tables[-1])
    within(server, erase(server.club, bob.id))
    before = figures(server)
    server.sql("DELETE FROM ratings")
    within(server, rebuild(server.club))
    assert figures(server) == before


def test_ratings_survive_a_merge(season):
    server, (_, bob, _), _ = season
    dan = Racer(server, "Dan")
    finish(server, dan, "rookie")
    kept, taken = dan.record()["rating"], bob.record("toboggan")["rating"]
    within(server, server.store.write(*merge_statements(bob.id, dan.id)))
    before = figures(server)
    within(server, rebuild(server.club))
    assert figures(server) == before
    assert (dan.record()["rating"], dan.record("toboggan")["rating"]) == (kept, taken)


def test_a_rebuild_follows_new_anchors(season, monkeypatch):
    server, (ann, _, _), _ = season
    before = ann.record()["rating"]["points"]
    monkeypatch.setitem(PLUGINS["downhill"].results.anchors, "level-1", 2000)
    within(server, rebuild(server.club))
    rating = ann.record()["rating"]
    assert rating["points"] > before
    assert rating["trend"][-1] == rating["points"]


def test_an_export_is_plain_json_with_nobody_s_id(season):
    server, players, tables = season
    ann = players[0]
    found = export(server.store, ann.id)
    text = json.dumps(found)
    assert json.loads(text) == found
    assert [it["table"] for it in found["results"]] == [tables[n] for n in (6, 4, 2, 1, 0)]
    assert {game: it["races"] for game, it in found["ratings"].items()} == {
        "downhill": 3,
        "toboggan": 1,
    }
    assert not any(secret in text for secret in ("key-", *(it.id for it in players)))
