"""Other sites, floods and oversized requests."""

import weakref
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from downhill.server.errors import LimitError
from downhill.server.players import limits
from downhill.server.players.limits import MESSAGE_BYTES, REQUEST_BYTES, Clients, Limits
from tests.server.hosting import Server
from tests.server.seats import ANN, BOB, PEDAL, Seats, ok, refusal

ELSEWHERE = "https://other.example"
NO_REFILL = 0


@pytest.fixture
def limited(tmp_path):
    return lambda **changed: Server(tmp_path, spare_loopback=False, **changed)


def test_another_site_is_refused(server):
    table = Seats.local(server, ANN)
    answer = server.http.post("/api/v1/tables", json={}, headers={"Origin": ELSEWHERE})
    assert "other sites" in refusal(answer, 403)
    with pytest.raises(InvalidStatus, match="403"), table.socket(origin=ELSEWHERE):
        pass
    with table.socket(origin=server.url) as socket:
        assert socket.next("table")


@pytest.mark.parametrize(
    ("host", "status"),
    [("other.example", 421), ("race.example", 200), ("localhost:1", 200), ("[::1]:1", 200)],
)
def test_the_server_answers_only_to_its_own_names(tmp_path, host, status):
    with Server(tmp_path, address="https://race.example/") as server:
        assert server.http.get("/", headers={"Host": host}).status_code == status


@pytest.mark.parametrize("path", ["/", "/api/docs", "/api/v1/tables/nothing"])
def test_every_answer_has_the_strict_policy(server, path):
    policy = server.http.get(path).headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';")
    assert "unsafe" not in policy


def test_a_body_must_state_a_length_within_the_limit(server):
    large = server.http.post("/api/v1/tables", content=b" " * (REQUEST_BYTES + 1))
    assert "1,024 KiB" in refusal(large, 413)
    assert refusal(server.http.post("/api/v1/tables", content=iter([b"{}"])), 411)


@pytest.mark.parametrize("route", ["tables", "records"])
@pytest.mark.parametrize(
    "body", [b"[" * 100_000, b'{"options": {"a": NaN}}', b"\xff\xfe", b'{"game": "\\ud800"}']
)
def test_json_that_cannot_be_kept_is_refused(server, route, body):
    headers = {"Content-Type": "application/json"}
    answer = server.http.post(f"/api/v1/{route}", content=body, headers=headers)
    assert answer.status_code in (400, 422)
    assert answer.json()["error"]


def test_an_oversized_message_ends_its_socket(server):
    with Seats.local(server, ANN).socket() as socket:
        socket.drain()
        socket.connection.send(" " * (MESSAGE_BYTES + 1))
        with pytest.raises(ConnectionClosed, match="1009"):
            socket.receive()


def test_requests_and_messages_share_an_allowance(limited):
    with limited(requests=(4, NO_REFILL)) as server:
        table = Seats.local(server, ANN)
        with table.socket() as socket:
            socket.drain()
            socket.send("ping")
            assert socket.receive()["status"] == 429
        assert "Too many requests" in refusal(table.send("GET"), 429)
        assert server.http.get("/healthz").is_success


def test_tables_and_chat_have_allowances(limited):
    with limited(tables=(1, NO_REFILL), chat=(1, NO_REFILL)) as server:
        table, line = Seats.local(server, ANN), {"seat": 0, "text": "Hello"}
        assert "too many tables" in refusal(server.http.post("/api/v1/tables", json={}), 429)
        ok(table.send("POST", "/chat", line))
        assert "chat" in refusal(table.send("POST", "/chat", line), 429)


def test_out_of_cpu_a_client_gets_no_previews_and_plain_bots_but_the_race_ends(limited):
    with limited(cpu_seconds=(0, NO_REFILL)) as server:
        table = Seats.local(server, ANN, {"name": "Ace", "bot": "ace"})
        assert "busy" in refusal(table.page("/update?seat=0"), 429)
        ok(table.act(0, PEDAL))
        assert table.finish()
        assert list(table.get()["seats"][1]["stand_in_causes"]) == ["allowance"]


def test_a_client_has_only_so_many_sockets(limited):
    with limited(sockets_per_client=1) as server:
        table = Seats.local(server, ANN)
        with table.socket() as first:
            first.drain()
            with table.socket(hello=False) as second, pytest.raises(ConnectionClosed, match="4429"):
                second.receive()


def test_spectators_cannot_crowd_a_player_out(limited):
    with limited(sockets_per_table=1) as server:
        table = Seats.online(server, ANN, BOB)
        with table.holding().socket() as first:
            first.drain()
            with table.holding().socket() as second, pytest.raises(ConnectionClosed, match="4429"):
                second.receive()
            with table.holding(0).socket() as player:
                assert player.next("state")["turns"]


def test_a_silent_socket_is_closed(limited):
    with (
        limited(hello_seconds=0.01) as server,
        Seats.local(server, ANN).socket(hello=False) as socket,
        pytest.raises(ConnectionClosed, match="4408"),
    ):
        socket.receive()


def test_a_client_is_an_address_or_an_ipv6_network():
    at = Clients(Limits()).at
    assert at("2001:db8::1") is at("2001:db8::2") is not at("2001:db8:0:1::1")
    assert at("192.0.2.1") is at("::ffff:192.0.2.1") is not at("192.0.2.2")
    assert at("127.0.0.1").most_sockets > at("192.0.2.1").most_sockets


def test_a_client_is_not_forgotten_in_the_middle_of_a_request():
    clients = Clients(Limits(tables=(1, NO_REFILL)))
    asking, gone = clients.at("192.0.2.1"), weakref.ref(clients.at("192.0.2.2"))
    clients.forget_idle()
    asking.tables.take()
    del asking
    clients.forget_idle()
    assert (clients.at("192.0.2.1").tables.used, gone()) == (1, None)


def test_a_club_behind_one_router_is_seated(tmp_path):
    router = {"X-Forwarded-For": "192.0.2.1"}
    with Server(tmp_path) as server, ExitStack() as tabs:
        server.http.headers.update(router)
        for _ in range(30):
            table = Seats.lobby(server, ANN, game="toboggan", options={})
            for _ in range(10):
                assert tabs.enter_context(table.socket(headers=router)).next("table")
            for _ in range(5):
                ok(table.send("POST", "/chat", {"seat": 0, "text": "Hello"}))
        assert server.app.state.clients.at("192.0.2.1").sockets == 300


def test_the_allowances_last_a_club_for_eight_hours_but_not_a_flood(monkeypatch):
    now = 0
    monkeypatch.setattr(limits, "monotonic", lambda: now)
    club, tables, people, tabs = Clients(Limits()).at("192.0.2.1"), 30, 150, 10
    for now in range(0, 8 * 3600, 2):
        # A click is an action, a preview and at worst a hint, and each tab at the table catches up.
        club.requests.take(people * (3 + tabs))
        club.chat.take(people / 30)
        club.cpu.take(2 * 2)
        club.tables.take(tables * (now % 900 == 0))
    with pytest.raises(LimitError):
        club.requests.take(20_000)
