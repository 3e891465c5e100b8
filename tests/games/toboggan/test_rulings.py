import pytest

from downhill.engine.errors import IllegalActionError
from downhill.games.toboggan.rules.actions import Amend, Correct, Favour, Speed, TakeBack
from tests.games.toboggan.hill import GAME, Hill

OPEN = "/".join([". ."] * 9)


def test_a_new_dc_holds_from_the_next_check():
    assert Hill(OPEN).rule(Amend("dc", 15)).turn(1, "1").need == 11


def test_a_modifier_is_for_one_check_of_one_sled():
    hill = Hill(OPEN, sleds=2).rule(Favour(1, 3))
    assert [hill.turn(1, way).need for way in "11AA"] == [6, 3, 6, 6]


def test_a_modifier_lapses_if_the_sled_stands_still():
    assert Hill(OPEN).rule(Favour(0, 3)).do(Speed(0)).turn(1, "1").need == 6


def test_a_correction_brings_a_wrecked_sled_back_even_after_the_end():
    hill = Hill(OPEN, structure=1).turn(1, "1", 1)
    assert GAME.standings(hill.state)
    hill.rule(Correct(0, lane=2, row=5, speed=2, structure=3, carried=1, dexterity=5, skill=2))
    assert (hill.chase.turn, hill.turn(2, "AA").place, hill.need) == (2, "lane 2, row 7", 6)


def test_taking_back_undoes_all_since_that_sleds_turn_but_keeps_the_dc():
    hill = Hill(f"avalanche gap: 0/avalanche pace: 5/{OPEN}", sleds=2)
    before = hill.chase.sleds
    hill.turn(1, "1", 1).rule(Amend("dc", 4)).turn(1, "2")
    assert hill.chase.up is None
    hill.rule(TakeBack(0))
    assert (hill.chase.sleds, hill.chase.up, hill.chase.turn) == (before, 0, 1)
    assert hill.chase.settings.dc == 4


@pytest.mark.parametrize(
    ("ruling", "reason"),
    [
        (Amend("dc", 900), "dc must be a whole number from"),
        (Amend("dcc", 9), "Did you mean 'dc'"),
        (Amend("awful_miss", 2), "can't be smaller"),
        (Favour(3, 1), "no sled in seat 3"),
        (Favour(0, 99), "from -40 to 40"),
        (Correct(0, 3, 1, 0, 4, 0, 0, 0), "no box at lane 3, row 1"),
        (TakeBack(0), "no turn to take back"),
    ],
)
def test_a_wrong_ruling_is_explained(ruling, reason):
    with pytest.raises(IllegalActionError, match=reason):
        Hill(OPEN).rule(ruling)


def test_a_player_makes_no_rulings():
    with pytest.raises(IllegalActionError, match="Only the game master"):
        Hill(OPEN).do(Favour(0, 9))
