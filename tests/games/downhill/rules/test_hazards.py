import pytest

from downhill.games.downhill.rules.actions import Dial, Play
from downhill.games.downhill.rules.events import Launched
from tests.games.downhill.rules.rig import AHEAD, LEFT, RIGHT, Table, at_cards, moving, rider

CORNER = {"corners": [(3, 4, 5, 6)]}
WALL_HIT = {"velocity": 1, "stamina": 9, "integrity": 9}


@pytest.mark.parametrize(
    ("hazard", "die", "fails_on", "velocity"),
    [
        ("scree", "red", 2, 5),
        ("roots", "red", 3, 6),
        ("mud", "blue", 1, 3),
        ("ice", "red", 4, 6),
        ("log", "red", 3, 6),
    ],
)
@pytest.mark.parametrize("face", range(1, 7))
def test_every_hazard_is_checked_on_entry_with_one_die(hazard, die, fails_on, velocity, face):
    table = moving(rider(velocity=6), tokens={"H3": hazard})
    table.do(AHEAD, face)
    assert table.rolls == [(die, fails_on + 1)]
    if face <= fails_on:
        assert table.mishaps
    else:
        assert (table.mishaps, table.me.velocity, table.at()) == ([], velocity, "H3")


def test_scree_drifts_one_hex_and_takes_the_steering_for_this_move():
    table = moving(rider(velocity=4), tokens={"H3": "scree"})
    assert table.do(AHEAD, 2) == {"velocity": 3}
    assert (table.at(), table.left) == ("I4", 2)
    assert "slide took your steering" in table.refusal(RIGHT)
    table.end_round()
    for action in (Dial(1, "coast"), Dial(1, "coast"), Play(), Play()):
        table.do(action)
    assert RIGHT in table.actions


def test_outward_in_a_corner_is_its_outer_side():
    table = moving(rider("H3", velocity=3), tokens={"H4": "scree"}, **CORNER)
    table.do(AHEAD, 1)
    assert table.at() == "G5"


@pytest.mark.parametrize("lane", "GI")
def test_scree_at_the_edge_is_a_wall_hit(lane):
    table = moving(rider(f"{lane}2", velocity=5), tokens={f"{lane}3": "scree"})
    assert table.do(AHEAD, 1) == WALL_HIT
    assert table.at() == f"{lane}3"


def test_the_hex_that_scree_drifts_into_applies_slope_and_all():
    table = moving(rider(velocity=6), tokens={"H3": "scree", "I4": "mud"}, drops={4: 2})
    assert table.do(AHEAD, 1, 6) == {"velocity": 6 - 1 + 2 - 3}


def test_roots_cost_two_integrity_on_top_of_the_wipeout():
    table = moving(rider(velocity=3), tokens={"H3": "roots"})
    assert table.do(AHEAD, 3) == {"velocity": 0, "stamina": 9, "integrity": 7}


def test_a_log_is_a_plain_wipeout():
    table = moving(rider(velocity=3), tokens={"H3": "log"})
    assert table.do(AHEAD, 3) == {"velocity": 0, "stamina": 9, "integrity": 9}


def test_mud_bogs_a_rider_down_without_damage():
    table = moving(rider(velocity=9), tokens={"H3": "mud"})
    assert table.do(AHEAD, 1) == {"velocity": 1}
    assert (table.left, table.me.down) == (0, 0)


@pytest.mark.parametrize(("lane", "wall"), [("G", "G3"), ("H", "I4"), ("I", "I3")])
def test_ice_skids_into_the_nearer_wall_and_left_on_a_tie(lane, wall):
    table = moving(
        rider(f"{lane}2", velocity=9),
        tokens={f"{lane}3": "ice"},
    )
    assert table.do(AHEAD, 4) == WALL_HIT
    assert table.at() == wall


def test_ice_at_terminal_is_a_wipeout():
    table = moving(rider(velocity=10), tokens={"H3": "ice"})
    assert table.do(AHEAD, 4) == {"velocity": 0, "stamina": 7, "integrity": 7}


@pytest.mark.parametrize(
    "dial", [Dial(1, "brake", 1), Dial(1, "pedal"), Dial(1, "push", 1), Dial(1, "draft")]
)
def test_ice_locks_the_dial(dial):
    table = Table(rider(velocity=3), rider("H3", velocity=8), tokens={"H2": "ice"})
    assert "locked on ice" in table.refusal(dial)


@pytest.mark.parametrize("card", ["tuck", "pump", "power-slide"])
def test_ice_locks_cards_that_change_velocity(card):
    table = at_cards(rider(velocity=3, hand=card), tokens={"H2": "ice"})
    assert "locked on ice" in table.refusal(Play((card,)))


def test_a_standstill_on_ice_becomes_velocity_one():
    assert Table(rider(), tokens={"H2": "ice"}).do(Dial(1, "coast")) == {"velocity": 1}


def test_a_hairpin_takes_nothing_from_a_rider_on_ice():
    assert (
        moving(rider("I2", velocity=3), tokens={"I2": "ice"}, bend=-120, **CORNER).do(AHEAD) == {}
    )


@pytest.mark.parametrize(("bend", "wall"), [(-60, "G4"), (60, "I3")])
def test_a_failed_corner_makes_the_step_and_slides_to_the_outer_wall(bend, wall):
    table = moving(rider("I2", velocity=8, gear=3), bend=bend, **CORNER)
    assert table.do(AHEAD, 3) == WALL_HIT | {"gear": 1}
    assert (table.mishaps, table.at(), table.left) == (["drift", "wall-hit"], wall, 0)


@pytest.mark.parametrize(("at", "step", "wall"), [("G2", LEFT, "I3"), ("I2", RIGHT, "G3")])
def test_a_failed_shift_on_a_straight_slides_to_the_edge_steered_for(at, step, wall):
    table = moving(rider(at, velocity=8, gear=3))
    table.do(step, 3)
    assert table.at() == wall


def test_a_failed_shift_in_a_corner_slides_outward():
    table = moving(rider("G3", velocity=8, gear=3), **CORNER)
    table.do(LEFT, 3)
    assert table.at() == "G4"


def test_a_drift_stops_at_the_first_hazard_and_checks_it_once():
    table = moving(rider("I2", velocity=8, gear=3), tokens={"H3": "log", "G4": "log"}, **CORNER)
    table.do(AHEAD, 1, 6)
    assert (table.mishaps, table.at(), table.me.velocity, table.left) == (["drift"], "H3", 8, 0)


def test_a_ramp_does_not_launch_a_drift():
    table = moving(rider("I2", velocity=8, gear=3), tokens={"H3": "ramp"}, **CORNER)
    table.do(AHEAD, 1)
    assert (table.seen(Launched), table.at()) == ([], "G4")


def test_a_drift_into_a_chasm_is_a_crash():
    table = moving(rider("I2", velocity=8, gear=3), chasms="H3", **CORNER)
    table.do(AHEAD, 1)
    assert (table.mishaps, table.at()) == (["drift", "crash"], "H4")


def test_a_skid_passes_hazards_but_not_a_chasm():
    passing = moving(rider(velocity=5), tokens={"H3": "ice", "I4": "log"})
    falling = moving(rider(velocity=5), tokens={"H3": "ice"}, chasms="I4")
    passing.do(AHEAD, 1)
    falling.do(AHEAD, 1)
    assert (passing.mishaps, falling.mishaps) == (["wall-hit"], ["crash"])
