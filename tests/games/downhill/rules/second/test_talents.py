"""The second edition's talents, and what no shipped ride or build may do."""

from itertools import combinations, product

import pytest
from msgspec.structs import replace

from downhill.games.downhill.rules.actions import Dial, Play, Scrub
from downhill.games.downhill.rules.athletes import Build, combined, price, talents_of
from downhill.games.downhill.rules.dials import GEARS
from downhill.games.downhill.rules.events import Changed
from downhill.games.downhill.rules.jumps import air_at, trick_dice, trick_prize
from downhill.games.downhill.rules.ruleset import Athlete, Talents, standard_rules
from downhill.games.downhill.rules.steering import control_dice
from tests.games.downhill.rules.rig import (
    AHEAD,
    LEFT,
    RIGHT,
    SECOND,
    Table,
    at_cards,
    both_ways,
    moving,
    rider,
)

SHIPPED = standard_rules(2)
FREE_SHIFTS = Talents(free_shifts=1)


@pytest.mark.parametrize(("gear", "velocity"), [(1, 3), (2, 3)])
def test_more_pedalling_in_one_gear(gear, velocity):
    table = Table(rider(talents=Talents(pedal=(0, 1, 0))), rules=SECOND)
    assert table.do(Dial(gear, "pedal"))["velocity"] == velocity


@pytest.mark.parametrize(("keeps", "left"), [(False, 9), (True, 12)])
def test_a_scrub_that_keeps_the_distance(keeps, left):
    table = moving(rider(velocity=12, talents=Talents(scrub_keeps_distance=keeps)), rules=SECOND)
    assert (table.do(Scrub()), table.left) == ({"velocity": 9, "heat": 6}, left)


def test_every_corner_is_green_to_one_who_is_always_on_the_apex():
    me = rider("I2", velocity=8, hand="apex-cut", talents=Talents(always_apex=True))
    layout = {"corners": [(3,), (4,)], "rules": SECOND}
    table = moving(me, **layout)
    assert [table.do(AHEAD), table.do(AHEAD)] == [{"stamina": 9}, {"stamina": 8}]
    assert "Green to you already" in at_cards(me, **layout).refusal(Play(("apex-cut",)))


@pytest.mark.parametrize("velocity", [5, 9])
def test_free_shifts_need_no_stamina_and_no_roll(velocity):
    table = moving(rider(velocity=velocity, stamina=1, talents=FREE_SHIFTS), rules=SECOND)
    assert (table.do(LEFT), table.at()) == ({}, "I3")


def test_only_so_many_a_round_are_free_besides_the_gates():
    table = moving(rider("gate", velocity=5, talents=FREE_SHIFTS), rules=SECOND)
    assert [table.do(step) for step in (LEFT, RIGHT, LEFT)] == [{}, {}, {"stamina": 9}]


def test_free_shifts_are_no_help_at_terminal_or_after_scree():
    table = moving(rider(velocity=10, talents=FREE_SHIFTS), rules=SECOND)
    assert "Terminal" in table.refusal(LEFT)
    table = moving(rider(velocity=6, talents=FREE_SHIFTS), rules=SECOND)
    table.race.move.steering_lost = True
    assert "took your steering" in table.refusal(LEFT)


def test_free_shifts_do_not_pay_for_a_corner_entered_along_the_arrow():
    table = moving(rider("I2", velocity=5, talents=FREE_SHIFTS), corners=[(3,)], rules=SECOND)
    assert table.do(AHEAD) == {"stamina": 9}


@pytest.mark.parametrize(
    ("dial", "luck", "before", "after"),
    [
        (Dial(1, "pedal"), [], 5, 6),
        (Dial(1, "pedal"), [], 10, 10),
        (Dial(1, "coast"), [], 5, 7),
        (Dial(1, "brake", 1), [], 5, 6),
        (Dial(1, "push", 2), [(3, 3)], 5, 4),
    ],
)
def test_recovery_comes_after_any_dial(dial, luck, before, after):
    table = Table(rider(velocity=3, stamina=before, talents=Talents(recovery=1)), rules=SECOND)
    table.do(dial, *luck)
    assert table.me.stamina == after


def test_but_not_after_a_blowout_or_in_a_lost_round():
    me = rider(velocity=3, stamina=5, heat=6, talents=Talents(recovery=1))
    table = Table(me, rider("H9"), rules=SECOND)
    table.do(Dial(1, "brake", 1))
    table.do(Dial(1, "coast"), 1)
    table.end_round()
    table.end_round()
    assert table.me.stamina == 4
    assert not [event for event in table.seen(Changed) if event.cause == "recovery"]


@pytest.mark.parametrize("hazard", ["mud", "scree"])
def test_a_rider_who_ignores_friction_still_rolls(hazard):
    me = rider(velocity=6, talents=Talents(ignores_friction=True))
    table = moving(me, tokens={"H3": hazard}, rules=SECOND)
    assert (table.do(AHEAD, 6), table.left) == ({}, 5)


@both_ways("dice", 4, 3)
def test_extra_control_dice(rules, dice):
    me = rider(velocity=7, gear=2, talents=Talents(shift_dice=(0, 2, 2)))
    moving(me, rules=rules).do(LEFT, (6,) * dice)


@pytest.mark.parametrize("ride", SHIPPED.rides)
@pytest.mark.parametrize(
    ("hazard", "friction", "die", "fails_on", "mishap"),
    [
        ("scree", 1, "red", 2, "drift"),
        ("roots", 0, "red", 3, "wipeout"),
        ("mud", 3, "blue", 1, "bogged"),
        ("ice", 0, "red", 4, "wall-hit"),
        ("log", 0, "red", 3, "wipeout"),
    ],
)
def test_a_plain_rider_on_any_ride_meets_the_hazard_table(
    ride, hazard, friction, die, fails_on, mishap
):
    rules = replace(SHIPPED, athletes={"plain": Athlete("Plain", ride, ())})
    for face, mishaps in ((fails_on, [mishap]), (fails_on + 1, [])):
        table = moving(rider(velocity=6), tokens={"H3": hazard}, rules=rules)
        table.do(AHEAD, face)
        assert (table.rolls, table.mishaps) == ([(die, fails_on + 1)], mishaps)
    assert table.me.velocity == 6 - friction


def every_legal_rider():
    """Each athlete and build, with no upgrade and with all of them."""
    builds = (
        Build("Any", ride, perks)
        for ride, count in product(SHIPPED.rides, range(len(SHIPPED.perks) + 1))
        for perks in combinations(SHIPPED.perks, count)
    )
    legal = [build for build in builds if price(SHIPPED, build) <= SHIPPED.builds.budget]
    for athlete in (*SHIPPED.athletes, *legal):
        yield (own := talents_of(SHIPPED, athlete))
        yield combined(own, (upgrade.talents for upgrade in SHIPPED.upgrades.values()))


def test_nobody_rolls_more_dice_than_the_box_holds_or_saves_over_ten_seconds():
    assert SHIPPED.speed.max_push <= 3
    for talents in every_legal_rider():
        assert trick_dice(SHIPPED, talents, air_at(SHIPPED, SHIPPED.speed.top)) <= 3
        assert all(5 <= trick_prize(SHIPPED, talents, name) <= 10 for name in SHIPPED.tricks)
        for weather, gear, in_corner in product(SHIPPED.weathers.values(), GEARS, (False, True)):
            assert 1 <= control_dice(SHIPPED, weather, talents, gear, in_corner, shift=True) <= 3
