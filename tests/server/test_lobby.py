import pytest

from tests.server.seats import ANN, BOB, BOT, CAT, PLUGIN, SPRINT, Seats, ok, race, refusal

ATHLETES = list(PLUGIN.presenter.lobby().athletes)


def join(table, player):
    seated = ok(table.holding().send("POST", "/seats", player))
    return Seats(table.server, table.id, [seated["secret"]])


def test_friends_join_and_start_and_open_seats_are_dropped(server):
    host = Seats.lobby(server, ANN, BOT)
    bob = join(host, BOB)
    ok(host.send("DELETE", "/seats/1"))
    ok(host.change(0, ready=True))
    assert "Bob" in refusal(host.send("POST", "/start"), 409)
    ok(bob.change(2, ready=True, name="Bobby", pick=ATHLETES[0]))
    started = ok(bob.send("POST", "/start"))
    assert [seat["name"] for seat in started["seats"]] == ["Ann", "Bobby"]
    assert started["you"]["seats"] == [1]
    ann, bobby = bob.get("/seats/1/view")["view"]["riders"]
    assert bobby["athlete"] == ATHLETES[0] != ann["athlete"]
    assert "started" in refusal(host.send("POST", "/seats", CAT), 409)


@pytest.mark.parametrize(
    "terms", [{"options": SPRINT | {"ride_out": True}}, {"settings": {"clock": 60}}]
)
def test_a_change_of_rules_clears_ready(server, terms):
    table = Seats.lobby(server, ANN)
    ok(table.change(0, ready=True, terms=0))
    assert ok(table.send("PATCH", "", {"options": SPRINT}))["seats"][0]["ready"]
    assert not ok(table.send("PATCH", "", terms))["seats"][0]["ready"]
    assert "just changed" in refusal(table.change(0, ready=True, terms=0), 409)


def test_a_full_lobby_is_refused(server):
    table = Seats.lobby(server, *[BOT] * PLUGIN.game.seat_counts[-1])
    assert "watch" in refusal(table.send("POST", "/seats", ANN), 409)


@pytest.mark.parametrize(
    ("method", "route", "body"),
    [
        ("PATCH", "", {"settings": {"hints": True}}),
        ("DELETE", "", None),
        ("POST", "/seats", BOT),
        ("PATCH", "/seats/0", {"ready": True}),
        ("PATCH", "/seats/2", {"name": "Mine"}),
        ("DELETE", "/seats/0", None),
        ("POST", "/seats/0/secret", None),
        ("GET", "/seats/0/view", None),
        ("POST", "/seats/0/actions", {"decision": "", "action": {}}),
        ("POST", "/chat", {"seat": 0, "text": "I resign."}),
        ("GET", "/raw", None),
    ],
)
def test_a_guest_cannot_act_for_the_host(server, method, route, body):
    table = Seats.lobby(server, ANN, BOB, BOT)
    before = table.get()
    assert table.holding(1).send(method, route, body).status_code == 403
    assert table.get() == before


def test_a_host_who_vanishes_cannot_hang_the_lobby(server):
    table = Seats.lobby(server, ANN, BOB)
    bob = table.holding(1)
    assert table.holding().change(0, away=True).status_code == 403
    ok(bob.change(0, away=True))
    assert bob.begin()["phase"] == "playing"


def test_a_seat_moves_to_another_device(server):
    old = Seats.online(server, ANN, BOB).holding(0)
    with old.socket() as socket:
        assert socket.next("table")["table"]["you"]["seats"] == [0]
        new = Seats(server, old.id, [ok(old.send("POST", "/seats/0/secret"))["secret"]])
        assert socket.next("table")["table"]["you"]["seats"] == []
    assert old.send("GET", "/seats/0/view").status_code == 403
    assert new.turn(0)["actions"]


@pytest.mark.usefixtures("short_tracks")
def test_a_rematch_keeps_seats_and_rules(server):
    table = Seats.online(server, ANN, BOB, clock=3600)
    assert "ends" in refusal(table.send("POST", "/rematch"), 409)
    table.finish()
    assert table.holding().send("POST", "/rematch").status_code == 403
    ids = {ok(table.holding(seat).send("POST", "/rematch"))["id"] for seat in (0, 1)}
    assert ids == {table.get()["rematch"]}
    again = Seats(server, ids.pop(), table.secrets[1:]).get()
    assert (again["phase"], again["you"]["seats"]) == ("lobby", [1])
    assert (again["options"], again["settings"]["clock"]) == (SPRINT, 3600)
    assert again["seats"][0]["away"] is None


def test_an_imported_races_rematch_is_on_its_own_track(server):
    table = Seats.imported(server, race(ANN))
    again = Seats(server, ok(table.send("POST", "/rematch"))["id"], table.secrets)
    assert ok(again.page(""))["board"]["title"] == ok(table.page(""))["board"]["title"]
    assert again.turn(0)["actions"]


def test_chat_stays_text_and_marks_spectators(server):
    table = Seats.lobby(server, ANN)
    ok(table.send("POST", "/chat", {"seat": 0, "text": "<b>Hi</b>"}))
    with table.holding().socket() as socket:
        (first,) = socket.next("chat")["lines"]
        ok(table.holding().send("POST", "/chat", {"name": "Ann", "text": "Me too"}))
        (second,) = socket.next("chat")["lines"]
    assert (first["text"], first["spectator"], second["spectator"]) == ("<b>Hi</b>", False, True)
    assert table.get("/chat") == [first, second]


def test_the_invite_has_a_qr_code(server):
    table = Seats.lobby(server)
    assert table.get()["invite"] == f"{server.url}/#/table/{table.id}"
    assert "<svg" in table.page("/qr.svg").text


@pytest.mark.parametrize("start", [False, True])
@pytest.mark.parametrize(
    ("players", "options", "message"),
    [
        ([BOT] * 6, {}, "1 to 5 riders"),
        ([ANN], {"track": "examples/goat-run.toml"}, "Unknown track"),
        ([ANN], {"athletes": ["yeti"]}, "Unknown athlete"),
        ([ANN | {"pick": "yeti"}], {}, "Unknown athlete"),
        ([ANN], {"track_file": "name ="}, "the track file"),
        ([{"name": "X", "bot": "os:system"}], {}, "Unknown bot"),
        ([{"name": " "}], {}, "players.0.name"),
        ([{"name": "A\x1b[2J"}], {}, "players.0.name"),
    ],
)
def test_a_bad_set_up_is_explained(server, players, options, message, start):
    new = {"players": players, "options": options, "start": start}
    assert message in server.http.post("/api/v1/tables", json=new).json()["error"]
