import pytest

from downhill.games.downhill.rules.velocity import band
from tests.games.downhill.rules.rig import AHEAD, LEFT, RULES, moving, rider


def test_the_four_bands():
    assert [band(RULES, v).name for v in range(13)] == ["LOW"] * 4 + ["MEDIUM"] * 3 + [
        "HIGH"
    ] * 3 + ["TERMINAL"] * 3


@pytest.mark.parametrize(("drop", "gain"), [(-1, 0), (0, 0), (1, 1), (2, 2), (3, 3), (5, 3)])
def test_a_slope_adds_speed_for_free_but_no_distance(drop, gain):
    table = moving(rider(velocity=3), drops={3: drop})
    table.do(AHEAD)
    assert (table.me.velocity, table.me.stamina, table.left) == (3 + gain, 10, 2)


def test_velocity_tops_out_at_twelve():
    assert moving(rider(velocity=11), drops={3: 3}).do(AHEAD) == {"velocity": 12}


def test_speed_gained_counts_for_strain_at_once():
    table = moving(rider(velocity=3), drops={3: 1})
    table.do(AHEAD)
    assert table.do(LEFT) == {"stamina": 9}


def test_speed_lost_comes_off_the_distance_left():
    table = moving(rider(velocity=6), tokens={"H3": "mud"})
    assert table.do(AHEAD, 6) == {"velocity": 3}
    assert table.left == 2


def test_friction_never_goes_below_one():
    assert moving(rider(velocity=2), tokens={"H3": "mud"}).do(AHEAD, 6) == {"velocity": 1}


def test_a_slope_from_ice_to_ice_adds_nothing():
    table = moving(rider(velocity=3), tokens={"H3": "ice", "H4": "ice"}, drops={3: 1, 4: 1, 5: 1})
    assert table.do(AHEAD, 6) == {"velocity": 4}
    assert table.do(AHEAD, 6) == {}
    assert table.do(AHEAD) == {"velocity": 5}
