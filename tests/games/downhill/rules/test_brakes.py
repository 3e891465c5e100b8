import pytest

from downhill.games.downhill.rules.actions import Dial, Scrub
from downhill.games.downhill.rules.events import Retired
from tests.games.downhill.rules.rig import AHEAD, LEFT, Table, bystander, moving, rider


@pytest.mark.parametrize("amount", range(1, 6))
def test_braking_turns_velocity_into_heat(amount):
    table = Table(rider(velocity=9, heat=1))
    assert table.do(Dial(1, "brake", amount)) == {"velocity": 9 - amount, "heat": 1 + amount}


@pytest.mark.parametrize("effort", ["coast", "pedal"])
@pytest.mark.parametrize(("before", "after"), [(5, 3), (1, 0)])
def test_any_other_dial_cools_the_brakes(effort, before, after):
    assert Table(rider(velocity=5, heat=before)).do(Dial(1, effort)) == {"heat": after}


def test_a_lost_round_cools_the_brakes():
    table = moving(rider(velocity=3, heat=5), tokens={"H3": "log"})
    table.do(AHEAD, 1)
    table.end_round()
    table.end_round()
    assert (table.me.heat, table.me.down) == (3, 0)


def test_a_blowout_is_a_wipeout_that_costs_this_move_and_the_next_round():
    table = Table(rider(velocity=7, gear=2, heat=5), bystander())
    table.do(Dial(2, "brake", 2))
    changed = table.do(Dial(1, "coast"), 3)
    assert changed == {"velocity": 0, "gear": 1, "heat": 3, "stamina": 9, "integrity": 6}
    assert (table.mishaps, table.race.order) == (["overheat", "wipeout"], (1,))
    table.end_round()
    assert table.deciders == [1]
    table.end_round()
    assert table.deciders == [0, 1]


def test_a_brake_failure_forbids_braking_next_round_only():
    table = Table(rider(velocity=7, heat=5))
    assert table.do(Dial(1, "brake", 2), 4) == {"velocity": 5, "heat": 3, "integrity": 8}
    assert table.rolls == [("red", 4)]
    table.end_round()
    assert "brakes have failed" in table.refusal(Dial(1, "brake", 1))
    table.end_round()
    assert Dial(1, "brake", 1) in table.actions


def test_overheating_can_end_a_race_before_the_roll():
    table = Table(rider(velocity=7, heat=6, integrity=2))
    table.do(Dial(1, "brake", 1))
    assert table.seen(Retired) == [Retired(0, "integrity")]


@pytest.mark.parametrize(("velocity", "heat"), [(10, 2), (11, 4), (12, 6)])
def test_a_scrub_drops_to_nine_for_two_heat_a_point(velocity, heat):
    table = moving(rider(velocity=velocity))
    assert table.do(Scrub()) == {"velocity": 9, "heat": heat}
    assert table.left == 9
    assert LEFT in table.actions


def test_a_scrub_that_overheats_is_tested_at_once():
    table = moving(rider(velocity=12, heat=1))
    assert table.do(Scrub(), 1) == {"velocity": 0, "heat": 3, "stamina": 8, "integrity": 6}
    assert table.left == 0


def test_an_anchor_scrubs_without_heat():
    table = moving(rider(velocity=12, hand="anchor"))
    assert table.do(Scrub(anchor=True)) == {"velocity": 9}
    assert table.hand == ()


@pytest.mark.parametrize("scrub", [Scrub(), Scrub(anchor=True)])
@pytest.mark.parametrize(
    ("dashboard", "tokens", "reason"),
    [
        ({"velocity": 9}, {}, "only for Terminal"),
        ({"velocity": 10}, {"H2": "ice"}, "no braking on ice"),
        ({"velocity": 10, "brakes_out": 1}, {}, "brakes have failed"),
    ],
)
def test_a_scrub_is_refused(scrub, dashboard, tokens, reason):
    assert reason in moving(rider(hand="anchor", **dashboard), tokens=tokens).refusal(scrub)


def test_an_anchor_must_be_held():
    assert "no Anchor" in moving(rider(velocity=10)).refusal(Scrub(anchor=True))
