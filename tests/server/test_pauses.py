"""A race never ends without its people, and no clock counts the time that the server was off."""

import pytest

from tests.server.hosting import Server, eventually
from tests.server.seats import ANN, BOB, BOT, OPTIONS, PEDAL, Seats, ok, refusal

HOUR = 3600
every_game = pytest.mark.parametrize("game", OPTIONS)


def online(server, game, *players, **settings):
    return Seats.online(server, *players, game=game, options=OPTIONS[game], **settings)


def let_bots_run(server):
    """Once bots have played a whole game elsewhere, any that wanted to move have had the time."""
    table = Seats.local(server, BOT, game="toboggan", options={})
    eventually(lambda: table.state()["standings"])


def aways(table):
    return [seat["away"] for seat in table.get()["seats"]]


@every_game
@pytest.mark.parametrize("how", ["left", "clock", "offline"])
def test_the_table_waits_when_its_last_person_goes(own_server, game, how):
    settings = {"left": {}, "clock": {"clock": HOUR}, "offline": {"away": HOUR}}[how]
    table = online(own_server, game, ANN, BOT, **settings)
    count = eventually(lambda: (state := table.state())["turns"] and state["count"])
    if how == "left":
        ok(table.change(0, away=True))
    own_server.clock.advance(HOUR + 1)

    eventually(lambda: table.get()["paused"])
    own_server.restart()
    let_bots_run(own_server)

    assert (aways(table)[0], table.summary()["paused"]) == (how, True)
    assert (table.state()["count"], table.state()["deadline"]) == (count, None)
    assert own_server.sql("SELECT due FROM progress WHERE table_id = ?", table.id) == [(None,)]
    assert not ok(table.change(0, away=False))["paused"]
    assert table.state()["turns"]


@every_game
def test_a_member_may_have_a_paused_race_finished(server, game):
    table = online(server, game, ANN, BOB)
    ok(table.change(0, away=True))
    assert "Not everyone is away: Bob" in refusal(table.send("POST", "/finish"), 409)
    ok(table.change(1, away=True))
    assert refusal(table.holding().send("POST", "/finish"), 403)

    assert not ok(table.holding(1).send("POST", "/finish"))["paused"]

    assert len(eventually(lambda: table.state()["standings"])) >= 2


def test_someone_who_returns_calls_off_the_finish(server):
    table = Seats.online(server, ANN, options={"mode": "world-cup"})
    ok(table.change(0, away=True))
    ok(table.send("POST", "/finish"))
    ok(table.change(0, away=False))
    assert ok(table.change(0, away=True))["paused"]


def test_nobody_loses_a_move_when_all_drop_together(own_server):
    table = Seats.online(own_server, ANN, BOB, away=60)
    own_server.clock.advance(3)
    ok(table.holding(0).act(0, PEDAL))
    own_server.clock.advance(57.5)
    let_bots_run(own_server)
    own_server.clock.advance(3)
    eventually(lambda: table.get()["paused"])
    assert table.state()["count"] == 2


def seconds_left(server, table):
    return table.state()["deadline"] - server.clock()


@pytest.mark.parametrize("clean_stop", [True, False], ids=["stopped", "killed"])
def test_a_clock_stands_still_while_the_server_is_off(tmp_path, clean_stop, monkeypatch):
    server = Server(tmp_path)
    with server:
        table = Seats.online(server, ANN, BOB, clock=HOUR)
        server.clock.advance(600)
        eventually(lambda: server.sql("SELECT alive FROM heartbeat")[0][0] > server.clock() - 300)
        if not clean_stop:
            monkeypatch.setattr(server.tables.heartbeat, "store_time", _nothing)
    for _ in range(2):
        server.clock.advance(24 * HOUR)
        with server:
            stored = table.summary()["deadline"] - server.clock()
            assert stored == pytest.approx(HOUR - 600, abs=60)
            assert seconds_left(server, table) == pytest.approx(stored, abs=10)
            assert aways(table) == [None, None]
    with server:
        server.clock.advance(HOUR - 500)
        eventually(lambda: table.summary()["paused"])


async def _nothing():
    pass


def test_a_clock_stands_still_while_the_machine_sleeps(tmp_path):
    server = Server(tmp_path)
    server.longest_gap = 600
    with server:
        table = Seats.online(server, ANN, BOB, clock=HOUR)
        server.clock.advance(8 * HOUR)
        eventually(lambda: seconds_left(server, table) > 0)
        assert seconds_left(server, table) == pytest.approx(HOUR, abs=60)
        assert aways(table) == [None, None]


def test_someone_who_is_out_and_gone_does_not_keep_a_race_going(own_server):
    table = online(own_server, "toboggan", ANN, BOB, clock=HOUR)
    wreck = {"do": "correct", "seat": 0, "structure": 0}
    count = ok(table.send("POST", "/rulings", {"after": 0, "rulings": [wreck]}))["count"]
    own_server.clock.advance(HOUR + 1)

    eventually(lambda: table.get()["paused"])

    assert (aways(table), table.state()["count"]) == (["offline", "clock"], count)
    with table.holding(0).socket():
        assert eventually(lambda: table.state()["standings"])


def test_an_undo_gives_time_to_choose_again(own_server):
    table = Seats.online(own_server, ANN, BOT, clock=HOUR)
    own_server.clock.advance(HOUR - 600)
    ok(table.click(0, PEDAL))
    ok(table.undo(0))
    assert seconds_left(own_server, table) == pytest.approx(HOUR, abs=60)
