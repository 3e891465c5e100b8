"""What an operator or a host turns on: a passphrase, expiry, and the list of open tables."""

import pytest
from websockets.exceptions import InvalidStatus

from downhill.server.club import Policy
from downhill.server.http.app import WEB
from downhill.server.http.page.open_tables import LISTED_SECONDS
from downhill.server.players.limits import DAY
from tests.server.devices import Device, ride
from tests.server.hosting import Server, eventually
from tests.server.seats import ANN, BOB, BOT, PEDAL, Seats, ok, refusal

CLUB = Policy(passphrase="Crème brûlée")


def enter(device, passphrase):
    return device.post("/_api/passphrase", json={"passphrase": passphrase})


def test_a_passphrase_shuts_the_api_and_not_the_page(tmp_path):
    with Server(tmp_path, policy=CLUB) as server:
        member = Device(server)
        assert refusal(enter(member, "Crème"), 403)
        ok(enter(member, " crème  Brûlée "))
        table = Seats.lobby(member, ANN)
        with table.socket(headers={"Cookie": member.cookie}) as socket:
            assert socket.next("table")

        stranger = Seats(server, table.id, table.held)
        assert "passphrase" in refusal(stranger.send("GET"), 401)
        assert refusal(server.http.post("/_api/player", json={}), 401)
        with pytest.raises(InvalidStatus), stranger.socket():
            pass
        page = (
            "/",
            "/healthz",
            *(f"/{it.relative_to(WEB).as_posix()}" for it in WEB.glob("api/*.js")),
        )
        assert {server.http.get(path).status_code for path in page} == {200}
        shown = {b"Downhill-Passphrase": CLUB.passphrase.encode()}
        assert ok(server.http.get(f"/api/v1/tables/{table.id}", headers=shown))

        server.restart()
        assert table.get()
        server.policy = Policy(passphrase="Something new")
        server.restart()
        assert refusal(table.send("GET"), 401)


def test_guessing_the_passphrase_is_limited(tmp_path):
    with Server(tmp_path, policy=CLUB, spare_loopback=False, guesses=(2, 0)) as server:
        member = Device(server)
        ok(enter(member, CLUB.passphrase))
        wrong = {"Downhill-Passphrase": "open sesame"}
        tries = [server.http.get("/_api/games", headers=wrong).status_code for _ in range(3)]
        assert tries == [403, 403, 429]
        assert refusal(enter(Device(server), CLUB.passphrase), 429)
        assert member.me is None


def test_idle_tables_expire_unless_they_count_for_something(tmp_path, request):
    with Server(tmp_path, policy=Policy(expire_days=30)) as server:
        ann = Device.of_new_player(server)
        rated = Seats.local(ann, ANN, BOT)
        request.getfixturevalue("short_tracks")  # On which no race against a bot is rated.
        unrated = Seats.local(ann, ANN)
        ranked = Seats.local(server, ANN, options={"mode": "time-attack", "track": "alpine-sprint"})
        lobby, slow = Seats.lobby(server, ANN), Seats.online(server, ANN, BOB)
        rated.finish()
        unrated.finish()
        ride(server, ranked)
        server.file_tables()
        server.clock.advance(20 * DAY)
        ok(slow.act(0, PEDAL))
        server.clock.advance(11 * DAY)

        eventually(lambda: len(server.sql("SELECT id FROM tables")) == 3)
        phases = [each.summary()["phase"] for each in (rated, unrated, ranked, lobby, slow)]
        assert phases == ["over", "missing", "over", "missing", "playing"]


def test_only_a_listed_lobby_with_room_is_shown(own_server):
    def listed():
        return ok(own_server.http.get("/_api/open-tables"))

    Seats.lobby(own_server, ANN)
    Seats.online(own_server, ANN, listed=True)
    Seats.lobby(own_server, *[BOT] * 5, listed=True)
    table = Seats.lobby(own_server, ANN, BOT, listed=True, clock=60)
    facts = {"game": "downhill", "names": ["Ann", "Bot"], "free": 3, "clock": 60}
    assert listed() == [{"id": table.id, **facts, "house_rules": False}]
    own_server.clock.advance(LISTED_SECONDS + 1)
    assert listed() == []
