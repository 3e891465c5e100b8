import pytest

from downhill.games.downhill.rules.actions import Dial
from tests.games.downhill.rules.rig import (
    GAME,
    Table,
    rider,
)


def ledger(*riders, luck=(), **layout):
    """The standings after round 10."""
    table = Table(*riders, **layout)
    table.race.round = 10
    table.end_round(*luck)
    return GAME.standings(table.race)


def finisher(**dashboard):
    return rider("H40", **{"velocity": 2} | dashboard)


@pytest.mark.parametrize(
    ("dashboard", "time"),
    [
        ({}, 90),
        ({"stamina": 1}, 90),
        ({"clean": False}, 100),
        ({"trick_seconds": 12}, 78),
        ({"clean": False, "wipeouts": 2, "trick_seconds": 7}, 123),
    ],
)
def test_the_time_equivalent(dashboard, time):
    [line] = ledger(finisher(**dashboard))
    assert (line.status, line.rounds, line.time, line.won) == ("finished", 10, time, True)


def test_overheating_spoils_a_clean_line():
    table = Table(finisher(velocity=5, heat=6))
    table.do(Dial(1, "brake", 1), 6)
    table.end_round()
    assert GAME.standings(table.race)[0].time == 10


@pytest.mark.parametrize(("at", "rounds"), [("H40", 11), ("H35", 11), ("H34", 12)])
def test_a_rider_still_out_is_projected_at_six_hexes_a_round_with_no_clean_line(at, rounds):
    _, line = ledger(finisher(), rider(at))
    assert (line.status, line.rounds, line.time, line.clean) == (
        "projected",
        rounds,
        10 * rounds,
        False,
    )


def test_a_lost_round_still_owed_is_added():
    _, line = ledger(finisher(), rider("H36", velocity=3), tokens={"H37": "log"}, luck=[1])
    assert (line.rounds, line.time) == (12, 135)


def test_a_lost_round_that_has_been_served_is_not():
    _, line = ledger(finisher(), rider("H37", down=1))
    assert line.rounds == 11


def test_hexes_left_go_round_a_chasm():
    _, line = ledger(finisher(), rider("G35"), chasms="G36 H36")
    assert line.rounds == 12


def test_the_lowest_time_wins_even_from_behind():
    lines = ledger(finisher(clean=False, wipeouts=1), rider("H38"))
    assert [(line.seat, line.time, line.won) for line in lines] == [(1, 110, True), (0, 115, False)]


def test_ties_go_by_crossing_order_and_then_distance():
    behind = [rider(at, trick_seconds=20) for at in ("H36", "H38")]
    lines = ledger(*behind, finisher(), finisher(velocity=3))
    assert [(line.seat, line.time) for line in lines] == [(3, 90), (2, 90), (1, 90), (0, 90)]


def test_last_place_is_furthest_back_then_slower_then_the_later_starter():
    out = [
        rider("H5", start=3),
        rider("H5", start=0),
        rider("H5", velocity=1),
        rider("H4", velocity=5, start=1),
    ]
    lines = ledger(*(spec | {"status": "dnf"} for spec in out), finisher())
    assert [line.seat for line in lines] == [4, 2, 1, 0, 3]


def test_when_nobody_finishes_nobody_wins():
    [line] = ledger(rider(velocity=3, integrity=1), tokens={"H3": "log"}, luck=[1])
    assert (line.status, line.time, line.won) == ("dnf", None, False)


def test_there_are_no_standings_before_the_end():
    assert ledger(rider()) == []
