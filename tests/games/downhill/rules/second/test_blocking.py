"""Contact as a fight: being tired, being held up, and sliding into a rival."""

import pytest

from downhill.games.downhill.rules.actions import Contact, Decline
from downhill.games.downhill.rules.events import Collided, HeldUp, Launched
from downhill.games.downhill.rules.ruleset import Talents
from tests.games.downhill.rules.rig import AHEAD, LEFT, SECOND, both_ways, moving, rider, tuned

PAY, ROLL = Contact(pay=True), Contact(pay=False)
FAST = {"velocity": 7, "gear": 3}


def collision(me=(), rival=(), rules=SECOND, **layout):
    field = rider(**FAST | dict(me)), rider("H3", **FAST | dict(rival))
    table = moving(*field, rules=rules, **layout)
    table.do(AHEAD)
    return table


@pytest.mark.parametrize(
    ("mine", "theirs", "needs"), [(5, 6, (4, 3)), (6, 6, (3, 3)), (7, 6, (3, 4))]
)
def test_whoever_has_less_stamina_needs_one_more(mine, theirs, needs):
    table = collision({"stamina": mine}, {"stamina": theirs})
    for need in needs:
        table.do(ROLL, 6)
        assert table.rolls == [("blue", need)]


@pytest.mark.parametrize(("mine", "needs"), [(5, (6, 3)), (6, (5, 3)), (7, (5, 4))])
def test_whoever_rode_into_the_other_needs_more(mine, needs):
    table = collision({"stamina": mine}, {"stamina": 6}, tuned("contact", SECOND, for_mover=2))
    for need in needs:
        table.do(ROLL, 6)
        assert table.rolls == [("blue", need)]


def test_stamina_is_compared_as_the_dice_are_rolled():
    table = collision({"stamina": 7}, {"stamina": 6})
    table.do(PAY)
    table.do(ROLL, 3)
    assert (table.rolls, table.mishaps) == ([("blue", 3)], [])


def test_the_mover_who_pays_is_held_up_and_keeps_their_speed():
    table = collision()
    assert table.do(PAY) == {"stamina": 9}
    assert (table.seen(HeldUp), table.left) == ([HeldUp(0, 1, 2)], 4)


def test_the_mover_who_rolls_barges_through():
    table = collision()
    table.do(ROLL, 3)
    assert (table.seen(HeldUp), table.left) == ([], 6)


def test_the_rider_in_the_way_is_never_held_up():
    table = collision()
    table.do(ROLL, 3)
    table.do(PAY, seat=1)
    assert (table.seen(HeldUp), table.left) == ([], 6)
    table.end_round()
    assert table.at(1) == "H10"


@pytest.mark.parametrize(("at", "lost"), [("H8", [1]), ("H9", [])])
def test_nobody_is_held_up_for_more_than_they_have_left(at, lost):
    table = moving(rider(**FAST), rider(at, **FAST), rules=SECOND)
    while table.at() != at:
        table.do(AHEAD)
    table.do(PAY)
    assert [event.hexes for event in table.seen(HeldUp)] == lost
    table.do(PAY, seat=1)
    assert (table.at(), table.race.move.seat) == (at, 1)


def test_each_rival_in_the_hex_holds_the_mover_up():
    table = moving(rider(**FAST), rider("H3", **FAST), rider("H3", **FAST), rules=SECOND)
    table.do(AHEAD)
    for seat in (0, 1, 0, 2):
        table.do(PAY, seat=seat)
    assert table.left == 2


def test_a_rider_held_up_on_a_ramp_still_takes_off():
    table = collision(tokens={"H3": "ramp"})
    table.do(PAY)
    table.do(PAY)
    assert table.seen(Launched)


def test_a_rider_who_never_checks_is_never_held_up_and_the_rival_still_checks():
    table = collision({"talents": Talents(ignores_contact=True)})
    assert (table.deciders, table.left) == ([1], 6)


def slide(rules=SECOND, **rival):
    """I fail a shift from G2 to H2, and slide on through I3."""
    table = moving(rider("G2", **FAST), rider("I3", **FAST | rival), rules=rules)
    table.do(LEFT, 1)
    return table


@both_ways("mishaps", ["drift", "wall-hit"], ["drift"])
def test_a_drift_into_a_fast_rival_is_contact(rules, mishaps):
    table = slide(rules)
    assert (table.mishaps, bool(table.seen(Collided))) == (mishaps, rules is SECOND)


def test_a_drift_past_a_slow_rival_is_not():
    assert slide(velocity=5).mishaps == ["drift", "wall-hit"]


def test_the_slide_goes_on_past_a_rival_who_falls():
    table = moving(rider("G2", **FAST), rider("H2", **FAST), rules=SECOND)
    table.do(LEFT, 1)
    table.do(PAY)
    assert not table.seen(HeldUp)
    table.do(ROLL, 1, seat=1)
    assert (table.mishaps, table.at(), table.at(1)) == (["wipeout", "wall-hit"], "I3", "H2")
    assert (table.me.wipeouts, table.riders[1].wipeouts) == (0, 1)


def test_a_slider_who_falls_hits_no_wall():
    table = slide()
    table.do(ROLL, 1)
    table.do(PAY, seat=1)
    assert (table.me.wipeouts, table.me.wall_hits, table.race.move.seat) == (1, 0, 1)


def test_a_save_is_offered_after_the_contact():
    table = moving(rider("G2", hand="save", **FAST), rider("I3", **FAST), rules=SECOND)
    for action, luck in ((LEFT, [1]), (PAY, []), (PAY, [])):
        table.do(action, *luck)
    assert (table.race.question.about, table.deciders) == ("save", [0])
    assert table.do(Decline())["velocity"] == 1


def skid(rules=SECOND, velocity=7):
    me = rider(velocity=velocity, gear=3)
    table = moving(me, rider("I4", **FAST), tokens={"H3": "ice"}, rules=rules)
    table.do(AHEAD, 1)
    return table


@both_ways("contacts", 0, 1)
def test_a_skid_into_a_fast_rival_is_contact(rules, contacts):
    assert len(skid(rules).seen(Collided)) == contacts


@pytest.mark.parametrize(("velocity", "end"), [(7, "wall-hit"), (10, "wipeout")])
def test_a_skid_holds_nobody_up_and_ends_as_it_would_have(velocity, end):
    table = skid(velocity=velocity)
    table.do(PAY)
    assert not table.seen(HeldUp)
    table.do(PAY, seat=1)
    assert table.mishaps == [end]
