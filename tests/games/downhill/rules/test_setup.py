import pytest

from downhill.engine.errors import SetupError
from downhill.games.downhill.rules.meet import Meet
from downhill.games.downhill.rules.setup import check_riders, set_up
from tests.games.downhill.rules.rig import AHEAD, RULES, Script, moving, rider, trail


def start(riders, *luck):
    script = Script(luck)
    race = set_up(Meet(tracks=(trail(),), athletes=("plain",) * riders), RULES, script)
    assert not script.unused
    return race


def test_a_rider_starts_still_and_unhurt():
    race = start(1)
    [me] = race.riders
    assert (me.velocity, me.adrenaline, me.heat, me.gear) == (0, 0, 0, 1)
    assert (me.stamina, me.integrity) == (10, 10)
    assert (race.round, race.phase) == (1, "dial")


def test_four_cards_are_drawn_and_then_the_weather():
    race = start(1, "tuck", "line", "save", "line", "heavy-snow")
    assert race.hands == [("line", "line", "save", "tuck")]
    assert sum(race.deck.values()) == 96
    assert race.weather_id == "heavy-snow"


def test_the_highest_blue_die_starts_first_and_takes_the_first_stall():
    race = start(3, 2, 6, 4)
    assert [r.start for r in race.riders] == [2, 0, 1]
    assert [race.under(r).name for r in race.riders] == ["stall 3", "stall 1", "stall 2"]


def test_only_those_who_tie_roll_again():
    race = start(4, *(5, 5, 6, 1), *(3, 3), *(1, 2))
    assert [r.start for r in race.riders] == [2, 1, 0, 3]


@pytest.mark.parametrize("stall", range(1, 6))
def test_every_stall_is_two_fenced_steps_from_the_gate(stall):
    table = moving(rider(f"stall {stall}", velocity=3))
    for _ in range(2):
        assert table.actions == [AHEAD]
        table.do(AHEAD)
    assert table.at() == "gate"


@pytest.mark.parametrize("riders", [0, 6])
def test_a_race_takes_one_to_five_riders(riders):
    with pytest.raises(SetupError, match=f"1 to 5 riders, not {riders}"):
        check_riders(riders)


def test_an_unknown_athlete_is_named():
    with pytest.raises(SetupError, match="Did you mean 'trickster'"):
        set_up(Meet(tracks=(trail(),), athletes=("trixter",)), RULES, Script([]))
