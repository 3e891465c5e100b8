import pytest

from downhill.engine.odds import outcomes
from downhill.games.downhill.rules.actions import Contact, Dial, Play, Trick
from downhill.games.downhill.rules.weather import roll_weather
from tests.games.downhill.rules.rig import AHEAD, LEFT, RULES, Table, moving, rider


@pytest.mark.parametrize(
    ("luck", "weather"),
    [([4], "dry-hardpack"), ([5, "ice-patch"], "ice-patch"), ([6, "dry-hardpack"], "dry-hardpack")],
)
def test_a_five_or_six_shifts_the_weather_when_the_leader_enters_a_sector(luck, weather):
    table = Table(rider("H10", velocity=2), rows=10, sectors=2)
    for action in (Dial(1, "coast"), Play(), AHEAD):
        table.do(action)
    assert (table.at(), table.race.weather_id) == ("2H1", "dry-hardpack")
    table.do(AHEAD, *luck)
    assert (table.rolls, table.race.weather_id) == ([("red", 5)], weather)


def test_those_who_follow_do_not_roll():
    table = Table(rider("H10", velocity=2), rider("H8", velocity=2), rows=10, sectors=2)
    table.end_round(1)
    table.end_round()
    assert (table.at(1), table.rolls) == ("2H2", [])


def test_the_seven_weathers_are_equally_likely():
    def rolled(chance):
        race = Table(rider()).race
        roll_weather(race, chance)
        return race.weather_id

    assert {weather: p for p, weather in outcomes(rolled)} == pytest.approx(
        dict.fromkeys(RULES.weathers, 1 / 7)
    )


USUAL = {"scree": 2, "roots": 3, "mud": 1, "ice": 4, "log": 3}
WORSE = {
    "loose-mud": {"mud": 2},
    "pouring-rain": {"roots": 4, "log": 4},
    "loose-scree": {"scree": 3},
}


@pytest.mark.parametrize("weather", RULES.weathers)
def test_what_each_hazard_fails_on(weather):
    for hazard, fails_on in (USUAL | WORSE.get(weather, {})).items():
        table = moving(rider(velocity=5), tokens={"H3": hazard}, weather=weather)
        table.do(AHEAD, fails_on)
        assert table.rolls[0][1] == fails_on + 1
        assert table.mishaps


@pytest.mark.parametrize(("gear", "gain"), [(1, 2), (2, 1), (3, 1)])
def test_loose_mud_weakens_the_low_gears(gear, gain):
    assert Table(rider(gear=gear), weather="loose-mud").do(Dial(gear, "pedal")) == {
        "velocity": gain
    }


def test_ice_patch_limits_braking_to_three():
    table = Table(rider(velocity=9), weather="ice-patch")
    assert "braking is 1 to 3" in table.refusal(Dial(1, "brake", 4))
    assert Dial(1, "brake", 3) in table.actions


def test_heavy_snow_halves_the_sight():
    table = Table(rider(), spots={"H7": "mud", "H8": "mud"}, weather="heavy-snow")
    table.end_round()
    assert table.race.tokens == {table.index("H7"): "mud"}


def test_pouring_rain_cools_three():
    assert Table(rider(heat=5), weather="pouring-rain").do(Dial(1, "coast")) == {"heat": 2}


@pytest.mark.parametrize(
    ("gear", "corners", "dice"), [(1, [(3,)], 2), (2, [(3,)], 1), (3, [(3,)], 1), (1, [], 3)]
)
def test_loose_scree_takes_a_control_die_in_corners(gear, corners, dice):
    table = moving(rider(velocity=7, gear=gear), corners=corners, weather="loose-scree")
    assert table.do(LEFT, (6,) * dice) == {"adrenaline": 1}


def test_loose_scree_takes_that_die_from_contact_too():
    table = moving(
        rider(velocity=6), rider("H3", velocity=6), corners=[(3,)], weather="loose-scree"
    )
    table.do(AHEAD)
    assert table.do(Contact(pay=False), (3, 3)) == {}


def test_high_winds_make_tricks_harder():
    table = moving(rider(velocity=5), tokens={"H3": "ramp"}, weather="high-winds")
    table.do(AHEAD)
    table.do(Trick("whip"), 2)
    assert (table.rolls, table.mishaps) == ([("purple", 3)], ["crash"])


@pytest.mark.parametrize(("at", "allowed"), [("H5", True), ("H6", False)])
def test_high_winds_stretch_the_draft_to_three(at, allowed):
    table = Table(rider(), rider(at, velocity=7), weather="high-winds")
    assert (Dial(1, "draft") in table.actions) == allowed
