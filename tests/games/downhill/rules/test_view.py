import pytest

from downhill.engine.odds import outcomes
from downhill.games.downhill.game import foresee
from downhill.games.downhill.rules.actions import Dial
from downhill.games.downhill.rules.events import Mishap
from tests.games.downhill.rules.rig import GAME, LEFT, Table, moving, rider


def test_a_seat_sees_its_own_hand_and_dial_and_only_counts_of_the_others():
    table = Table(rider(hand="save tuck"), rider(hand="anchor"))
    table.do(Dial(2, "pedal"))
    mine, theirs, spectator = (GAME.view(table.race, seat) for seat in (0, 1, None))
    assert (mine.hand, mine.dial) == (("save", "tuck"), Dial(2, "pedal"))
    assert (theirs.hand, theirs.dial) == (("anchor",), None)
    assert (spectator.hand, spectator.dial) == ((), None)
    assert (spectator.hand_sizes, spectator.ready) == ((2, 1), (True, False))


def test_scribbling_on_a_view_leaves_the_race_alone():
    table = moving(rider(velocity=3))
    before = repr(table.race)
    view = GAME.view(table.race, 0)
    view.me.velocity = view.move.left = view.bag["mud"] = view.discards["line"] = 12
    view.tokens[0] = "ice"
    assert repr(table.race) == before


def test_foreseeing_an_action_leaves_the_view_alone():
    view = GAME.view(moving(rider(velocity=8, gear=2)).race, 0)
    before = repr(view)
    assert len(list(outcomes(lambda chance: foresee(view, LEFT, chance)))) > 1
    assert repr(view) == before


def test_the_odds_of_a_control_check_come_from_the_view():
    view = GAME.view(moving(rider(velocity=8, gear=2)).race, 0)
    foreseen = outcomes(lambda chance: foresee(view, LEFT, chance))
    assert sum(
        p for p, events in foreseen if Mishap(0, "wall-hit", "shift") in events
    ) == pytest.approx(1 / 4)


def test_a_dial_is_foreseen_without_waiting_for_the_others():
    view = GAME.view(Table(rider(), rider()).race, 0)
    foreseen = outcomes(lambda chance: foresee(view, Dial(1, "push", 3), chance))
    assert sum(
        p for p, events in foreseen if Mishap(0, "gear-failure", "push") in events
    ) == pytest.approx(16 / 216)
