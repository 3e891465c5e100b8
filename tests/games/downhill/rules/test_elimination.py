"""The trail here has sectors of six rows."""

import pytest
from msgspec.structs import replace

from downhill.games.downhill.rules.events import Eliminated
from tests.games.downhill.rules.rig import GAME, RULES, Table, rider, tuned


def cut_throat(*riders, rules=RULES, sectors=4, tokens=()):
    """The weather is fixed, so that reaching a sector rolls no die."""
    rules = replace(rules, weathers={"dry-hardpack": rules.weathers["dry-hardpack"]})
    return Table(*riders, mode="elimination", rules=rules, rows=6, sectors=sectors, tokens=tokens)


def outcome(table):
    return [(row.seat, row.status, row.won) for row in GAME.standings(table.race)]


def test_nobody_is_cut_while_two_are_still_in_the_sector():
    table = cut_throat(rider("H6", velocity=3), rider("G1", velocity=1), rider("I1", velocity=2))
    table.end_round()
    assert table.seen(Eliminated) == []


def test_the_one_left_in_the_sector_is_cut_at_the_end_of_the_round():
    table = cut_throat(rider("H2", velocity=1), rider("G6", velocity=2), rider("I6", velocity=1))
    table.end_round()
    assert table.seen(Eliminated) == [Eliminated(0, 0)]
    assert table.deciders == [1, 2]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (rider("G5", velocity=2), rider("I6", velocity=2)),
        (rider("G6", velocity=1), rider("I5", velocity=2)),
        (rider("G6", velocity=1, start=4), rider("I6", velocity=1)),
    ],
    ids=["further back", "slower", "later starter"],
)
def test_of_two_who_leave_in_one_round_the_last_placed_is_cut(one, other):
    table = cut_throat(one, other, rider("2H3", velocity=1))
    table.end_round()
    assert table.seen(Eliminated) == [Eliminated(0, 0)]


def test_two_cuts_can_fall_in_one_round():
    table = cut_throat(rider("H1", velocity=1), rider("2H1", velocity=1), rider("3H1", velocity=1))
    table.end_round()
    assert table.seen(Eliminated) == [Eliminated(0, 0), Eliminated(1, 1)]
    assert outcome(table) == [
        (2, "projected", True),
        (1, "eliminated", False),
        (0, "eliminated", False),
    ]
    assert [row.time is None for row in GAME.standings(table.race)] == [False, True, True]


def doomed(at):
    return rider(at, velocity=1, integrity=1)


def test_a_dnf_counts_as_that_sectors_cut():
    field = doomed("H2"), rider("G1", velocity=1), rider("2I1", velocity=1)
    table = cut_throat(*field, tokens={"H3": "log"})
    table.end_round(1)
    assert (table.seen(Eliminated), table.deciders) == ([], [1, 2])


def test_several_dnfs_at_once_use_up_a_cut_each():
    field = doomed("H2"), doomed("I3"), rider("2G1", velocity=1), rider("3G1", velocity=1)
    table = cut_throat(*field, tokens={"H3": "log", "I4": "log"})
    table.end_round(1, 1)
    assert (table.race.meet.out, table.deciders) == ((0, 1), [2, 3])


def test_if_all_fall_together_the_furthest_wins():
    logs = {"H3": "log", "I5": "log", "G2": "log"}
    table = cut_throat(doomed("H2"), doomed("I4"), doomed("G1"), tokens=logs)
    table.end_round(1, 1, 1)
    assert outcome(table) == [(1, "dnf", True), (0, "dnf", False), (2, "dnf", False)]


def test_crossing_the_line_does_not_end_it_and_the_later_finisher_is_cut():
    table = cut_throat(
        rider("H6", velocity=3), rider("G4", velocity=2), rider("I3", velocity=2), sectors=1
    )
    table.end_round()
    assert table.deciders == [1, 2]
    table.end_round()
    assert outcome(table) == [
        (0, "finished", True),
        (1, "eliminated", False),
        (2, "eliminated", False),
    ]


def test_when_time_runs_out_the_furthest_wins():
    field = rider("H1", velocity=1), rider("G3", velocity=1), rider("I2", velocity=1)
    table = cut_throat(*field, rules=tuned("race", last_round=1))
    table.end_round()
    assert outcome(table) == [(1, "dnf", True), (2, "dnf", False), (0, "dnf", False)]
