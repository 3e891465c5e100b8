"""Overtake and Roost, and cards that could do nothing."""

import pytest

from downhill.games.downhill.rules.actions import Contact, Play
from downhill.games.downhill.rules.events import Roosted, Slung
from tests.games.downhill.rules.rig import (
    AHEAD,
    LEFT,
    SECOND,
    UNSWITCHED,
    at_cards,
    moving,
    rider,
)

OVERTAKE, ROOST = Play(("overtake",)), Play(("roost",))


def cards(*riders, **options):
    return at_cards(*riders, rules=SECOND, **options)


@pytest.mark.parametrize("at", ["H11", "H14", "G12", "I14"])
def test_overtake_takes_a_slingshot_off_a_rival_of_any_speed_in_any_lane(at):
    table = cards(rider("H10", hand="overtake"), rider(at, velocity=1))
    assert table.do(OVERTAKE) == {}
    assert (table.seen(Slung), table.me.drafting) == ([Slung(0, 2, "cards", 1)], False)


@pytest.mark.parametrize(
    "rival",
    [rider("H15"), rider("H10"), rider("H9"), rider("H12", down=1), rider("H12", status="dnf")],
)
def test_overtake_needs_a_rival_just_ahead(rival):
    table = cards(rider("H10", hand="overtake"), rival)
    assert table.refusal(OVERTAKE) == "No rival is within 4 hexes ahead."


def test_overtake_lengthens_only_a_shorter_slingshot():
    table = cards(rider(hand="overtake", slingshot=2), rider("H4"))
    assert "slingshot already" in table.refusal(OVERTAKE)
    table = cards(rider(hand="overtake", slingshot=1), rider("H4"))
    table.do(OVERTAKE)
    assert table.me.slingshot == 2


def test_roost_sprays_everyone_just_behind():
    near, far = rider("G9", slingshot=3), rider("H5", slingshot=3)
    table = cards(rider("H10", hand="roost"), near, rider("H6"), far)
    table.do(ROOST)
    assert table.seen(Roosted) == [Roosted(1, 0, 3), Roosted(2, 0, 0)]
    assert [(r.slingshot, r.roosted) for r in table.riders[1:4]] == [(0, 1), (0, 1), (3, 0)]


def test_roost_needs_a_rival_just_behind():
    table = cards(rider("H10", hand="roost"), rider("H5"), rider("H10"))
    assert table.refusal(ROOST) == "No rival is within 4 hexes behind."


def test_a_later_overtake_answers_a_roost_but_the_dirt_stays():
    table = cards(rider("H10", hand="roost"), rider("H8", hand="overtake", slingshot=3))
    table.do(ROOST)
    table.do(OVERTAKE)
    assert (table.riders[1].slingshot, table.riders[1].roosted) == (2, 1)


def test_a_later_roost_spoils_an_overtake():
    table = cards(rider("H8", hand="overtake"), rider("H10", hand="roost"))
    table.do(OVERTAKE)
    table.do(ROOST)
    assert (table.me.slingshot, table.me.roosted) == (0, 1)


def test_two_roosts_are_no_worse_than_one_and_last_one_round():
    table = cards(rider("H10", hand="roost"), rider("H9", hand="roost"), rider("H8"))
    table.do(ROOST)
    table.do(ROOST)
    assert table.riders[2].roosted == 1
    table.end_round()
    assert table.riders[2].roosted == 0


@pytest.mark.parametrize(("played", "need"), [((), 5), (("lean",), 4), (("pump",), 6)])
def test_a_roosted_rider_needs_one_more_to_steer(played, need):
    table = moving(rider(velocity=8, gear=3, roosted=1, played=played), rules=SECOND)
    table.do(LEFT, 6)
    assert table.rolls == [("blue", need)]


def test_but_no_more_for_contact():
    table = moving(rider(velocity=7, gear=3, roosted=1), rider("H3", velocity=7), rules=SECOND)
    table.do(AHEAD)
    table.do(Contact(pay=False), 6)
    assert table.rolls == [("blue", 3)]


def test_a_roosted_drafter_keeps_the_speed_and_the_free_strain():
    assert moving(rider(velocity=5, drafting=True, roosted=1), rules=SECOND).do(LEFT) == {}


@pytest.mark.parametrize(
    ("hand", "velocity", "layout", "reason"),
    [
        ("tuck", 12, {}, "Tuck wouldn't change"),
        ("pump tuck", 11, {}, "wouldn't change"),
        ("power-slide pump", 5, {}, "cancel each other out"),
        ("power-slide", 0, {}, "Power Slide wouldn't change"),
        ("lean", 6, {}, "too slow for a Control check"),
        ("lean", 6, {"drops": {8: 1}}, "too slow for a Control check"),
        ("stunt", 6, {"spots": {"H9": "ramp"}}, "no ramp"),
        ("apex-cut", 6, {"corners": [(10,)]}, "no corner"),
        ("apex-cut apex-cut", 6, {"corners": [(4,), (6,)]}, "only one Apex Cut a round"),
        ("lean lean", 8, {}, "only one Lean a round"),
    ],
)
def test_a_card_that_could_do_nothing_may_only_be_discarded(hand, velocity, layout, reason):
    me, play = rider(hand=hand, velocity=velocity), Play(tuple(hand.split()))
    table = cards(me, **layout)
    assert reason in table.refusal(play)
    assert Play((), play.cards[0]) in table.actions
    assert play in at_cards(me, rules=UNSWITCHED, **layout).actions


@pytest.mark.parametrize(
    ("hand", "me", "layout"),
    [
        ("pump", {"velocity": 11}, {}),
        ("power-slide tuck", {}, {}),
        ("lean", {"velocity": 7}, {}),
        ("pump pump", {}, {}),
        ("lean tuck", {}, {}),
        ("lean", {}, {"drops": {4: 1}}),
        ("lean", {}, {"spots": {"H3": "ramp"}}),
        ("lean", {"stamina": 1}, {"corners": [(4,)]}),
        ("stunt", {}, {"spots": {"H8": "ramp"}}),
        ("stunt tuck", {}, {"spots": {"H9": "ramp"}}),
        ("stunt", {"slingshot": 1}, {"spots": {"H9": "ramp"}}),
        ("apex-cut", {}, {"corners": [(8,)]}),
    ],
)
def test_a_card_that_might_do_something_may_be_played(hand, me, layout):
    table = cards(rider(hand=hand, **{"velocity": 6} | me), **layout)
    assert Play(tuple(hand.split())) in table.actions


def test_an_overtake_brings_a_ramp_within_a_stunts_reach():
    me = rider(hand="overtake stunt", velocity=6)
    table = cards(me, rider("H4"), spots={"H10": "ramp"})
    assert Play(("overtake", "stunt")) in table.actions
    assert Play(("stunt",)) not in table.actions
