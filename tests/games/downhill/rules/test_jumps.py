import pytest

from downhill.games.downhill.rules.actions import Decline, Trick
from downhill.games.downhill.rules.events import Collided, Launched
from tests.games.downhill.rules.rig import AHEAD, GAME, moving, rider


def airborne(velocity, *others, tokens=(), me=(), **options):
    table = moving(
        rider(velocity=velocity, **dict(me)),
        *others,
        tokens={"H3": "ramp", **dict(tokens)},
        **options,
    )
    table.do(AHEAD)
    return table


def test_a_ramp_is_plain_ground_below_velocity_five():
    table = airborne(4)
    assert (table.seen(Launched), table.at(), table.me.velocity) == ([], "H3", 4)


@pytest.mark.parametrize(("velocity", "air"), [(5, 1), (6, 1), (7, 2), (9, 2), (10, 3)])
def test_a_ramp_adds_two_velocity_and_flies_by_the_speed_of_entry(velocity, air):
    table = airborne(velocity)
    table.do(Decline())
    assert (table.at(), table.me.velocity) == (f"H{4 + air}", velocity + 2)
    assert table.left == velocity - 2 - air


def test_a_slope_on_to_the_ramp_counts_for_the_launch():
    assert [event.air for event in airborne(4, drops={3: 3}).seen(Launched)] == [2]


def test_a_flight_skips_all_that_is_below():
    table = airborne(10, rider("H6", velocity=9), tokens={"H4": "log"}, chasms="H5")
    assert table.do(Decline()) == {}
    assert (table.at(), table.seen(Collided)) == ("H7", [])


def test_a_flight_is_completed_when_the_move_has_run_out():
    table = moving(rider(velocity=5), tokens={"H7": "ramp"})
    for action in [AHEAD] * 5 + [Decline()]:
        table.do(action)
    assert (table.at(), table.deciders) == ("H9", [1])


def test_a_flights_slope_is_the_drop_from_ramp_to_landing():
    assert airborne(5, drops={4: 1, 5: 1}).do(Decline()) == {"velocity": 9}


def test_the_landing_hex_applies():
    assert airborne(5, tokens={"H5": "mud"}).do(Decline(), 6) == {"velocity": 4}


def test_landing_on_a_ramp_launches_again():
    table = airborne(5, tokens={"H5": "ramp"})
    table.do(Decline())
    assert table.seen(Launched) == [Launched(0, 2, table.index("H8"))]


def test_landing_in_a_chasm_is_a_crash():
    table = airborne(5, chasms="H4 H5 H6")
    table.do(Decline())
    assert (table.mishaps, table.at()) == (["crash"], "H7")


@pytest.mark.parametrize(
    ("trick", "need", "seconds", "boost"),
    [("whip", 2, 5, {}), ("backflip", 3, 7, {}), ("360-flip", 4, 10, {"velocity": 8})],
)
def test_a_landed_trick_saves_seconds(trick, need, seconds, boost):
    table = airborne(5)
    assert table.do(Trick(trick), need) == {"trick_seconds": seconds, "adrenaline": 1, **boost}
    assert (table.rolls, table.at()) == ([("purple", need)], "H5")


@pytest.mark.parametrize(("trick", "face"), [("whip", 1), ("backflip", 2), ("360-flip", 3)])
def test_a_missed_trick_is_a_catastrophic_crash_at_the_landing(trick, face):
    table = airborne(5)
    assert table.do(Trick(trick), face) == {"velocity": 0, "stamina": 7, "integrity": 7}
    assert (table.mishaps, table.at()) == (["crash"], "H5")


@pytest.mark.parametrize(("velocity", "faces"), [(7, (1, 2)), (10, (1, 2, 1))])
def test_a_trick_rolls_a_die_for_each_point_of_air(velocity, faces):
    assert airborne(velocity).do(Trick("whip"), faces)["trick_seconds"] == 5


def test_a_missed_trick_over_a_chasm_is_one_crash():
    table = airborne(5, chasms="H5")
    table.do(Trick("whip"), 1)
    assert (table.me.wipeouts, table.at()) == (1, "H6")


@pytest.mark.parametrize(("face", "time"), [(6, 10 - 5 - 10), (1, 10 + 15)])
def test_finishing_in_flight_still_rolls_the_trick_and_the_finish_stands(face, time):
    table = airborne(5, rows=4, me={"integrity": 1})
    table.do(Trick("whip"), face)
    table.end_round()
    [mine] = [line for line in GAME.standings(table.race) if line.seat == 0]
    assert (mine.status, mine.time) == ("finished", time)


def test_an_unknown_trick_is_refused():
    assert "whip, backflip, 360-flip" in airborne(5).refusal(Trick("cartwheel"))
