import pytest

from downhill.engine.errors import MalformedActionError
from downhill.games.downhill.rules.actions import Decline, Dial, Play, Reroll, Save, Trick
from tests.games.downhill.rules.rig import (
    AHEAD,
    GAME,
    Table,
    at_cards,
    moving,
    rider,
)


@pytest.mark.parametrize("seat", [1, 2, -1, 99])
def test_only_a_decider_may_act(seat):
    table = moving(rider(velocity=3))
    assert table.refusal(AHEAD, seat) == f"Seat {seat} has nothing to decide now."
    assert not GAME.actions(table.race, seat)


def test_a_locked_dial_cannot_be_changed():
    table = Table(rider(), rider())
    table.do(Dial(1, "pedal"))
    assert "nothing to decide" in table.refusal(Dial(1, "coast"))


@pytest.mark.parametrize(
    ("stage", "action", "name"),
    [
        (Table, AHEAD, "dial"),
        (at_cards, Dial(1, "coast"), "cards"),
        (moving, Play(), "move"),
        (moving, Reroll(), "move"),
        (moving, Trick("whip"), "move"),
        (moving, Save(), "move"),
    ],
)
def test_an_action_out_of_its_time_is_told_what_is_at_hand(stage, action, name):
    assert stage(rider(velocity=3)).refusal(action).endswith(f"which is: {name}.")


def test_a_question_must_be_answered_before_riding_on():
    table = moving(rider(velocity=5), tokens={"H3": "ramp"})
    table.do(AHEAD)
    assert table.refusal(AHEAD).endswith("which is: trick.")


def test_a_move_cannot_be_cut_short():
    assert "whole distance" in moving(rider(velocity=3)).refusal(Decline())


def test_nothing_is_legal_after_the_race():
    table = Table(rider("H40", velocity=1))
    table.end_round()
    assert table.refusal(Dial(1, "coast")) == "The race is over."


@pytest.mark.parametrize("thing", [None, "ahead", {"do": "step", "way": "ahead"}])
def test_what_is_no_action_is_malformed_not_illegal(thing):
    with pytest.raises(MalformedActionError, match="isn't an action"):
        moving(rider(velocity=3)).do(thing)


def test_a_float_in_an_action_never_reaches_the_state():
    table = Table(rider(velocity=5))
    table.do(Dial(2.0, "brake", 1.0))
    assert repr((table.me.gear, table.me.velocity)) == "(2, 4)"
