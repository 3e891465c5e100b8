"""Adrenaline for the last, the charge for being short of the line, and being left behind."""

import pytest

from downhill.games.downhill.rules.actions import Trick
from downhill.games.downhill.rules.events import Placed, Retired
from tests.games.downhill.rules.rig import (
    AHEAD,
    GAME,
    RULES,
    SECOND,
    Table,
    both_ways,
    moving,
    rider,
    tuned,
)

WINNER = rider("2H40", velocity=1, clean=False)


@pytest.mark.parametrize(
    ("field", "gains"),
    [
        ([rider("H2"), rider("H3"), rider("H9")], [1, 0, 0]),
        ([rider("H2", down=2), rider("H3")], [1, 0]),
        ([rider("H2", adrenaline=5), rider("H3")], [5, 0]),
        ([rider("H2"), rider("H2"), rider("H9")], [0, 0, 0]),
        ([rider("H2", status="dnf"), rider("H3"), rider("H9")], [0, 1, 0]),
        ([rider("H2")], [0]),
    ],
)
def test_whoever_is_alone_in_last_place_gains_adrenaline(field, gains):
    table = Table(*field, rules=SECOND)
    table.end_round()
    assert [r.adrenaline for r in table.riders] == gains


def test_nobody_gains_it_at_the_start_or_without_the_number():
    assert not any(r.adrenaline for r in Table(rider(), rider("H9"), rules=SECOND).riders)
    table = Table(rider(), rider("H9"), rules=RULES)
    table.end_round()
    assert table.me.adrenaline == 0


def test_a_trick_may_give_none():
    table = moving(rider(velocity=5), tokens={"H3": "ramp"}, rules=SECOND)
    table.do(AHEAD)
    assert table.do(Trick("whip"), 6) == {"trick_seconds": 5}


def last_round(*riders, rules=SECOND, **options):
    """Round 10, in which seat 0 crosses the line of a mountain of two sectors."""
    table = Table(WINNER, *riders, rules=rules, sectors=2, **options)
    table.race.round, table.race.lead_sector = 10, 1
    table.end_round()
    return table


def line_of(table, seat=1):
    return next(row for row in GAME.standings(table.race) if row.seat == seat)


@pytest.mark.parametrize(("hex_short", "charged"), [(0, (11, 0, 110)), (3, (10, 3, 103))])
def test_one_hex_short(hex_short, charged):
    rules = tuned("ledger", SECOND, hex_short=hex_short)
    line = line_of(last_round(rider("2H40"), rules=rules))
    assert ((line.rounds, line.short, line.time), line.clean) == (charged, False)


@pytest.mark.parametrize(("at", "short"), [("2H39", 6), ("2H36", 15), ("2H1", 120)])
def test_each_hex_costs_the_same(at, short):
    line = line_of(last_round(rider(at)))
    assert (line.status, line.short, line.time) == ("projected", short, 100 + short)


@pytest.mark.parametrize(
    ("at", "hexes", "short"), [("2H40", 1, 3), ("2H36", 5, 15), ("2H35", 6, 16), ("2H1", 40, 50)]
)
def test_hexes_beyond_the_near_ones_cost_less(at, hexes, short):
    table = last_round(rider(at), rules=tuned("ledger", SECOND, near_hexes=5, hex_far=1))
    line = line_of(table)
    assert (line.hexes_short, line.short, line.time) == (hexes, short, 100 + short)


def test_nobody_who_is_over_the_line_or_out_is_short_of_it():
    table = last_round(rider("2H9", status="dnf"))
    assert [(row.hexes_short, row.short) for row in GAME.standings(table.race)] == [(0, 0)] * 2


def test_a_lost_round_still_owed_is_charged_whole():
    line = line_of(last_round(rider("2H39", down=2, wipeouts=1)))
    assert (line.rounds, line.short, line.time) == (11, 6, 131)


def test_tricks_can_win_it_from_just_short():
    assert line_of(last_round(rider("2H40", trick_seconds=5))).won


@pytest.mark.parametrize("at", ["stall 1", "H40"])
@both_ways("status", "projected", "dnf")
def test_a_rider_still_in_the_first_sector(rules, status, at):
    table = last_round(rider(at), rules=rules)
    assert (line_of(table).status, line_of(table).time is None) == (status, status == "dnf")
    assert table.seen(Retired) == [Retired(1, "left-behind")] * (status == "dnf")


@both_ways("points", 7, 0)
def test_a_rider_who_never_leaves_the_stall_in_the_cup(rules, points):
    table = last_round(rider("stall 1"), rules=rules, mode="world-cup")
    assert [event.points for event in table.seen(Placed)] == [10, points]
    assert line_of(table).points == points


@both_ways("status", "finished", "dnf")
def test_a_rider_who_never_leaves_the_stall_in_heats(rules, status):
    assert line_of(last_round(rider("stall 1"), rules=rules, mode="heats")).status == status


def test_outlasting_a_fallen_rival_in_the_stall_scores_nothing():
    table = Table(rider("stall 1"), rider("H9", status="dnf"), rules=SECOND, mode="world-cup")
    table.race.round = SECOND.race.last_round
    table.end_round()
    assert [(row.points, row.won) for row in GAME.standings(table.race)] == [(0, False)] * 2


def test_riding_out_leaves_nobody_behind():
    table = last_round(rider("stall 1"), rules=tuned("race", SECOND, ride_out=True))
    assert (table.race.phase, table.riders[1].status) == ("dial", "riding")


def test_the_last_one_standing_wins_an_elimination_from_the_first_sector():
    fallen = rider("H9", status="dnf")
    table = Table(rider(), fallen, fallen, rules=SECOND, mode="elimination", sectors=3)
    table.end_round()
    assert (line_of(table, 0).won, table.seen(Retired)) == (True, [])
