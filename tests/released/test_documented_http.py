"""A client written from the first release's docs/http-api.md, for what a schema can't say."""

import json

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.released.readings import Device
from tests.server.hosting import PATIENCE, Server, eventually

PEDAL = {"do": "dial", "gear": 1, "effort": "pedal"}
STATE = {"epoch", "count", "rulings", "deciders", "deadline", "standings", "turns"}


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "races") as server:
        yield server


@pytest.fixture
def table(server):
    new = {"players": [{"name": "Ann"}, {"name": "Bob"}], "options": {"track": "alpine-sprint"}}
    made = server.http.post("/api/v1/tables", json=new).json()
    return Device(server.http, made["id"], [made["host_secret"], *made["seat_secrets"]])


def refused(device, method, route, body=None):
    headers = {"Authorization": f"Bearer {','.join(device.secrets)}"}
    url = f"/api/v1/tables/{device.id}{route}"
    answer = device.http.request(method, url, json=body, headers=headers)
    assert isinstance(answer.json()["error"], str)
    return answer.status_code


def socket_of(server, id):
    return connect(f"ws{server.url.removeprefix('http')}/api/v1/tables/{id}/socket", proxy=None)


def hear(socket, type):
    while (message := json.loads(socket.recv(PATIENCE)))["type"] != type:
        pass
    return message


def test_a_lobby_is_joined_changed_and_left(server, table):
    taken = Device(server.http, table.id, [])("POST", "/seats", {"name": "Cat"})
    cat = Device(server.http, table.id, [taken["secret"]])
    assert cat("GET")["you"]["seats"] == [taken["seat"]] == [2]
    assert cat("PATCH", "/seats/2", {"ready": True, "terms": 0})["seats"][2]["ready"]
    assert refused(cat, "PATCH", "", {"settings": {"hints": True}}) == 403
    changed = table("PATCH", "", {"settings": {"hints": True}})
    assert (changed["terms"], changed["seats"][2]["ready"]) == (1, False)
    assert refused(cat, "PATCH", "/seats/2", {"ready": True, "terms": 0}) == 409
    assert refused(table, "POST", "/start") == 409

    table("DELETE", "/seats/0")
    cat("PATCH", "/seats/2", {"ready": True})
    table.begin()
    assert cat("GET")["you"]["seats"] == [1]
    assert table("DELETE") is None
    assert refused(table, "GET", "") == 404


def test_a_swapped_secret_stops_working_at_once(server, table):
    old = Device(server.http, table.id, table.secrets[2:])
    new = Device(server.http, table.id, [old("POST", "/seats/1/secret")["secret"]])
    assert old("GET")["you"]["seats"] == []
    assert new("GET")["you"]["seats"] == [1]


def test_each_refusal_has_its_status(server, table):
    table.begin()
    turn = table("GET", "/seats/0/view")
    answer = {"decision": turn["decision"], "action": PEDAL}
    bob = Device(server.http, table.id, table.secrets[2:])
    assert refused(bob, "POST", "/seats/0/actions", answer) == 403
    assert (
        refused(table, "POST", "/seats/0/actions", answer | {"action": PEDAL | {"gear": 3}}) == 400
    )
    assert refused(table, "POST", "/seats/0/actions", {}) == 422
    assert refused(table, "GET", "/record") == 409
    assert table.act(turn, PEDAL)["deciders"] == [1]
    assert refused(table, "POST", "/seats/0/actions", answer) == 409


def test_the_socket_speaks_as_it_did(server, table):
    table.begin()
    with socket_of(server, table.id) as socket:

        def say(type, **fields):
            socket.send(json.dumps({"type": type, **fields}))

        say("hello", secrets=table.secrets[1:2])
        assert hear(socket, "table")["table"]["you"]["seats"] == [0]
        state = hear(socket, "state")
        assert set(state) >= STATE | {"events"}
        act = {"seat": 0, "decision": state["turns"][0]["decision"], "action": PEDAL}
        say("act", **act)
        assert hear(socket, "state")["count"] == state["count"] + 1
        say("act", **act)
        assert hear(socket, "error")["status"] == 409
        say("ping")
        hear(socket, "pong")
        line = table("POST", "/chat", {"seat": 1, "text": "Go!"})
        assert hear(socket, "chat")["lines"] == [line]
        table("DELETE")
        with pytest.raises(ConnectionClosed) as closed:
            hear(socket, "nothing")
    assert closed.value.rcvd.code == 4404


def test_a_bot_stands_in_until_the_seat_is_taken_back(table):
    table.begin()
    assert table("PATCH", "/seats/1", {"away": True})["seats"][1]["away"] == "left"
    table.act(table("GET", "/seats/0/view"), PEDAL)
    eventually(lambda: table("GET", "/state")["count"] >= 3)
    assert table("PATCH", "/seats/1", {"away": False})["seats"][1]["away"] is None
