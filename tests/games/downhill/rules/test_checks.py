import pytest

from downhill.games.downhill.rules.actions import Decline, Reroll, Trick
from tests.games.downhill.rules.rig import (
    AHEAD,
    LEFT,
    Table,
    moving,
    rider,
)

LOGS = {"H3": "log", "H4": "log", "H10": "log"}


@pytest.mark.parametrize(("velocity", "gain"), [(6, {}), (7, {"adrenaline": 1})])
def test_a_check_passed_at_velocity_seven_earns_adrenaline(velocity, gain):
    assert moving(rider(velocity=velocity), tokens=LOGS).do(AHEAD, 6) == gain


def test_checks_earn_adrenaline_once_a_round():
    table = Table(rider(velocity=7), tokens=LOGS)
    table.end_round(6, 6)
    assert table.me.adrenaline == 1
    table.end_round(6)
    assert table.me.adrenaline == 2


def test_a_trick_earns_adrenaline_besides():
    table = moving(rider(velocity=7), tokens={"H3": "log", "H4": "ramp"})
    table.do(AHEAD, 6)
    table.do(AHEAD)
    assert table.do(Trick("whip"), (6, 6))["adrenaline"] == 2


def test_adrenaline_tops_out_at_five():
    assert moving(rider(velocity=7, adrenaline=5), tokens=LOGS).do(AHEAD, 6) == {}


def failed(adrenaline):
    table = moving(rider(velocity=3, adrenaline=adrenaline), tokens=LOGS)
    table.do(AHEAD, 1)
    return table


def test_three_adrenaline_buy_a_second_roll():
    table = failed(3)
    assert table.actions == [Reroll(), Decline()]
    assert table.do(Reroll(), 6) == {"adrenaline": 0}
    assert table.left == 2


def test_two_do_not():
    assert failed(2).mishaps == ["wipeout"]


def test_a_reroll_may_be_turned_down():
    table = failed(3)
    table.do(Decline())
    assert (table.mishaps, table.me.adrenaline) == (["wipeout"], 3)


def test_the_second_roll_stands():
    table = moving(rider(velocity=3, adrenaline=5, athlete="reckless-charger"), tokens=LOGS)
    table.do(AHEAD, 1)
    table.do(Reroll(), 1)
    assert (table.mishaps, table.me.adrenaline) == (["wipeout"], 3)


def test_a_control_check_can_be_rolled_again():
    table = moving(rider(velocity=8, gear=2, adrenaline=3))
    table.do(LEFT, (3, 3))
    assert table.do(Reroll(), (4, 1)) == {"adrenaline": 1}
    assert (table.at(), table.left) == ("I3", 7)


def test_a_trick_can_be_rolled_again():
    table = moving(rider(velocity=5, adrenaline=3), tokens={"H3": "ramp"})
    table.do(AHEAD)
    table.do(Trick("whip"), 1)
    assert table.do(Reroll(), 2) == {"adrenaline": 1, "trick_seconds": 5}
