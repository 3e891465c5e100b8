"""Whether a game's place on a leaderboard is at stake."""

import pytest

from tests.server.seats import ANN, BOT, PEDAL, SPRINT, Seats, ok

pytestmark = pytest.mark.usefixtures("short_tracks")

TRIAL = {"mode": "time-attack", **SPRINT}


def at_stake(table):
    return ok(table.page("/ranking"))["at_stake"]


def test_only_a_persons_time_attack_has_a_ranking_to_lose(server):
    assert at_stake(Seats.local(server, ANN, options=TRIAL))
    assert not at_stake(Seats.local(server, BOT, options=TRIAL))
    assert not at_stake(Seats.local(server, ANN))
    assert not at_stake(Seats.lobby(server, ANN, options=TRIAL))


def test_a_hint_costs_the_ranking_and_an_undo_does_not(server):
    table = Seats.local(server, ANN, options=TRIAL)
    ok(table.click(0, PEDAL))
    ok(table.click(0, table.turn(0)["actions"][0]))
    ok(table.undo(0))
    assert at_stake(table)

    ok(table.hint(0))
    assert not at_stake(table)
