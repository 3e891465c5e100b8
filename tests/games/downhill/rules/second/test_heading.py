"""The start gate, bends at Terminal, and ice."""

import pytest

from downhill.games.downhill.mountain.blueprint import Blueprint, Sector
from downhill.games.downhill.mountain.track import Track
from downhill.games.downhill.rules.actions import Scrub
from downhill.games.downhill.rules.events import Rolled
from downhill.games.downhill.rules.ruleset import Talents
from tests.games.downhill.rules.rig import (
    AHEAD,
    LEFT,
    RIGHT,
    SECOND,
    both_ways,
    moving,
    rider,
    tuned,
)

HAIRPIN = Sector(
    name="Test",
    board="peak",
    map="""
        . . . . . . Y↓3 G↓3 R↓3
        . . . . . . Y↓3 G↘3 R↘3 R↘3
        . . . . . . Y↘3 Y↘3 G↘3 G↓1 R↓1
        . . . . . . .   .   Y↓1 G↓1 R↓1
        . . . . . . .   Y↙1 Y↙1 G↙1 R↓1
        . . . . . . Y↓1 G↓1 G↙1 R↙1 R↙1
        . . . . . . Y↓1 G↓1 R↓1
        . . . . . . Y↓1 G↓1 R↓1
    """,
    corners=("I4 I5 J3 J4 J5 K3 K4 K5 K6",),
)
"""Green bends at H2 with no corner, drops by 2 into the hairpin at J3, and bends again at J5."""


def on_green(at, velocity, rules=SECOND, **me):
    track = Track(Blueprint("Test", (HAIRPIN,)))
    return moving(rider(f"1{at}", velocity=velocity, gear=3, **me), rules=rules, track=track)


@pytest.mark.parametrize("step", [LEFT, RIGHT])
@both_ways("cost", {"stamina": 9}, {})
def test_the_lane_shift_out_of_the_gate(rules, cost, step):
    assert moving(rider("gate", velocity=5), rules=rules).do(step) == cost


@pytest.mark.parametrize(("velocity", "more", "need"), [(7, 0, 3), (7, 1, 4), (9, 1, 6)])
def test_a_lane_shift_needs_more(velocity, more, need):
    rules = tuned("steering", SECOND, shift_need=more)
    table = moving(rider(velocity=velocity, gear=1), rules=rules)
    table.do(LEFT, (6, 6, 6))
    assert table.seen(Rolled)[0].need == need


def test_a_corner_needs_no_more():
    rules = tuned("steering", SECOND, shift_need=1)
    table = moving(rider("I2", velocity=7, gear=1), rules=rules, corners=[(3,)])
    table.do(AHEAD, (6, 6, 6))
    assert table.seen(Rolled)[0].need == 3


def test_it_needs_no_roll_at_high_and_the_next_shift_costs_as_usual():
    table = moving(rider("gate", velocity=7, gear=3), rules=SECOND)
    table.do(LEFT)
    table.do(RIGHT, 6)
    assert table.rolls == [("blue", 3)]


def test_it_does_not_use_up_an_easy_shift():
    table = moving(rider("gate", velocity=5, talents=Talents(easy_shifts=1)), rules=SECOND)
    assert [table.do(step) for step in (LEFT, RIGHT, LEFT)] == [{}, {}, {"stamina": 9}]


@both_ways("cost", {"stamina": 9}, {})
def test_a_lane_shift_into_a_corner_with_an_apex_cut(rules, cost):
    me = rider(velocity=5, played=("apex-cut",))
    assert moving(me, corners=[(3,)], rules=rules).do(LEFT) == cost


@pytest.mark.parametrize(("played", "corners"), [(("apex-cut",), [(9,)]), ((), [(3,)])])
def test_no_other_lane_shift_is_eased(played, corners):
    table = moving(rider(velocity=5, played=played), corners=corners, rules=SECOND)
    assert table.do(LEFT) == {"stamina": 9}


@both_ways("mishaps", [], ["wipeout"])
def test_a_bend_outside_any_corner_at_terminal(rules, mishaps):
    table = on_green("H1", 10, rules)
    table.do(AHEAD)
    assert table.mishaps == mishaps


def test_a_bend_is_free_below_terminal():
    assert on_green("H1", 9).do(AHEAD) == {}


def test_a_lane_that_runs_straight_is_free_at_terminal_whichever_way_it_points():
    assert on_green("H2", 12).do(AHEAD) == {}


def inside_the_hairpin(rules):
    table = on_green("I3", 9, rules)
    assert table.do(AHEAD) == {"stamina": 9, "velocity": 11}
    assert table.do(AHEAD) == {}
    return table


@both_ways("mishaps", [], ["wipeout"])
def test_speed_gained_inside_a_hairpin(rules, mishaps):
    table = inside_the_hairpin(rules)
    table.do(AHEAD)
    assert table.mishaps == mishaps


def test_a_scrub_gets_the_rider_round_and_the_corner_is_not_paid_twice():
    table = inside_the_hairpin(SECOND)
    assert table.do(Scrub()) == {"velocity": 9, "heat": 4}
    assert (table.do(AHEAD), table.at()) == ({}, "J5")


@both_ways("change", {"velocity": 6}, {})
def test_a_slope_on_to_ice(rules, change):
    table = moving(rider(velocity=4), tokens={"H3": "ice"}, drops={3: 2}, rules=rules)
    assert table.do(AHEAD, 5) == change


def test_ice_that_was_face_down_locks_too():
    table = moving(rider(velocity=5), spots={"H3": "ice"}, drops={3: 2}, rules=SECOND)
    assert table.do(AHEAD, 5) == {}


def test_a_slope_off_the_ice_counts():
    table = moving(rider(velocity=5), tokens={"H2": "ice"}, drops={3: 2}, rules=SECOND)
    assert table.do(AHEAD) == {"velocity": 7}
