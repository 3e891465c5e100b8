"""A player: the cookie, what belongs to it, and the ways onto another device."""

from uuid import uuid4

import pytest
from websockets.exceptions import ConnectionClosed

from downhill.server.players import belongings
from downhill.server.players.codes import LINK_SECONDS
from downhill.server.players.directory import MOST_DEVICES
from tests.server.devices import Device, ride
from tests.server.hosting import Server
from tests.server.seats import ANN, BOB, BOT, PEDAL, Seats, ok, refusal

TRACK = {"id": "a", "kind": "designs.downhill", "value": '{"name": "Goat Run"}'}
BUILD = {"id": "b", "kind": "builds", "value": '{"name": "Owl"}'}


@pytest.fixture
def ann(server):
    return Device.of_new_player(server, "Ann")


@pytest.fixture
def bob(server):
    return Device.of_new_player(server, "Bob")


def test_the_cookie_is_out_of_reach_of_scripts_and_stored_only_as_a_hash(server):
    device = Device(server)
    assert device.me is None
    made = device.send("POST", "", {})
    secret, *flags = made.headers["set-cookie"].split("; ")
    assert {"HttpOnly", "SameSite=strict", "Max-Age=34560000"} <= set(flags)
    assert "Secure" not in flags
    code = device.code("recovery-code")
    stored = str([server.sql(f"SELECT * FROM {name}") for name in ("devices", "players")])
    assert secret.partition("=")[2] not in made.text + stored
    assert code.replace("-", "") not in stored.replace("-", "")


def test_behind_https_the_cookie_is_secure(tmp_path):
    with Server(tmp_path, "https://race.example.org/") as server:
        made = Device(server).send("POST", "", {}, {"Host": "race.example.org"})
    assert "Secure" in made.headers["set-cookie"]


def test_two_servers_on_one_machine_keep_their_cookies_apart(server, own_server):
    names = [Device.of_new_player(each).cookie.partition("=")[0] for each in (server, own_server)]
    assert names[0] != names[1]


def test_newcomers_are_not_all_called_the_same(server):
    players = [Device.of_new_player(server).me for _ in range(5)]
    assert len({player["name"] for player in players}) >= 4
    assert not any(player["has_own_name"] for player in players)


def test_a_repeated_request_makes_one_player(server):
    key = {"Idempotency-Key": str(uuid4())}
    first, second = (ok(Device(server).send("POST", "", {}, key)) for _ in range(2))
    assert first == second


def test_a_program_with_a_cookie_jar_is_given_no_player(server):
    program = Device(server)
    table = Seats.online(program, ANN, BOB)
    assert program.cookie == ""
    assert [turn["seat"] for turn in table.holding(1).state()["turns"]] == [1]


def test_a_seat_races_in_its_players_colour(server, ann):
    ok(ann.send("PATCH", "", {"name": "Annie", "colour": "#3ddc84"}))
    assert (ann.me["name"], ann.me["has_own_name"]) == ("Annie", True)
    seats = Seats.local(ann, ANN, BOT).get()["seats"]
    assert [seat["colour"] for seat in seats] == ["#3ddc84", None]
    assert "at colour" in refusal(ann.send("PATCH", "", {"colour": "url(x)"}), 422)


def test_seats_follow_a_player_by_a_link_that_works_once(server, ann, bob):
    table = Seats.lobby(ann, ANN)
    his = bob.sit(table, "Bob")
    ok(his.change(1, ready=True))
    table.begin()
    code, phone = ann.code(), Device(server)
    assert ok(phone.send("POST", "/holder", {"code": code}))["name"] == "Ann"
    ok(phone.sign_in(code))
    assert phone.tables()[table.id]["hosting"]
    assert phone.at(table).summary()["your_turn"]
    ok(phone.at(table).act(0, PEDAL))
    assert table.get()["you"]["seats"] == [0]
    assert "isn't known" in refusal(Device(server).sign_in(code), 403)


def test_a_link_expires(own_server):
    code = Device.of_new_player(own_server).code()
    own_server.clock.advance(LINK_SECONDS + 1)
    assert refusal(Device(own_server).sign_in(code), 403)


def test_a_recovery_code_works_however_it_is_typed_until_another_is_made(server, ann):
    code = ann.code("recovery-code")
    for typed in (code, f" {code.lower().replace('-', ' ').replace('0', 'o')}\r\n"):
        assert ok(Device(server).sign_in(typed))["id"] == ann.me["id"]
    assert "not 19" in refusal(Device(server).sign_in(code[:-1]), 403)
    ann.code("recovery-code")
    assert refusal(Device(server).sign_in(code), 403)


def test_guessing_codes_and_making_players_are_limited(tmp_path):
    with Server(tmp_path, spare_loopback=False, guesses=(2, 0), players=(1, 0)) as server:
        code = Device.of_new_player(server).code("recovery-code")
        assert refusal(Device(server).send("POST", "", {}), 429)
        tries = [Device(server).sign_in(each).status_code for each in [*["A" * 20] * 2, code]]
    assert tries == [403, 403, 429]


def test_the_stalest_device_makes_room_for_a_new_one(ann):
    newest = ann
    for _ in range(MOST_DEVICES):
        newest = newest.another()
    assert len(ok(newest.send("GET", "/devices"))) == MOST_DEVICES
    assert ann.me is None


def test_a_device_that_is_signed_out_loses_its_cookie_its_secrets_and_its_socket(server, ann):
    phone = ann.another()
    table = Seats.local(phone, ANN, BOT)
    with Seats(server, table.id, table.held).socket() as socket:
        assert socket.next("table")["table"]["you"]["seats"] == [0]
        ok(ann.send("DELETE", f"/devices/{phone.me['device']}"))
        with pytest.raises(ConnectionClosed):
            socket.next("never")
    assert phone.me is None
    assert refusal(table.send("GET", "/seats/0/view"), 403)
    ok(ann.at(table).act(0, PEDAL))


@pytest.mark.usefixtures("short_tracks")
def test_old_secrets_are_adopted_with_their_results_and_keep_working(server, ann, bob):
    table = Seats.local(server, ANN, BOT)
    times = {row["seat"]: row["time"] for row in table.finish()}
    server.file_tables()
    assert ann.tables() == {}
    finish = ann.tables(table)[table.id]["finish"]
    assert finish["summary"] == f"{times[0] // 60}:{times[0] % 60:02}"
    assert (finish["place"], finish["field"]) == (list(times).index(0) + 1, 2)
    assert table.get()["you"]["seats"] == [0]
    assert bob.tables(table) == {}


@pytest.mark.usefixtures("short_tracks")
def test_a_rematch_is_its_players_too(ann):
    table = Seats.local(ann, ANN)
    table.finish()
    again = Seats(ann, ok(table.send("POST", "/rematch"))["id"], [])
    assert again.get()["you"]["seats"] == [0]
    assert list(ann.tables()) == [again.id, table.id]


@pytest.mark.usefixtures("short_tracks")
def test_players_with_one_name_each_have_a_place_on_the_leaderboard(own_server):
    trial = {"mode": "time-attack", "track": "alpine-sprint"}
    for device in [*[Device.of_new_player(own_server)] * 2, Device.of_new_player(own_server)]:
        table = Seats.local(device, {"name": "Rider"}, options=trial)
        ride(own_server, table)
    assert [it["name"] for it in ok(table.page("/leaderboard"))["leaders"]] == ["Rider"] * 2


def test_merging_brings_everything_and_switching_brings_nothing(server, ann):
    merged, switched = Device.of_new_player(server), Device.of_new_player(server)
    brought, left = Seats.local(merged, ANN, BOT), Seats.local(switched, ANN, BOT)
    brought.finish()
    server.file_tables()
    merged.belongings(added=[TRACK])
    switched.belongings(added=[BUILD])
    old = merged.me["id"]
    ok(merged.sign_in(ann.code(), merge=True))
    ok(switched.sign_in(ann.code()))

    assert list(ann.tables()) == [brought.id]
    assert ann.tables()[brought.id]["finish"]["field"] == 2
    assert ann.belongings()["others"] == [TRACK]
    assert server.sql(
        "SELECT player_id, races FROM ratings WHERE player_id IN (?, ?)", old, ann.me["id"]
    ) == [(ann.me["id"], 1)]
    assert Seats(server, brought.id, brought.held).get()["you"]["host"]
    assert not left.get()["you"]["host"]


def test_belongings_reach_other_devices_and_so_do_removals(ann):
    phone = ann.another()
    assert ann.belongings(held=["a", "b"])["unknown"] == ["a", "b"]
    ann.belongings(added=[TRACK, BUILD])
    assert phone.belongings(held=["a"]) == {"others": [BUILD], "removed": [], "unknown": []}
    phone.belongings(removed=["a"])
    assert ann.belongings(held=["a", "b"]) == {"others": [], "removed": ["a"], "unknown": []}


def test_belongings_have_a_limit_that_removing_makes_room_under(ann, monkeypatch):
    monkeypatch.setattr(belongings, "MOST_ITEMS", 1)
    ann.belongings(added=[TRACK])
    assert "stay on this device" in refusal(
        ann.send("POST", "/belongings", {"added": [BUILD]}), 429
    )
    assert ann.belongings(added=[BUILD], removed=["a"])["others"] == [BUILD]
    assert "JSON" in refusal(
        ann.send("POST", "/belongings", {"added": [BUILD | {"value": "{"}]}), 422
    )


def test_no_player_can_read_or_change_anothers_things(ann, bob):
    table = Seats.local(ann, ANN, BOT)
    ann.belongings(added=[TRACK])
    assert bob.tables() == {}
    assert bob.belongings(removed=["a"])["others"] == []
    bob.belongings(added=[TRACK | {"value": "1"}])
    ok(bob.send("DELETE", f"/devices/{ann.me['device']}"))
    for method, route in [("GET", "/seats/0/view"), ("POST", "/secrets"), ("DELETE", "")]:
        assert refusal(bob.at(table).send(method, route), 403)
    assert ann.belongings()["others"] == [TRACK]
    assert ann.me["id"] not in str([bob.at(table).get(), ok(bob.send("GET", "/devices"))])


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_site_cannot_use_the_cookie(ann, headers):
    table = Seats.local(ann, ANN, BOT)
    for method, url in [
        ("GET", "/_api/player/export"),
        ("POST", "/_api/player/links"),
        ("DELETE", "/_api/player"),
        ("GET", f"/api/v1/tables/{table.id}/seats/0/view"),
        ("DELETE", f"/api/v1/tables/{table.id}"),
    ]:
        assert ann.request(method, url, headers).status_code in (401, 403)
    assert list(ann.tables()) == [table.id]


@pytest.mark.parametrize(("player", "seats"), [(True, [0]), (False, [])])
def test_a_socket_has_the_players_seats_only_if_it_asks(ann, player, seats):
    table = ann.at(Seats.local(ann, ANN, BOT))
    with table.socket(headers={"Cookie": ann.cookie}, player=player) as socket:
        assert socket.next("table")["table"]["you"]["seats"] == seats
