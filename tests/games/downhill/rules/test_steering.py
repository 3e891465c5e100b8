import pytest

from downhill.games.downhill.rules.actions import Scrub, Step
from tests.games.downhill.rules.rig import (
    AHEAD,
    LEFT,
    moving,
    rider,
)

CORNER = {"corners": [(3, 4, 5)]}
HAIRPIN = {**CORNER, "bend": -120}
TURNS = pytest.mark.parametrize(
    ("at", "step", "layout"), [("H2", LEFT, {}), ("I2", AHEAD, CORNER)], ids=["shift", "corner"]
)


@pytest.mark.parametrize("velocity", [3, 6, 9, 12])
def test_straight_on_is_free_at_any_speed(velocity):
    assert moving(rider(velocity=velocity)).do(AHEAD) == {}


@TURNS
@pytest.mark.parametrize(
    ("velocity", "cost"), [(1, {}), (3, {}), (4, {"stamina": 9}), (6, {"stamina": 9})]
)
def test_low_is_free_and_medium_costs_stamina(at, step, layout, velocity, cost):
    table = moving(rider(at, velocity=velocity), **layout)
    assert table.do(step) == cost
    assert table.at() == "I3"


@TURNS
def test_a_line_card_pays_in_place_of_stamina(at, step, layout):
    table = moving(rider(at, velocity=5, hand="line"), **layout)
    assert table.do(Step(step.way, line=True)) == {}
    assert table.hand == ()


@TURNS
@pytest.mark.parametrize(("velocity", "need"), [(7, 3), (8, 4), (9, 5)])
def test_high_is_a_control_check_against_velocity_less_four(at, step, layout, velocity, need):
    table = moving(rider(at, velocity=velocity, gear=3), **layout)
    assert table.do(step, need) == {"adrenaline": 1}
    assert (table.rolls, table.at(), table.left) == ([("blue", need)], "I3", velocity - 1)


@pytest.mark.parametrize(("gear", "faces"), [(1, (1, 3, 1)), (2, (1, 3)), (3, (3,))])
def test_the_gear_gives_the_dice_and_the_best_one_counts(gear, faces):
    assert moving(rider(velocity=7, gear=gear)).do(LEFT, faces) == {"adrenaline": 1}


@pytest.mark.parametrize("layout", [CORNER, HAIRPIN])
@pytest.mark.parametrize(
    ("velocity", "cost"), [(3, {}), (6, {}), (7, {"stamina": 9}), (9, {"stamina": 9})]
)
def test_green_halves_the_strain_and_needs_no_dice(layout, velocity, cost):
    assert moving(rider(velocity=velocity), **layout).do(AHEAD) == cost


def test_a_shift_into_a_corner_pays_in_full_but_once():
    table = moving(rider(velocity=5), **CORNER)
    assert table.do(LEFT) == {"stamina": 9}


def test_green_does_not_help_a_shift_on_to_it():
    table = moving(rider("G3", velocity=5), **CORNER)
    assert table.do(LEFT) == {"stamina": 9}
    assert table.at() == "H3"


def test_a_corner_is_paid_once():
    table = moving(rider("I2", velocity=5), **CORNER)
    assert [table.do(AHEAD) for _ in range(4)] == [{"stamina": 9}, {}, {}, {}]


def test_a_corner_that_follows_another_is_paid_too():
    table = moving(rider("I2", velocity=5), corners=[(3,), (4,)])
    assert [table.do(AHEAD) for _ in range(2)] == [{"stamina": 9}, {"stamina": 8}]


def test_a_hairpin_off_green_takes_one_velocity():
    table = moving(rider("I2", velocity=8, gear=2), **HAIRPIN)
    assert table.do(AHEAD, (5, 2)) == {"velocity": 7, "adrenaline": 1}
    assert table.left == 6


@pytest.mark.parametrize(("at", "velocity", "need"), [("I2", 4, 2), ("I2", 6, 2), ("H2", 8, 4)])
def test_a_rider_who_cannot_pay_for_a_corner_rolls(at, velocity, need):
    table = moving(rider(at, velocity=velocity, gear=3, stamina=1), **CORNER)
    table.do(AHEAD, need)
    assert (table.rolls, table.mishaps, table.me.stamina) == ([("blue", need)], [], 1)


def test_a_rider_who_cannot_pay_for_a_shift_does_not_make_it():
    assert "needs spare Stamina" in moving(rider(velocity=5, stamina=1)).refusal(LEFT)


def test_terminal_is_straight_on_or_a_scrub():
    table = moving(rider(velocity=10))
    assert table.actions == [AHEAD, Scrub()]
    assert "only go straight on" in table.refusal(LEFT)


@pytest.mark.parametrize("at", ["G2", "H2", "I2"])
def test_a_corner_at_terminal_is_a_wipeout_at_the_outer_wall_even_on_green(at):
    table = moving(rider(at, velocity=10), **CORNER)
    assert table.do(AHEAD) == {"velocity": 0, "stamina": 7, "integrity": 7}
    assert (table.mishaps, table.at()[0]) == (["wipeout"], "G")


def test_following_the_arrow_is_free_where_lanes_merge():
    table = moving(rider("stall 4", velocity=9))
    assert [table.do(AHEAD) for _ in range(3)] == [{}, {}, {}]
    assert table.at() == "H1"
