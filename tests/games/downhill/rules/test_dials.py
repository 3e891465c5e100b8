import pytest

from downhill.games.downhill.rules.actions import Dial
from tests.games.downhill.rules.rig import (
    Table,
    rider,
)


@pytest.mark.parametrize(
    ("gear", "before", "after"),
    [
        (1, 0, 3),
        (1, 3, 4),
        (1, 6, 6),
        (2, 0, 2),
        (2, 6, 7),
        (2, 9, 9),
        (3, 0, 1),
        (3, 11, 12),
        (3, 12, 12),
    ],
)
def test_pedalling_works_up_to_the_gears_limit_and_never_slows(gear, before, after):
    table = Table(rider(gear=gear, velocity=before))
    table.do(Dial(gear, "pedal"))
    assert table.me.velocity == after


def test_the_new_gear_is_the_one_that_pedals():
    assert Table(rider(velocity=4)).do(Dial(2, "pedal")) == {"gear": 2, "velocity": 6}


@pytest.mark.parametrize(("velocity", "stamina"), [(0, 5), (1, 6), (6, 6), (7, 5)])
def test_coasting_rests_a_rider_at_velocity_1_to_6(velocity, stamina):
    table = Table(rider(velocity=velocity, stamina=5))
    table.do(Dial(1, "coast"))
    assert (table.me.velocity, table.me.stamina) == (velocity, stamina)


def test_coasting_never_lifts_stamina_above_ten():
    assert Table(rider(velocity=3)).do(Dial(1, "coast")) == {}


@pytest.mark.parametrize(
    ("faces", "gain"), [((1,), 1), ((4,), 1), ((5,), 2), ((6, 1), 3), ((6, 5, 2), 5)]
)
def test_a_push_pedals_and_buys_a_yellow_die_for_each_stamina(faces, gain):
    table = Table(rider(gear=3, velocity=4))
    assert table.do(Dial(3, "push", len(faces)), faces) == {
        "velocity": 5 + gain,
        "stamina": 10 - len(faces),
    }
    assert table.rolls == [("yellow", None)]


def test_the_gear_caps_a_push_too():
    table = Table(rider(velocity=3))
    assert table.do(Dial(2, "push", 2), (6, 3)) == {"gear": 2, "velocity": 7, "stamina": 8}


@pytest.mark.parametrize("faces", [(6, 1, 1), (1, 1, 1)])
def test_two_ones_waste_the_dice_and_stick_the_gear_for_one_round(faces):
    table = Table(rider(gear=2))
    assert table.do(Dial(2, "push", 3), faces) == {"velocity": 2, "stamina": 7}
    assert table.mishaps == ["gear-failure"]
    table.end_round()
    assert "gear is stuck" in table.refusal(Dial(3, "pedal"))
    table.end_round()
    assert {dial.gear for dial in table.actions} == {1, 2, 3}


@pytest.mark.parametrize(
    ("dashboard", "dial", "reason"),
    [
        ({}, Dial(3, "pedal"), "one notch"),
        ({"gear": 3}, Dial(1, "pedal"), "one notch"),
        ({}, Dial(0, "pedal"), "gears are 1, 2 and 3"),
        ({}, Dial(1, "push", 0), "push is 1 to 3"),
        ({}, Dial(1, "push", 4), "push is 1 to 3"),
        ({"stamina": 3}, Dial(1, "push", 3), "last point of Stamina"),
        ({"velocity": 9}, Dial(1, "brake", 6), "braking is 1 to 5"),
        ({"velocity": 9}, Dial(1, "brake", -1), "braking is 1 to 5"),
        ({"velocity": 2}, Dial(1, "brake", 3), "more Velocity than you have"),
        ({}, Dial(1, "draft"), "Drafting needs"),
        ({}, Dial(1, "coast", 1), "take an amount"),
    ],
)
def test_an_illegal_dial_is_refused(dashboard, dial, reason):
    assert reason in Table(rider(**dashboard)).refusal(dial)


def test_all_but_the_last_point_of_stamina_may_be_pushed():
    assert Dial(1, "push", 2) in Table(rider(stamina=3)).actions
