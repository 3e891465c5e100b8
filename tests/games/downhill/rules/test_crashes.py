import pytest

from downhill.games.downhill.rules.actions import Decline, Save
from downhill.games.downhill.rules.events import Retired, SatOut
from tests.games.downhill.rules.rig import AHEAD, Table, moving, rider

BY_SPEED = pytest.mark.parametrize(
    ("velocity", "stamina", "integrity"), [(3, 1, 1), (4, 1, 2), (7, 2, 2), (10, 3, 3)]
)


@BY_SPEED
def test_a_wipeout_hurts_by_the_speed_at_impact(velocity, stamina, integrity):
    table = moving(rider(velocity=velocity, gear=3), tokens={"H3": "log"})
    assert table.do(AHEAD, 1) == {
        "velocity": 0,
        "gear": 1,
        "stamina": 10 - stamina,
        "integrity": 10 - integrity,
    }
    assert (table.me.wipeouts, table.me.clean, table.left) == (1, False, 0)


@BY_SPEED
def test_a_chasm_costs_one_more_of_each_and_ends_on_the_far_side(velocity, stamina, integrity):
    table = moving(rider(velocity=velocity), chasms="H3 H4")
    assert table.do(AHEAD) == {"velocity": 0, "stamina": 9 - stamina, "integrity": 9 - integrity}
    assert (table.me.wipeouts, table.at()) == (1, "H5")


def test_a_wipeout_loses_one_whole_round():
    table = moving(rider(velocity=3), tokens={"H3": "log"})
    table.do(AHEAD, 1)
    table.end_round()
    assert (table.seen(SatOut), table.deciders) == ([SatOut(0)], [1])
    table.end_round()
    assert (table.race.round, table.deciders) == (3, [0, 1])


def test_a_lone_riders_lost_round_passes_by_itself():
    table = Table(rider(velocity=3), tokens={"H3": "log"})
    table.end_round(1)
    assert (table.race.round, table.deciders) == (3, [0])


@pytest.mark.parametrize("gauge", ["stamina", "integrity"])
def test_at_zero_the_rider_does_not_finish(gauge):
    table = moving(rider(velocity=9, **{gauge: 1}), tokens={"H3": "log"})
    assert table.do(AHEAD, 1)[gauge] == 0
    assert (table.seen(Retired), table.me.status) == ([Retired(0, gauge)], "dnf")


def against_the_wall(**me):
    table = moving(rider("I2", gear=3, **me), tokens={"I3": "ice"})
    table.do(AHEAD, 1)
    return table


def test_a_wall_hit_is_damage_but_no_wipeout():
    me = against_the_wall(velocity=8).me
    assert (me.velocity, me.gear, me.stamina, me.integrity) == (1, 1, 9, 9)
    assert (me.wall_hits, me.wipeouts, me.down, me.clean) == (1, 0, 0, False)


def test_a_wall_hit_can_take_the_last_point():
    assert against_the_wall(velocity=8, stamina=1).me.status == "dnf"


@pytest.mark.parametrize(("before", "after"), [(8, 3), (2, 2)])
def test_a_save_ends_the_move_unhurt_at_velocity_three_at_most(before, after):
    table = against_the_wall(velocity=before, hand="save")
    table.do(Save())
    me = table.me
    assert (me.velocity, me.gear, me.stamina, me.integrity) == (after, 3, 10, 10)
    assert (me.clean, table.left, table.hand) == (True, 0, ())


def test_a_save_may_be_kept():
    table = against_the_wall(velocity=8, hand="save")
    assert table.do(Decline()) == {"velocity": 1, "gear": 1, "stamina": 9, "integrity": 9}
    assert table.hand == ("save",)


def test_a_rider_with_no_save_is_asked_too_so_that_the_pause_tells_nothing():
    table = against_the_wall(velocity=8, hand="line")
    assert table.actions == [Decline()]
    assert "no Save in hand" in table.refusal(Save())
