"""Nothing hidden leaves the server while a game is on."""

import json
import logging
from contextlib import suppress

import pytest
from msgspec.structs import replace

from downhill.engine.errors import RecordError
from downhill.engine.record import dumps, parse
from downhill.engine.replay import replay
from downhill.games import GAMES
from downhill.server.world import World
from tests.server.seats import ANN, BOB, CAT, PEDAL, Seats, in_phase, ok, race_until, refusal

COAST = {"do": "dial", "gear": 2, "effort": "coast"}
ROUTES = "", "/state", "/chat", "/record", "/raw", "/seats/0/view", "/seats/1/view"
PAGE_ROUTES = "", "/update", "/update?seat=0", "/update?seat=1", "/hint?seat=0", "/review?seat=1"


def anonymous(table, texts):
    """Without the two things that differ between any two tables."""
    epoch = table.state()["epoch"]
    return [text.replace(table.id, "ID").replace(epoch, "EPOCH") for text in texts]


def all_that_it_can_learn(device):
    """From every route, refusals included, and from both kinds of socket."""
    answers = [device.send("GET", route).text for route in ROUTES]
    answers += [device.page(route).text for route in PAGE_ROUTES]
    answers += [json.dumps(device.summary()), device.act(1, PEDAL, "stale").text]
    with device.socket() as socket:
        answers += map(json.dumps, socket.drain())
        socket.send("hello", secrets=device.held, frames=True)
        answers += map(json.dumps, socket.drain())
    return anonymous(device, answers)


def with_another_card_for_bob(match):
    record, _ = parse(dumps(match.record()))
    for place in range(len(record.luck)):
        for card in match.state.rules.cards:
            luck = (*record.luck[:place], card, *record.luck[place + 1 :])
            with suppress(RecordError):
                twin = replay(replace(record, luck=luck), GAMES)
                anns, bobs = twin.state.hands
                if anns == match.state.hands[0] and bobs != match.state.hands[1]:
                    return twin
    raise AssertionError("Bob holds no card from the deal.")


@pytest.mark.parametrize("phase", ["dial", "cards", "move"])
def test_a_hand_and_the_deck_reach_no_rival_or_spectator(server, phase):
    match = race_until(in_phase(phase), ANN, BOB)
    one, other = (Seats.imported(server, it) for it in (match, with_another_card_for_bob(match)))
    for seats in ([], [0]):
        assert all_that_it_can_learn(one.holding(*seats)) == all_that_it_can_learn(
            other.holding(*seats)
        )
    assert all_that_it_can_learn(one.holding(1)) != all_that_it_can_learn(other.holding(1))


def test_before_the_reveal_a_locked_dial_shows_only_as_ready(server):
    match = race_until(in_phase("dial"), ANN, BOB)
    learnt = []
    for dial in (PEDAL, COAST):
        table = Seats.imported(server, match)
        with table.holding(0).socket(frames=True) as socket:
            socket.drain()
            ok(table.act(1, dial))
            pushed = anonymous(table, map(json.dumps, socket.drain()))
        assert table.holding(0).state()["deciders"] == [0]
        learnt.append([pushed, *(all_that_it_can_learn(table.holding(*s)) for s in ([], [0]))])
    assert learnt[0][0]
    assert learnt[0] == learnt[1]


def test_the_host_sees_no_more_than_a_spectator(server):
    table = Seats.online(server, ANN, BOB)
    host = Seats(server, table.id, [], table.host)
    assert refusal(host.send("GET", "/seats/0/view"), 403)
    assert refusal(host.page("/update?seat=0"), 403)
    assert "waits" in refusal(host.send("GET", "/record"), 409)
    assert "isn't damaged" in refusal(host.send("GET", "/raw"), 409)


def test_a_secret_is_good_only_at_its_own_table_and_seat(server):
    table, other = (Seats.online(server, ANN, BOB) for _ in range(2))
    decision = table.turn(0)["decision"]
    for device in (table.holding(1), Seats(server, table.id, other.secrets, other.host)):
        assert "isn't yours" in refusal(device.act(0, PEDAL, decision), 403)


@pytest.mark.usefixtures("short_tracks")
def test_secrets_are_long_and_reach_neither_the_disk_nor_the_log(own_server, caplog, capfd):
    caplog.set_level(logging.DEBUG, "downhill")
    table = Seats.online(own_server, ANN, BOB, CAT)
    with table.socket() as socket:
        socket.send("act", seat=0, decision="stale", action=PEDAL)
        socket.drain()
    table.finish()
    stored = b"".join(file.read_bytes() for file in own_server.folder.iterdir())
    logged = caplog.text + "".join(capfd.readouterr())
    assert table.id.encode() in stored
    assert len(set(table.held)) == 4
    for secret in table.held:
        assert len(secret) >= 32
        assert secret.encode() not in stored
        assert secret not in logged


def test_live_dice_come_from_the_systems_generator(own_server, monkeypatch):
    monkeypatch.setattr("random.SystemRandom.random", lambda _: 0.999)
    own_server.luck.seed = World().luck.seed
    table = Seats.local(own_server, ANN)
    own_server.restart()
    ok(table.act(0, {"do": "dial", "gear": 1, "effort": "push", "amount": 3}))
    [(entry,)] = own_server.sql("SELECT entry FROM entries WHERE number = 0")
    assert json.loads(entry)["luck"][0] == [6, 6, 6]
