"""A seat follows its person: to another device, to a rematch, and out of the door."""

import pytest

from tests.server.seats import ANN, BOB, BOT, CAT, OPTIONS, Seats, ok, refusal


def names(table):
    return [seat and seat["name"] for seat in table.get()["seats"]]


def chase(server, *players):
    return Seats.online(server, *players, game="toboggan", options={})


def call_rematch(table):
    return Seats(table.server, ok(table.send("POST", "/rematch"))["id"], table.secrets, table.host)


def test_moving_takes_the_hosts_secret_from_the_old_device(own_server):
    table = Seats.online(own_server, ANN, BOB)
    old = Seats(own_server, table.id, table.secrets[:1], table.host)

    moved = ok(old.send("POST", "/secrets"))

    new = Seats(own_server, table.id, moved["seat_secrets"], moved["host_secret"])
    assert new.get()["you"].items() >= {"host": True, "seats": [0]}.items()
    assert old.get()["you"].items() >= {"host": False, "seats": []}.items()
    assert table.holding(1).get()["you"]["seats"] == [1]
    for method, route in (("POST", "/secrets"), ("DELETE", "")):
        assert refusal(old.send(method, route), 403)
    ok(new.send("DELETE"))


@pytest.mark.parametrize("moved_at", [0, 1], ids=["the finished race", "its rematch"])
def test_a_move_covers_a_race_and_its_rematch(server, moved_at):
    first = chase(server, ANN, BOB)
    first.finish()
    both = first, call_rematch(first)

    moved = ok(
        Seats(server, both[moved_at].id, first.secrets[:1], first.host).send("POST", "/secrets")
    )

    for table in both:
        new = Seats(server, table.id, moved["seat_secrets"], moved["host_secret"])
        assert new.get()["you"].items() >= {"host": True, "seats": [0]}.items()
        assert table.get()["you"].items() >= {"host": False, "seats": [1]}.items()


def test_a_guest_who_moves_does_not_become_the_host(server):
    table = Seats.online(server, ANN, BOB)
    moved = ok(table.holding(1).send("POST", "/secrets"))
    assert (moved["host_secret"], moved["seat_secrets"][0]) == (None, None)
    assert table.get()["you"].items() >= {"host": True, "seats": [0]}.items()


def test_a_game_master_without_a_seat_can_move_and_is_no_spectator(server):
    table = chase(server, ANN)
    master = Seats(server, table.id, [], table.host)
    with master.socket() as socket:
        assert socket.next("table")["table"]["spectators"] == 0
    assert not ok(master.send("POST", "/chat", {"name": "GM", "text": "Go"}))["spectator"]

    moved = ok(master.send("POST", "/secrets"))

    assert Seats(server, table.id, [], moved["host_secret"]).get()["you"]["host"]
    assert not master.get()["you"]["host"]


@pytest.mark.parametrize("asleep", [False, True])
def test_a_deleted_rematch_can_be_called_again(own_server, asleep):
    table = chase(own_server, ANN, BOB)
    table.finish()
    first = call_rematch(table)
    if asleep:
        own_server.restart()
    ok(first.send("DELETE"))

    assert (table.summary()["rematch"], table.get()["rematch"]) == (None, None)
    assert names(call_rematch(table))[:2] == ["Ann", "Bob"]


@pytest.mark.parametrize("when", ["playing", "over"])
def test_someone_who_left_for_good_is_not_seated_again(server, when):
    table = chase(server, ANN, BOB, CAT)
    if when == "over":
        table.finish()
    assert ok(table.holding(1).change(1, gone=True))["seats"][1]["gone"]
    assert refusal(table.holding(1).change(1, away=False), 403)
    table.finish()
    assert names(call_rematch(table))[:3] == ["Ann", "Cat", None]


def test_only_its_own_person_can_give_a_seat_up(server):
    assert refusal(chase(server, ANN, BOB).holding(0).change(1, gone=True), 403)


@pytest.mark.parametrize("game", OPTIONS)
def test_no_two_seats_have_one_name(server, game):
    table = Seats.lobby(server, ANN, {"name": "ANN"}, game=game, options=OPTIONS[game])
    ok(table.send("POST", "/seats", BOT | ANN))
    assert names(table)[:3] == ["Ann", "ANN 2", "Ann 3"]
    ok(table.change(0, name="Ann 3"))
    ok(table.change(1, name="ANN 2"))
    assert names(table)[:3] == ["Ann 3 2", "ANN 2", "Ann 3"]


def test_a_letter_that_cannot_be_seen_makes_no_new_name(server):
    assert names(Seats.local(server, ANN, {"name": "Ann\u200b"}))[1].endswith(" 2")


def test_a_long_name_makes_room_for_its_number(server):
    assert names(Seats.local(server, *[{"name": "N" * 30}] * 2)) == ["N" * 30, "N" * 28 + " 2"]


def test_someone_removed_from_a_lobby_is_told_and_someone_who_left_is_not(server):
    table = Seats.lobby(server, ANN, BOB, CAT)
    ok(Seats(server, table.id, [], table.host).send("DELETE", "/seats/1"))
    ok(table.holding(2).send("DELETE", "/seats/2"))
    told = [table.holding(seat).get()["you"]["removed"] for seat in range(3)]
    assert told == [False, True, False]
    assert table.holding(1).summary().items() >= {"removed": True, "member": False}.items()


@pytest.mark.usefixtures("short_tracks")
def test_a_lobby_has_the_seats_that_its_mode_allows(server):
    table = Seats.lobby(server, ANN, BOB)
    trial = {"options": {"mode": "time-attack", "track": "alpine-sprint"}}
    assert refusal(table.send("PATCH", "", trial), 400)
    ok(table.send("DELETE", "/seats/0"))

    ok(table.send("PATCH", "", trial))

    assert names(table) == ["Bob"]
    assert "Every seat is taken" in refusal(table.send("POST", "/seats", CAT), 409)
    assert names(Seats.lobby(server, **trial)) == [None]
    ok(table.send("PATCH", "", {"options": {}}))
    assert names(table) == ["Bob", None, None, None, None]
