"""A faulty bot hangs no table, and whenever another plays for it, the table and the log say so."""

import threading
from dataclasses import replace

import pytest

from downhill.engine.record import Player
from downhill.games import PLUGINS
from downhill.plugin.plugin import BotKind
from tests.server.hosting import PATIENCE, Server, eventually
from tests.server.seats import ANN, BOB, BOT, PEDAL, PLUGIN, Seats, ok, race_until

pytestmark = pytest.mark.usefixtures("short_tracks")


class Crashing:
    def choose(self, view, actions, rng):
        raise RuntimeError("Oops")


class Illegal:
    def choose(self, view, actions, rng):
        return "fly"


class Stuck:
    def choose(self, view, actions, rng):
        self.asked.set()
        self.released.wait(PATIENCE)
        return actions[0]


class Counting:
    count = 0

    def choose(self, view, actions, rng):
        self.count += 1
        self.counts.append(self.count)
        return actions[0]


@pytest.fixture
def seat(monkeypatch):
    """Puts a bot on offer, and returns its player."""

    def seat(bot, name="faulty"):
        monkeypatch.setitem(PLUGIN.bots, name, BotKind(bot, ""))
        return {"name": "Faulty", "bot": name}

    return seat


@pytest.fixture
def stuck(seat, monkeypatch):
    # What is under test is the waiting, so the track needn't be solved.
    monkeypatch.setitem(PLUGINS, "downhill", replace(PLUGIN, coach=None))
    Stuck.asked, Stuck.released = threading.Event(), threading.Event()
    yield seat(Stuck)
    Stuck.released.set()


def causes(table):
    return [seat["stand_in_causes"] for seat in table.holding().get()["seats"]]


@pytest.mark.parametrize(("bot", "cause"), [(Crashing, "crash"), (Illegal, "illegal")])
def test_a_faulty_bot_is_played_for_and_everyone_is_told(server, seat, caplog, bot, cause):
    table = Seats.local(server, ANN, seat(bot))
    with table.holding().socket() as spectator:
        spectator.drain()
        ok(table.act(0, PEDAL))
        eventually(lambda: table.state()["turns"])
        told = [it["table"] for it in spectator.drain() if it["type"] == "table"]
    assert told[0]["seats"][1]["stand_in_causes"] == {cause: 1}
    assert table.finish()
    logged = caplog.text.count(f"seat 1: rookie stands in for the bot 'faulty' ({cause})")
    assert causes(table) == [{}, {cause: logged}]
    assert [seat["stand_ins"] for seat in table.get()["seats"]] == [0, logged]
    assert caplog.text.count("RuntimeError: Oops") == (cause == "crash")


def test_when_the_stand_in_fails_too_a_random_choice_is_made(server, seat, caplog):
    table = Seats.local(server, ANN, seat(Crashing, "rookie"))
    ok(table.act(0, PEDAL))
    assert "crash" in eventually(lambda: causes(table)[1])
    assert "a random choice stands in" in caplog.text


def test_a_slow_bot_is_played_for(tmp_path, stuck, caplog):
    with Server(tmp_path, bot_seconds=0.3) as server:
        table = Seats.local(server, ANN, stuck)
        assert table.finish()
        assert list(causes(table)[1]) == ["late"]
    assert "(late)" in caplog.text


def test_other_tables_dont_wait_for_a_slow_bot(tmp_path, stuck):
    with Server(tmp_path, bot_seconds=PATIENCE) as server:
        waiting = Seats.local(server, ANN, stuck)
        ok(waiting.act(0, PEDAL))
        assert Stuck.asked.wait(PATIENCE)
        other = Seats.local(server, BOB, BOT)
        assert other.finish()
        assert causes(other) == [{}, {}]
        assert waiting.state()["deciders"] == [1]


def test_an_unknown_bots_stand_ins_outlast_a_restart_but_not_a_rematch(own_server):
    match = race_until(lambda match: True, ANN, BOT)
    match.players = match.players[0], Player("Visitor", "their.own:Bot")
    table = Seats.imported(own_server, match)
    assert table.finish()
    before = causes(table)
    assert list(before[1]) == ["unknown"]
    own_server.restart()
    assert causes(table) == before
    again = Seats(own_server, ok(table.send("POST", "/rematch"))["id"], table.secrets)
    assert causes(again) == [{}, {}]


def test_a_bot_remembers_from_one_decision_to_the_next(server, seat):
    Counting.counts = []
    Seats.local(server, ANN, seat(Counting)).finish()
    assert Counting.counts[:3] == [1, 2, 3]
