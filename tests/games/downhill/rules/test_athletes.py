import pytest
from msgspec.structs import replace

from downhill.games.downhill.rules.actions import Contact, Dial, Reroll, Trick
from downhill.games.downhill.rules.athletes import talents_of
from downhill.games.downhill.rules.ruleset import Athlete, Perk, Talents
from tests.games.downhill.rules.rig import (
    AHEAD,
    LEFT,
    RIGHT,
    RULES,
    Table,
    moving,
    rider,
)


@pytest.mark.parametrize(("face", "gain"), [(3, 1), (4, 2), (6, 2)])
def test_the_speed_demons_yellow_dice_add_two_on_a_four(face, gain):
    table = Table(rider(athlete="speed-demon", gear=3))
    assert table.do(Dial(3, "push", 1), face)["velocity"] == 1 + gain


def specialist(at="H2", corners=(), **dashboard):
    return moving(rider(at, athlete="technical-specialist", gear=3, **dashboard), corners=corners)


def test_the_specialists_first_shift_is_a_band_easier():
    medium, high = specialist(velocity=6), specialist(velocity=9)
    assert (medium.do(LEFT), medium.do(RIGHT)) == ({}, {"stamina": 9})
    assert (high.do(LEFT), high.do(RIGHT, 5)) == ({"stamina": 9}, {"adrenaline": 1})


def test_the_specialist_gets_no_help_at_terminal_or_with_a_corner():
    assert "only go straight on" in specialist(velocity=10).refusal(LEFT)
    assert specialist("I2", [(3,)], velocity=6).do(AHEAD) == {"stamina": 9}


def test_a_specialist_who_cannot_pay_at_high_rolls_like_anyone():
    assert specialist(velocity=7, stamina=1).do(LEFT, 3) == {"adrenaline": 1}


@pytest.mark.parametrize(
    ("velocity", "dice", "trick", "seconds"),
    [(5, 2, "whip", 6), (7, 3, "backflip", 8), (10, 3, "360-flip", 10)],
)
def test_the_trickster_has_a_die_and_a_second_more_within_the_limits(
    velocity, dice, trick, seconds
):
    table = moving(rider(athlete="trickster", velocity=velocity), tokens={"H3": "ramp"})
    table.do(AHEAD)
    assert table.do(Trick(trick), (6,) * dice)["trick_seconds"] == seconds


@pytest.mark.parametrize(("velocity", "rest"), [(0, 1), (1, 2), (6, 2), (7, 1), (12, 1)])
def test_the_line_finder_rests_at_any_speed(velocity, rest):
    table = Table(rider(athlete="endurance-line-finder", velocity=velocity, stamina=5))
    assert table.do(Dial(1, "coast")) == {"stamina": 5 + rest}


@pytest.mark.parametrize(
    ("athletes", "checks"), [(("reckless-charger", "plain"), 1), (("plain", "reckless-charger"), 0)]
)
def test_the_charger_never_checks_for_contact_but_the_other_rider_does(athletes, checks):
    table = moving(
        rider(athlete=athletes[0], velocity=6), rider("H3", athlete=athletes[1], velocity=6)
    )
    table.do(AHEAD)
    table.do(Contact(pay=True), seat=checks)
    assert AHEAD in table.actions


def test_the_charger_rolls_again_for_two():
    table = moving(
        rider(athlete="reckless-charger", velocity=3, adrenaline=2), tokens={"H3": "log"}
    )
    table.do(AHEAD, 1)
    assert table.do(Reroll(), 6) == {"adrenaline": 0}


@pytest.mark.parametrize(
    ("athlete", "hazard", "need"),
    [
        ("speed-demon", "roots", 3),
        ("speed-demon", "ice", 5),
        ("trickster", "roots", 4),
        ("trickster", "ice", 4),
    ],
)
def test_a_bike_is_better_on_roots_and_a_board_on_ice(athlete, hazard, need):
    table = moving(rider(athlete=athlete, velocity=3), tokens={"H3": hazard})
    table.do(AHEAD, need)
    assert (table.rolls, table.mishaps) == ([("red", need)], [])


@pytest.mark.parametrize(
    ("athlete", "luck", "heat"), [("speed-demon", [], 6), ("trickster", [6], 3)]
)
def test_a_bike_tolerates_six_heat_and_a_board_five(athlete, luck, heat):
    table = Table(rider(athlete=athlete, velocity=9, heat=5))
    assert table.do(Dial(1, "brake", 1), *luck)["heat"] == heat


def test_a_ride_and_its_perks_add_up():
    grip = Perk("Grip", Talents(fails_on={"ice": -1, "mud": -1}, tolerance=2))
    rules = replace(
        RULES,
        perks=RULES.perks | {"grip": grip},
        athletes={"mine": Athlete("Mine", "board", ("no-fear", "grip"))},
    )
    assert talents_of(rules, "mine") == Talents(
        fails_on={"ice": -2, "mud": -1}, tolerance=1, ignores_contact=True, reroll=-1
    )


def gifted(**talents):
    """Rules in which the plain athlete's ride has these talents."""
    return replace(RULES, rides=RULES.rides | {"plain": Perk("Plain", Talents(**talents))})


def test_gear_reach_lifts_what_legs_can_reach():
    table = Table(rider(velocity=3), rules=gifted(gear_reach=1))
    assert table.do(Dial(1, "pedal")) == {"velocity": 5}


@pytest.mark.parametrize(("velocity", "stamina"), [(8, 6), (9, 5)])
def test_a_talent_can_make_coasting_restful_at_more_speed(velocity, stamina):
    table = Table(rider(velocity=velocity, stamina=5), rules=gifted(coast_up_to=2))
    table.do(Dial(1, "coast"))
    assert table.me.stamina == stamina


def test_shift_dice_are_for_lane_shifts_in_their_gear_and_not_for_corners():
    rules = gifted(shift_dice=(0, 1, 0))
    assert moving(rider(gear=2, velocity=7), rules=rules).do(LEFT, (6, 1, 1))
    assert moving(rider(gear=3, velocity=7), rules=rules).do(LEFT, 6)
    assert moving(rider("I2", gear=2, velocity=7), corners=[(3,)], rules=rules).do(AHEAD, (6, 1))


def test_a_trick_bonus_lowers_what_a_trick_needs():
    table = moving(rider(velocity=5), tokens={"H3": "ramp"}, rules=gifted(trick_bonus=1))
    table.do(AHEAD)
    assert table.do(Trick("backflip"), 2)["trick_seconds"] == 7
