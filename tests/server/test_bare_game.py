"""Tables for a game that has only rules and a presenter."""

from functools import partial

import pytest

from downhill.games import GAMES, PLUGINS
from downhill.plugin.plugin import Plugin
from tests.server.seats import ANN, BOB, Seats, ok, refusal

BOT = {"name": "Bot", "bot": "random"}
TERMS = {"game": "example", "options": {}}
local, online = partial(Seats.local, **TERMS), partial(Seats.online, **TERMS)


@pytest.fixture(autouse=True)
def bare(example, monkeypatch):
    plugin = Plugin(name=example.name, game=example.game, presenter=example.presenter)
    monkeypatch.setitem(PLUGINS, "example", plugin)


@pytest.mark.parametrize("sit_down", [local, online])
def test_a_race_ends_replays_travels_and_is_raced_again(server, sit_down):
    table = sit_down(server, ANN, BOT)
    assert table.get("/seats/0/view")["view"]["flags"] == [0, 0]
    standings = table.finish()
    frames = table.update()["frames"]
    assert max(frames[-1]["scene"]["flags"]) == standings[0]["square"] == 37

    made = ok(server.http.post("/api/v1/records", content=table.send("GET", "/record").content))
    copy = Seats(server, made["id"], made["seat_secrets"], made["host_secret"])
    assert copy.update()["frames"] == frames
    for each in (table, copy):
        again = Seats(server, ok(each.send("POST", "/rematch"))["id"], []).get()
        assert (again["game"], again["phase"] == "over") == ("example", False)


def test_a_rest_can_be_undone_and_a_roll_cannot(server):
    table = local(server, ANN, BOB)
    ok(table.click(0, {"do": "skate", "dice": 1}))
    assert "Undo ends at a roll" in table.undo(0).json()["error"]
    before = table.update()["frames"]
    ok(table.click(0, {"do": "rest"}))
    assert table.state()["deciders"] == [1]
    ok(table.undo(0))
    assert table.update()["frames"] == before


@pytest.mark.parametrize(
    ("method", "route", "body", "lacks"),
    [
        ("GET", "/_api/games/example/rulebook", None, "rulebook"),
        ("GET", "/_api/games/example/builder", None, "builder"),
        ("POST", "/_api/games/example/builder/sketch", {"text": ""}, "builder"),
        ("POST", "/_api/games/example/house-rules?name=a.toml", {}, "house rules"),
        ("POST", "/_api/games/example/kit", {"options": {}, "paper": "a4"}, "kit to print"),
        ("POST", "/api/v1/tables/{}/seats/0/hint", None, "hints"),
        ("GET", "/api/v1/tables/{}/seats/0/review", None, "review"),
    ],
)
def test_a_route_says_what_the_game_lacks(server, method, route, body, lacks):
    table = local(server, ANN)
    headers = {"Authorization": f"Bearer {','.join(table.held)}"}
    response = server.http.request(method, route.format(table.id), json=body, headers=headers)
    assert refusal(response, 400) == f"Thin Ice has no {lacks}."


@pytest.mark.parametrize(
    ("player", "options", "named"),
    [
        (ANN, {"track": "pond"}, "`track`"),
        (ANN | {"pick": "pro"}, {}, "nothing for a seat to pick"),
    ],
)
def test_a_choice_that_the_game_lacks_is_refused(server, player, options, named):
    new = {"game": "example", "players": [player], "options": options}
    assert named in refusal(server.http.post("/api/v1/tables", json=new), 400)


def test_a_stored_table_waits_while_its_game_is_off(own_server, monkeypatch):
    table, other = local(own_server, ANN), Seats.local(own_server, ANN)
    before = table.update()["frames"]
    with monkeypatch.context() as off:
        off.delitem(PLUGINS, "example")
        off.delitem(GAMES, "example")
        own_server.restart()
        assert "example" not in [game["id"] for game in ok(own_server.http.get("/_api/games"))]
        assert "Unknown game 'example'" in table.send("GET").json()["error"]
        assert other.get()["phase"] == "playing"
    own_server.restart()
    assert table.update()["frames"] == before
