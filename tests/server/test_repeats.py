"""Any answer may be lost, so every request that changes something can be sent again."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from downhill.engine.record import dumps
from tests.server.seats import ANN, BOB, BOT, CAT, PEDAL, SPRINT, Seats, ok, race, refusal

STORED = ("tables", "openings", "entries", "chat")
RULING = {"after": 0, "rulings": [{"do": "amend", "setting": "dc", "value": 13}]}


def lobby(server):
    return Seats.lobby(server, ANN, BOB)


def ready(server):
    table = lobby(server)
    for seat in (0, 1):
        ok(table.change(seat, ready=True))
    return table


def playing(server):
    return Seats.online(server, ANN, BOB)


def chase(server):
    return Seats.online(server, ANN, game="toboggan", options={})


def party(server):
    return Seats.lobby(server, ANN | {"prepared": True}, game="toboggan", options={})


def hinted(server):
    return Seats.local(server, ANN, game="toboggan", options={})


def over(server):
    table = Seats.imported(server, race(ANN, BOB))
    server.file_tables()  # Or the filing could fall between two looks at what is stored.
    return table


REQUESTS = [
    (lobby, "PATCH", "", {"settings": {"hints": True}}),
    (lobby, "POST", "/seats", CAT),
    (lobby, "POST", "/seats", BOT),
    (party, "POST", "/claims", {"name": "Ann"}),
    (lobby, "PATCH", "/seats/{seat}", {"name": "Bob", "ready": True, "terms": 0}),
    (playing, "PATCH", "/seats/{seat}", {"gone": True}),
    (lobby, "DELETE", "/seats/{seat}", None),
    (playing, "POST", "/seats/{seat}/secret", None),
    (playing, "POST", "/secrets", None),
    (playing, "POST", "/seats/{seat}/confirm", None),
    (hinted, "POST", "/seats/{seat}/hint", None),
    (ready, "POST", "/start", None),
    (over, "POST", "/finish", None),
    (over, "POST", "/rematch", None),
    (over, "POST", "/practice", {"frame": 0, "seat": 1}),
    (chase, "POST", "/rulings", RULING),
    (playing, "POST", "/chat", {"seat": 0, "text": "Hello"}),
]


def stored(server):
    return [server.sql(f"SELECT * FROM {name}") for name in STORED]


def test_every_public_route_that_changes_a_table_is_covered_here(server):
    paths = ok(server.http.get("/api/openapi.json"))["paths"]
    own = [path for path in paths if "/competitions" not in path]  # See test_competitions.py.
    routes = {(way.upper(), path) for path in own for way in paths[path]}
    covered = {(method, f"/api/v1/tables/{{id}}{route}") for _, method, route, _ in REQUESTS}
    assert {route for route in routes if route[0] not in ("GET", "HEAD")} - covered == {
        ("POST", "/api/v1/summaries"),  # It only reads. The rest have tests of their own below.
        ("POST", "/api/v1/tables"),
        ("POST", "/api/v1/records"),
        ("DELETE", "/api/v1/tables/{id}"),
        ("POST", "/api/v1/tables/{id}/seats/{seat}/actions"),
        ("POST", "/api/v1/tables/{id}/seats/{seat}/undo"),
    }


@pytest.mark.parametrize(("table_in", "method", "route", "body"), REQUESTS)
def test_a_repeat_gets_the_same_answer_and_changes_nothing(
    own_server, table_in, method, route, body
):
    table, key = table_in(own_server), str(uuid4())

    def send():
        return ok(table.send(method, route.format(seat=0), body, key=key))

    lost = send()
    after = stored(own_server)
    own_server.restart()

    assert send() == lost
    assert stored(own_server) == after


@pytest.mark.parametrize("route", ["tables", "records"])
def test_a_table_opens_once_however_many_copies_race_each_other(own_server, route):
    new = {"json": {"players": [ANN, BOT], "options": SPRINT}}
    body = new if route == "tables" else {"content": dumps(race(ANN, BOT).record())}
    headers = {"Idempotency-Key": str(uuid4())}

    def send(_):
        return ok(own_server.http.post(f"/api/v1/{route}", headers=headers, **body))

    with ThreadPoolExecutor() as pool:
        first, *rest = pool.map(send, range(3))

    assert rest == [first, first]
    assert own_server.sql("SELECT id FROM tables") == [(first["id"],)]
    table = Seats(own_server, first["id"], first["seat_secrets"], first["host_secret"])
    assert table.get()["you"].items() >= {"host": True, "seats": [0]}.items()
    assert first["seat_secrets"][0] not in str(stored(own_server))


def test_a_repeated_action_or_deletion_is_refused_and_changes_nothing(own_server):
    table, other = playing(own_server), playing(own_server)
    decision = table.turn(0)["decision"]
    ok(table.act(0, PEDAL, decision))
    ok(other.send("DELETE"))
    after = stored(own_server)

    assert refusal(table.act(0, PEDAL, decision), 409)
    assert refusal(other.send("DELETE"), 404)
    assert stored(own_server) == after


def test_a_repeated_undo_is_refused_and_changes_nothing(server):
    table = playing(server)
    pending = {"decision": ok(table.act(0, PEDAL)) and table.get("/seats/0/view")["decision"]}
    undone = ok(table.send("POST", "/seats/0/undo", pending))
    assert refusal(table.send("POST", "/seats/0/undo", pending), 409)
    assert table.state() == undone


def test_a_late_repeat_does_not_remove_the_next_person_in_that_seat(server):
    table, key = lobby(server), str(uuid4())
    ok(table.send("DELETE", "/seats/1", key=key))
    ok(table.holding().send("POST", "/seats", CAT))
    assert ok(table.send("DELETE", "/seats/1", key=key))["seats"][1]["name"] == "Cat"


def test_a_seat_taken_before_the_start_is_found_by_a_repeat_after_it(server):
    table, key = lobby(server), str(uuid4())
    lost = ok(table.holding().send("POST", "/seats", CAT, key=key))
    ok(table.send("DELETE", "/seats/1"))
    ok(table.change(2, away=True))
    table.begin()
    assert ok(table.holding().send("POST", "/seats", CAT, key=key)) == lost | {"seat": 1}


def test_another_key_is_another_request(server):
    table = lobby(server)
    first, second = (ok(table.send("POST", "/seats", CAT, key=str(uuid4()))) for _ in range(2))
    assert (first["seat"], second["seat"]) == (2, 3)
    assert first["secret"] != second["secret"]


def test_a_key_that_could_be_guessed_is_refused(server):
    assert "at least 20" in refusal(lobby(server).send("POST", "/seats", CAT, key="1"), 422)
