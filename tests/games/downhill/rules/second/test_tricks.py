"""Fewer trick dice, free air, harder tricks under the flag, and easier ones after a wipeout."""

import pytest

from downhill.games.downhill.rules.actions import Decline, Dial, Play, Trick
from downhill.games.downhill.rules.events import FreeAir
from downhill.games.downhill.rules.ruleset import Talents
from tests.games.downhill.rules.rig import AHEAD, SECOND, Table, moving, rider, tuned

RULES = tuned("ramp", SECOND, dice_fewer=1, under_the_flag=2)
FREE_AIR = tuned("ramp", RULES, free_air=True)
RAMP = {"H3": "ramp"}


@pytest.mark.parametrize(
    ("velocity", "talent", "dice"), [(5, 0, 1), (7, 0, 1), (10, 0, 2), (7, 1, 2), (10, 2, 3)]
)
def test_a_die_fewer_than_the_air_but_never_none(velocity, talent, dice):
    me = rider(velocity=velocity, talents=Talents(trick_dice=talent))
    table = moving(me, tokens=RAMP, rules=RULES)
    table.do(AHEAD)
    table.do(Trick("whip"), (6,) * dice)


@pytest.mark.parametrize(
    ("crossed", "ride_out", "mode", "need"),
    [
        (0, False, "race", 2),
        (1, False, "race", 4),
        (1, True, "race", 2),
        (1, False, "elimination", 2),
    ],
)
def test_a_trick_needs_more_once_a_rival_has_made_this_round_the_last(
    crossed, ride_out, mode, need
):
    rival = rider("H40", crossed=crossed, status="finished" if crossed else "riding")
    rules = tuned("race", RULES, ride_out=ride_out)
    table = moving(rider(velocity=5), rival, tokens=RAMP, rules=rules, mode=mode)
    table.do(AHEAD)
    table.do(Trick("whip"), 6)
    assert table.rolls == [("purple", need)]


@pytest.mark.parametrize(
    ("wipeouts", "crossed", "need"), [(0, 0, 3), (1, 0, 2), (2, 0, 2), (1, 1, 4)]
)
def test_a_trick_needs_less_after_a_wipeout(wipeouts, crossed, need):
    rival = rider("H40", crossed=crossed, status="finished" if crossed else "riding")
    rules = tuned("ramp", RULES, after_wipeout=1)
    table = moving(rider(velocity=5, wipeouts=wipeouts), rival, tokens=RAMP, rules=rules)
    table.do(AHEAD)
    table.do(Trick("backflip"), 6)
    assert table.rolls == [("purple", need)]


def test_but_not_for_a_rider_alone():
    rules = tuned("ramp", RULES, after_wipeout=1)
    table = Table(rider(velocity=5, wipeouts=1), tokens=RAMP, rules=rules)
    for action in (Dial(1, "coast"), Play(), AHEAD):
        table.do(action)
    table.do(Trick("backflip"), 6)
    assert table.rolls == [("purple", 3)]


def test_a_riders_own_flight_over_the_line_brings_out_no_flag():
    table = moving(rider("H38", velocity=5), tokens={"H39": "ramp"}, rules=RULES)
    table.do(AHEAD)
    table.do(Trick("whip"), 6)
    assert (table.rolls, table.me.status) == ([("purple", 2)], "finished")


@pytest.mark.parametrize(
    ("rules", "answer", "dice", "left"),
    [
        (FREE_AIR, Trick("whip"), [6], 6),
        (FREE_AIR, Decline(), [], 4),
        (FREE_AIR, Trick("whip"), [1], 0),
        (RULES, Trick("whip"), [6], 4),
    ],
)
def test_the_air_is_free_only_after_a_landed_trick(rules, answer, dice, left):
    table = moving(rider(velocity=8), rider("H30"), tokens=RAMP, rules=rules)
    table.do(AHEAD)
    table.do(answer, *dice)
    move = table.race.move
    assert (table.at(), move.left * (move.seat == 0)) == ("H6", left)


@pytest.mark.parametrize(("ramp", "left"), [(8, 1), (9, 0), (10, 0)])
def test_the_landing_hex_still_counts_at_the_end_of_a_move(ramp, left):
    table = moving(rider(velocity=8), rider("H30"), tokens={f"H{ramp}": "ramp"}, rules=FREE_AIR)
    for _ in range(ramp - 2):
        table.do(AHEAD)
    table.do(Trick("whip"), 6)
    move = table.race.move
    assert (table.at(), move.left * (move.seat == 0)) == (f"H{ramp + 3}", left)
    assert table.seen(FreeAir) == [FreeAir(0, left)] * bool(left)


@pytest.mark.parametrize(
    ("rules", "tokens", "playable"),
    [(FREE_AIR, RAMP, True), (FREE_AIR, {}, False), (RULES, RAMP, False)],
)
def test_free_air_brings_a_corner_within_an_apex_cuts_reach(rules, tokens, playable):
    table = Table(rider(velocity=8, hand="apex-cut"), tokens=tokens, corners=[(12,)], rules=rules)
    table.do(Dial(1, "coast"))
    assert (Play(("apex-cut",)) in table.actions) == playable
